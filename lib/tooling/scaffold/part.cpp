#include "tooling/scaffold/part.h"

#include "base/embedded.h"
#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "ir/usual_sizes.h"
#include "tooling/scaffold/deck_facts.h"
#include "tooling/scaffold/identifiers.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_parts[];

namespace cardlathe::scaffold {
namespace {

using Blanks = std::map<std::string_view, std::string>;

// A list is as large as the cards, unless they are too small to hold one.
constexpr Size kLeastList{40, 40};
// As parts/list.goblin has them.
constexpr double kListLine = 4.4;
constexpr double kListMargins = 21;
// What both A4 and Letter hold within their margins.
constexpr Size kPrintable{200, 269};

double rounded(double mm) { return std::round(mm * 100) / 100; }
std::string length_text(double mm) { return number_text(rounded(mm)); }

// The project's folder, with a capital.
std::string game_title(const Path& source) {
  const std::string name = replace_all(real_path(source).parent_path().filename().native(), "_", " ");
  const std::string_view initial = first_code_points(name, 1);
  return replace_all(to_upper(initial) + name.substr(initial.size()), "{", "{{");
}

std::string path_text(const Outline& outline) {
  Outline plain;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    const auto at = [&](int index) { return Point{rounded(points[index].x), rounded(points[index].y)}; };
    switch (verb) {
      case Outline::Verb::move: plain.move_to(at(0)); break;
      case Outline::Verb::line: plain.line_to(at(0)); break;
      case Outline::Verb::curve: plain.curve_to(at(0), at(1), at(2)); break;
      case Outline::Verb::close: plain.close(); break;
    }
  });
  return to_path_data(plain);
}

// An expression for the number of card `[i]` of `shown`, which are picked from all through the deck.
std::string picks_text(const std::vector<int>& cards, std::size_t shown) {
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    const int card = cards[i * cards.size() / shown];
    text += i + 1 < shown ? fmt::format("if [i] == {} then {} else ", i, card) : std::to_string(card);
  }
  return text;
}

std::string tile_option(Size piece) {
  const auto [shorter, longer] = std::minmax(piece.width, piece.height);
  return shorter <= kPrintable.width && longer <= kPrintable.height ? "" : " --tile";
}

Blanks blanks_for(Part part, const DeckFacts& facts, const TuckBox& box, const Path& source) {
  const std::size_t shown = std::min<std::size_t>(part == Part::fan ? 5 : 3, facts.different_cards.size());
  const Size list = Box::of(facts.card).contains(Box::of(kLeastList)) ? facts.card : ir::kPokerSize;
  return {{"source", string_literal(source.filename().native())},
          {"title", string_literal(game_title(source))},
          {"deck", facts.deck},
          {"sheet", facts.sheet},
          {"font", facts.font},
          {"name", facts.name_column},
          {"rows",
           facts.condition.empty() ? facts.sheet : fmt::format("rows({}, {})", facts.sheet, facts.condition)},
          {"copies",
           facts.copies_column.empty() ? "#[item.row]" : fmt::format("×[item.{}]", facts.copies_column)},
          {"count", std::to_string(facts.count)},
          {"shown", std::to_string(shown)},
          {"picks", picks_text(facts.different_cards, shown)},
          {"tile", tile_option(part == Part::box ? box.net : list)},
          {"card_width", length_text(facts.card.width)},
          {"card_height", length_text(facts.card.height)},
          {"list_width", length_text(list.width)},
          {"list_height", length_text(list.height)},
          {"lines", number_text(std::floor((list.height - kListMargins) / kListLine))},
          {"width", length_text(box.width)},
          {"height", length_text(box.height)},
          {"depth", length_text(box.depth)},
          {"top", length_text(box.top)},
          {"net_width", length_text(box.net.width)},
          {"net_height", length_text(box.net.height)},
          {"cut", path_text(box.cut)},
          {"folds", path_text(box.folds)}};
}

// So that one file can import the deck and every part, a name that the deck's source uses gets a number.
std::string with_own_names(std::string_view text, const std::vector<std::string>& taken) {
  UniqueNames names;
  for (const std::string& word : taken) names.reserve(word);
  const std::set<std::string_view> exactly_taken(taken.begin(), taken.end());
  std::map<std::string_view, std::string> renamed;
  for (const std::string_view line : split(text, "\n")) {
    if (line.empty() || !is_ascii_letter(line[0]) || line.starts_with("Import")) continue;
    const std::string_view name = words_in(line)[1];
    if (exactly_taken.contains(name)) renamed[name] = names.take(std::string(name), "");
  }
  std::string result;
  std::size_t copied = 0;
  for (const std::string_view word : words_in(text)) {
    const auto found = renamed.find(word);
    if (found == renamed.end()) continue;
    const std::size_t start = word.data() - text.data();
    result.append(text.substr(copied, start - copied)).append(found->second);
    copied = start + word.size();
  }
  return result.append(text.substr(copied));
}

// Each `${name}` is replaced once, so that what goes in is never taken for a blank itself.
std::string filled(std::string_view text, const Blanks& blanks) {
  const std::vector<std::string_view> pieces = split(text, "${");
  std::string result(pieces[0]);
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const std::size_t end = piece.find('}');
    result.append(blanks.at(piece.substr(0, end))).append(piece.substr(end + 1));
  }
  return result;
}

// From the command in a part's first lines.
std::string output_of(std::string_view text) {
  return std::string(split(split(text, ".goblin -o ")[1], "\n").front());
}

std::string box_note(const DeckFacts& facts, const TuckBox& box, const BoxOptions& options) {
  const std::string inside = fmt::format("Inside it is {} by {} by {} mm", length_text(box.width),
                                         length_text(box.height), length_text(box.depth));
  const double needed = tuck_box_for(facts.card, facts.count, {.sleeves = options.sleeves}).depth;
  const std::string cards = fmt::format("the {} of {}, {} sleeves", counted(facts.count, "card"), facts.deck,
                                        options.sleeves ? "in" : "without");
  return box.depth < needed
             ? fmt::format("{}, but {}, may need a depth of {}", inside, cards, length_text(needed))
             : fmt::format("{}. It holds {}", inside, cards);
}

}  // namespace

std::optional<NewProject> make_part(Part part, const Path& source, const PartOptions& options, Files& files,
                                    Diagnostics& diagnostics) {
  if (ascii_lower(source.extension().native()) != ".goblin") {
    diagnostics.add(
        fatal(code::kUsage, fmt::format("`{}` is no .goblin file", source.native()),
              "`tmplc new` makes one from a sheet, and `tmplc unpack` from a CardGoblin project"));
    return std::nullopt;
  }
  if (part != Part::box && (options.box.sleeves || options.box.depth)) {
    diagnostics.add(fatal(code::kUsage, "--sleeves and --depth are only for a box"));
    return std::nullopt;
  }
  files.allow(source.parent_path());
  std::optional<DeckFacts> facts = read_deck_facts(source, options.deck, files, diagnostics);
  if (!facts) return std::nullopt;
  if (part == Part::list && facts->name_column.empty()) {
    diagnostics.add(
        fatal(code::kUsage, fmt::format("the Sheet `{}` has no Text column to list", facts->sheet)));
    return std::nullopt;
  }
  const std::string name = fmt::format("{}.goblin", word_of(part));
  const std::string_view text = *find_embedded(cardlathe_embedded_parts, name);
  const bool imports_deck = text.find("${source}") != std::string_view::npos;
  // Without the import, the deck's own font is out of reach.
  if (!imports_deck) facts->font = "spectral_bold";
  const TuckBox box = tuck_box_for(facts->card, facts->count, options.box);
  const std::string written =
      filled(with_own_names(text, facts->declared), blanks_for(part, *facts, box, source));
  NewProject project{.files = {{name, written}}, .output = output_of(written)};
  if (part == Part::box) project.notes.push_back(box_note(*facts, box, options.box));
  if (imports_deck && options.deck.empty() && !facts->other_decks.empty()) {
    project.notes.push_back(fmt::format("It is for {}, the first deck. --deck chooses another: {}",
                                        facts->deck, join(facts->other_decks, ", ")));
  }
  return project;
}

}  // namespace cardlathe::scaffold
