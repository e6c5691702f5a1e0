#include <doctest/doctest.h>

#include <array>

#include "base/strings.h"
#include "support/render_support.h"
#include "support/system.h"

namespace cardlathe::test {
namespace {

// Enough cards for several threads and for a PDF of several pages, with pictures, a back and some warnings.
void write_project(const Scratch& scratch) {
  std::filesystem::copy(project_path("examples/monsters"), scratch / "project",
                        std::filesystem::copy_options::recursive);
  std::filesystem::copy(project_path("tests/render/pictures"), scratch / "project/assets");
  std::string sheet = "name,art,home,kind,cost,attack,health,rules,flavor,copies\n";
  for (int i = 0; i < 40; ++i) {
    sheet += fmt::format("Fıfth İmp {},{},Dusk,Kind,1.5,2,3,Fine {{HEARTS}} 🐉,{},{}\n", i % 30,
                         std::array{"large", "ring", "lettered", "imp"}[i % 4],
                         std::string(i == 7 || i == 20 ? 99 : 9, 'x'), 1 + i % 3);
  }
  scratch.write("project/Monsters.csv", sheet);
}

}  // namespace

TEST_CASE("the same input gives the same bytes and messages") {
  const Scratch scratch;
  write_project(scratch);
  // `@` stands for the source, and the command ends with cardrender's options.
  const auto results = [&](const std::string& name, const std::string& command) {
    std::map<std::string, std::string> all;
    for (const char* target : {"/faces/", "/deck.pdf"}) {
      const std::string line =
          replace_all(replace_all(command, "@", "project/monsters.goblin"), "BIN", tool(""));
      const Outcome outcome = shell(
          fmt::format("cd {} && {} --dpi 40 -o {}{}", scratch.path().string(), line, scratch / name, target));
      REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
      all[target] = replace_all(outcome.err, "project/", "");
    }
    all.merge(folder_contents(scratch / (name + "/faces")));
    // It says where the source lies, which an IR with embedded files does not.
    all.erase(".cardlathe-files");
    all["pdf"] = read_text(scratch / (name + "/deck.pdf"));
    return all;
  };
  const auto expected = results("first", "BINcardrender @ --jobs 1");
  REQUIRE(expected.size() > 40);
  REQUIRE(has(expected.at("/faces/"), "R004"));
  const std::map<std::string, std::string> others = {
      {"threads", "MALLOC_PERTURB_=165 BINcardrender @ --jobs 7"},
      {"first", "BINcardrender @"},
      {"elsewhere",
       "cd project && LC_ALL=tr_TR.UTF-8 LANG=tr_TR.UTF-8 LANGUAGE=de TZ=Asia/Kathmandu "
       "FONTCONFIG_FILE=/dev/null BINcardrender monsters.goblin"},
      {"piped", "BINtmplc build @ | BINcardrender -"},
      {"embedded", "BINtmplc build @ --embed >deck.jsonl && BINcardrender deck.jsonl"}};
  for (const auto& other : others) {
    CAPTURE(other.second);
    CHECK((results(other.first, other.second) == expected));
  }
}

TEST_CASE("a selection changes no file's name or bytes") {
  const Scratch scratch;
  write_project(scratch);
  const std::string source = scratch / "project/monsters.goblin";
  REQUIRE(cardrender({source, "--dpi", "20", "-o", scratch / "all/"}).status == 0);
  REQUIRE(cardrender({source, "--dpi", "20", "-o", scratch / "some/", "--rows", "2,33-34"}).status == 0);
  CHECK(png_names(scratch / "some") == std::vector<std::string>{"Monster-002-front.png",
                                                                "Monster-033-front.png",
                                                                "Monster-034-front.png", "Monster-back.png"});
  for (const std::string& name : png_names(scratch / "some"))
    CHECK((read_text(scratch / ("some/" + name)) == read_text(scratch / ("all/" + name))));
  const std::string manifest = read_text(scratch / "some/manifest.csv");
  CHECK(split(manifest, "\r\n").size() == 8);
  CHECK(has(manifest, ",copies,@front,@back,@key\r\n"));
  CHECK(has(manifest, ",Monster-002-front.png,Monster-back.png,"));
}

TEST_CASE("the compiler and the renderer load the slow libraries on demand") {
  const std::string compiler = linked_libraries("tmplc");
  REQUIRE(has(compiler, "c++"));
  for (const char* library : {"rsvg", "curl", "qpdf"}) CHECK_FALSE(has(compiler, library));
  for (const char* library : {"rsvg", "qpdf", "libzip"})
    CHECK_FALSE(has(linked_libraries("cardrender"), library));
}

}  // namespace cardlathe::test
