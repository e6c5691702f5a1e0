#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

using Strings = std::vector<std::string>;

const std::string kRed = plain_front("#ff0000");
const std::string kBlue = plain_front("#0000ff");

Outcome render_into(const Path& folder, const std::string& ir, Strings more = {}) {
  more.insert(more.end(), {"-", "--dpi", "20", "-o", folder.string() + "/"});
  return cardrender(more, ir);
}

std::string named(const std::string& stem, const std::string& front) {
  return R"("stem":")" + stem + "\"," + front;
}

}  // namespace

TEST_CASE("a whole run deletes only its own stale, unedited files") {
  const Scratch out;
  REQUIRE(render_into(out.path(), deck_of({kRed, kRed, kRed, kRed})).status == 0);
  out.write("D-003-front.png", "touched up");
  out.write("D-009-front.png", "never ours");
  const Strings before = png_names(out.path());
  const std::string whole = deck_of({kRed});
  const Outcome cut_short = render_into(out.path(), whole.substr(0, whole.find(R"({"type":"end")")));
  CHECK(cut_short.status == 1);
  CHECK(has(cut_short.err, "no end record"));
  CHECK(render_into(out.path(), deck_of({kRed}, R"({"type":"project","source":"other.goblin"})")).status ==
        2);
  CHECK(png_names(out.path()) == before);
  CHECK(render_into(out.path(), whole).status == 0);
  CHECK(png_names(out.path()) == Strings{"D-001-front.png", "D-003-front.png", "D-009-front.png"});
}

TEST_CASE("--where and another project's run delete nothing, and a bad cell no golden") {
  const Scratch scratch;
  const auto write_project = [&](const std::string& folder, const std::string& deck,
                                 const std::string& cells) {
    scratch.write(folder + "/S.csv", "n\n" + cells);
    return scratch.write(
        folder + "/deck.goblin",
        "Sheet: S\n  column n: Number\nTemplate: F\n  Text:\n    x: 1\n    y: 1\n    size: 2\n    text: [n]\n"
        "Card: " +
            deck + "\n  sheet: S\n  size: mini\n  x_units: 9\n  y_units: auto\n  Front: F\n");
  };
  for (const Strings& mode :
       {Strings{"-o", scratch / "out/"}, Strings{"--update", "--check", scratch / "golden/"}}) {
    const auto render = [&](Strings arguments) {
      arguments.insert(arguments.end(), {"--dpi", "20"});
      arguments.insert(arguments.end(), mode.begin(), mode.end());
      return cardrender(arguments).status;
    };
    const std::string heroes = write_project("a", "Hero", "1\n2\n3\n");
    REQUIRE(render({heroes}) == 0);
    const std::string first = read_text(mode.back() + "Hero-001-front.png");
    CHECK(render({heroes, "--where", "[n] == 2"}) == 0);
    // A folder of faces has one manifest, which is the first project's.
    const bool is_shared = mode.front() == "--update";
    CHECK(render({write_project("b", "Item", "1\n")}) == (is_shared ? 0 : 2));
    CHECK(render({write_project("a", "Hero", "bad\n")}) == 1);
    CHECK(png_names(mode.back()).size() == (is_shared ? 4 : 1));
    CHECK((read_text(mode.back() + "Hero-001-front.png") == first) == (mode.front() == "--update"));
    CHECK(render({write_project("a", "Hero", "1\n2\n")}) == 0);
    std::filesystem::remove_all(scratch / "a");
    CHECK(render({write_project("renamed", "Hero", "1\n")}) == 0);
    CHECK(png_names(mode.back()).size() == (is_shared ? 2 : 1));
    std::filesystem::remove_all(scratch / "renamed");
  }
}

TEST_CASE("a link that is named as the output is written through, and a pipe is left alone") {
  const Scratch out;
  std::filesystem::create_symlink(out.write("real.png", ""), out / "link.png");
  CHECK(cardrender({"-", "-o", out / "link.png"}, deck_of({kRed})).status == 0);
  CHECK(read_text(out / "real.png").starts_with("\x89PNG"));
  REQUIRE(shell("mkfifo " + out / "pipe.png").status == 0);
  CHECK(cardrender({"-", "-o", out / "pipe.png"}, deck_of({kRed})).status == 2);
}

TEST_CASE("a run never overwrites its inputs") {
  const Scratch out;
  const std::string art = read_text(project_path("tests/render/pictures/quarters.png"));
  const std::string file = out.write("D-001-front.png", art);
  const std::string uses_art = R"("front":[{"kind":"image","x":0,"y":0,"width":9,"height":9,"src":"art"}])";
  const std::string ir =
      deck_of({kRed, uses_art}, R"({"type":"resource","id":"art","path":")" + file + "\"}");
  for (const Outcome& outcome :
       {render_into(out.path(), ir), cardrender({"-", "--rows", "2", "-o", file}, ir)}) {
    CHECK(outcome.status == 2);
    CHECK(has(outcome.err, "is an input"));
  }
  CHECK(read_text(file) == art);
}

TEST_CASE("names from cells stay inside the folder, and different faces never share one") {
  const Scratch out;
  const Outcome outcome =
      render_into(out.path(), deck_of({named("../a:b", kRed), named("Owl", kRed), named("Owl", kRed),
                                       named("owl", kBlue), named(std::string(400, 'x'), kRed)}));
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err, "error[R010]: D card 4 (row 4): the different face of row 2"));
  const Strings names = png_names(out.path());
  REQUIRE(names.size() == 4);
  CHECK(names[1] == "_._a_b-front.png");
  CHECK(color_at(decode(read_text(out / "Owl-front.png")), 0.5, 0.5).hex() == "#ff0000");
}

TEST_CASE("a card with errors is a placeholder in PNG and absent from print") {
  const Scratch out;
  const std::string ir = replace_all(deck_of({R"("error":["D002"],"messages":["bad cell"])", kRed}),
                                     R"("errors":0)", R"("errors":1)");
  CHECK(render_into(out.path(), ir).status == 1);
  CHECK(color_at(decode(read_text(out / "D-001-front.png")), 0.1, 0.1).hex() == "#e5e7eb");
  CHECK(cardrender({"-", "-o", out / "deck.pdf", "--paper", "card"}, ir).status == 1);
  CHECK(has(shell("pdfinfo " + out / "deck.pdf").out, "Pages:           1\n"));
}

TEST_CASE("a selection of no cards says so and writes nothing") {
  const Scratch out;
  for (const char* target : {"faces/", "deck.pdf", "face.png"}) {
    const Outcome outcome = cardrender({"-", "--rows", "5-", "-o", out / target}, deck_of({kRed}));
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "no cards are selected"));
  }
  CHECK(Files().list(out.path()).empty());
}

TEST_CASE("bad usage exits 2 and says what is wrong") {
  const Scratch out;
  const std::vector<std::pair<Strings, const char*>> cases = {
      {{}, "-o out/"},
      {{"-o", out / "face.png"}, "takes one card"},
      {{"-o", out / "a.tiff"}, "end it in"},
      {{"-o", out / "a/", "--rows", "3-1"}, "`3-1`"},
      {{"-o", out / "a/", "--deck", "d"}, "did you mean `D`?"},
      {{"-o", out / "a/", "--dpi", "nan"}, "--dpi"},
      {{"-o", out / "a/", "--dip", "9"}, "did you mean `--dpi`?"},
      {{"-o", out / "a/", "--update"}, "needs --check"},
      {{"-o", out / "a.pdf", "--paper", "b9"}, "WxH"},
      {{"-o", out.write("file", "") + "/below/"}, "cannot write"},
      {{"--check", out / "absent", "--diagnostics", "json"}, R"({"code":"F002")"}};
  for (auto [arguments, message] : cases) {
    arguments.emplace_back("-");
    const Outcome outcome = cardrender(arguments, deck_of({kRed, kBlue}));
    CAPTURE(outcome.err);
    CHECK(outcome.status == 2);
    CHECK(has(outcome.err, message));
  }
  CHECK(Files().list(out.path()) == Strings{"file"});
}

TEST_CASE("goldens: changed, new and missing cards fail until updated") {
  const Scratch golden;
  const auto check = [&](const Strings& cards, Strings more = {}) {
    more.insert(more.end(), {"-", "--dpi", "100", "--check", golden.path()});
    return cardrender(more, deck_of(cards));
  };
  const std::string dotted =
      replace_all(kRed, "}]", R"(},{"kind":"rect","x":1,"y":1,"width":0.5,"height":1,"color":"#000000"}])");
  CHECK(has(check({kRed}).err, "R021"));
  REQUIRE(check({kRed, kBlue}, {"--update"}).status == 0);
  const auto stored = folder_contents(golden.path());
  CHECK(check({plain_front("#f70008"), kBlue}).status == 0);
  CHECK(check({plain_front("#f60000"), kBlue}).status == 1);
  CHECK(check({kRed, kBlue}, {"--exact"}).status == 0);
  CHECK(has(check({plain_front("#fe0000"), kBlue}, {"--exact"}).err, "in 10000 pixels"));
  CHECK(has(check({kRed, kBlue}, {"--exact", "--tolerance", "1"}).err, "cannot go with --exact"));
  CHECK(
      has(check({dotted, kBlue}).err,
          "D-001-front.png: error[R020]: D card 1 (row 1): it differs from its golden in 50 pixels (0.5%)"));
  CHECK(check({dotted, kBlue}, {"--tolerance", "0.5"}).status == 0);
  CHECK(check({dotted, kBlue}, {"--tolerance", "0.4"}).status == 1);
  CHECK(has(check({kRed}).err, "D-002-front.png: error[R022]"));
  CHECK(check({kRed}, {"--rows", "1"}).status == 0);
  CHECK(folder_contents(golden.path()) == stored);
  CHECK(check({dotted}, {"--update"}).status == 0);
  CHECK(check({dotted}).status == 0);
  const std::string translucent = replace_all(dotted, "#ff0000", "#c0806055");
  for (const std::string& card : {translucent, replace_all(translucent, "#000000", "#000100")}) {
    CHECK(check({card}, {"--exact"}).status == 1);
    CHECK(check({card}, {"--exact", "--update"}).status == 0);
    CHECK(check({card}, {"--exact"}).status == 0);
  }
}

}  // namespace cardlathe::test
