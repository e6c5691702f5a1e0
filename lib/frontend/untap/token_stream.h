// The parser's place in the tokens. After a mistake the stream looks ended, so that every rule returns what
// it has, until a statement or an item resumes it.
#pragma once

#include <set>

#include "frontend/untap/diagnose.h"
#include "frontend/untap/lexer.h"

namespace cardlathe::untap {

class TokenStream {
 public:
  TokenStream(const Source& source, std::vector<Token> tokens, Diagnostics& diagnostics);

  const Token& peek(std::size_t ahead = 0) const {
    return failed_ || at_ + ahead >= tokens_.size() ? tokens_.back() : tokens_[at_ + ahead];
  }
  std::string_view spelling(const Token& token) const {
    return {source_.text().data() + token.span.begin, token.span.end - token.span.begin};
  }
  bool at(std::string_view spelled, std::size_t ahead = 0) const { return spelling(peek(ahead)) == spelled; }
  bool at(TokenKind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
  // A word that may name something.
  bool at_name(std::size_t ahead = 0) const;
  // A `(` or `[` that opens a line starts something new.
  bool continues_with(std::string_view bracket) const { return at(bracket) && !peek().starts_line; }
  // Whether `follower` comes after the parentheses that open `ahead` tokens on.
  bool after_parentheses(std::size_t ahead, std::string_view follower) const;

  const Token& take();
  bool accept(std::string_view spelled);
  void expect(std::string_view spelled, std::string_view hint = {});
  // open() and close() count the depth of brackets.
  Span open(std::string_view bracket, std::string_view hint = {});
  void close(std::string_view bracket, Span opener);

  std::size_t position() const { return at_; }
  std::uint32_t previous_end() const { return at_ == 0 ? 0 : tokens_[at_ - 1].span.end; }

  bool failed() const { return failed_; }
  void fail(Code code, Span span, std::string message, std::string hint = {});
  // Reports the next token, as a mistake of its own if it is one.
  void unexpected(std::string_view wanted, std::string_view hint = {});
  bool at_mistake() const;
  // Goes on after the statement or item that began at `start` and failed.
  void resume(std::size_t start);
  void resume_at(std::size_t position);

 private:
  void fail(Diagnostic diagnostic);
  bool is_foreign(std::string_view spelled) const;
  Diagnostic describe_next(std::string_view wanted, std::string_view hint) const;

  const Source& source_;
  std::vector<Token> tokens_;
  Diagnostics& diagnostics_;
  std::set<std::string_view> adopted_;  // Words of JavaScript that the script declares as names.
  std::size_t at_ = 0;
  int depth_ = 0;
  bool failed_ = false;
};

}  // namespace cardlathe::untap
