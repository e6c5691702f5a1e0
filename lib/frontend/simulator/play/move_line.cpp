#include "frontend/simulator/play/move_line.h"

#include "base/fold.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/prompts.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/lexer.h"

namespace cardlathe::simulator {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view kComputedCard = "card ";

bool is_quote(char c) { return c == '"' || c == '\''; }

// The offset of the first of `stops` outside quotes, or the size. The apostrophe of "can't" opens none.
std::size_t find_unquoted(std::string_view text, std::string_view stops, std::size_t at = 0) {
  for (char open = 0; at < text.size(); ++at) {
    if (open != 0) {
      if (text[at] == open) open = 0;
      if (text[at] == '\\') ++at;
    } else if (stops.find(text[at]) != std::string_view::npos) {
      return at;
    } else if (is_quote(text[at]) && (at == 0 || !is_word_character(text[at - 1]))) {
      open = text[at];
    }
  }
  return text.size();
}

bool is_quoted(std::string_view text) {
  return text.size() > 1 && is_quote(text.front()) && text.back() == text.front() &&
         find_unquoted(text, " ") == text.size();
}

void add_cards(const Seat& seat, Words& words) {
  for (const Zone& zone : seat.zones) {
    for (const Card* card : zone.cards) {
      if (is_visible(*card, seat)) words.insert(words.end(), {card->id, card->title()});
    }
  }
}

// What one seat has that suits `key`.
void add_values(const Verb& verb, const StepKey& key, Table& table, Seat& seat, Words& words) {
  const Shape shape = key.shape;
  if (shape == Shape::card || shape == Shape::spot) add_cards(seat, words);
  if (shape == Shape::player) words.push_back(seat.name);
  if ((shape == Shape::answer || shape == Shape::targets) && !seat.prompts.empty()) {
    std::ranges::move(answers_to(table, seat, seat.prompts.front()), std::back_inserter(words));
    for (const Card* card : seat.prompts.front().cards) {
      if (is_visible(*card, seat)) words.push_back(card->title());
    }
  }
  for (const Script* script : seat.scripts) {
    if (shape == Shape::script || (shape == Shape::helper && script->card == nullptr))
      words.push_back(script->name);
  }
  if (verb.name == "press" && (key.name == "press" || key.name == "on")) {
    for (const Button* button : shown_buttons(table, seat))
      words.push_back(key.name == "on" ? mount_name(*button).value_or("") : button->text);
  }
  for (const auto& [title, box] : seat.boxes) {
    if (key.name == "box") words.push_back(title);
    for (const std::optional<Counter>& counter : box->counters) {
      if (counter && key.name == "clickCounter") words.push_back(counter->label);
    }
  }
}

// The values that the table offers for `key`.
Words values_for(const Verb& verb, const StepKey& key, Table& table) {
  Words words;
  for (Seat& seat : table.seats) add_values(verb, key, table, seat, words);
  if (key.shape == Shape::zone)
    std::ranges::transform(table.game.zones, std::back_inserter(words), &untap::Zone::id);
  if (key.shape == Shape::counter) words.assign(kAttrNames.begin(), kAttrNames.end());
  if (key.shape == Shape::degrees) words = {"0", "90", "180", "270"};
  if (key.name == "create") {
    for (const Printing& printing : table.catalog.printings()) words.push_back(*printing.title);
  }
  if (key.name == "expectRefusal") {
    for (const std::string_view code : words_of(Refusal{})) words.emplace_back(code);
  }
  std::erase(words, "");
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

// A key, or the verb, with the text after it.
struct Part {
  StepKey key;
  std::string_view text;  // It is a part of the line even if it is empty.
  Words values;
};

std::string_view after_spaces(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

// A value may hold a word that is also a key, as the button "Stand by" does.
std::size_t known_start(std::string_view text, const Words& values) {
  std::size_t longest = 0;
  for (const std::string& value : values) {
    const bool ends =
        text.size() == value.size() || (text.size() > value.size() && text[value.size()] == ' ');
    if (ends && fold(text.substr(0, value.size())) == fold(value)) longest = std::max(longest, value.size());
  }
  return longest;
}

std::vector<Part> parts_of(const Verb& verb, std::string_view rest, Table& table) {
  std::vector<StepKey> unused = keys_of(verb);
  std::vector<Part> parts;
  for (std::optional<StepKey> key = StepKey{verb.name, verb.shape}; key;) {
    rest = after_spaces(rest);
    Part& part = parts.emplace_back(Part{*key, rest, values_for(verb, *key, table)});
    key.reset();
    for (std::size_t at = known_start(rest, part.values); at < rest.size() && !key; ++at) {
      const std::size_t end = find_unquoted(rest, " \t", at);
      const auto found = std::ranges::find(unused, rest.substr(at, end - at), &StepKey::name);
      // In an expression, state may be called `name`; an operator or the end then follows it.
      const std::string_view next = after_spaces(rest.substr(end));
      const bool is_operand =
          part.key.shape == Shape::expression &&
          (next.empty() || std::string_view("=<>+-*/%&|)").find(next[0]) != std::string_view::npos ||
           next.starts_with("!="));
      if (found != unused.end() && !is_operand) {
        part.text = rest.substr(0, at);
        rest = rest.substr(end);
        key = *found;
        unused.erase(found);
      }
      at = end;
    }
  }
  return parts;
}

class MoveReader {
 public:
  MoveReader(const Verb& verb, std::vector<Part> parts, Table& table)
      : verb_(verb), parts_(std::move(parts)), table_(table) {
    for (const Part& part : parts_) {
      if (part.key.name == "by") by_ = table.find_seat(word_in(part));
      if (part.key.name == "to") to_ = word_in(part);
    }
  }

  Json step() const {
    Json::Object members;
    for (const Part& part : parts_) members.push_back({std::string(part.key.name), value_of(part)});
    Json step = std::move(members);
    const Seat* seat = by_ == nullptr && step["by"].is_null() ? usual_player(step) : nullptr;
    if (seat != nullptr && seat != &table_.seats.front()) step.object()->push_back({"by", seat->name});
    return step;
  }

 private:
  // As the table spells it.
  static std::string spelled(std::string_view text, const Words& values) {
    std::string word = is_quoted(text) ? untap::unquote(text) : std::string(text);
    if (std::ranges::count(values, word) > 0) return word;
    const auto found =
        std::ranges::find(values, fold(word), [](const std::string& value) { return fold(value); });
    return found != values.end() ? *found : word;
  }
  static std::string word_in(const Part& part) { return spelled(trim(part.text), part.values); }

  // The seats in order, from the one whose turn it is.
  std::vector<Seat*> candidates() const {
    if (by_ != nullptr) return {by_};
    std::vector<Seat*> seats;
    for (Seat& seat : table_.seats) seats.push_back(&seat);
    std::ranges::rotate(seats, std::ranges::find(seats, table_.turn_seat));
    return seats;
  }

  // Whoever is asked, has the button, or has the turn. A card names its own player.
  const Seat* usual_player(const Json& step) const {
    if (verb_.kind != VerbKind::move || (verb_.shape == Shape::card && step[verb_.name].object() == nullptr))
      return nullptr;
    if (verb_.shape == Shape::card) return table_.turn_seat;
    for (Seat* seat : candidates()) {
      const auto is_meant = [&](const Button* button) {
        return step["press"] == button->text &&
               (step["on"].is_null() || step["on"] == mount_name(*button).value_or(""));
      };
      if (takes_card(verb_.shape)
              ? !seat->prompts.empty()
              : verb_.name != "press" || std::ranges::any_of(shown_buttons(table_, *seat), is_meant))
        return seat;
    }
    return table_.turn_seat;
  }

  // Of two cards with one title, the one that the step would change.
  int likelihood(const Card& card, const StepKey& key) const {
    const auto offers_it = [&](const Seat& seat) {
      return !seat.prompts.empty() && std::ranges::count(seat.prompts.front().cards, &card) > 0;
    };
    if (key.shape == Shape::answer || key.shape == Shape::targets)
      return std::ranges::any_of(table_.seats, offers_it) ? 4 : 1;
    const bool done = key.name == "move"    ? card.zone->info->id == to_
                      : key.name == "untap" ? card.rotation == 0
                                            : (key.name == "tap" || key.name == "on") && card.rotation != 0;
    const bool in_place = card.zone == (key.name == "move" ? card.seat().hand : card.seat().play);
    return !is_visible(card, card.seat()) ? 1 : done ? 2 : in_place ? 4 : 3;
  }

  Json card_in(const std::string& word, const StepKey& key, const Json::Array& taken = {}) const {
    if (table_.find_card(word) != nullptr) return word;
    const bool anybodys = key.shape == Shape::answer || key.shape == Shape::targets;
    const std::string title = fold(word);
    const Seat* preferred = candidates().front();
    const Card* best = nullptr;
    int best_rank = 0;
    for (const Card& card : table_.cards) {
      if (card.is_gone() || fold(card.title()) != title || std::ranges::count(taken, Json(card.id)) > 0)
        continue;
      const int rank = likelihood(card, key) * 2 + (&card.seat() == preferred && !anybodys ? 3 : 0);
      if (rank > best_rank) std::tie(best, best_rank) = std::pair(&card, rank);
    }
    if (best != nullptr) return best->id;
    if (!word.starts_with(kComputedCard)) return word;
    return Json::Object{{"card", word.substr(kComputedCard.size())}};
  }

  Json list_in(const Part& part) const {
    Json::Array items;
    const std::string_view text = trim(part.text);
    const bool is_one = known_start(text, part.values) == text.size() || text.starts_with(kComputedCard);
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t end = is_one ? text.size() : find_unquoted(text, ",", at);
      const std::string word = spelled(trim(text.substr(at, end - at)), part.values);
      const bool is_card = part.key.shape == Shape::targets && table_.find_seat(word) == nullptr;
      items.push_back(is_card ? card_in(word, part.key, items) : word);
      at = end;
    }
    return items.size() == 1 && part.key.shape == Shape::targets ? items.front() : items;
  }

  Json left_out(const StepKey& key) const {
    const int deck = table_.game.first_zone(untap::ZoneKind::deck);
    if (key.name == "shuffle" && deck >= 0) return table_.game.zones[deck].id;
    if (key.name == "acceptOffer") {
      for (const Seat* seat : candidates()) {
        if (!seat->offers.empty()) return seat->name;
      }
    }
    if (key.shape == Shape::count || key.shape == Shape::turns) return 1;
    return key.shape == Shape::yes || key.shape == Shape::flag || key.shape == Shape::answer ? Json(true)
                                                                                             : Json();
  }

  Json answer_in(const Part& part, const std::optional<Json>& literal) const {
    const std::string word = word_in(part);
    const Seat* seat = usual_player({});
    const PromptKind kind = seat->prompts.empty() ? PromptKind::confirm : seat->prompts.front().kind;
    if (kind == PromptKind::options && std::ranges::count(part.values, word) > 0) return word;
    if (word == "yes" || word == "no") return word == "yes";
    if (kind == PromptKind::card && (!literal || literal->string() != nullptr))
      return card_in(word, part.key);
    return literal.value_or(word);
  }

  Json value_of(const Part& part) const {
    const std::string_view text = trim(part.text);
    if (text.empty()) return left_out(part.key);
    const Result<Json, JsonError> parsed = parse_json(text);
    const std::optional<Json> literal = parsed ? std::optional(*parsed) : std::nullopt;
    const bool is_structure =
        literal && (literal->is_null() || literal->array() != nullptr || literal->object() != nullptr);
    switch (part.key.shape) {
      case Shape::expression: return std::string(text);
      case Shape::text: return word_in(part);
      case Shape::text_or_null: return text == "null" ? Json() : word_in(part);
      case Shape::answer: return answer_in(part, literal);
      case Shape::texts:
      case Shape::targets: return is_structure ? *literal : list_in(part);
      case Shape::mount:
        if (std::ranges::count(part.values, word_in(part)) > 0) return word_in(part);
        [[fallthrough]];
      case Shape::card:
      case Shape::spot: return is_structure ? *literal : card_in(word_in(part), part.key);
      case Shape::player:
      case Shape::helper: return word_in(part);
      default: return literal.value_or(word_in(part));
    }
  }

  const Verb& verb_;
  std::vector<Part> parts_;
  Table& table_;
  Seat* by_ = nullptr;
  std::string to_;
};

const Verb* verb_of(std::string_view word) {
  const auto found =
      std::ranges::find(verbs(), ascii_lower(word), [](const Verb& verb) { return ascii_lower(verb.name); });
  return found != verbs().end() ? &*found : nullptr;
}

}  // namespace

std::vector<std::string> answers_to(Table& table, Seat& seat, const Prompt& prompt) {
  if (prompt.kind == PromptKind::confirm) return {"true", "false"};
  Words words;
  for (const Card* card : prompt.cards) words.push_back(card->id);
  for (const Value& option : prompt.options) words.push_back(Reader{table, seat}.text(option));
  for (const Seat& player : table.seats) {
    if (prompt.kind == PromptKind::target && may_hit(prompt.aim, seat, player)) words.push_back(player.name);
  }
  return words;
}

Result<Json> parse_move(std::string_view line, Table& table) {
  if (line.starts_with('{')) {
    Result<Json, JsonError> json = parse_json(line);
    if (!json) return Failure{"this is not valid JSON: " + json.error().message};
    return std::move(*json);
  }
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  if (const Verb* verb = verb_of(word))
    return MoveReader(*verb, parts_of(*verb, line.substr(word.size()), table), table).step();
  const std::string hint = did_you_mean(word, untap::names_of(verbs()));
  return Failure{
      fmt::format("there is no move `{}`; {}", abbreviate(word), hint.empty() ? "`help` lists them" : hint)};
}

LineEndings complete_move(std::string_view line, Table& table) {
  const std::string_view word = line.substr(0, line.find(' '));
  const Verb* verb = verb_of(word);
  if (verb == nullptr) return {};
  const std::vector<Part> parts = parts_of(*verb, line.substr(word.size()), table);
  const Part& last = parts.back();
  const auto ending = [&](std::string_view typed, const Words& words) {
    LineEndings found{line.size() - typed.size()};
    std::ranges::copy_if(words, std::back_inserter(found.endings),
                         [&](const std::string& whole) { return fold(whole).starts_with(fold(typed)); });
    return found;
  };
  if (last.text.empty() && !line.ends_with(' '))
    return {line.size() - last.key.name.size(), {std::string(last.key.name)}};
  if (LineEndings values = ending(last.text, last.values); !values.endings.empty()) return values;
  Words keys;
  for (const StepKey& key : keys_of(*verb)) {
    if (std::ranges::none_of(parts, [&](const Part& part) { return part.key.name == key.name; }))
      keys.emplace_back(key.name);
  }
  const std::size_t space = last.text.rfind(' ');
  return space == std::string_view::npos ? LineEndings() : ending(last.text.substr(space + 1), keys);
}

}  // namespace cardlathe::simulator
