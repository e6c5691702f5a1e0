// The tree says which blocks are around the cursor; the tokens before it say what the line wants next.
#include "base/strings.h"
#include "frontend/goblin/check/declared_files.h"
#include "frontend/goblin/functions.h"
#include "frontend/goblin/syntax/markers.h"
#include "frontend/goblin/units.h"
#include "ir/icon_codes.h"
#include "tooling/ide/goblin_editing.h"

namespace cardlathe::ide {
namespace {

using goblin::Node;
using goblin::Token;
using Kind = Node::Kind;
using Takes = goblin::Property::Takes;

class GoblinCompleter {
 public:
  GoblinCompleter(const Cursor& cursor, const Settings& settings)
      : cursor_(cursor),
        settings_(settings),
        files_(cursor.workspace, settings.root),
        deck_(*files_.decks_of(cursor.source->name()).begin()),
        syntax_(files_.get(cursor.source->name())->syntax),
        scopes_(files_.closure(deck_)),
        text_(cursor.source->text()),
        out_{{word_start(text_, cursor.offset), cursor.offset}} {}

  Completions run() {
    const Span line = cursor_.source->line_span(cursor_.source->line_of(cursor_.offset));
    for (const Span comment : syntax_.tokens.comments) {
      if (comment.begin < cursor_.offset && cursor_.offset <= comment.end) return {};
    }
    const std::uint32_t first =
        std::min<std::size_t>(text_.find_first_not_of(" \t", line.begin), cursor_.offset);
    find_blocks(line.begin, first);
    if (line_ != nullptr) {
      within_line();
    } else if (first == out_.replaced.begin) {
      complete_goblin_line(scopes_, chain_, indent_unit(), out_);
      // The rest of the line is there already.
      if (!trim(text_.substr(cursor_.offset, line.end - cursor_.offset)).empty()) drop_snippets();
    }
    return std::move(out_);
  }

 private:
  std::uint32_t indent_of(std::uint32_t first) const {
    return first - cursor_.source->line_span(cursor_.source->line_of(first)).begin;
  }

  std::string_view indent_unit() const {
    for (const goblin::Line& line : syntax_.tokens.lines) {
      if (line.indent > 0)
        return text_.substr(syntax_.tokens.tokens[line.first].span.begin - line.indent, line.indent);
    }
    return "  ";
  }

  void drop_snippets() {
    for (Completion& item : out_.items) item.snippet.clear();
  }

  // Sets `line_` unless the cursor is in the first word of a new line.
  void find_blocks(std::uint32_t line_start, std::uint32_t first) {
    const auto begin_of = [](const Node& node) { return node.header.span.begin; };
    for (const std::vector<Node>* nodes = &syntax_.declarations;;) {
      const auto next = std::ranges::lower_bound(*nodes, line_start, {}, begin_of);
      if (next == nodes->begin() || indent_of(begin_of(next[-1])) >= first - line_start) {
        if (next != nodes->end() && begin_of(*next) == first && first < out_.replaced.begin) line_ = &*next;
        return;
      }
      const Node& outer = next[-1];
      if (outer.type || outer.kind == Kind::property || outer.kind == Kind::let) {
        line_ = &outer;
        return;
      }
      chain_.push_back(&outer);
      nodes = &outer.children;
    }
  }

  void within_line() {
    const std::vector<Token>& tokens = syntax_.tokens.tokens;
    const auto begin_of = [](const Token& token) { return token.span.begin; };
    before_ = {std::ranges::lower_bound(tokens, line_->header.span.begin, {}, begin_of),
               std::ranges::lower_bound(tokens, out_.replaced.begin, {}, begin_of)};
    if (before_.empty()) return;
    const Token& last = before_.back();
    const bool inside = cursor_.offset < last.span.end ||
                        (cursor_.offset == last.span.end && last.kind == Token::Kind::error);
    const std::string_view typed = text_.substr(last.span.begin, out_.replaced.begin - last.span.begin);
    find_scans(text_.substr(line_->header.span.begin, out_.replaced.begin - line_->header.span.begin));
    if (inside && columns_of_row(typed)) return;
    if (inside && last.text.starts_with('"')) return in_string(typed.substr(1));
    if (typed == "[") return references("", text_.substr(cursor_.offset).starts_with(']') ? "" : "]");
    if (inside || last.is("as") || !has(":")) return;
    if (last.is(".")) return members(back(1));
    if (line_->type && !has("=")) return types();
    if (!names_for_line()) values();
  }

  // Notes the Sheet of each `sum(Sheet, ` and the like that is still open. It reads text, not tokens, since
  // the call may stand in a string.
  void find_scans(std::string_view typed) {
    struct Open {
      bool scans = false;
      bool past_rows = false;
      const Node* sheet = nullptr;
    };
    std::vector<Open> open;
    while (!typed.empty()) {
      const std::string_view name = typed.substr(0, goblin::name_length(typed));
      const bool calls = typed.substr(name.size()).starts_with('(');
      const Node* sheet = name.empty() ? nullptr : scopes_.find(name, Kind::sheet);
      if (sheet == nullptr && typed.substr(name.size()).starts_with(']'))
        sheet = scopes_.sheet_of_row(name, chain_);
      for (Open& call : open) call.sheet = call.sheet != nullptr ? call.sheet : sheet;
      if (calls) open.push_back({scans_rows(name)});
      if (!open.empty() && typed[0] == ',') open.back().past_rows = true;
      if (!open.empty() && typed[0] == ')') open.pop_back();
      typed.remove_prefix(std::max<std::size_t>(name.size() + (calls ? 1 : 0), 1));
    }
    for (const Open& call : open) {
      if (call.scans && call.past_rows && call.sheet != nullptr) scopes_.scanned.push_back(call.sheet);
    }
  }

  // Whether `typed` ends in `[row.`.
  bool columns_of_row(std::string_view typed) {
    const std::size_t bracket = typed.rfind('[');
    if (bracket == std::string_view::npos || !typed.ends_with('.')) return false;
    const std::string_view name = typed.substr(bracket + 1, typed.size() - bracket - 2);
    children(scopes_.sheet_of_row(name, chain_), Kind::column, Role::variable);
    return goblin::is_name(name);
  }

  std::string_view back(std::size_t count) const {
    return count < before_.size() ? before_[before_.size() - 1 - count].text : std::string_view();
  }
  bool has(std::string_view spelled) const { return std::ranges::count(before_, spelled, &Token::text) > 0; }

  void declared(Kind kind, Role role) {
    for (const Node* node : scopes_.all(kind)) out_.add(node->name.text, role);
  }
  void children(const Node* owner, Kind kind, Role role) {
    if (owner == nullptr) return;
    for (const Node& line : owner->children) {
      if (line.kind == kind && !line.name.text.empty()) out_.add(line.name.text, role, owner->name.text);
    }
  }
  void members(std::string_view owner) {
    children(scopes_.find(owner, Kind::enumeration), Kind::enum_case, Role::member);
    children(scopes_.find(owner, Kind::sheet), Kind::column, Role::variable);
  }
  void colors() {
    for (const NamedColor& color : named_colors())
      out_.add(color.name, Role::number, Color::rgb(color.rgb).hex());
  }
  void fonts() {
    declared(Kind::font, Role::structure);
    out_.add_all(ir::bundled_font_names(), Role::keyword);
  }

  void types() {
    declared(Kind::enumeration, Role::enumeration);
    if (line_->kind == Kind::param && !chain_.empty()) declared(Kind::sheet, Role::structure);
    if (back(0) == "<") return;
    for (const goblin::Type type : goblin::kPlainTypes) {
      if (line_->kind == Kind::param || (type != goblin::kPaint && type != goblin::kFont))
        out_.add(type.name(), Role::type);
    }
    out_.add_all(words("Set", "List"), Role::type);
  }

  void references(std::string_view open, std::string_view close) {
    const auto add = [&](std::string_view name, Role role, std::string_view detail) {
      out_.add(fmt::format("{}{}{}", open, name, close), role, detail);
    };
    for (const Declaration& found : scopes_.visible(chain_))
      add(found.name->text, Role::variable, abbreviate(found.node->header.text()));
    for (const goblin::BuiltInRef& row : goblin::built_in_refs()) add(row.name, Role::parameter, row.doc);
  }

  // Whether the line takes a name and no expression.
  bool names_for_line() {
    const goblin::Property* row = scopes_.property_of(*line_, chain_);
    const bool of_card = line_->kind == Kind::property && chain_.back()->kind == Kind::card;
    if (const std::optional<Kind> kind = kind_named_by(*line_, chain_, scopes_)) {
      kind == Kind::column ? children(chain_.back(), *kind, Role::variable)
                           : declared(*kind, Role::structure);
    } else if (line_->kind == Kind::face) {
      declared(Kind::drawing, Role::function);
    } else if (row != nullptr && !row->words.empty()) {
      out_.add_all(row->words, Role::keyword);
    } else if (of_card && line_->name.text == "size") {
      for (const goblin::CardSize& size : goblin::kCardSizes)
        out_.add(size.name, Role::keyword, fmt::format("{} × {} mm", size.width_mm, size.height_mm));
    } else if (of_card && line_->name.text == "units") {
      for (const goblin::Unit& unit : goblin::kUnits) out_.add(unit.name, Role::keyword);
    } else if (of_card && line_->name.text == "orientation") {
      out_.add_all(goblin::kOrientations, Role::keyword);
    } else if (of_card && line_->name.text == "y_units") {
      out_.add("auto", Role::keyword);
    } else {
      return !line_->value || line_->kind == Kind::import;
    }
    return true;
  }

  TypeWord type_of(std::string_view token) {
    if (token.size() < 3 || token[0] != '[') return {};
    const std::vector<std::string_view> names = split(token.substr(1, token.size() - 2), ".");
    goblin::Expr reference{.kind = goblin::Expr::Kind::ref, .name = names[0]};
    if (names.size() > 1) reference.operands.push_back({.name = names[1]});
    return scopes_.type_of(reference, chain_);
  }

  TypeWord expected() {
    if (back(0) == "==" || back(0) == "!=") return type_of(back(1));
    if (back(0) == "if" || back(0) == "and" || back(0) == "or" || back(0) == "not") return "Bool";
    std::size_t commas = 0;
    for (std::size_t i = 0, depth = 0; i < before_.size(); ++i) {
      if (back(i) == ")") ++depth;
      if (back(i) == "," && depth == 0) ++commas;
      if (back(i) != "(") continue;
      if (depth > 0) {
        --depth;
      } else if (goblin::find_function(back(i + 1)) != nullptr) {
        return back(i + 1) == "contains" && commas == 1 ? type_of(back(i - 1))
                                                        : parameter_type(back(i + 1), commas);
      }
    }
    return scopes_.expected_by(*line_, chain_);
  }

  void values() {
    const Token& last = before_.back();
    if (last.is(")") || (last.kind != Token::Kind::symbol && last.kind != Token::Kind::keyword))
      return out_.add_all(words("then", "else", "and", "or", "as"), Role::keyword);
    if (back(1) == "lookup") return declared(Kind::sheet, Role::structure);
    if (last.is("(") && takes_rows(back(1))) declared(Kind::sheet, Role::structure);
    if (last.is("(") && back(1) == "count") declared(Kind::card, Role::structure);
    const TypeWord type = expected();
    words_of_type(type);
    operands(type);
  }

  void operands(TypeWord type) {
    references("[", "]");
    for (const goblin::Function& row : goblin::functions()) {
      const TypeWord result = word_of_type(row.result);
      const bool fits = result == type || result.empty() || (type == "Paint" && result == "Color");
      if (fits || type.empty() || type == "Text" || type == "Bool")
        out_.add(row.name, Role::function, fmt::format("{}({}): {}", row.name, row.signature, row.doc));
    }
    out_.add_all(words("if", "not"), Role::keyword);
  }

  void words_of_type(TypeWord type) {
    children(scopes_.find(type, Kind::enumeration), Kind::enum_case, Role::member);
    if (type.empty()) declared(Kind::enumeration, Role::enumeration);
    if (type == "Color" || type == "Paint") colors();
    if (type == "Paint") out_.add("none", Role::keyword);
    if (type == "Font") fonts();
    if (type == "Bool") out_.add_all(words("true", "false"), Role::keyword);
    const goblin::Property* row = scopes_.property_of(*line_, chain_);
    if (row == nullptr || row->axis == goblin::Axis::none) return;
    out_.add_all(words("full", "half"), Role::keyword);
    const goblin::Shape* shape = scopes_.shape_of(*chain_.back());
    if (shape != nullptr ? shape->is(row->automatic) : row->automatic != 0) out_.add("auto", Role::keyword);
  }

  // `typed` runs from the quote to the word at the cursor.
  void in_string(std::string_view typed) {
    if (typed.ends_with('[') && !typed.ends_with("[["))
      return references("", text_.substr(cursor_.offset).starts_with(']') ? "" : "]");
    const std::string_view code = typed.substr(std::min(typed.rfind("[="), typed.size()));
    if (std::ranges::count(code, '[') > std::ranges::count(code, ']')) return operands({});
    const goblin::Property* row = scopes_.property_of(*line_, chain_);
    const std::size_t brace = typed.find_last_of("{}");
    const bool in_marker = brace != std::string_view::npos && typed[brace] == '{';
    if (!in_marker && (row == nullptr || row->takes != Takes::icon_code)) return;
    if (in_marker) typed.remove_prefix(brace + 1);
    const std::size_t colon = typed.find(':');
    out_.replaced.begin -= typed.size() - (colon + 1);
    if (colon != std::string_view::npos) return after_colon(typed.substr(0, colon));
    for (const Node* set : scopes_.all(Kind::icons))
      out_.add(fmt::format("{}:", set->name.text), Role::structure);
    for (const std::string_view word : goblin::kMarkerWords) {
      if (in_marker) out_.add(fmt::format("{}:", word), Role::keyword);
    }
    out_.add_all(ir::icon_codes(), Role::string);
  }

  void after_colon(std::string_view word) {
    if (word == "alias") return declared(Kind::let, Role::variable);
    if (word == "color") return colors();
    if (word == "font") return fonts();
    const Node* node = scopes_.find(word, Kind::icons);
    if (node == nullptr) return;
    GoblinBuild build(cursor_.workspace, settings_, deck_);
    goblin::Resources resources(build.files, deck_.parent_path(), build.options, nullptr);
    goblin::Program program;
    Diagnostics unused;
    goblin::CodeReport ignored(unused);
    goblin::Symbols symbols({node}, program, ignored);
    goblin::declare_icon_sets({symbols, resources, ignored});
    if (const goblin::IconSet* set = resources.icon_set_of(fmt::format("{}:x", word)))
      out_.add_all(set->names(), Role::string);
  }

  const Cursor& cursor_;
  const Settings& settings_;
  GoblinFiles files_;
  Path deck_;
  const goblin::Syntax& syntax_;
  GoblinScopes scopes_;
  std::string_view text_;
  Completions out_;
  Chain chain_;
  const Node* line_ = nullptr;
  std::span<const Token> before_;  // From the start of `line_` to the word at the cursor.
};

}  // namespace

Completions complete_goblin(const Cursor& cursor, const Settings& settings) {
  return GoblinCompleter(cursor, settings).run();
}

}  // namespace cardlathe::ide
