#include "support/support.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "base/staged_file.h"

namespace cardlathe::test {

std::string read_text(const Path& path) {
  Result<std::string> text = read_file(path);
  if (!text) throw std::runtime_error(path.string() + ": " + text.error().message);
  return std::move(*text);
}

std::vector<Path> files_under(const Path& folder, std::string_view suffix) {
  std::filesystem::current_path(project_path(""));
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().native().ends_with(suffix)) files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error("no test files under " + folder.string());
  std::ranges::sort(files);
  return files;
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "cardlathe-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = real_path(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::write(const Path& name, std::string_view content) const {
  const Path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  if (!write_file(file, content)) throw std::runtime_error("cannot write " + file.string());
  return file;
}

Outcome run(const cli::Program& program, const std::vector<std::string>& arguments,
            const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run_program(program, arguments, {in, out, err});
  return {status, out.str(), err.str()};
}

Outcome shell(const std::string& command) {
  const Scratch scratch;
  const std::string line = fmt::format("bash -o pipefail '{}' </dev/null >'{}' 2>'{}'",
                                       scratch.write("command", command), scratch / "out", scratch / "err");
  // NOLINTNEXTLINE(bugprone-command-processor): running a shell is what this is for.
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(scratch / "out"),
          read_text(scratch / "err")};
}

}  // namespace cardlathe::test
