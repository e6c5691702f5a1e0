#include <doctest/doctest.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/strings.h"
#include "support/project.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr const char* kOutside = "outside";

// Beside the project lies `secret/`, with a sound file of each kind.
struct Fenced : Project {
  Fenced() {
    copy("tests/render/pictures/quarters.png", "../secret/a.png");
    copy("examples/wildcourt/fonts/Cinzel-Bold.ttf", "../secret/a.ttf");
    write("../secret/a.svg", svg_of("<rect width='9' height='9'/>"));
    write("../secret/a.goblin", "let secret: 1\n");
    write("../secret/a.csv", "a\nsecret\n");
    write("../secret/a.untap", "");
    write("../secret/a.json", "{}");
    check_done("ln -s ../secret door; for f in ../secret/*; do ln -s $f link.${f##*.}; done");
  }

  // Every way to spell the path of a secret file.
  std::vector<std::string> ways_to(const std::string& extension) const {
    const std::string name = "a." + extension;
    return {"../secret/" + name, *this / ("../secret/" + name), "link." + extension,
            "door/" + name,      "absent/../door/" + name,      "../project/../secret/" + name};
  }

  // It is the fence that stops the command, since --root lets it through.
  void check_fenced(const std::string& command) const {
    check_refused(command, kOutside);
    check_done(command + " --root ..");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Fenced, "a source and its cells read nothing outside") {
  const std::string render = "cardrender deck.goblin --dpi 20 -o out/";
  for (const auto& [extension, declaration] :
       {std::pair("goblin", "Import: \"@\"\n"), {"ttf", "Font: Own\n  regular: \"@\"\n"}}) {
    for (const std::string& way : ways_to(extension)) {
      write("deck.goblin", goblin_deck(kTextFace, replace_all(declaration, "@", way)));
      check_fenced(render);
    }
  }
  write("deck.goblin", goblin_deck(kTextFace, "Icons: set\n  from: \"door\"\n"));
  check_fenced(render);
  write("deck.goblin", goblin_deck(kPictureFace));
  std::vector<std::string> cells = ways_to("png");
  cells.emplace_back("asset:../door/a");
  check_done("mkdir assets");
  for (const std::string& cell : cells) {
    write("S.csv", "a\n" + cell + "\n");
    check_fenced(render);
    CHECK_FALSE(has(run("tmplc build --embed deck.goblin").out, "iVBOR"));
  }
  write("deck.goblin", goblin_deck(kTextFace));
  check_done("ln -sf ../secret/a.csv S.csv");
  check_fenced("tmplc data deck.goblin");
}

TEST_CASE_FIXTURE(Fenced, "a project file reads nothing outside") {
  for (const std::string& way : ways_to("png")) {
    const std::string code = replace_all(goblin_deck(kPictureFace), "\n", "\\n");
    write(
        "p.cardgoblin.json",
        fmt::format(R"({{"version":1,"code":"{}","sheets":{{"S":{{"rows":[{{"a":"{}"}}]}}}}}})", code, way));
    check_fenced("cardrender p.cardgoblin.json --dpi 20 -o out/");
  }
}

TEST_CASE_FIXTURE(Fenced, "an SVG reads nothing outside, and nothing but pictures and fonts") {
  const std::string render = "cardrender deck.goblin --dpi 40 -o -";
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\na.svg\n");
  std::vector<std::string> links = ways_to("png");
  links.insert(links.end(), {"file://" + links[1], "%2e%2e/secret/a.png", "..\\secret\\a.svg"});
  for (const std::string& link : links) {
    const std::string image = fmt::format("<image href='{}' width='9' height='9'/>", link);
    for (const std::string& body :
         {image, "<image href='data:image/svg+xml;base64," + encode_base64(svg_of(image)) + "'/>"}) {
      write("a.svg", svg_of(body));
      check_fenced(render);
    }
  }
  write("a.svg", svg_of("<image href='S.csv'/>"));
  check_refused(render, "not a PNG");
  const std::string secret = *this / "../secret/";
  write("a.svg", svg_of("<use href='" + secret + "a.svg#x'/>"));
  check_refused(render, "links to");
  write("../secret/a.css", "text{fill:red}");
  const std::string text = "<text y='8' font-size='9' font-family='Own'>Ag&e;</text>";
  write("a.svg", svg_of(text));
  const std::string plain = check_done(render);
  write("a.svg",
        fmt::format("<?xml-stylesheet href='{0}a.css'?><!DOCTYPE svg [<!ENTITY e SYSTEM '{0}a.csv'>]>",
                    secret) +
            svg_of(fmt::format("<style>@import url('file://{0}a.css'); "
                               "@font-face{{font-family:Own;src:url({0}a.ttf)}}</style>{1}",
                               secret, text)));
  CHECK((check_done(render) == plain));
}

TEST_CASE_FIXTURE(Fenced, "an IR file reads nothing outside") {
  const std::string card = R"("front":[{"kind":"image","x":0,"y":0,"width":9,"height":9,"src":"art"}])";
  for (const std::string& way : ways_to("png")) {
    write("deck.jsonl", deck_of({card}, R"({"type":"resource","id":"art","path":")" + way + "\"}"));
    check_fenced("cardrender deck.jsonl --dpi 20 -o out/");
  }
  write("deck.jsonl", deck_of({card}, R"({"type":"project","folder":")" + *this / "../secret" + "\"}\n" +
                                          R"({"type":"resource","id":"art","path":"a.png"})"));
  check_refused("cardrender deck.jsonl --dpi 20 -o out/", "--root");
}

TEST_CASE_FIXTURE(Fenced, "card data, packs and ZIP files read nothing outside") {
  for (const std::string& way : ways_to("png")) {
    write("cards.csv", "name,type,art\nA,Land," + way + "\n");
    check_fenced("tmplc check cards.csv --pack builtin");
  }
  write("cards.csv", "name,type\nA,Land\n");
  copy("tests/frontend/designer/probe", "pack");
  check_done("ln -s ../../secret pack/door");
  const std::string manifest = read_text(*this / "pack/pack.json");
  Parts parts = {{"../secret/a.svg", svg_of("")}};
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(project_path("tests/frontend/designer/probe"))) {
    if (entry.is_regular_file())
      parts[entry.path().lexically_relative(project_path("tests/frontend/designer/probe"))] =
          read_text(entry.path());
  }
  const auto secrets = folder_contents(*this / "../secret");
  for (const std::string& way :
       {std::string("../../secret/a.svg"), *this / "../secret/a.svg", std::string("door/a.svg")}) {
    for (const auto& [file, content] :
         {std::pair("pack.json", replace_all(manifest, "layers/paper.svg", way)),
          {"layers/paper.svg", svg_of("<image href='" + (way[0] == '/' ? way : "../" + way) + "'/>")}}) {
      Parts changed = parts;
      changed[file] = content;
      for (const char* name : {"pack.json", "layers/paper.svg"}) write(Path("pack") / name, changed[name]);
      write("pack.zip", zipped(changed));
      for (const char* pack : {"pack", "pack.zip"})
        check_refused(std::string("tmplc check cards.csv --root .. --pack ") + pack, "error[C10");
    }
  }
  CHECK(folder_contents(*this / "../secret") == secrets);
}

TEST_CASE_FIXTURE(Fenced, "a scenario and its game read nothing outside") {
  for (const std::string& way : ways_to("untap")) {
    write("a.scenario.json",
          R"({"players":[{"name":"A","helpers":[{"scriptFile":")" + way + R"("}]}],"steps":[]})");
    check_fenced("untapc run a.scenario.json");
  }
  for (const std::string& way : ways_to("json")) {
    write("a.scenario.json", R"({"game":")" + way + R"(","players":[{"name":"A"}],"steps":[]})");
    check_refused("untapc run a.scenario.json", kOutside);
  }
  for (const std::string& way : ways_to("csv")) {
    write("a.scenario.json", R"({"game":{"database":")" + way + R"("},"players":[{"name":"A"}],"steps":[]})");
    check_refused("untapc run a.scenario.json", kOutside);
  }
}

TEST_CASE_FIXTURE(Fenced, "links and records in an output folder lead no write or deletion outside") {
  write("deck.goblin", goblin_deck(kTextFace));
  const auto secrets = folder_contents(*this / "../secret");
  const std::string hash = hash_bytes(secrets.at("a.png")).hex();
  for (const char* options : {"-o out/", "-o out/ --rows 1", "-o out/ --for tts", "-o out/ --for screentop",
                              "-o out/ --for gallery", "-o out/ --for contact", "--check out/ --update",
                              "--check golden/ --update --report out/"}) {
    const std::string render = std::string("cardrender deck.goblin --force --max-side 64 ") + options;
    check_done("rm -rf out golden; " + render +
               R"( && cd out && for f in * .c*; do ln -sf ../../secret/a.png "$f"; done)");
    check_done("rm -rf golden; " + render);
    std::string record;
    for (const std::string& name : {std::string("../../secret/a.png"), *this / "../secret/a.png",
                                    std::string("link.png"), std::string("door/a.png")})
      record += fmt::format(R"({{"file":"{}","source":"project/deck.goblin","hash":"{}"}})"
                            "\n",
                            name, hash);
    write("out/.cardlathe-files", record);
    write("out/.cardlathe-run-0", record);
    check_done(
        "ln -s ../../secret out/door; ln -s ../../secret/a.png out/link.png; ln -s ../../secret/a.png "
        "out/.cardlathe-run-1; " +
        render);
    CHECK_MESSAGE((folder_contents(*this / "../secret") == secrets), options);
  }
}

TEST_CASE_FIXTURE(Fenced, "names in the IR lead no write outside") {
  const std::string ir = deck_of({R"("stem":"../../escaped",)" + plain_front("#ff0000")},
                                 R"({"type":"project","title":"../../escaped","source":"../../escaped"})");
  write("deck.jsonl", replace_all(ir, R"("D")", R"("../../escaped")"));
  for (const char* options :
       {"-o a/b/", "-o a/b/ --for tts", "-o a/b/ --for screentop", "-o a/b/ --for gallery",
        "-o a/b/ --for contact", "--check a/b/g --update --report a/b/r"})
    check_done(std::string("cardrender deck.jsonl --max-side 64 ") + options);
  CHECK(check_done("find .. -name '*escaped*' -not -path '../project/a/b/*'").empty());
}

TEST_CASE_FIXTURE(Fenced, "a folder of scenarios reads nothing outside, and no pipe") {
  write("../secret/b.json", R"({"players":[{"name":"A"}],"steps":[]})");
  check_done("ln -s ../secret/b.json a.scenario.json");
  check_fenced("untapc test .");
  check_refused("mkfifo b.scenario.json; untapc test . --root ..", "not a regular file");
}

TEST_CASE_FIXTURE(Fenced,
                  "a report shows no golden that lies outside, and a manifest takes in no linked one") {
  write("deck.goblin", goblin_deck(kTextFace));
  check_done(
      "mkdir g; ln -s ../../secret/a.png g/D-001-front.png; ln -s ../../secret/a.png g/Gone-front.png");
  check_refused("cardrender deck.goblin --check g/ --report r/", "golden");
  CHECK(check_done("cd r; ls *.png") == "D-001-front.after.png\n");
  write("S.csv", "a\nx\ny\n");
  check_done(
      "cardrender deck.goblin -o o/ && sed s/,y,/,secret,/ o/manifest.csv >../secret/m.csv && grep secret "
      "../secret/m.csv && "
      "ln -sf ../../secret/m.csv o/manifest.csv && cardrender deck.goblin -o o/ --force --rows 1 && ! grep "
      "secret "
      "o/manifest.csv");
}

}  // namespace cardlathe::test
