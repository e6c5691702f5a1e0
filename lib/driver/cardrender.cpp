#include "driver/cardrender.h"

#include "driver/render/render.h"
#include "driver/source.h"

namespace cardlathe::driver {
namespace {

constexpr const char* kSummary = "Paint a deck as PNG faces or print sheets, or check it against goldens";

Command render_command() {
  const auto source = std::make_shared<SourceOptions>();
  const auto output = std::make_shared<RenderOptions>();
  Command command{
      .summary = kSummary,
      .examples = {"cardrender deck.goblin -o out/", "cardrender deck.goblin -o deck.pdf --paper letter",
                   "cardrender cards.csv --pack builtin -o out/",
                   "cardrender deck.goblin --rows 7 -o card.png",
                   "tmplc build deck.goblin | cardrender - -o out/",
                   "cardrender deck.goblin --check golden/"},
      .options = source->rows(),
      .run = [source, output](Context& context) {
        render(*output, context, [&](ir::Sink& sink) { compile_source(*source, context, sink); });
        return kExitDone;
      }};
  std::ranges::move(output->rows(), std::back_inserter(command.options));
  return command;
}

}  // namespace

Program cardrender_program() {
  return {"cardrender", kSummary, {render_command(), cardrender_icons_command()}};
}

}  // namespace cardlathe::driver
