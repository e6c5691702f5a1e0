#include "frontend/goblin/check/card_checker.h"

#include "base/number.h"
#include "frontend/goblin/check/call_graph.h"
#include "frontend/goblin/check/cut_checker.h"
#include "frontend/goblin/units.h"

namespace cardlathe::goblin {
namespace {

constexpr double kMaxMarginMm = 25;

double hundredths(double mm) { return std::round(mm * 100); }

class CardChecker {
 public:
  CardChecker(const Node& card, Checking checking, Deck& deck)
      : card_(card),
        checking_(checking),
        report_(checking.report),
        deck_(deck),
        written_(card, {std::begin(kCardEntries), std::end(kCardEntries)}, "property", report_) {}

  void run(const Expr* filter) {
    deck_.name = card_.name;
    read_sheet();
    deck_.filtered = filter != nullptr;
    read_size();
    read_orientation();
    read_units();
    deck_.stock.bleed_mm = margin("bleed_mm");
    deck_.stock.radius_mm = margin("radius_mm");
    deck_.stock.safe_mm = margin("safe_mm");
    read_cut(written_, report_, deck_.stock);
    read_max_repeats();
    read_loops();
    ExpressionChecker expressions(checking_.symbols, report_, {deck_.sheet, deck_.loops});
    for (const Loop& loop : deck_.loops) expressions.warn_if_hiding(loop.variable, nullptr);
    read_selection(expressions, filter);
    if (const Expr* name = written_.value("name"))
      deck_.card_name = expressions.require_text(*name, "`name`", {});
    if (const Expr* title = written_.value("title"))
      deck_.title = expressions.require_text(*title, "`title`", {});
    if (const Expr* description = written_.value("description"))
      deck_.description = expressions.require_text(*description, "`description`", {});
    read_faces(expressions);
    if (deck_.sheet != nullptr) deck_.virtual_columns = check_virtual_columns(*deck_.sheet, expressions);
    expressions.finish_globals(deck_);
    if (missing_.empty()) return;
    report_.add(kBadProperty, card_.header, "this Card needs {}", quoted_list(missing_, "and")).hint =
        is_one_of("x_units", missing_) ? "`units: mm` stands for both `x_units` and `y_units`" : "";
  }

 private:
  const Expr* required(std::string_view name) {
    const Expr* expr = written_.value(name);
    if (expr == nullptr) missing_.push_back(name);
    return expr;
  }

  void read_sheet() {
    required("sheet");
    const std::optional<Name> name = written_.word("sheet", "the name of a Sheet");
    Sheet* sheet = name ? checking_.symbols.need_sheet(*name) : nullptr;
    if (sheet != nullptr) checking_.symbols.root.needs.push_back(&sheet->usage);
    deck_.sheet = sheet;
  }

  void read_size() {
    const Node* width = written_.find("width_mm");
    const Node* height = written_.find("height_mm");
    const Node* custom = width != nullptr ? width : height;
    if (custom == nullptr) {
      required("size");
    } else if (written_.find("size") != nullptr) {
      report_.add(kBadProperty, custom->name.site, "give either `size`, or `width_mm` and `height_mm`");
    } else if (width == nullptr || height == nullptr) {
      report_.add(kBadProperty, custom->name.site, "`width_mm` and `height_mm` go together");
    } else {
      deck_.stock.width_mm = millimetres(*width);
      deck_.stock.height_mm = millimetres(*height);
    }
    if (const std::optional<Name> preset = written_.word("size", "the name of a size")) read_preset(*preset);
  }

  void read_preset(const Name& preset) {
    std::vector<std::string_view> names;
    for (const CardSize& size : kCardSizes) {
      names.push_back(size.name);
      if (size.name != preset.text) continue;
      deck_.stock.width_mm = size.width_mm;
      deck_.stock.height_mm = size.height_mm;
      return;
    }
    report_.add(kBadProperty, preset.site, "no card size `{}`", preset.text).hint =
        choice_hint(preset.text, names);
  }

  void read_orientation() {
    const std::optional<Name> word = written_.word("orientation", "`portrait` or `landscape`");
    if (!word) return;
    ir::Stock& stock = deck_.stock;
    if (!is_one_of(word->text, kOrientations)) {
      report_.add(kBadProperty, word->site, "no orientation `{}`", word->text).hint =
          choice_hint(word->text, {std::begin(kOrientations), std::end(kOrientations)});
    } else if ((word->text == "landscape") != (stock.width_mm > stock.height_mm)) {
      std::swap(stock.width_mm, stock.height_mm);
    }
  }

  double millimetres(const Node& line) {
    const Expr& expr = *line.value;
    if (expr.kind == Expr::Kind::length && expr.number >= 0.01) return hundredths(expr.number) / 100;
    if (expr.kind == Expr::Kind::number && expr.number >= 0.01 &&
        hundredths(expr.number) / 100 == expr.number)
      return expr.number;
    report_.add(kBadProperty, expr.site,
                "`{}` takes a plain number of at least 0.01, with at most two decimals", line.name.text);
    return 0;
  }

  double margin(std::string_view name) {
    const Expr* expr = written_.value(name);
    if (expr == nullptr) return 0;
    const bool literal = expr->kind == Expr::Kind::number || expr->kind == Expr::Kind::length;
    if (literal && expr->number <= kMaxMarginMm) return expr->number;
    report_.add(kBadProperty, expr->site, "`{}` takes a plain number from 0 to {}", name, kMaxMarginMm);
    return 0;
  }

  double whole_units(const Expr* expr, std::string_view rule) {
    if (expr == nullptr) return 0;
    if (expr->kind == Expr::Kind::number && expr->number > 0 && expr->number == std::floor(expr->number))
      return expr->number;
    report_.add(kBadProperty, expr->site, "{}", rule);
    return 0;
  }

  void read_named_unit() {
    for (const std::string_view counted : {"x_units", "y_units"}) {
      if (const Node* line = written_.find(counted))
        report_.add(kBadProperty, line->name.site, "give either `units`, or `x_units` and `y_units`");
    }
    const Expr& expr = *written_.value("units");
    const Unit* unit = expr.kind == Expr::Kind::word ? find_unit(expr.name) : nullptr;
    if (unit == nullptr) {
      std::vector<std::string_view> names;
      for (const Unit& known : kUnits) names.push_back(known.name);
      report_.add(kBadProperty, expr.site, "`units` takes {}", quoted_list(names, "or")).hint =
          "for a grid of your own, write `x_units: 20` and `y_units: auto`";
      return;
    }
    deck_.stock.x_units = deck_.stock.width_mm / unit->mm;
    deck_.stock.y_units = deck_.stock.height_mm / unit->mm;
  }

  void read_units() {
    if (written_.find("units") != nullptr) return read_named_unit();
    ir::Stock& stock = deck_.stock;
    stock.x_units = whole_units(required("x_units"), "`x_units` takes a plain whole number above 0");
    const double square = stock.x_units * hundredths(stock.height_mm) / hundredths(stock.width_mm);
    const Expr* y_units = required("y_units");
    if (y_units != nullptr && y_units->is_word("auto")) {
      stock.y_units = square;
      return;
    }
    stock.y_units = whole_units(y_units, "`y_units` takes `auto`, or a plain whole number above 0");
    if (stock.y_units > 0 && square > 0 && std::isfinite(square) && stock.y_units != square) {
      report_
          .add(kStretchedUnits, y_units->site, "these units are not square, so everything is drawn stretched")
          .hint = fmt::format("`y_units: auto` gives {:.6g}", square);
    }
  }

  void read_max_repeats() {
    const Expr* expr = written_.value("max_repeats");
    if (expr == nullptr) return;
    if (expr->kind == Expr::Kind::number && Range{1, kMaxRepeats, true}.holds(expr->number)) {
      deck_.max_repeats = static_cast<int>(expr->number);
    } else {
      report_.add(kBadProperty, expr->site, "`max_repeats` takes a plain whole number from 1 to {}",
                  kMaxRepeats);
    }
  }

  void read_loops() {
    for (const Node& line : card_.children) {
      if (line.kind != Node::Kind::property || line.name.text != "loop") continue;
      const Expr& expr = *line.value;
      const bool named = expr.kind == Expr::Kind::word;
      Enum* enumeration = named ? checking_.symbols.need_enum({expr.name, expr.site}) : nullptr;
      if (enumeration != nullptr) checking_.symbols.root.needs.push_back(&enumeration->usage);
      if (!named || line.variables.empty())
        report_.add(kBadProperty, line.header, "write `loop: ENUM as name`");
      if (!line.variables.empty()) add_loop(line.variables[0], enumeration);
    }
  }

  void add_loop(const Name& variable, Enum* enumeration) {
    for (const Loop& earlier : deck_.loops) {
      if (earlier.variable.text != variable.text) continue;
      report_.duplicate(fmt::format("the loop variable `{}`", variable.text), variable.site,
                        earlier.variable.site);
      return;
    }
    deck_.loops.push_back(
        {variable, enumeration != nullptr ? Type{Type::Kind::enumeration, enumeration} : Type()});
  }

  void read_selection(ExpressionChecker& expressions, const Expr* filter) {
    const auto check = [&](const Expr& expr, Type type, std::string_view what) {
      Term term = expressions.require(expr, type, what, {});
      if (const std::optional<Site> use = expressions.take_deck_size_use()) {
        report_.add(kCycle, *use, "{} decides the size of a deck, so it cannot depend on one", what).hint =
            "`count` and `sum` of a Sheet work here";
      }
      return term;
    };
    if (const Expr* where = written_.value("where"))
      deck_.conditions.push_back(check(*where, kBool, "`where`"));
    if (filter != nullptr) deck_.conditions.push_back(check(*filter, kBool, "--where"));
    if (const Expr* count = written_.value("count")) deck_.count = check(*count, kNumber, "`count`");
  }

  void read_faces(ExpressionChecker& expressions) {
    TemplateChecker templates(checking_, expressions, deck_.routines);
    std::optional<Step> front;
    for (const Node& line : card_.children) {
      if (line.kind != Node::Kind::face) continue;
      std::optional<Step>& face = line.name.text == "Front" ? front : deck_.back;
      if (face) {
        report_.duplicate(fmt::format("`{}:`", line.name.text), line.header, face->site);
      } else {
        face = templates.call(line.variables[0], line, nullptr);
      }
    }
    if (!front) missing_.emplace_back("Front");
    for (Template* drawing : templates.finish()) drawing->reached = true;
    for (const std::optional<Step>* face : {&front, &deck_.back}) {
      if (*face && (*face)->callee != nullptr) check_face(*(*face)->callee, report_);
    }
    deck_.front = std::move(front).value_or(Step());
  }

  const Node& card_;
  Checking checking_;
  CodeReport& report_;
  Deck& deck_;
  Entries written_;
  std::vector<std::string_view> missing_;
};

}  // namespace

void check_card(const Node& card, const Expr* filter, Checking checking, Deck& deck) {
  CardChecker(card, checking, deck).run(filter);
}

std::vector<Term> check_virtual_columns(const Sheet& sheet, ExpressionChecker& expressions) {
  std::vector<Term> terms;
  for (const Column& column : sheet.virtual_columns) {
    const std::string what = fmt::format("`{}`", column.name.text);
    Term& text = terms.emplace_back(Term{Term::Op::join, kText, column.written->site});
    text.operands.push_back(column.type == kText
                                ? expressions.require_text(*column.written, what, {})
                                : expressions.require(*column.written, column.type, what, {}));
  }
  return terms;
}

}  // namespace cardlathe::goblin
