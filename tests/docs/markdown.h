// As much of Markdown as the manual uses.
#pragma once

#include <set>

#include "support/support.h"

namespace cardlathe::test {

struct Block {
  std::string language;
  std::string text;
  int line = 0;
};

struct Page {
  Path file;
  std::string prose;  // All but the fenced blocks.
  std::vector<Block> blocks;

  std::vector<std::string> code_spans() const;
  std::vector<std::string> link_targets() const;
  // As GitHub makes them from headings.
  std::set<std::string> anchors() const;
  // The first cells of every table whose first heading is `heading`.
  std::vector<std::string> first_cells(std::string_view heading) const;
};

Page read_page(const Path& file);
// docs/, the README and the examples' READMEs.
const std::vector<Page>& manual_pages();

std::vector<std::string> code_spans_in(std::string_view prose);
// The runs of letters, digits and the `also` characters.
std::set<std::string> words_in(std::string_view text, std::string_view also);

}  // namespace cardlathe::test
