#include "frontend/simulator/script_check.h"

#include "frontend/untap/compile.h"

namespace cardlathe::simulator {

using untap::ScriptKind;

ScriptKind kind_of_script(const Path& file, const untap::Game& game, ScriptKind usual) {
  return card_script_files(game).contains(real_path(file)) ? ScriptKind::card : usual;
}

std::size_t check_scripts(const std::vector<Source>& scripts, ScriptKind usual, bool cards_too,
                          const untap::Game& game, Library& library) {
  const std::set<Path> of_cards = card_script_files(game);
  std::vector<untap::ProgramRef> programs;
  bool has_helper = false;
  for (const Source& source : scripts) {
    const bool of_a_card = of_cards.contains(real_path(source.name()));
    if (of_a_card && cards_too) continue;
    const ScriptKind kind = of_a_card ? ScriptKind::card : usual;
    has_helper = has_helper || kind == ScriptKind::board;
    programs.push_back(untap::compile(source, game, kind, library.diagnostics()));
  }
  std::size_t checked = programs.size();
  if (cards_too)
    checked += std::ranges::count_if(game.cards, [](const auto& card) { return card.script.has_value(); });

  Diagnostics unreported;
  Library aside(library.files(), {}, unreported);
  Library& for_cards = cards_too ? library : aside;
  const std::size_t failed = std::erase(programs, nullptr);
  const bool all_compiled = for_cards.catalog(game) != nullptr && failed == 0;
  untap::GameView view{.has_every_script = all_compiled && has_helper && game.knows_its_cards()};
  for (const untap::ProgramRef& program : programs) view.subjects.push_back(program.get());
  for (const untap::ProgramRef& program : for_cards.programs())
    (cards_too ? view.subjects : view.others).push_back(program.get());
  library.cross_check(view, game);
  return checked;
}

}  // namespace cardlathe::simulator
