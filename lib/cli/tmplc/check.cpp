#include "cli/source.h"
#include "cli/tmplc/tmplc.h"
#include "render/pipeline.h"

namespace cardlathe::cli {

Command tmplc_check_command() {
  const auto options = std::make_shared<SourceOptions>();
  const auto run = [options](Context& context) {
    render::check(context, [&](ir::Sink& sink) { compile_source(*options, context, sink); });
    return kExitDone;
  };
  return {"check",
          "Reports what is wrong with the code, the data and the cards as they would be drawn",
          {"tmplc check deck.goblin", "tmplc check deck.goblin --strict --diagnostics json"},
          options->rows(),
          run};
}

}  // namespace cardlathe::cli
