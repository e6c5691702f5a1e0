#include "frontend/untap/parser.h"

#include <set>

#include "base/number.h"
#include "frontend/untap/language.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/token_stream.h"

namespace cardlathe::untap {
namespace {

constexpr std::string_view kLoopForm = "write `for x of list { … }`, with no `let` and no counter";

class Parser {
 public:
  Parser(const Source& source, Tokens tokens, Diagnostics& diagnostics)
      : in_(source, std::move(tokens.tokens), diagnostics), source_(source), diagnostics_(diagnostics) {
    syntax_.comments = std::move(tokens.comments);
  }

  Syntax script() {
    if (in_.at(TokenKind::stamp)) stamp();
    if (in_.failed()) in_.resume(0);
    while (!in_.at(TokenKind::end)) {
      const std::size_t start = in_.position();
      syntax_.items.push_back(&item());
      if (!in_.failed()) continue;
      if (next_handler_) {
        in_.resume_at(*std::exchange(next_handler_, std::nullopt));
      } else {
        in_.resume(start);
      }
    }
    return finish();
  }

  Syntax lone_expression() {
    syntax_.items.push_back(&expression());
    if (!in_.at(TokenKind::end))
      in_.unexpected("the end of the expression", in_.at("=") ? "compare with `==`" : "");
    return finish();
  }

 private:
  Syntax finish() {
    for (const int id : loose_bodies_) {
      diagnostics_.add(
          diagnose(source_, Code::misplaced_body, syntax_.nodes[id].word, "`() => { … }` cannot stand here",
                   "only a button's `do:` and a log's `offer:` take one; `when:` takes a plain condition"));
    }
    return std::move(syntax_);
  }

  // A node that starts at the next token.
  Node& begin(NodeKind kind) {
    Node& node = syntax_.nodes.emplace_back();
    node.kind = kind;
    node.id = static_cast<int>(syntax_.nodes.size()) - 1;
    node.span = node.word = in_.peek().span;
    return node;
  }
  // A node that starts with `first`.
  Node& wrap(NodeKind kind, const Node& first) {
    Node& node = begin(kind);
    node.span.begin = first.span.begin;
    add(node, first);
    return node;
  }
  void add(Node& parent, const Node& child) {
    parent.children.push_back(&child);
    parent.height = std::max(parent.height, child.height + 1);
    if (parent.height > kMaxTreeHeight) too_tall(parent.word);
  }
  void too_tall(Span span) {
    in_.fail(Code::too_deep, span,
             fmt::format("this nests deeper than the limit of {} levels", kMaxTreeHeight),
             "give a part of it a name with `let`");
  }
  Node& end(Node& node) {
    node.span.end = std::max(node.span.begin, in_.previous_end());
    return node;
  }
  Node& take_word(Node& node) {
    const Token& token = in_.take();
    node.word = token.span;
    node.text = token.kind == TokenKind::text ? unquote(in_.spelling(token)) : in_.spelling(token);
    return node;
  }
  Node& leaf(NodeKind kind) { return take_word(begin(kind)); }
  Node& missing(std::string_view wanted, std::string_view hint = {}) {
    Node& node = begin(NodeKind::error);
    in_.unexpected(wanted, hint);
    return node;
  }
  void take_name(Node& node) {
    if (!in_.at_name()) in_.unexpected("a name");
    take_word(node);
  }

  void stamp() {
    const Token& hash = in_.take();
    const bool numbered = in_.at(TokenKind::number) && !in_.peek().starts_line;
    const std::string_view digits = numbered ? in_.spelling(in_.take()) : "0";
    const double version = parse_number(digits).value_or(kNewestGrammar + 1);
    syntax_.stamp = {hash.span.begin, in_.previous_end()};
    const std::string hint = fmt::format("write `#grammar {}`", kNewestGrammar);
    if (in_.spelling(hash) != "#grammar" || version == 0 || digits.find('.') != std::string_view::npos) {
      in_.fail(Code::bad_stamp, syntax_.stamp, "a stamp is `#grammar` and a whole number from 1", hint);
    } else if (version > kNewestGrammar) {
      in_.fail(Code::grammar_too_new, syntax_.stamp,
               fmt::format("this script needs grammar {}, but the newest known here is {}",
                           abbreviate(digits), kNewestGrammar),
               "update untapc, or " + hint);
    } else {
      syntax_.grammar = static_cast<int>(version);
    }
  }

  const Node& item() {
    const std::string_view word = in_.spelling(in_.peek());
    const bool named = in_.at_name();
    const bool bracket = named && in_.at("(", 1);
    if (bracket && (find_handler(word) != nullptr || in_.after_parentheses(1, "{"))) return handler();
    const bool used = bracket || (named && (in_.at("=", 1) || in_.at(".", 1) || in_.at("[", 1)));
    if (used || word == "let" || word == "if" || word == "for" || word == "return") {
      Node& node = begin(NodeKind::error);
      in_.fail(Code::outside_handler, node.span, "statements run only inside a handler",
               word == "let" ? "write `state` for a value that the script remembers"
                             : "move it into one, such as `onReady() { … }`");
      return node;
    }
    if (word == "state") return state();
    if (find_piece(word) != nullptr) return piece();
    if (find_handler(word) != nullptr) return handler();
    Node& node = begin(NodeKind::error);
    const Span span = node.span;
    if (named) in_.take();
    if (named && !in_.at_mistake())
      in_.fail(Code::unexpected, span, fmt::format("`{}` starts no handler or declaration", abbreviate(word)),
               "a handler is written `onReady() { … }`");
    in_.unexpected("a handler or a declaration");
    return node;
  }

  const Node& handler() {
    Node& node = leaf(NodeKind::handler);
    items(node, "(", ")");
    add(node, block());
    return end(node);
  }

  const Node& piece() {
    Node& node = leaf(NodeKind::piece);
    add(node, in_.at(TokenKind::text)
                  ? leaf(NodeKind::text)
                  : missing("a title in quotes", "write `" + node.text + " \"Title\" { … }`"));
    add(node, object());
    in_.accept(";");
    return end(node);
  }

  const Node& state() {
    Node& node = leaf(NodeKind::state);
    add(node, in_.at_name() ? leaf(NodeKind::name) : missing("a name"));
    value(node);
    return end_statement(node);
  }

  void value(Node& node) {
    in_.expect("=", "every name starts with a value, if only `null`");
    add(node, expression());
  }

  const Node& block() {
    Node& node = begin(NodeKind::block);
    const Span opener = in_.open("{", "a block has braces even around one statement");
    while (!in_.at("}") && !in_.at(TokenKind::end)) {
      if (in_.accept(";")) continue;
      const std::size_t start = in_.position();
      const Node& child = statement();
      if (in_.failed() && !next_handler_) in_.resume(start);
      if (child.height < kMaxTreeHeight) {
        add(node, child);
      } else if (!diagnostics_.has_errors()) {
        too_tall(child.word);
      }
    }
    in_.close("}", opener);
    return end(node);
  }

  const Node& statement() {
    if (in_.at("if")) return branch();
    if (in_.at("for")) return loop();
    if (in_.at("return")) return end_statement(leaf(NodeKind::stop), "`return` takes no value");
    if (in_.at("let") || (in_.at("=", 1) && in_.at_name())) {
      Node& node = begin(in_.at("let") ? NodeKind::let : NodeKind::assignment);
      in_.accept("let");
      take_name(node);
      value(node);
      return end_statement(node);
    }
    return call_statement();
  }

  const Node& call_statement() {
    const std::size_t start = in_.position();
    Node& node = expression();
    if (node.kind == NodeKind::call && in_.at("{") && find_handler(node.text) != nullptr) {
      in_.fail(Code::unexpected, node.word, "a handler cannot stand inside another",
               "is a `}` missing above it?");
      next_handler_ = start;
    } else if (in_.at("=") && (node.kind == NodeKind::member || node.kind == NodeKind::index)) {
      in_.fail(Code::assigned_member, node.span, "only a name can be assigned to",
               "change the table with an effect, such as `attr(card, \"counter1\", 2)` or `life(20)`");
    } else if (node.kind != NodeKind::call && node.kind != NodeKind::method && !in_.at_mistake()) {
      const bool declares =
          node.kind == NodeKind::name && (node.text == "state" || find_piece(node.text) != nullptr);
      in_.fail(Code::unexpected, node.span, "this is not a statement",
               declares ? "a declaration stands outside every handler"
                        : "a statement is a call, a `let`, an assignment, `if`, `for` or `return`");
    }
    return end_statement(node);
  }

  const Node& end_statement(Node& node, std::string_view hint = {}) {
    end(node);
    if (!in_.accept(";") && !in_.at("}") && !in_.peek().starts_line)
      in_.unexpected("`;` or a new line", hint);
    return node;
  }

  const Node& branch() {
    Node& node = leaf(NodeKind::branch);
    for (;;) {
      const Span opener = in_.open("(", "write `if (condition) { … }`");
      add(node, expression());
      in_.close(")", opener);
      add(node, block());
      if (!in_.accept("else")) break;
      if (in_.accept("if")) continue;
      add(node, block());
      break;
    }
    return end(node);
  }

  const Node& loop() {
    Node& node = leaf(NodeKind::loop);
    const bool bracketed = in_.at("(");
    const Span opener = bracketed ? in_.open("(") : Span();
    if (!in_.at("of", 1) || !in_.at(TokenKind::word)) {
      in_.fail(Code::no_such_loop, node.word, "this kind of `for` does not exist", std::string(kLoopForm));
    }
    take_name(node);
    in_.take();
    add(node, expression());
    if (bracketed) in_.close(")", opener);
    add(node, block());
    return end(node);
  }

  int next_precedence() const {
    const Operator* row = in_.at(TokenKind::symbol) ? find_operator(in_.spelling(in_.peek())) : nullptr;
    return row == nullptr ? 0 : row->precedence;
  }

  Node& expression(int loosest = 1) {
    Node* left = &unary();
    for (int level = next_precedence(); level >= loosest;) {
      left = &wrap(NodeKind::chain, *left);
      const int own = level;
      for (; level == own; level = next_precedence()) {
        add(*left, leaf(NodeKind::symbol));
        add(*left, expression(own + 1));
      }
      end(*left);
    }
    return *left;
  }

  Node& unary() {
    std::vector<Node*> prefixes;
    while (in_.at("!") || in_.at("-")) {
      prefixes.push_back(&leaf(NodeKind::unary));
      if (prefixes.size() == kMaxTreeHeight) too_tall(prefixes.back()->word);
    }
    Node* operand = &postfix();
    for (; !prefixes.empty(); prefixes.pop_back()) {
      add(*prefixes.back(), *operand);
      operand = &end(*prefixes.back());
    }
    return *operand;
  }

  Node& postfix() {
    for (Node* node = &primary();; end(*node)) {
      if (in_.accept(".")) {
        node = &wrap(NodeKind::member, *node);
        if (!in_.at(TokenKind::word)) in_.unexpected("a member's name");
        take_word(*node);
        if (!in_.continues_with("(")) continue;
        node->kind = NodeKind::method;
        items(*node, "(", ")");
      } else if (in_.continues_with("[")) {
        node = &wrap(NodeKind::index, *node);
        enclosed(*node, "[", "]");
      } else {
        return *node;
      }
    }
  }

  Node& primary() {
    if (in_.at(TokenKind::text)) return leaf(NodeKind::text);
    if (in_.at(TokenKind::number)) return number();
    if (in_.at_name()) return name_or_call();
    if (in_.at("true") || in_.at("false")) return leaf(NodeKind::boolean);
    if (in_.at("null")) return leaf(NodeKind::null);
    if (in_.at("{")) return object();
    if (in_.at("[")) return items(begin(NodeKind::list), "[", "]");
    if (!in_.at("(")) return missing("a value");
    const bool parameters = in_.at(")", 1) || (in_.at(TokenKind::word, 1) && in_.at(",", 2));
    return parameters && in_.after_parentheses(0, "=>") ? body() : enclosed(begin(NodeKind::group), "(", ")");
  }

  Node& number() {
    Node& node = leaf(NodeKind::number);
    const std::optional<double> value = parse_number(node.text);
    if (!value) in_.fail(Code::unexpected, node.span, "this number has too many digits");
    node.number = value.value_or(0);
    return node;
  }

  Node& name_or_call() {
    Node& node = leaf(NodeKind::name);
    if (!in_.continues_with("(")) return node;
    node.kind = NodeKind::call;
    items(node, "(", ")");
    if (!loose_bodies_.empty()) claim_bodies(node);
    return node;
  }

  // Whether a body may stand where it does is known only once the call around it has been read.
  void claim_bodies(const Node& call) {
    const Function* function = find_function(call.text);
    for (const Node* argument : call.children) {
      for (const Node* entry : argument->children) {
        if (entry->kind != NodeKind::entry) continue;
        // A misspelt `addButton` is better reported as that.
        const Parameter* key = function != nullptr ? find_key(function->keys, entry->text) : nullptr;
        const bool entitled = key != nullptr && (key->type == Type::body || key->type == Type::offer);
        if (entitled || function == nullptr) loose_bodies_.erase((*entry)[0].id);
      }
    }
  }

  Node& body() {
    Node& node = begin(NodeKind::body);
    if (!in_.at(")", 1) || !in_.at("{", 3)) {
      in_.fail(Code::no_functions, node.span, "an arrow takes no parameters, and its body is a block",
               "write `() => { … }`; a filter is `.where(it.mine)`");
    }
    for (const char* token : {"(", ")", "=>"}) in_.accept(token);
    node.word = end(node).span;
    add(node, block());
    if (!in_.failed()) loose_bodies_.insert(node.id);
    return end(node);
  }

  Node& enclosed(Node& node, std::string_view open, std::string_view close) {
    const Span opener = in_.open(open);
    add(node, expression());
    in_.close(close, opener);
    return end(node);
  }

  Node& items(Node& node, std::string_view open, std::string_view close) {
    const Span opener = in_.open(open);
    while (!in_.at(close) && !in_.failed()) {
      add(node, node.kind == NodeKind::object ? entry() : expression());
      if (!in_.accept(",")) break;
    }
    in_.close(close, opener);
    return end(node);
  }

  Node& object() { return items(begin(NodeKind::object), "{", "}"); }

  Node& entry() {
    Node& node = begin(NodeKind::entry);
    if (!in_.at(TokenKind::word) && !in_.at(TokenKind::text)) in_.unexpected("a key");
    take_word(node);
    in_.expect(":", "write `key: value`");
    add(node, expression());
    return end(node);
  }

  TokenStream in_;
  const Source& source_;
  Diagnostics& diagnostics_;
  Syntax syntax_;
  std::set<int> loose_bodies_;
  std::optional<std::size_t> next_handler_;  // Where one was met inside an unclosed block.
};

Tokens lex_checked(const Source& source, Diagnostics& diagnostics) {
  const std::string_view text = source.text();
  if (text.size() > kMaxScriptBytes) {
    diagnostics.add(
        diagnose(source, Code::too_large, {},
                 fmt::format("the script is larger than the limit of {} MiB", kMaxScriptBytes >> 20)));
    return lex({});
  }
  if (const std::optional<std::size_t> bad = find_invalid_utf8(text)) {
    const auto offset = static_cast<std::uint32_t>(*bad);
    diagnostics.add(diagnose(source, Code::unexpected, {offset, offset + 1}, "the script is not UTF-8 text",
                             "save it again with the encoding UTF-8"));
    return lex({});
  }
  return lex(text);
}

}  // namespace

Syntax parse(const Source& source, Diagnostics& diagnostics) {
  return Parser(source, lex_checked(source, diagnostics), diagnostics).script();
}

Syntax parse_expression(const Source& source, Diagnostics& diagnostics) {
  return Parser(source, lex_checked(source, diagnostics), diagnostics).lone_expression();
}

}  // namespace cardlathe::untap
