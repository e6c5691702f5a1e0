// Effects by which a seat speaks, counts or rolls.
#include <fmt/format.h>

#include "base/strings.h"
#include "frontend/simulator/runtime/action.h"

namespace cardlathe::simulator {

void apply_log(Action& action) {
  action.send();
  action.table.say(RecordType::log, action.seat, *action[0].value.text());
  if (action.option("offer").given()) make_offers(action);
}

void apply_tip(Action& action) {
  const Card* card = action[1].given() ? action.card(action[1]) : nullptr;
  if (action.failed()) return;
  action.send();
  action.table.say(RecordType::tip, action.seat, *action[0].value.text(),
                   Fields().add("card", card != nullptr ? Json(card->id) : Json()));
}

void apply_chat(Action& action) {
  if (!action.table.chatted_in.insert(action.cause.press).second) {
    return action.fail(Refusal::chat_limit, "one press may say one line");
  }
  action.send();
  action.table.say(RecordType::chat, action.seat,
                   std::string(first_code_points(*action[0].value.text(), kMaxChat)));
}

void apply_emit(Action& action) {
  Event event = action.emit(action.name(action[0]));
  if (action[1].given()) {
    event.card = event.address = action[1].value.card();
    if (event.card == nullptr && action[1].value.as<TheGame>() == nullptr)
      action.unusable(action[1], "a card or `game`");
  }
  if (action.failed()) return;
  event.data = action[2].value;
  action.send();
  event.cause = action.table.cause;
  if (action.table.spend(kBookkeepingWork + event.subject.size()))
    action.table.announcements.push_back(std::move(event));
}

void apply_player_counter(Action& action) {
  const double value = action.number(action[0]);
  double& counter = action.is(untap::FunctionId::life) ? action.seat.life : action.seat.other_counter;
  if (!action.failed()) action.send(std::exchange(counter, value) != value);
}

void apply_roll(Action& action) {
  const auto& rows = action.effect.function->parameters.rows;
  const double sides = *action.judged(action[0], rows[0]).number();
  const double count = action[1].given() ? *action.judged(action[1], rows[1]).number() : 1;
  if (action.failed()) return;
  action.send();
  const bool coin = sides == 2;
  Json::Array results;
  std::vector<std::string> shown;
  for (int i = 0; i < count; ++i) {
    const int result = 1 + static_cast<int>(action.table.random.pick(static_cast<std::size_t>(sides)));
    results.emplace_back(result);
    shown.push_back(!coin ? std::to_string(result) : result == 1 ? "heads" : "tails");
  }
  action.table.record(
      RecordType::roll,
      Fields().add("player", action.seat.name).add("sides", sides).add("results", std::move(results)));
  action.table.say(RecordType::log, action.seat,
                   coin ? "you flipped " + join(shown, ", ")
                        : fmt::format("you rolled {} (d{})", join(shown, ", "), sides));
}

}  // namespace cardlathe::simulator
