#include "frontend/goblin/syntax/parser.h"
#include "tooling/ide/format.h"

namespace cardlathe::ide {
namespace {

using goblin::Token;

bool ends_value(const Token& token) {
  return token.is(")") || (token.kind != Token::Kind::symbol && token.kind != Token::Kind::keyword);
}

class GoblinFormatter {
 public:
  explicit GoblinFormatter(const goblin::Syntax& syntax)
      : source_(syntax.script->source), tokens_(syntax.tokens.tokens), lines_(syntax.tokens.lines) {
    for (const Span comment : syntax.tokens.comments) comments_[source_.line_of(comment.begin)] = comment;
  }

  std::string run() {
    for (int number = 1; number <= source_.line_count(); ++number) {
      const Span span = source_.line_span(number);
      const bool code = next_ < lines_.size() && tokens_[lines_[next_].first].span.begin < span.end;
      const auto comment = comments_.find(number);
      if (!code && comment == comments_.end()) continue;
      if (!out_.empty() && number > last_written_ + 1) out_ += '\n';
      last_written_ = number;
      if (code) write_code(lines_[next_++]);
      if (comment != comments_.end()) {
        out_.append(code ? 1 : 2 * comment_depth(static_cast<int>(comment->second.begin - span.begin)), ' ');
        const std::string_view text = source_.text(comment->second);
        out_ += text.substr(0, text.find_last_not_of(" \t") + 1);
      }
      out_ += '\n';
    }
    return std::move(out_);
  }

 private:
  std::size_t depth_of(int indent) const { return std::ranges::lower_bound(open_, indent) - open_.begin(); }

  // A comment goes with the code beneath it, unless it is indented as part of the block above.
  std::size_t comment_depth(int indent) const {
    const int beneath = next_ < lines_.size() ? lines_[next_].indent : 0;
    const std::size_t above = std::max<std::size_t>(depth_of(indent + 1), 1) - 1;
    return indent > beneath ? std::max(above, depth_of(beneath)) : depth_of(beneath);
  }

  void write_code(const goblin::Line& line) {
    open_.resize(depth_of(line.indent));
    out_.append(2 * open_.size(), ' ');
    open_.push_back(line.indent);
    for (std::size_t i = line.first; i < line.last; ++i) {
      if (i > line.first && !is_tight(i)) out_ += ' ';
      out_ += tokens_[i].text;
    }
  }

  bool opens_type(std::size_t i) const {
    return i > 0 && tokens_[i].is("<") && (tokens_[i - 1].is("Set") || tokens_[i - 1].is("List"));
  }

  // Whether token `i` touches the one before it.
  bool is_tight(std::size_t i) const {
    const Token& left = tokens_[i - 1];
    const Token& right = tokens_[i];
    if (right.is(":") || right.is(",") || right.is(")") || right.is(".") || left.is("(") || left.is("."))
      return true;
    if (right.is("(") && left.kind == Token::Kind::name) return true;
    if (left.is("-")) return i < 2 || !ends_value(tokens_[i - 2]);
    return opens_type(i) || opens_type(i - 1) || (right.is(">") && i > 1 && opens_type(i - 2));
  }

  const Source& source_;
  const std::vector<Token>& tokens_;
  const std::vector<goblin::Line>& lines_;
  std::map<int, Span> comments_;  // By line.
  std::vector<int> open_;         // The indents of the last line of code and of those that it lies beneath.
  std::size_t next_ = 0;
  int last_written_ = 0;
  std::string out_;
};

}  // namespace

std::optional<std::string> format_goblin(const Source& source, Diagnostics& diagnostics) {
  Diagnostics mistakes;
  const goblin::Syntax syntax = goblin::parse({source}, mistakes);
  if (!mistakes.has_errors()) return GoblinFormatter(syntax).run();
  for (Diagnostic& diagnostic : mistakes.take()) diagnostics.add(std::move(diagnostic));
  return std::nullopt;
}

}  // namespace cardlathe::ide
