#include "frontend/untap/mentions.h"

#include <utility>

#include "frontend/untap/language.h"

namespace cardlathe::untap {
namespace {

const Node* option_of(const Node& call, std::string_view key) {
  const Node* entry = find_entry(*call.children.back(), key);
  return entry != nullptr ? &(*entry)[0] : nullptr;
}

// Boxes and zones have titles too.
bool may_be_card(const Node& node) {
  const Node& inner = bare(node);
  return inner.text != "box" && inner.text != "zone" && inner.text != "deck";
}

class Finder {
 public:
  explicit Finder(const Source& source) : source_(source) {}

  Mentions take() { return std::move(found_); }

  void visit(const Node& node) {
    const Mentions::Emit outer = here_;
    if (node.kind == NodeKind::handler) handler(node);
    if (node.kind == NodeKind::body) here_ = {.pressed = true};
    if (node.kind == NodeKind::call || node.kind == NodeKind::method) call(node);
    if (node.is(NodeKind::entry, "counters")) counters(bare(node[0]));
    if (node.kind == NodeKind::chain && node.size() == 3 && (node[1].text == "==" || node[1].text == "!=")) {
      comparison(bare(node[0]), node[2]);
      comparison(bare(node[2]), node[0]);
    }
    for (const Node* child : node.children) visit(*child);
    if (node.kind == NodeKind::handler || node.kind == NodeKind::body) here_ = outer;
  }

 private:
  std::optional<Mention> literal(const Node* node) const {
    const std::string* text = node != nullptr ? text_of(*node) : nullptr;
    return text != nullptr ? std::optional(Mention{*text, source_.place(node->span)}) : std::nullopt;
  }
  void add_literal(const Node* node, std::vector<Mention>& list) const {
    if (std::optional<Mention> mention = literal(node)) list.push_back(std::move(*mention));
  }

  void handler(const Node& node) {
    const Trigger trigger = find_handler(node.text)->trigger;
    if (trigger == Trigger::resource && !node[0].text.ends_with('*'))
      add_literal(&node[0], found_.labels_read);
    if (trigger != Trigger::emit) return;
    here_.within = found_.listeners.size();
    found_.listeners.push_back({node[0].text});
  }

  void note_emit(const Node* name, bool answered_by_hand) {
    Mentions::Emit& added =
        found_.emits.emplace_back(answered_by_hand ? Mentions::Emit{.pressed = true} : here_);
    added.name = literal(name);
  }

  void call(const Node& node) {
    using enum FunctionId;
    const Function& function = *find_named(function_rows(), node.text);
    if (function.is(Trait::button_only) && here_.within) {
      std::optional<Mention>& first = found_.listeners[*here_.within].pressed_effect;
      if (!first) first = {node.text, source_.place(node.word)};
    }
    if (find_key(function.keys, "emit") != nullptr) {
      const bool computed =
          node.size() == function.parameters.most() && node.children.back()->kind != NodeKind::object;
      const Node* name = option_of(node, "emit");
      if (name != nullptr || computed) note_emit(name, !function.is(Trait::turns_cards));
    }
    const Node* last = node.children.back();
    switch (function.id) {
      case emit: return note_emit(&node[0], false);
      case create_card:
        add_literal(node[0].kind == NodeKind::object ? option_of(node, "title") : &node[0],
                    found_.titles_made);
        return;
      case target:
      case find:
        if (std::optional<Mention> type = literal(option_of(node, "type")); type && type->text != "player")
          found_.meta_values.push_back({"type", std::move(*type)});
        return;
      case resource:
      case empty_resource: add_literal(last, found_.labels_read); return;
      case create_resource: return declare_label(&node[1]);
      case add_resource:
      case remove_resource:
      case set_resource:
        add_literal(last, found_.labels_written);
        if (!plain_value(*last)) found_.computes_labels = true;
        return;
      default: return;
    }
  }

  void declare_label(const Node* label) {
    if (label != nullptr && text_of(*label) != nullptr) {
      found_.labels_declared.insert(*text_of(*label));
    } else {
      found_.computes_labels = true;
    }
  }

  void counters(const Node& list) {
    if (list.kind != NodeKind::list) return declare_label(nullptr);
    for (const Node* item : list.children) {
      if (const Node* label = find_entry(*item, "label")) declare_label(&(*label)[0]);
    }
  }

  void comparison(const Node& read, const Node& other) {
    const std::string* key = read.kind == NodeKind::member  ? &read.text
                             : read.kind == NodeKind::index ? text_of(read[1])
                                                            : nullptr;
    if (key == nullptr || text_of(other) == nullptr || text_of(other)->empty()) return;
    if (bare(read[0]).is(NodeKind::member, "meta")) {
      found_.meta_values.push_back({*key, *literal(&other)});
    } else if (*key == "title" && may_be_card(read[0])) {
      add_literal(&other, found_.titles_compared);
    }
  }

  const Source& source_;
  Mentions found_;
  Mentions::Emit here_;  // What an `emit` call at this point would be, but for its name.
};

}  // namespace

Mentions find_mentions(const Syntax& syntax, const Source& source) {
  Finder finder(source);
  for (const Node* item : syntax.items) finder.visit(*item);
  return finder.take();
}

}  // namespace cardlathe::untap
