#include "base/printable.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/untap/lexer.h"

namespace cardlathe::simulator {
namespace {

using untap::Member;

class Inspector {
 public:
  Inspector(Table& table, Seat& seat) : reader_{table, seat} {}

  void row(std::string read, const Value& value) {
    rows_.emplace_back(std::move(read), reader_.nested_text(value));
  }

  // What is a list of things with members of their own is opened too.
  void members(const std::string& name, const Value& value) {
    for (const untap::Read& read : untap::read_rows()) {
      if (read.owner != owner_of(value) || read.member == Member::deck) continue;
      const std::string spelled = fmt::format("{}.{}", name, word_of(read.member));
      const Value found = reader_.member(value, read.member);
      if (read.member == Member::meta) {
        for (const std::string& field : reader_.table.game.meta) {
          row(untap::is_word(field) ? fmt::format("{}.{}", spelled, field)
                                    : fmt::format("{}[{}]", spelled, untap::quote(field)),
              (*found.object())[field]);
        }
      } else if (read.member == Member::players || read.member == Member::resources) {
        row(spelled + ".length", reader_.member(found, Member::length));
        int index = 0;
        for (const Value& item : found.list()->values) members(fmt::format("{}[{}]", spelled, index++), item);
      } else {
        row(spelled, found);
      }
    }
  }

  void card(Card& card) {
    members("card", &card);
    row("turn.count", reader_.table.turn_count);
  }

  void me() {
    const Value me = PlayerRef{&reader_.seat, true};
    members("me", me);
    const Value hand = reader_.call(untap::FunctionId::hand, std::array{me});
    row("me.hand()", hand);
    row("me.hand().length", reader_.member(hand, Member::length));
    row("me.deck.top(1)", reader_.call(untap::FunctionId::top, std::array<Value, 2>{reader_.seat.deck, 1}));
  }

  void zones() {
    for (Zone& zone : reader_.seat.zones) {
      const std::string name = "zone(" + untap::quote(zone.info->id) + ")";
      members(name, &zone);
      row(name + ".cards.length", static_cast<double>(zone.cards.size()));
    }
  }

  std::string text() const {
    std::size_t width = 0;
    for (const auto& [read, value] : rows_) width = std::max(width, count_code_points(read));
    std::string out;
    for (const auto& [read, value] : rows_) {
      out += printable(fmt::format("{}{:{}}{}", read, "", width + 2 - count_code_points(read), value)) + "\n";
    }
    return out;
  }

 private:
  Reader reader_;
  std::vector<std::pair<std::string, std::string>> rows_;
};

// As a script would write it.
std::string literal(const Json& json) {
  std::vector<std::string> parts;
  if (const Json::Array* items = json.array()) {
    std::ranges::transform(*items, std::back_inserter(parts), literal);
    return "[" + join(parts, ", ") + "]";
  }
  if (json.object() == nullptr) return json.string() != nullptr ? untap::quote(*json.string()) : json.dump();
  for (const auto& [key, value] : *json.object()) parts.push_back(key + ": " + literal(value));
  return parts.empty() ? "{ }" : "{ " + join(parts, ", ") + " }";
}

// What is in a reserved slot belongs to one game, and so does a tally.
Json declared(const std::optional<Counter>& counter) {
  if (!counter) return {};
  if (counter->reserved) return Json::Object{{"reserved", true}};
  Json::Object keys{{"label", counter->label}};
  if (counter->color) keys.push_back({"color", *counter->color});
  if (counter->locked) keys.push_back({"locked", true});
  return keys;
}

// Its position, and the declaration that would build it again.
std::string describe_piece(const Piece& piece) {
  const Spot spot = spot_of(piece);
  Json::Object settings = *piece.settings.object();
  if (piece.settings["pos"].is_null())
    settings.insert(settings.begin(), {"pos", Json::Array{spot.top, spot.left}});
  Json::Array counters;
  std::ranges::transform(piece.counters, std::back_inserter(counters), declared);
  if (!counters.empty()) settings.push_back({"counters", std::move(counters)});
  return fmt::format(
      "// Its position is {}.\n{}\n", literal(Json::Array{spot.top, spot.left, 200}),
      printable(fmt::format("{} {} {}", piece.kind->name, untap::quote(piece.title), literal(settings))));
}

Result<std::string> inspect_piece(Table& table, const Seat* only, const std::string& title) {
  std::vector<std::string_view> known = {"me", "turn", "game", "zones"};
  for (Seat& seat : table.seats) {
    if (only != nullptr && &seat != only) continue;
    if (const Piece* box = seat.find_box(title)) {
      Inspector inspector(table, seat);
      inspector.members("box(" + untap::quote(title) + ")", box_ref(seat, *box));
      return inspector.text() + describe_piece(*box);
    }
    for (const Piece& piece : seat.pieces) {
      if (piece.title == title)
        return fmt::format("// A script cannot read a {}.\n{}", piece.kind->name, describe_piece(piece));
      known.push_back(piece.title);
    }
  }
  for (const Card& card : table.cards) known.push_back(card.id);
  const std::string hint = did_you_mean(title, known);
  return Failure{fmt::format("`{}` is no card's id or box's title, nor `me`, `turn`, `game` or `zones`{}",
                             title, hint.empty() ? "" : "; " + hint)};
}

}  // namespace

Result<std::string> inspect(Table& table, Seat* seat, const std::string& what) {
  const bool builtin = what == "me" || what == "turn" || what == "game" || what == "zones";
  Card* card = builtin ? nullptr : table.find_card(what);
  if (!builtin && card == nullptr) return inspect_piece(table, seat, what);
  Inspector inspector(table, seat != nullptr ? *seat : card != nullptr ? card->seat() : table.seats.front());
  if (card != nullptr) inspector.card(*card);
  if (what == "me") inspector.me();
  if (what == "turn") inspector.members(what, TheTurn());
  if (what == "game") inspector.members(what, TheGame());
  if (what == "zones") inspector.zones();
  return inspector.text();
}

}  // namespace cardlathe::simulator
