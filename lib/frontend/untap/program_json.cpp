#include "frontend/untap/program_json.h"

#include <cmath>

#include "base/json_writer.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {
namespace {

constexpr const char* kFormat = "untap-program";
constexpr int kVersion = 1;
constexpr int kMaxIndex = static_cast<int>(kMaxScriptBytes);

void write_instruction(JsonWriter& json, const Instruction& instruction) {
  const OpRow& row = op_row(instruction.op);
  json.begin_array().string(row.name);
  switch (row.operand) {
    case Operand::none: break;
    case Operand::number: json.number(instruction.number); break;
    case Operand::text:
    case Operand::member: json.string(*instruction.text); break;
    case Operand::builtin: json.string(word_of(static_cast<Builtin>(instruction.index))); break;
    case Operand::call: json.string(function_rows()[instruction.index].name).value(instruction.count); break;
    default: json.value(instruction.index);
  }
  json.end_array();
}

// One entry a line, so that builds can be compared.
template <class Entry>
void write_section(std::string& out, std::string_view name, const std::vector<Entry>& entries, auto write) {
  out += fmt::format(",\n\"{}\":[", name);
  for (const Entry& entry : entries) {
    out += &entry == entries.data() ? "\n  " : ",\n  ";
    JsonWriter json(out);
    write(json.begin_object(), entry);
    json.end_object();
  }
  out += "]";
}

// How much is on the stack, and how many loops are open.
struct Depth {
  int values = 0;
  int loops = 0;

  bool operator==(const Depth&) const = default;
};

// Whether every path reaches each instruction at one depth, which is enough for what it takes.
bool is_balanced(const std::vector<Instruction>& code) {
  std::vector<std::optional<Depth>> depths(code.size() + 1);
  depths[0] = Depth();
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!depths[at]) continue;
    const Instruction& instruction = code[at];
    const Op op = instruction.op;
    const OpRow& row = op_row(op);
    const auto reach = [&](std::size_t target, Depth depth) {
      if (target > at && !depths[target]) depths[target] = depth;
      return depths[target] == depth;
    };
    const Depth before = *depths[at];
    const int pops = row.pops * (row.operand == Operand::count ? instruction.index
                                 : op == Op::call              ? instruction.count
                                                               : 1);
    if (before.values < pops || (op > Op::loop && before.loops == 0)) return false;
    const Depth after{before.values - pops + row.pushes, before.loops + (op == Op::loop      ? 1
                                                                         : op >= Op::end_for ? -1
                                                                                             : 0)};
    if (row.operand == Operand::target && !reach(instruction.index, op == Op::unless ? after : before))
      return false;
    if (op != Op::jump && op != Op::stop && !reach(at + 1, after)) return false;
  }
  return true;
}

class ProgramReader {
 public:
  ProgramReader(JsonFile& file, const Game& game) : file_(file), game_(game) {}

  ProgramRef read(ScriptKind kind) {
    const Json& root = file_.root();
    if (root["format"] != Json(kFormat) || root["version"] != Json(kVersion)) {
      file_.fail(root, "this is not a program that this version of `untapc build` wrote",
                 "build the script again");
    }
    file_.object(root, "a program",
                 {"format", "version", "source", "kind", "grammar", "states", "pieces", "handlers", "marks",
                  "routines"});
    if (file_.at(root, "kind").text() != word_of(kind)) {
      file_.fail(root["kind"], fmt::format("a {} script is needed here", word_of(kind)),
                 kind == ScriptKind::card ? "build it with --card" : "build it without --card");
    }
    program_ = {file_.at(root, "source").text(), kind,
                file_.at(root, "grammar").integer(kNewestGrammar, 1, kNewestGrammar)};
    routine_count_ = file_.at(root, "routines").list().size();
    for (const Json& entry : limited(root, "states", kMaxStates)) state(entry);
    for (const Json& entry : limited(root, "pieces", kind == ScriptKind::card ? 0 : kMaxPieces)) piece(entry);
    for (const Json& entry : file_.at(root, "handlers").list()) handler(entry);
    for (const Json& entry : file_.at(root, "marks").list()) {
      program_.marks.push_back(
          {file_.at(entry, "line").integer(0, 0, kMaxIndex), file_.at(entry, "what").text()});
    }
    for (const Json& entry : file_.at(root, "routines").list()) routine(entry);
    return file_.failed() ? nullptr : std::make_shared<const Program>(std::move(program_));
  }

 private:
  std::span<const Json> limited(const Json& root, std::string_view key, std::size_t most) {
    const std::span<const Json> entries = file_.at(root, key).list();
    if (entries.size() > most)
      file_.fail(entries[most], fmt::format("this program may have at most {} {}", most, key));
    return entries;
  }

  void state(const Json& entry) {
    const Json& start = entry["start"];
    if (start.array() != nullptr || start.object() != nullptr)
      file_.fail(start, "state must start at a plain value");
    program_.states.push_back({file_.required_text(entry, "name"), start});
  }

  void piece(const Json& entry) {
    const PieceRow* kind = find_piece(file_.at(entry, "kind").text());
    if (kind == nullptr) return file_.fail(entry, "unknown kind of piece");
    if (const Checked checked = judge_settings(kind->keys, entry["settings"], game_); !checked) {
      return file_.fail(entry, checked.error().message, checked.error().hint);
    }
    program_.pieces.push_back({kind, file_.at(entry, "title").text(), entry["settings"]});
  }

  void handler(const Json& entry) {
    const HandlerRow* row = find_handler(file_.at(entry, "on").text());
    const std::optional<Scope> scope = from_word<Scope>(file_.at(entry, "scope").text());
    const std::optional<int> routine = index_below(entry["routine"], routine_count_);
    if (row == nullptr || !scope || !routine) return file_.fail(entry, "this handler is malformed");
    program_.handlers.push_back({row->trigger, file_.at(entry, "filter").text("*"), *scope, *routine});
  }

  void routine(const Json& entry) {
    const std::span<const Json> code = file_.at(entry, "code").list();
    Routine routine{file_.at(entry, "line").integer(0, 0, kMaxIndex),
                    file_.at(entry, "slots").integer(0, 0, kMaxIndex)};
    for (const Json& written : code) {
      const std::optional<Instruction> read = instruction(written, routine.slots, code.size());
      if (!read) return file_.fail(written, "this instruction is malformed");
      routine.code.push_back(*read);
    }
    if (!is_balanced(routine.code)) file_.fail(entry, "this routine does not keep its stack balanced");
    program_.routines.push_back(std::move(routine));
  }

  static std::optional<int> index_below(const Json& value, std::size_t end) {
    const double* number = value.number();
    if (number == nullptr || *number < 0 || *number >= static_cast<double>(end) ||
        *number != std::trunc(*number)) {
      return std::nullopt;
    }
    return static_cast<int>(*number);
  }

  std::optional<Instruction> instruction(const Json& written, std::size_t slots, std::size_t length) const {
    const Json::Array* parts = written.array();
    if (parts == nullptr || parts->empty() || parts->front().string() == nullptr) return std::nullopt;
    const OpRow* row = find_named(op_rows(), *parts->front().string());
    if (row == nullptr) return std::nullopt;
    if (parts->size() != (row->operand == Operand::none ? 1U : row->operand == Operand::call ? 3U : 2U))
      return std::nullopt;
    Instruction result{.op = static_cast<Op>(row - op_rows().data())};
    if (row->operand == Operand::none) return result;
    const Json& operand = (*parts)[1];
    if (operand.string() != nullptr) return named_operand(result, *operand.string(), parts->back());
    std::optional<int> index;
    switch (row->operand) {
      case Operand::number:
        if (operand.number() == nullptr) return std::nullopt;
        result.number = *operand.number();
        index = result.op == Op::step ? index_below(operand, kMaxIndex) : 0;
        break;
      case Operand::count: index = index_below(operand, kMaxIndex); break;
      case Operand::slot: index = index_below(operand, slots); break;
      case Operand::state: index = index_below(operand, program_.states.size()); break;
      case Operand::mark: index = index_below(operand, program_.marks.size()); break;
      case Operand::routine: index = index_below(operand, routine_count_); break;
      case Operand::target: index = index_below(operand, length + 1); break;
      default: break;
    }
    result.index = index.value_or(0);
    return index ? std::optional(result) : std::nullopt;
  }

  static std::optional<Instruction> named_operand(Instruction result, const std::string& name,
                                                  const Json& count) {
    switch (op_row(result.op).operand) {
      case Operand::member:
        result.index = from_word<Member>(name) ? static_cast<int>(*from_word<Member>(name)) : -1;
        [[fallthrough]];
      case Operand::text: result.text = std::make_shared<const std::string>(name); return result;
      case Operand::builtin:
        if (!from_word<Builtin>(name)) return std::nullopt;
        result.index = static_cast<int>(*from_word<Builtin>(name));
        return result;
      case Operand::call: {
        const Function* function = find_named(function_rows(), name);
        if (function == nullptr) return std::nullopt;
        const std::size_t receivers = function->on == Owner::none ? 0 : 1;
        result.index = static_cast<int>(function->id);
        result.count = index_below(count, receivers + function->parameters.most() + 1).value_or(-1);
        if (result.count < static_cast<int>(receivers + function->parameters.least())) return std::nullopt;
        return result;
      }
      default: return std::nullopt;
    }
  }

  JsonFile& file_;
  const Game& game_;
  Program program_;
  std::size_t routine_count_ = 0;
};

}  // namespace

std::string write_program(const Program& program) {
  std::string out;
  JsonWriter head(out);
  head.begin_object().member("format", kFormat).member("version", kVersion).member("source", program.source);
  head.member("kind", word_of(program.kind)).member("grammar", program.grammar);
  write_section(out, "states", program.states, [](JsonWriter& json, const StateDeclaration& state) {
    state.start.write(json.member("name", state.name).key("start"));
  });
  write_section(out, "pieces", program.pieces, [](JsonWriter& json, const PieceDeclaration& piece) {
    piece.settings.write(json.member("kind", piece.kind->name).member("title", piece.title).key("settings"));
  });
  write_section(out, "handlers", program.handlers, [](JsonWriter& json, const Handler& handler) {
    json.member("on", handler_row(handler.trigger).name).member("filter", handler.filter);
    json.member("scope", word_of(handler.scope)).member("routine", handler.routine);
  });
  write_section(out, "marks", program.marks, [](JsonWriter& json, const Mark& mark) {
    json.member("line", mark.line).member("what", mark.what);
  });
  write_section(out, "routines", program.routines, [](JsonWriter& json, const Routine& routine) {
    json.member("line", routine.line).member("slots", routine.slots).key("code").begin_array();
    for (const Instruction& instruction : routine.code) write_instruction(json, instruction);
    json.end_array();
  });
  return out + "}\n";
}

bool is_built_program(std::string_view text) { return trim(text).starts_with('{'); }

ProgramRef read_program(JsonFile& file, const Game& game, ScriptKind kind) {
  return file.failed() ? nullptr : ProgramReader(file, game).read(kind);
}

}  // namespace cardlathe::untap
