#include "tooling/preview/edition.h"

#include "base/file_watch.h"
#include "render/targets/target.h"

namespace cardlathe::preview {
namespace {

class Collector : public ir::Sink {
 public:
  explicit Collector(Edition& edition) : edition_(edition) {}

  void diagnostic(const Diagnostic& diagnostic) override { edition_.diagnostics.push_back(diagnostic); }
  void project(const ir::Project& project) override { edition_.title = render::title_of(project); }
  void deck(const ir::DeckRef& /*deck*/) override {}
  void end(const ir::End& /*end*/) override { reached_end = true; }
  void card(ir::Card card) override {
    ShownCard* last = edition_.cards.empty() ? nullptr : &edition_.cards.back();
    if (last != nullptr && card.copy > 1 && last->card.deck == card.deck && last->card.stem == card.stem) {
      ++last->copies;
    } else {
      edition_.cards.push_back({.card = std::move(card), .notes = edition_.notes});
    }
  }

  bool reached_end = false;

 private:
  Edition& edition_;
};

// An error card has lost its name, so it is known by its deck, its row and its place among that row's cards.
void keep_last_good_faces(std::vector<ShownCard>& cards, const std::vector<ShownCard>& earlier) {
  if (std::ranges::all_of(cards, [](const ShownCard& shown) { return shown.card.errors.empty(); })) return;
  using Row = std::pair<std::string, int>;
  std::map<Row, std::vector<const ShownCard*>> by_row;
  for (const ShownCard& shown : earlier) by_row[{shown.card.deck->name, shown.card.row}].push_back(&shown);
  std::map<Row, std::size_t> seen;
  for (ShownCard& shown : cards) {
    const Row row{shown.card.deck->name, shown.card.row};
    const std::size_t place = seen[row]++;
    const std::vector<const ShownCard*>& before = by_row[row];
    if (shown.card.errors.empty() || place >= before.size() || !before[place]->card.errors.empty()) continue;
    shown = *before[place];
    shown.is_stale = true;
  }
}

// The switches without those of the params that the source had, and has no longer.
Switches without_lost_parameters(Switches switches, const ir::SourceNotes& before,
                                 const ir::SourceNotes& now) {
  for (const ir::Parameter& parameter : before.parameters) {
    if (std::ranges::count(now.parameters, parameter.name, &ir::Parameter::name) == 0)
      switches.settings.erase(parameter.name);
  }
  return switches;
}

}  // namespace

Edition compile_edition(const Compile& compile, const Switches& switches, const Edition& last,
                        Streams streams) {
  const auto notes = std::make_shared<ir::SourceNotes>();
  Edition edition{.number = last.number + 1,
                  .title = last.title,
                  .switches = switches,
                  .notes = notes,
                  .read_at = FileWatch::now()};
  Files files;
  Reporter reporter(streams.err, DiagnosticFormat::text, false);
  Context context{streams, files, reporter};
  Collector collector(edition);
  compile(switches, context, *notes, collector);
  edition.inputs = files.inputs();
  // An editor empties a file before it writes it, and the last good cards must outlast that.
  if (collector.reached_end && edition.cards.empty()) {
    edition.diagnostics.push_back({.code = render::code::kNoCards, .message = "the source makes no cards"});
  } else if (collector.reached_end) {
    keep_last_good_faces(edition.cards, last.cards);
    return edition;
  }
  if (last.notes) {
    const Switches fewer = without_lost_parameters(switches, *last.notes, *notes);
    if (fewer.settings.size() < switches.settings.size()) {
      // A source with errors may list no params, so a switch is dropped only if that mends it.
      Edition retried = compile_edition(compile, fewer, last, streams);
      if (retried.notes != last.notes) return retried;
    }
  }
  edition.cards = last.cards;
  for (ShownCard& shown : edition.cards) shown.is_stale = true;
  if (last.notes) edition.notes = last.notes;
  return edition;
}

}  // namespace cardlathe::preview
