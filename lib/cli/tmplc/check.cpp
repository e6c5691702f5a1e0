#include <ostream>

#include "base/strings.h"
#include "cli/source.h"
#include "cli/tmplc/tmplc.h"

namespace cardlathe::cli {
namespace {

class CountingSink : public ReportingSink {
 public:
  using ReportingSink::ReportingSink;

  void end(const ir::End& end) override { cards = end.cards; }

  std::size_t cards = 0;
};

}  // namespace

Command tmplc_check_command() {
  const auto options = std::make_shared<SourceOptions>();
  const auto run = [options](Context& context) {
    CountingSink sink(context.reporter);
    compile_source(*options, context, sink);
    if (context.interactive()) {
      context.streams.err << fmt::format("{}, {}, {}\n", counted(sink.cards, "card"),
                                         counted(context.reporter.errors(), "error"),
                                         counted(context.reporter.warnings(), "warning"));
    }
    return kExitDone;
  };
  return {"check",
          "Reports what is wrong with the code and the data",
          {"tmplc check deck.goblin", "tmplc check deck.goblin --strict --diagnostics json"},
          options->rows(),
          run};
}

}  // namespace cardlathe::cli
