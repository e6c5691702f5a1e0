#include "frontend/simulator/scenario/session.h"

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/runtime/scripts.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {

const std::string& measure_name(const Step& step) {
  return *(step["name"].is_null() ? step.value() : step["name"]).string();
}

void Session::observe(const Record& record) {
  using enum RecordType;
  if (record.type == log || record.type == tip || record.type == chat || record.type == refused)
    progress_.said.push_back(
        {record.type, record.text("player"), record.text(record.type == refused ? "code" : "text")});
  if (record.type == refused && options_.unexpected_refusals) {
    const std::string& code = record.text("code");
    const auto same = [&](const Record& other) { return other.text("code") == code; };
    if (code != word_of(Refusal::step) && !test_.allowed_refusals.contains(code) &&
        std::ranges::none_of(progress_.refusals, same))
      progress_.refusals.push_back(record);
  }
  if (options_.observer) options_.observer(record);
}

Seat& Session::add_seat(const PlayerSetup& player) {
  static const untap::Zone kGone;
  const untap::Game& game = table_->game;
  const auto index = static_cast<int>(table_->seats.size() + table_->departed.size());
  Seat& seat = table_->seats.emplace_back(player.name, index, player.color, player.life, player.other_counter,
                                          player.card_scripts, player.auto_stats);
  seat.gone = {&kGone, &seat};
  seat.zones.reserve(game.zones.size());
  for (const untap::Zone& zone : game.zones) seat.zones.push_back({&zone, &seat});
  const auto first = [&](untap::ZoneKind kind) {
    return game.first_zone(kind) < 0 ? nullptr : &seat.zones[game.first_zone(kind)];
  };
  seat.play = first(untap::ZoneKind::play);
  seat.hand = first(untap::ZoneKind::hand);
  seat.deck = first(untap::ZoneKind::deck);
  return seat;
}

void Session::furnish(Seat& seat, const PlayerSetup& player) {
  Table& table = *table_;
  for (const HelperSetup& helper : player.helpers) {
    Script* script = progress_.helpers[helper.name] = &add_script(table, helper.name, seat, *helper.program);
    load_helper(table, *script, *helper.program);
  }
  for (const CardSetup& setup : player.cards) {
    Destination destination{.zone = &seat.zones[setup.zone], .near = setup.spot};
    if (setup.box && destination.zone->is_play()) {
      // A box that no helper declares is one that the player placed by hand.
      Piece* box = seat.find_box(*setup.box);
      destination =
          Destination::of(seat, box != nullptr ? *box : add_piece(seat, untap::box_row(), *setup.box));
    }
    table.work = kMaxWork;
    if (!setup.note.empty() && table.traced) table.note(seat, Note::printing, setup.note);
    bind_card(table, add_card(table, setup.card, destination));
  }
}

void Session::start() {
  const std::int64_t now = table_ ? table_->now : 0;
  table_ = std::make_unique<Table>(*scenario_.catalog, options_.seed.value_or(test_.seed),
                                   [this](const Record& record) { observe(record); });
  opening_.reset();
  progress_.helpers.clear();
  Table& table = *table_;
  table.now = now;
  table.coverage = options_.coverage;
  table.traced = static_cast<bool>(options_.observer);
  table.turn_count = scenario_.turn;
  table.setting_up = true;
  for (const PlayerSetupRef& player : scenario_.players) add_seat(*player);
  table.turn_seat = &table.seats.front();
  for (Seat& seat : table.seats) furnish(seat, *scenario_.players[seat.index]);
  drain(table);
  table.raise({untap::Trigger::game_start});
  drain(table);
  end_step(table);
  table.setting_up = false;
}

Seat& Session::actor(const Step& step) {
  Seat& first = table_->seats.front();
  if (const std::string* name = step["by"].string()) {
    Seat* seat = table_->find_seat(*name);
    return seat != nullptr ? *seat : first;
  }
  // The card that is picked is often another player's, so it names the actor only if the first has no prompt.
  const Shape shape = step.verb->shape;
  const bool names_actor = shape == Shape::card || (takes_card(shape) && first.prompts.empty());
  const std::string* id = (names_actor ? step.value() : step["on"]).string();
  const Card* card = id != nullptr ? table_->find_card(*id) : nullptr;
  return card != nullptr ? card->seat() : first;
}

Script* Session::find_helper(const std::string& name) {
  const auto found = progress_.helpers.find(name);
  if (found == progress_.helpers.end()) return nullptr;
  return table_->find_seat(found->second->seat->name) == found->second->seat ? found->second : nullptr;
}

Script Session::stand_in(const Step& step, const untap::Program& program) {
  const Script* real = find_helper(step.script);
  Card* card = real == nullptr && !step.script.empty() ? table_->find_card(step.script) : nullptr;
  if (card != nullptr) real = card->script;
  Seat* named = step["by"].is_null() ? nullptr : &actor(step);
  Script script{.seat = real != nullptr    ? real->seat
                        : named != nullptr ? named
                        : card != nullptr  ? &card->seat()
                                           : &table_->seats.front(),
                .card = card,
                .program = &program};
  for (const untap::StateDeclaration& wanted : program.states)
    script.state.push_back(real != nullptr ? real->state_named(wanted.name).value_or(Value()) : Value());
  return script;
}

Result<Value> Session::evaluate(const Step& step, const Json& text) {
  Script script = stand_in(step, step.expressions.at(&text)->program);
  const Event event{.card = script.card, .source = script.card};
  table_->all_seeing = true;
  RunResult result = execute(*table_, script.program->routines.front(), {script, event, std::nullopt, true});
  table_->all_seeing = false;
  table_->work = kMaxWork;
  if (result.cut_short.empty()) return std::move(result.value);
  return Failure{fmt::format("`{}` has no value: {}", *text.string(), result.cut_short)};
}

void Session::note_measure(const Step& step, double value) {
  progress_.measured.push_back({step.json, value});
  table_->trace(RecordType::measure, [&] {
    return Fields().add("index", progress_.index).add("name", measure_name(step)).add("value", value);
  });
}

// Players come and go, and their helpers with them.
Status Session::check_present(const Step& step) {
  const Shape shape = step.verb->shape;
  for (const Json* player : {&step["by"], shape == Shape::player ? &step.value() : nullptr,
                             step.verb->name == "give" ? &step["to"] : nullptr}) {
    if (player != nullptr && player->string() != nullptr && table_->find_seat(*player->string()) == nullptr)
      return Failure{fmt::format("{} is not at the table", *player->string())};
  }
  if (shape == Shape::helper && find_helper(*step.value().string()) == nullptr)
    return Failure{fmt::format("the player of `{}` is not at the table", *step.value().string())};
  return Done();
}

Result<bool> Session::applies(const Step& step) {
  if (step["if"].is_null()) return true;
  const Result<Value> value = evaluate(step, step["if"]);
  if (!value) return value.error();
  return value->truthy();
}

// `named` is a copy of `written`, in which each `{"card": EXPRESSION}` becomes an id. A list stands for its
// first card, unless `several` are wanted.
Status Session::name_cards(const Step& step, const Json& written, Json& named, bool several) {
  if (const Json::Array* items = written.array()) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      if (Status status = name_cards(step, (*items)[i], (*named.array())[i], false); !status) return status;
    }
  }
  const Json& text = written["card"];
  if (!step.expressions.contains(&text)) return Done();
  const Result<Value> value = evaluate(step, text);
  if (!value) return value.error();
  const std::span<const Value> cards =
      value->list() != nullptr ? std::span(value->list()->values) : std::span(&*value, 1);
  if (cards.empty() || !std::ranges::all_of(cards, &Value::card)) {
    return Failure{fmt::format("`{}` gives no card, but {}", *text.string(),
                               abbreviate(Reader{*table_, actor(step)}.nested_text(*value)))};
  }
  Json::Array ids;
  for (const Value& card : cards) ids.emplace_back(card.card()->id);
  named = several ? Json(std::move(ids)) : ids.front();
  return Done();
}

void Session::record_step(const Step& step) {
  table_->trace(RecordType::step, [&] {
    Fields fields = Fields().add("index", progress_.index).add("step", *step.json);
    if (step.verb->kind == VerbKind::move) fields.add("player", actor(step).name);
    return fields;
  });
}

Status Session::act(const Step& step, Status possible) {
  report_refusals();
  progress_.acted_in = progress_.index;
  progress_.said.clear();
  record_step(step);
  if (possible) possible = step.verb->perform(*this, step);
  if (!possible) table_->refuse(actor(step), Refusal::step, possible.error().message);
  drain(*table_);
  end_step(*table_);
  if (static_cast<bool>(possible) != (step["refused"] == true)) return Done();
  return Failure{possible ? "expected this step to be refused, but it went through"
                          : "this step is impossible: " + possible.error().message};
}

Status Session::perform(const Step& step) {
  table_->work = kMaxWork;
  const Result<bool> applying = applies(step);
  if (applying && !*applying) return Done();
  Status status = applying ? check_present(step) : applying.error();
  if (step.computes_cards) {
    Json named = *step.json;
    for (auto& [key, value] : *named.object()) {
      if (status) status = name_cards(step, step[key], value, key == "target");
    }
    status = act({step.verb, &named}, status);
  } else if (step.verb->acts()) {
    status = act(step, status);
  } else {
    if (step.verb->kind == VerbKind::group) record_step(step);
    if (status) status = step.verb->perform(*this, step);
  }
  if (step.verb->kind == VerbKind::expectation) {
    table_->trace(RecordType::expect, [&] {
      Fields fields =
          Fields().add("index", progress_.index).add("ok", static_cast<bool>(status)).add("step", *step.json);
      if (!status) fields.add("message", status.error().message);
      return fields;
    });
  }
  if (!status && progress_.failed == nullptr) progress_.failed = &step;
  return status;
}

Status Session::take(const Step& step) {
  ++progress_.index;
  progress_.failed = nullptr;
  return perform(step);
}

void Session::excuse(const std::string& code) {
  std::erase_if(progress_.refusals, [&](const Record& refusal) { return refusal.text("code") == code; });
}

// By now, the expectations that follow an action have had their say.
void Session::report_refusals() {
  for (const Record& refusal : std::exchange(progress_.refusals, {})) {
    const std::string& code = refusal.text("code");
    if (!progress_.unexpected_codes.insert(code).second || progress_.derailed) continue;
    progress_.derailed = options_.unexpected_refusals != Severity::warning;
    if (progress_.derailed) progress_.failures.resize(progress_.failures_before_action);
    const int line = refusal.number("line");
    progress_.failures.push_back(
        {.code = code_text(untap::Code::unexpected_refusal),
         .severity = options_.unexpected_refusals.value_or(Severity::error),
         .message =
             fmt::format("{}: `{}` met the refusal `{}`: {}",
                         progress_.acted_in > 0 ? fmt::format("step {}", progress_.acted_in) : "at the start",
                         refusal.text("script"), code, refusal.text("message")),
         .place = {.file = line > 0 ? refusal.text("file") : scenario_.files.front()->name(), .line = line},
         .hint = fmt::format(
             R"(if that is meant, add the step {{"expectRefusal": "{}"}}, or list it in `allowRefusals`)",
             code)});
  }
  progress_.failures_before_action = progress_.failures.size();
}

std::vector<Diagnostic> Session::play() {
  start();
  return take_steps();
}

std::vector<Diagnostic> Session::replay(std::uint64_t seed) {
  options_.seed = seed;
  if (opening_ && table_->rewind(opening_->table)) {
    table_->random = Random(seed);
    progress_ = opening_->progress;
  } else {
    table_.reset();
    progress_ = {};
    start();
    // A set-up that shuffles or rolls differs from seed to seed.
    if (table_->random == Random(seed)) opening_ = Opening{table_->checkpoint(), progress_};
  }
  return take_steps();
}

std::vector<Diagnostic> Session::take_steps() {
  for (const Step& step : test_.steps) {
    const Status status = take(step);
    if (status || progress_.derailed) continue;
    const bool expects = progress_.failed->verb->kind == VerbKind::expectation;
    progress_.failures.push_back(
        {.code = code_text(expects ? untap::Code::failed_expectation : untap::Code::failed_step),
         .message = fmt::format("step {}: {}", progress_.index, status.error().message),
         .place = progress_.failed->file != nullptr && options_.places
                      ? progress_.failed->file->place(progress_.failed->value())
                      : Place()});
    progress_.derailed = step.verb->kind != VerbKind::expectation;
  }
  report_refusals();
  return std::move(progress_.failures);
}

}  // namespace cardlathe::simulator
