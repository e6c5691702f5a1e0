// The pages that list keys and presets by hand, against the code that reads them.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "cli/cardrender/presets.h"
#include "docs/markdown.h"

namespace cardlathe::test {
namespace {

std::string source_of(std::initializer_list<const char*> folders) {
  std::string text;
  for (const char* folder : folders) {
    for (const char* suffix : {".h", ".cpp"}) {
      for (const Path& file : files_under(folder, suffix)) text += read_text(file);
    }
  }
  return text;
}

// The string literals that follow any of `openings`, each of which ends in the quote.
std::set<std::string> literals_after(const std::string& source, std::initializer_list<const char*> openings) {
  std::set<std::string> literals;
  for (const char* opening : openings) {
    const std::vector<std::string_view> parts = split(source, opening);
    for (std::size_t i = 1; i < parts.size(); ++i) literals.emplace(parts[i].substr(0, parts[i].find('"')));
  }
  return literals;
}

// Every key that is read is on the page, and every name in the page's tables is a word that the code knows.
void check_keys(const Page& page, const std::set<std::string>& keys, const std::string& source) {
  INFO(page.file.native());
  CHECK(keys.size() > 50);
  const std::set<std::string> named = words_in(join(page.code_spans(), " "), "_");
  for (const std::string& key : keys) CHECK_MESSAGE(named.contains(key), "the page lacks the key ", key);
  for (const std::string_view line : split(page.prose, "\n")) {
    if (!line.starts_with('|')) continue;
    for (const std::string& span : code_spans_in(line)) {
      const std::set<std::string> words = words_in(span, "_");
      if (span[0] < 'a' || span.find_first_of(".:(/-") != std::string::npos || span == "true" ||
          span == "false")
        continue;
      for (const std::string& word : words) {
        const bool known =
            has(source, '"' + word + '"') || has(source, "{{" + word + "}}") || word == "cardrender";
        CHECK_MESSAGE(known, "the code has no ", word);
      }
    }
  }
}

}  // namespace

TEST_CASE("the IR page has the keys of the schema") {
  check_keys(read_page("docs/reference/ir.md"),
             literals_after(read_text(project_path("lib/ir/schema.h")), {"visit(\""}),
             source_of({"lib/ir", "lib/base", "lib/drawing/layout"}));
}

TEST_CASE("the packs page has the keys that packs are read by") {
  check_keys(read_page("docs/reference/packs.md"),
             literals_after(source_of({"lib/frontend/designer/pack"}), {".at(\"", ".need(\""}),
             source_of({"lib/frontend/designer"}));
}

TEST_CASE("the tables of presets list those that --for takes") {
  std::set<std::string> listed;
  for (const Page& page : manual_pages()) {
    for (std::string& name : code_spans_in(join(page.first_cells("`--for`"), " ")))
      listed.insert(std::move(name));
  }
  std::set<std::string> presets;
  for (const cli::Preset& preset : cli::kPresets) presets.emplace(preset.name);
  CHECK(join(listed, " ") == join(presets, " "));
}

}  // namespace cardlathe::test
