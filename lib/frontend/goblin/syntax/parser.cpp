#include "frontend/goblin/syntax/parser.h"

#include "base/suggest.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/properties.h"
#include "frontend/goblin/syntax/phrase.h"

namespace cardlathe::goblin {
namespace {

using Kind = Node::Kind;

class Parser {
 public:
  Parser(const Script& script, const Tokens& tokens, SyntaxErrors& errors)
      : script_(script), tokens_(tokens.tokens), lines_(tokens.lines), errors_(errors) {}

  std::vector<Node> declarations() { return siblings(-1, 0, &Parser::declaration); }

 private:
  // Reads the line at `line_` into the node, and whatever belongs to it.
  using Item = void (Parser::*)(Node&);

  std::vector<Node> siblings(int outer, int indent, Item item) {
    std::vector<Node> nodes;
    while (line_ < lines_.size() && lines_[line_].indent > outer) {
      if (lines_[line_].indent != indent) {
        errors_.report(tokens_[lines_[line_].first].span, "this indent matches no open block",
                       "the lines of one block start in the same column");
      }
      Node& node = nodes.emplace_back(Node{.header = {&script_, span_of(line_, line_ + 1)}});
      const std::size_t first = line_;
      (this->*item)(node);
      node.extent = span_of(first, line_);
      if (node.kind == Kind::otherwise &&
          (nodes.size() < 2 || nodes[nodes.size() - 2].kind != Kind::branch)) {
        errors_.report(node.header.span, "this `Else:` follows no `If:`",
                       "it must come right after the block of its `If:`");
      }
    }
    return nodes;
  }

  // The lines beneath the one just read.
  void block(Node& node, Item item) {
    const int outer = lines_[line_ - 1].indent;
    if (line_ == lines_.size() || lines_[line_].indent <= outer) return;
    if (depth_ == kMaxNesting) {
      errors_.report(node.header.span, fmt::format("blocks are nested more than {} deep", kMaxNesting));
      line_ = end_of(line_ - 1);
      return;
    }
    ++depth_;
    node.children = siblings(outer, lines_[line_].indent, item);
    --depth_;
  }

  // The first line after `line` that is not indented beneath it.
  std::size_t end_of(std::size_t line) const {
    std::size_t end = line + 1;
    while (end < lines_.size() && lines_[end].indent > lines_[line].indent) ++end;
    return end;
  }
  Span span_of(std::size_t first, std::size_t end) const {
    return {tokens_[lines_[first].first].span.begin, tokens_[lines_[end - 1].last - 1].span.end};
  }
  Phrase phrase(std::size_t first, std::size_t end) const {
    return {script_, tokens_.subspan(lines_[first].first, lines_[end - 1].last - lines_[first].first),
            errors_};
  }
  Phrase look() const { return phrase(line_, line_ + 1); }
  Phrase take_line() {
    ++line_;
    return phrase(line_ - 1, line_);
  }
  // With the lines that continue it. What comes before the value must be on the first.
  Phrase take_value(std::string_view before_value) {
    Phrase first = look();
    while (first.peek().kind != Token::Kind::end && !first.peek().is(before_value)) first.next();
    if (first.peek().kind == Token::Kind::end) return take_line();
    const std::size_t start = std::exchange(line_, end_of(line_));
    return phrase(start, line_);
  }

  void reject(std::string_view wanted, std::string hint = {}) {
    look().fail(wanted, std::move(hint));
    line_ = end_of(line_);
  }
  void finish(Phrase& phrase) {
    phrase.expect_end();
    if (phrase.failed() && end_of(line_ - 1) > line_) line_ = end_of(line_ - 1);
  }

  void declaration(Node& node) {
    struct Form {
      std::string_view word;
      Kind kind;
      Item item;
    };
    static constexpr Form kForms[] = {{"Enum", Kind::enumeration, &Parser::enum_case},
                                      {"Sheet", Kind::sheet, &Parser::sheet_item},
                                      {"Template", Kind::drawing, &Parser::template_item},
                                      {"Card", Kind::card, &Parser::card_item},
                                      {"Font", Kind::font, &Parser::property},
                                      {"Icons", Kind::icons, &Parser::property},
                                      {"Style", Kind::style, &Parser::property}};
    const std::string_view word = look().peek().text;
    if (word == "let") return let(node);
    if (word == "param") return param(node, true);
    if (word == "Import") return import(node);
    const auto* form = std::ranges::find(kForms, word, &Form::word);
    if (form == std::end(kForms)) {
      std::vector<std::string_view> words = {"let", "param", "Import"};
      for (const Form& known : kForms) words.push_back(known.word);
      return reject("a declaration", choice_hint(word, words));
    }
    Phrase header = open(node, form->kind);
    node.name = header.new_name("a name");
    header.expect_end();
    block(node, form->item);
  }

  // Reads `WORD:`.
  Phrase open(Node& node, Kind kind) {
    Phrase header = take_line();
    node.kind = kind;
    node.name = header.name("a name");
    header.expect(":");
    return header;
  }

  void import(Node& node) {
    Phrase line = open(node, Kind::import);
    if (line.peek().kind != Token::Kind::string) line.fail("a file name in quotes");
    node.value = line.expression();
    if (node.value->kind != Expr::Kind::text)
      line.fail_at(node.value->site.span, "an import takes one plain string");
    line.expect_end();
    block(node, &Parser::property);
  }

  void enum_case(Node& node) {
    if (!look().peek().is("case")) return reject("`case NAME`");
    Phrase line = take_line();
    line.next();
    node.kind = Kind::enum_case;
    node.name = line.new_name("the name of the case");
    finish(line);
  }

  void sheet_item(Node& node) {
    const std::string_view word = look().peek().text;
    if (is_one_of(word, kSheetEntries)) return property(node);
    if (word != "column" && word != "virtual") return reject("`column NAME: TYPE`");
    Phrase line = take_value("=");
    node.kind = line.accept("virtual") ? Kind::virtual_column : Kind::column;
    line.expect("column");
    node.name = line.new_name("the name of the column");
    if (node.kind == Kind::column) node.label = line.label();
    line.expect(":", node.label ? "" : "for a header with spaces, write `column cost \"Mana Cost\": Number`");
    typed(node, line, node.kind == Kind::virtual_column);
  }

  // Reads `TYPE = VALUE`.
  void typed(Node& node, Phrase& line, bool needs_value) {
    node.type = line.type();
    if (needs_value || line.peek().is("=")) {
      line.expect("=");
      node.value = line.expression();
    }
    finish(line);
  }

  // Reads `let NAME:` or `param NAME:`.
  static void introduce(Node& node, Kind kind, Phrase& line) {
    line.next();
    node.kind = kind;
    node.name = line.new_name("a name");
    line.expect(":");
  }

  void param(Node& node, bool needs_value) {
    Phrase line = take_value("=");
    introduce(node, Kind::param, line);
    typed(node, line, needs_value);
  }

  void let(Node& node) {
    Phrase line = take_value(":");
    introduce(node, Kind::let, line);
    node.value = line.expression();
    finish(line);
  }

  void key_and_value(Node& node, bool takes_as) {
    Phrase line = take_value(":");
    node.kind = Kind::property;
    node.name = line.name("a name");
    line.expect(":");
    node.value = line.expression();
    if (takes_as && line.accept("as")) node.variables.push_back(line.new_name("the name of a variable"));
    finish(line);
  }

  void argument(Node& node) {
    if (!is_one_of(look().peek().text, kBlockWords)) return key_and_value(node, false);
    reject("an argument, `name: value`", "only Group, Row, Column and Grid hold shapes");
  }

  void property(Node& node) {
    const char first = look().peek().text[0];
    if (first >= 'a' && first <= 'z') return key_and_value(node, true);
    reject("a property, `name: value`", "a property's name starts in lower case");
  }

  void card_item(Node& node) {
    if (!look().peek().is("Front") && !look().peek().is("Back")) return property(node);
    Phrase header = open(node, Kind::face);
    node.variables.push_back(header.name("the name of a Template"));
    header.expect_end();
    block(node, &Parser::argument);
  }

  // Whether the line starts with `word`, and that is not the name of a Template.
  bool introduces(std::string_view word) const { return look().peek().is(word) && !look().peek(1).is(":"); }

  void template_item(Node& node) { introduces("param") ? param(node, false) : drawing_item(node); }

  void drawing_item(Node& node) {
    const std::string_view word = look().peek().text;
    if (introduces("let")) return let(node);
    if (introduces("param")) return reject("a shape", "a `param` goes directly inside its Template");
    if (word == "Repeat") return loop(node, Kind::repeat, "write `Repeat: COUNT as i`");
    if (word == "ForEach") return loop(node, Kind::for_each, "write `ForEach: COLLECTION as item, i`");
    if (word == "If" || word == "Else") return branch(node, word == "If");
    const Shape* shape = find_shape(word);
    if (look().peek().kind != Token::Kind::name || (shape == nullptr && is_one_of(word, kBlockWords))) {
      return reject("a shape or the name of a Template");
    }
    element(node, shape);
  }

  void loop(Node& node, Kind kind, const char* usage) {
    Phrase header = open(node, kind);
    node.value = header.expression();
    header.expect("as", usage);
    node.variables.push_back(header.new_name("the name of a variable"));
    if (kind == Kind::for_each) {
      header.expect(",", usage);
      node.variables.push_back(header.new_name("the name of the index"));
    }
    header.expect_end();
    block(node, &Parser::drawing_item);
  }

  void branch(Node& node, bool has_condition) {
    Phrase header = open(node, has_condition ? Kind::branch : Kind::otherwise);
    if (has_condition) node.value = header.expression();
    header.expect_end(has_condition ? "" : "for else-if, put an `If:` inside the `Else:`");
    block(node, &Parser::drawing_item);
  }

  void element(Node& node, const Shape* shape) {
    Phrase header = open(node, Kind::element);
    if (shape != nullptr) node.label = header.label();
    if (header.peek().kind != Token::Kind::end) header.expect_end(element_hint(node.name.text, shape));
    if (is_one_of(node.name.text, kBlockWords)) return block(node, &Parser::property);
    block(node, shape != nullptr && shape->is(kContainers) ? &Parser::container_item : &Parser::argument);
  }

  static std::string element_hint(std::string_view word, const Shape* shape) {
    if (shape != nullptr) return "a shape's properties go on the lines beneath it";
    if (std::ranges::count(properties(), word, &Property::name) > 0)
      return "indent a property beneath its shape";
    std::vector<std::string_view> words = shape_names();
    words.insert(words.end(), {"Repeat", "ForEach", "If"});
    const std::string near = did_you_mean(word, words);
    return near.empty() ? "a Template's arguments go on the lines beneath its name" : near;
  }

  // A user's Template may be named like a container, and then these lines are its arguments.
  void container_item(Node& node) {
    if (holds_value()) return key_and_value(node, false);
    if (!look().peek().is(kMaskWord)) return drawing_item(node);
    open(node, Kind::element).expect_end();
    block(node, &Parser::drawing_item);
  }

  // No expression has a colon, so one on the next line shows that a block follows, not a value.
  bool holds_value() const {
    const Phrase line = look();
    const std::string_view word = line.peek().text;
    if (!line.peek(1).is(":") || find_shape(word) != nullptr) return false;
    if (word == "Repeat" || word == "ForEach" || word == "If" || word == "Else") return false;
    if (line.peek(2).kind != Token::Kind::end || find_property(word, kContainers) != nullptr) return true;
    if (line_ + 1 == lines_.size() || lines_[line_ + 1].indent <= lines_[line_].indent) return false;
    const Phrase beneath = phrase(line_ + 1, line_ + 2);
    return !beneath.peek(1).is(":") && !beneath.peek(2).is(":");
  }

  const Script& script_;
  std::span<const Token> tokens_;
  const std::vector<Line>& lines_;
  SyntaxErrors& errors_;
  std::size_t line_ = 0;
  int depth_ = -1;  // A declaration's own block is free.
};

Syntax parse_with(Script script, Diagnostics& diagnostics, auto read) {
  Syntax syntax{std::make_unique<const Script>(std::move(script))};
  SyntaxErrors errors(*syntax.script);
  syntax.tokens = lex(*syntax.script, errors);
  read(syntax, errors);
  errors.move_to(diagnostics);
  return syntax;
}

}  // namespace

Syntax parse(Script script, Diagnostics& diagnostics) {
  return parse_with(std::move(script), diagnostics, [](Syntax& syntax, SyntaxErrors& errors) {
    syntax.declarations = Parser(*syntax.script, syntax.tokens, errors).declarations();
  });
}

Syntax parse_expression(Script script, Diagnostics& diagnostics) {
  return parse_with(std::move(script), diagnostics, [](Syntax& syntax, SyntaxErrors& errors) {
    if (syntax.tokens.tokens.empty()) return errors.report({}, "expected an expression");
    Phrase phrase(*syntax.script, syntax.tokens.tokens, errors);
    syntax.declarations.push_back({.kind = Kind::property, .value = phrase.expression()});
    phrase.expect_end();
  });
}

}  // namespace cardlathe::goblin
