// Statements, expressions and the names in them.
#include "base/suggest.h"
#include "frontend/untap/check_context.h"
#include "frontend/untap/foreign.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {
namespace {

constexpr Set<Builtin> kEverywhere{Builtin::me, Builtin::game, Builtin::self};
// Bounds the cost of a suggestion.
constexpr std::size_t kMaxCandidates = 100;

std::string where_it_exists(Builtin builtin) {
  if (builtin == Builtin::it) return "`it` is each item inside `.where(…)`";
  std::vector<std::string_view> handlers;
  for (const HandlerRow& row : handler_rows()) {
    if (row.names.has(builtin)) handlers.push_back(row.name);
  }
  if (builtin == Builtin::zone || builtin == Builtin::box) {
    return fmt::format("name one with `{}(\"…\")`; the bare word exists in {}", word_of(builtin),
                       quoted_list(handlers));
  }
  return builtin == Builtin::turn
             ? "a reading taken here would never update: use `onTurnStart`, or a button's `when:`"
             : "it exists in " + quoted_list(handlers);
}

}  // namespace

void Checker::block(const Node& node, const Node* loop) {
  const std::size_t start = locals_.size();
  if (loop != nullptr) {
    push_local(*loop, loop->text);
    locals_.back().is_counter = bare((*loop)[0]).is(NodeKind::member, "resources");
  }
  for (const Node* child : node.children) {
    statement(*child);
    if (child->kind == NodeKind::let || child->kind == NodeKind::loop) declare(*child, start);
  }
  pop_locals(start);
}

void Checker::statement(const Node& node) {
  switch (node.kind) {
    case NodeKind::call:
    case NodeKind::method: return call(node, true);
    case NodeKind::block: return block(node);
    case NodeKind::let: return expression(node[0]);
    case NodeKind::assignment:
      resolve(node);
      expression(node[0]);
      if (const int local = find_local(node.text); local >= 0)
        locals_[local].is_counter = is_counter(node[0]);
      return;
    case NodeKind::branch:
      for (const Node* child : node.children)
        child->kind == NodeKind::block ? block(*child) : expression(*child);
      return;
    case NodeKind::loop: expression(node[0]); return block(node[1], &node);
    default: return expression(node);
  }
}

void Checker::declare(const Node& node, std::size_t block_start) {
  const int local = find_local(node.text);
  const auto state = states_.find(node.text);
  const bool is_let = node.kind == NodeKind::let;
  const bool in_this_block = local >= static_cast<int>(block_start);
  const std::optional<Builtin> builtin = from_word<Builtin>(node.text);
  if (in_this_block || state != states_.end()) {
    const bool twice = in_this_block && is_let;
    diagnostics_.add(diagnose(
        source_, twice ? Code::name_taken : Code::doubtful_name, node.word,
        fmt::format("`{}` is already declared{}", abbreviate(node.text), twice ? "" : ", and this hides it"),
        is_let ? "leave `let` out to assign to it" : "choose another name",
        in_this_block ? locals_[local].declared : state->second.declared, "declared here"));
  } else if (builtin && in_scope(*builtin)) {
    report(Code::doubtful_name, node.word, "this hides the built-in `{}` of {}", node.text, body_.title)
        .hint = "choose another name";
  }
  foreign_name(node);
  if (!is_let) return;
  const bool holds_counter = is_counter(node[0]);
  push_local(node, node.text);
  locals_.back().is_counter = holds_counter;
}

void Checker::foreign_name(const Node& node) {
  if (find_foreign(node.text, Code::foreign_word) == nullptr) return;
  report(Code::doubtful_name, node.word, "`{}` is a word of JavaScript, which the site may keep for itself",
         node.text)
      .hint = "choose another name";
}

bool Checker::in_scope(Builtin which) const {
  return which == Builtin::amount ? body_.has_with : kEverywhere.has(which) || body_.like->names.has(which);
}

void Checker::push_local(const Node& node, std::string_view name) {
  bindings_[node.id] = {Binding::Kind::local, static_cast<int>(locals_.size() - body_.first_local),
                        node.word};
  locals_.push_back({name, node.word, find_local(name)});
  innermost_[name] = static_cast<int>(locals_.size()) - 1;
}

void Checker::pop_locals(std::size_t count) {
  for (; locals_.size() > count; locals_.pop_back())
    innermost_[locals_.back().name] = locals_.back().shadowed;
}

int Checker::find_local(std::string_view name) const {
  const auto found = innermost_.find(name);
  return found == innermost_.end() ? -1 : found->second;
}

// For a name that is read, or an assignment.
void Checker::resolve(const Node& node) {
  Binding& binding = bindings_[node.id];
  const int local = find_local(node.text);
  const int first = static_cast<int>(body_.first_local);
  const std::optional<Builtin> which = from_word<Builtin>(node.text);
  const bool built_in_here = which && in_scope(*which);
  const auto state = built_in_here ? states_.end() : states_.find(node.text);
  if (local >= first) {
    binding = {Binding::Kind::local, local - first, locals_[local].declared};
  } else if (state != states_.end() && !body_.offer) {
    binding = state->second;
  } else if (state != states_.end()) {
    report(Code::name_is_gone, node.word, "an offer runs on another board, where `{}` is null", node.text)
        .hint = "hand a number over with `with:`, and read it as `amount`";
  } else if (which && (built_in_here || local < 0)) {
    builtin(node, *which);
  } else if (local >= 0) {
    diagnostics_.add(
        diagnose(source_, body_.condition ? Code::name_is_gone : Code::outer_name, node.word,
                 fmt::format("{} runs later, when `{}` is gone", body_.title, abbreviate(node.text)),
                 body_.offer ? "hand a number over with `with:`, and read it as `amount`"
                             : "work it out again in here, or keep it in `state`",
                 locals_[local].declared, "declared here"));
  } else if (extra_names_ != nullptr && extra_names_->is_card_id(node.text)) {
    binding.kind = Binding::Kind::card;
  } else {
    unknown_name(node);
  }
}

void Checker::builtin(const Node& node, Builtin which) {
  const bool assigned = node.kind == NodeKind::assignment;
  if (assigned) {
    report(Code::assigned_builtin, node.word, "`{}` is built in and cannot be assigned to", node.text).hint =
        "declare a name of your own with `let`";
  }
  if (which == Builtin::amount) {
    body_.reads_amount = true;
    if (!body_.has_with) {
      report(Code::unbound_amount, node.word, "`amount` exists only in an offer that has a `with:`").hint =
          "write `log(text, { to: …, with: number, offer: () => { … } })`";
    }
  } else if (body_.offer && (which == Builtin::self || which == Builtin::event)) {
    report(Code::offer_name, node.word, "an offer runs on another board, which has no `{}`", node.text).hint =
        "hand a number over with `with:`, and read it as `amount`";
  } else if (!in_scope(which)) {
    report(Code::out_of_scope, node.word, "there is no `{}` in {}", node.text, body_.title).hint =
        where_it_exists(which);
  } else {
    if (which == Builtin::self && kind_ == ScriptKind::board && !assigned) {
      report(Code::self_on_board, node.word, "`self` is null in a board script").hint =
          "write `card`, or check this as a card script with --card";
    }
    bindings_[node.id].kind = Binding::Kind::builtin;
  }
  if (which == Builtin::amount) bindings_[node.id].kind = Binding::Kind::builtin;
  bindings_[node.id].index = static_cast<int>(which);
}

void Checker::unknown_name(const Node& node) {
  std::string& hint =
      report(Code::unknown_name, node.word, "`{}` is not declared", abbreviate(node.text)).hint;
  if (const Foreign* foreign = find_foreign(node.text, Code::unknown_name)) {
    hint = foreign->instead;
  } else if (const Function* function = find_function(node.text)) {
    hint = fmt::format("it is a function: write `{}`", signature(function->name, function->parameters));
  } else {
    std::set<std::string_view> names;
    for (auto it = locals_.rbegin(); it != locals_.rend() && it - locals_.rbegin() < int{kMaxCandidates};
         ++it) {
      names.insert(it->name);
    }
    if (states_.size() <= kMaxCandidates) {
      for (const auto& [name, binding] : states_) names.insert(name);
    }
    for (const std::string_view word : words_of(Builtin{})) names.insert(word);
    hint = did_you_mean(node.text, names);
    if (!hint.empty()) return;
    hint = extra_names_ != nullptr
               ? "an expectation can name the ids of cards, and the state of the script that `in` names"
               : fmt::format("declare it with `let {0} = …` or `state {0} = …`", abbreviate(node.text));
  }
}

void Checker::expression(const Node& node) {
  switch (node.kind) {
    case NodeKind::name: return resolve(node);
    case NodeKind::call:
    case NodeKind::method: return call(node, false);
    case NodeKind::body: return;  // The parser has reported it.
    default: break;
  }
  for (const Node* child : node.children) expression(*child);
  if (node.kind == NodeKind::member) member(node);
  if (node.kind == NodeKind::chain) chain(node);
  if (node.kind == NodeKind::object) distinct_keys(node);
  if (node.is(NodeKind::unary, "-")) not_a_counter(node[0]);
  if (node.kind == NodeKind::index && text_of(node[1]) != nullptr)
    meta_field(node[0], *text_of(node[1]), node[1].span);
}

void Checker::distinct_keys(const Node& object) {
  std::map<std::string_view, Span> seen;
  for (const Node* entry : object.children) {
    if (const auto [first, added] = seen.emplace(entry->text, entry->word); !added) {
      diagnostics_.add(
          diagnose(source_, Code::key_twice, entry->word,
                   fmt::format("`{}` is given twice, and the last counts", abbreviate(entry->text)),
                   "keep one of them", first->second, "first given here"));
    }
  }
}

void Checker::meta_field(const Node& receiver, const std::string& field, Span span) {
  if (!bare(receiver).is(NodeKind::member, "meta") || std::ranges::count(game_.meta, field) > 0) return;
  report(Code::undeclared_meta, span, "this game declares no meta field `{}`", abbreviate(field)).hint =
      choice_hint(field, {game_.meta.begin(), game_.meta.end()});
}

void Checker::member(const Node& node) {
  meta_field(node[0], node.text, node.word);
  if (node.text == "resources" && body_.changed_counters != nullptr) {
    diagnostics_.add(diagnose(source_, Code::stale_counters, node.word,
                              "this reads the counters as they were when the handler began",
                              "read them before changing them", body_.changed_counters->word,
                              "this takes effect when the handler ends"));
  }
  const Binding& receiver = bindings_[node[0].id];
  if (node[0].kind != NodeKind::name || receiver.kind != Binding::Kind::builtin) return;
  const Owner owner = builtin_rows()[receiver.index].owner;
  const auto owns = [&](const Read& read) {
    return read.owner == owner && (owner != Owner::event || body_.like->event.has(read.member));
  };
  const auto is_it = [&](const Read& read) { return owns(read) && word_of(read.member) == node.text; };
  if (owner == Owner::none || std::ranges::any_of(read_rows(), is_it)) return;
  std::vector<std::string_view> members;
  for (const Read& read : read_rows()) {
    if (owns(read)) members.push_back(word_of(read.member));
  }
  std::string hint = choice_hint(node.text, members);
  if (const Function* method = find_method(node.text); method != nullptr && method->on == owner) {
    hint = fmt::format("it is a method: write `{}.{}`", node[0].text,
                       signature(method->name, method->parameters));
  } else if (owner == Owner::card && std::ranges::count(game_.meta, node.text) > 0) {
    hint = fmt::format("write `{}.meta.{}`", node[0].text, node.text);
  } else if (owner == Owner::card && node.text == "name") {
    hint = fmt::format("write `{}.title`", node[0].text);
  }
  report(Code::unknown_member, node.word, "`{}` has no `{}`{}, so this reads null", node[0].text,
         abbreviate(node.text), owner == Owner::event ? fmt::format(" in {}", body_.title) : "")
      .hint = std::move(hint);
}

void Checker::chain(const Node& node) {
  if (find_operator(node[1].text)->precedence < find_operator("+")->precedence) return;
  for (std::size_t i = 1; i + 1 < node.size(); i += 2) {
    // `+` may be joining text, unless a number stands beside the counter.
    const bool adds = node[i].text == "+";
    if (i == 1 && (!adds || number_of(node[2]))) not_a_counter(node[0]);
    if (!adds || (i == 1 && number_of(node[0]))) not_a_counter(node[i + 1]);
  }
}

bool Checker::is_counter(const Node& node) const {
  const Node& inner = bare(node);
  if (inner.kind == NodeKind::index) return bare(inner[0]).is(NodeKind::member, "resources");
  if (inner.kind != NodeKind::name) return inner.is(NodeKind::method, "resource");
  const Binding::Kind kind = bindings_[inner.id].kind;
  if (kind == Binding::Kind::local) return locals_[find_local(inner.text)].is_counter;
  return inner.text == "resource" && kind == Binding::Kind::builtin;
}

void Checker::not_a_counter(const Node& operand) {
  const Node& inner = bare(operand);
  if (!is_counter(inner)) return;
  const bool direct = inner.kind == NodeKind::method || bindings_[inner.id].kind == Binding::Kind::builtin;
  report(direct ? Code::counter_arithmetic : Code::named_counter_arithmetic, direct ? inner.word : inner.span,
         "this is the counter itself, which counts as 0")
      .hint = "add `.value` to get its number";
}

}  // namespace cardlathe::untap
