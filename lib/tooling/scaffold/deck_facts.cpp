#include "tooling/scaffold/deck_facts.h"

#include <utility>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/check/checker.h"
#include "frontend/goblin/compile.h"
#include "ir/ignoring_sink.h"
#include "tooling/scaffold/identifiers.h"

namespace cardlathe::scaffold {
namespace {

using Op = goblin::Term::Op;

struct DeckSample : ir::IgnoringSink {
  // A card with a bad cell still counts, and the render will tell of it.
  void diagnostic(const Diagnostic& diagnostic) override { diagnostics.add(diagnostic); }
  void end(const ir::End& /*end*/) override { is_whole = true; }
  void card(ir::Card card) override {
    if (name.empty()) name = card.deck->name;
    if (card.deck->name != name) {
      if (others.empty() || others.back() != card.deck->name) others.push_back(card.deck->name);
      return;
    }
    ++count;
    if (card.front && card.copy == 1) first_copies.push_back(card.number);
    if (card.front && std::exchange(stem, card.stem) != card.stem) new_faces.push_back(card.number);
    if (!first || !first->front) first = std::move(card);
  }

  std::string name;
  std::size_t count = 0;
  std::vector<std::string> others;
  std::vector<int> first_copies;
  std::vector<int> new_faces;
  std::string stem;  // Of the last card.
  std::optional<ir::Card> first;
  Diagnostics diagnostics;
  bool is_whole = false;
};

std::string font_as_written(const ir::FontRef& font) {
  if (!font) return "geist";
  return std::ranges::all_of(font->id, is_word_character) ? font->id : string_literal(font->id);
}

// A card's name is the cell that it shows largest.
void find_name(const ir::Nodes& nodes, const ir::Card& card, const goblin::Sheet& sheet, double& largest,
               DeckFacts& facts) {
  for (const ir::Node& node : nodes) {
    if (const auto* group = std::get_if<ir::Group>(&node.shape))
      find_name(group->children, card, sheet, largest, facts);
    const ir::StyledText* text = std::get_if<ir::Text>(&node.shape);
    if (text == nullptr) text = std::get_if<ir::TextBox>(&node.shape);
    if (text == nullptr || text->spans.size() != 1 || text->size <= largest) continue;
    for (std::size_t i = 0; i < card.fields.size(); ++i) {
      const std::string& column = card.deck->columns[i].name;
      const std::optional<int> declared = sheet.find(column);
      const bool has_words =
          std::ranges::any_of(card.fields[i], [](char c) { return is_ascii_letter(c) || (c & 0x80) != 0; });
      if (!declared || sheet.columns[*declared].type != goblin::kText || !has_words ||
          to_lower(trim(card.fields[i])) != to_lower(trim(text->spans[0].content)))
        continue;
      largest = text->size;
      facts.name_column = column;
      facts.font = font_as_written(text->font);
    }
  }
}

bool reads_only_cells(const goblin::Term& term) {
  return term.op != Op::global && term.op != Op::loop && term.op != Op::built_in &&
         std::ranges::all_of(term.operands, reads_only_cells);
}

void describe_rows(const goblin::Deck& deck, DeckFacts& facts) {
  std::vector<std::string> conditions;
  for (const goblin::Term& term : deck.conditions) {
    if (reads_only_cells(term) && term.site.text().find('\n') == std::string_view::npos)
      conditions.push_back(fmt::format("({})", term.site.text()));
  }
  if (deck.count && deck.count->op == Op::column) {
    facts.copies_column = deck.sheet->columns[deck.count->index].name.text;
    conditions.push_back(fmt::format("[{}] > 0", facts.copies_column));
  }
  facts.condition = join(conditions, " and ");
  const auto text = std::ranges::find(deck.sheet->columns, goblin::kText, &goblin::Column::type);
  if (text != deck.sheet->columns.end()) facts.name_column = text->name.text;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && is_word_character(text[end]);) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

std::optional<DeckFacts> read_deck_facts(const Path& source, const std::string& deck, Files& files,
                                         Diagnostics& diagnostics) {
  const goblin::Options options;
  DeckSample sample;
  sample.name = deck;
  goblin::compile(source, options, files, sample);
  const Result<std::string> text = files.read(source);
  if (!sample.is_whole || !text) {
    diagnostics = std::move(sample.diagnostics);
    return std::nullopt;
  }
  goblin::Resources resources(files, source.parent_path(), options, nullptr);
  goblin::Program program;
  Diagnostics repeated;  // Errors of cells would stop the check.
  goblin::check({Source(source, *text), source.parent_path()}, options, resources, program, repeated);
  std::vector<std::string_view> names;
  names.reserve(program.decks.size());
  for (const goblin::Deck& each : program.decks) names.push_back(each.name.text);
  const auto place = std::ranges::find(names, sample.name);
  if (!sample.first || place == names.end()) {
    diagnostics.add(fatal(code::kUsage,
                          fmt::format("`{}` makes no cards{}", source.native(),
                                      deck.empty() ? "" : " in a deck `" + deck + "`"),
                          deck.empty() || place != names.end() ? "" : choice_hint(deck, names)));
    return std::nullopt;
  }
  const goblin::Deck& chosen = program.decks[place - names.begin()];
  DeckFacts facts{.deck = sample.name,
                  .sheet = std::string(chosen.sheet->name.text),
                  .card = {chosen.stock.width_mm, chosen.stock.height_mm},
                  .count = sample.count,
                  // The copies of a lone row may be all that the deck has to show.
                  .different_cards = sample.first_copies.size() > 1 ? sample.first_copies : sample.new_faces,
                  .other_decks = sample.others,
                  .font = "spectral_bold"};
  if (facts.different_cards.empty()) facts.different_cards = {1};
  describe_rows(chosen, facts);
  double largest = 0;
  if (sample.first->front) find_name(*sample.first->front, *sample.first, *chosen.sheet, largest, facts);
  for (const goblin::Syntax& syntax : program.scripts) {
    for (const std::string_view word : words_in(syntax.script->source.text()))
      facts.declared.emplace_back(word);
  }
  return facts;
}

}  // namespace cardlathe::scaffold
