// What `[name]`, a bare word and `Enum.Case` mean.
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/check/expression_checker.h"
#include "frontend/goblin/functions.h"

namespace cardlathe::goblin {
namespace {

using Op = Term::Op;

constexpr std::pair<std::string_view, std::string_view> kPlacedWords[] = {
    {"full", "`full` works only in a shape's position or size"},
    {"half", "`half` works only in a shape's position or size"},
    {"middle", "`middle` works only as the whole `x` of a Text or an Icon"},
    {"fill", "`fill` works only as the whole `width` of an item in a Row, or `height` in a Column"},
    {"auto",
     "`auto` works only as a whole side of an Image, Row, Column or Grid, or the `height` of a TextBox"}};

Binding* find_local(std::string_view name, Scope* scope) {
  for (; scope != nullptr; scope = scope->parent) {
    if (const auto found = scope->names.find(name); found != scope->names.end()) return &found->second;
  }
  return nullptr;
}

std::optional<int> find_loop(std::string_view name, const std::vector<Loop>& loops) {
  const auto found = std::ranges::find(loops, name, [](const Loop& loop) { return loop.variable.text; });
  return found == loops.end() ? std::nullopt : std::optional(static_cast<int>(found - loops.begin()));
}

std::optional<int> find_column(std::string_view name, const Sheet* sheet) {
  return sheet != nullptr ? sheet->find(name) : std::nullopt;
}

}  // namespace

ExpressionChecker::ExpressionChecker(Symbols& symbols, CodeReport& report, CardScope card)
    : symbols_(symbols), report_(report), card_(std::move(card)), user_(&symbols.root) {
  for (const Global& global : symbols.globals) {
    globals_.push_back({.name = global.node->name,
                        .noun = "global let",
                        .slot = static_cast<int>(globals_.size()),
                        .state = Binding::State::waiting,
                        .value = &*global.node->value});
  }
}

void ExpressionChecker::check_let(Binding& let) {
  if (let.state != Binding::State::waiting) return;
  Global* global = let.scope == nullptr ? &symbols_.globals[let.slot] : nullptr;
  const bool muted = report_.muted();
  const std::size_t errors = report_.errors();
  const std::optional<Site> outer_deck_size_use = take_deck_size_use();
  Usage* const user = global != nullptr ? std::exchange(user_, &global->usage) : user_;
  report_.mute(muted || (global != nullptr && !card_.reached));
  let.state = Binding::State::checking;
  open_lets_.push_back(&let);

  const Setting setting{let.scope, Axis::none,
                        global != nullptr ? Setting::Kind::global : Setting::Kind::plain};
  if (global != nullptr && global->declared) {
    let.term = require(*let.value, *global->declared, fmt::format("`{}`", let.name.text), setting);
    if (global->given) let.term = constant({}, let.term.site, *global->given);
    let.term.type = *global->declared;
  } else {
    let.term = infer(*let.value, std::nullopt, setting);
  }

  open_lets_.pop_back();
  let.state = Binding::State::done;
  let.failed = report_.errors() != errors;
  let.reads_deck_size = std::exchange(deck_size_use_, outer_deck_size_use).has_value();
  report_.mute(muted);
  user_ = user;
}

void ExpressionChecker::finish_globals(Deck& deck) {
  report_.mute(true);
  for (Binding& global : globals_) check_let(global);
  report_.mute(false);
  for (Binding& global : globals_) {
    if (!global.failed && global.term.type == kText) {
      deck.aliases[global.name.text] = {
          .op = Op::global, .type = kText, .site = global.name.site, .index = global.slot};
      symbols_.root.needs.push_back(&symbols_.globals[global.slot].usage);
    }
    deck.globals.push_back(std::move(global.term));
  }
}

void ExpressionChecker::warn_if_hiding(const Name& name, Scope* outer) {
  const auto warn = [&](std::string_view noun, const Name& hidden) {
    report_.add(kHidden, name.site, "`{}` hides the {} of that name", name.text, noun)
        .labels.push_back({hidden.site.place(), "declared here"});
  };
  const std::optional<int> loop = find_loop(name.text, card_.loops);
  if (const Binding* local = find_local(name.text, outer)) {
    warn(local->noun, local->name);
  } else if (loop && outer != nullptr) {
    warn("loop variable", card_.loops[*loop].variable);
  } else if (const std::optional<int> column = find_column(name.text, card_.sheet)) {
    warn("column", card_.sheet->columns[*column].name);
  } else if (const std::optional<int> global = symbols_.find_global(name.text)) {
    warn("global let", globals_[*global].name);
  }
}

Term ExpressionChecker::reference(const Expr& expr, const Setting& setting) {
  if (setting.kind == Setting::Kind::constant) {
    report_.add(kBadProperty, expr.site, "a default is a constant, so it cannot read `[{}]`", expr.name);
    return failed(expr.site);
  }
  if (!expr.operands.empty()) return cell_of(plain_reference(expr, setting), expr.operands[0], expr.site);
  std::optional<Term> scanned = scanned_reference(expr, setting);
  // A variable named `row` hides the number of the scanned row, as it hides the card's.
  if (scanned && (scanned->op != Op::row_number || find_local(expr.name, setting.scope) == nullptr))
    return std::move(*scanned);
  return plain_reference(expr, setting);
}

Term ExpressionChecker::plain_reference(const Expr& expr, const Setting& setting) {
  if (Binding* local = find_local(expr.name, setting.scope)) return bound_reference(*local, expr.site);
  if (std::optional<Term> term = card_reference(expr, setting.kind == Setting::Kind::global))
    return std::move(*term);
  if (!card_.is_open()) report_unknown_reference(expr, setting);
  return failed(expr.site);
}

std::optional<Term> ExpressionChecker::card_reference(const Expr& expr, bool globals_first) {
  if (const std::optional<int> loop = find_loop(expr.name, card_.loops)) {
    return Term{.op = Op::loop, .type = card_.loops[*loop].type, .site = expr.site, .index = *loop};
  }
  const std::optional<int> column = find_column(expr.name, card_.sheet);
  const std::optional<int> global = symbols_.find_global(expr.name);
  if (global && (globals_first || !column)) return bound_reference(globals_[*global], expr.site);
  if (column) {
    return Term{
        .op = Op::column, .type = card_.sheet->columns[*column].type, .site = expr.site, .index = *column};
  }
  const BuiltInRef* built_in = find_built_in(expr.name);
  if (built_in == nullptr || (!built_in->base && card_.is_open())) return std::nullopt;
  if (built_in->which == BuiltIn::deck_size) deck_size_use_ = expr.site;
  return Term{.op = Op::built_in,
              .type = built_in->type,
              .site = expr.site,
              .index = static_cast<int>(built_in->which)};
}

Term ExpressionChecker::bound_reference(Binding& binding, Site site) {
  const bool global = binding.scope == nullptr;
  binding.used = true;
  if (global && (card_.reached || user_ != &symbols_.root)) {
    user_->needs.push_back(&symbols_.globals[binding.slot].usage);
  }
  if (binding.state == Binding::State::checking) {
    report_cycle(binding, site);
    return failed(site);
  }
  check_let(binding);
  if (binding.failed) report_.count_error();
  if (binding.reads_deck_size) deck_size_use_ = site;
  return {
      .op = global ? Op::global : Op::local, .type = binding.term.type, .site = site, .index = binding.slot};
}

void ExpressionChecker::report_cycle(const Binding& binding, Site site) {
  std::vector<const void*> members;
  std::vector<std::string_view> names;
  for (auto let = std::ranges::find(open_lets_, &binding); let != open_lets_.end(); ++let) {
    members.push_back((*let)->value);
    names.push_back((*let)->name.text);
  }
  if (!report_.is_new_cycle(std::move(members))) return;
  names.push_back(binding.name.text);
  report_
      .add(kCycle, site, "`{}` depends on itself: {}", binding.name.text,
           abbreviate(join(names, " -> "), 200))
      .hint = names.size() == 2 ? "a let is visible in its own value; give it another name" : "";
}

bool ExpressionChecker::is_visible(std::string_view name, const Setting& setting) const {
  return find_local(name, setting.scope) != nullptr || find_loop(name, card_.loops) ||
         find_column(name, card_.sheet) || symbols_.find_global(name) || find_built_in(name) != nullptr;
}

void ExpressionChecker::report_unknown_reference(const Expr& expr, const Setting& setting) {
  const Sheet& sheet = setting.scan != nullptr ? *setting.scan->sheet : *card_.sheet;
  Diagnostic& diagnostic =
      report_.add(kUnknownName, expr.site, "`[{}]` is no column of `{}`, nor a let, parameter or variable",
                  expr.name, sheet.name.text);
  if (!report_.is_worth_a_hint()) return;
  std::vector<std::string_view> names;
  for (const Scope* scope = setting.scope; scope != nullptr; scope = scope->parent) {
    for (const auto& [name, binding] : scope->names) names.push_back(name);
  }
  std::ranges::sort(names);
  for (const Loop& loop : card_.loops) names.push_back(loop.variable.text);
  for (const Column& column : sheet.columns) names.push_back(column.name.text);
  for (const Binding& global : globals_) names.push_back(global.name.text);
  for (const BuiltInRef& built_in : built_in_refs()) names.push_back(built_in.name);
  if (const std::optional<std::string> near = closest(expr.name, names))
    diagnostic.hint = fmt::format("did you mean `[{}]`?", *near);
  if (symbols_.find_sheet(expr.name) != nullptr)
    diagnostic.hint =
        fmt::format("to read its rows, write `ForEach: rows({}) as item, i` and `[item.COLUMN]`", expr.name);
  for (const Column& column : sheet.virtual_columns) {
    if (column.name.text == expr.name)
      diagnostic.hint = "a virtual column only fills the manifest; share its value through a global `let`";
  }
}

std::optional<Term> ExpressionChecker::case_of(Enum& enumeration, const Expr& word) {
  user_->needs.push_back(&enumeration.usage);
  const std::optional<int> index = enumeration.find(word.name);
  if (!index) return std::nullopt;
  return constant({Type::Kind::enumeration, &enumeration}, word.site, Value::of_case(enumeration, *index));
}

Term ExpressionChecker::word(const Expr& expr, std::optional<Type> expected, const Setting& setting) {
  if (expected && expected->is_unknown()) {
    for (Enum* enumeration : symbols_.enums_with_case(expr.name)) user_->needs.push_back(&enumeration->usage);
    return failed(expr.site);
  }
  if (expected == kText || expected == kBool || (expected && expected->is_collection())) expected.reset();
  if (std::optional<Term> term = expected ? expected_word(expr, *expected, setting) : free_word(expr))
    return std::move(*term);
  report_unknown_word(expr, expected, setting);
  return failed(expr.site);
}

std::optional<Term> ExpressionChecker::expected_word(const Expr& expr, Type expected,
                                                     const Setting& setting) {
  static const ir::Paint kNoPaint;
  if (expected.is_enum()) return case_of(*expected.enumeration, expr);
  if (expected == kFont) {
    if (!symbols_.is(expr.name, Node::Kind::font) && !ir::parse_bundled_font_name(expr.name))
      return std::nullopt;
    return constant(kFont, expr.site, {.text = expr.name});
  }
  if (expected == kNumber) {
    if (setting.axis == Axis::none || (expr.name != "full" && expr.name != "half")) return std::nullopt;
    box_use_ = expr.site;
    return Term{Op::box, kNumber, expr.site, {expr.name == "full" ? 1 : 0.5}, static_cast<int>(setting.axis)};
  }
  if (expected == kPaint && expr.name == "none") return constant(kPaint, expr.site, {.paint = &kNoPaint});
  const std::optional<Color> color = color_from_name(expr.name);
  return color ? std::optional(constant(kColor, expr.site, {.color = *color})) : std::nullopt;
}

std::optional<Term> ExpressionChecker::free_word(const Expr& expr) {
  const std::vector<Enum*> enums = symbols_.enums_with_case(expr.name);
  if (enums.size() == 1) return case_of(*enums[0], expr);
  if (enums.size() > 1) {
    std::vector<std::string_view> names;
    names.reserve(enums.size());
    for (const Enum* enumeration : enums) names.push_back(enumeration->name.text);
    report_.add(kAmbiguousCase, expr.site, "`{}` is a case of {}", expr.name, quoted_list(names, "and"))
        .hint = fmt::format("say which, as in `{}.{}`", names[0], expr.name);
    return failed(expr.site);
  }
  if (expr.name == "true" || expr.name == "false")
    return constant(kBool, expr.site, Value::of(expr.name == "true"));
  if (symbols_.is(expr.name, Node::Kind::font)) return constant(kFont, expr.site, {.text = expr.name});
  return std::nullopt;
}

void ExpressionChecker::report_unknown_word(const Expr& expr, std::optional<Type> expected,
                                            const Setting& setting) {
  if (expected == kFont) {
    std::vector<std::string_view> fonts = symbols_.names_of(Node::Kind::font);
    const std::vector<std::string> bundled = ir::bundled_font_names();
    fonts.insert(fonts.end(), bundled.begin(), bundled.end());
    report_.add(kBadProperty, expr.site, "no font `{}`", expr.name).hint = choice_hint(expr.name, fonts);
    return;
  }
  for (const auto& [placed, rule] : kPlacedWords) {
    // CardGoblin has no `fill`, so there it may be a column that lacks its brackets.
    if (placed != expr.name || (placed == "fill" && setting.axis == Axis::none)) continue;
    report_.add(kMisplaced, expr.site, "{}", rule).hint =
        placed == "full" || placed == "half"
            ? "in a let or an argument, give a share such as 0.5, and write `[share] * full` on the shape"
            : "";
    return;
  }
  std::string message = fmt::format("unknown name `{}`", expr.name);
  std::string hint;
  std::vector<std::string_view> near;
  if (expected && expected->is_enum()) {
    message = fmt::format("`{}` is no case of `{}`", expr.name, expected->name());
    if (report_.is_worth_a_hint()) hint = choice_hint(expr.name, expected->enumeration->cases);
  } else if (expected == kColor || expected == kPaint) {
    message = fmt::format("`{}` is no colour", expr.name);
    for (const NamedColor& color : named_colors()) near.push_back(color.name);
  } else if (expected == kNumber) {
    near = {"full", "half"};
  } else if (const std::optional<Color> color = color_from_name(expr.name)) {
    hint = fmt::format("a colour's name works only where a Color is expected; write {}", color->hex());
  } else if (report_.is_worth_a_hint()) {
    for (const std::string_view name : symbols_.names_of(Node::Kind::enumeration)) {
      const std::vector<std::string_view>& cases = symbols_.find_enum(name)->cases;
      near.insert(near.end(), cases.begin(), cases.end());
    }
    hint = closest(expr.name, near) ? "" : "text goes between double quotes";
  }
  if (symbols_.find_sheet(expr.name) != nullptr) hint = fmt::format("`rows({})` gives its rows", expr.name);
  if (is_visible(expr.name, setting)) hint = fmt::format("did you mean `[{}]`?", expr.name);
  report_.add(kUnknownName, expr.site, "{}", message).hint =
      hint.empty() ? did_you_mean(expr.name, near) : hint;
}

Term ExpressionChecker::qualified(const Expr& expr) {
  const Expr& member = expr.operands[1];
  Enum* enumeration = symbols_.need_enum({expr.operands[0].name, expr.operands[0].site});
  if (enumeration == nullptr) return failed(expr.site);
  if (const std::optional<Term> term = case_of(*enumeration, member))
    return constant(term->type, expr.site, term->value);
  report_.add(kUnknownName, member.site, "`{}` is no case of `{}`", member.name, enumeration->name.text)
      .hint = choice_hint(member.name, enumeration->cases);
  return failed(expr.site);
}

}  // namespace cardlathe::goblin
