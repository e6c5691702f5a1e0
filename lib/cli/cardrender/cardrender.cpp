#include "cli/cardrender/cardrender.h"

#include <utility>

#include "cli/cardrender/flags.h"
#include "cli/cardrender/watch.h"
#include "cli/explain.h"
#include "cli/source.h"
#include "render/pipeline.h"
#include "render/untap_deck.h"

namespace cardlathe::cli {
namespace {

constexpr const char* kSummary =
    "Draws a deck for printers, shops and virtual tables, or checks it against approved pictures";

// Some flags bear on both the source and the output.
Checked share_flags(SourceOptions& source, RenderFlags& flags) {
  source.decks = flags.decks;
  flags.default_backs = flags.default_backs || !source.back_picture.empty();
  if (!source.is_picture_folder()) {
    if (from_word<render::CardSize>(source.size)) flags.size = std::exchange(source.size, {});
  } else if (!flags.output.empty() && real_path(flags.output) == real_path(source.source)) {
    return fatal(code::kUsage,
                 "-o names the folder of pictures, where the next run would take the output for cards");
  }
  return Done{};
}

Command render_command() {
  const auto source = std::make_shared<SourceOptions>();
  const auto output = std::make_shared<RenderFlags>();
  const auto watching = std::make_shared<bool>();
  return {
      .summary = kSummary,
      .examples = {"cardrender deck.goblin -o out/", "cardrender deck.goblin -o deck.pdf --paper letter",
                   "cardrender cards.csv --pack builtin -o out/",
                   "cardrender deck.txt --pack builtin --cards cards.jsonl.gz --art art/ --for mpc -o order/",
                   "cardrender pictures/ -o deck.pdf", "cardrender deck.goblin --rows 7 -o card.png",
                   "tmplc build deck.goblin | cardrender - -o out/",
                   "cardrender deck.goblin --for tts -o table/",
                   "cardrender deck.goblin --for gallery -o deck.html --watch",
                   "cardrender deck.goblin --check golden/ --report report/"},
      .options = joined({output->rows(),
                         source->rows(),
                         {{"--watch", "", "Renders again whenever an input is saved", watching.get()}}}),
      .run = [source, output, watching](Context& context) {
        if (!succeeded(share_flags(*source, *output), context.reporter)) return kExitUsage;
        const Result<render::Plan, Diagnostic> plan = make_plan(*output);
        if (!succeeded(plan, context.reporter)) return kExitUsage;
        if (std::holds_alternative<render::UntapDeck>(plan->output))
          source->carried_columns = render::untap_columns();
        if (*watching) return watch(*source, *plan, context);
        render::render(*plan, context, [&](ir::Sink& sink) { compile_source(*source, context, sink); });
        return kExitDone;
      }};
}

}  // namespace

Program cardrender_program() {
  return {"cardrender",
          kSummary,
          {render_command(), cardrender_preview_command(), cardrender_calibrate_command(),
           cardrender_icons_command(), explain_command("cardrender", "R003")}};
}

}  // namespace cardlathe::cli
