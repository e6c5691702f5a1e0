// The fenced blocks and the links of every page. Shell commands are in commands_test.cpp.
#include <doctest/doctest.h>

#include "base/json.h"
#include "base/strings.h"
#include "docs/markdown.h"
#include "docs/workshop.h"

namespace cardlathe::test {
namespace {

// Output, or the set-up of other programs.
const std::set<std::string> kNotOurs = {"text", "yaml", "toml", "lua", "vim", "cmake", "cpp", "dockerfile"};

void check_quiet(const Outcome& outcome) {
  CHECK_MESSAGE((outcome.status == 0 && outcome.err.empty()), outcome.err);
}

// A declaration shown alone is used by nothing, which is no fault of the example.
void try_goblin(const Block& block, const Block* next) {
  const Workshop workshop;
  workshop.write("deck.goblin", block.text);
  if (next != nullptr && next->language == "csv") workshop.write("Items.csv", next->text);
  const Outcome outcome = workshop.run("cardrender deck.goblin -o deck.pdf --diagnostics json");
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
  for (const std::string_view line : split(outcome.err, "\n"))
    CHECK_MESSAGE((line.empty() || has(line, "\"W002\"")), outcome.err);
}

// A built program follows its script.
void try_json(const Block& block, const Block* previous) {
  const Workshop workshop;
  const Result<Json, JsonError> json = parse_json(block.text);
  REQUIRE_MESSAGE(json, "this is not JSON");
  if (json->find("players") != nullptr) {
    workshop.write("a.scenario.json", block.text);
    check_quiet(workshop.run("untapc test a.scenario.json"));
  } else if (json->find("styles") != nullptr) {
    workshop.write("mine/pack.json", block.text);
    check_quiet(workshop.run("cardrender cards.csv --pack mine -o out/"));
  } else if (json->find("routines") != nullptr) {
    const std::string& name = *(*json)["source"].string();
    workshop.write(name, previous->text);
    CHECK(workshop.run("untapc build " + name).out == block.text);
  }
}

void try_file(const Block& block, const std::string& file, const std::string& command) {
  const Workshop workshop;
  workshop.write(file, block.text);
  check_quiet(workshop.run(command));
}

void try_block(const Block& block, const Block* previous, const Block* next) {
  if (block.language == "goblin") return try_goblin(block, next);
  if (block.language == "json") return try_json(block, previous);
  if (block.language == "js") return try_file(block, "board.untap", "untapc check board.untap");
  if (block.language == "jsonl") return try_file(block, "deck.jsonl", "cardrender deck.jsonl -o out/");
  if (block.language == "csv") {
    if (previous != nullptr && previous->language == "goblin") return;
    return try_file(block, "cards.csv", "cardrender cards.csv --pack builtin -o out/");
  }
  CHECK_MESSAGE(
      (block.language == "sh" || kNotOurs.contains(block.language)),
      "Name the block's language, so that it is tested: goblin, csv, js (Untap Script), json, jsonl (IR), "
      "sh, or text for output");
}

}  // namespace

TEST_CASE("every example of the manual compiles and runs") {
  for (const Page& page : manual_pages()) {
    CHECK_MESSAGE(!has(page.prose, "\n\n    "), page.file.native(), " has an indented example: fence it");
    // These two have tests of their own.
    if (page.file == "docs/reference/diagnostics.md" || page.file == "docs/guide/tutorial.md") continue;
    for (const Block& block : page.blocks) {
      INFO(page.file.native(), ":", block.line);
      try_block(block, &block == &page.blocks.front() ? nullptr : &block - 1,
                &block == &page.blocks.back() ? nullptr : &block + 1);
    }
  }
}

TEST_CASE("every link leads to a file, and every anchor to a heading") {
  for (const Page& page : manual_pages()) {
    for (const std::string& target : page.link_targets()) {
      if (target.starts_with("https://") || target.starts_with("http://")) continue;
      INFO(page.file.native(), " links to ", target);
      const std::vector<std::string_view> parts = split(target, "#");
      const Path file = parts[0].empty() ? page.file : page.file.parent_path() / parts[0];
      const bool exists = std::filesystem::exists(project_path(file));
      CHECK(exists);
      if (exists && parts.size() > 1) CHECK(read_page(file).anchors().contains(std::string(parts[1])));
    }
  }
}

TEST_CASE("every page is linked from another") {
  std::set<Path> linked;
  for (const Page& page : manual_pages()) {
    for (const std::string& target : page.link_targets())
      linked.insert((page.file.parent_path() / split(target, "#")[0]).lexically_normal());
  }
  for (const Path& file : files_under("docs", ".md")) CHECK_MESSAGE(linked.contains(file), file.native());
}

}  // namespace cardlathe::test
