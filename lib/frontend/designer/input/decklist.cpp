#include "base/number.h"
#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/card_index.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

enum class Section { printed, about, unprinted };

constexpr auto kPrintedHeaders =
    words("deck", "main", "mainboard", "main deck", "maindeck", "creatures", "lands", "spells", "commander",
          "commanders", "companion", "companions", "sideboard", "side", "sb", "token", "tokens");
constexpr auto kUnprintedHeaders = words("maybeboard", "maybe", "considering");
constexpr std::string_view kDigits = "0123456789";

// Removes a closing `open`...`close` from `text`, and gives what it holds.
std::optional<std::string_view> take_last(std::string_view& text, char open, char close) {
  if (text.size() < 2 || !text.ends_with(close)) return std::nullopt;
  const std::size_t start = text.rfind(open, text.size() - 2);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view inside = text.substr(start + 1, text.size() - start - 2);
  text = trim(text.substr(0, start));
  return inside;
}

std::optional<Section> header_of(std::string_view line) {
  const auto without_colon = [](std::string_view text) {
    return trim(text.substr(0, text.size() - text.ends_with(':')));
  };
  line = without_colon(line);
  if (const auto count = take_last(line, '(', ')'); count && !is_integer(*count)) return std::nullopt;
  const std::string word = ascii_lower(without_colon(line));
  if (std::ranges::count(kPrintedHeaders, word) > 0) return Section::printed;
  if (std::ranges::count(kUnprintedHeaders, word) > 0) return Section::unprinted;
  return word == "about" ? std::optional(Section::about) : std::nullopt;
}

struct Line {
  Span span;
  int count = 1;
  CardQuery query;
  std::string name_with_set;  // A few names end in a word in brackets.
  std::string problem;
};

// Removes the finish, category and tags, and tells whether the category is one to print.
bool take_marks(std::string_view& text) {
  bool printed = true;
  while (true) {
    if (const auto category = take_last(text, '[', ']')) {
      const std::string name = ascii_lower(*category);
      if (name.starts_with("maybeboard") || name.find("{nodeck}") != std::string::npos) printed = false;
    } else if (!take_last(text, '^', '^') && !take_last(text, '*', '*')) {
      return printed;
    }
  }
}

void take_count(std::string_view& text, Line& line) {
  std::string_view rest = text;
  const bool x_first = consume(rest, "x") || consume(rest, "X");
  const bool negative = consume(rest, "-");
  const std::string_view digits = consume_run(rest, kDigits);
  if (!consume(rest, "x")) consume(rest, "X");
  if (digits.empty() || (!rest.empty() && trim(rest).size() == rest.size())) return;
  text = trim(rest);
  const double count = parse_number(digits).value_or(0);
  if (x_first) {
    line.problem = fmt::format("the count goes before the `x`, as in `{}x`", abbreviate(digits));
  } else if (negative || count < 1 || count > kMaxCount) {
    line.problem = fmt::format("the count must be from 1 to {}", kMaxCount);
  } else {
    line.count = static_cast<int>(count);
  }
}

CardQuery query_of(std::string_view text) {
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

std::optional<Line> parse_line(std::string_view text) {
  Line line;
  if (ascii_lower(text.substr(0, 3)) == "sb:") text = trim(text.substr(3));
  text = trim(text.substr(0, text.find(" #")));
  if (!take_marks(text)) return std::nullopt;
  take_count(text, line);
  line.query = query_of(text);
  line.name_with_set = text;
  if (line.query.name.empty()) line.problem = "this line names no card";
  return line;
}

class Decklist : public Input {
 public:
  Decklist(const InputOptions& options, std::string bytes)
      : source_(options.path, std::move(bytes)), cards_(*options.cards) {
    Section section = Section::printed;
    for (int number = 1; number <= source_.line_count(); ++number) {
      std::string_view text = trim(source_.text(source_.line_span(number)));
      const bool comment = !consume_run(text, "#").empty() || consume(text, "//");
      if (const std::optional<Section> header = header_of(trim(text))) {
        section = *header;
      } else if (!comment && !text.empty() && section != Section::unprinted &&
                 !(section == Section::about && ascii_lower(text).starts_with("name "))) {
        add(text, source_.line_span(number));
      }
    }
  }

  const Source& source() const { return source_; }
  std::size_t size() const override { return lines_.size(); }

  Entry read(std::size_t index) const override {
    const Line& line = lines_[index];
    if (!line.problem.empty()) {
      Entry entry{.design = {.faces = {{.name = line.query.name}}}};
      entry.fail(code::kBadDecklistLine, "", line.problem);
      return entry;
    }
    std::optional<Entry> found = cards_.find({line.name_with_set});
    Entry entry = found ? std::move(*found) : cards_.require(line.query, "");
    entry.count = line.count;
    return entry;
  }

  Place place(std::size_t index, std::string_view /*field*/) const override {
    return source_.place(lines_[index].span);
  }

 private:
  void add(std::string_view text, Span span) {
    if (std::optional<Line> line = parse_line(text)) lines_.emplace_back(std::move(*line)).span = span;
  }

  Source source_;
  const CardIndex& cards_;
  std::vector<Line> lines_;
};

}  // namespace

std::unique_ptr<Input> open_decklist(const InputOptions& options, std::string bytes,
                                     Diagnostics& diagnostics) {
  if (options.cards == nullptr) {
    diagnostics.add(fatal(base::code::kUsage,
                          fmt::format("`{}` is read as a decklist, which needs a card file", options.path),
                          "add `--cards FILE`; a table's name ends in .csv, .tsv, .xlsx or .ods"));
    return nullptr;
  }
  auto list = std::make_unique<Decklist>(options, std::move(bytes));
  const std::optional<std::size_t> invalid = find_invalid_utf8(list->source().text());
  if (!invalid) return list;
  const auto at = static_cast<std::uint32_t>(*invalid);
  diagnostics.error(code::kInputSyntax, list->source().place({at, at}), "this decklist is not UTF-8 text")
      .hint = "save it as UTF-8";
  return nullptr;
}

}  // namespace cardlathe::designer
