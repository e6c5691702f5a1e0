#include <doctest/doctest.h>

#include <pugixml.hpp>
#include <random>
#include <sstream>

#include "base/strings.h"
#include "cli/cardrender/cardrender.h"
#include "support/inputs.h"
#include "support/print_support.h"

namespace cardlathe::test {
namespace {

const std::string kOffCard = front({R"({"kind":"text","x":8,"y":1,"size":5,"spans":[{"text":"wide"}]})"});

std::string svg(const char* color) {
  return fmt::format(
      // The mask leaves it to librsvg.
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><mask id="m"><rect width="9" height="9" fill="#fff"/></mask>)svg"
      R"svg(<rect width="9" height="9" fill="{}" mask="url(#m)"/></svg>)svg",
      color);
}

struct Loop {
  // How many files a run paints. It must give all that a run into an empty folder does.
  int painted(const std::string& ir, Strings options = {"--dpi", "30"}) const {
    const Scratch cold;
    options.insert(options.end(), {"-", "--force", "-o", cold / ""});
    const Outcome expected = cardrender(options, ir);
    options.back() = out / "faces/";
    std::istringstream in(ir);
    std::ostringstream err;
    CHECK(cli::run_program(cli::cardrender_program(), options, {in, err, err, false, true}) ==
          expected.status);
    CHECK((folder_contents(out / "faces") == folder_contents(cold.path())));
    // On a terminal, progress is wiped with this, and a summary comes last.
    const std::string said = err.str();
    const auto parts = split(said, "\r\x1B[K");
    std::string messages;
    for (std::size_t i = 0; i + 1 < parts.size(); ++i) messages += parts[i].substr(0, parts[i].find('\r'));
    const std::string_view summary = split(parts.back(), "\n").end()[-2];
    messages += parts.back().substr(0, parts.back().size() - summary.size() - 1);
    CHECK(messages == expected.err);
    return std::stoi(std::string(split(split(summary, " painted").front(), ", ").back()));
  }

  Scratch out;
};

}  // namespace

TEST_CASE_FIXTURE(Loop, "a second render paints only what changed, and equals a cold one") {
  Strings cards = distinct_cards(4);
  cards.push_back(kOffCard);
  CHECK(painted(deck_of(cards)) == 5);
  CHECK(painted(deck_of(cards)) == 0);
  cards[1] = plain_front("#123456");
  CHECK(painted(deck_of(cards)) == 1);
  cards.insert(cards.begin(), plain_front("#654321"));
  CHECK(painted(deck_of(cards)) == 1);
  std::filesystem::remove(out / "faces/D-001-front.png");
  std::string edited = read_text(out / "faces/D-002-front.png");
  edited[60] ^= 1;
  out.write("faces/D-002-front.png", edited);
  CHECK(painted(deck_of(cards)) == 2);
  CHECK(painted(deck_of(cards), {"--dpi", "30", "--bleed", "1"}) == 6);
  out.write("faces/.cardlathe-files", "{broken");
  CHECK(painted(deck_of(cards)) == 6);
}

TEST_CASE_FIXTURE(Loop,
                  "an asset that changes with its size and time kept is seen, and so is another renderer") {
  const std::string art = out.write("art.svg", svg("#f00"));
  const std::string ir = deck_of({front({picture_node("art")}), kOffCard}, resource("art", art));
  CHECK(painted(ir) == 2);
  const auto time = std::filesystem::last_write_time(art);
  std::filesystem::last_write_time(out.write("art.svg", svg("#00f")), time);
  CHECK(painted(ir) == 1);
  out.write("faces/.cardlathe-files",
            replace_all(read_text(out / "faces/.cardlathe-files"), R"("svg":")", R"("svg":"0)"));
  CHECK(painted(ir) == 1);
  const std::string png = read_text(project_path("tests/render/pictures/quarters.png"));
  out.write("art.svg", png.substr(0, png.find("IDAT") + 8));
  CHECK(painted(ir) == 1);
  painted(ir);
}

TEST_CASE_FIXTURE(Loop, "after any run of edits, a render equals a cold one") {
  std::mt19937 random(9);
  const std::string art = out.write("art.svg", svg("#f00"));
  const Strings faces = {plain_front("#123456"), plain_front("#654321"), kOffCard,
                         front({picture_node("art")}),
                         front_and_back({rect(0, 0, 5, 5, "#00ff00")}, {picture_node("art")})};
  const std::vector<Strings> looks = {{"--dpi", "20"}, {"--dpi", "24"}, {"--dpi", "20", "--bleed", "1"}};
  Strings cards = distinct_cards(3);
  Strings look = looks[0];
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    const std::size_t at = random() % cards.size();
    const std::string& face = faces[random() % faces.size()];
    const std::string file = fmt::format("faces/D-{:03}-front.png", at + 1);
    switch (random() % 8) {
      case 0: cards[at] = face; break;
      case 1: cards.insert(cards.begin() + at, face); break;
      case 2: cards.resize(std::max<std::size_t>(cards.size() - 1, 2), face); break;
      case 3: std::swap(cards[at], cards[0]); break;
      case 4: out.write("art.svg", svg(round % 2 == 0 ? "#00f" : "#0f0")); break;
      case 5: std::filesystem::remove(out / file); break;
      case 6: out.write(file, "not a picture"); break;
      default: look = looks[random() % looks.size()];
    }
    const std::string ir = deck_of(cards, resource("art", art));
    painted(ir, look);
    CHECK(painted(ir, look) == 0);
  }
}

TEST_CASE_FIXTURE(Loop, "files from another build are painted again") {
  const std::string ir = deck_of(distinct_cards(2));
  REQUIRE(
      shell(fmt::format("{} - --dpi 30 -o {} < {}", tool("cardrender"), out / "faces/", out.write("ir", ir)))
          .status == 0);
  CHECK(painted(ir) == 2);
}

TEST_CASE_FIXTURE(Loop, "tabletop sheets are painted again only if one of their cells changed") {
  const Strings options = {"--for", "screentop", "--max-side", "200"};
  Strings cards = distinct_cards(70);
  cards[0] = kOffCard;
  cards.push_back(plain_front("#123456"));
  CHECK(painted(deck_of(cards), options) == 3);
  cards.back() = plain_front("#654321");
  CHECK(painted(deck_of(cards), options) == 1);
}

TEST_CASE_FIXTURE(Loop, "--changed-since takes edited cards and added copies, not moved ones") {
  Strings cards = distinct_cards(6);
  render_cleanly(deck_of(cards), "--dpi 20 --bleed 1 -o " + out / "old/");
  const std::string options =
      fmt::format("--changed-since {} --paper card -o {}", out / "old", out / "new.pdf");
  const Outcome same = render(deck_of(cards), options);
  CHECK((same.status == 0 && has(same.err, "no card has changed")));
  cards.insert(cards.begin(), plain_front("#0000ff"));
  cards.push_back(cards[3]);
  const std::string manifest = read_text(out / "old/manifest.csv");
  for (const std::string& saved :
       {manifest, replace_all(manifest, "\r\n", ",note\r"),
        "\xEF\xBB\xBF" + replace_all(replace_all(manifest, ",", "\";\""), "\r\n", "\"\n\"")}) {
    out.write("old/manifest.csv", saved);
    render_cleanly(deck_of(cards), options);
    CHECK(page_count(out / "new.pdf") == 2);
    CHECK(PageImage(out / "new.pdf", 2).at(9, 9) == "#028000");
  }
}

TEST_CASE_FIXTURE(Loop, "shards under GNU parallel are together one run's faces") {
  const std::string render =
      fmt::format("{} {} --dpi 30", tool("cardrender"), out.write("deck.jsonl", deck_of(distinct_cards(7))));
  const Outcome outcome =
      shell(fmt::format("cd {} && {} -o whole/ && PARALLEL_HOME=. parallel -j3 {} --strict --shard {{}}/8 -o "
                        "shards/ ::: $(seq 8)",
                        out / "", render, render));
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  auto shards = folder_contents(out / "shards");
  auto whole = folder_contents(out / "whole");
  CHECK(split(shards.at("manifest-2-of-8.csv"), "D-002-front.png").size() == 2);
  for (auto* files : {&shards, &whole})
    std::erase_if(*files, [](const auto& file) { return !file.first.ends_with(".png"); });
  CHECK((shards == whole));
}

TEST_CASE_FIXTURE(Loop,
                  "--watch renders on save, and keeps the last good output while the source is broken") {
  out.write(
      "deck.goblin",
      "Sheet: S\n  column n: Number\nTemplate: T\n  Text:\n    x: 0\n    y: 0\n    size: 5\n    text: [n]\n"
      "Card: C\n  sheet: S\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: T\n");
  out.write("S.csv", "n\n1\n");
  const Outcome outcome = shell(fmt::format(R"(set -e; cd {}
    {} deck.goblin --dpi 30 -o out/ --watch 2>log &
    trap 'kill $! 2>/dev/null || true' EXIT
    until_true() {{ for _ in $(seq 600); do eval "$1" && return; sleep 0.05; done; echo "never: $1"; cat log; exit 1; }}
    until_true 'grep -q Watching log'
    cp out/C-001-front.png first
    printf 'n\nx\n' >S.csv
    until_true 'grep -q "is kept" log'
    cmp first out/C-001-front.png
    printf 'n\n2\n' >S.csv
    until_true '! cmp -s first out/C-001-front.png'
    until_true '[ $(grep -c "1 file in out/, 1 painted" log) = 2 ]'
    kill $!; wait $!)",
                                            out / "", tool("cardrender")));
  CHECK_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
}

TEST_CASE_FIXTURE(Loop, "--watch takes a card that now fails out of a shop's folder") {
  out.write("deck.goblin", replace_all(goblin_deck(kTextFace), "a: Text", "a: Number"));
  out.write("S.csv", "a\n1\n2\n");
  const Outcome outcome = shell(fmt::format(R"(set -e; cd {}
    {} deck.goblin --dpi 30 --for mpc -o out/ --watch 2>log &
    trap 'kill $! 2>/dev/null || true' EXIT
    until_true() {{ for _ in $(seq 600); do eval "$1" && return; sleep 0.05; done; echo "never: $1"; cat log; exit 1; }}
    until_true 'grep -q Watching log'
    test -e out/D-002-front.png
    printf 'a\n1\nx\n' >S.csv
    until_true '! test -e out/D-002-front.png'
    kill $!; wait $!; test -e out/D-001-front.png)",
                                            out / "", tool("cardrender")));
  CHECK_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
}

TEST_CASE_FIXTURE(Loop, "a report shows changed, new and missing cards, in HTML and JUnit") {
  const auto card = [](const std::string& stem, const char* color) {
    return fmt::format(R"("stem":"{}","name":"<script>",{})", stem, plain_front(color));
  };
  const std::string check = "--dpi 20 --check " + out / "golden";
  render_cleanly(deck_of({card("same", "#ff0000"), card("a#&", "#ff0000"), card("gone", "#ff0000")}),
                 check + " --update");
  const Outcome outcome =
      render(deck_of({card("same", "#ff0000"), card("a#&", "#0000ff"), card("new", "#ff0000")}),
             check + " --diagnostics github --report " + out / "report");
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err, fmt::format("::error file={},title=R020::D card 2 `<script>` (row 2): it differs "
                                     "from its golden in 400 pixels (100%25)",
                                     out / "golden/a#&-front.png")));
  pugi::xml_document junit;
  REQUIRE(junit.load_file((out / "report/junit.xml").c_str()));
  CHECK(junit.child("testsuites").attribute("tests").as_int() == 4);
  Strings failures;
  for (const auto& failure : junit.select_nodes("//failure"))
    failures.push_back(fmt::format("{} {}", failure.node().attribute("type").value(),
                                   failure.parent().attribute("name").value()));
  CHECK(failures == Strings{"changed a#&-front.png", "new new-front.png", "missing gone-front.png"});
  const std::string html = read_text(out / "report/index.html");
  CHECK((has(html, "src=\"a%23%26-front.diff.png\"") && !has(html, "<script")));
  CHECK(is_all(picture(out / "report/a#&-front.after.png"), Color::rgb(0x0000FF)));
  CHECK(png_names(out / "report").size() == 5);
}

TEST_CASE("a GitHub annotation has its place, and users' text cannot start another command") {
  const Diagnostic diagnostic{"E1", Severity::warning, "a\n::error::b", {"x,y:z.goblin", 3, 5, 3, 9}, "50%"};
  CHECK(format_diagnostic(diagnostic, DiagnosticFormat::github) ==
        "::warning file=x%2Cy%3Az.goblin,line=3,endLine=3,col=5,endColumn=8,title=E1::a ::error::b%0Ahint: "
        "50%25\n");
}

}  // namespace cardlathe::test
