#include "drawing/layout/text_problems.h"

#include <unicode/uchar.h>
#include "base/strings.h"
#include "drawing/layout/limits.h"

namespace cardlathe::layout {
namespace {

constexpr std::size_t kShownGraphemes = 5;

// HarfBuzz looks back from each mark to its letter.
bool has_too_many_marks(const ir::StyledText& styled) {
  std::size_t marks = 0;
  for (const ir::TextSpan& span : styled.spans) {
    for (std::size_t offset = 0; offset < span.content.size() && marks <= kMaxMarks;) {
      const auto c = static_cast<UChar32>(next_code_point(span.content, offset));
      marks = (U_GET_GC_MASK(c) & (U_GC_M_MASK | U_GC_CF_MASK)) != 0 ? marks + 1 : 0;
    }
  }
  return marks > kMaxMarks;
}

std::string describe(std::string_view grapheme) {
  constexpr std::size_t kLongest = 12;
  grapheme = first_code_points(grapheme, kLongest);
  std::vector<std::string> codes;
  for (std::size_t offset = 0; offset < grapheme.size();) {
    codes.push_back(fmt::format("U+{:04X}", static_cast<unsigned>(next_code_point(grapheme, offset))));
  }
  return fmt::format("`{}` ({})", grapheme, join(codes, " "));
}

}  // namespace

bool check_length(const ir::StyledText& styled, const Context& context) {
  std::size_t bytes = 0;
  for (const ir::TextSpan& span : styled.spans) bytes += span.content.size();
  if (bytes > kMaxMarks && bytes <= kMaxTextBytes && has_too_many_marks(styled)) {
    context.report(code::kLimit, Severity::error,
                   fmt::format("a text passes the limit of {} combining marks on one letter and is left out",
                               kMaxMarks));
    return false;
  }
  if (bytes <= kMaxTextBytes) return true;
  context.report(code::kLimit, Severity::error,
                 fmt::format("a text of {} bytes passes the text length limit of {} and is left out", bytes,
                             kMaxTextBytes));
  return false;
}

void report(const text::FontProblems& problems, const Context& context) {
  for (const std::string& message : problems.unreadable_fonts)
    context.report(code::kBadFont, Severity::error, message);
  for (const std::string& message : problems.imitated_styles)
    context.report(code::kImitatedStyle, Severity::warning, message);
  for (const std::string& family : problems.lost_colors) {
    context.report(code::kLostColors, Severity::warning,
                   fmt::format("the colour font `{}` is drawn plain", abbreviate(family)),
                   "only COLRv0 colours are drawn; use that edition of the font, or a plain one");
  }
  for (const std::string& message : problems.absent_weights)
    context.report(code::kAbsentWeight, Severity::warning, message);
  if (problems.missing_graphemes.empty()) return;
  std::vector<std::string> shown;
  for (const std::string& grapheme : problems.missing_graphemes) {
    if (shown.size() < kShownGraphemes) shown.push_back(describe(grapheme));
  }
  const std::size_t more = problems.missing_graphemes.size() - shown.size();
  context.report(
      code::kMissingGlyph, Severity::error,
      fmt::format("no font has {}{}", join(shown, ", "), more > 0 ? fmt::format(" or {} more", more) : ""),
      "system fonts are never used; give the project a font file that has it");
}

void report_overflow(const ir::Text& node, const text::ShapedText& shaped, const text::FittedText& fitted,
                     const Context& context) {
  if (fitted.excess == 0) return;
  context.report(code::kTooWide, Severity::warning,
                 fmt::format("`{}` is {:.2f} units wider than its {}", abbreviate(shaped.text, 40),
                             fitted.excess, node.along.empty() ? "`width`" : "path"),
                 "lower `squeeze` or `min_size`, or shorten the text");
}

void report_overflow(const ir::TextBox& node, const text::ShapedText& shaped, const text::FittedText& fitted,
                     const Context& context) {
  if (fitted.lost_lines.empty()) return;
  const std::string_view rest =
      std::string_view(shaped.text).substr(shaped.clusters[fitted.lost_lines.front().begin].text_begin);
  const bool shrunk = fitted.size < node.size;
  const bool intended = node.overflow == ir::Overflow::clip;
  context.report(
      code::kLostLines, intended ? Severity::warning : Severity::error,
      fmt::format("the TextBox drops {}{}, from `{}`", counted(fitted.lost_lines.size(), "line"),
                  shrunk ? " even at its smallest size" : "", abbreviate(rest, 40)),
      fmt::format("it needs a height of {:g}{}", std::ceil((fitted.box.height + fitted.excess) * 100) / 100,
                  shrunk     ? ", or less text"
                  : intended ? ""
                             : ", or `overflow: shrink`"));
}

}  // namespace cardlathe::layout
