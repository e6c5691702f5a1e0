#include "frontend/simulator/runtime/machine.h"

#include <cmath>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/untap/limits.h"

namespace cardlathe::simulator {
namespace {

using untap::Builtin;
using untap::Instruction;
using untap::Member;
using untap::Op;

Value event_member(const Event& event, Member member) {
  switch (member) {
    case Member::from: return event.from;
    case Member::to: return event.to;
    case Member::tag: return event.subject;
    case Member::source: return event.source;
    case Member::data: return event.data;
    case Member::ok: return event.ok;
    default: return event.choice;
  }
}

Value event_object(const Event& event) {
  std::vector<Text> keys;
  std::vector<Value> values;
  for (const untap::Read& read : untap::read_rows()) {
    if (read.owner != untap::Owner::event || !untap::handler_row(event.trigger).event.has(read.member))
      continue;
    keys.push_back(std::make_shared<const std::string>(word_of(read.member)));
    values.push_back(event_member(event, read.member));
  }
  return make_object(std::move(keys), std::move(values));
}

// What is not a finite number, such as a division by zero, is 0.
double arithmetic(Op op, double a, double b) {
  const double result = op == Op::add        ? a + b
                        : op == Op::subtract ? a - b
                        : op == Op::multiply ? a * b
                        : op == Op::divide   ? a / b
                                             : std::fmod(a, b);
  return std::isfinite(result) ? result + 0.0 : 0;
}

bool ordered(Op op, std::optional<int> order) {
  if (!order) return false;
  return op == Op::less      ? *order < 0
         : op == Op::greater ? *order > 0
         : op == Op::at_most ? *order <= 0
                             : *order >= 0;
}

Value storable(const Value& value) {
  if (const std::string* text = value.text()) {
    return text->size() <= untap::kMaxStateText ? value
                                                : std::string(first_code_points(*text, untap::kMaxStateText));
  }
  return value.as<double>() != nullptr || value.as<bool>() != nullptr ? value : Value();
}

class Machine {
 public:
  Machine(Table& table, const untap::Routine& routine, const Run& run)
      : table_(table),
        code_(routine.code),
        run_(run),
        script_(run.script),
        reader_{table, *run.script.seat},
        slots_(routine.slots),
        line_(routine.line) {
    constexpr std::size_t kUsualStack = 12;
    stack_.reserve(slots_ + kUsualStack);
    stack_.resize(slots_);
    table.spend(slots_);
  }

  RunResult finish() {
    while (at_ < code_.size()) {
      if (!table_.spend(1)) {
        result_.cut_short = "the work limit of one step was reached";
        break;
      }
      perform(code_[at_++]);
    }
    if (stack_.size() > slots_ && result_.cut_short.empty()) result_.value = pop();
    return std::move(result_);
  }

 private:
  struct Loop {
    Value list;
    std::size_t next = 0;
    std::vector<Value> kept;
  };

  void push(Value value) { stack_.push_back(std::move(value)); }
  Value pop() {
    Value value = std::move(stack_.back());
    stack_.pop_back();
    return value;
  }
  void refuse(Refusal code, const std::string& message) {
    if (!run_.rehearsal) table_.refuse({script_, line_}, code, message);
  }
  void halt(Refusal code, std::string message) {
    if (!result_.cut_short.empty()) return;
    refuse(code, message);
    result_.cut_short = std::move(message);
    at_ = code_.size();
  }

  void perform(const Instruction& instruction) {
    const int index = instruction.index;
    switch (instruction.op) {
      case Op::step: line_ = static_cast<int>(instruction.number); return count_step();
      case Op::mark:
        if (script_.reached != nullptr && !run_.rehearsal) (*script_.reached)[index] = true;
        return;
      case Op::stop: at_ = code_.size(); return;
      case Op::null: return push({});
      case Op::yes: return push(true);
      case Op::no: return push(false);
      case Op::number: return push(instruction.number);
      case Op::text: return push(instruction.text);
      case Op::list: return push_bounded(make_list(pop_many(index)));
      case Op::object: return object(index);
      case Op::routine: return push(RoutineRef{script_.program, index});
      case Op::local: return push(stack_[index]);
      case Op::set_local: stack_[index] = pop(); return;
      case Op::state: return push(script_.state[index]);
      case Op::set_state: return set_state(index, storable(pop()));
      case Op::builtin: return builtin(static_cast<Builtin>(index));
      case Op::card: return push(table_.find_card(*instruction.text));
      case Op::member:
        return push(reader_.member(
            pop(), index < 0 ? std::nullopt : std::optional(static_cast<Member>(index)), *instruction.text));
      case Op::call: return call(untap::function_rows()[index], instruction.count);
      case Op::drop: return stack_.pop_back();
      case Op::logical_not: return push(!pop().truthy());
      case Op::negate: table_.spend(stack_.back().weight()); return push(0 - pop().to_number());
      case Op::jump: at_ = index; return;
      case Op::unless: at_ = pop().truthy() ? at_ : index; return;
      case Op::logical_and:
      case Op::logical_or:
        if (stack_.back().truthy() != (instruction.op == Op::logical_or)) return stack_.pop_back();
        at_ = index;
        return;
      case Op::loop: return loops_.push_back({pop()});
      case Op::next: return next(index);
      case Op::keep: return keep(pop().truthy());
      case Op::end_where:
        push(loops_.back().list.list() != nullptr ? make_list(std::move(loops_.back().kept)) : Value());
        [[fallthrough]];
      case Op::end_for: return loops_.pop_back();
      default: {
        const Value right = pop();
        stack_.back() = binary(instruction.op, stack_.back(), right);
      }
    }
  }

  void count_step() {
    if (++steps_ > kMaxSteps)
      halt(Refusal::step_cap, fmt::format("a run may take {} steps; the rest was cut", kMaxSteps));
  }

  std::vector<Value> pop_many(std::size_t count) {
    const auto first = stack_.end() - static_cast<std::ptrdiff_t>(count);
    std::vector<Value> values(std::make_move_iterator(first), std::make_move_iterator(stack_.end()));
    stack_.erase(first, stack_.end());
    return values;
  }

  void push_bounded(Value value) {
    if (value.weight() > kMaxWeight) {
      halt(Refusal::list_limit,
           fmt::format("a list or object may hold {} values, nested ones included", kMaxWeight));
    } else if (value.nesting() > kMaxNesting) {
      halt(Refusal::list_limit, fmt::format("lists and objects may nest {} deep", kMaxNesting));
    }
    push(std::move(value));
  }

  Value bounded_text(std::string text) {
    if (text.size() > kMaxTextBytes)
      halt(Refusal::text_limit, fmt::format("a text may have {} bytes", kMaxTextBytes));
    return text;
  }

  void object(std::size_t count) {
    std::vector<Value> pairs = pop_many(2 * count);
    std::vector<Text> keys;
    std::vector<Value> values;
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
      if (pairs[i].text() == nullptr) continue;
      keys.push_back(*pairs[i].as<Text>());
      values.push_back(std::move(pairs[i + 1]));
    }
    push_bounded(make_object(std::move(keys), std::move(values)));
  }

  void set_state(int index, Value value) {
    Value& stored = script_.state[index];
    if (script_.loaded) {
      const std::string& name = script_.program->states[index].name;
      std::size_t& used = script_.seat->state_bytes;
      const std::size_t after = used + state_bytes(name, value) - state_bytes(name, stored);
      if (after > kMaxStateBytes && after > used) {
        return refuse(Refusal::state_limit,
                      fmt::format("`{}` was not written: a seat's scripts may remember {} bytes",
                                  abbreviate(name), kMaxStateBytes));
      }
      used = after;
    }
    stored = std::move(value);
  }

  void builtin(Builtin which) {
    const Event& event = run_.event;
    switch (which) {
      case Builtin::me: return push(PlayerRef{script_.seat, true});
      case Builtin::game: return push(TheGame());
      case Builtin::turn: return push(TheTurn());
      case Builtin::self: return push(script_.card);
      case Builtin::card: return push(event.card);
      case Builtin::zone:
      case Builtin::box: return push(event.place);
      case Builtin::resource: return push(event.resource);
      case Builtin::amount: return push(run_.amount);
      case Builtin::it: return push({});
      case Builtin::event:
        if (event_.is_null()) event_ = event_object(event);
        return push_bounded(event_);
    }
  }

  Value binary(Op op, const Value& a, const Value& b) {
    if (op == Op::index) return reader_.item(a, b);
    if (a.as<double>() == nullptr || b.as<double>() == nullptr) table_.spend(a.weight() + b.weight());
    if (op == Op::equal || op == Op::unequal) return equal(a, b) == (op == Op::equal);
    if (op >= Op::less) return ordered(op, compare(a, b));
    if (op == Op::add && (a.text() != nullptr || b.text() != nullptr))
      return bounded_text(reader_.text(a) + reader_.text(b));
    return arithmetic(op, a.to_number(), b.to_number());
  }

  void next(int exit) {
    Loop& loop = loops_.back();
    const Items* items = loop.list.list();
    if (items == nullptr || loop.next == items->values.size()) {
      at_ = exit;
      return;
    }
    push(items->values[loop.next++]);
    count_step();
  }

  void keep(bool wanted) {
    Loop& loop = loops_.back();
    if (wanted && loop.kept.size() < loop.next) loop.kept.push_back(loop.list.list()->values[loop.next - 1]);
  }

  void call(const untap::Function& function, std::size_t count) {
    const std::span<Value> arguments = std::span(stack_).last(count);
    Value result;
    if (function.is(untap::Trait::effect)) {
      collect(function, arguments);
    } else {
      result = reader_.call(function.id, arguments);
      table_.spend(result.weight() * 4 + arguments.back().weight());
    }
    stack_.resize(stack_.size() - count);
    push(std::move(result));
  }

  void collect(const untap::Function& function, std::span<Value> arguments) {
    const int cap = run_.amount ? untap::kMaxOfferEffects : kMaxEffects;
    if (function.id != untap::FunctionId::add_button && ++effects_ > cap) {
      return halt(Refusal::effect_cap, fmt::format("a run may have {} effects, so `{}` and the rest were "
                                                   "cut; an effect on a whole list counts as one",
                                                   cap, function.name));
    }
    Effect effect{.function = &function, .line = line_};
    if (function.on != untap::Owner::none) {
      effect.receiver = std::move(arguments.front());
      arguments = arguments.subspan(1);
    }
    for (Value& argument : arguments) {
      // Printed now, since the effects before this one may hide or show a card.
      const bool prose =
          function.parameters.rows[effect.count].type == untap::Type::prose && argument.text() == nullptr;
      effect.arguments[effect.count++] = prose ? bounded_text(reader_.text(argument)) : std::move(argument);
    }
    if (table_.spend(kBookkeepingWork) && result_.cut_short.empty())
      result_.effects.push_back(std::move(effect));
  }

  Table& table_;
  const std::vector<Instruction>& code_;
  const Run& run_;
  Script& script_;
  const Reader reader_;
  std::size_t slots_;  // They lie at the bottom of the stack.
  int line_;
  std::size_t at_ = 0;
  int steps_ = 0;
  int effects_ = 0;
  std::vector<Value> stack_;
  std::vector<Loop> loops_;
  Value event_;
  RunResult result_;
};

}  // namespace

RunResult execute(Table& table, const untap::Routine& routine, const Run& run) {
  return Machine(table, routine, run).finish();
}

std::size_t state_bytes(const std::string& name, const Value& value) {
  if (value.text() != nullptr) return name.size() + value.text()->size();
  if (value.as<double>() != nullptr) return name.size() + number_text(*value.as<double>()).size();
  return name.size() + std::string_view(value.is_null() ? "null" : value.truthy() ? "true" : "false").size();
}

}  // namespace cardlathe::simulator
