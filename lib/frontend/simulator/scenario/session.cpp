#include "frontend/simulator/scenario/session.h"

#include "frontend/simulator/cards.h"
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/scripts.h"
#include "frontend/simulator/scenario/verbs.h"

namespace cardlathe::simulator {

void Session::observe(const Record& record) {
  if (record.type == RecordType::log || record.type == RecordType::tip ||
      record.type == RecordType::refused) {
    said_.push_back({record.type, record.text("player"),
                     record.text(record.type == RecordType::refused ? "code" : "text")});
  }
  if (observer_) observer_(record);
}

void Session::add_seat(const PlayerSetup& player) {
  const untap::Game& game = table_->game;
  Seat& seat = table_->seats.emplace_back(Seat{player.name, static_cast<int>(table_->seats.size()),
                                               player.color, player.life, player.other_counter,
                                               player.card_scripts, player.auto_stats});
  seat.zones.reserve(game.zones.size());
  for (const untap::Zone& zone : game.zones) seat.zones.push_back({&zone, &seat});
  const auto first = [&](untap::ZoneKind kind) {
    return game.first_zone(kind) < 0 ? nullptr : &seat.zones[game.first_zone(kind)];
  };
  seat.play = first(untap::ZoneKind::play);
  seat.hand = first(untap::ZoneKind::hand);
  seat.deck = first(untap::ZoneKind::deck);
}

void Session::deal(const PlayerSetup& player, Seat& seat) {
  for (const CardSetup& setup : player.cards) {
    Destination destination{.zone = &seat.zones[setup.zone], .near = setup.spot};
    if (setup.box && destination.zone->is_play()) {
      // A box that no helper declares is one that the player placed by hand.
      Piece* box = seat.find_box(*setup.box);
      destination =
          Destination::of(seat, box != nullptr ? *box : add_piece(seat, untap::box_row(), *setup.box));
    }
    table_->work = kMaxWork;
    bind_card(*table_, add_card(*table_, setup.card, destination));
  }
}

void Session::start() {
  const std::int64_t now = table_ ? table_->now : 0;
  table_ = std::make_unique<Table>(*scenario_.catalog, scenario_.seed,
                                   [this](const Record& record) { observe(record); });
  Table& table = *table_;
  table.now = now;
  table.coverage = coverage_;
  table.turn_count = scenario_.turn;
  for (const PlayerSetup& player : scenario_.players) add_seat(player);
  for (Seat& seat : table.seats) {
    const PlayerSetup& player = scenario_.players[seat.index];
    for (const HelperSetup& helper : player.helpers) {
      helpers_[helper.name] = &add_script(table, helper.name, seat, *helper.program);
      load_helper(table, *helpers_[helper.name], *helper.program);
    }
    deal(player, seat);
  }
  drain(table);
  table.raise({untap::Trigger::game_start});
  drain(table);
  end_step(table);
}

Status Session::perform(const Step& step, std::size_t index) {
  table_->work = kMaxWork;
  if (step.verb->expects) {
    Status status = step.verb->perform(*this, step);
    Fields fields = Fields().add("index", index).add("ok", static_cast<bool>(status)).add("step", *step.json);
    if (!status) fields.add("message", status.error().message);
    table_->record(RecordType::expect, std::move(fields));
    return status;
  }
  said_.clear();
  table_->record(RecordType::step, Fields().add("index", index).add("step", *step.json));
  const Status status = step.verb->perform(*this, step);
  if (!status) {
    const std::string* subject = step.value().string();
    table_->refuse(actor(step, subject != nullptr ? table_->find_card(*subject) : nullptr), Refusal::step,
                   status.error().message);
  }
  drain(*table_);
  end_step(*table_);
  if (static_cast<bool>(status) != (step["refused"] == true)) return Done();
  return Failure{status ? "expected this step to be refused, but it went through"
                        : "this step is impossible: " + status.error().message};
}

std::vector<Diagnostic> Session::play() {
  std::vector<Diagnostic> failures;
  start();
  std::size_t index = 0;
  for (const Step& step : scenario_.steps) {
    const Status status = perform(step, ++index);
    if (status) continue;
    failures.push_back(
        {.code = code_text(step.verb->expects ? untap::Code::failed_expectation : untap::Code::failed_step),
         .message = fmt::format("step {}: {}", index, status.error().message),
         .place = scenario_.file->place(step.value())});
  }
  return failures;
}

Seat& Session::actor(const Step& step, const Card* card) {
  if (const std::string* name = step["by"].string()) return *table_->find_seat(*name);
  return card != nullptr ? card->seat() : table_->seats.front();
}

Script* Session::find_helper(const std::string& name) {
  const auto found = helpers_.find(name);
  return found == helpers_.end() ? nullptr : found->second;
}

}  // namespace cardlathe::simulator
