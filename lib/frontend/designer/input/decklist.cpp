#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/card_file.h"
#include "frontend/designer/input/list_lines.h"

namespace cardlathe::designer {
namespace {

using Kind = ListLine::Kind;

class Decklist : public Input {
 public:
  Decklist(Source source, const CardIndex& cards) : source_(std::move(source)), cards_(cards) {}

  void add(std::vector<ListLine> lines, Diagnostics& diagnostics) {
    for (ListLine& line : lines) find_counted_header(line);
    find_headers(lines, diagnostics);
    Board section = Board::deck;
    for (ListLine& line : lines) {
      const Board board = line.board.value_or(section);
      line.query.token = board == Board::tokens;
      if (line.kind == Kind::header) {
        section = board;
      } else if (board != Board::maybeboard) {
        lines_.push_back(std::move(line));
      }
    }
  }

  std::size_t size() const override { return lines_.size(); }

  Entry read(std::size_t index) const override {
    const ListLine& line = lines_[index];
    if (!line.problem.empty()) {
      Entry entry{.design = {.faces = {{.name = line.query.name}}}};
      entry.fail(code::kBadDecklistLine, "", line.problem);
      return entry;
    }
    const bool whole = line.whole_name != line.query.name && cards_.has(line.whole_name);
    Entry entry = cards_.require(whole ? CardQuery{line.whole_name} : line.query, "");
    entry.count = line.count;
    return entry;
  }

  Place place(std::size_t index, std::string_view /*field*/) const override {
    return source_.place(lines_[index].span);
  }

 private:
  // `24 Lands` or `Maybeboard - 12`, unless a card is called so.
  void find_counted_header(ListLine& line) const {
    if (line.kind == Kind::header || cards_.has(line.query.name)) return;
    const std::string_view name = line.query.name;
    const std::optional<Board> board = board_named(name.substr(0, name.find_last_not_of("0123456789") + 1));
    // `1 Token` is more likely a card that is missing.
    if (!board || (line.kind == Kind::card && line.count == 1)) return;
    line.kind = Kind::header;
    line.board = board;
  }

  // Where most cards have a count, a bare word that has cards under it and is no card's name is a header.
  void find_headers(std::vector<ListLine>& lines, Diagnostics& diagnostics) const {
    const auto is_bare_card = [&](const ListLine& line) {
      return line.kind == Kind::word && cards_.has(line.query.name);
    };
    if (std::ranges::count(lines, Kind::card, &ListLine::kind) <= std::ranges::count_if(lines, is_bare_card))
      return;
    std::size_t end = lines.size();
    while (lines[end - 1].kind != Kind::card) --end;
    bool has_own_headers = false;
    for (std::size_t i = 0; i < end; ++i) {
      ListLine& line = lines[i];
      if (line.kind != Kind::word || is_bare_card(line) || cards_.has_nearly(line.query.name)) continue;
      has_own_headers = has_own_headers || lines[i + 1].kind == Kind::card;
      const bool is_title = i == 0;
      const bool stands_out = line.opens_block && !lines[i + 1].opens_block;
      make_header(line, !is_title && !stands_out, diagnostics);
    }
    // `Sacrifice` and `Burn` are cards too.
    for (std::size_t i = 0; has_own_headers && i + 1 < end; ++i) {
      const bool heads_cards =
          lines[i].opens_block && !lines[i + 1].opens_block && lines[i + 1].kind == Kind::card;
      if (heads_cards && is_bare_card(lines[i])) make_header(lines[i], true, diagnostics);
    }
  }

  void make_header(ListLine& line, bool doubtful, Diagnostics& diagnostics) const {
    line.kind = Kind::header;
    line.board = Board::deck;
    if (!doubtful) return;
    diagnostics
        .warning(code::kReadAsHeader, source_.place(line.span),
                 "`{}` has no count, so it is read as a header", abbreviate(line.query.name))
        .hint = "give a card a count, or end a header with a colon";
  }

  Source source_;
  const CardIndex& cards_;
  std::vector<ListLine> lines_;
};

Diagnostic needs_card_file(const InputOptions& options) {
  return fatal(base::code::kUsage,
               fmt::format("`{}` is read as a decklist, which needs a card file", options.path),
               "add `--cards FILE`; a table's name ends in .csv, .tsv, .xlsx or .ods");
}

}  // namespace

std::unique_ptr<Input> open_list(const InputOptions& options, Source source, std::vector<ListLine> lines,
                                 Diagnostics& diagnostics) {
  if (options.cards == nullptr) {
    diagnostics.add(needs_card_file(options));
    return nullptr;
  }
  std::vector<CardQuery> queries;
  for (const ListLine& line : lines) queries.insert(queries.end(), {line.query, {line.whole_name}});
  const CardIndex* cards = options.cards->search(queries, diagnostics);
  if (cards == nullptr) return nullptr;
  auto list = std::make_unique<Decklist>(std::move(source), *cards);
  list->add(std::move(lines), diagnostics);
  return list;
}

std::unique_ptr<Input> open_decklist(const InputOptions& options, std::string bytes,
                                     Diagnostics& diagnostics) {
  if (options.cards == nullptr) {
    diagnostics.add(needs_card_file(options));
    return nullptr;
  }
  std::optional<Source> source = decode_text(options, std::move(bytes), diagnostics);
  if (!source) return nullptr;
  std::vector<ListLine> lines = read_list_lines(*source);
  return open_list(options, std::move(*source), std::move(lines), diagnostics);
}

}  // namespace cardlathe::designer
