#include "frontend/designer/input/list_lines.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::string_view kDigits = "0123456789";

// The headers that need no count or colon to be known as such.
constexpr std::pair<Board, std::string_view> kBoardNames[] = {
    {Board::deck,
     " deck main mainboard maindeck creatures lands spells instants sorceries artifacts enchantments "
     "planeswalkers commander commanders companion companions "},
    {Board::tokens, " token tokens tokensextras "},
    {Board::sideboard, " sideboard side sb "},
    {Board::maybeboard, " maybeboard maybe considering "},
    {Board::about, " about "},
};

// Removes a closing `open`...`close` from `text`, and gives what it holds.
std::optional<std::string_view> take_last(std::string_view& text, char open, char close) {
  if (text.size() < 2 || !text.ends_with(close)) return std::nullopt;
  const std::size_t start = text.rfind(open, text.size() - 2);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view inside = text.substr(start + 1, text.size() - start - 2);
  text = trim(text.substr(0, start));
  return inside;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text = trim(text.substr(0, text.size() - suffix.size()));
  return true;
}

// `Sideboard`, or any name as in `Ramp:` or `Ramp (12)`.
std::optional<Board> header_of(std::string_view text) {
  bool marked = take_suffix(text, ":");
  std::string_view name = text;
  if (std::optional<std::string_view> total = take_last(name, '(', ')')) {
    take_suffix(*total, "cards");
    if (!is_integer(*total)) return std::nullopt;
    marked = true;
  }
  if (const std::optional<Board> board = board_named(name)) return board;
  return marked && !name.empty() && !is_digit(name.front()) ? std::optional(Board::deck) : std::nullopt;
}

// Only the first category says where a card belongs. A sideboard is outside the deck, but is played with.
std::optional<Board> board_of_categories(std::string_view categories) {
  const std::string first = ascii_lower(split(categories, ",").front());
  const std::optional<Board> named = board_named(std::string_view(first).substr(0, first.find('{')));
  if (named == Board::sideboard || named == Board::maybeboard) return named;
  return first.find("{nodeck}") != std::string::npos ? std::optional(Board::maybeboard) : std::nullopt;
}

// Removes the finish, categories and tags.
void take_marks(std::string_view& text, ListLine& line) {
  while (true) {
    if (const auto categories = take_last(text, '[', ']')) {
      line.board = board_of_categories(*categories);
    } else if (!take_last(text, '^', '^') && !take_last(text, '*', '*') && !take_last(text, '<', '>') &&
               !take_suffix(text, "(F)") && !take_suffix(text, "(E)")) {
      return;
    }
  }
}

// `4 Name`, `4x Name` or `Name x4`.
void take_count(std::string_view& text, ListLine& line) {
  std::string_view rest = text;
  const bool x_first = consume(rest, "x") || consume(rest, "X");
  const bool negative = consume(rest, "-");
  const std::string_view digits = consume_run(rest, kDigits);
  if (!consume(rest, "x") && !consume(rest, "X") && !consume(rest, "×") && rest.starts_with(" x "))
    rest.remove_prefix(2);
  if (!digits.empty() && (rest.empty() || trim(rest).size() < rest.size())) {
    text = trim(rest);
    set_count(line, negative ? "0" : digits);
    if (x_first) line.problem = fmt::format("the count goes before the `x`, as in `{}x`", abbreviate(digits));
  } else if (const std::size_t x = text.rfind(" x");
             x != std::string_view::npos && is_integer(text.substr(x + 2))) {
    set_count(line, text.substr(x + 2));
    text = trim(text.substr(0, x));
  }
}

// `Name (SET) 12`, or `[SET#12] Name`.
CardQuery query_of(std::string_view text) {
  if (const std::size_t end = text.find(']'); text.starts_with('[') && end != std::string_view::npos) {
    const std::vector<std::string_view> printing = split(text.substr(1, end - 1), "#");
    return {std::string(trim(text.substr(end + 1))), std::string(printing.front()),
            std::string(printing.size() > 1 ? printing.back() : "")};
  }
  std::string_view name = text;
  std::string_view number;
  if (const std::size_t space = name.find_last_of(" \t");
      !name.ends_with(')') && space != std::string_view::npos) {
    number = name.substr(space + 1);
    name = trim(name.substr(0, space));
  }
  const std::string_view set = take_last(name, '(', ')').value_or("");
  const bool is_set = set.size() >= 2 && set.size() <= 8 && slug(set, "") == ascii_lower(set);
  if (!is_set) return {std::string(text)};
  return {std::string(name), std::string(set), std::string(number)};
}

ListLine card_line(std::string_view text) {
  ListLine line;
  const bool sideboard = ascii_lower(text.substr(0, 3)) == "sb:";
  const std::string_view written = trim(text.substr(0, text.find(" #")));
  text = sideboard ? trim(written.substr(3)) : written;
  take_marks(text, line);
  take_count(text, line);
  if (sideboard) line.board = Board::sideboard;
  line.query = query_of(text);
  line.whole_name = text;
  if (line.query.name.empty()) line.problem = "this line names no card";
  if (line.query.name == written) line.kind = ListLine::Kind::word;
  return line;
}

}  // namespace

std::optional<Board> board_named(std::string_view name) {
  const std::string word = " " + slug(name, "") + " ";
  for (const auto& [board, names] : kBoardNames) {
    if (names.find(word) != std::string_view::npos) return board;
  }
  return std::nullopt;
}

void set_count(ListLine& line, std::string_view written) {
  line.count = whole_count(parse_number(written).value_or(0)).value_or(0);
  if (line.count == 0) line.problem = fmt::format("the count must be from 1 to {}", kMaxCount);
}

std::vector<ListLine> read_list_lines(const Source& source) {
  std::vector<ListLine> lines;
  bool opens_block = true;
  for (int number = 1; number <= source.line_count(); ++number) {
    std::string_view text = trim(source.text(source.line_span(number)));
    const bool comment = !consume_run(text, "#").empty() || consume(text, "//");
    text = trim(text);
    const bool about =
        !lines.empty() && lines.back().board == Board::about && ascii_lower(text).starts_with("name ");
    std::optional<Board> header = header_of(text);
    // Many lists write their headers as comments, but a card that is commented out is none.
    if (!header && comment && opens_block && !text.empty() && !is_digit(text.front())) header = Board::deck;
    if (header || (!comment && !about && !text.empty())) {
      lines.push_back(header ? ListLine{.kind = ListLine::Kind::header, .board = header} : card_line(text));
      lines.back().span = source.line_span(number);
      lines.back().opens_block = opens_block;
    }
    opens_block = !comment && text.empty();
  }
  return lines;
}

}  // namespace cardlathe::designer
