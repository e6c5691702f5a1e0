#include "frontend/goblin/syntax/markers.h"

#include <array>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/syntax/lexer.h"
#include "frontend/goblin/written_color.h"

namespace cardlathe::goblin {
namespace {

constexpr double kMinScale = 0.01;
constexpr double kMaxScale = 100;

enum class Tag { color, size, font, bold, italic, underline, strike };
constexpr std::size_t kTags = 7;
// Those in braces.
constexpr std::array<std::string_view, 3> kTagWords = {"color", "size", "font"};
constexpr std::pair<std::string_view, Tag> kWebTags[] = {
    {"b", Tag::bold},      {"strong", Tag::bold}, {"i", Tag::italic},      {"em", Tag::italic},
    {"u", Tag::underline}, {"s", Tag::strike},    {"strike", Tag::strike}, {"del", Tag::strike}};
constexpr std::pair<std::string_view, std::string_view> kWebSpellings[] = {
    {"<br>", "\n"}, {"<br/>", "\n"}, {"<br />", "\n"},    {"&lt;", "<"},
    {"&gt;", ">"},  {"&amp;", "&"},  {"&nbsp;", "\u00A0"}};

struct Mark {
  enum class Kind { piece, open, close, stars };

  Kind kind = Kind::piece;
  Piece piece;  // What it stands for unless it finds a partner. An opening tag's value is in its style.
  Tag tag = Tag::color;
  bool paired = false;
  // A run of stars: whether it may open and close, and by how much it has deepened each style.
  bool opens = false;
  bool closes = false;
  std::array<int, 2> opened{};  // Italic, bold.
  std::array<int, 2> closed{};
};

Mark literal(std::string_view text) { return {.piece = {.content = text}}; }

std::optional<std::string_view> after(std::string_view word, std::string_view body) {
  if (body.size() <= word.size() || !body.starts_with(word) || body[word.size()] != ':') return std::nullopt;
  return body.substr(word.size() + 1);
}

std::optional<TextStyle> style_of(Tag tag, std::string_view value) {
  if (tag == Tag::font) return is_name(value) ? std::optional(TextStyle{.font = value}) : std::nullopt;
  if (tag == Tag::size) {
    const double scale = parse_number(value).value_or(0);
    return scale >= kMinScale && scale <= kMaxScale ? std::optional(TextStyle{.scale = scale}) : std::nullopt;
  }
  const std::optional<Color> color = written_color(value);
  return color ? std::optional(TextStyle{color}) : std::nullopt;
}

std::optional<Mark> read_tag(std::string_view written, std::string_view body, bool markup) {
  for (const Tag tag : {Tag::color, Tag::size, Tag::font}) {
    if (tag != Tag::color && !markup) break;
    const std::string_view word = kTagWords[static_cast<std::size_t>(tag)];
    if (body.starts_with('/') && body.substr(1) == word)
      return Mark{Mark::Kind::close, {.content = written}, tag};
    const std::optional<std::string_view> value = after(word, body);
    const std::optional<TextStyle> style = value ? style_of(tag, *value) : std::nullopt;
    if (style) return Mark{Mark::Kind::open, {.content = written, .style = *style}, tag};
  }
  return std::nullopt;
}

std::optional<Mark> read_marker(std::string_view written, const Dialect& dialect) {
  const std::string_view body = written.substr(1, written.size() - 2);
  if (body.empty()) return std::nullopt;
  if (body.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_ ") == std::string_view::npos ||
      dialect.is_of_set(body)) {
    return Mark{.piece = {Piece::Kind::icon, body, written}};
  }
  if (const auto name = after("asset", body); name && is_name(*name))
    return Mark{.piece = {Piece::Kind::asset, *name, written}};
  if (dialect.markup && body == "br") return literal("\n");
  if (dialect.markup && body == "*") return literal(body);
  return read_tag(written, body, dialect.markup);
}

// Gives the length that it read.
std::size_t scan_brace(std::string_view rest, bool closed_later, const Dialect& dialect,
                       std::vector<Mark>& marks) {
  if (rest.starts_with("{{")) {
    marks.push_back(literal("{"));
    return 2;
  }
  if (!closed_later && !dialect.markup) {
    marks.push_back(literal(rest));
    return rest.size();
  }
  // No marker holds a brace, so a long run of them is read once.
  const std::size_t end = rest.find_first_of("{}", 1);
  const bool closed = end != std::string_view::npos && rest[end] == '}';
  const std::optional<Mark> mark = closed ? read_marker(rest.substr(0, end + 1), dialect) : std::nullopt;
  marks.push_back(mark.value_or(literal("{")));
  return mark ? end + 1 : 1;
}

// `rest` starts with `<` or `&`. Gives the length that it read.
std::size_t scan_web_markup(std::string_view rest, std::vector<Mark>& marks) {
  constexpr std::size_t kLongest = 9;
  const std::size_t end = rest.substr(0, kLongest).find_first_of(">;");
  const std::string_view written = rest.substr(0, end == std::string_view::npos ? 1 : end + 1);
  const std::string lowered = ascii_lower(written);
  for (const auto& [spelling, meaning] : kWebSpellings) {
    if (lowered != spelling) continue;
    marks.push_back(literal(meaning));
    return written.size();
  }
  const bool closes = lowered.starts_with("</");
  for (const auto& [word, tag] : kWebTags) {
    if (lowered != (closes ? "</" : "<") + std::string(word) + '>') continue;
    marks.push_back({closes ? Mark::Kind::close : Mark::Kind::open, {.content = written}, tag});
    return written.size();
  }
  marks.push_back(literal(rest.substr(0, 1)));
  return 1;
}

// A lone star is a sign of the game in `2*3`, `X*2` and `*/*`.
bool is_sign(std::string_view text, std::size_t at) {
  const char before = at > 0 ? text[at - 1] : ' ';
  const char next = at + 1 < text.size() ? text[at + 1] : ' ';
  return next == '/' ||
         (is_word_character(before) && is_word_character(next) && (is_digit(before) || is_digit(next)));
}

Mark scan_stars(std::string_view text, std::size_t begin) {
  const std::size_t end = std::min(text.find_first_not_of('*', begin), text.size());
  std::size_t before = begin == 0 ? 0 : begin - 1;
  while (before > 0 && (static_cast<unsigned char>(text[before]) & 0xC0) == 0x80) --before;
  return {.kind = Mark::Kind::stars,
          .piece = {.content = text.substr(begin, end - begin)},
          .opens = !is_sign(text, begin) && !trim(first_code_points(text.substr(end), 1)).empty(),
          .closes = !trim(text.substr(before, begin - before)).empty()};
}

std::vector<Mark> scan(std::string_view text, const Dialect& dialect) {
  std::vector<Mark> marks;
  const std::size_t last_close = text.rfind('}');
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '{') {
      at += scan_brace(text.substr(at), last_close != std::string_view::npos && last_close > at, dialect,
                       marks);
      continue;
    }
    const std::size_t next = text.find_first_of(marker_starts(dialect.markup), at);
    if (next == at && text[at] != '*') {
      at += scan_web_markup(text.substr(at), marks);
      continue;
    }
    marks.push_back(next == at ? scan_stars(text, at) : literal(text.substr(at, next - at)));
    at += marks.back().piece.content.size();
  }
  return marks;
}

void pair_stars(Mark& run, std::vector<Mark*>& open) {
  std::string_view& stars = run.piece.content;
  // In `*a**b**c*` the first pair of stars opens, although it could close.
  const bool opens_instead =
      run.opens && !open.empty() && open.back()->piece.content.size() + stars.size() == 3;
  while (run.closes && !opens_instead && !stars.empty() && !open.empty()) {
    std::string_view& partner = open.back()->piece.content;
    const std::size_t used = std::min({stars.size(), partner.size(), std::size_t{2}});
    ++run.closed[used - 1];
    ++open.back()->opened[used - 1];
    stars.remove_prefix(used);
    partner.remove_suffix(used);
    if (partner.empty()) open.pop_back();
  }
  if (run.opens && !stars.empty()) open.push_back(&run);
}

void pair_up(std::vector<Mark>& marks) {
  std::array<std::vector<Mark*>, kTags> open_tags;
  std::vector<Mark*> open_stars;
  for (Mark& mark : marks) {
    std::vector<Mark*>& open = open_tags[static_cast<std::size_t>(mark.tag)];
    if (mark.kind == Mark::Kind::stars) pair_stars(mark, open_stars);
    if (mark.kind == Mark::Kind::open) open.push_back(&mark);
    if (mark.kind == Mark::Kind::close && !open.empty()) {
      mark.paired = open.back()->paired = true;
      open.pop_back();
    }
  }
}

// The scopes that are open at one point of the text.
class OpenScopes {
 public:
  void apply(const Mark& tag) {
    std::vector<TextStyle>& stack = stacks_[static_cast<std::size_t>(tag.tag)];
    if (tag.kind == Mark::Kind::close) return stack.pop_back();
    const double scale = std::clamp(innermost(Tag::size).scale * tag.piece.style.scale, kMinScale, kMaxScale);
    stack.emplace_back(tag.piece.style).scale = scale;
  }
  void deepen(const std::array<int, 2>& by, int sign) {
    italic_ += sign * by[0];
    bold_ += sign * by[1];
  }
  TextStyle style() const {
    return {innermost(Tag::color).color,
            innermost(Tag::font).font,
            innermost(Tag::size).scale,
            bold_ > 0 || is_open(Tag::bold),
            italic_ > 0 || is_open(Tag::italic),
            is_open(Tag::underline),
            is_open(Tag::strike)};
  }

 private:
  bool is_open(Tag tag) const { return !stacks_[static_cast<std::size_t>(tag)].empty(); }
  TextStyle innermost(Tag tag) const {
    const std::vector<TextStyle>& stack = stacks_[static_cast<std::size_t>(tag)];
    return stack.empty() ? TextStyle() : stack.back();
  }

  std::array<std::vector<TextStyle>, kTags> stacks_;
  int italic_ = 0;
  int bold_ = 0;
};

}  // namespace

std::vector<Piece> split_markers(std::string_view text, const Dialect& dialect) {
  std::vector<Mark> marks = scan(text, dialect);
  pair_up(marks);
  std::vector<Piece> pieces;
  pieces.reserve(marks.size());
  OpenScopes scopes;
  for (const Mark& mark : marks) {
    scopes.deepen(mark.closed, -1);
    if (mark.paired) {
      scopes.apply(mark);
    } else if (!mark.piece.content.empty()) {
      pieces.emplace_back(mark.piece).style = scopes.style();
    }
    scopes.deepen(mark.opened, 1);
  }
  return pieces;
}

std::optional<AliasMarker> find_alias(std::string_view text, std::size_t offset) {
  constexpr std::string_view kOpening = "{alias:";
  for (std::size_t at = text.find('{', offset); at != std::string_view::npos;) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(kOpening)) {
      const std::size_t length = name_length(rest.substr(kOpening.size()));
      if (length > 0 && rest.substr(kOpening.size() + length).starts_with('}')) {
        return AliasMarker{at, at + kOpening.size() + length + 1, rest.substr(kOpening.size(), length)};
      }
    }
    at = text.find('{', at + (rest.starts_with("{{") ? 2 : 1));
  }
  return std::nullopt;
}

}  // namespace cardlathe::goblin
