// Calls: where they may stand, their arguments and their options.
#include "base/suggest.h"
#include "frontend/untap/check_context.h"
#include "frontend/untap/foreign.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {
namespace {

constexpr HandlerRow kOfferNames{.names = {Builtin::turn}};
constexpr std::size_t kMaxSuggestedBoxes = 100;

const Node& root_of(const Node& node) {
  const Node* root = &node;
  while (root->kind == NodeKind::member || root->kind == NodeKind::method || root->kind == NodeKind::index)
    root = &(*root)[0];
  return *root;
}

bool reads_a_face(const Node& node) {
  if ((node.is(NodeKind::member, "meta") || node.is(NodeKind::member, "title")) &&
      bare(node[0]).is(NodeKind::name, "it")) {
    return true;
  }
  return std::ranges::any_of(node.children, [](const Node* child) { return reads_a_face(*child); });
}

bool is_deck_list(const Node& node, const Game& game) {
  if (node.is(NodeKind::method, "top")) return node[0].is(NodeKind::member, "deck");
  if (!node.is(NodeKind::member, "cards") || !node[0].is(NodeKind::call, "zone") || node[0].size() != 1)
    return false;
  const std::string* id = text_of(node[0][0]);
  const int zone = id == nullptr ? -1 : game.find_zone(*id);
  return zone >= 0 && game.zones[zone].kind == ZoneKind::deck;
}

// The entry of a call's options.
const Node* find_option(const Node& call, std::string_view key) {
  for (const Node* argument : call.children) {
    if (const Node* entry = find_entry(*argument, key)) return entry;
  }
  return nullptr;
}

}  // namespace

void Checker::call(const Node& node, bool as_statement) {
  const bool method = node.kind == NodeKind::method;
  if (method) expression(node[0]);
  const std::span<const Node* const> arguments = std::span(node.children).subspan(method ? 1 : 0);
  const Function* function = method ? find_method(node.text) : find_function(node.text);
  if (function == nullptr) {
    unknown_call(node);
    // What is meant as a filter should not cost a second message about its `it`.
    if (method) push_local(node, "it");
    for (const Node* argument : arguments) expression(*argument);
    if (method) pop_locals(locals_.size() - 1);
    return;
  }
  if (function->is(Trait::effect) && !effect_may_stand(node, *function, as_statement)) return;

  const bool object_form =
      !function->object_form.empty() && !arguments.empty() && arguments[0]->kind == NodeKind::object;
  const Parameters parameters =
      object_form ? Parameters{{{{"options", Type::options, true}}}} : function->parameters;
  argument_count(node, arguments.size(), parameters);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (i >= parameters.most()) {
      expression(*arguments[i]);
    } else if (parameters.rows[i].type == Type::options) {
      options(*arguments[i], object_form ? function->object_form : function->keys, node, *function);
    } else {
      argument(*arguments[i], parameters.rows[i], node);
    }
  }
  if (function->is(Trait::turns_cards)) body_.turned_cards = &node;
  if (function->is(Trait::effect) && function->on == Owner::box) body_.changed_counters = &node;
  if (function->is(Trait::sets_counter) && arguments.size() == 2) counter_write(node);
}

void Checker::unknown_call(const Node& node) {
  const bool method = node.kind == NodeKind::method;
  const Node& root = root_of(node);
  if (method && root.kind == NodeKind::name && bindings_[root.id].kind == Binding::Kind::none &&
      !from_word<Builtin>(root.text)) {
    return;
  }
  const Code code = method ? Code::unknown_method : Code::unknown_function;
  std::string& hint =
      report(code, node.word, "there is no {} `{}`", method ? "method" : "function", abbreviate(node.text))
          .hint;
  if (const Foreign* foreign = find_foreign(node.text, code)) {
    hint = foreign->instead;
  } else if (const Function* other = find_named(function_rows(), node.text)) {
    hint = fmt::format("write `{}{}{}`", word_of(other->on), method ? "" : ".",
                       signature(other->name, other->parameters));
  } else if (find_handler(node.text) != nullptr) {
    hint = "a handler cannot be called: `emit` a name, and hear it with `onEmit`";
  } else {
    std::vector<std::string_view> names;
    for (const Function& row : function_rows()) {
      if ((row.on != Owner::none) == method) names.push_back(row.name);
    }
    hint = choice_hint(node.text, names);
  }
}

// False if the call is not worth looking into.
bool Checker::effect_may_stand(const Node& node, const Function& function, bool as_statement) {
  const Node* offer = body_.offer && function.id == FunctionId::log ? find_option(node, "offer") : nullptr;
  if (offer != nullptr || (body_.offer && function.is(Trait::not_in_offer))) {
    report(Code::offer_effect, offer != nullptr ? offer->word : node.word, "an offer cannot hold {}",
           offer != nullptr ? "another offer" : "`" + node.text + "`")
        .hint = "an offer is one press; say the rest in the log line";
    body_.reads_amount = true;
    return false;
  }
  if (body_.offer && body_.effects++ == kMaxOfferEffects) {
    report(Code::offer_too_many_effects, node.word, "an offer may have at most {} effects", kMaxOfferEffects);
  }
  if (!as_statement) {
    report(Code::effect_as_value, node.word, "`{}` is an effect and gives no value", node.text).hint =
        find_key(function.keys, "emit") != nullptr
            ? "call it on a line of its own; the result arrives in the `onEmit` that `emit:` names"
            : "call it on a line of its own";
  }
  if (function.is(Trait::button_only) && !body_.pressed) {
    report(Code::needs_button, node.word, "`{}` works only behind a button, not in {}", node.text,
           body_.title)
        .hint = "move it into a button's `do:`, or into the `onEmit` that a button or a prompt emits to";
  }
  if (function.id == FunctionId::add_button && body_.like != &handler_row(Trigger::ready)) {
    report(Code::late_button, node.word, "this adds a button on every run, and a refresh loses it").hint =
        "add it in `onReady`, with a `when:` that says when it shows";
  }
  return true;
}

void Checker::argument_count(const Node& node, std::size_t given, const Parameters& parameters) {
  const std::size_t least = parameters.least();
  const std::size_t most = parameters.most();
  if (given >= least && given <= most) return;
  report(Code::argument_count, node.word, "`{}` takes {}{}, not {}", node.text,
         least == most ? "" : fmt::format("{} to ", least), counted(most, "argument"), given)
      .hint = fmt::format("write `{}`", signature(node.text, parameters));
}

void Checker::argument(const Node& node, const Parameter& row, const Node& call) {
  if (row.type == Type::item_test) return item_test(node, call);
  if (row.type == Type::condition || row.type == Type::body || row.type == Type::offer)
    return later(node, row, call);
  expression(node);
  if (row.type == Type::zone_filters && node.kind == NodeKind::list) {
    for (const Node* item : node.children) literal(*item, row);
  } else if (row.type >= Type::text && (row.required || node.kind != NodeKind::null)) {
    literal(node, row);
  }
}

void Checker::literal(const Node& node, const Parameter& row) {
  if (row.type == Type::box_title || row.type == Type::box_filter) {
    const std::string* title = text_of(node);
    if (title != nullptr && (row.type == Type::box_title || !title->ends_with('*'))) box_title(node);
  } else if (const std::optional<Json> value = plain_value(node)) {
    if (const Checked checked = judge(row, *value, game_); !checked)
      diagnostics_.add(checked.error()).place = source_.place(node.span);
  }
}

void Checker::box_title(const Node& node) {
  const std::string& title = *text_of(node);
  if (!knows_its_boxes_ || box_titles_.contains(title)) return;
  std::string& hint =
      report(Code::undeclared_box, node.span, "this script makes no box called `{}`", abbreviate(title)).hint;
  if (box_titles_.size() <= kMaxSuggestedBoxes)
    hint = choice_hint(title, {box_titles_.begin(), box_titles_.end()});
}

void Checker::options(const Node& node, Keys keys, const Node& call, const Function& function) {
  if (node.kind != NodeKind::object) {
    const bool computed = !plain_value(node) && node.kind != NodeKind::list;
    report(computed ? Code::computed_options : Code::not_literal, node.span,
           "the options of `{}` {} written out in `{{ }}`", call.text,
           computed ? "can be checked only if they are" : "must be")
        .hint =
        fmt::format("write `{{ {}: … }}`; its keys are {}", keys[0].name, quoted_list(names_of(keys)));
    return expression(node);
  }
  std::vector<std::string_view> missing;
  for (const Parameter& key : keys) {
    if (key.required && find_entry(node, key.name) == nullptr) missing.push_back(key.name);
  }
  if (!missing.empty())
    report(Code::missing_option, call.word, "`{}` needs {}", call.text, quoted_list(missing));
  if (function.is(Trait::furnishes)) {
    expression(node);
    return settings(node, keys, "a box");
  }
  distinct_keys(node);
  for (const Node* entry : node.children) {
    if (const Parameter* key = find_key(keys, entry->text)) {
      argument((*entry)[0], *key, call);
      continue;
    }
    report(Code::unknown_option, entry->word, "`{}` has no option `{}`", call.text, abbreviate(entry->text))
        .hint = find_key(function.object_form, entry->text) != nullptr
                    ? fmt::format("write `{}({{ title: …, {}: … }})`", call.text, entry->text)
                    : choice_hint(entry->text, names_of(keys));
    expression((*entry)[0]);
  }
  option_rules(node, call, function);
}

void Checker::exclusive(const Node& object, std::string_view first, std::string_view second, Code code) {
  const Node* one = find_entry(object, first);
  const Node* other = find_entry(object, second);
  if (one == nullptr || other == nullptr) return;
  report(code, (one->id > other->id ? one : other)->word, "`{}` and `{}` exclude each other", first, second)
      .hint = "keep one of them";
}

void Checker::option_rules(const Node& object, const Node& call, const Function& function) {
  const auto has = [&](std::string_view key) { return find_entry(object, key) != nullptr; };
  if (function.id == FunctionId::ask) exclusive(object, "options", "number", Code::clashing_options);
  if (function.id == FunctionId::create_card && &object == &call[0]) {
    exclusive(object, "title", "from", Code::clashing_options);
    if (!has("title") && !has("from"))
      report(Code::missing_option, call.word, "`createCard` needs `title` or `from`");
  }
  if (function.id == FunctionId::add_button) {
    exclusive(object, "do", "emit", Code::do_or_emit);
    if (!has("do") && !has("emit")) {
      report(Code::do_or_emit, call.word, "this button does nothing").hint =
          "give it `do: () => { … }` or `emit: \"name\"`";
    }
  }
  if (function.id == FunctionId::log && has("offer") && !has("to")) {
    report(Code::offer_without_to, call.word, "this offer reaches nobody").hint =
        "add `to:` with a player's name, or `to: \"all\"`";
  }
  if (function.id == FunctionId::log && has("with") && !has("offer")) {
    report(Code::unused_with, find_entry(object, "with")->word, "`with` needs an offer that reads `amount`");
  }
}

void Checker::item_test(const Node& test, const Node& call) {
  push_local(call, "it");
  expression(test);
  pop_locals(locals_.size() - 1);
  if (body_.turned_cards == nullptr || !is_deck_list(bare(call[0]), game_) || !reads_a_face(test)) return;
  diagnostics_.add(diagnose(
      source_, Code::early_deck_read, call.word,
      "these cards are still face down here, so the filter sees nulls",
      fmt::format("give `{}` the option `{{ emit: \"looked\" }}`, and filter in `onEmit(\"looked\")`",
                  body_.turned_cards->text),
      body_.turned_cards->word, "this turns them over when the handler ends"));
}

void Checker::later(const Node& node, const Parameter& row, const Node& call) {
  const bool condition = row.type == Type::condition;
  const bool offer = row.type == Type::offer;
  if (!condition && node.kind != NodeKind::body) {
    report(Code::not_a_body, node.span, "`{}:` must be a block", row.name).hint =
        fmt::format("write `{}: () => {{ … }}`", row.name);
    return;
  }
  const Node* with = offer ? find_option(call, "with") : nullptr;
  const Body outer = std::exchange(body_, {.title = offer       ? "an offer"
                                                    : condition ? "a `when:`"
                                                                : "a `do:`",
                                           .like = offer ? &kOfferNames : &handler_row(Trigger::emit),
                                           .first_local = locals_.size(),
                                           .pressed = !condition || body_.pressed,
                                           .offer = offer,
                                           .condition = condition,
                                           .has_with = with != nullptr});
  condition ? expression(node) : block(node[0]);
  if (with != nullptr && !body_.reads_amount) {
    report(Code::unused_with, with->word, "the offer never reads this number").hint =
        "read it as `amount`, or leave `with` out";
  }
  body_ = outer;
  if (!offer) return;
  const std::size_t length =
      count_code_points(source_.text().substr(node[0].span.begin, node[0].span.end - node[0].span.begin));
  if (length > kMaxOfferText + 2) {
    report(Code::offer_too_long, node.word,
           "this offer has {} characters between its braces; the limit is {}", length - 2, kMaxOfferText);
  }
}

void Checker::counter_write(const Node& call) {
  const std::string* label = text_of(call[2]);
  if (body_.like != &handler_row(Trigger::resource) || body_.filter == nullptr || label == nullptr) return;
  if (!matches_filter(*body_.filter, *label)) return;
  report(Code::writes_own_counter, call[2].span, "this handler listens to `{}`, so it sets itself off",
         abbreviate(*label))
      .hint = "write to another counter";
}

}  // namespace cardlathe::untap
