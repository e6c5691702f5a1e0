#include "base/strings.h"
#include "frontend/untap/language.h"
#include "frontend/untap/lexer.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/parser.h"
#include "tooling/ide/format.h"

namespace cardlathe::ide {
namespace {

using untap::NodeKind;

std::string with_line_feeds(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

bool is_opener(std::string_view text) { return text == "(" || text == "[" || text == "{"; }
bool is_closer(std::string_view text) { return text == ")" || text == "]" || text == "}"; }
bool is_comment(std::string_view text) { return text.starts_with("//") || text.starts_with("/*"); }

class UntapFormatter {
 public:
  UntapFormatter(const Source& source, const untap::Syntax& syntax)
      : source_(source), pieces_(syntax.comments) {
    for (const untap::Token& token : untap::lex(source.text()).tokens) {
      if (token.kind != untap::TokenKind::end) pieces_.push_back(token.span);
    }
    std::ranges::sort(pieces_, {}, &Span::begin);
    for (const untap::Node& node : syntax.nodes) survey(node);
  }

  std::string run() {
    for (const Span piece : pieces_) {
      const std::string_view text = source_.text(piece);
      const int breaks = source_.line_of(piece.begin) - source_.line_of(last_.end);
      if (out_.empty() || breaks > 0) {
        start_line(piece, breaks > 1);
      } else if (!is_tight(piece)) {
        out_ += ' ';
      }
      last_ = piece;
      is_comment(text) ? write_comment(text) : write_token(piece);
    }
    return out_.empty() ? "" : out_ + '\n';
  }

 private:
  struct Bracket {
    char symbol = 0;
    int depth = 0;            // Of the line that opened it.
    std::uint32_t begin = 0;  // In the source.
    std::size_t written = 0;  // In the output.
  };

  void survey(const untap::Node& node) {
    if (node.kind == NodeKind::unary) prefixes_.insert(node.word.begin);
    if (node.kind == NodeKind::call || node.kind == NodeKind::method || node.kind == NodeKind::handler)
      callees_.insert(node.word.end);
    if (node.kind == NodeKind::index) callees_.insert(node[0].span.end);
    if (node.is(NodeKind::entry, "offer") && node[0].kind == NodeKind::body)
      offers_.insert(node[0][0].span.begin);
  }

  bool is_binary(Span token) const {
    return untap::find_operator(source_.text(token)) != nullptr && !prefixes_.contains(token.begin);
  }

  void start_line(Span first, bool after_blank) {
    const std::string_view text = source_.text(first);
    const std::string_view before = source_.text(last_token_);
    if (!out_.empty())
      out_ += after_blank && !is_closer(text) && !is_opener(source_.text(last_)) ? "\n\n" : "\n";
    depth_ = open_.empty() ? 0 : open_.back().depth + (is_closer(text) ? 0 : 1);
    const bool continues = text == "." || is_binary(first) || is_binary(last_token_) || before == "=" ||
                           before == ":" || before == ".";
    if (continues && (open_.empty() || open_.back().symbol == '{')) ++depth_;
    out_.append(2 * static_cast<std::size_t>(depth_), ' ');
  }

  bool is_tight(Span piece) const {
    const std::string_view left = source_.text(last_);
    const std::string_view right = source_.text(piece);
    if (right == "," || right == ";") return true;
    if (is_comment(left) || is_comment(right)) return false;
    if (prefixes_.contains(last_.begin)) return left != "-" || right != "-";
    if (left == "(" || left == "[" || left == "." || (left == "{" && right == "}")) return true;
    if (right == "(" || right == "[") return callees_.contains(last_.end);
    return right == ")" || right == "]" || right == ":" || right == ".";
  }

  void write_comment(std::string_view text) {
    out_ += with_line_feeds(text.substr(0, text.find_last_not_of(" \t") + 1));
  }

  void write_token(Span token) {
    const std::string_view text = source_.text(token);
    last_token_ = token;
    if (is_opener(text)) open_.push_back({text[0], depth_, token.begin, out_.size()});
    out_ += text;
    if (!is_closer(text)) return;
    const Bracket opener = open_.back();
    open_.pop_back();
    depth_ = std::min(depth_, opener.depth);
    if (offers_.contains(opener.begin))
      keep_offer_short(source_.text({opener.begin, token.end}), opener.written);
  }

  // White space counts towards an offer's limit, and a line end may yet become two characters.
  void keep_offer_short(std::string_view original, std::size_t start) {
    const std::string_view formatted = std::string_view(out_).substr(start);
    if (count_code_points(formatted) + std::ranges::count(formatted, '\n') > untap::kMaxOfferText + 2)
      out_.replace(start, std::string::npos, with_line_feeds(original));
  }

  const Source& source_;
  std::vector<Span> pieces_;          // Tokens and comments.
  std::set<std::uint32_t> prefixes_;  // Where unary operators start.
  std::set<std::uint32_t> callees_;   // Where what is called or indexed ends.
  std::set<std::uint32_t> offers_;    // Where their blocks start.
  std::vector<Bracket> open_;
  Span last_;
  Span last_token_;
  int depth_ = 0;
  std::string out_;
};

}  // namespace

std::optional<std::string> format_untap(const Source& source, Diagnostics& diagnostics) {
  Diagnostics found;
  const untap::Syntax syntax = untap::parse(source, found);
  if (!found.has_errors()) {
    std::string text = UntapFormatter(source, syntax).run();
    const bool fits = text.size() + std::ranges::count(text, '\n') <= untap::kMaxScriptBytes;
    return fits ? std::move(text) : with_line_feeds(source.text());
  }
  untap::show_in_order(std::move(found), diagnostics);
  return std::nullopt;
}

}  // namespace cardlathe::ide
