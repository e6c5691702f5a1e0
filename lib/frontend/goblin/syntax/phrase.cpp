#include "frontend/goblin/syntax/phrase.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/units.h"

namespace cardlathe::goblin {
namespace {

constexpr std::string_view kComparisons[] = {"==", "!=", "<", "<=", ">", ">="};

template <class... Exprs>
std::vector<Expr> list_of(Exprs... exprs) {
  std::vector<Expr> list;
  list.reserve(sizeof...(exprs));
  (list.push_back(std::move(exprs)), ...);
  return list;
}

// `written` follows the bracket at the start of `site`.
Expr reference(Site site, std::string_view written) {
  Expr expr{.kind = Expr::Kind::ref, .site = site, .name = written.substr(0, written.find('.'))};
  if (expr.name.size() == written.size()) return expr;
  const auto at = [&](std::size_t offset) {
    return site.span.begin + 1 + static_cast<std::uint32_t>(offset);
  };
  expr.operands.push_back({.kind = Expr::Kind::word,
                           .site = {site.script, {at(expr.name.size() + 1), at(written.size())}},
                           .name = written.substr(expr.name.size() + 1)});
  return expr;
}

std::string hint_for_leftover(const Token& token) {
  if (find_unit(token.text) != nullptr)
    return fmt::format("a unit touches its number, as in `3{}`", token.text);
  if (token.is("px") || token.is("em"))
    return "a length is a plain number of the Card's units, or ends in mm, cm, in or pt";
  if (token.is("=")) return "compare with `==`";
  if (token.is(":")) return "a line that is indented deeper than a property continues its value";
  if (token.kind == Token::Kind::color)
    return "`#` and six hex digits is a colour; start a comment with `# `";
  if (is_one_of(token.text, kComparisons)) return "join two comparisons with `and`";
  return {};
}

// For a comment that stands where a value should.
std::string hint_for_comment(std::string_view comment) {
  const std::string_view word =
      comment.substr(1, std::ranges::find_if_not(comment.substr(1), is_word_character) - comment.begin() - 1);
  const bool hex = word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
  if (hex && word.size() == 3)
    return fmt::format("a colour has six hex digits: write #{0}{0}{1}{1}{2}{2}", word[0], word[1], word[2]);
  if (hex && word.size() == 8) {
    return fmt::format("a colour has six hex digits: write alpha(#{}, {:.2g})", word.substr(0, 6),
                       std::stoi(std::string(word.substr(6)), nullptr, 16) / 255.0);
  }
  return "a colour is `#` and exactly six hex digits; any other `#` starts a comment";
}

}  // namespace

Phrase::Phrase(const Script& script, std::span<const Token> tokens, SyntaxErrors& errors)
    : script_(script),
      tokens_(tokens),
      errors_(errors),
      end_{.span = {tokens.back().span.end, tokens.back().span.end}} {}

const Token& Phrase::peek(std::size_t ahead) const {
  return !failed_ && position_ + ahead < tokens_.size() ? tokens_[position_ + ahead] : end_;
}

const Token& Phrase::next() {
  const Token& token = peek();
  if (token.kind != Token::Kind::end) ++position_;
  return token;
}

bool Phrase::accept(std::string_view spelled) {
  if (!peek().is(spelled)) return false;
  next();
  return true;
}

void Phrase::expect(std::string_view spelled, std::string hint) {
  if (!accept(spelled)) fail(fmt::format("`{}`", spelled), std::move(hint));
}

void Phrase::expect_end(std::string hint) {
  if (peek().kind == Token::Kind::end) return;
  fail("the end of the line",
       hint.empty() ? hint_for_leftover(peek(peek(1).is(":") ? 1 : 0)) : std::move(hint));
}

void Phrase::fail(std::string_view wanted, std::string hint) {
  const Token& found = peek();
  fail_at(found.span,
          found.kind == Token::Kind::end
              ? fmt::format("the line ends too early: expected {}", wanted)
              : fmt::format("expected {}, found `{}`", wanted, abbreviate(found.text)),
          std::move(hint));
}

void Phrase::fail_at(Span span, std::string message, std::string hint) {
  if (!std::exchange(failed_, true)) errors_.report(span, std::move(message), std::move(hint));
}

Name Phrase::name(std::string_view wanted) {
  const Token& token = peek();
  if (token.kind == Token::Kind::name) return {next().text, {&script_, token.span}};
  fail(wanted, token.kind == Token::Kind::keyword ? fmt::format("`{}` is a keyword", token.text) : "");
  return {{}, {&script_, token.span}};
}

Name Phrase::new_name(std::string_view wanted) {
  const Name declared = name(wanted);
  if (is_one_of(declared.text, kBlockWords)) {
    fail_at(declared.site.span, fmt::format("`{}` heads a block, so it cannot be a name", declared.text));
  }
  return declared;
}

std::optional<std::string> Phrase::label() {
  if (peek().kind != Token::Kind::string) return std::nullopt;
  std::string text;
  for (const StringPiece& piece : split_string(next(), errors_)) {
    text += piece.is_text() ? std::string_view(piece.text) : script_.source.text(piece.span);
  }
  return text;
}

TypeName Phrase::type() {
  TypeName type{name("a type")};
  if ((type.name.text == "Set" || type.name.text == "List") && accept("<")) {
    type.element = name("the name of an Enum");
    expect(">");
  }
  return type;
}

Expr Phrase::make(Expr::Kind kind, std::uint32_t begin, std::string_view name,
                  std::vector<Expr> operands) const {
  const std::uint32_t end = position_ > 0 ? tokens_[position_ - 1].span.end : begin;
  Expr expr{.kind = kind, .site = {&script_, {begin, std::max(begin, end)}}, .name = name};
  for (const Expr& operand : operands) {
    expr.depth = std::max(expr.depth, operand.depth + 1);
    if (operand.kind == Expr::Kind::long_chain || expr.depth > kMaxNesting)
      expr.kind = Expr::Kind::long_chain;
  }
  if (expr.kind != Expr::Kind::long_chain) expr.operands = std::move(operands);
  return expr;
}

Expr Phrase::nested(Expr (Phrase::*parse)()) {
  if (depth_ == kMaxNesting) {
    fail_at(peek().span, fmt::format("this expression is nested more than {} deep", kMaxNesting));
    return make(Expr::Kind::error, peek().span.begin);
  }
  ++depth_;
  Expr expr = (this->*parse)();
  --depth_;
  return expr;
}

Expr Phrase::expression() { return peek().is("if") ? conditional() : disjunction(); }

Expr Phrase::conditional() {
  const std::uint32_t begin = next().span.begin;
  Expr condition = nested(&Phrase::disjunction);
  expect("then", hint_for_leftover(peek()));
  Expr taken = nested(&Phrase::expression);
  expect("else", "an `if` always has an `else`");
  Expr other = nested(&Phrase::expression);
  return make(Expr::Kind::conditional, begin, "if",
              list_of(std::move(condition), std::move(taken), std::move(other)));
}

Expr Phrase::chain(std::initializer_list<std::string_view> operators, Expr (Phrase::*operand)()) {
  const std::uint32_t begin = peek().span.begin;
  Expr left = (this->*operand)();
  while (is_one_of(peek().text, operators)) {
    const std::string_view name = next().text;
    Expr right = (this->*operand)();
    left = make(Expr::Kind::binary, begin, name, list_of(std::move(left), std::move(right)));
  }
  return left;
}

Expr Phrase::prefixed(Expr (Phrase::*operand)()) {
  const Token& token = next();
  Expr inner = nested(operand);
  return make(Expr::Kind::unary, token.span.begin, token.text, list_of(std::move(inner)));
}

Expr Phrase::disjunction() { return chain({"or"}, &Phrase::conjunction); }
Expr Phrase::conjunction() { return chain({"and"}, &Phrase::negation); }
Expr Phrase::negation() { return peek().is("not") ? prefixed(&Phrase::negation) : comparison(); }
Expr Phrase::sum() { return chain({"+", "-"}, &Phrase::product); }
Expr Phrase::product() { return chain({"*", "/", "%"}, &Phrase::unary); }

Expr Phrase::comparison() {
  const std::uint32_t begin = peek().span.begin;
  Expr left = sum();
  if (!is_one_of(peek().text, kComparisons)) return left;
  const std::string_view name = next().text;
  Expr right = sum();
  return make(Expr::Kind::binary, begin, name, list_of(std::move(left), std::move(right)));
}

Expr Phrase::unary() {
  if (peek().is("-")) return prefixed(&Phrase::unary);
  if (peek().is("if")) return conditional();
  if (peek().kind == Token::Kind::name) return named();
  if (peek().kind == Token::Kind::string) return string();
  if (!accept("(")) return literal();
  Expr inner = nested(&Phrase::expression);
  expect(")");
  return inner;
}

Expr Phrase::literal() {
  const Token& token = peek();
  if (token.kind == Token::Kind::ref)
    return reference({&script_, next().span}, token.text.substr(1, token.text.size() - 2));
  if (token.kind == Token::Kind::color) {
    Expr expr = make(Expr::Kind::color, next().span.begin);
    expr.color = *color_from_hex(token.text);
    return expr;
  }
  if (token.kind == Token::Kind::number) return number();
  std::string_view after = script_.source.text().substr(token.span.begin);
  after.remove_prefix(std::min(after.find_first_not_of(" \t"), after.size()));
  fail("a value", token.is(".")            ? "a number starts with a digit, as in `0.5`"
                  : after.starts_with('#') ? hint_for_comment(after)
                                           : "");
  return make(Expr::Kind::error, token.span.begin);
}

Expr Phrase::number() {
  const Token& token = next();
  const std::size_t digits = token.text.find_last_of("0123456789") + 1;
  const Unit* unit = find_unit(token.text.substr(digits));
  Expr expr = make(unit != nullptr ? Expr::Kind::length : Expr::Kind::number, token.span.begin,
                   token.text.substr(digits));
  const double number =
      parse_number(token.text.substr(0, digits)).value_or(HUGE_VAL) * (unit != nullptr ? unit->mm : 1);
  if (!std::isfinite(number)) fail_at(token.span, "this number is out of range");
  expr.number = std::isfinite(number) ? number : 0;
  return expr;
}

// All of a `[= expression]` or a `[= expression:0N]`.
Expr Phrase::padded() {
  Expr expr = expression();
  if (accept(":")) {
    const std::string_view width = peek().text;
    const double digits = width.starts_with('0') ? parse_number(width).value_or(0) : 0;
    if (digits < 1 || digits > kMaxPadding || digits != std::floor(digits)) {
      fail(fmt::format("a padding from `01` to `0{}`", kMaxPadding));
    } else {
      expr.padding = static_cast<int>(digits);
      next();
    }
  }
  if (peek().kind != Token::Kind::end) fail("`]`", hint_for_leftover(peek()));
  return expr;
}

Expr Phrase::inserted(const StringPiece& piece) {
  const std::vector<Token> tokens = lex_code(script_, *piece.code, errors_);
  if (tokens.empty()) {
    errors_.report(piece.span, "`[=` takes an expression", "write `[[` for a plain bracket");
    return {.site = {&script_, piece.span}};
  }
  Phrase inner(script_, tokens, errors_);
  inner.depth_ = depth_;
  return inner.nested(&Phrase::padded);
}

Expr Phrase::string() {
  const Token& token = next();
  std::vector<Expr> parts;
  bool plain = true;
  for (StringPiece& piece : split_string(token, errors_)) {
    plain = plain && piece.is_text();
    if (piece.code) {
      parts.push_back(inserted(piece));
    } else if (piece.is_text()) {
      parts.push_back(
          {.kind = Expr::Kind::text, .site = {&script_, piece.span}, .text = std::move(piece.text)});
    } else {
      parts.emplace_back(reference({&script_, piece.span}, piece.ref)).padding = piece.padding;
    }
  }
  if (!plain) return make(Expr::Kind::interpolation, token.span.begin, {}, std::move(parts));
  Expr expr = make(Expr::Kind::text, token.span.begin);
  if (!parts.empty()) expr.text = std::move(parts[0].text);
  return expr;
}

Expr Phrase::named() {
  const Token& token = next();
  Expr word = make(Expr::Kind::word, token.span.begin, token.text);
  if (accept(".")) {
    const Name member = name("the name of a case");
    return make(Expr::Kind::qualified, token.span.begin, {},
                list_of(std::move(word), make(Expr::Kind::word, member.site.span.begin, member.text)));
  }
  if (!accept("(")) return word;
  std::vector<Expr> arguments;
  if (!peek().is(")")) {
    do {
      arguments.push_back(nested(&Phrase::expression));
    } while (accept(","));
  }
  expect(")");
  return make(Expr::Kind::call, token.span.begin, token.text, std::move(arguments));
}

}  // namespace cardlathe::goblin
