#include "frontend/simulator/runtime/scripts.h"

#include "base/strings.h"
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/effects.h"
#include "frontend/untap/limits.h"

namespace cardlathe::simulator {
namespace {

using untap::kMaxDepth;
using untap::Scope;
using untap::Trigger;

// Cards run after every helper, however late that was loaded.
constexpr int kFirstCardOrder = 1 << 30;

std::size_t bytes_of(const Script& script) {
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < script.state.size(); ++i)
    bytes += state_bytes(script.program->states[i].name, script.state[i]);
  return bytes;
}

void set_program(Table& table, Script& script, const untap::Program& program) {
  std::vector<Value> state;
  state.reserve(program.states.size());
  for (const untap::StateDeclaration& declaration : program.states) {
    state.push_back(script.state_named(declaration.name).value_or(from_json(declaration.start)));
  }
  script.program = &program;
  script.state = std::move(state);
  if (table.coverage == nullptr) return;
  script.reached = &(*table.coverage)[&program];
  script.reached->resize(program.marks.size());
}

void load(Script& script) {
  script.loaded = true;
  script.seat->scripts.insert(&script);
  script.seat->state_bytes += bytes_of(script);
}

std::string find_clash(const Script& script, const untap::PieceDeclaration& piece) {
  for (const Script* other : script.seat->scripts) {
    if (other->card != nullptr) break;
    if (other == &script) continue;
    for (const untap::PieceDeclaration& theirs : other->program->pieces) {
      if (theirs.kind != piece.kind || theirs.title != piece.title) continue;
      return fmt::format("`{}` already declares the {} \"{}\"", other->name, piece.kind->name, piece.title);
    }
  }
  return {};
}

// A label is cut wherever it is named, so a filter is too.
bool fits_label(std::string_view filter, std::string_view label) {
  if (!filter.ends_with('*')) return label == cut_label(filter);
  return label.starts_with(cut_label(filter.substr(0, filter.size() - 1)));
}

bool fits_filter(const untap::Handler& handler, const Event& event) {
  if (handler.trigger != event.trigger) return false;
  const std::string_view filter = handler.filter;
  if (event.trigger == Trigger::resource) return fits_label(filter, event.subject);
  if (event.trigger == Trigger::pivot) return untap::matches_pivot(filter, event.subject);
  return untap::matches_filter(filter, event.subject);
}

// The card whose own script hears the event, whatever its scope.
Card* addressee(const Event& event) { return event.trigger == Trigger::emit ? event.address : event.card; }

bool in_scope(Scope scope, const Script& script, const Event& event) {
  switch (scope) {
    case Scope::mine: return event.seat == script.seat;
    case Scope::self: return addressee(event) == script.card;
    case Scope::game: return event.address == nullptr || event.address == script.card;
    default: return true;
  }
}

void deliver(Table& table, Script& script, const Event& event) {
  table.spend(script.program->handlers.size());
  for (const untap::Handler& handler : script.program->handlers) {
    if (!fits_filter(handler, event) || table.work <= 0) continue;
    const untap::Routine& routine = script.program->routines[handler.routine];
    const std::string_view name = untap::handler_row(handler.trigger).name;
    if (!in_scope(handler.scope, script, event)) {
      if (handler.scope != Scope::mine || event.card == nullptr) continue;
      table.note({script, routine.line}, Note::skipped,
                 fmt::format("{} passed over {}, which is {}'s; the scope \"any\" hears it", name,
                             event.card->id, event.seat->name));
    } else if (event.cause.depth > kMaxDepth) {
      table.refuse({script, routine.line}, Refusal::depth,
                   fmt::format("{} did not run: handlers may set each other off {} deep", name, kMaxDepth));
    } else {
      run_routine(table, routine, name, {script, event});
    }
  }
}

void find_audience(Table& table, const Event& event, std::vector<Script*>& audience) {
  audience.clear();
  if (event.only != nullptr) return audience.push_back(event.only);
  const bool stays_home = event.trigger == Trigger::emit || event.trigger == Trigger::resource;
  Script* own = addressee(event) != nullptr ? addressee(event)->script : nullptr;
  for (Seat& seat : table.seats) {
    if (stays_home && &seat != event.seat) continue;
    const Scripts& listeners = seat.listeners[static_cast<std::size_t>(event.trigger)];
    const auto first = audience.insert(audience.end(), listeners.begin(), listeners.end());
    if (own == nullptr || own->seat != &seat || !own->armed || listeners.contains(own)) continue;
    audience.insert(std::upper_bound(first, audience.end(), own, ByOrder()), own);
  }
}

void land_effects(Table& table) {
  for (const auto& [script, effects, cause] : table.sent) {
    for (const Effect& effect : effects) apply_effect(table, *script, effect, cause);
  }
  table.sent.clear();
}

}  // namespace

Script& add_script(Table& table, std::string name, Seat& seat, const untap::Program& program) {
  Script& script = table.scripts.emplace_back(Script{.name = std::move(name), .seat = &seat});
  set_program(table, script, program);
  return script;
}

bool load_helper(Table& table, Script& script, const untap::Program& program) {
  for (const untap::PieceDeclaration& piece : program.pieces) {
    const std::string clash = find_clash(script, piece);
    if (clash.empty()) continue;
    table.refuse(script, Refusal::clash, fmt::format("`{}` was not loaded: {}", script.name, clash));
    return false;
  }
  const bool was_loaded = script.loaded;
  unload(script);
  if (!was_loaded) script.order = ++table.helpers_loaded;
  set_program(table, script, program);
  load(script);
  for (const untap::PieceDeclaration& piece : program.pieces) declare_piece(table, script, piece);
  arm(table, script);
  return true;
}

void unload(Script& script) {
  if (!std::exchange(script.loaded, false)) return;
  disarm(script);
  script.seat->scripts.erase(&script);
  script.seat->state_bytes -= bytes_of(script);
}

void unload_helper(Table& table, Script& script) {
  unload(script);
  std::erase_if(script.seat->prompts, [&](const Prompt& prompt) { return prompt.script == &script; });
  for (const untap::PieceDeclaration& declaration : script.program->pieces) {
    if (Piece* piece = find_piece(*script.seat, *declaration.kind, declaration.title))
      remove_piece(table, *script.seat, *piece);
  }
}

void bind_card(Table& table, Card& card) {
  if (!card.printing->script) return;
  if (card.script == nullptr) card.script = &add_script(table, card.id, card.seat(), *card.printing->script);
  Script& script = *card.script;
  unload(script);
  script.card = &card;
  script.seat = &card.seat();
  script.order = kFirstCardOrder + card.number;
  load(script);
  if (card.seat().card_scripts) arm(table, script);
}

Card& add_token(Table& table, Card card, const Destination& destination) {
  while (card.id.empty() || table.find_card(card.id) != nullptr) card.id = fmt::format("t{}", ++table.tokens);
  Card& token = add_card(table, card, destination);
  bind_card(table, token);
  const std::string& zone = token.zone->info->id;
  table.raise({Trigger::enter_zone, &token.seat(), zone, &token, token.zone, {}, zone});
  return token;
}

void arm(Table& table, Script& script) {
  disarm(script);
  script.armed = true;
  bool wants_ready = false;
  table.spend(script.program->handlers.size());
  for (const untap::Handler& handler : script.program->handlers) {
    wants_ready = wants_ready || handler.trigger == Trigger::ready;
    if (handler.trigger == Trigger::ready || (script.card != nullptr && handler.scope == Scope::self))
      continue;
    script.seat->listeners[static_cast<std::size_t>(handler.trigger)].insert(&script);
  }
  if (wants_ready) table.raise({.trigger = Trigger::ready, .seat = script.seat, .only = &script});
}

void disarm(Script& script) {
  if (!std::exchange(script.armed, false)) return;
  for (Scripts& listeners : script.seat->listeners) listeners.erase(&script);
  script.seat->with_buttons.erase(&script);
  script.buttons.clear();
}

void run_routine(Table& table, const untap::Routine& routine, std::string_view handler, const Run& run) {
  Script& script = run.script;
  const Cause cause = run.event.cause;
  table.trace(RecordType::run, [&] {
    Fields fields = Fields().add("player", script.seat->name).add("script", script.name);
    fields.add("handler", handler).add("line", routine.line).add("depth", cause.depth);
    if (const std::string* button = run.event.button.text()) fields.add("button", *button);
    if (!run.event.subject.empty()) fields.add("subject", run.event.subject);
    if (run.event.card != nullptr) fields.add("card", run.event.card->id);
    return fields;
  });
  std::vector<Effect> effects = execute(table, routine, run).effects;
  const auto is_emit = [](const Effect& effect) { return effect.function->id == untap::FunctionId::emit; };
  for (const Effect& effect : effects) {
    if (is_emit(effect)) apply_effect(table, script, effect, cause);
  }
  std::erase_if(effects, is_emit);
  if (!effects.empty()) table.sent.push_back({&script, std::move(effects), cause});
}

bool drain(Table& table) {
  std::vector<Script*> audience;
  const Script* last = nullptr;
  while (table.work > 0) {
    if (table.announcements.empty()) land_effects(table);
    std::list<Event>& queue = table.announcements.empty() ? table.events : table.announcements;
    if (queue.empty()) break;
    find_audience(table, queue.front(), audience);
    for (Script* script : audience) {
      if (table.work > 0) last = script;
      deliver(table, *script, queue.front());
    }
    queue.pop_front();
  }
  const bool within = table.work > 0;
  if (!within) {
    table.events.clear();
    table.announcements.clear();
    table.sent.clear();
    table.refuse(last != nullptr ? Blame(*last) : Blame(table.seats.front()), Refusal::work_cap,
                 fmt::format("one step may set off {} units of work; the rest was dropped", kMaxWork));
  }
  table.work = kMaxWork;
  table.cause = {};
  return within;
}

void end_step(Table& table) {
  for (const auto& [key, waiting] : std::exchange(table.held, {})) {
    const Held& first = waiting.front();
    table.refuse({*first.script, first.effect.line}, Refusal::no_box,
                 fmt::format("the box \"{}\" never appeared, so `{}` was dropped", key.second,
                             first.effect.function->name));
  }
}

}  // namespace cardlathe::simulator
