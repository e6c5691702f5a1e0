// Offers: a log line's button for another player, whose words come from a rehearsal on their table.
#include <fmt/format.h>

#include <cmath>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/scripts.h"
#include "frontend/untap/limits.h"

namespace cardlathe::simulator {
namespace {

using untap::FunctionId;

std::size_t count_cards(const Value& cards) {
  if (cards.list() == nullptr) return cards.card() != nullptr ? 1 : 0;
  return std::ranges::count_if(cards.list()->values,
                               [](const Value& item) { return item.card() != nullptr; });
}

// `life` follows the effects so far, so that two changes add up to what they do.
std::string describe(const Reader& reader, const Effect& effect, double& life) {
  const double number = std::trunc(effect.arguments[0].to_number()) + 0.0;
  const auto title = [&](const Value& place) {
    return abbreviate(reader.text(reader.member(place, untap::Member::title)));
  };
  switch (effect.function->id) {
    case FunctionId::life: {
      const double change = number - std::exchange(life, number);
      return fmt::format("{} {} life", change > 0 ? "Gain" : "Lose", number_text(std::abs(change)));
    }
    case FunctionId::draw: return "Draw " + number_text(number);
    case FunctionId::move_card:
      return fmt::format("Move {} to {}", count_cards(effect.arguments[0]), title(effect.arguments[1]));
    case FunctionId::reveal_zone: return "Reveal " + title(effect.arguments[0]);
    default: return std::string(effect.function->name);
  }
}

void offer_to(Action& action, Seat& seat, const untap::Routine& body, double amount) {
  if (!seat.card_scripts || !action.has_room(seat.offers.size(), kMaxOfAKind, "open offers at a seat"))
    return;
  Table& table = action.table;
  Script& script = add_script(table, action.script.name, seat, *action.script.program);
  std::vector<std::string> parts;
  double life = seat.life;
  for (const Effect& effect : execute(table, body, {script, Event(), amount, true}).effects) {
    parts.push_back(describe({table, seat}, effect, life));
  }
  const Offer& offer =
      seat.offers.emplace_back(Offer{&script, &action.seat, &body, amount, join(parts, ", ")});
  table.record(RecordType::offer,
               Fields().add("player", seat.name).add("from", action.seat.name).add("label", offer.label));
}

}  // namespace

void make_offers(Action& action) {
  const untap::Routine* body = action.routine(action.option("offer"));
  if (body == nullptr) return;
  const double amount = std::clamp(std::trunc(action.option("with").value.to_number()),
                                   -untap::kMaxOfferAmount, untap::kMaxOfferAmount) +
                        0.0;
  const Action::Argument to = action.option("to");
  if (to.value.as<TheGame>() == nullptr && (to.value.text() == nullptr || *to.value.text() != "all")) {
    if (Seat* seat = action.player(to)) offer_to(action, *seat, *body, amount);
    return;
  }
  for (Seat& seat : action.table.seats) {
    if (&seat != &action.seat) offer_to(action, seat, *body, amount);
  }
}

Status accept_offer(Table& table, Seat& seat) {
  if (seat.offers.empty()) return Failure{fmt::format("{} has no offer", seat.name)};
  const Offer offer = std::move(seat.offers.front());
  seat.offers.pop_front();
  const Event event{.seat = &seat, .cause = {.press = ++table.presses}};
  run_routine(table, *offer.body, "offer", {*offer.script, event, offer.amount});
  return Done();
}

}  // namespace cardlathe::simulator
