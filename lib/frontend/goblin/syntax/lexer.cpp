#include "frontend/goblin/syntax/lexer.h"

#include <charconv>

#include "base/strings.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/units.h"

namespace cardlathe::goblin {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::size_t run_of(std::string_view text, std::string_view characters, std::size_t from = 0) {
  return std::min(text.find_first_not_of(characters, from), text.size());
}

bool starts_with_color(std::string_view text) {
  return run_of(text, "0123456789abcdefABCDEF", 1) == 7 && (text.size() == 7 || !is_word_character(text[7]));
}

std::size_t number_length(std::string_view text) {
  const std::size_t whole = run_of(text, kDigits);
  const bool fraction = whole + 1 < text.size() && text[whole] == '.' && is_digit(text[whole + 1]);
  const std::size_t end = fraction ? run_of(text, kDigits, whole + 1) : whole;
  const std::string_view suffix = text.substr(end, name_length(text.substr(end)));
  return find_unit(suffix) != nullptr ? end + suffix.size() : end;
}

// Of the `name` or `row.column` that `text` starts with.
std::size_t reference_length(std::string_view text) {
  const std::size_t name = name_length(text);
  const std::size_t column =
      name > 0 && text.substr(name).starts_with('.') ? name_length(text.substr(name + 1)) : 0;
  return column > 0 ? name + 1 + column : name;
}

constexpr std::string_view kCodeOpening = "[=";
// Inside `[= ...]`, a string may be written with these as well as with plain quotes.
constexpr std::string_view kEscapedQuote = "\\\"";

// The length of the string or the `[= ...]` that `text` starts with, or 0 if it is not closed. Each may hold
// the other.
std::size_t enclosed_length(std::string_view text) {
  std::vector<std::string_view> closers;
  for (std::string_view rest = text; !rest.empty();) {
    const bool in_string = !closers.empty() && closers.back() != "]";
    std::size_t step = 1;
    if (!closers.empty() && rest.starts_with(closers.back())) {
      step = closers.back().size();
      closers.pop_back();
      if (closers.empty()) return text.size() - rest.size() + step;
    } else if (in_string && (rest[0] == '\\' || rest.starts_with("[["))) {
      step = std::min<std::size_t>(2, rest.size());
    } else if (in_string ? rest.starts_with(kCodeOpening) : rest[0] == '[') {
      closers.emplace_back("]");
    } else if (!in_string && (rest[0] == '"' || rest.starts_with(kEscapedQuote))) {
      step = closers.emplace_back(rest.substr(0, rest.find('"') + 1)).size();
    }
    rest.remove_prefix(step);
  }
  return 0;
}

std::size_t symbol_length(std::string_view text) {
  for (const std::string_view pair : {"<=", ">=", "==", "!="}) {
    if (text.starts_with(pair)) return 2;
  }
  return std::string_view(":().+-*/%<>=,").find(text[0]) != std::string_view::npos ? 1 : 0;
}

std::string hint_for_stray(char32_t c) {
  switch (c) {
    case U'\'':
    case U'‘':
    case U'’':
    case U'“':
    case U'”':
    case U'„': return "text goes between straight double quotes: \"...\"";
    case U'!': return "write `not`, or `!=`";
    case U'&': return "write `and`";
    case U'|': return "write `or`";
    case U'{': return "markers such as {HEARTS} go inside a string";
    case U'\u00A0': return "this is a no-break space; type an ordinary one";
    default: return {};
  }
}

class Lexer {
 public:
  Lexer(const Script& script, SyntaxErrors& errors) : source_(script.source), errors_(errors) {}

  Tokens run() {
    if (const auto bad = find_invalid_utf8(source_.text())) {
      const auto offset = static_cast<std::uint32_t>(*bad);
      errors_.report({offset, offset + 1}, "the file is not UTF-8 text", "save it as UTF-8");
      return {};
    }
    for (int line = 1; line <= source_.line_count(); ++line) lex_line(source_.line_span(line));
    return std::move(result_);
  }

  std::vector<Token> run_in_string(Span code) {
    in_string_ = true;
    lex_tokens(code);
    return std::move(result_.tokens);
  }

 private:
  void lex_tokens(Span span) {
    for (rest_ = span; (rest_.begin += run_of(source_.text(rest_), " \t")) < rest_.end;)
      lex_token(source_.text(rest_));
  }

  void lex_line(Span line) {
    const std::size_t first = result_.tokens.size();
    const auto indent = static_cast<std::uint32_t>(run_of(source_.text(line), " \t"));
    lex_tokens(line);
    if (result_.tokens.size() == first) return;
    check_indent({line.begin, line.begin + indent});
    result_.lines.push_back({static_cast<int>(indent), first, result_.tokens.size()});
  }

  void check_indent(Span span) {
    const std::string_view indent = source_.text(span);
    if (indent.empty() || mixed_) return;
    if (indent_character_ == 0) indent_character_ = indent[0];
    mixed_ = indent.find_first_not_of(indent_character_) != std::string_view::npos;
    if (!mixed_) return;
    const bool tabs = indent_character_ == '\t';
    errors_.report(span, fmt::format("this line is indented with {}, but the file uses {}",
                                     tabs ? "spaces" : "tabs", tabs ? "tabs" : "spaces"));
  }

  void lex_token(std::string_view text) {
    if (text[0] == '#' && starts_with_color(text)) {
      take(Token::Kind::color, 7);
    } else if (text[0] == '#' && !in_string_) {
      result_.comments.push_back(rest_);
      rest_.begin = rest_.end;
    } else if (text[0] == '"' || (in_string_ && text.starts_with(kEscapedQuote))) {
      lex_string(text);
    } else if (text[0] == '[') {
      lex_ref(text);
    } else if (is_digit(text[0])) {
      take(Token::Kind::number, number_length(text));
    } else if (const std::size_t length = name_length(text)) {
      take(is_one_of(text.substr(0, length), kKeywords) ? Token::Kind::keyword : Token::Kind::name, length);
    } else if (const std::size_t symbol = symbol_length(text)) {
      take(Token::Kind::symbol, symbol);
    } else {
      lex_stray(text);
    }
  }

  void lex_string(std::string_view text) {
    if (const std::size_t length = enclosed_length(text)) {
      take(Token::Kind::string, length);
      return;
    }
    errors_.report(take(Token::Kind::error, text.size()), "this string is not closed",
                   text.find(kCodeOpening) != std::string_view::npos
                       ? "each `[=` in it needs its `]`"
                       : "a string ends on its own line; write \\n for a line break");
  }

  void lex_ref(std::string_view text) {
    const std::size_t end = 1 + reference_length(text.substr(1));
    if (end > 1 && text.substr(end).starts_with(']')) {
      take(Token::Kind::ref, end + 1);
      return;
    }
    if (text.starts_with(kCodeOpening)) {
      return errors_.report(take(Token::Kind::error, text.size()), "`[= ...]` works only inside a string",
                            "elsewhere, write the expression by itself");
    }
    const bool padded = text.substr(end).starts_with(':');
    errors_.report(take(Token::Kind::error, std::min(text.find(']'), text.size() - 1) + 1),
                   padded ? "padding works only inside a string" : "a reference is written `[name]`",
                   padded ? "write \"[name:03]\", with the quotes"
                          : "a name has letters, digits and `_`, and no spaces");
  }

  void lex_stray(std::string_view text) {
    std::size_t length = 0;
    const char32_t c = next_code_point(text, length);
    const std::string shown = c > U' ' && c < 0x7F ? fmt::format("`{}`", text[0])
                                                   : fmt::format("U+{:04X}", static_cast<std::uint32_t>(c));
    errors_.report(take(Token::Kind::error, length), "unexpected character " + shown, hint_for_stray(c));
  }

  Span take(Token::Kind kind, std::size_t length) {
    const Span span{rest_.begin, rest_.begin + static_cast<std::uint32_t>(length)};
    result_.tokens.push_back({kind, span, source_.text(span)});
    rest_.begin = span.end;
    return span;
  }

  const Source& source_;
  SyntaxErrors& errors_;
  Tokens result_;
  Span rest_;  // Of the current line.
  char indent_character_ = 0;
  bool mixed_ = false;
  bool in_string_ = false;
};

// Reads `[name]` or `[name:0N]` into `piece`, and gives its length, or 0.
std::size_t read_interpolation(std::string_view text, StringPiece& piece) {
  std::size_t end = 1 + reference_length(text.substr(1));
  piece.ref = text.substr(1, end - 1);
  if (text.substr(end).starts_with(":0") && !text.substr(end).starts_with(":00")) {
    end = std::from_chars(text.data() + end + 2, text.data() + text.size(), piece.padding).ptr - text.data();
    if (piece.padding < 1 || piece.padding > kMaxPadding) return 0;
  }
  return !piece.ref.empty() && text.substr(end).starts_with(']') ? end + 1 : 0;
}

}  // namespace

void SyntaxErrors::report(Span span, std::string message, std::string hint) {
  const int line = script_.source.line_of(span.begin);
  if (by_line_.contains(line) || (by_line_.size() == kMaxSyntaxErrors && line > by_line_.rbegin()->first))
    return;
  by_line_[line] = diagnose(kSyntax, script_.source.place(span), std::move(message), std::move(hint));
  if (by_line_.size() > kMaxSyntaxErrors) by_line_.erase(std::prev(by_line_.end()));
}

void SyntaxErrors::move_to(Diagnostics& diagnostics) {
  for (auto& [line, diagnostic] : std::exchange(by_line_, {})) diagnostics.add(std::move(diagnostic));
}

Tokens lex(const Script& script, SyntaxErrors& errors) { return Lexer(script, errors).run(); }

std::vector<Token> lex_code(const Script& script, Span code, SyntaxErrors& errors) {
  return Lexer(script, errors).run_in_string(code);
}

std::vector<StringPiece> split_string(const Token& string, SyntaxErrors& errors) {
  std::vector<StringPiece> pieces;
  const auto quote = static_cast<std::uint32_t>(string.text.find('"') + 1);
  std::uint32_t at = string.span.begin + quote;
  for (std::string_view rest = string.text.substr(quote, string.text.size() - quote - quote);
       !rest.empty();) {
    std::uint32_t length = 1;
    const auto append = [&](char c) {
      if (pieces.empty() || !pieces.back().is_text()) pieces.push_back({{at, at}});
      pieces.back().text += c;
      pieces.back().span.end = at + length;
    };
    if (rest.starts_with("\\n") || rest.starts_with("\\\\") || rest.starts_with("\\\"") ||
        rest.starts_with("[[")) {
      length = 2;
      append(rest[1] == 'n' ? '\n' : rest[1]);
    } else if (rest[0] == '\\') {
      errors.report({at, at + 2}, "unknown escape", R"(the escapes are \n, \" and \\; paths use /)");
    } else if (rest[0] != '[') {
      append(rest[0]);
    } else if (const std::size_t code = rest.starts_with(kCodeOpening) ? enclosed_length(rest) : 0) {
      length = static_cast<std::uint32_t>(code);
      pieces.push_back({.span = {at, at + length}, .code = Span{at + 2, at + length - 1}});
    } else if (StringPiece piece; const std::size_t read = read_interpolation(rest, piece)) {
      length = static_cast<std::uint32_t>(read);
      piece.span = {at, at + length};
      pieces.push_back(std::move(piece));
    } else {
      errors.report(
          {at, at + 1},
          fmt::format("`[` in a string starts `[name]`, or `[name:0N]` with N from 1 to {}", kMaxPadding),
          "write `[[` for a plain bracket, or `[= [a] + 1]` to work something out");
    }
    rest.remove_prefix(length);
    at += length;
  }
  return pieces;
}

std::size_t name_length(std::string_view text) {
  if (text.empty() || !is_ascii_letter(text[0])) return 0;
  return std::ranges::find_if_not(text, is_word_character) - text.begin();
}

}  // namespace cardlathe::goblin
