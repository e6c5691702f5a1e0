#include <doctest/doctest.h>

#include <map>
#include <set>

#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("each room includes only the rooms that it may") {
  const std::map<std::string, std::set<std::string>> may_include = {
      {"base", {}},
      {"sheet", {}},
      {"ir", {}},
      {"scene", {}},
      {"assets", {"ir", "scene"}},
      {"text", {"ir", "scene", "assets"}},
      {"layout", {"ir", "scene", "assets", "text"}},
      {"goblin", {"sheet", "ir"}},
      {"svg", {"ir", "assets", "text"}},
      {"design", {"sheet", "ir", "assets", "text", "svg"}},
      {"untap", {}},
      {"table", {"sheet", "ir", "untap"}},
      {"scaffold", {"sheet", "ir", "goblin", "assets"}},
      {"manual", {}},
      {"paint", {"scene", "assets"}},
      {"output", {"scene", "assets", "paint"}},
      {"cardlathe", {"driver"}},
      {"ide", {"sheet", "ir", "goblin", "untap", "table"}},
  };
  for (const char* suffix : {".h", ".cpp"}) {
    for (const Path& file : files_under("lib", suffix)) {
      const std::string room = *std::next(file.begin());
      if (room == "driver") continue;
      const std::string text = read_text(file);
      for (const std::string_view line : split(text, "\n")) {
        if (!line.starts_with("#include \"")) continue;
        const std::string included(split(split(line, "\"")[1], "/")[0]);
        INFO(file.string(), ": ", line);
        CHECK((included == "base" || included == room || may_include.at(room).contains(included)));
      }
    }
  }
}

}  // namespace cardlathe::test
