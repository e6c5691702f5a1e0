#include "frontend/goblin/check/cut_checker.h"

#include "base/path_data.h"
#include "base/suggest.h"

namespace cardlathe::goblin {
namespace {

template <class Choice>
void read_choice(const Entries& written, std::string_view entry, std::string_view wanted, CodeReport& report,
                 Choice& choice) {
  const std::optional<Name> word = written.word(entry, wanted);
  if (!word) return;
  if (const std::optional<Choice> known = from_word<Choice>(word->text)) {
    choice = *known;
    return;
  }
  constexpr auto kWords = words_of(Choice{});
  report.add(kBadProperty, word->site, "`{}` cannot be `{}`", entry, word->text).hint =
      choice_hint(word->text, std::vector<std::string_view>(kWords.begin(), kWords.end()));
}

Outline read_lines(const Entries& written, std::string_view entry, const ir::Stock& stock,
                   CodeReport& report) {
  const Expr* expr = written.string(entry);
  if (expr == nullptr) return {};
  Result<Outline> lines = parse_path_data(expr->text);
  if (!lines) {
    report.add(kBadProperty, expr->site, "this is not SVG path data: {}", lines.error().message).hint =
        from_word<ir::CutShape>(expr->text) ? "write the name of a shape without quotes" : "";
    return {};
  }
  // A size that is wrong has been reported.
  if (Size{stock.width_mm, stock.height_mm}.empty() || Size{stock.x_units, stock.y_units}.empty()) return {};
  if (const Status sound = ir::check_cut_lines(*lines, stock); !sound)
    report.add(kBadProperty, expr->site, "`{}` {}", entry, sound.error().message);
  else if (entry == "shape" && lines->bounds().empty())
    report.add(kBadProperty, expr->site, "this `shape` encloses nothing");
  return std::move(*lines);
}

}  // namespace

void read_cut(const Entries& written, CodeReport& report, ir::Stock& stock) {
  const Expr* shape = written.value("shape");
  if (shape != nullptr && shape->kind != Expr::Kind::word) {
    stock.shape_path = read_lines(written, "shape", stock, report);
  } else {
    read_choice(written, "shape", "the name of a shape", report, stock.shape);
  }
  stock.folds = read_lines(written, "folds", stock, report);
  read_choice(written, "ground", "`white` or `none`", report, stock.ground);
  read_choice(written, "piece", "a kind of piece", report, stock.piece);
}

}  // namespace cardlathe::goblin
