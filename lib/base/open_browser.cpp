#include "base/open_browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <cstdlib>
#include <thread>

#include "base/platform.h"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace cardlathe::inline base {

bool open_browser(std::string address) {
  std::string program = address_opener();
  if (const char* chosen = std::getenv("BROWSER"); chosen != nullptr && *chosen != '\0') program = chosen;
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  // In a group of its own, or the Ctrl-C that stops us would close the browser too.
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);
  char* const arguments[] = {program.data(), address.data(), nullptr};
  pid_t child = 0;
  const bool started = posix_spawnp(&child, program.c_str(), &quiet, &apart, arguments, environ) == 0;
  posix_spawn_file_actions_destroy(&quiet);
  posix_spawnattr_destroy(&apart);
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace cardlathe::inline base
