#include "base/source.h"

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

constexpr int kExcerptLength = 160;
constexpr int kExcerptLead = 60;
constexpr std::uint32_t kBlockBytes = 512;

}  // namespace

Source::Source(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
  text_.erase(0, text_.size() - without_byte_order_mark(text_).size());
  line_starts_.push_back(0);
  for (std::uint32_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) line_starts_.push_back(i + 1);
  }
  block_starts_.push_back(0);
  for (std::uint32_t end = kBlockBytes; end <= text_.size(); end += kBlockBytes)
    block_starts_.push_back(block_starts_.back() +
                            static_cast<int>(count_code_points(this->text({end - kBlockBytes, end}))));
}

int Source::line_of(std::uint32_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

Span Source::line_span(int line) const {
  Span span{line_starts_[line - 1],
            line < line_count() ? line_starts_[line] : static_cast<std::uint32_t>(text_.size())};
  while (span.end > span.begin && (text_[span.end - 1] == '\n' || text_[span.end - 1] == '\r')) --span.end;
  return span;
}

int Source::code_points_before(std::uint32_t offset) const {
  return block_starts_[offset / kBlockBytes] +
         static_cast<int>(count_code_points(text({offset - offset % kBlockBytes, offset})));
}

int Source::column_of(std::uint32_t offset, int line) const {
  return code_points_before(offset) - code_points_before(line_starts_[line - 1]) + 1;
}

Place Source::place(Span span) const {
  span.end = std::min(std::max(span.begin, span.end), static_cast<std::uint32_t>(text_.size()));
  span.begin = std::min(span.begin, span.end);
  Place place{.file = name_, .line = line_of(span.begin), .end_line = line_of(span.end)};
  place.column = column_of(span.begin, place.line);
  place.end_column = column_of(span.end, place.end_line);
  std::string_view line = text(line_span(place.line));
  if (place.column > kExcerptLength - kExcerptLead / 2) {
    place.excerpt_column = place.column - kExcerptLead;
    // Back from the place, as the line may be very long.
    std::size_t start = span.begin - line_starts_[place.line - 1];
    for (int lead = 0; lead < kExcerptLead;)
      lead += static_cast<int>(count_code_points(text().substr(line_starts_[place.line - 1] + --start, 1)));
    line.remove_prefix(start);
  }
  place.excerpt = first_code_points(line, kExcerptLength);
  return place;
}

}  // namespace cardlathe::inline base
