#include "cli/explain.h"

#include <ostream>

#include "base/strings.h"
#include "tooling/manual/explanations.h"

namespace cardlathe::cli {
namespace {

int explain(const std::string& program, const std::string& code, Context& context) {
  const std::vector<manual::Explanation> all = manual::explanations();
  if (code.empty()) {
    context.streams.out << manual::index_text(all);
  } else if (const manual::Explanation* found = manual::find_explanation(all, code)) {
    context.streams.out << manual::explanation_text(*found);
  } else {
    const std::vector<std::string> near = manual::nearest_codes(all, code);
    const std::string guess = near.empty() ? "" : fmt::format("did you mean `{}`? ", join(near, "` or `"));
    context.reporter.report(fatal(code::kUsage, fmt::format("there is no code `{}`", abbreviate(code)),
                                  fmt::format("{}`{} explain` lists them all", guess, program)));
  }
  return kExitDone;
}

}  // namespace

Command explain_command(const std::string& program, const std::string& example) {
  const auto code = std::make_shared<std::string>();
  return {"explain",
          "Explains a diagnostic code with an example, or lists the codes",
          {fmt::format("{} explain {}", program, example), program + " explain"},
          {{"CODE", "", "As a message gives it in brackets, in any letter case", code.get()}},
          [program, code](Context& context) { return explain(program, *code, context); }};
}

}  // namespace cardlathe::cli
