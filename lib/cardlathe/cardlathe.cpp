#include "cardlathe/cardlathe.h"

#include <sstream>

#include "base/large_stack.h"
#include "driver/cardrender.h"
#include "driver/tmplc.h"
#include "driver/untapc.h"

namespace cardlathe {
namespace {

Report run(const driver::Program& program, const std::vector<std::string>& arguments,
           const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  int status = 0;
  run_with_large_stack([&] { status = driver::run_program(program, arguments, {in, out, err}); });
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
  return run(driver::cardrender_program(), arguments, input);
}

Report tmplc(const std::vector<std::string>& arguments, const std::string& input) {
  return run(driver::tmplc_program(), arguments, input);
}

Report untapc(const std::vector<std::string>& arguments, const std::string& input) {
  return run(driver::untapc_program(), arguments, input);
}

}  // namespace cardlathe
