#include "frontend/goblin/generate/deck_generator.h"

#include "base/number.h"
#include "base/strings.h"
#include "ir/writer.h"

namespace cardlathe::goblin {
namespace {

void next_copy(Position& position) {
  ++position.copy;
  ++position.number;
}

}  // namespace

std::vector<ir::Column> standard_columns() {
  return {{"@card"},      {"@sheet"}, {"@row", true}, {"@card_number", true}, {"@project_card", true},
          {"@copy", true}};
}

DeckGenerator::DeckGenerator(const Deck& deck, int earlier_cards, Generation generation)
    : deck_(deck),
      generation_(generation),
      rows_(generation.sheets.at(deck.sheet)),
      evaluator_(deck, generation.sheets, generation.options.effective_language(), generation.report,
                 generation.others),
      faces_(evaluator_, generation.resources, generation.options),
      earlier_cards_(earlier_cards) {
  if (!deck.back) constant_back_ = plain_back(deck.stock);
  const Quiet quiet(generation_.report);
  for_each_batch([&](const Position& /*position*/, const Batch& batch) {
    size_ += batch.copies;
    return true;
  });
}

std::vector<ir::Column> DeckGenerator::columns() const {
  std::vector<ir::Column> columns = standard_columns();
  for (const Loop& loop : deck_.loops) columns.push_back({fmt::format("@loop.{}", loop.variable.text)});
  for (const auto* declared : {&deck_.sheet->columns, &deck_.sheet->virtual_columns}) {
    for (const Column& column : *declared)
      columns.push_back({std::string(column.name.text), column.type == kNumber});
  }
  return columns;
}

void DeckGenerator::for_each_batch(const BatchVisitor& visit) {
  goblin::for_each_batch(evaluator_, deck_.conditions, {.earlier_cards = earlier_cards_, .deck_size = size_},
                         visit);
}

void DeckGenerator::for_each_card(const std::function<bool(const Position&)>& visit) {
  for_each_batch([&](Position position, const Batch& batch) {
    for (; position.copy <= batch.copies && batch.errors.empty(); next_copy(position)) {
      if (!visit(position)) return false;
    }
    return true;
  });
}

void DeckGenerator::announce_stems() {
  const Quiet quiet(generation_.report);
  for_each_card([&](const Position& position) {
    evaluator_.begin(position);
    const std::string stem = deck_.card_name ? named_stem(evaluator_.evaluate(*deck_.card_name).text) : "";
    if (!stem.empty()) {
      generation_.stems.announce(stem);
    } else {
      // Whether its copies differ is not known yet.
      if (position.copy == 1) generation_.stems.announce(numbered_stem(deck_, position, rows_.size(), false));
      generation_.stems.announce(numbered_stem(deck_, position, rows_.size(), true));
    }
    return true;
  });
}

bool DeckGenerator::has_shared_back() {
  if (!deck_.back) return false;
  const Quiet quiet(generation_.report);
  std::optional<Hash> first;
  bool shared = false;
  for_each_card([&](const Position& position) {
    int iterations = 0;
    const ir::Face back = faces_.build(*deck_.back, position, iterations);
    if (evaluator_.fault()) return true;
    if (!first && !evaluator_.reads().row && !evaluator_.reads().copy) {
      constant_back_ = back;
      constant_back_iterations_ = iterations;
      shared = true;
      return false;
    }
    const Hash hash = ir::face_hash(*back, deck_.stock);
    if (!first) first = hash;
    shared = hash == *first;
    return shared;
  });
  return shared;
}

std::size_t DeckGenerator::emit() {
  std::vector<ir::Column> all_columns = columns();
  for (const CarriedColumn& column : rows_.carried()) all_columns.push_back({column.name});
  record_ = std::make_shared<const ir::Deck>(
      ir::Deck{std::string(deck_.name.text), deck_.stock, std::move(all_columns), has_shared_back()});
  generation_.sink.deck(record_);
  for_each_batch([&](const Position& position, const Batch& batch) {
    emit_batch(position, batch);
    return !generation_.sink.closed();
  });
  return error_cards_;
}

std::optional<DeckGenerator::Faces> DeckGenerator::build(const Position& position) {
  int iterations = 0;
  Faces faces{faces_.build(deck_.front, position, iterations), constant_back_};
  faces.front_varies = evaluator_.reads().copy;
  if (!evaluator_.fault() &&
      (!constant_back_ || iterations + constant_back_iterations_ > deck_.max_repeats)) {
    faces.back = faces_.build(*deck_.back, position, iterations);
    faces.back_varies = evaluator_.reads().copy;
  }
  const auto evaluate = [&](const std::optional<Term>& term, std::string& text) {
    if (evaluator_.fault() || !term) return;
    evaluator_.begin(position);
    text = trim(evaluator_.evaluate(*term).text);
    faces.name_varies = faces.name_varies || evaluator_.reads().copy;
  };
  evaluate(deck_.card_name, faces.name);
  evaluate(deck_.title, faces.title);
  evaluate(deck_.description, faces.description);
  return evaluator_.fault() ? std::nullopt : std::optional(std::move(faces));
}

void DeckGenerator::emit_batch(Position position, Batch batch) {
  const auto build_or_fail = [&](const Position& copy) {
    std::optional<Faces> faces = batch.errors.empty() ? build(copy) : Faces();
    if (!faces) batch.errors.push_back(*evaluator_.fault());
    return std::move(faces).value_or(Faces());
  };
  const Faces first = build_or_fail(position);
  const bool varies = batch.copies > 1 && (first.front_varies || first.back_varies || first.name_varies);
  // One bad copy fails them all, so each is tried before any is written.
  bool differ = false;
  const Hash first_hash = varies ? hash_faces(first.front, first.back, deck_.stock) : Hash();
  for (Position copy = position; varies && copy.copy < batch.copies && batch.errors.empty();) {
    next_copy(copy);
    const Faces faces = build_or_fail(copy);
    differ =
        batch.errors.empty() && (differ || hash_faces(faces.front, faces.back, deck_.stock) != first_hash);
  }
  for (; position.copy <= batch.copies && !generation_.sink.closed(); next_copy(position)) {
    Faces faces = position.copy > 1 && (differ || first.name_varies) ? build_or_fail(position) : first;
    if (!differ || !first.front_varies) faces.front = first.front;
    if (!differ || !first.back_varies) faces.back = first.back;
    emit_card(position, std::move(faces), differ, batch.errors);
  }
}

void DeckGenerator::emit_card(const Position& position, Faces faces, bool copies_differ,
                              const std::vector<ir::CardError>& errors) {
  ir::Card card{.deck = record_,
                .row = static_cast<int>(position.row) + 1,
                .copy = position.copy,
                .number = position.number,
                .stem = named_stem(faces.name),
                .name = std::move(faces.name),
                .title = std::move(faces.title),
                .description = std::move(faces.description),
                .fields = fields(position),
                .front = std::move(faces.front),
                .back = std::move(faces.back),
                .own_back = deck_.back.has_value(),
                .errors = errors};
  if (card.stem.empty()) card.stem = numbered_stem(deck_, position, rows_.size(), copies_differ);
  if (const auto owner =
          errors.empty() ? generation_.stems.claim(card, {&deck_, position.row}) : std::nullopt) {
    card.errors.push_back(report_clash(position, card.stem, *owner));
  }
  if (!card.errors.empty()) {
    ++error_cards_;
    card.stem = numbered_stem(deck_, position, rows_.size(), copies_differ);
    if (generation_.stems.is_named(card.stem)) card.stem += fmt::format("-error{}", position.number);
    card.front = card.back = nullptr;
    card.own_back = false;
  }
  generation_.sink.card(std::move(card));
}

ir::CardError DeckGenerator::report_clash(const Position& position, const std::string& stem,
                                          StemRegistry::Owner owner) {
  const bool same_row = owner.deck == &deck_ && owner.row == position.row;
  const std::string message = fmt::format("a different card from row {} of {} has the file name `{}` too",
                                          owner.row + 1, owner.deck->sheet->name.text, stem);
  evaluator_.begin(position);
  generation_.report.add(evaluator_.describe(
      kNameClash, deck_.card_name ? deck_.card_name->site : deck_.name.site, message,
      same_row ? "put `[copy]` or the loop variables in the name" : "put `[row]` or a key in the name"));
  return {kNameClash.id, message};
}

std::string DeckGenerator::plain_field(const Position& position, std::size_t index) {
  const Column& column = deck_.sheet->columns[index];
  if (rows_.cell(position.row, index).is_blank() && !column.fallback && column.type != kBool) return {};
  evaluator_.begin(position);
  const Value value = evaluator_.evaluate(
      {.op = Term::Op::column, .site = column.name.site, .index = static_cast<int>(index)});
  if (evaluator_.fault()) return {};
  if (column.type == kNumber) return number_text(value.number);
  if (column.type == kBool) return value.truth() ? "true" : "false";
  if (column.type == kColor) return value.color.hex();
  if (!column.type.is_collection()) return std::string(value.text);
  std::vector<std::string_view> names;
  for (const int member : members_of(value, column.type))
    names.push_back(column.type.enumeration->cases[member]);
  return join(names, kMemberSeparator);
}

std::vector<std::string> DeckGenerator::fields(const Position& position) {
  std::vector<std::string> fields;
  fields.reserve(record_->columns.size());
  fields.emplace_back(deck_.name.text);
  fields.emplace_back(deck_.sheet->name.text);
  for (const int number : {static_cast<int>(position.row) + 1, position.number,
                           earlier_cards_ + position.number, position.copy}) {
    fields.push_back(std::to_string(number));
  }
  for (std::size_t i = 0; i < deck_.loops.size(); ++i)
    fields.emplace_back(deck_.loops[i].type.enumeration->cases[position.cases[i]]);
  for (std::size_t i = 0; i < deck_.sheet->columns.size(); ++i)
    fields.push_back(generation_.options.plain_fields ? plain_field(position, i)
                                                      : std::string(rows_.cell(position.row, i).text()));
  for (const Term& column : deck_.virtual_columns) {
    evaluator_.begin(position);
    const std::string_view text = evaluator_.evaluate(column).text;
    fields.emplace_back(evaluator_.fault() ? std::string_view() : text);
  }
  for (const CarriedColumn& column : rows_.carried())
    fields.emplace_back(rows_.cell(position.row, column).text());
  return fields;
}

}  // namespace cardlathe::goblin
