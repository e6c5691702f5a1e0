#include "frontend/simulator/runtime/prompts.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/runtime/scripts.h"

namespace cardlathe::simulator {
namespace {

Prompt question(Action& action) {
  return {.text = action.prose(action.option("text")).value_or("null"),
          .emit = action.name(action.option("emit")),
          .data = action.option("data").value,
          .logged = action.option("log").value.truthy()};
}

void open(Action& action, Prompt prompt) {
  if (action.failed() || !action.has_room(action.seat.prompts.size(), kMaxOfAKind, "open prompts at a seat"))
    return;
  prompt.script = &action.script;
  prompt.press = action.cause.press;
  action.send();
  action.table.spend(prompt.cards.size() * 10 + action.option("options").value.weight() * 10);
  action.table.record(RecordType::prompt, prompt_fields(action.table, action.seat, prompt));
  action.seat.prompts.push_back(std::move(prompt));
}

bool wants_players(const Aim& aim) { return equal(aim.type, std::string("player")); }

bool fits_who(const Aim& aim, bool mine) { return aim.who == "any" || mine == (aim.who == "mine"); }

bool aims_at(const Aim& aim, const Zone& zone) {
  return aim.zones ? std::ranges::count(*aim.zones, zone.info->id) > 0 : zone.is_play();
}

std::string arrow_text(const Aim& aim) {
  const std::string noun = aim.type.text() != nullptr ? *aim.type.text() : "card";
  if (wants_players(aim))
    return aim.who == "opponents" ? "Select an opponent to target." : "Select a player to target.";
  const bool vowel = std::string_view("aeiouAEIOU").find(noun.front()) != std::string_view::npos;
  return fmt::format("Select {} {}{} to target.",
                     !aim.except.is_null() ? "another"
                     : vowel               ? "an"
                                           : "a",
                     noun,
                     aim.who == "mine"        ? " you control"
                     : aim.who == "opponents" ? " an opponent controls"
                                              : "");
}

// An answer counts as a press, but the hits of an arrow belong to the press that started it.
void deliver(Table& table, Seat& seat, const Prompt& prompt, const Value& choice) {
  if (!prompt.emit) return;
  Card* own = prompt.script->card;
  const bool picks = prompt.kind == PromptKind::card || prompt.kind == PromptKind::target;
  table.cause = {.press = prompt.kind == PromptKind::target ? prompt.press : ++table.presses};
  table.raise({.seat = &seat,
               .subject = *prompt.emit,
               .card = picks ? choice.card() : own,
               .address = own,
               .source = own,
               .data = prompt.data,
               .ok = !choice.is_null(),
               .choice = choice});
}

// Null for a cancel.
Result<Value> choice_of(const Reader& reader, const Prompt& prompt, const Json& answer) {
  if (answer.is_null() || answer == false) return Value();
  const Value given = from_json(answer);
  switch (prompt.kind) {
    case PromptKind::confirm:
      if (answer == true) return given;
      return Failure{"this question takes `true` or `false`"};
    case PromptKind::number:
      if (answer == true) return Value(prompt.value);
      return given.numeric() ? Value(std::clamp(*given.numeric(), -kMaxStat, kMaxStat)) : Value();
    case PromptKind::options:
      for (const Value& option : prompt.options) {
        if (reader.json(option) == answer || reader.text(option) == reader.text(given)) return option;
      }
      return Failure{
          fmt::format("the options are {}", abbreviate(reader.text(make_list(prompt.options)), 200))};
    case PromptKind::card: {
      Card* card = given.text() != nullptr ? reader.table.find_card(*given.text()) : nullptr;
      if (card == nullptr) return Failure{"this question takes the id of a card"};
      if (std::ranges::count(prompt.zones, card->zone) > 0) return Value(card);
      return Failure{fmt::format("`{}` is in {}'s {}, which the question is not about", card->id,
                                 card->seat().name, card->zone->info->id)};
    }
    default: return Failure{"an arrow is waiting, which takes a `target` step"};
  }
}

Prompt take_oldest(Seat& seat) {
  Prompt prompt = std::move(seat.prompts.front());
  seat.prompts.pop_front();
  return prompt;
}

Failure no_prompt(const Seat& seat) { return {fmt::format("nothing is being asked of {}", seat.name)}; }

}  // namespace

void apply_ask(Action& action) {
  Prompt prompt = question(action);
  if (action.option("number").value.truthy()) {
    prompt.kind = PromptKind::number;
    if (action.option("value").given())
      prompt.value = std::clamp(action.number(action.option("value")), -kMaxStat, kMaxStat);
  } else if (const Action::Argument options = action.option("options"); options.given()) {
    prompt.kind = PromptKind::options;
    if (options.value.list() != nullptr) prompt.options = options.value.list()->values;
    if (prompt.options.empty()) action.unusable(options, "a list with something in it");
  }
  open(action, std::move(prompt));
}

void apply_ask_card(Action& action) {
  Prompt prompt = question(action);
  prompt.kind = PromptKind::card;
  prompt.cards = action.cards(action.option("from"));
  if (prompt.cards.empty()) action.unusable(action.option("from"), "at least one card");
  for (const Card* card : prompt.cards) {
    if (std::ranges::count(prompt.zones, card->zone) == 0) prompt.zones.push_back(card->zone);
  }
  open(action, std::move(prompt));
}

void apply_target(Action& action) {
  Prompt prompt{.kind = PromptKind::target, .emit = action.optional_name(action.option("emit"))};
  prompt.aim = {.source = action.card(action[0]),
                .type = action.optional_name(action.option("type")),
                .zones = action.zone_filters(action.option("zones")),
                .who = action.optional_name(action.option("who")).value_or("any"),
                .except = action.option("not").value,
                .reason = action.prose(action.option("reason")).value_or("")};
  if (action.option("who").given())
    action.judged(action.option("who"), *untap::find_key(action.effect.function->keys, "who"));
  if (action.failed()) return;
  for (Seat& seat : action.table.seats) {
    for (Zone& zone : seat.zones) {
      if (!aims_at(prompt.aim, zone)) continue;
      if (!action.table.spend(zone.cards.size() * (10 + prompt.aim.except.weight()))) return;
      std::ranges::copy_if(zone.cards, std::back_inserter(prompt.cards),
                           [&](const Card* card) { return may_hit(prompt.aim, action.seat, *card); });
    }
  }
  std::ranges::sort(prompt.cards, {}, &Card::number);
  prompt.text = arrow_text(prompt.aim);
  open(action, std::move(prompt));
}

bool may_hit(const Aim& aim, const Seat& seat, const Card& card) {
  if (!aims_at(aim, *card.zone) || !fits_who(aim, &card.seat() == &seat) || equal(aim.except, *card.in_zone))
    return false;
  return aim.type.is_null() ||
         (is_visible(card, seat) && equal((*card.printing->meta.object())["type"], aim.type));
}

bool may_hit(const Aim& aim, const Seat& seat, const Seat& player) {
  return (wants_players(aim) || (aim.type.is_null() && !aim.zones)) && fits_who(aim, &player == &seat) &&
         !equal(aim.except, player.name);
}

Status answer_prompt(Table& table, Seat& seat, const Json& answer) {
  if (seat.prompts.empty()) return no_prompt(seat);
  const Reader reader{table, seat};
  const Result<Value> choice = choice_of(reader, seat.prompts.front(), answer);
  if (!choice) return choice.error();
  const Prompt prompt = take_oldest(seat);
  if (prompt.logged && !choice->is_null()) {
    table.say(RecordType::log, seat, fmt::format("you chose {} — {}", reader.text(*choice), prompt.text));
  }
  deliver(table, seat, prompt, *choice);
  return Done();
}

Status aim_arrow(Table& table, Seat& seat, const Json& targets) {
  if (targets.is_null() || targets == Json::Array()) return answer_prompt(table, seat, {});
  if (seat.prompts.empty()) return no_prompt(seat);
  if (seat.prompts.front().kind != PromptKind::target)
    return Failure{"a question is waiting, which takes an `answer` step"};
  std::vector<Value> hits;
  const Json::Array names = targets.array() != nullptr ? *targets.array() : Json::Array{targets};
  for (const Json& name : names) {
    const Aim& aim = seat.prompts.front().aim;
    Card* card = table.find_card(*name.string());
    const Seat* player = table.find_seat(*name.string());
    if (card != nullptr && may_hit(aim, seat, *card)) {
      hits.emplace_back(card);
    } else if (player != nullptr && may_hit(aim, seat, *player)) {
      hits.emplace_back(player->name);
    } else {
      return Failure{
          fmt::format("the arrow cannot point at `{}`: {}", *name.string(), seat.prompts.front().text)};
    }
  }
  const Prompt prompt = take_oldest(seat);
  const Reader reader{table, seat};
  for (const Value& hit : hits) {
    table.say(
        RecordType::log, seat,
        fmt::format("you have targeted {} from {}{}{}", reader.text(hit), reader.text(prompt.aim.source),
                    prompt.aim.reason.empty() ? "" : " — ", prompt.aim.reason));
    deliver(table, seat, prompt, hit);
    drain(table);
  }
  return Done();
}

Fields prompt_fields(Table& table, Seat& seat, const Prompt& prompt) {
  Json::Array players;
  for (const Seat& player : table.seats) {
    if (prompt.kind == PromptKind::target && may_hit(prompt.aim, seat, player))
      players.emplace_back(player.name);
  }
  return Fields()
      .add("player", seat.name)
      .add("kind", word_of(prompt.kind))
      .add("text", prompt.text)
      .add("options", Reader{table, seat}.json(make_list(prompt.options)))
      .add("value", prompt.value)
      .add("cards", ids_of(prompt.cards))
      .add("players", std::move(players));
}

}  // namespace cardlathe::simulator
