// What stands at the top of a script: state, pieces and the heads of handlers.
#include "base/suggest.h"
#include "frontend/untap/check_context.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {

Bindings check(const Syntax& syntax, const Source& source, const Game& game, ScriptKind kind,
               Diagnostics& diagnostics) {
  return Checker(syntax, source, game, kind, diagnostics).script();
}

Bindings check_expression(const Syntax& syntax, const Source& source, const Game& game, ScriptKind kind,
                          const ExtraNames& extra_names, Diagnostics& diagnostics) {
  return Checker(syntax, source, game, kind, diagnostics).lone_expression(extra_names);
}

Bindings Checker::script() {
  survey();
  for (const Node* item : syntax_.items) {
    if (item->kind == NodeKind::state) state(*item);
  }
  for (const Node* item : syntax_.items) {
    if (item->kind == NodeKind::piece) piece(*item);
    if (item->kind == NodeKind::handler) handler(*item);
  }
  return std::move(bindings_);
}

Bindings Checker::lone_expression(const ExtraNames& extra_names) {
  extra_names_ = &extra_names;
  int index = 0;
  for (const std::string& name : extra_names.states) states_[name] = {Binding::Kind::state, index++};
  body_ = {.title = "an expectation", .like = &handler_row(Trigger::emit)};
  expression(*syntax_.items.front());
  return std::move(bindings_);
}

// Finds the boxes that the script makes anywhere. One with a computed title could be any box.
void Checker::survey() {
  bool computed = false;
  for (const Node& node : syntax_.nodes) {
    if (node.is(NodeKind::piece, box_row().name)) {
      knows_its_boxes_ = true;
      box_titles_.insert(node[0].text);
    } else if (node.is(NodeKind::call, function_row(FunctionId::create_box).name) && node.size() > 0) {
      const Node* title = find_entry(node[0], "title");
      const std::string* text = title == nullptr ? nullptr : text_of((*title)[0]);
      if (text != nullptr) box_titles_.insert(*text);
      computed = computed || (title != nullptr && text == nullptr);
    }
  }
  knows_its_boxes_ = knows_its_boxes_ && !computed;
}

void Checker::needs_grammar(const Node& item, int grammar) {
  if (syntax_.grammar.value_or(kNewestGrammar) >= grammar) return;
  report(Code::needs_grammar, item.word, "`{}` needs grammar {}, but this script is stamped {}", item.text,
         grammar, *syntax_.grammar)
      .hint = fmt::format("change the stamp to `#grammar {}`", grammar);
}

void Checker::state(const Node& item) {
  needs_grammar(item, kStateGrammar);
  const Node& name = item[0];
  if (state_count_++ == kMaxStates) {
    report(Code::too_many_states, item.word, "a script may have at most {} `state` lines", kMaxStates);
  }
  const Binding binding{Binding::Kind::state, static_cast<int>(state_count_) - 1, name.word};
  bindings_[name.id] = binding;
  if (const auto [first, added] = states_.emplace(name.text, binding); !added) {
    diagnostics_.add(diagnose(source_, Code::state_name_taken, name.word,
                              fmt::format("`{}` is declared twice", name.text), "", first->second.declared,
                              "first declared here"));
  } else if (name.text == "me" || name.text == "game" || name.text == "self") {
    report(Code::state_name_taken, name.word, "`{}` is a built-in name", name.text).hint = "choose another";
  } else if (from_word<Builtin>(name.text)) {
    report(Code::doubtful_name, name.word, "the built-in `{}` hides this wherever it exists", name.text)
        .hint = "choose another name";
  }
  foreign_name(name);
  const std::optional<Json> value = plain_value(item[1]);
  if (!value || value->array() != nullptr || value->object() != nullptr) {
    report(Code::state_not_plain, item[1].span, "state must start at a plain value").hint =
        "write a number, a text, `true`, `false` or `null`, and work anything else out in a handler";
  } else if (value->string() != nullptr && count_code_points(*value->string()) > kMaxStateText) {
    report(Code::state_text_too_long, item[1].span, "state keeps at most {} characters of text",
           kMaxStateText);
  }
}

void Checker::piece(const Node& item) {
  needs_grammar(item, kPieceGrammar);
  if (kind_ == ScriptKind::card) {
    report(Code::piece_on_card, item.word, "a card script cannot declare furniture").hint =
        "move it to a board helper, or call `createBox({ title: … })` in a handler";
  }
  if (const auto [first, added] = pieces_.try_emplace({item.text, item[0].text}, item[0].span); !added) {
    diagnostics_.add(
        diagnose(source_, Code::piece_twice, item[0].span,
                 fmt::format("there is already a {} called `{}`", item.text, abbreviate(item[0].text)),
                 "give one of them another title", first->second, "first declared here"));
  }
  if (piece_count_++ == kMaxPieces) {
    report(Code::too_many_pieces, item.word, "a script may declare at most {} pieces", kMaxPieces);
  }
  plain(item[1]);
  settings(item[1], find_piece(item.text)->keys, "a " + item.text);
  mapped_pile(item);
}

void Checker::plain(const Node& node) {
  if (node.kind == NodeKind::object) distinct_keys(node);
  if (node.kind == NodeKind::object || node.kind == NodeKind::list || node.kind == NodeKind::entry) {
    for (const Node* child : node.children) plain(*child);
  } else if (!plain_value(node)) {
    report(Code::not_plain, node.span, "a declaration holds only plain values").hint =
        "write the value out, or call `createBox({ … })` in a handler to work it out";
  }
}

void Checker::settings(const Node& object, Keys keys, std::string_view owner) {
  for (const Node* entry : object.children) {
    const Parameter* row = find_key(keys, entry->text);
    const Node& value = bare((*entry)[0]);
    if (row == nullptr) {
      report(Code::unknown_setting, entry->word, "{} has no `{}`", owner, abbreviate(entry->text)).hint =
          entry->text == "title" && find_key(keys, "pos") != nullptr
              ? "the title stands before the braces"
              : choice_hint(entry->text, names_of(keys));
    } else if (row->type == Type::counters && value.kind == NodeKind::list) {
      counters(value);
    } else if (const std::optional<Json> plain = plain_value(value)) {
      if (const Checked checked = judge(*row, *plain, game_, Code::bad_setting); !checked) {
        diagnostics_.add(checked.error()).place = source_.place(value.span);
      }
    }
  }
  const auto non_zero = [&](std::string_view key) {
    const Node* entry = find_entry(object, key);
    return entry != nullptr && find_key(keys, key) != nullptr && number_of((*entry)[0]).value_or(0) != 0;
  };
  if (non_zero("space") && non_zero("overlap")) {
    report(Code::space_with_overlap, find_entry(object, "space")->word,
           "`space` does nothing while cards overlap")
        .hint = "set `overlap: 0`, or leave `space` out";
  }
}

void Checker::counters(const Node& list) {
  for (const Node* item : list.children) {
    if (item->kind == NodeKind::object) {
      settings(*item, counter_keys(), "a counter");
    } else if (item->kind != NodeKind::null && plain_value(*item)) {
      report(Code::bad_setting, item->span, "a counter is an object, or `null` for a gap").hint =
          "write `{ label: \"Tax\" }`";
    }
  }
  if (list.size() > 0 && list.children.back()->kind == NodeKind::null) {
    report(Code::trailing_gap, list.children.back()->span, "a gap at the end of the counters is dropped")
        .hint = "remove this `null`";
  }
}

void Checker::mapped_pile(const Node& item) {
  const Node* maps = item.text == box_row().name ? find_entry(item[1], "maps") : nullptr;
  const std::string* pile = maps == nullptr ? nullptr : text_of((*maps)[0]);
  const int zone = pile == nullptr ? -1 : game_.find_zone(*pile);
  if (zone < 0 || game_.zones[zone].kind != ZoneKind::pile) return;
  if (const auto [first, added] = mapped_piles_.emplace(*pile, item[0].span); !added) {
    const std::string_view title =
        source_.text().substr(first->second.begin, first->second.end - first->second.begin);
    diagnostics_.add(diagnose(source_, Code::pile_mapped_twice, (*maps)[0].span,
                              fmt::format("the box {} already shows `{}`", abbreviate(title), *pile),
                              "a pile is shown by at most one box", first->second, "declared here"));
  }
}

void Checker::handler(const Node& item) {
  const HandlerRow* row = find_handler(item.text);
  if (row == nullptr) {
    report(Code::unknown_handler, item.word, "there is no handler `{}`", abbreviate(item.text)).hint =
        choice_hint(item.text, names_of(handler_rows()));
    return;
  }
  if (row->trigger == Trigger::resource && kind_ == ScriptKind::card) {
    report(Code::board_only, item.word, "a card script cannot hear counters on boxes").hint =
        "move this handler to a board helper";
  }
  const std::size_t given = item.size() - 1;
  argument_count(item, given, row->parameters);
  for (std::size_t i = 0; i < std::min(given, row->parameters.most()); ++i) {
    handler_argument(item[i], row->parameters.rows[i]);
  }
  body_ = {.title = row->name,
           .like = row,
           .filter = given > 0 ? text_of(item[0]) : nullptr,
           .pressed = row->trigger == Trigger::emit};
  const bool of_tags = row->trigger == Trigger::tag || row->trigger == Trigger::untag;
  if (of_tags && body_.filter != nullptr &&
      (body_.filter->starts_with("pivot-") || *body_.filter == "pivot*")) {
    report(Code::pivot_tag, item[0].span, "turning a card does not run {}", row->name).hint =
        row->trigger == Trigger::tag ? "write `onPivot(\"*->90\")`" : "write `onPivot(\"90->*\")`";
  }
  block(item[given]);
}

void Checker::handler_argument(const Node& argument, const Parameter& row) {
  if (row.type == Type::channel) {
    if (argument.is(NodeKind::name, "self") || argument.is(NodeKind::name, "game")) return;
    report(Code::out_of_range, argument.span, "the channel is `self` or `game`").hint =
        "write the word without quotes";
  } else if (argument.kind == NodeKind::text) {
    literal(argument, row);
  } else {
    report(Code::not_literal, argument.span, "a handler's `{}` must be a text in quotes", row.name).hint =
        argument.kind == NodeKind::name ? fmt::format("write `\"{}\"`", argument.text)
                                        : "filter with `\"*\"`, and test inside the handler";
  }
}

}  // namespace cardlathe::untap
