#include "frontend/goblin/compile.h"

#include <set>
#include <tuple>

#include "base/read_input.h"
#include "base/strings.h"
#include "frontend/goblin/check/checker.h"
#include "frontend/goblin/data/sheet_loader.h"
#include "frontend/goblin/generate/deck_generator.h"
#include "frontend/goblin/generate/other_cards.h"
#include "ir/forecast.h"

namespace cardlathe::goblin {
namespace {

std::vector<std::string> manifest_columns(const std::deque<DeckGenerator>& decks) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  const auto add = [&](const std::vector<ir::Column>& columns) {
    for (const ir::Column& column : columns) {
      if (seen.insert(column.name).second) names.push_back(column.name);
    }
  };
  add(standard_columns());
  for (const DeckGenerator& deck : decks) {
    if (deck.size() > 0) add(deck.columns());
  }
  return names;
}

void generate(const Program& program, ir::Project project, Generation generation) {
  std::deque<DeckGenerator> decks;
  int cards = 0;
  int matches = 0;
  for (const Deck& deck : program.decks) {
    const int size = deck.made ? decks.emplace_back(deck, cards, generation).size() : 0;
    cards += size;
    if (deck.filtered) matches += size;
  }
  if (matches == 0 && std::ranges::any_of(program.decks, &Deck::filtered)) {
    return generation.report.add(diagnose(
        kNoCards, {}, fmt::format("no card matches --where `{}`", abbreviate(*generation.options.where))));
  }
  if (std::ranges::any_of(program.decks, [](const Deck& deck) { return deck.card_name.has_value(); })) {
    for (DeckGenerator& deck : decks) deck.announce_stems();
  }
  project.columns = manifest_columns(decks);
  generation.sink.project(project);
  ir::End end{static_cast<std::size_t>(cards)};
  ir::forecast(generation.sink, end.cards);
  for (DeckGenerator& deck : decks) {
    if (!generation.sink.closed()) end.error_cards += deck.emit();
  }
  if (!generation.sink.closed()) generation.sink.end(end);
}

// Gives `found` to the sink by file and line, and says whether to go on.
bool pass_on(Diagnostics found, ir::Sink& sink) {
  const bool sound = !found.has_errors();
  std::vector<Diagnostic> all = found.take();
  std::ranges::sort(all, {}, [](const Diagnostic& diagnostic) {
    return std::tie(diagnostic.place.file, diagnostic.place.line, diagnostic.place.column,
                    diagnostic.message);
  });
  for (const Diagnostic& diagnostic : all) sink.diagnostic(diagnostic);
  return sound;
}

void compile_script(Script script, const ProjectFile* project, const Options& options, Files& files,
                    ir::Sink& sink) {
  const ir::Project record{project != nullptr ? project->title : "",
                           real_path(script.folder),
                           {},
                           ir::source_label(script.source.name()),
                           options.where.has_value()};
  Resources resources(files, script.folder, options, project);
  Program program;
  Diagnostics mistakes;
  check(std::move(script), options, resources, program, mistakes);
  if (!pass_on(std::move(mistakes), sink)) return;

  Diagnostics diagnostics;
  std::optional<RowsBySheet> sheets = load_sheets(program, options, project, files, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all()) sink.diagnostic(diagnostic);
  if (!sheets) return;
  DataReport report(sink);
  for (const Sheet& sheet : program.sheets) {
    if (sheet.usage.used) sheets->at(&sheet).validate(options.effective_language(), report);
  }
  StemRegistry stems;
  OtherCards others(program, options, *sheets, resources, report);
  generate(program, record, {options, *sheets, resources, report, stems, others, sink});
}

}  // namespace

void compile(const Path& source, const Options& options, Files& files, ir::Sink& sink) {
  Result<std::string> text = files.read(source);
  if (!text) return sink.diagnostic(cannot_read(source.native(), text.error().message));
  Script script{Source(source, std::move(*text)), source.parent_path()};
  if (!is_project_file(source)) return compile_script(std::move(script), nullptr, options, files, sink);

  Diagnostics mistakes;
  const std::optional<ProjectFile> project = read_project_file(script.source, mistakes);
  if (pass_on(std::move(mistakes), sink))
    compile_script({Source(source, project->code), script.folder}, &*project, options, files, sink);
}

bool is_project_file(const Path& source) {
  return ascii_lower(source.native()).ends_with(".cardgoblin.json");
}

}  // namespace cardlathe::goblin
