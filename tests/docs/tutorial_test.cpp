// Follows docs/guide/tutorial.md step by step. UPDATE_SNAPSHOTS=1 rewrites its pictures.
#include <doctest/doctest.h>

#include <span>

#include "base/strings.h"
#include "docs/markdown.h"
#include "docs/workshop.h"
#include "output/png/compare.h"

namespace cardlathe::test {
namespace {

// Poppler's versions smooth the printed sheet differently.
constexpr double kPercentAllowed = 1;

// The diff's first line is `@@ FILE @@`.
void edit(const Scratch& folder, std::string_view diff) {
  const std::vector<std::string_view> lines = split(diff.substr(0, diff.size() - 1), "\n");
  const Path file = Path("potions") / split(lines[0], " ").at(1);
  std::string before;
  std::string after;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    if (line[0] != '+') before.append(line.substr(1)) += '\n';
    if (line[0] != '-') after.append(line.substr(1)) += '\n';
  }
  const std::string text = read_text(folder / file);
  REQUIRE_MESSAGE(split(text, before).size() == 2, "these lines should be there once:\n", before);
  folder.write(file, replace_all(text, before, after));
}

void check_picture(const Path& shown, const std::string& made) {
  INFO(shown.native());
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) check_snapshot(shown, "", made);
  const auto a = png::decode_golden(Bytes(read_text(project_path(shown))));
  const auto b = png::decode_golden(Bytes(made));
  REQUIRE((a && b && a->width == b->width && a->height == b->height));
  CHECK(png::compare(*a, *b).percent < kPercentAllowed);
}

}  // namespace

TEST_CASE("the tutorial's steps give the messages and pictures that it shows") {
  const Page page = read_page("docs/guide/tutorial.md");
  const Scratch folder;
  Path working = folder.path();
  Outcome last;
  for (const Block& block : page.blocks) {
    INFO("docs/guide/tutorial.md:", block.line);
    if (block.language == "text") {
      CHECK_MESSAGE(has(last.out + last.err, block.text), last.out, last.err);
      last = {};
      continue;
    }
    CHECK_MESSAGE((last.status == 0 && last.err.empty()), "the page does not show this message: ", last.err);
    if (block.language == "csv") {
      folder.write("potions.csv", block.text);
    } else if (block.language == "diff") {
      edit(folder, block.text);
    } else {
      last = run_in(working, block.text);
      if (has(block.text, "cd potions")) working /= "potions";
    }
  }
  CHECK((last.status == 0 && last.err.empty()));
  CHECK(has(run_in(working, "pdfinfo deck.pdf").out, "Pages:           4\n"));
  CHECK(has(run_in(working, "pdfinfo reprint.pdf").out, "Pages:           2\n"));
  REQUIRE(run_in(working, "pdftoppm -png -r 36 -singlefile deck.pdf sheet").status == 0);
  for (const Path& picture : files_under("docs/guide/tutorial", ".png"))
    check_picture(picture, read_text(working / picture.filename()));
}

}  // namespace cardlathe::test
