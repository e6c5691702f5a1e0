// Reads the tokens of one line, or of a value that runs over several: names, types and expressions. After the
// first mistake it reads nothing more.
#pragma once

#include <span>

#include "frontend/goblin/syntax/syntax.h"

namespace cardlathe::goblin {

class Phrase {
 public:
  // `tokens` is not empty.
  Phrase(const Script& script, std::span<const Token> tokens, SyntaxErrors& errors);

  const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  bool accept(std::string_view spelled);
  void expect(std::string_view spelled, std::string hint = {});
  void expect_end(std::string hint = {});
  // At the next token, or else where the phrase ends.
  void fail(std::string_view wanted, std::string hint = {});
  void fail_at(Span span, std::string message, std::string hint = {});
  bool failed() const { return failed_; }

  Name name(std::string_view wanted);
  // A name that is being declared, which no block word can be.
  Name new_name(std::string_view wanted);
  std::optional<std::string> label();
  TypeName type();
  Expr expression();

 private:
  Expr nested(Expr (Phrase::*parse)());
  Expr conditional();
  Expr disjunction();
  Expr conjunction();
  Expr negation();
  Expr comparison();
  Expr sum();
  Expr product();
  Expr chain(std::initializer_list<std::string_view> operators, Expr (Phrase::*operand)());
  Expr prefixed(Expr (Phrase::*operand)());
  Expr unary();
  Expr literal();
  Expr number();
  Expr string();
  Expr inserted(const StringPiece& piece);
  Expr padded();
  Expr named();
  // The node that runs from `begin` to the last token read.
  Expr make(Expr::Kind kind, std::uint32_t begin, std::string_view name = {},
            std::vector<Expr> operands = {}) const;

  const Script& script_;
  std::span<const Token> tokens_;
  SyntaxErrors& errors_;
  Token end_;
  std::size_t position_ = 0;
  int depth_ = 0;
  bool failed_ = false;
};

}  // namespace cardlathe::goblin
