// The checker's own state, shared by check_items.cpp, check_names.cpp and check_calls.cpp.
#pragma once

#include <set>
#include <unordered_map>

#include "frontend/untap/checker.h"
#include "frontend/untap/language.h"

namespace cardlathe::untap {

class Checker {
 public:
  Checker(const Syntax& syntax, const Source& source, const Game& game, ScriptKind kind,
          Diagnostics& diagnostics)
      : syntax_(syntax),
        source_(source),
        game_(game),
        kind_(kind),
        diagnostics_(diagnostics),
        bindings_(syntax.nodes.size()) {}

  Bindings script();
  Bindings lone_expression(const ExtraNames& extra_names);

 private:
  // A handler, or something within one that runs at another time and so sees none of its names.
  struct Body {
    std::string_view title;
    const HandlerRow* like = nullptr;  // The handler whose names it has.
    const std::string* filter = nullptr;
    std::size_t first_local = 0;
    bool pressed = false;
    bool offer = false;
    bool condition = false;
    bool has_with = false;
    bool reads_amount = false;
    int effects = 0;
    const Node* turned_cards = nullptr;
    const Node* changed_counters = nullptr;
  };

  struct Local {
    std::string_view name;
    Span declared;
    int shadowed;  // An index into `locals_`, or -1.
    bool is_counter = false;
  };

  // check_items.cpp
  void survey();
  void needs_grammar(const Node& item, int grammar);
  void state(const Node& item);
  void piece(const Node& item);
  void plain(const Node& node);
  void settings(const Node& object, Keys keys, std::string_view owner);
  void counters(const Node& list);
  void mapped_pile(const Node& item);
  void handler(const Node& item);
  void handler_argument(const Node& argument, const Parameter& row);

  // check_names.cpp
  void block(const Node& node, const Node* loop = nullptr);
  void statement(const Node& node);
  void declare(const Node& node, std::size_t block_start);
  void foreign_name(const Node& node);
  void push_local(const Node& node, std::string_view name);
  void pop_locals(std::size_t count);
  int find_local(std::string_view name) const;
  void resolve(const Node& node);
  bool in_scope(Builtin which) const;
  void builtin(const Node& node, Builtin which);
  void unknown_name(const Node& node);
  void expression(const Node& node);
  void distinct_keys(const Node& object);
  void member(const Node& node);
  void meta_field(const Node& receiver, const std::string& field, Span span);
  void chain(const Node& node);
  bool is_counter(const Node& node) const;
  void not_a_counter(const Node& operand);

  // check_calls.cpp
  void call(const Node& node, bool as_statement);
  void unknown_call(const Node& node);
  bool effect_may_stand(const Node& node, const Function& function, bool as_statement);
  void argument_count(const Node& node, std::size_t given, const Parameters& parameters);
  void argument(const Node& node, const Parameter& row, const Node& call);
  void literal(const Node& node, const Parameter& row);
  void box_title(const Node& node);
  void options(const Node& node, Keys keys, const Node& call, const Function& function);
  void exclusive(const Node& object, std::string_view first, std::string_view second, Code code);
  void option_rules(const Node& object, const Node& call, const Function& function);
  void item_test(const Node& test, const Node& call);
  void later(const Node& node, const Parameter& row, const Node& call);
  void counter_write(const Node& call);

  // The reference is for adding a hint.
  template <class... Args>
  Diagnostic& report(Code code, Span span, fmt::format_string<Args...> format, Args&&... args) {
    return diagnostics_.add(diagnose(source_, code, span, fmt::format(format, std::forward<Args>(args)...)));
  }

  const Syntax& syntax_;
  const Source& source_;
  const Game& game_;
  ScriptKind kind_;
  Diagnostics& diagnostics_;
  Bindings bindings_;
  const ExtraNames* extra_names_ = nullptr;

  std::unordered_map<std::string_view, Binding> states_;
  std::map<std::pair<std::string_view, std::string_view>, Span> pieces_;
  std::map<std::string_view, Span> mapped_piles_;
  std::size_t piece_count_ = 0;
  std::size_t state_count_ = 0;
  std::set<std::string_view> box_titles_;
  bool knows_its_boxes_ = false;

  Body body_;
  std::vector<Local> locals_;
  std::unordered_map<std::string_view, int> innermost_;
};

}  // namespace cardlathe::untap
