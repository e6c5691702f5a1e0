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

}  // namespace

void note_runs(Texts& texts, Span text, std::span<const Run> runs, Emphasis of_cell) {
  if (std::ranges::none_of(runs, [](const Run& run) { return run.emphasis.has_value(); })) return;
  std::string tagged;
  std::string_view rest = texts[text];
  for (std::size_t i = 0; i < runs.size();) {
    const Emphasis emphasis = runs[i].emphasis.value_or(of_cell);
    std::size_t length = 0;
    for (; i < runs.size() && runs[i].emphasis.value_or(of_cell) == emphasis; ++i) length += runs[i].length;
    append_tagged(tagged, rest.substr(0, length), emphasis);
    rest.remove_prefix(length);
  }
  if (tagged != texts[text] && !find_invalid_utf8(tagged))
    texts.tagged.emplace(text.begin, std::move(tagged));
}

}  // namespace cardlathe::sheet
