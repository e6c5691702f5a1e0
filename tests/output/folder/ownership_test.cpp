#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

namespace fs = std::filesystem;
using Contents = std::map<std::string, std::string>;
using Strings = std::vector<std::string>;

Contents visible(const Path& folder) {
  Contents files = fs::exists(folder) ? folder_contents(folder) : Contents();
  std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
  return files;
}

struct Deck : Project {
  Deck() {
    write("deck.goblin", goblin_deck(kTextFace));
    write("S.csv", "a\nx\ny\nz\n");
  }
  void check_in_the_way(const std::string& command, std::string_view name) const {
    const Contents before = visible(*this / "out");
    const Outcome outcome = run(command);
    CHECK(outcome.status == 2);
    CHECK_MESSAGE(has(outcome.err, name), outcome.err);
    CHECK((visible(*this / "out") == before));
  }
};

// Two projects that render into one folder, among a user's own files, changed at random.
class Studio {
 public:
  explicit Studio(unsigned seed) : random_(seed) {
    for (Game& game : games_) save(game);
  }

  void step() {
    Game& game = games_[pick(4) == 0 ? 1 : 0];
    std::vector<std::string>& rows = game.rows;
    const Contents files = visible(out_);
    switch (pick(13)) {
      case 0: rows.insert(rows.begin() + pick(rows.size()), std::to_string(++serial_)); break;
      case 1: rows[pick(rows.size())] = std::to_string(++serial_); break;
      case 2: rows[pick(rows.size())] = "\U00013000"; break;  // No font has it.
      case 3:
        if (rows.size() > 1) rows.erase(rows.begin() + pick(rows.size()));
        break;
      case 4:
        // With no picture in common, a new name could not be told from a new project.
        if (render(game, {}) != 0) return;
        fs::remove(source_of(game));
        game.file = fmt::format("deck{}.goblin", ++serial_);
        save(game);
        render(game, {});
        return;
      case 5:
        return plant(pick(2) == 0 || files.empty() ? fmt::format("D-00{}-front.png", 1 + pick(6))
                                                   : std::next(files.begin(), pick(files.size()))->first);
      case 6:
        for (const auto& [name, owner] : owners_) {
          if (owner == nullptr) fs::remove(out_ / name);
        }
        std::erase_if(owners_, [](const auto& file) { return file.second == nullptr; });
        return;
      case 7: render(game, {"--rows", std::to_string(1 + pick(3))}); return;
      case 8: render(game, {"--where", fmt::format("[row] > {}", pick(rows.size()))}); return;
      case 9: render(game, {"--deck", "D"}); return;
      case 10: game.size = 2 + pick(3); break;
      default: render(game, {}); return;
    }
    save(game);
  }

  int refused = 0;
  int done = 0;

 private:
  struct Game {
    std::string folder;
    std::vector<std::string> rows;
    std::string file = "deck.goblin";
    int size = 2;  // Of the text on every card.
  };

  int pick(std::size_t choices) { return static_cast<int>(random_() % choices); }
  std::string source_of(const Game& game) const { return scratch_ / (Path(game.folder) / game.file); }

  void save(const Game& game) const {
    scratch_.write(Path(game.folder) / game.file,
                   goblin_deck(replace_all(kTextFace, "size: 2", fmt::format("size: {}", game.size))));
    scratch_.write(game.folder + "/S.csv", "a\n" + join(game.rows, "\n") + "\n");
  }

  void plant(const std::string& name) {
    scratch_.write("out/" + name, fmt::format("mine {}", ++serial_));
    owners_[name] = nullptr;
  }

  Outcome render_into(const Path& folder, const Game& game, std::vector<std::string> options) const {
    options.insert(options.end(), {source_of(game), "--dpi", "40", "--omit-errors", "-o", folder / ""});
    return cardrender(options);
  }

  int render(const Game& game, const std::vector<std::string>& selection) {
    INFO(join(selection, " "), " of ", join(game.rows, ","));
    Contents before = visible(out_);
    const int status = render_into(out_, game, selection).status;
    Contents after = visible(out_);
    ++(status == 2 ? refused : done);
    if (status == 2) CHECK((after == before));
    for (const auto& [name, owner] : owners_) {
      if (owner != &game)
        CHECK_MESSAGE((after.contains(name) && after[name] == before[name]), name, " was not its own");
    }
    std::erase_if(owners_, [&](const auto& file) { return !after.contains(file.first); });
    for (const auto& file : after) owners_.try_emplace(file.first, &game);
    if (status != 2) check_nothing_is_stale(game, after);
    return status;
  }

  void check_nothing_is_stale(const Game& game, const Contents& files) {
    const Scratch fresh;
    render_into(fresh.path(), game, {});
    Contents right = visible(fresh.path());
    for (const auto& [name, bytes] : files) {
      if (owners_[name] != &game) continue;
      if (name != "manifest.csv") {
        CHECK_MESSAGE((right[name] == bytes), name, " is stale");
        CHECK_MESSAGE(has(files.at("manifest.csv"), name), name, " is not listed");
        continue;
      }
      for (const std::string_view line : split(trim(bytes), "\r\n")) {
        // The counts of cards, at the start, follow `--where`.
        const std::vector<std::string_view> cells = split(line, ",");
        CHECK_MESSAGE(has(right[name], fmt::format("{},{},", cells.at(6), cells.at(7))), line, " is stale");
      }
    }
  }

  std::mt19937 random_;
  Scratch scratch_;
  Path out_ = scratch_ / "out";
  std::array<Game, 2> games_ = {{{"base", {"a", "b", "c"}}, {"extra", {"x", "y"}}}};
  std::map<std::string, const Game*> owners_;  // Null for the user.
  int serial_ = 0;
};

}  // namespace

TEST_CASE(
    "whatever is edited, renamed, selected or put in the way, no file of another is lost and none is stale") {
  int refused = 0;
  int done = 0;
  for (unsigned seed = 1; seed <= 25; ++seed) {
    CAPTURE(seed);
    Studio studio(seed);
    for (int step = 0; step < 40; ++step) studio.step();
    refused += studio.refused;
    done += studio.done;
  }
  CHECK(refused > 50);
  CHECK(done > 100);
}

TEST_CASE_FIXTURE(Deck,
                  "a file of the user's stops every kind of output that would replace it, until --force") {
  for (const auto& [options, name] :
       std::map<std::string, std::string>{{"-o out/", "D-002-front.png"},
                                          {"--for tts -o out/", "deck.json"},
                                          {"--for screentop -o out/", "sheets.csv"},
                                          {"--for gallery -o out/", "index.html"},
                                          {"--for contact -o out/", "contact.png"},
                                          {"--check out/ --update", "D-001-front.png"},
                                          {"--check g/ --update --report out/", "junit.xml"},
                                          {"-o out/a.pdf", "a.pdf"},
                                          {"-o out/a.html", "a.html"},
                                          {"--rows 1 -o out/a.png", "a.png"}}) {
    CAPTURE(options);
    check_done("rm -rf out g");
    write("out/" + name, "<!doctype html>mine");
    check_in_the_way("cardrender deck.goblin " + options, name);
    CHECK(visible(*this / "g").empty());
    check_done(fmt::format("cardrender deck.goblin {} --force && ! grep -q mine$ out/{}", options, name));
    check_done(fmt::format(
        "echo w >> S.csv && sed -i s/x/xx/ S.csv && cardrender deck.goblin {0} && sed -i '$d; s/xx/x/' S.csv",
        options));
  }
}

TEST_CASE_FIXTURE(Deck, "an input is safe from --force, behind a pipe and outside the selection") {
  check_done(
      "cardrender deck.goblin --rows 1 -o out/one.png && cardrender deck.goblin --rows 2 -o out/two.png");
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\nout/one.png\nout/two.png\n");
  for (const char* command :
       {"cardrender deck.goblin --rows 1", "cardrender deck.goblin --where '[row] == 1'",
        "tmplc build deck.goblin --where '[row] == 1' | cardrender -",
        "tmplc build deck.goblin --embed | cardrender - --rows 1"})
    check_in_the_way(fmt::format("{} --dpi 20 --force -o out/two.png", command), "is an input");
}

TEST_CASE_FIXTURE(Deck,
                  "a project keeps its files when it is moved, with them or without, and behind a pipe") {
  check_done(
      "mkdir a && mv deck.goblin S.csv a && cardrender a/deck.goblin -o a/out/ && cardrender a/deck.goblin "
      "-o out/ && mv a b");
  write("b/S.csv", "a\nx\nq\n");
  check_done("cardrender b/deck.goblin -o b/out/ && tmplc build b/deck.goblin | cardrender - -o out/");
  CHECK(png_names(*this / "out").size() == 2);
  CHECK((visible(*this / "out") == visible(*this / "b/out")));
  // Even one with the same names is another project.
  check_done("mkdir copy && cp -r b copy/ && echo r >> copy/b/S.csv");
  check_in_the_way("cardrender copy/b/deck.goblin -o out/", "written by `b/deck.goblin`");
}

TEST_CASE_FIXTURE(
    Deck, "the files of a source that is gone fall only to one that has something in common with it") {
  write("other/deck.goblin", replace_all(goblin_deck(kTextFace), "Card: D", "Card: E"));
  write("other/S.csv", "a\nq\n");
  check_done("mkdir a && mv deck.goblin S.csv a && cardrender a/deck.goblin -o out/ && mv a b");
  check_in_the_way("cardrender other/deck.goblin -o out/", "written by `a/deck.goblin`");
  // No file keeps its name, but the cards are the same.
  check_done("sed 's/Card: D/Card: G/' b/deck.goblin > b/v2.goblin && cardrender b/v2.goblin -o out/");
  CHECK(png_names(*this / "out") == Strings{"G-001-front.png", "G-002-front.png", "G-003-front.png"});
}

TEST_CASE_FIXTURE(Deck, "a folder of pictures with a space in its name keeps its files when it is renamed") {
  check_done("cardrender deck.goblin --rows 1 -o 'my cards/a.png' && cardrender 'my cards' --dpi 20 -o out/");
  check_done("mv 'my cards' final && cardrender final --dpi 30 -o out/");
  // Another of the same name, in a folder of the same name, is another source.
  check_done("mkdir -p copy/project && cp -r final copy/project/");
  check_in_the_way("cardrender copy/project/final --dpi 20 -o out/", "written by `project/final`");
}

TEST_CASE_FIXTURE(Deck, "projects that share a template through a link are two") {
  write("other/S.csv", "a\nq\n");
  check_done("ln -s ../deck.goblin other/ && cardrender deck.goblin -o out/");
  check_in_the_way("cardrender other/deck.goblin -o out/", "written by `project/deck.goblin`");
}

TEST_CASE_FIXTURE(Deck,
                  "one --force hands a folder to a copy of the source, and names the faces that are left") {
  check_done("cardrender deck.goblin -o out/ && cp deck.goblin v2.goblin");
  write("S.csv", "a\nx\nw\n");
  const Outcome forced = run("cardrender v2.goblin -o out/ --force");
  CHECK(forced.status == 0);
  CHECK_MESSAGE(has(forced.err, "[R023]: `out/` still holds `D-003-front.png`,"), forced.err);
  write("S.csv", "a\nv\nw\n");
  check_done("cardrender v2.goblin -o out/");
}

TEST_CASE_FIXTURE(Deck, "a selection of no card leaves a virtual table's folder as it is") {
  check_done("cardrender deck.goblin -o printed/ && cardrender deck.goblin --for tts --max-side 200 -o out/");
  const Contents before = visible(*this / "out");
  for (const char* selection : {"--rows 9", "--changed-since printed/"}) {
    CHECK(has(run(fmt::format("cardrender deck.goblin --for tts {} -o out/", selection)).err, "R011"));
    CHECK((visible(*this / "out") == before));
  }
}

TEST_CASE_FIXTURE(Deck, "a card that fails leaves a shop's folder, though it is not selected") {
  check_done("cardrender deck.goblin --dpi 20 -o art/");
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\nart/D-001-front.png\nart/D-002-front.png\nlost.png\n");
  for (const char* selection : {"--rows 1", "--where '[row] == 1'"}) {
    for (const char* proof : {"cp art/D-003-front.png lost.png", "true"}) {
      INFO(std::string(selection), " after ", std::string(proof));
      run(fmt::format("{}; cardrender deck.goblin --dpi 20 -o out/; rm -f lost.png", proof));
      REQUIRE(png_names(*this / "out").size() == 3);
      check_done(fmt::format("cardrender deck.goblin --omit-errors --dpi 20 {} -o out/", selection));
      CHECK(png_names(*this / "out") == Strings{"D-001-front.png", "D-002-front.png"});
      CHECK_FALSE(has(read_text(*this / "out/manifest.csv"), "lost.png"));
    }
  }
}

TEST_CASE_FIXTURE(Deck, "the backs of cards that --where hides stay, be they shared or their own") {
  for (const char* text : {"\"all\"", "[a]"}) {
    write("deck.goblin",
          goblin_deck(
              kTextFace,
              fmt::format("Template: B\n  Text:\n    x: 1\n    y: 1\n    size: 1\n    text: {}\n", text)) +
              "  Back: B\n" +
              "Card: E\n  sheet: S\n  size: mini\n  x_units: 9\n  y_units: auto\n  Front: F\n");
    check_done("rm -rf out; cardrender deck.goblin --dpi 20 --default-backs -o out/");
    const Strings before = png_names(*this / "out");
    for (const char* deck : {"D", "E"}) {
      check_done(fmt::format(
          R"(tmplc build deck.goblin --where '[deck] == "{}"' | cardrender - --dpi 20 --default-backs -o out/)",
          deck));
      CHECK(png_names(*this / "out") == before);
    }
  }
}

TEST_CASE_FIXTURE(Deck, "cards that --where hides stay when a picture replaces their shared back") {
  check_done("cardrender deck.goblin --rows 1 --dpi 20 -o back.png");
  write("deck.goblin",
        goblin_deck(kTextFace, "Template: B\n  Text:\n    x: 1\n    y: 1\n    size: 1\n    text: \"all\"\n") +
            "  Back: B\n");
  for (const char* selection : {"", "--where '[row] == 1'"}) {
    check_done(fmt::format("cardrender deck.goblin --dpi 20 --back-picture back.png {} -o out/", selection));
    CHECK(png_names(*this / "out").size() == 4);
  }
}

TEST_CASE_FIXTURE(Deck,
                  "a record that names neither paths nor the manifest, as those of 0.2.0, is read as it is") {
  check_done(
      R"sh(cardrender deck.goblin -o out/ && sed -i -E '/manifest/d; s/,"(path|card|content)":"[^"]*"//g' out/.cardlathe-files)sh");
  check_done("cardrender deck.goblin --for gallery -o out/");
  write("extra/deck.goblin", goblin_deck(kTextFace));
  write("extra/S.csv", "a\nq\n");
  check_in_the_way("cardrender extra/deck.goblin -o out/", "D-001-front.png");
  write("S.csv", "a\nw\ny\n");
  check_done("cardrender deck.goblin --rows 1 -o out/");
  CHECK(png_names(*this / "out").size() == 2);
  CHECK(split(trim(read_text(*this / "out/manifest.csv")), "\n").size() == 3);
}

TEST_CASE_FIXTURE(Deck, "when no card is left, or none is sound, no picture is left") {
  for (const char* rows : {"a\n", "a\n\U00013000\n"}) {
    for (const char* options : {"--omit-errors", "--for tts --max-side 200"}) {
      write("S.csv", "a\nx\n");
      check_done(fmt::format("rm -rf out; cardrender deck.goblin {} -o out/", options));
      write("S.csv", rows);
      CHECK(run(fmt::format("cardrender deck.goblin {} -o out/", options)).status == 1);
      CHECK(png_names(*this / "out").empty());
    }
  }
}

TEST_CASE_FIXTURE(Deck, "a report or a built program replaces only one of its kind") {
  write("a.untap", "onReady() { }\n");
  write("out/a.scenario.json", R"({"players": [{"name": "North"}], "steps": []})");
  check_done("cp out/a.scenario.json b.scenario.json");
  check_in_the_way("untapc test --junit out/a.scenario.json b.scenario.json", "is not a JUnit report");
  check_in_the_way("untapc build a.untap -o out/a.scenario.json", "is not a built program");
  check_done(
      "for i in 1 2; do untapc test --junit r.xml b.scenario.json && untapc build a.untap -o p.json || exit; "
      "done");
  check_done("untapc build a.untap -o out/a.scenario.json --force");
}

}  // namespace cardlathe::test
