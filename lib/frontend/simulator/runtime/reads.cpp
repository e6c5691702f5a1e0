#include "frontend/simulator/runtime/reads.h"

#include <cmath>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/furniture.h"
#include "frontend/untap/lexer.h"

namespace cardlathe::simulator {
namespace {

using untap::FunctionId;
using untap::Member;
using untap::Owner;

Value card_member(Card& card, Member member, const Reader& reader) {
  switch (member) {
    case Member::title: return reader.sees(card) ? card.printing->title : Value();
    case Member::meta: return reader.sees(card) ? card.printing->meta : make_object({}, {});
    case Member::zone: return card.is_gone() ? Value() : card.zone->info->id;
    case Member::box: return card.box != nullptr ? card.box->title : Value();
    case Member::tags: return list_of(all_tags(card));
    case Member::attr1: return card.attrs[0];
    case Member::attr2: return card.attrs[1];
    case Member::attr3: return card.attrs[2];
    case Member::notes: return card.notes;
    case Member::mine: return &card.seat() == &reader.seat;
    case Member::guid: return card.id;
    case Member::stats: return list_of(card.stats);
    case Member::played_turn: return card.played_turn;
    default: return {};
  }
}

Value zone_member(const Zone& zone, Member member) {
  switch (member) {
    case Member::id: return zone.info->id;
    case Member::title: return zone.info->title;
    case Member::cards: return list_of(zone.cards);
    default: return {};
  }
}

Value counters_of(const Piece* box) {
  std::vector<Value> counters;
  if (box == nullptr) return make_list({});
  for (const std::optional<Counter>& counter : box->counters) {
    if (counter) counters.emplace_back(std::make_shared<const Counter>(*counter));
  }
  return make_list(std::move(counters));
}

Value box_member(const BoxRef& ref, Member member) {
  const Piece* box = ref.seat->find_box(*ref.title);
  switch (member) {
    case Member::title: return ref.title;
    case Member::exists: return box != nullptr;
    case Member::cards: return box != nullptr ? list_of(box->cards()) : make_list({});
    case Member::resources: return counters_of(box);
    default: return {};
  }
}

Value counter_member(const Counter& counter, Member member) {
  switch (member) {
    case Member::label: return counter.label;
    case Member::value: return counter.value;
    case Member::color: return counter.color;
    case Member::locked: return counter.locked;
    case Member::reserved: return counter.reserved;
    case Member::empty: return counter.empty();
    default: return {};
  }
}

Value player_member(const PlayerRef& player, Member member, const Seat& reader) {
  const Seat& seat = *player.seat;
  if (member == Member::name) return seat.name;
  if (member == Member::life) return seat.life;
  if (member == Member::other_counter) return seat.other_counter;
  if (player.as_me) return member == Member::deck ? seat.deck : nullptr;
  if (member == Member::color) return seat.color;
  if (member == Member::mine) return &seat == &reader;
  return member == Member::seat || member == Member::order ? Value(seat.index + 1) : Value();
}

Value players_but(Table& table, const Seat* left_out) {
  std::vector<Value> players;
  for (Seat& seat : table.seats) {
    if (&seat != left_out) players.emplace_back(PlayerRef{&seat, false});
  }
  return make_list(std::move(players));
}

Value game_member(Table& table, Member member, const Seat& reader) {
  switch (member) {
    case Member::code: return table.game.code;
    case Member::format: return table.game.format;
    case Member::style: return table.game.style;
    case Member::players: return players_but(table, nullptr);
    case Member::opponents: return players_but(table, &reader);
    default: return {};
  }
}

Value turn_member(const Table& table, Member member, const Seat& reader) {
  switch (member) {
    case Member::count: return table.turn_count;
    case Member::player: return table.turn_seat->name;
    case Member::mine: return table.turn_seat == &reader;
    default: return {};
  }
}

std::size_t to_count(double number, std::size_t most) {
  return static_cast<std::size_t>(std::clamp(number, 0.0, static_cast<double>(most)));
}

class Printer {
 public:
  explicit Printer(const Reader& reader) : reader_(reader) {}

  std::string take() { return std::move(out_); }

  void print(const Value& value, bool nested) {
    if (out_.size() > kMaxTextBytes) return;
    if (const std::string* text = value.text()) {
      out_ += nested ? untap::quote(*text) : *text;
    } else if (const double* number = value.as<double>()) {
      append_number(out_, *number + 0.0);
    } else if (const bool* flag = value.as<bool>()) {
      out_ += *flag ? "true" : "false";
    } else if (const Card* card = value.card()) {
      out_ += reader_.sees(*card) ? card->title() : "(hidden)";
    } else if (const Items* items = value.list()) {
      sequence("[", *items, nullptr, "]");
    } else if (const Members* members = value.object()) {
      sequence("{", *members, &members->keys, "}");
    } else {
      thing(value);
    }
  }

 private:
  void sequence(const char* open, const Items& items, const std::vector<Text>* keys, const char* close) {
    out_ += open;
    for (std::size_t i = 0; i < items.values.size() && out_.size() <= kMaxTextBytes; ++i) {
      if (i > 0) out_ += ", ";
      if (keys != nullptr) out_.append(*(*keys)[i]).append(": ");
      print(items.values[i], true);
    }
    out_ += close;
  }

  void thing(const Value& value) {
    const Owner owner = owner_of(value);
    if (owner == Owner::none) {
      out_ += "null";
    } else if (owner == Owner::resource || owner == Owner::turn || owner == Owner::game) {
      const char* separator = "{";
      for (const untap::Read& read : untap::read_rows()) {
        if (read.owner != owner) continue;
        out_.append(std::exchange(separator, ", ")).append(word_of(read.member)).append(": ");
        print(reader_.member(value, read.member), true);
      }
      out_ += "}";
    } else {
      print(reader_.member(value, owner == Owner::zone  ? Member::id
                                  : owner == Owner::box ? Member::title
                                                        : Member::name),
            false);
    }
  }

  const Reader& reader_;
  std::string out_;
};

std::string printed(const Reader& reader, const Value& value, bool nested) {
  Printer printer(reader);
  printer.print(value, nested);
  return printer.take();
}

}  // namespace

Owner owner_of(const Value& value) {
  if (value.card() != nullptr) return Owner::card;
  if (value.list() != nullptr) return Owner::list;
  if (value.zone() != nullptr) return Owner::zone;
  if (value.text() != nullptr) return Owner::text;
  if (value.counter() != nullptr) return Owner::resource;
  if (value.as<BoxRef>() != nullptr) return Owner::box;
  if (const auto* player = value.as<PlayerRef>()) return player->as_me ? Owner::me : Owner::player;
  if (value.as<TheTurn>() != nullptr) return Owner::turn;
  return value.as<TheGame>() != nullptr ? Owner::game : Owner::none;
}

std::vector<Card*> end_cards(const Zone& zone, double count, bool from_bottom) {
  const auto size = static_cast<std::ptrdiff_t>(to_count(count, zone.cards.size()));
  if (from_bottom) return {zone.cards.rbegin(), std::next(zone.cards.rbegin(), size)};
  return {zone.cards.begin(), std::next(zone.cards.begin(), size)};
}

bool Reader::sees(const Card& card) const { return table.all_seeing || is_visible(card, seat); }

Value Reader::member(const Value& value, Member member) const {
  switch (owner_of(value)) {
    case Owner::card: return card_member(*value.card(), member, *this);
    case Owner::zone: return zone_member(*value.zone(), member);
    case Owner::box: return box_member(*value.as<BoxRef>(), member);
    case Owner::resource: return counter_member(*value.counter(), member);
    case Owner::me:
    case Owner::player: return player_member(*value.as<PlayerRef>(), member, seat);
    case Owner::turn: return turn_member(table, member, seat);
    case Owner::game: return game_member(table, member, seat);
    case Owner::list:
      return member == Member::length ? Value(static_cast<double>(value.list()->values.size())) : Value();
    case Owner::text:
      table.spend(value.weight());
      return member == Member::length ? Value(static_cast<double>(count_code_points(*value.text())))
                                      : Value();
    default: return {};
  }
}

Value Reader::member(const Value& value, std::optional<Member> known, std::string_view name) const {
  if (const Members* members = value.object()) {
    table.spend(members->keys.size() + name.size());
    return (*members)[name];
  }
  Value found = known ? member(value, *known) : Value();
  // What is read off the table is made anew, and costs far more an item than to walk over it.
  table.spend(found.weight() * 4);
  return found;
}

Value Reader::item(const Value& value, const Value& index) const {
  if (const std::string* name = index.text()) return member(value, from_word<Member>(*name), *name);
  const double* at = index.as<double>();
  if (value.list() == nullptr || at == nullptr || *at != std::trunc(*at)) return {};
  const std::vector<Value>& items = value.list()->values;
  return *at >= 0 && *at < static_cast<double>(items.size()) ? items[static_cast<std::size_t>(*at)] : Value();
}

Value Reader::call(FunctionId function, std::span<const Value> arguments) const {
  const Value& first = arguments.front();
  const Value& last = arguments.back();
  switch (function) {
    case FunctionId::zone: return first.text() != nullptr ? seat.find_zone(*first.text()) : first.zone();
    case FunctionId::box:
      if (first.text() != nullptr) return BoxRef{&seat, *first.as<Text>()};
      return first.as<BoxRef>() != nullptr ? first : Value();
    case FunctionId::has_tag:
      return first.card() != nullptr && last.text() != nullptr && has_tag(*first.card(), *last.text());
    case FunctionId::cut:
      if (first.is_null()) return {};
      return std::string(first_code_points(text(first), to_count(last.to_number(), kMaxTextBytes)));
    case FunctionId::hand: {
      const auto* player = first.as<PlayerRef>();
      if (player == nullptr || player->seat != &seat) return {};
      return seat.hand != nullptr ? list_of(seat.hand->cards) : make_list({});
    }
    case FunctionId::top:
      return first.zone() != nullptr ? list_of(end_cards(*first.zone(), last.to_number())) : Value();
    case FunctionId::resource: {
      const BoxRef* ref = first.as<BoxRef>();
      Piece* box = ref != nullptr ? ref->seat->find_box(*ref->title) : nullptr;
      if (box == nullptr) return {};
      table.spend(box->counters.size());
      const Counter* counter = find_counter(*box, last);
      return counter != nullptr ? std::make_shared<const Counter>(*counter) : Value();
    }
    default: return {};
  }
}

std::string Reader::text(const Value& value) const {
  std::string result = printed(*this, value, false);
  table.spend(result.size());
  return result;
}

std::string Reader::nested_text(const Value& value) const { return printed(*this, value, true); }

Json Reader::json(const Value& value) const {
  if (value.is_null()) return {};
  if (value.as<bool>() != nullptr) return *value.as<bool>();
  if (value.as<double>() != nullptr) return *value.as<double>();
  if (value.card() != nullptr) return value.card()->id;
  if (const Items* items = value.list()) {
    Json::Array array;
    for (const Value& item : items->values) array.push_back(json(item));
    return array;
  }
  const Members* members = value.object();
  if (members == nullptr) return text(value);
  Json::Object object;
  for (std::size_t i = 0; i < members->keys.size(); ++i)
    object.push_back({*members->keys[i], json(members->values[i])});
  return object;
}

}  // namespace cardlathe::simulator
