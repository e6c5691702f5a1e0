#include <doctest/doctest.h>

#include <map>
#include <set>

#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

// Every room may include `base` too. A room is listed after all that it may include, so includes run one way.
const std::vector<std::pair<std::string, std::string>> kRooms = {
    {"base", ""},
    {"ir", ""},
    {"drawing/qr", ""},
    {"drawing/scene", ""},
    {"drawing/assets", "ir scene"},
    {"drawing/icons", "ir assets"},
    {"drawing/text", "ir scene assets icons"},
    {"drawing/canvas", "scene assets"},
    {"drawing/svg", "ir scene assets text canvas"},
    {"drawing/pictures", "ir scene assets svg"},
    {"drawing/layout", "ir qr scene assets icons text pictures svg"},
    {"drawing/paint", "scene assets canvas pictures"},
    {"frontend/sheet", ""},
    {"frontend/goblin", "ir sheet layout"},
    {"frontend/designer", "ir sheet assets text svg pictures"},
    {"frontend/finished", "ir svg pictures"},
    {"frontend/untap", ""},
    {"frontend/simulator", "ir sheet untap"},
    {"output/folder", ""},
    {"output/png", "scene assets paint"},
    {"output/pdf", "scene assets canvas svg pictures paint png"},
    {"output/print", "scene assets paint pdf"},
    {"output/tabletop", "ir"},
    {"output/pages", "scene assets paint png"},
    {"render", "ir sheet scene assets svg pictures layout paint folder png pdf print tabletop pages"},
    {"tooling/manual", ""},
    {"tooling/stats", "ir"},
    {"tooling/ide", "ir svg sheet goblin untap simulator render"},
    {"tooling/preview", "ir layout print render"},
    {"tooling/scaffold", "ir sheet goblin assets pictures"},
    {"cli",
     "ir icons svg goblin designer finished untap simulator folder png print render manual stats ide preview "
     "scaffold"},
    {"cardlathe", "cli"},
};

std::string name_of(const std::string& room) { return Path(room).filename(); }

// The room of a path from `lib/`; empty if it lies in none.
std::string room_of(std::string_view path) {
  const auto found =
      std::ranges::find_if(kRooms, [&](const auto& row) { return path.starts_with(row.first + "/"); });
  return found == kRooms.end() ? "" : name_of(found->first);
}

}  // namespace

TEST_CASE("includes run one way") {
  std::set<std::string_view> below = {""};
  for (const auto& [room, includes] : kRooms) {
    for (const std::string_view included : split(includes, " "))
      CHECK_MESSAGE(below.contains(included), room);
    below.insert(split(room, "/").back());
  }
}

TEST_CASE("every file lies in a room, uses its namespace, and includes only the rooms that it may") {
  std::map<std::string, std::string> may_include;
  for (const auto& [room, includes] : kRooms)
    may_include[name_of(room)] = fmt::format(" base {} {} ", name_of(room), includes);
  for (const char* suffix : {".h", ".cpp"}) {
    for (const Path& file : files_under("lib", suffix)) {
      const std::string room = room_of(file.lexically_relative("lib").native());
      const std::string text = read_text(file);
      INFO(file.string());
      REQUIRE(may_include.contains(room));
      const std::string space = room == "base" ? "inline base" : room == "cardlathe" ? "inline api" : room;
      CHECK(has(text, "namespace cardlathe::" + space));
      for (const std::string_view line : split(text, "\n")) {
        if (!line.starts_with("#include \"")) continue;
        const std::string_view header = split(line, "\"")[1];
        INFO(line);
        CHECK(has(may_include[room], " " + room_of(header) + " "));
        if (room != "svg" && room_of(header) == "svg") CHECK(header == "drawing/svg/svg.h");
      }
    }
  }
}

}  // namespace cardlathe::test
