// Resolves names and types, and turns expressions into terms, for one Card.
#pragma once

#include <span>

#include "frontend/goblin/check/symbols.h"

namespace cardlathe::goblin {

struct Scope;

// A name that `[name]` can find in a Template, or a global.
struct Binding {
  enum class State { waiting, checking, done };

  Name name;
  std::string_view noun;
  int slot = 0;
  Term term;  // Only the type counts, unless it is a let.
  State state = State::done;
  const Expr* value = nullptr;
  Scope* scope = nullptr;  // Null for a global.
  bool used = false;
  bool failed = false;
  bool reads_deck_size = false;
};

struct Scope {
  Scope* parent = nullptr;
  std::unordered_map<std::string_view, Binding> names;
};

// A `rows`, `count`, `sum` or `sorted` around an expression, whose references read its rows first.
struct Scan {
  const Sheet* sheet = nullptr;
  int level = 0;
  const Scan* outer = nullptr;
};

// Where an expression stands.
struct Setting {
  enum class Kind { plain, global, constant };

  Scope* scope = nullptr;
  Axis axis = Axis::none;
  Kind kind = Kind::plain;
  const Scan* scan = nullptr;
};

// What a Card lends to the code that it reaches.
struct CardScope {
  const Sheet* sheet = nullptr;
  std::vector<Loop> loops;
  bool reached = true;  // False for code that no Card reaches.

  // Whether any reference might exist.
  bool is_open() const { return sheet == nullptr || !reached; }
};

class ExpressionChecker {
 public:
  ExpressionChecker(Symbols& symbols, CodeReport& report, CardScope card);

  // `what` is the start of a sentence: "`x`", "a condition".
  Term require(const Expr& expr, Type wanted, std::string_view what, const Setting& setting);
  // Numbers and cases convert.
  Term require_text(const Expr& expr, std::string_view what, const Setting& setting);
  // Bare names resolve by `expected`; the result may be of any type.
  Term infer(const Expr& expr, std::optional<Type> expected, const Setting& setting);

  void check_let(Binding& let);
  // W001, if `name` hides anything from `outer` outwards.
  void warn_if_hiding(const Name& name, Scope* outer);
  // Checks the globals that the Card's code has not, quietly, and hands over all of them.
  void finish_globals(Deck& deck);

  // Where `full` or `half`, and the size of a deck, were met since the last call.
  std::optional<Site> take_box_use() { return std::exchange(box_use_, std::nullopt); }
  std::optional<Site> take_deck_size_use() { return std::exchange(deck_size_use_, std::nullopt); }

 private:
  // names.cpp
  Term reference(const Expr& expr, const Setting& setting);
  Term plain_reference(const Expr& expr, const Setting& setting);
  std::optional<Term> card_reference(const Expr& expr, bool globals_first);
  Term bound_reference(Binding& binding, Site site);
  void report_cycle(const Binding& binding, Site site);
  void report_unknown_reference(const Expr& expr, const Setting& setting);
  bool is_visible(std::string_view name, const Setting& setting) const;
  Term word(const Expr& expr, std::optional<Type> expected, const Setting& setting);
  std::optional<Term> expected_word(const Expr& expr, Type expected, const Setting& setting);
  std::optional<Term> free_word(const Expr& expr);
  void report_unknown_word(const Expr& expr, std::optional<Type> expected, const Setting& setting);
  Term qualified(const Expr& expr);
  std::optional<Term> case_of(Enum& enumeration, const Expr& word);

  // expression_checker.cpp
  Term by_kind(const Expr& expr, std::optional<Type> expected, const Setting& setting);
  Term interpolation(const Expr& expr, const Setting& setting);
  Term operation(const Expr& expr, const Setting& setting);
  Term equality(const Expr& expr, const Setting& setting);
  Term conditional(const Expr& expr, std::optional<Type> expected, const Setting& setting);
  std::optional<Type> own_type(const Expr& expr, bool with_words, const Setting& setting);
  std::array<std::optional<Type>, 2> lent_types(const Expr& left, const Expr& right, const Setting& setting);
  Term fitted(Term term, Type wanted, std::string_view what);
  bool converts_to_text(const Term& term, std::string_view what);

  // call_checker.cpp
  Term call(const Expr& expr, const Setting& setting);
  Term contains(const Expr& expr, const Function& function, const Setting& setting);
  Term argument(const Expr& expr, Type wanted, std::string_view what, const Setting& setting);
  Term blank(const Expr& expr, const Setting& setting);
  Term lookup(const Expr& expr, const Setting& setting);
  std::optional<Type> result_type(const Expr& call) const;

  // rows_checker.cpp
  Term rows_call(const Expr& expr, const Function& function, const Setting& setting);
  Term rows_argument(const Expr& expr, const Setting& setting);
  Term scan(const Expr& call, Term rows, const Setting& setting);
  bool note_inputs(const Term& part, Term& scan);
  Term cell_of(Term row, const Expr& column, Site site);
  std::optional<Term> scanned_reference(const Expr& expr, const Setting& setting);
  Sheet* use_sheet(const Expr& word);

  Symbols& symbols_;
  CodeReport& report_;
  CardScope card_;
  std::vector<Binding> globals_;
  std::vector<const Binding*> open_lets_;  // Being checked, outermost first.
  Usage* user_;                            // What needs the declarations that are named now.
  int depth_ = 0;
  std::optional<Site> box_use_;
  std::optional<Site> deck_size_use_;
};

inline Term constant(Type type, Site site, Value value = {}) {
  return {.type = type, .site = site, .value = value};
}
inline Term failed(Site site) { return {.site = site}; }

}  // namespace cardlathe::goblin
