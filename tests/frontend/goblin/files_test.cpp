// Each source under errors/ and decks/ has its expected output beside it. A first line `# tmplc: ...` gives
// options.
#include <doctest/doctest.h>

#include "base/json.h"
#include "base/strings.h"
#include "frontend/goblin/codes.h"
#include "frontend/goblin/goblin_support.h"

namespace cardlathe::test {
namespace {

std::vector<Path> sources_under(const Path& folder) {
  std::vector<Path> sources = files_under(folder, ".goblin");
  std::ranges::copy(files_under(folder, ".cardgoblin.json"), std::back_inserter(sources));
  std::erase_if(sources, [](const Path& source) { return source.parent_path().filename() == "parts"; });
  return sources;
}

Outcome run_on(const std::string& verb, const Path& source) {
  constexpr std::string_view kOptions = "# tmplc: ";
  std::vector<std::string> arguments = {verb, source};
  if (const std::string text = read_text(source); text.starts_with(kOptions)) {
    for (const std::string_view word : split(split(text, "\n")[0].substr(kOptions.size()), " "))
      arguments.emplace_back(word);
  }
  return tmplc(arguments);
}

// A record a line, and beneath a card each of its nodes. What depends on the checkout's folder is left out.
std::string readable(const std::string& ir) {
  std::string text;
  for (const std::string_view line : split(trim(ir), "\n")) {
    Json record = *parse_json(line);
    if (record["type"] == "place" || record["type"] == "diagnostic") continue;
    std::string nodes;
    for (const char* face : {"front", "back"}) {
      if (record[face].is_null() || (face[0] == 'b' && record["own_back"].is_null())) continue;
      for (const Json& node : *record[face].array()) nodes += fmt::format("  {} {}\n", face, node.dump());
    }
    std::erase_if(*record.object(), [](const Json::Member& member) {
      return member.key == "front" || member.key == "back" || member.key == "folder" ||
             member.key == "fields" || member.key == "columns";
    });
    text += record.dump() + "\n" + nodes;
  }
  return text;
}

}  // namespace

TEST_CASE("mistakes get their messages") {
  for (const Path& source : sources_under("tests/frontend/goblin/errors")) {
    const Outcome checked = run_on("check", source);
    check_snapshot(source, ".stderr", fmt::format("{}exit {}\n", checked.err, checked.status));
    INFO(source.string());
    if (has(checked.err, "error[E") || checked.status == 2) CHECK(run_on("build", source).out.empty());
  }
}

TEST_CASE("sources make their cards and their manifest") {
  for (const Path& source : sources_under("tests/frontend/goblin/decks")) {
    const Outcome built = run_on("build", source);
    INFO(source.string(), built.err);
    REQUIRE(built.status == 0);
    check_snapshot(source, ".out",
                   built.err + readable(built.out) + replace_all(run_on("data", source).out, "\r\n", "\n"));
  }
}

TEST_CASE("every code is provoked by some test") {
  std::string expected = read_text("tests/frontend/goblin/limits_test.cpp") +
                         read_text("tests/frontend/goblin/whole_sheet_test.cpp");
  for (const char* suffix : {".stderr", ".out"}) {
    for (const Path& file : files_under("tests/frontend/goblin", suffix)) expected += read_text(file);
  }
  for (const goblin::Code* code : goblin::kCodes)
    CHECK_MESSAGE(has(expected, code->id), std::string(code->id));
}

TEST_CASE("the examples compile without a warning") {
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"examples/poker/deck.goblin", "--set", "four_colors=true"},
           {"examples/wildcourt/deck.goblin", "--lang", "de", "--set", "low_ink=true"}}) {
    std::vector<std::string> command = {"data", "--strict"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome data = tmplc(command);
    CHECK(data.err.empty());
    CHECK(split(trim(data.out), "\r\n").size() - 1 == (has(arguments[0], "poker") ? 54 : 41));
  }
}

}  // namespace cardlathe::test
