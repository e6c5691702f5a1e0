#include "frontend/sheet/workbook/runs.h"

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::sheet {
namespace {

// Tags hug the words of one line, so that trimming and splitting into paragraphs leave them paired.
void append_tagged(std::string& tagged, std::string_view text, Emphasis emphasis) {
  for (const std::string_view line : split(text, "\n")) {
    if (line.data() != text.data()) tagged += '\n';
    const std::string_view words = trim(line);
    if (words.empty()) {
      tagged += line;
      continue;
    }
    const auto indent = static_cast<std::size_t>(words.data() - line.data());
    tagged.append(line.substr(0, indent))
        .append(emphasis.bold ? "<b>" : "")
        .append(emphasis.italic ? "<i>" : "");
    tagged.append(words).append(emphasis.italic ? "</i>" : "").append(emphasis.bold ? "</b>" : "");
    tagged += line.substr(indent + words.size());
  }
}

// A tag inside a marker such as `{T}` would break it, so a run that ends there takes the whole of it.
std::size_t past_marker(std::string_view text, std::size_t end) {
  constexpr std::size_t kLongestMarker = 64;
  const std::string_view before = text.substr(0, end).substr(end - std::min(end, kLongestMarker));
  const std::string_view after = text.substr(end, kLongestMarker);
  const std::size_t open = before.find_last_of("{}");
  const std::size_t close = after.find_first_of("{}");
  const bool inside =
      open != before.npos && before[open] == '{' && close != after.npos && after[close] == '}';
  return inside ? end + close + 1 : end;
}

}  // namespace

void note_runs(Texts& texts, Span text, std::span<const Run> runs, Emphasis of_cell) {
  if (std::ranges::none_of(runs, [](const Run& run) { return run.emphasis.has_value(); })) return;
  std::string tagged;
  const std::string_view plain = texts[text];
  std::size_t run_end = 0;
  std::size_t written = 0;
  for (std::size_t i = 0; i < runs.size();) {
    const Emphasis emphasis = runs[i].emphasis.value_or(of_cell);
    for (; i < runs.size() && runs[i].emphasis.value_or(of_cell) == emphasis; ++i) run_end += runs[i].length;
    const std::size_t end = std::max(written, past_marker(plain, run_end));
    append_tagged(tagged, plain.substr(written, end - written), emphasis);
    written = end;
  }
  if (tagged != plain && !find_invalid_utf8(tagged)) texts.tagged.emplace(text.begin, std::move(tagged));
}

}  // namespace cardlathe::sheet
