#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/prompts.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/scenario/reports.h"

namespace cardlathe::simulator {
namespace {

Json card_json(const Card& card) {
  return Fields()
      .add("title", card.title())
      .add("player", card.seat().name)
      .add("zone", card.zone->info->id)
      .add("box", card.box != nullptr ? Json(card.box->title) : Json())
      .add("pos", card.spot ? Json(Json::Array{card.spot->top, card.spot->left}) : Json())
      .add("rotation", card.rotation)
      .add("tags", card.tags)
      .add("attr1", card.attrs[0])
      .add("attr2", card.attrs[1])
      .add("attr3", card.attrs[2])
      .add("stats", card.stats)
      .add("notes", card.notes)
      .add("playedTurn", card.played_turn)
      .add("attachedTo", card.host() != nullptr ? Json(card.attached_to->id) : Json())
      .take();
}

Json counter_json(const std::optional<Counter>& counter) {
  if (!counter) return {};
  return Fields()
      .add("label", counter->label)
      .add("value", counter->value)
      .add("color", counter->color)
      .add("locked", counter->locked)
      .add("reserved", counter->reserved)
      .add("empty", counter->empty())
      .take();
}

Json box_json(const Piece& box) {
  Json::Object members = *box.settings.object();
  if (box.settings["align"].is_null()) members.push_back({"align", "center"});
  Json::Array counters;
  std::ranges::transform(box.counters, std::back_inserter(counters), counter_json);
  members.push_back({"cards", ids_of(box.cards())});
  members.push_back({"counters", std::move(counters)});
  return members;
}

Json button_json(const Button* button) {
  return Fields()
      .add("text", button->text)
      .add("at", word_of(button->mount))
      .add("on", mount_name(*button))
      .add("color", button->color)
      .add("left", button->left)
      .add("tip", button->tip)
      .take();
}

Json seat_json(Table& table, Seat& seat) {
  Json::Object zones;
  Json::Object revealed;
  for (const Zone& zone : seat.zones) {
    zones.push_back({zone.info->id, ids_of(zone.cards)});
    if (!zone.revealed_to.empty()) revealed.push_back({zone.info->id, Fields::to_json(zone.revealed_to)});
  }
  Json::Array prompts;
  for (const Prompt& prompt : seat.prompts) prompts.push_back(prompt_fields(table, seat, prompt).take());
  Json::Array offers;
  for (const Offer& offer : seat.offers)
    offers.push_back(Fields().add("from", offer.from->name).add("label", offer.label).take());
  Json::Array buttons;
  std::ranges::transform(shown_buttons(table, seat), std::back_inserter(buttons), button_json);
  Json::Object boxes;
  Json::Object pieces;
  for (const Piece& piece : seat.pieces) {
    if (piece.is_box()) {
      boxes.push_back({piece.title, box_json(piece)});
    } else {
      pieces.push_back({std::string(piece.kind->name) + ":" + piece.title, piece.settings});
    }
  }
  return Fields()
      .add("life", seat.life)
      .add("otherCounter", seat.other_counter)
      .add("zones", std::move(zones))
      .add("revealed", std::move(revealed))
      .add("prompts", std::move(prompts))
      .add("offers", std::move(offers))
      .add("buttons", std::move(buttons))
      .add("boxes", std::move(boxes))
      .add("pieces", std::move(pieces))
      .take();
}

Json state_json(Table& table, const Script& script) {
  Json::Object values;
  for (std::size_t i = 0; i < script.state.size(); ++i) {
    values.push_back({script.program->states[i].name, Reader{table, *script.seat}.json(script.state[i])});
  }
  return values;
}

}  // namespace

Record final_record(Table& table) {
  Json::Object state;
  Json::Object cards;
  Json::Object players;
  for (const Card& card : table.cards) {
    if (!card.is_gone()) cards.push_back({card.id, card_json(card)});
  }
  for (Seat& seat : table.seats) {
    for (const Script* script : seat.scripts) state.push_back({script->name, state_json(table, *script)});
    players.push_back({seat.name, seat_json(table, seat)});
  }
  return {RecordType::final, table.now,
          Fields()
              .add("turn", Fields().add("count", table.turn_count).add("player", table.turn_seat->name))
              .add("state", std::move(state))
              .add("cards", std::move(cards))
              .add("players", std::move(players))
              .take()};
}

}  // namespace cardlathe::simulator
