#include "tooling/preview/preview.h"

#include "cli/cardrender/cardrender.h"
#include "cli/cardrender/watch.h"

namespace cardlathe::cli {
namespace {

struct PreviewFlags {
  SourceOptions source;
  int port = 0;
  bool no_open = false;
  bool edit = false;
};

int run_preview(PreviewFlags& flags, Context& context) {
  SourceOptions& source = flags.source;
  const Result<Settings> settings = source.read_settings();
  if (!settings || source.reads_standard_input()) {
    context.reporter.report(fatal(
        code::kUsage, settings ? "a preview needs files, not standard input" : settings.error().message));
    return kExitUsage;
  }
  const auto compile = [&](const preview::Switches& switches, Context& round, ir::SourceNotes& notes,
                           ir::Sink& sink) {
    source.language = switches.language;
    source.settings.clear();
    for (const auto& [name, value] : switches.settings)
      source.settings.push_back(fmt::format("{}={}", name, value));
    source.notes = &notes;
    compile_source(source, round, sink);
  };
  preview::serve(
      {compile, {source.language, *settings}, folders_of(source), flags.port, !flags.no_open, flags.edit},
      context, stop_on_signal());
  return kExitDone;
}

}  // namespace

Command cardrender_preview_command() {
  const auto flags = std::make_shared<PreviewFlags>();
  const std::vector<Option> own = {
      {"--edit", "", "Lets dragging and the arrow keys change the numbers in the source", &flags->edit},
      {"--no-open", "", "Only prints the page's address", &flags->no_open},
      within(0, 65'535, {"--port", "N", "The port on 127.0.0.1 (any that is free)", &flags->port})};
  return {"preview",
          "Shows the cards in a browser, and draws them again at each save",
          {"cardrender preview deck.goblin", "cardrender preview deck.goblin --edit",
           "cardrender preview cards.csv --pack builtin"},
          joined({own, flags->source.rows()}),
          [flags](Context& context) { return run_preview(*flags, context); }};
}

}  // namespace cardlathe::cli
