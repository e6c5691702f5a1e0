#include "frontend/simulator/scenario/verbs.h"

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/prompts.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/runtime/scripts.h"
#include "frontend/simulator/scenario/session.h"

namespace cardlathe::simulator {
namespace {

using untap::Trigger;

const std::string& text(const Json& json) { return *json.string(); }

template <class... Args>
Failure no(fmt::format_string<Args...> format, Args&&... args) {
  return {fmt::format(format, std::forward<Args>(args)...)};
}

Failure no_card(const Json& id) { return no("there is no card `{}` on the table", text(id)); }

int count_in(const Json& json) { return json.number() != nullptr ? static_cast<int>(*json.number()) : 1; }

// Finds the step's card, which only its controller may handle.
template <Status (*Change)(Table&, Card&, const Step&)>
Status on_card(Session& session, const Step& step) {
  Card* card = session.table().find_card(text(step.value()));
  if (card == nullptr) return no_card(step.value());
  if (&session.actor(step) != &card->seat()) return no("`{}` is {}'s card", card->id, card->seat().name);
  return Change(session.table(), *card, step);
}

Status place_near(Table& table, const Json& near, Destination& destination) {
  if (near.array() != nullptr) destination.near = spot_at(near);
  if (near.string() != nullptr) {
    destination.beside = table.find_card(text(near));
    if (destination.beside == nullptr) return no_card(near);
    destination.near = spot_of(*destination.beside);
  }
  if (!near.is_null() && !destination.takes_spot())
    table.note(*destination.zone->seat, Note::position, std::string(kSpotDropped));
  return Done();
}

Status move(Table& table, Card& card, const Step& step) {
  Seat& seat = card.seat();
  if (has_tag(card, "locked")) return no("`{}` is tagged `locked`", card.id);
  Destination destination;
  if (step["box"].is_null()) {
    destination.zone = seat.find_zone(text(step["to"]));
  } else if (Piece* box = seat.find_box(text(step["box"]))) {
    destination = Destination::of(seat, *box);
  }
  if (destination.zone == nullptr) return no("{} has no box \"{}\"", seat.name, text(step["box"]));
  destination.bottom = step["bottom"] == true;
  Status placed = place_near(table, step["near"], destination);
  if (placed) move_card(table, card, destination);
  return placed;
}

Status remove(Table& table, Card& card, const Step& /*step*/) {
  move_card(table, card, {&card.seat().gone});
  // Its own script still hears it leave.
  drain(table);
  if (card.script != nullptr) unload(*card.script);
  return Done();
}

Status create(Session& session, const Step& step) {
  Table& table = session.table();
  Seat& seat = session.actor(step);
  const auto [printing, note] = table.catalog.find(text(step.value()));
  if (printing == nullptr) {
    const std::string hint = table.catalog.title_hint(text(step.value()));
    return no("the database has no card `{}`{}{}", abbreviate(text(step.value())), hint.empty() ? "" : "; ",
              hint);
  }
  Destination destination{step["to"].is_null() ? seat.play : seat.find_zone(text(step["to"]))};
  if (destination.zone == nullptr) return no("this game has no play zone");
  const int count = count_in(step["count"]);
  if (table.cards.size() + count > kMaxCards) return no("a table may have {} cards", kMaxCards);
  if (Status placed = place_near(table, step["near"], destination); !placed) return placed;
  if (!note.empty()) table.note(seat, Note::printing, note);
  const Card card{.id = step["id"].is_null() ? "" : text(step["id"]),
                  .printing = printing,
                  .tags = {"token"},
                  .played_turn = table.stamp()};
  for (int i = 0; i < count; ++i) add_token(table, card, destination);
  return Done();
}

Status shuffle(Session& session, const Step& step) {
  const Cards& cards = session.actor(step).find_zone(text(step.value()))->cards;
  for (Card* card : cards) drop_reveals(*card);
  shuffle_cards(session.table(), {cards.begin(), cards.end()});
  return Done();
}

Status draw(Session& session, const Step& step) {
  const Seat& seat = session.actor(step);
  if (seat.deck == nullptr || seat.hand == nullptr) return no("this game lacks a deck or a hand");
  for (Card* card : end_cards(*seat.deck, count_in(step.value())))
    move_card(session.table(), *card, {seat.hand});
  return Done();
}

Status life(Session& session, const Step& step) {
  session.actor(step).life = *step.value().number();
  return Done();
}

Status rotate(Table& table, Card& card, const Step& step) {
  const double* degrees = step["to"].number();
  rotate_card(table, card,
              degrees != nullptr         ? static_cast<int>(*degrees)
              : step.verb->name == "tap" ? 90
                                         : 0);
  return Done();
}

Status tag(Table& table, Card& card, const Step& step) {
  tag_card(table, card, text(step["name"]), step.verb->name == "tag");
  return Done();
}

Status attr(Table& table, Card& card, const Step& step) {
  const std::size_t index = std::ranges::find(kAttrNames, text(step["name"])) - kAttrNames.begin();
  set_attr(table, card, index, from_json(step["to"]).numeric());
  return Done();
}

Status give(Table& table, Card& card, const Step& step) {
  Seat& seat = *table.find_seat(text(step["to"]));
  if (&seat == &card.seat()) return no("{} already controls `{}`", seat.name, card.id);
  reseat_card(table, card, seat);
  bind_card(table, card);
  return Done();
}

Status press(Session& session, const Step& step) {
  return press_button(session.table(), session.actor(step), text(step.value()), step["on"].string());
}

Status answer(Session& session, const Step& step) {
  return answer_prompt(session.table(), session.actor(step), step.value());
}

Status target(Session& session, const Step& step) {
  return aim_arrow(session.table(), session.actor(step), step.value());
}

Status accept(Session& session, const Step& step) {
  return accept_offer(session.table(), *session.table().find_seat(text(step.value())));
}

Status click_counter(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  const std::string& label = text(step.value());
  for (Piece& box : seat.pieces) {
    Counter* counter =
        step["box"].is_null() || box.title == text(step["box"]) ? find_counter(box, label) : nullptr;
    if (counter == nullptr) continue;
    if (counter->locked) return no("the counter \"{}\" is locked", label);
    set_counter(session.table(), seat, box, *counter,
                counter->value + from_json(step["delta"]).numeric().value_or(1));
    return Done();
  }
  return no("{} has no counter \"{}\"{}", seat.name, label,
            step["box"].is_null() ? "" : " on \"" + text(step["box"]) + "\"");
}

void pass_turn(Table& table) {
  const auto next = std::next(
      std::ranges::find_if(table.seats, [&](const Seat& seat) { return &seat == table.turn_seat; }));
  table.turn_seat = next != table.seats.end() ? &*next : &table.seats.front();
  ++table.turn_count;
  table.raise({Trigger::turn_start, table.turn_seat});
}

Status next_turn(Session& session, const Step& step) {
  Table& table = session.table();
  bool within_limits = true;
  for (int left = count_in(step.value()); left > 0 && within_limits; --left) {
    table.raise({Trigger::turn_end, table.turn_seat});
    within_limits = drain(table);
    pass_turn(table);
    within_limits = drain(table) && within_limits;
  }
  return Done();
}

Status join(Session& session, const Step& step) {
  Table& table = session.table();
  const PlayerSetup& player = *step.newcomer;
  if (table.find_seat(player.name) != nullptr) return no("{} is at the table already", player.name);
  if (table.cards.size() + player.cards.size() > kMaxCards) return no("a table may have {} cards", kMaxCards);
  session.furnish(session.add_seat(player), player);
  return Done();
}

// No script hears of it, but the turn moves on if it was theirs.
Status leave(Session& session, const Step& step) {
  Table& table = session.table();
  if (table.seats.size() == 1) return no("the last player cannot leave");
  const auto seat = std::ranges::find(table.seats, text(step.value()), &Seat::name);
  while (!seat->scripts.empty()) unload(**seat->scripts.begin());
  for (Zone& zone : seat->zones) {
    for (Card* card : zone.cards) card->zone = &seat->gone;
    seat->gone.cards.splice(seat->gone.cards.end(), zone.cards);
  }
  if (table.turn_seat == &*seat) pass_turn(table);
  table.departed.splice(table.departed.end(), table.seats, seat);
  return Done();
}

Status refresh(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  seat.prompts.clear();
  begin_reload(seat);
  for (Script* script : seat.scripts) {
    if (script->armed) arm(session.table(), *script);
  }
  drain(session.table());
  end_reload(session.table(), seat);
  return Done();
}

Status new_round(Session& session, const Step& /*step*/) {
  session.table().raise({Trigger::game_start});
  return Done();
}

Status new_game(Session& session, const Step& /*step*/) {
  session.start();
  return Done();
}

Status close_view(Session& session, const Step& step) {
  close_panel(session.actor(step));
  if (Zone* deck = session.actor(step).deck) {
    for (Card* card : deck->cards) drop_reveals(*card);
  }
  return Done();
}

Status apply(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  load_helper(session.table(), helper, step.program ? *step.program : *helper.program);
  return Done();
}

Status disable(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  if (!helper.armed) return no("`{}` is not running", helper.name);
  disarm(helper);
  return Done();
}

Status unload_step(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  if (!helper.loaded) return no("`{}` is not loaded", helper.name);
  unload_helper(session.table(), helper);
  return Done();
}

Status card_scripts(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  const bool on = step.value() == true;
  if (std::exchange(seat.card_scripts, on) == on) return Done();
  for (Script* script : seat.scripts) {
    if (script->card != nullptr) on ? arm(session.table(), *script) : disarm(*script);
  }
  return Done();
}

Status wait(Session& session, const Step& step) {
  session.table().now += static_cast<std::int64_t>(from_json(step.value()).to_number());
  return Done();
}

Status repeat(Session& session, const Step& step) {
  for (int left = count_in(step.value()); left > 0; --left) {
    if (!step["until"].is_null()) {
      const Result<Value> done = session.evaluate(step, step["until"]);
      if (!done) return done.error();
      if (done->truthy()) break;
    }
    for (const Step& inner : step.steps) {
      if (Status status = session.perform(inner); !status) return status;
    }
  }
  return Done();
}

Status measure(Session& session, const Step& step) {
  const Result<Value> value = session.evaluate(step, step.value());
  if (!value) return value.error();
  if (value->is_null()) return Done();
  if (value->as<double>() == nullptr && value->as<bool>() == nullptr) {
    return no("a measure is a number, `true` or `false`, but `{}` is {}", text(step.value()),
              abbreviate(Reader{session.table(), session.actor(step)}.nested_text(*value)));
  }
  session.note_measure(step, value->to_number());
  return Done();
}

constexpr StepKey kTagName{"name", Shape::text, true};
constexpr StepKey kIn{"in", Shape::script};
constexpr VerbKind kEvent = VerbKind::event;
constexpr VerbKind kExpectation = VerbKind::expectation;

// clang-format off
constexpr Verb kVerbs[] = {
    {"move", Shape::card, on_card<move>, {{{"to", Shape::zone}, {"box", Shape::text}, {"bottom", Shape::flag}, {"near", Shape::spot}}}},
    {"tap", Shape::card, on_card<rotate>},
    {"untap", Shape::card, on_card<rotate>},
    {"rotate", Shape::card, on_card<rotate>, {{{"to", Shape::degrees, true}}}},
    {"tag", Shape::card, on_card<tag>, {kTagName}},
    {"untag", Shape::card, on_card<tag>, {kTagName}},
    {"attr", Shape::card, on_card<attr>, {{{"name", Shape::counter, true}, {"to", Shape::number_or_null, true}}}},
    {"give", Shape::card, on_card<give>, {{{"to", Shape::player, true}}}},
    {"shuffle", Shape::zone, shuffle},
    {"draw", Shape::count, draw},
    {"life", Shape::number, life},
    {"create", Shape::text, create, {{{"to", Shape::zone}, {"id", Shape::text}, {"count", Shape::count}, {"near", Shape::spot}}}},
    {"remove", Shape::card, on_card<remove>},
    {"press", Shape::text, press, {{{"on", Shape::mount}}}},
    {"answer", Shape::answer, answer},
    {"target", Shape::targets, target},
    {"acceptOffer", Shape::player, accept, {}, kEvent},
    {"clickCounter", Shape::text, click_counter, {{{"box", Shape::text}, {"delta", Shape::number}}}},
    {"nextTurn", Shape::turns, next_turn, {}, kEvent},
    {"join", Shape::newcomer, join, {}, kEvent},
    {"leave", Shape::player, leave, {}, kEvent},
    {"refresh", Shape::yes, refresh},
    {"newRound", Shape::yes, new_round, {}, kEvent},
    {"newGame", Shape::yes, new_game, {}, kEvent},
    {"closeView", Shape::yes, close_view},
    {"apply", Shape::helper, apply, {{{"script"}, {"scriptFile"}}}, kEvent},
    {"disable", Shape::helper, disable, {}, kEvent},
    {"unload", Shape::helper, unload_step, {}, kEvent},
    {"cardScripts", Shape::flag, card_scripts},
    {"wait", Shape::milliseconds, wait, {}, kEvent},
    {"repeat", Shape::rounds, repeat, {{{"steps", Shape::steps, true}, {"until", Shape::expression}, kIn}}, VerbKind::group},
    {"measure", Shape::expression, measure, {{{"name", Shape::text}, kIn}}, VerbKind::measure},
    {"expect", Shape::expression, expect_condition, {kIn}, kExpectation},
    {"expectLog", Shape::text_or_null, expect_said, {}, kExpectation},
    {"expectTip", Shape::text_or_null, expect_said, {}, kExpectation},
    {"expectChat", Shape::text_or_null, expect_said, {}, kExpectation},
    {"expectRefusal", Shape::text_or_null, expect_said, {}, kExpectation},
    {"expectButtons", Shape::texts, expect_buttons, {}, kExpectation},
    {"expectPrompt", Shape::text_or_null, expect_prompt, {}, kExpectation},
    {"expectOffer", Shape::text_or_null, expect_offer, {}, kExpectation},
};
// clang-format on

}  // namespace

std::span<const Verb> verbs() { return kVerbs; }
const Verb* find_verb(std::string_view name) { return untap::find_named(verbs(), name); }

std::vector<StepKey> keys_of(const Verb& verb) {
  std::vector<StepKey> keys{{"by", Shape::player}, {"if", Shape::expression}};
  if (verb.acts()) keys.push_back({"refused", Shape::flag});
  std::ranges::copy_if(verb.keys, std::back_inserter(keys),
                       [](const StepKey& key) { return !key.name.empty(); });
  return keys;
}

const Json& Step::value() const { return (*json)[verb->name]; }

}  // namespace cardlathe::simulator
