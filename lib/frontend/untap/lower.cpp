#include "frontend/untap/lower.h"

#include "frontend/untap/lexer.h"
#include "frontend/untap/limits.h"

namespace cardlathe::untap {
namespace {

constexpr std::size_t kMaxProbes = 8;

Op op_named(std::string_view name) { return static_cast<Op>(find_named(op_rows(), name) - op_rows().data()); }

class Lowerer {
 public:
  Lowerer(const Bindings& bindings, const Source& source) : bindings_(bindings), source_(source) {
    program_.source = source.name();
  }

  Program script(const Syntax& syntax, ScriptKind kind) {
    program_.kind = kind;
    program_.grammar = syntax.grammar.value_or(kNewestGrammar);
    for (const Node* item : syntax.items) {
      const Node& node = *item;
      if (node.kind == NodeKind::handler) {
        handler(node);
      } else if (node.kind == NodeKind::state) {
        program_.states.push_back({node[0].text, *plain_value(node[1])});
      } else {
        program_.pieces.push_back({find_piece(node.text), node[0].text, *plain_value(node[1])});
      }
    }
    return std::move(program_);
  }

  Condition condition(const Node& node) {
    routine(node, [&] { expression(node); });
    std::vector<std::string> texts;
    probes(node, texts);
    return {std::move(program_), std::move(texts)};
  }

 private:
  int line_of(const Node& node) const { return source_.line_of(node.span.begin); }
  int here() const { return static_cast<int>(current_.code.size()); }
  int emit(Op op, int index = 0, int count = 0) {
    current_.code.push_back({op, index, count});
    return here() - 1;
  }
  void emit_number(Op op, double number) { current_.code.push_back({.op = op, .number = number}); }
  void emit_text(Op op, const std::string& text, int index = 0) {
    current_.code.push_back({.op = op, .index = index, .text = std::make_shared<const std::string>(text)});
  }
  void emit_member(const std::string& name) {
    const std::optional<Member> member = from_word<Member>(name);
    emit_text(Op::member, name, member ? static_cast<int>(*member) : -1);
  }
  void land(int jump) { current_.code[jump].index = here(); }
  void mark(const Node& node, std::string what) {
    emit(Op::mark, static_cast<int>(program_.marks.size()));
    program_.marks.push_back({line_of(node), std::move(what)});
  }

  int routine(const Node& node, auto fill) {
    const int index = static_cast<int>(program_.routines.size());
    program_.routines.emplace_back();
    Routine outer = std::exchange(current_, {.line = line_of(node)});
    fill();
    program_.routines[index] = std::exchange(current_, std::move(outer));
    return index;
  }

  void handler(const Node& node) {
    const HandlerRow& row = *find_handler(node.text);
    Handler lowered{.trigger = row.trigger,
                    .scope = program_.kind == ScriptKind::card ? row.card_scope : row.board_scope};
    std::vector<std::string> written;
    for (std::size_t i = 0; i + 1 < node.size(); ++i) {
      if (row.parameters.rows[i].required) {
        lowered.filter = node[i].text;
      } else {
        lowered.scope = *from_word<Scope>(node[i].text);
      }
      written.push_back(node[i].kind == NodeKind::text ? quote(node[i].text) : node[i].text);
    }
    lowered.routine = routine(node, [&] {
      mark(node, node.text + "(" + join(written, ", ") + ")");
      block(*node.children.back());
    });
    program_.handlers.push_back(std::move(lowered));
  }

  void block(const Node& node) {
    for (const Node* child : node.children) statement(*child);
  }

  void statement(const Node& node) {
    emit_number(Op::step, line_of(node));
    switch (node.kind) {
      case NodeKind::let:
      case NodeKind::assignment: expression(node[0]); return store(node);
      case NodeKind::branch: return branch(node);
      case NodeKind::stop: emit(Op::stop); return;
      case NodeKind::loop:
        return loop(node, Op::end_for, [&] {
          mark(node, "the body of this `for`");
          block(node[1]);
        });
      default: expression(node); emit(Op::drop);
    }
  }

  void store(const Node& node) {
    const Binding& binding = bindings_[node.id];
    if (binding.kind == Binding::Kind::none) {
      emit(Op::drop);
      return;
    }
    const bool local = binding.kind == Binding::Kind::local;
    if (local) current_.slots = std::max(current_.slots, binding.index + 1);
    emit(local ? Op::set_local : Op::set_state, binding.index);
  }

  void branch(const Node& node) {
    std::vector<int> exits;
    std::size_t i = 0;
    for (; i + 1 < node.size(); i += 2) {
      if (i > 0) emit_number(Op::step, line_of(node[i]));
      expression(node[i]);
      const int skip = emit(Op::unless);
      mark(node[i], "the true branch of this `if`");
      block(node[i + 1]);
      exits.push_back(emit(Op::jump));
      land(skip);
    }
    if (i < node.size()) {
      mark(node[i], "this `else`");
      block(node[i]);
    } else {
      mark(node[i - 2], "the false branch of this `if`");
    }
    for (const int exit : exits) land(exit);
  }

  // For a `for` or a `.where`, whose first child is the list.
  void loop(const Node& node, Op close, auto body) {
    expression(node[0]);
    emit(Op::loop);
    const int next = emit(Op::next);
    store(node);
    body();
    emit(Op::jump, next);
    land(next);
    emit(close);
  }

  void expression(const Node& node) {
    switch (node.kind) {
      case NodeKind::null: emit(Op::null); return;
      case NodeKind::boolean: emit(node.text == "true" ? Op::yes : Op::no); return;
      case NodeKind::number: return emit_number(Op::number, node.number);
      case NodeKind::text: return emit_text(Op::text, node.text);
      case NodeKind::name: return load(node);
      case NodeKind::chain: return chain(node);
      case NodeKind::call:
      case NodeKind::method: return call(node);
      case NodeKind::object: return object(node, {});
      case NodeKind::entry: emit_text(Op::text, node.text); break;
      default: break;
    }
    for (const Node* child : node.children) expression(*child);
    if (node.kind == NodeKind::list) emit(Op::list, static_cast<int>(node.size()));
    if (node.kind == NodeKind::member) emit_member(node.text);
    if (node.kind == NodeKind::index) emit(Op::index);
    if (node.kind == NodeKind::unary) emit(node.text == "!" ? Op::logical_not : Op::negate);
  }

  void load(const Node& node) {
    const Binding& binding = bindings_[node.id];
    if (binding.kind == Binding::Kind::card) return emit_text(Op::card, node.text);
    emit(binding.kind == Binding::Kind::local   ? Op::local
         : binding.kind == Binding::Kind::none  ? Op::null
         : binding.kind == Binding::Kind::state ? Op::state
                                                : Op::builtin,
         binding.index);
  }

  void chain(const Node& node) {
    expression(node[0]);
    for (std::size_t i = 1; i < node.size(); i += 2) {
      const Op op = op_named(node[i].text);
      const bool lazy = op_row(op).operand == Operand::target;
      const int jump = lazy ? emit(op) : 0;
      expression(node[i + 1]);
      if (lazy) {
        land(jump);
      } else {
        emit(op);
      }
    }
  }

  void call(const Node& node) {
    const Function& function = *find_named(function_rows(), node.text);
    if (function.id == FunctionId::where) {
      return loop(node, Op::end_where, [&] {
        expression(node[1]);
        emit(Op::keep);
      });
    }
    for (const Node* argument : node.children) {
      const bool may_defer = argument->kind == NodeKind::object && argument == node.children.back() &&
                             node.size() >= function.parameters.most();
      may_defer ? object(*argument, function.keys) : expression(*argument);
    }
    emit(Op::call, static_cast<int>(function.id), static_cast<int>(node.size()));
  }

  // `keys` say which values are bodies that run later.
  void object(const Node& node, Keys keys) {
    const std::vector<const Node*> entries = counting_entries(node);
    for (const Node* entry : entries) {
      const Parameter* key = find_key(keys, entry->text);
      if (key == nullptr || key->type < Type::condition) {
        expression(*entry);
        continue;
      }
      const Node& value = (*entry)[0];
      emit_text(Op::text, entry->text);
      emit(Op::routine, routine(*entry, [&] {
             if (key->type == Type::condition) return expression(value);
             mark(*entry, "this `" + entry->text + ":`");
             block(value[0]);
           }));
    }
    emit(Op::object, static_cast<int>(entries.size()));
  }

  // The operands of comparisons say more than the `false` that they give.
  void probes(const Node& written, std::vector<std::string>& texts) {
    const Node& node = bare(written);
    const bool compares = node.kind == NodeKind::chain &&
                          find_operator(node[1].text)->precedence < find_operator("+")->precedence;
    if (compares || node.is(NodeKind::unary, "!")) {
      for (const Node* child : node.children) probes(*child, texts);
      return;
    }
    if (node.kind == NodeKind::symbol || plain_value(node) || texts.size() == kMaxProbes) return;
    const bool tags = node.is(NodeKind::call, "hasTag");
    const Node& shown = tags ? node[0] : node;
    std::string text = std::string(source_.text(shown.span)) + (tags ? ".tags" : "");
    if (std::ranges::count(texts, text) > 0) return;
    texts.push_back(std::move(text));
    routine(shown, [&] {
      expression(shown);
      if (tags) emit_member("tags");
    });
  }

  const Bindings& bindings_;
  const Source& source_;
  Program program_;
  Routine current_;
};

}  // namespace

Program lower(const Syntax& syntax, const Bindings& bindings, const Source& source, ScriptKind kind) {
  return Lowerer(bindings, source).script(syntax, kind);
}

Condition lower_expression(const Syntax& syntax, const Bindings& bindings, const Source& source) {
  return Lowerer(bindings, source).condition(*syntax.items.front());
}

}  // namespace cardlathe::untap
