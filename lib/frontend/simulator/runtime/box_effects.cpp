// Effects on boxes and their counters.
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/runtime/effects.h"
#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

using untap::FunctionId;

Piece* own_box(Action& action) {
  Piece* box = action.box({action.effect.receiver, "box"});
  if (box != nullptr) action.table.spend(box->counters.size());
  return box;
}

std::string label_in(Action& action, const Action::Argument& argument) {
  const std::string* text = argument.value.text();
  return noted_label(action.table, action.blame(),
                     text != nullptr && !text->empty() ? *text : action.name(argument));
}

// Null, with no failure, only for a label that no counter has.
Counter* named_counter(Action& action, Piece& box, const Action::Argument& which) {
  const bool labelled = which.value.text() != nullptr;
  if (labelled) {
    label_in(action, which);
  } else if (which.value.as<double>() == nullptr && which.value.counter() == nullptr) {
    action.unusable(which, "a label, an index or a counter");
  }
  Counter* counter = find_counter(box, which.value);
  if (counter == nullptr && (!labelled || action.is(FunctionId::empty_resource))) {
    action.fail(Refusal::no_resource, fmt::format("\"{}\" has no counter {}", box.title,
                                                  abbreviate(action.reader.nested_text(which.value))));
  }
  return counter;
}

Counter* new_counter(Action& action, Piece& box, Counter counter) {
  if (!action.has_room(box.counters.size(), kMaxOfAKind, "counters on a box")) return nullptr;
  return &add_counter(action.table, box, std::move(counter));
}

Counter* reserved_slot(Piece& box, std::string_view label) {
  const auto found = std::ranges::find_if(box.counters, [&](const std::optional<Counter>& counter) {
    return counter && counter->reserved && counter->label == label;
  });
  return found == box.counters.end() ? nullptr : &**found;
}

void release_held(Table& table, const Seat& seat, const std::string& title) {
  auto waiting = table.held.extract({seat.index, title});
  if (waiting.empty()) return;
  for (Held& held : waiting.mapped()) {
    if (held.effect.function->id == FunctionId::move_card) {
      std::vector<Value> stayed;
      for (const auto& [card, moves] : held.cards) {
        if (card->moves == moves) stayed.emplace_back(card);
      }
      held.effect.arguments[0] = make_list(std::move(stayed));
    }
    apply_effect(table, *held.script, held.effect, held.cause);
  }
}

}  // namespace

void apply_create_box(Action& action) {
  Seat& seat = action.seat;
  const std::string title = action.name(action.option("title"));
  if (action.failed()) return;
  Json settings = action.plain(action[0].value);
  std::erase_if(*settings.object(), [](const Json::Member& member) { return member.key == "title"; });
  if (const Checked checked = untap::judge_settings(untap::box_row().keys, settings, action.table.game);
      !checked) {
    return action.fail(Refusal::bad_argument, checked.error().message);
  }
  if (const Piece* rival = rival_for_pile(seat, title, settings)) {
    return action.fail(Refusal::bad_argument,
                       fmt::format("the box \"{}\" already shows that pile", rival->title));
  }
  if (const Json::Array* counters = settings["counters"].array(); counters != nullptr && !counters->empty()) {
    action.has_room(counters->size() - 1, kMaxOfAKind, "counters on a box");
  }
  if (seat.find_box(title) == nullptr) action.has_room(seat.boxes.size(), kMaxOfAKind, "boxes at a seat");
  if (action.failed()) return;
  action.send(create_box(action.table, action.blame(), seat, title, settings));
  release_held(action.table, seat, title);
}

void apply_tally(Action& action) {
  const double number = action.number(action[0]);
  Piece* box = own_box(action);
  Counter* counter = box != nullptr ? named_counter(action, *box, action[1]) : nullptr;
  if (box == nullptr || action.failed()) return;
  const double before = counter != nullptr && !action.is(FunctionId::set_resource) ? counter->value : 0;
  const double value = action.is(FunctionId::remove_resource) ? before - number : before + number;
  if (counter != nullptr) {
    action.send(set_counter(action.table, action.seat, *box, *counter, value));
  } else if (new_counter(action, *box, {.label = label_in(action, action[1]), .value = value}) != nullptr) {
    action.send();
  }
}

void apply_create_resource(Action& action) {
  const std::string label = label_in(action, action[0]);
  const std::optional<std::string> color = action.color(action.option("color"));
  Piece* box = own_box(action);
  if (box == nullptr) return;
  Counter* slot = reserved_slot(*box, label);
  if (slot == nullptr) slot = reserved_slot(*box, "");
  if (slot == nullptr) slot = new_counter(action, *box, {.reserved = true});
  if (slot == nullptr) return;
  const Counter before = *slot;
  slot->label = label;
  if (color) slot->color = color;
  if (action.option("locked").given()) slot->locked = action.option("locked").value.truthy();
  action.send(*slot != before);
}

void apply_empty_resource(Action& action) {
  Piece* box = own_box(action);
  Counter* slot = box != nullptr ? named_counter(action, *box, action[0]) : nullptr;
  if (slot == nullptr) return;
  if (!slot->reserved)
    return action.fail(Refusal::not_reserved, fmt::format("\"{}\" is not a reserved slot", slot->label));
  const Counter emptied{.id = slot->id, .locked = slot->locked, .reserved = true};
  action.send(std::exchange(*slot, emptied) != emptied);
}

}  // namespace cardlathe::simulator
