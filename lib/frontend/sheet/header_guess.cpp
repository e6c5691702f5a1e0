#include "frontend/sheet/header_guess.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/names.h"

namespace cardlathe::sheet {
namespace {

constexpr std::size_t kLongestHeader = 40;
constexpr std::size_t kColumnsJudged = 64;
// Fewer cells are all longer than the first, or all alike, by chance.
constexpr std::size_t kCellsForPattern = 8;
constexpr std::string_view kHeaderWords =
    " name title card cardname cardtitle cardtype cardtext id code type kind class category suit faction "
    "rarity set cost price manacost text rules rulestext effect ability description flavor flavour "
    "flavortext notes count copies qty quantity value points art image picture icon color colour question "
    "answer word term definition prompt front back year date nom titre texte effet nombre nome titulo título "
    "tipo texto efecto descripcion descripción titel typ kosten anzahl beschreibung frage antwort имя "
    "название ";

bool is_header_word(std::string_view cell) {
  const std::string key = name_key(cell, Matching::letters_and_digits);
  return !key.empty() && kHeaderWords.find(' ' + key + ' ') != std::string_view::npos;
}

// `3`, `$1.50`, `2/2` or `1969-07-20`.
bool is_figure(std::string_view cell) {
  return std::ranges::any_of(cell, is_digit) && std::ranges::none_of(cell, is_ascii_letter) &&
         cell.size() <= count_code_points(cell) + 3;
}

bool is_file_name(std::string_view cell) {
  const std::size_t dot = cell.rfind('.');
  return dot != cell.npos && dot > 0 && cell.size() - dot >= 4 && cell.size() - dot <= 5 &&
         std::ranges::all_of(cell.substr(dot + 1), is_ascii_letter);
}

bool is_datum(std::string_view cell) { return is_figure(cell) || is_file_name(cell); }

bool is_sentence(std::string_view cell) { return std::ranges::count(cell, ' ') >= 3; }

// Positive if the cell looks like the name of those below it, negative if it looks like one of them.
int judge(std::string_view cell, const RowTexts& below) {
  const auto share = [&](auto test) { return static_cast<std::size_t>(std::ranges::count_if(below, test)); };
  const bool recurs = std::ranges::count(below, cell) > 0;
  if (is_header_word(cell)) return recurs ? 0 : 2;
  if (below.empty()) return 0;
  // One sentence or figure among others outweighs a card that is called `Back` or `Question`.
  for (const auto is_of_kind : {is_sentence, is_datum}) {
    if (is_of_kind(cell) && 2 * share(is_of_kind) > below.size()) return -2;
  }
  if (recurs || is_datum(cell) || count_code_points(cell) > kLongestHeader) return -1;
  if (cell.find(' ') != cell.npos && (cell.ends_with('.') || cell.ends_with('!'))) return -1;
  // Such as `X`, `*` or an ace's `A`, which stand among figures.
  if (cell.size() == 1) return 0;
  if (5 * share(is_datum) >= 4 * below.size()) return 1;
  if (below.size() < kCellsForPattern) return 0;
  const bool are_longer =
      share([&](std::string_view other) { return other.size() > 2 * cell.size(); }) == below.size();
  const bool are_kinds =
      share([&](std::string_view other) { return std::ranges::count(below, other) > 2; }) == below.size();
  return are_longer || are_kinds ? 1 : 0;
}

int score(std::span<const RowTexts> rows) {
  int sum = 0;
  for (std::size_t column = 0; column < std::min(rows[0].size(), kColumnsJudged); ++column) {
    if (rows[0][column].empty()) continue;
    RowTexts below;
    for (const RowTexts& row : rows.subspan(1)) {
      if (column < row.size() && !row[column].empty()) below.push_back(row[column]);
    }
    sum += judge(rows[0][column], below);
  }
  return sum;
}

std::size_t filled(const RowTexts& row) { return row.size() - std::ranges::count(row, std::string_view()); }

}  // namespace

HeaderGuess guess_header(std::span<const RowTexts> rows) {
  std::size_t best = 0;
  int most = score(rows);
  std::size_t fullest_title = 0;
  // A header is fuller than every title above it. So no card is ever taken for a title of a later card.
  for (std::size_t row = 1; row < std::min(rows.size(), kHeaderRecords); ++row) {
    fullest_title = std::max(fullest_title, filled(rows[row - 1]));
    const int points = score(rows.subspan(row));
    const bool is_fuller = filled(rows[row]) > fullest_title;
    if (points > std::max(most, 1) && !is_fuller) return {row, false};
    if (is_fuller && points > 0 && (points > most || (points == most && filled(rows[best]) == 1))) {
      best = row;
      most = points;
    }
  }
  return {best, most > 0};
}

}  // namespace cardlathe::sheet
