#include "cli/cardrender/print_flags.h"

#include <charconv>
#include <cstdlib>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::cli {
namespace {

constexpr double kMaxBackOffset = 50;
constexpr double kMaxBackSkew = 10;
constexpr std::int64_t kDefaultDate = 946'684'800;  // The start of 2000.
constexpr std::int64_t kLastDate = 253'402'300'799;

Result<std::int64_t, Diagnostic> document_date() {
  const char* variable = std::getenv("SOURCE_DATE_EPOCH");
  const std::string_view text = variable != nullptr ? variable : "";
  if (text.empty()) return kDefaultDate;
  std::int64_t seconds = -1;
  if (std::from_chars(text.begin(), text.end(), seconds).ptr == text.end() && seconds >= 0 &&
      seconds <= kLastDate)
    return seconds;
  return fatal(code::kUsage,
               fmt::format("SOURCE_DATE_EPOCH is `{}`, which is not a number of seconds since 1970",
                           abbreviate(text)));
}

std::optional<Point> parse_offset(std::string_view text) {
  if (text.empty()) return Point{};
  const std::vector<std::string_view> parts = split(text, ",");
  const Point offset{parse_number(trim(parts.front())).value_or(HUGE_VAL),
                     parse_number(trim(parts.back())).value_or(HUGE_VAL)};
  if (parts.size() != 2 || std::max(std::abs(offset.x), std::abs(offset.y)) > kMaxBackOffset)
    return std::nullopt;
  return offset;
}

template <class Enum>
void choose(Enum& setting, std::string_view word) {
  setting = from_word<Enum>(word).value_or(setting);
}

}  // namespace

Result<render::PrintSheets, Diagnostic> read_print_flags(const RenderFlags& flags) {
  const Result<std::optional<Size>> paper = print::parse_paper(flags.paper.empty() ? "a4" : flags.paper);
  if (!paper) return fatal(code::kUsage, fmt::format("--paper {}: {}", flags.paper, paper.error().message));
  const std::optional<Point> offset = parse_offset(flags.back_offset);
  if (!offset) {
    return fatal(code::kUsage,
                 fmt::format("--back-offset: `{}` is not two lengths within the limit of {} mm",
                             abbreviate(flags.back_offset), kMaxBackOffset),
                 "right, then down, as in `--back-offset 0.5,-1`");
  }
  const double skew = flags.back_skew.value_or(0);
  if (!(std::abs(skew) <= kMaxBackSkew))
    return fatal(code::kUsage,
                 fmt::format("--back-skew must be within the limit of {} degrees either way", kMaxBackSkew));
  const Result<std::int64_t, Diagnostic> date = document_date();
  if (!date) return date.error();

  print::PrintOptions print{.paper = *paper,
                            .gap = flags.gap.value_or(0),
                            .bleed = flags.bleed.value_or(0),
                            .backs_first = from_word<SideOrder>(flags.order) == SideOrder::back_front,
                            .back_offset = *offset,
                            .back_skew = skew,
                            .cutter = from_word<print::Cutter>(flags.cutter),
                            .tile = flags.tile};
  print.overlap = flags.overlap.value_or(print.overlap);
  if (print.cutter) print.marks = print::Marks::none;
  print.margin = flags.margin.value_or(print.margin);
  choose(print.orientation, flags.orientation);
  choose(print.marks, flags.marks);
  choose(print.marked, flags.marks_on);
  choose(print.backs, flags.backs);
  return render::PrintSheets{print,           flags.labels, flags.outline_text, flags.cmyk,
                             flags.ink_limit, *date,        flags.max_dpi,      flags.cut_file};
}

}  // namespace cardlathe::cli
