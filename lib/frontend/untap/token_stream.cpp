#include "frontend/untap/token_stream.h"

#include "frontend/untap/foreign.h"
#include "frontend/untap/limits.h"

namespace cardlathe::untap {
namespace {

constexpr std::string_view kKeywords[] = {"let", "if", "else", "for", "return", "true", "false", "null"};

Diagnostic describe_stray(const Source& source, Span span, std::string_view spelled) {
  std::size_t offset = 0;
  const char32_t c = next_code_point(spelled, offset);
  const bool curly = c >= 0x2018 && c <= 0x201F;
  return diagnose(source, Code::unexpected, span,
                  fmt::format("unexpected character `{}` (U+{:04X})", spelled, static_cast<std::uint32_t>(c)),
                  curly                   ? "write a straight quote, `\"`"
                  : trim(spelled).empty() ? "write an ordinary space"
                                          : "");
}

}  // namespace

TokenStream::TokenStream(const Source& source, std::vector<Token> tokens, Diagnostics& diagnostics)
    : source_(source), tokens_(std::move(tokens)), diagnostics_(diagnostics) {
  for (std::size_t i = 0; i + 2 < tokens_.size(); ++i) {
    const bool declares = at("of", i + 2) || (at("=", i + 2) && (at("let", i) || at("state", i)));
    const std::string_view word = spelling(tokens_[i + 1]);
    if (declares && find_foreign(word, Code::foreign_word) != nullptr) adopted_.insert(word);
  }
}

bool TokenStream::is_foreign(std::string_view spelled) const {
  return find_foreign_syntax(spelled) != nullptr && !adopted_.contains(spelled);
}

bool TokenStream::at_name(std::size_t ahead) const {
  const std::string_view word = spelling(peek(ahead));
  return at(TokenKind::word, ahead) && std::ranges::count(kKeywords, word) == 0 && !is_foreign(word);
}

bool TokenStream::after_parentheses(std::size_t ahead, std::string_view follower) const {
  for (int depth = 0; !at(TokenKind::end, ahead) && depth <= kMaxBracketDepth; ++ahead) {
    if (at("(", ahead)) ++depth;
    if (at(")", ahead) && --depth == 0) return at(follower, ahead + 1);
  }
  return false;
}

const Token& TokenStream::take() {
  const Token& token = peek();
  if (token.kind != TokenKind::end) ++at_;
  return token;
}

bool TokenStream::accept(std::string_view spelled) {
  if (!at(spelled)) return false;
  ++at_;
  return true;
}

void TokenStream::expect(std::string_view spelled, std::string_view hint) {
  if (!accept(spelled)) unexpected(fmt::format("`{}`", spelled), hint);
}

Span TokenStream::open(std::string_view bracket, std::string_view hint) {
  const Span span = peek().span;
  if (++depth_ > kMaxBracketDepth && at(bracket)) {
    fail(Code::too_deep, span, fmt::format("brackets nest deeper than the limit of {}", kMaxBracketDepth),
         "give an inner part a name with `let`");
  }
  expect(bracket, hint);
  return span;
}

void TokenStream::close(std::string_view bracket, Span opener) {
  --depth_;
  if (failed_ || accept(bracket)) return;
  const bool lacks_comma = at(TokenKind::word) || at(TokenKind::text) || at(TokenKind::number);
  Diagnostic diagnostic =
      describe_next(fmt::format("`{}`", bracket), at("=")       ? "compare with `==`"
                                                  : lacks_comma ? "is a `,` missing before it?"
                                                                : "");
  if (!at_mistake() && peek().starts_line)
    diagnostic.labels.push_back({source_.place(opener), "opened here"});
  fail(std::move(diagnostic));
}

void TokenStream::fail(Code code, Span span, std::string message, std::string hint) {
  if (!failed_) fail(diagnose(source_, code, span, std::move(message), std::move(hint)));
}

void TokenStream::fail(Diagnostic diagnostic) {
  if (!std::exchange(failed_, true)) diagnostics_.add(std::move(diagnostic));
}

bool TokenStream::at_mistake() const {
  return at(TokenKind::unclosed) || at(TokenKind::stray) || at(TokenKind::stamp) ||
         is_foreign(spelling(peek()));
}

Diagnostic TokenStream::describe_next(std::string_view wanted, std::string_view hint) const {
  const Token& token = peek();
  const std::string_view spelled = spelling(token);
  if (token.kind == TokenKind::stray) return describe_stray(source_, token.span, spelled);
  if (token.kind == TokenKind::unclosed && spelled[0] == '/') {
    return diagnose(source_, Code::unclosed, {token.span.begin, token.span.begin + 2},
                    "this comment is never closed", "end it with `*/`");
  }
  if (token.kind == TokenKind::unclosed) {
    return diagnose(source_, Code::unclosed, token.span, "this text is not closed on its line",
                    fmt::format("end it with `{}`; a line break inside it is written `\\n`", spelled[0]));
  }
  if (spelled == "#grammar") {
    return diagnose(source_, Code::bad_stamp, token.span,
                    "`#grammar` must come first in the script, and only once", "move it to the top");
  }
  if (const Foreign* foreign = find_foreign_syntax(spelled)) {
    return diagnose(source_, foreign->code, token.span,
                    spelled == "`" ? "Untap Script has no backticks"
                                   : fmt::format("Untap Script has no `{}` here", spelled),
                    std::string(foreign->instead));
  }
  return diagnose(
      source_, Code::unexpected, token.span,
      fmt::format("expected {}, found {}", wanted,
                  token.kind == TokenKind::end ? "the end of the script" : "`" + abbreviate(spelled) + "`"),
      std::string(token.kind == TokenKind::stamp ? "a comment starts with `//`, and a colour is quoted"
                                                 : hint));
}

void TokenStream::unexpected(std::string_view wanted, std::string_view hint) {
  if (!failed_) fail(describe_next(wanted, hint));
}

// The next statement is taken to begin the first line after the mistake on which the failed one's braces are
// closed. Parentheses are not counted: a missing one is the commonest mistake.
void TokenStream::resume(std::size_t start) {
  if (diagnostics_.error_count() >= kMaxDiagnostics || tokens_[at_].kind == TokenKind::end) return;
  const std::size_t mistake = std::max(at_, start + 1);
  resume_at(start);
  for (int braces = 0; !at(TokenKind::end); ++at_) {
    if (at_ >= mistake && braces <= 0) {
      const std::string_view before = spelling(tokens_[at_ - 1]);
      const bool continued = at("else") || before == "," || before == "(" || before == "[" ||
                             before == "&&" || before == "||" || before == "+";
      if (at("}") || (peek().starts_line && at(TokenKind::word) && !continued)) return;
    }
    braces += at("{") ? 1 : at("}") ? -1 : 0;
  }
  failed_ = true;  // Nothing is left, and the brackets still open are no news.
}

void TokenStream::resume_at(std::size_t position) {
  failed_ = false;
  at_ = position;
}

}  // namespace cardlathe::untap
