#include "cardlathe/cardlathe.h"

#include <sstream>

#include "base/thread.h"
#include "cli/cardrender/cardrender.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"

namespace cardlathe::inline api {
namespace {

Report run(const cli::Program& program, const std::vector<std::string>& arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  int status = 0;
  run_with_large_stack([&] { status = cli::run_program(program, arguments, {in, out, err}); });
  return {status, std::move(out).str(), std::move(err).str()};
}

}  // namespace

Report render(const Path& source, const Path& output, const std::vector<std::string>& options) {
  std::vector<std::string> arguments = {"--output", output};
  arguments.insert(arguments.end(), options.begin(), options.end());
  // Whatever the source is called, it is neither an option nor a command.
  arguments.insert(arguments.end(), {"--", source});
  return cardrender(arguments);
}

Report cardrender(const std::vector<std::string>& arguments, const std::string& input) {
  return run(cli::cardrender_program(), arguments, input);
}

Report tmplc(const std::vector<std::string>& arguments, const std::string& input) {
  return run(cli::tmplc_program(), arguments, input);
}

Report untapc(const std::vector<std::string>& arguments, const std::string& input) {
  return run(cli::untapc_program(), arguments, input);
}

}  // namespace cardlathe::inline api
