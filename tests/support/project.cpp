#include "support/project.h"

#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/system.h"

// Sanitizers reserve terabytes of addresses, and are many times slower.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

namespace cardlathe::test {
namespace {

#ifdef SANITIZED
constexpr bool kSanitized = true;
constexpr const char* kLimits = "ulimit -t 600";
#else
constexpr bool kSanitized = false;
// The allocator would otherwise reserve addresses for each core. macOS has no limit on addresses to set.
constexpr const char* kLimits =
    kOnMac ? "ulimit -t 20" : "ulimit -t 20 -v 2000000; export MALLOC_ARENA_MAX=2";
#endif

}  // namespace

bool Project::is_sanitized() { return kSanitized; }

void Project::copy(const Path& of_repository, const Path& name) const {
  std::filesystem::create_directories(Path(*this / name).parent_path());
  std::filesystem::copy(project_path(of_repository), *this / name, std::filesystem::copy_options::recursive);
}

Outcome Project::run(const std::string& command) const {
  return shell(fmt::format("cd '{}' && PATH='{}':$PATH; {}; {}", *this / "", tool(""), kLimits, command));
}

void Project::check_refused(const std::string& command, std::string_view message) const {
  const Outcome outcome = run(command);
  INFO(command, "\nshould say: ", message, "\n", abbreviate(outcome.err + outcome.out, 600));
  CHECK((outcome.status == 1 || outcome.status == 2));
  CHECK((has(outcome.err, message) || has(outcome.out, message)));
}

std::string Project::check_done(const std::string& command) const {
  const Outcome outcome = run(command);
  INFO(command, "\n", abbreviate(outcome.err, 600));
  CHECK(outcome.status == 0);
  return outcome.out;
}

}  // namespace cardlathe::test
