#include "frontend/untap/lexer.h"
#include "frontend/untap/limits.h"
#include "tooling/ide/untap_editing.h"

namespace cardlathe::ide {
namespace {

using untap::Token;
using untap::TokenKind;
using untap::Type;
using Kind = UntapFrame::Kind;

class ContextReader {
 public:
  ContextReader(std::string_view text, const std::vector<Token>& tokens) : text_(text), tokens_(tokens) {}

  UntapContext read(std::uint32_t offset) {
    const std::uint32_t start = word_start(text_, offset);
    for (at_ = 0; at_ < tokens_.size(); ++at_) note_declaration(offset);
    for (at_ = 0; tokens_[at_].kind != TokenKind::end && tokens_[at_].span.begin < start; ++at_) {
      const Token& token = tokens_[at_];
      if (offset < token.span.end || (offset == token.span.end && token.kind == TokenKind::unclosed)) {
        context_.in_comment = spelled().starts_with("/*");
        context_.text_start = token.span.begin + 1;
        break;
      }
      step();
    }
    return finish(start);
  }

 private:
  std::string_view spelled(std::size_t back = 0) const {
    if (back > at_) return {};
    const Span span = tokens_[at_ - back].span;
    return text_.substr(span.begin, span.end - span.begin);
  }

  void note_declaration(std::uint32_t offset) {
    const Token& token = tokens_[at_];
    if (token.kind == TokenKind::word && spelled(1) == "state") context_.states.push_back(spelled());
    if (token.kind != TokenKind::text || (token.span.begin < offset && offset < token.span.end)) return;
    const std::string_view content = spelled().substr(1, spelled().size() - 2);
    if (spelled(1) == untap::box_row().name ||
        (spelled(2) == "title" && spelled(4) == "(" && spelled(5) == "createBox"))
      context_.boxes.insert(content);
    if (spelled(2) == "emit" || spelled(2) == "label" || spelled(2) == "onEmit")
      context_.texts.insert(content);
  }

  void step() {
    const std::string_view word = spelled();
    // A bracket left open in one handler does not reach into the next.
    if (tokens_[at_].starts_line && word.starts_with("on") && untap::find_handler(word) != nullptr) {
      frames_.resize(1);
      context_.locals.clear();
    }
    UntapFrame& frame = frames_.back();
    if (word == "(" || word == "[" || word == "{") {
      open(word[0]);
    } else if (word == ")" || word == "]" || word == "}") {
      close();
    } else if (word == ",") {
      next_item(frame);
    } else if (word == ":" && frame.kind == Kind::object) {
      frame.in_value = true;
      frame.expected = untap::find_key(frame.keys, frame.given.emplace_back(spelled(1)));
    } else if (word == "of" && spelled(1) != ".") {
      loop_variable_ = spelled(1);
    } else if (word == "=" && spelled(2) == "let") {
      context_.locals.push_back(spelled(1));
    }
  }

  static void next_item(UntapFrame& frame) {
    frame.in_value = false;
    if (frame.kind == Kind::list) return;
    const bool known = frame.parameters != nullptr && ++frame.position < frame.parameters->most();
    frame.expected = known ? &frame.parameters->rows[frame.position] : nullptr;
  }

  // What stays the same inside a bracket, unless it is the value of a key that runs later.
  UntapFrame inherit(const UntapFrame& outer) const {
    UntapFrame inner{.handler = outer.handler,
                     .pressed = outer.pressed,
                     .has_item = outer.has_item,
                     .has_amount = outer.has_amount,
                     .first_local = outer.first_local,
                     .outer_locals = context_.locals.size()};
    const Type type = outer.expected != nullptr ? outer.expected->type : Type::any;
    if (type == Type::item_test) inner.has_item = true;
    if (type != Type::body && type != Type::offer && type != Type::condition) return inner;
    inner.handler = type == Type::offer ? nullptr : &untap::handler_row(untap::Trigger::emit);
    inner.pressed = true;
    inner.has_amount = type == Type::offer && std::ranges::count(outer.given, "with") > 0;
    inner.first_local = context_.locals.size();
    return inner;
  }

  void open(char bracket) {
    if (frames_.size() > untap::kMaxBracketDepth) return;
    const UntapFrame& outer = frames_.back();
    UntapFrame inner = inherit(outer);
    if (bracket == '(') {
      open_arguments(inner);
    } else if (bracket == '[') {
      inner.kind = Kind::list;
      inner.expected = outer.expected;
    } else {
      open_brace(outer, inner);
    }
    frames_.push_back(std::move(inner));
  }

  void open_arguments(UntapFrame& frame) const {
    frame.kind = Kind::arguments;
    frame.callee = spelled(1);
    frame.function =
        spelled(2) == "." ? untap::find_method(frame.callee) : untap::find_function(frame.callee);
    if (frame.function != nullptr) {
      frame.parameters = &frame.function->parameters;
    } else if (const untap::HandlerRow* handler = untap::find_handler(frame.callee)) {
      frame.parameters = &handler->parameters;
    }
    if (frame.parameters != nullptr && frame.parameters->most() > 0)
      frame.expected = frame.parameters->rows.data();
  }

  void open_brace(const UntapFrame& outer, UntapFrame& inner) {
    const std::string_view before = spelled(1);
    const bool value = before == "(" || before == "[" || before == "," || before == ":" || before == "=";
    const untap::PieceRow* piece = outer.kind == Kind::script ? untap::find_piece(spelled(2)) : nullptr;
    inner.kind = value || piece != nullptr ? Kind::object : Kind::block;
    if (piece != nullptr) {
      inner.keys = piece->keys;
    } else if (value) {
      if (outer.function != nullptr) inner.keys = keys_of(*outer.function, outer.position);
      if (outer.expected != nullptr && outer.expected->type == Type::counters)
        inner.keys = untap::counter_keys();
    } else if (outer.kind == Kind::script) {
      inner.handler = untap::find_handler(closed_);
      inner.pressed = inner.handler != nullptr && inner.handler->trigger == untap::Trigger::emit;
    } else if (!loop_variable_.empty()) {
      context_.locals.push_back(std::exchange(loop_variable_, {}));
    }
  }

  void close() {
    if (frames_.size() == 1) return;
    closed_ = frames_.back().callee;
    context_.locals.resize(frames_.back().outer_locals);
    frames_.pop_back();
  }

  UntapContext finish(std::uint32_t start) {
    const UntapFrame& frame = frames_.back();
    const UntapFrame inner = inherit(frame);
    context_.frame = frame;
    context_.frame.handler = inner.handler;
    context_.frame.has_item = inner.has_item;
    context_.locals.erase(context_.locals.begin(), context_.locals.begin() + inner.first_local);
    const std::string_view previous = context_.previous = spelled(1);
    if (previous == ".") context_.receiver = spelled(2) == ")" ? closed_ : spelled(2);
    const std::uint32_t end = at_ > 0 ? std::min(tokens_[at_ - 1].span.end, start) : 0;
    const bool new_line = text_.substr(end, start - end).find_first_of("\r\n") != std::string_view::npos;
    context_.starts_statement = previous.empty() || previous == "{" || previous == "}" || previous == ";" ||
                                (new_line && previous != "=" && untap::find_operator(previous) == nullptr);
    return std::move(context_);
  }

  std::string_view text_;
  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::vector<UntapFrame> frames_{1};
  std::string_view closed_;  // The callee of the bracket that was closed last.
  std::string_view loop_variable_;
  UntapContext context_;
};

}  // namespace

UntapContext untap_context(std::string_view text, std::uint32_t offset) {
  const untap::Tokens tokens = untap::lex(text);
  for (const Span comment : tokens.comments) {
    const bool to_line_end = text[comment.begin + 1] == '/';
    if (comment.begin < offset && offset < comment.end + (to_line_end ? 1 : 0)) return {.in_comment = true};
  }
  return ContextReader(text, tokens.tokens).read(offset);
}

untap::Owner owner_named(std::string_view name) {
  using untap::Owner;
  constexpr std::string_view kLists[] = {"cards",     "tags",  "stats", "resources", "players",
                                         "opponents", "where", "hand",  "top"};
  if (const auto builtin = from_word<untap::Builtin>(name))
    return untap::builtin_rows()[static_cast<std::size_t>(*builtin)].owner;
  if (name == word_of(untap::Member::deck)) return Owner::deck;
  return std::ranges::count(kLists, name) > 0 ? Owner::list : Owner::none;
}

untap::Keys keys_of(const untap::Function& function, std::size_t position) {
  if (position < function.parameters.most() && function.parameters.rows[position].type == Type::options)
    return function.keys;
  return position == 0 ? function.object_form : untap::Keys();
}

}  // namespace cardlathe::ide
