#include "frontend/untap/lexer.h"

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::untap {
namespace {

// Longer ones first.
constexpr std::string_view kLongSymbols[] = {"===", "!==", "...", "==", "!=", "<=", ">=", "&&", "||",
                                             "=>",  "++",  "--",  "+=", "-=", "*=", "/=", "%=", "**"};
constexpr std::string_view kBrackets = "(){}[],;:";
constexpr std::string_view kShortSymbols = ".=<>!+-*/%&|?`";

bool starts_word(char c) { return is_ascii_letter(c) || c == '_'; }

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  Tokens run() {
    result_.tokens.reserve(text_.size() / 4 + 1);
    for (skip_blanks(); at_ < text_.size(); skip_blanks()) {
      const std::size_t begin = at_;
      const TokenKind kind = scan();
      result_.tokens.push_back({kind, starts_line_, since(begin)});
      starts_line_ = false;
    }
    const std::uint32_t last = result_.tokens.empty() ? 0 : result_.tokens.back().span.end;
    result_.tokens.push_back({TokenKind::end, true, {last, last}});
    return std::move(result_);
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  Span since(std::size_t begin) const {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)};
  }
  void skip_while(bool (*test)(char)) {
    while (test(peek())) ++at_;
  }

  void skip_blanks() {
    for (;;) {
      const char c = peek();
      if (c == ' ' || c == '\t' || is_line_end(c)) {
        starts_line_ = starts_line_ || is_line_end(c);
        ++at_;
      } else if (c != '/' || !skip_comment()) {
        return;
      }
    }
  }

  bool skip_comment() {
    const std::size_t begin = at_;
    if (peek(1) == '/') {
      while (at_ < text_.size() && !is_line_end(peek())) ++at_;
    } else {
      const std::size_t close = peek(1) == '*' ? text_.find("*/", at_ + 2) : std::string_view::npos;
      if (close == std::string_view::npos) return false;
      at_ = close + 2;
      starts_line_ = starts_line_ || std::ranges::any_of(text_.substr(begin, at_ - begin), is_line_end);
    }
    result_.comments.push_back(since(begin));
    return true;
  }

  TokenKind scan() {
    const char c = peek();
    if (is_digit(c)) return scan_number();
    if (c == '"' || c == '\'') return scan_text(c);
    if (starts_word(c) || c == '#') {
      ++at_;
      skip_while(is_word_character);
      return c == '#' ? TokenKind::stamp : TokenKind::word;
    }
    if (c == '/' && peek(1) == '*') {
      at_ = text_.size();
      return TokenKind::unclosed;
    }
    if (const std::size_t size = symbol_size(c); size > 0) {
      at_ += size;
      return TokenKind::symbol;
    }
    next_code_point(text_, at_);
    return TokenKind::stray;
  }

  std::size_t symbol_size(char c) const {
    if (std::ranges::count(kBrackets, c) > 0) return 1;
    for (const std::string_view symbol : kLongSymbols) {
      if (symbol[0] == c && text_.substr(at_).starts_with(symbol)) return symbol.size();
    }
    return std::ranges::count(kShortSymbols, c);
  }

  TokenKind scan_number() {
    skip_while(is_digit);
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      skip_while(is_digit);
    }
    return TokenKind::number;
  }

  TokenKind scan_text(char quote) {
    for (++at_; at_ < text_.size() && !is_line_end(peek()); ++at_) {
      if (peek() == quote) {
        ++at_;
        return TokenKind::text;
      }
      if (peek() == '\\' && at_ + 1 < text_.size() && !is_line_end(peek(1))) ++at_;
    }
    return TokenKind::unclosed;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  bool starts_line_ = true;
  Tokens result_;
};

}  // namespace

Tokens lex(std::string_view text) { return Lexer(text).run(); }

std::string unquote(std::string_view token) {
  std::string text;
  text.reserve(token.size() - 2);
  for (std::size_t i = 1; i + 1 < token.size(); ++i) {
    char c = token[i];
    if (c == '\\') {
      c = token[++i];
      c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
    }
    text += c;
  }
  return text;
}

std::string quote(std::string_view text) {
  std::string token = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\t') token += '\\';
    token += c == '\n' ? 'n' : c == '\t' ? 't' : c;
  }
  return token + '"';
}

bool is_word(std::string_view text) {
  return !text.empty() && starts_word(text[0]) && std::ranges::all_of(text, is_word_character);
}

}  // namespace cardlathe::untap
