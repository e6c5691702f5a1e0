#include "docs/markdown.h"

#include "base/strings.h"

namespace cardlathe::test {
namespace {

bool is_alphanumeric(char c) { return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z'); }

// Prose and code spans by turns. A span ends at a run of as many backticks as began it.
std::vector<std::string_view> cut_at_spans(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (std::size_t open = text.find('`'); open != std::string_view::npos; open = text.find('`')) {
    const std::string_view ticks = text.substr(open, text.find_first_not_of('`', open) - open);
    const std::size_t begin = open + ticks.size();
    const std::size_t close = text.find(ticks, begin);
    if (close == std::string_view::npos) break;
    pieces.insert(pieces.end(), {text.substr(0, open), text.substr(begin, close - begin)});
    text.remove_prefix(close + ticks.size());
  }
  pieces.push_back(text);
  return pieces;
}

}  // namespace

Page read_page(const Path& file) {
  Page page{file};
  const std::string text = read_text(project_path(file));
  std::optional<std::size_t> fence;  // The indent of the one that is open.
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (trim(line).starts_with("```")) {
      if (!fence) page.blocks.push_back({std::string(trim(line).substr(3)), "", number});
      fence = fence ? std::nullopt : std::optional(line.find('`'));
    } else if (fence) {
      page.blocks.back().text.append(line.substr(std::min(*fence, line.size()))) += '\n';
    } else {
      page.prose.append(line) += '\n';
    }
  }
  return page;
}

const std::vector<Page>& manual_pages() {
  static const std::vector<Page> kPages = [] {
    std::vector<Page> pages = {read_page("README.md")};
    for (const char* folder : {"docs", "examples"}) {
      for (const Path& file : files_under(folder, ".md")) pages.push_back(read_page(file));
    }
    return pages;
  }();
  return kPages;
}

std::vector<std::string> code_spans_in(std::string_view prose) {
  const std::vector<std::string_view> pieces = cut_at_spans(prose);
  std::vector<std::string> spans;
  for (std::size_t i = 1; i < pieces.size(); i += 2) spans.push_back(replace_all(pieces[i], "\n", " "));
  return spans;
}

std::vector<std::string> Page::code_spans() const { return code_spans_in(prose); }

std::vector<std::string> Page::link_targets() const {
  const std::vector<std::string_view> pieces = cut_at_spans(prose);
  std::vector<std::string> targets;
  for (std::size_t i = 0; i < pieces.size(); i += 2) {
    const std::vector<std::string_view> parts = split(pieces[i], "](");
    for (std::size_t k = 1; k < parts.size(); ++k)
      targets.emplace_back(parts[k].substr(0, parts[k].find(')')));
  }
  return targets;
}

std::set<std::string> Page::anchors() const {
  std::set<std::string> anchors;
  for (const std::string_view line : split(prose, "\n")) {
    if (!line.starts_with('#')) continue;
    std::string anchor = replace_all(ascii_lower(trim(line.substr(line.find(' ')))), " ", "-");
    std::erase_if(anchor, [](char c) { return !is_alphanumeric(c) && c != '-' && c != '_'; });
    anchors.insert(anchor);
  }
  return anchors;
}

std::vector<std::string> Page::first_cells(std::string_view heading) const {
  std::vector<std::string> cells;
  for (const std::string_view paragraph : split(prose, "\n\n")) {
    if (!paragraph.starts_with(fmt::format("| {} |", heading))) continue;
    const std::vector<std::string_view> rows = split(trim(paragraph), "\n");
    for (std::size_t i = 2; i < rows.size(); ++i) cells.emplace_back(trim(split(rows[i], "|").at(1)));
  }
  return cells;
}

std::set<std::string> words_in(std::string_view text, std::string_view also) {
  std::set<std::string> words;
  std::string word;
  for (const char c : std::string(text) + ' ') {
    if (is_alphanumeric(c) || also.find(c) != std::string_view::npos) {
      word += c;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, {}));
    }
  }
  return words;
}

}  // namespace cardlathe::test
