// A shape's properties, checked against their table.
#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/check/template_checker.h"
#include "frontend/goblin/syntax/markers.h"
#include "ir/icon_codes.h"

namespace cardlathe::goblin {
namespace {

using Takes = Property::Takes;

constexpr std::string_view kIconMaskPrefix = "icon:";

std::vector<std::string_view> property_names(const Shape& shape) {
  std::vector<std::string_view> names;
  for (const Property& property : properties()) {
    if (shape.is(property.on)) names.push_back(property.name);
  }
  return names;
}

bool is_side(const Property& property) { return property.name == "width" || property.name == "height"; }

std::optional<double> literal_number(const Expr& expr) {
  if (expr.kind == Expr::Kind::number) return expr.number;
  const bool negative = expr.kind == Expr::Kind::unary && expr.operands[0].kind == Expr::Kind::number;
  return negative ? std::optional(-expr.operands[0].number) : std::nullopt;
}

// What a string inserts into a tag or into SVG text is words. Between elements it can only be markup.
void escape_insertions(const Expr& string, Term& joined) {
  bool in_tag = false;
  bool in_text = false;
  for (std::size_t i = 0; i < joined.operands.size(); ++i) {
    Term& part = joined.operands[i];
    if (string.operands[i].kind != Expr::Kind::text) {
      if (part.type == kText && (in_tag || in_text))
        part = {.op = Term::Op::escape, .type = kText, .site = part.site, .operands = {part}};
      continue;
    }
    for (std::string_view rest = string.operands[i].text; !rest.empty(); rest.remove_prefix(1)) {
      if (rest[0] == '<' || rest[0] == '>') in_tag = rest[0] == '<';
      if (rest.starts_with("<text") || rest.starts_with("</text>")) in_text = rest[1] != '/';
    }
  }
}

class ShapeChecker {
 public:
  ShapeChecker(const Node& node, Scope* scope, Checking checking, ExpressionChecker& expressions, Step& step)
      : node_(node),
        own_scope_(scope),
        symbols_(checking.symbols),
        report_(checking.report),
        resources_(checking.resources),
        expressions_(expressions),
        step_(step),
        shape_(*step.shape),
        written_(node, property_names(shape_), "property", report_) {}

  void run(bool in_container) {
    gather_styles();
    std::vector<std::string_view> missing;
    for (const Property& property : properties()) {
      if (!shape_.is(property.on) || property.takes == Takes::style) continue;
      if (const Expr* expr = value(property.name)) {
        reads_box_ = false;
        scope_ = written_.find(property.name) != nullptr ? own_scope_ : nullptr;
        Term term = check(property, *expr);
        step_.assignments.push_back(
            {&property, std::move(term), expr->kind == Expr::Kind::text, reads_box_, expr->site});
      } else if (shape_.is(kFlows) && is_side(property)) {
        axis_use(property).hugs = true;
      } else if (is_required(property) && !((in_container || shape_.is(kContainers)) && imply(property))) {
        missing.push_back(property.name);
      }
    }
    if (!missing.empty())
      report_.add(kBadProperty, node_.header, "this {} needs {}", shape_.name, quoted_list(missing, "and"));
    check_one_auto_side();
    if (shape_.is(kCardFace) && (value("row") == nullptr) == (value("card") == nullptr))
      report_.add(kBadProperty, node_.header, "a CardFace takes either `row` or `card`");
    if (const Node* align = written_.find("align"); align != nullptr && !takes("align")) {
      report_.add(kBadProperty, align->name.site, "a Text takes `align` only with `along`").hint =
          "centre it on `x` with `pivot: top_center`, or use a TextBox";
    }
  }

 private:
  const Expr* value(std::string_view name) const {
    if (const Expr* own = written_.value(name)) return own;
    const auto found = styled_.find(name);
    return found == styled_.end() ? nullptr : found->second;
  }

  bool takes(std::string_view name) const {
    if (name == "align" && shape_.is(kTextLine)) return value("along") != nullptr;
    return find_property(name, shape_.bit) != nullptr;
  }

  // One Style may serve several kinds of shape, so each takes the lines that it can.
  void gather_styles() {
    const Expr* use = written_.value(kUseWord);
    Style* const first = use != nullptr ? symbols_.need_style(*use) : nullptr;
    for (const Style* style = first; style != nullptr; style = style->base) {
      for (const auto& [name, line] : style->lines) styled_.emplace(name, &*line->value);
    }
    std::erase_if(styled_, [&](const auto& line) { return !takes(line.first); });
    for (Style* style = first; style != nullptr; style = style->base) {
      style->used = true;
      for (const auto& [name, line] : style->lines) {
        if (styled_.contains(name)) style->fitting.insert(name);
      }
    }
  }

  AxisUse& axis_use(const Property& property) { return step_.axes[static_cast<std::size_t>(property.axis)]; }

  bool is_required(const Property& property) const {
    return shape_.is(property.required) && (property.name != "color" || value("stroke") == nullptr);
  }

  // Inside a container, a position defaults to 0 and a side to `full`.
  bool imply(const Property& property) {
    if (!is_side(property)) return property.name == "x" || property.name == "y";
    step_.assignments.push_back({&property, box_term(property, node_.header, {1}), false, true});
    AxisUse& use = axis_use(property);
    use.implied = !use.box;
    use.box = use.box.value_or(node_.header);
    return true;
  }

  static Term box_term(const Property& property, Site site, Value share) {
    return {Term::Op::box, kNumber, site, share, static_cast<int>(property.axis)};
  }

  void check_one_auto_side() {
    const Expr* width = value("width");
    const Expr* height = value("height");
    if (!shape_.is(kPictures) || width == nullptr || height == nullptr || !width->is_word("auto") ||
        !height->is_word("auto"))
      return;
    report_.add(kBadProperty, width->site.span.begin > height->site.span.begin ? width->site : height->site,
                "only one side of an Image can be `auto`");
  }

  Term check(const Property& property, const Expr& expr) {
    const std::string what = fmt::format("`{}`", property.name);
    const Setting setting{scope_, property.axis};
    switch (property.takes) {
      case Takes::number: return number(property, expr, what);
      case Takes::ems:
        if (expr.kind != Expr::Kind::length) return number(property, expr, what);
        report_.add(kBadProperty, expr.site, "{} is a multiple of `size`, so it takes no unit", what).hint =
            "0.1 is a tenth of the size";
        return failed(expr.site);
      case Takes::svg: {
        Term term = expressions_.require_text(expr, what, setting);
        if (expr.kind == Expr::Kind::interpolation) escape_insertions(expr, term);
        return term;
      }
      case Takes::positive_literal:
        if (expr.kind == Expr::Kind::number && expr.number > 0)
          return constant(kNumber, expr.site, {expr.number});
        report_.add(kBadProperty, expr.site, "{} takes a plain number above 0", what);
        return failed(expr.site);
      case Takes::boolean: return expressions_.require(expr, kBool, what, setting);
      case Takes::color: return expressions_.require(expr, kColor, what, setting);
      case Takes::paint: return expressions_.require(expr, kPaint, what, setting);
      case Takes::font: return font(expr);
      case Takes::deck: return deck(expr);
      case Takes::row: return row(expr);
      case Takes::word:
      case Takes::pivot:
      case Takes::mask: return word(property, expr);
      default:
        if (expr.kind == Expr::Kind::text) check_literal(property, expr);
        return expressions_.require_text(expr, what, setting);
    }
  }

  Term number(const Property& property, const Expr& expr, const std::string& what) {
    if (expr.is_word("auto") && shape_.is(property.automatic)) {
      axis_use(property).hugs = shape_.is(kFlows);
      return constant(kNumber, expr.site, {.text = expr.name});
    }
    if (expr.is_word("middle") && property.name == "x" && shape_.is(kTextLine | kIcon)) {
      note_box_use(property, expr.site);
      return box_term(property, expr.site, {0.5, expr.name});
    }
    if (expr.is_word("fill") && is_side(property)) {
      axis_use(property).fill = expr.site;
      return constant(kNumber, expr.site);
    }
    if (const std::optional<double> literal = literal_number(expr);
        literal && !property.range.holds(*literal)) {
      report_.add(kBadProperty, expr.site, "{} takes {}", what, property.range.describe());
    }
    Term term = expressions_.require(expr, kNumber, what, {scope_, property.axis});
    if (const std::optional<Site> use = expressions_.take_box_use()) note_box_use(property, *use);
    return term;
  }

  void note_box_use(const Property& property, Site site) {
    reads_box_ = true;
    axis_use(property).box = site;
    axis_use(property).implied = false;
  }

  Term deck(const Expr& expr) {
    if (expr.kind != Expr::Kind::word) {
      report_.add(kBadProperty, expr.site, "`deck` takes the name of a Card, as one bare word");
    } else if (symbols_.need({expr.name, expr.site}, Node::Kind::card) != nullptr) {
      const int index = *symbols_.find_card(expr.name);
      deck_sheet_ = symbols_.sheet_of_card(index);
      return constant(kNumber, expr.site, {static_cast<double>(index)});
    }
    return failed(expr.site);
  }

  Term row(const Expr& expr) {
    Term term = expressions_.infer(expr, std::nullopt, {scope_});
    if (deck_sheet_ == nullptr || term.type.fits(kNumber) ||
        (term.type.is_row() && term.type.sheet == deck_sheet_))
      return term;
    const std::string_view sheet = deck_sheet_->name.text;
    if (term.type != kText && !term.type.is_enum()) {
      report_.add(kWrongType, expr.site, "`row` takes a Number, a key or a row of {}, but this is {}", sheet,
                  term.type.name());
    } else if (!deck_sheet_->key) {
      report_.add(kBadProperty, expr.site, "Text finds a row by its key, and `{}` has none", sheet).hint =
          "add `key: COLUMN` to the Sheet";
    }
    return term;
  }

  Term font(const Expr& expr) {
    Term term = expressions_.infer(expr, kFont, {scope_});
    if (!term.type.fits(kFont)) {
      report_.add(kBadProperty, expr.site, "`font` takes a font, but this is {}", term.type.name()).hint =
          "write the name of a bundled or declared font without quotes, or \"font:Name\" for a file in the "
          "assets folder";
    } else if (expr.kind == Expr::Kind::text && !is_url(expr.text)) {
      warn_if_missing(*resources_.font(expr.text)->files[0].resource, expr.site);
    }
    return term;
  }

  Term word(const Property& property, const Expr& expr) {
    if (property.takes == Takes::mask && expr.kind == Expr::Kind::text &&
        expr.text.starts_with(kIconMaskPrefix)) {
      const std::string_view code = std::string_view(expr.text).substr(kIconMaskPrefix.size());
      if (!ir::is_icon_code(code)) warn_of_icon(code, expr.site);
      return constant(kText, expr.site, {.text = expr.text});
    }
    const std::vector<std::string_view> words(property.words.begin(), property.words.end());
    if (expr.kind != Expr::Kind::word) {
      report_.add(kBadProperty, expr.site, "`{}` takes one bare word", property.name).hint =
          choice_hint(expr.text, words);
      return failed(expr.site);
    }
    const std::optional<ir::Pivot> pivot =
        property.takes == Takes::pivot ? parse_pivot(expr.name) : std::nullopt;
    if (pivot) return constant(kText, expr.site, {.text = word_of(*pivot)});
    if (is_one_of(expr.name, words))
      return constant(kText, expr.site, {.text = expr.name == "center" ? "middle" : expr.name});
    report_.add(kBadProperty, expr.site, "`{}` does not take `{}`", property.name, expr.name).hint =
        choice_hint(expr.name, words);
    return failed(expr.site);
  }

  void check_literal(const Property& property, const Expr& expr) {
    if (property.takes == Takes::icon_code && !resources_.has_icon(expr.text))
      warn_of_icon(expr.text, expr.site);
    if (property.takes == Takes::marked_text) check_markers(expr);
    const bool replaceable = property.name == "src" && value("placeholder") != nullptr;
    if (property.takes == Takes::picture && expr.text.starts_with("asset:") && !replaceable) {
      warn_if_missing(*resources_.picture(expr.text, *expr.site.script), expr.site);
    }
    if (property.takes != Takes::path_data) return;
    if (const Result<Outline> outline = parse_path_data(expr.text); !outline) {
      report_.add(kBadProperty, expr.site, "this is not SVG path data: {}", outline.error().message);
    }
  }

  void check_markers(const Expr& expr) {
    const Dialect dialect{
        .is_of_set = [&](std::string_view code) { return resources_.icon_set_of(code) != nullptr; }};
    for (const Piece& piece : split_markers(expr.text, dialect)) {
      if (piece.kind == Piece::Kind::text) continue;
      Site site = expr.site;
      if (const std::size_t offset = site.text().find(piece.written); offset != std::string_view::npos) {
        site.span.begin += offset;
        site.span.end = site.span.begin + piece.written.size();
      }
      if (piece.kind == Piece::Kind::asset) warn_if_missing(*resources_.asset(piece.content), site);
      if (piece.kind == Piece::Kind::icon && !resources_.has_icon(piece.content))
        warn_of_icon(piece.content, site);
    }
  }

  void warn_of_icon(std::string_view code, Site site) {
    report_.add(kUnknownIcon, site, "no icon `{}`", abbreviate(code)).hint = resources_.icon_hint(code);
  }

  void warn_if_missing(const ir::Resource& resource, Site site) {
    if (resource.kind() == ir::Resource::Kind::missing)
      report_.add(kUnknownAsset, site, "{}", resource.detail());
  }

  const Node& node_;
  Scope* own_scope_;
  Scope* scope_ = nullptr;  // Of the property being checked. A Style sees no Template's names.
  Symbols& symbols_;
  CodeReport& report_;
  Resources& resources_;
  ExpressionChecker& expressions_;
  Step& step_;
  const Shape& shape_;
  Entries written_;
  std::map<std::string_view, const Expr*> styled_;
  const Sheet* deck_sheet_ = nullptr;  // Of the deck that a CardFace draws from.
  bool reads_box_ = false;             // The property being checked does.
};

}  // namespace

void check_shape(const Node& node, Scope* scope, bool in_container, Checking checking,
                 ExpressionChecker& expressions, Step& step) {
  ShapeChecker(node, scope, checking, expressions, step).run(in_container);
}

}  // namespace cardlathe::goblin
