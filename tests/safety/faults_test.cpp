#include <doctest/doctest.h>

#include "base/platform.h"
#include "base/strings.h"
#include "support/project.h"
#include "support/system.h"

namespace cardlathe::test {
namespace {

using Contents = std::map<std::string, std::string>;

const std::vector<std::string> kOutputs = {"-o out/", "-o out/deck.pdf", "-o out/ --for screentop",
                                           "-o out/ --for gallery", "--check out/ --update"};

// Two versions of a deck: the second changes cards, adds one and drops one.
struct Edited : Project {
  Edited() {
    write("old.csv", "a\n1\n2\n3\n");
    write("deck.goblin", goblin_deck(kTextFace) + "  where: [a] != \"-\"\n");
    write("new.csv", "a\n4\n5\n-\n6\n");
  }

  static std::string render(std::string_view version, std::string_view output) {
    const bool pdf = has(output, ".pdf");
    return fmt::format("cardrender deck.goblin --sheet S={}.csv --jobs 1 {} {}", version, output,
                       pdf ? "" : "--max-side 64");
  }
  Contents cold(std::string_view version, std::string_view output) const {
    check_done("rm -rf out; " + render(version, output));
    return out();
  }
  // A link that leads nowhere is no file.
  Contents out() const {
    Contents contents;
    for (const std::string& name : Files().list(*this / "out")) {
      if (Files().exists(*this / ("out/" + name))) contents[name] = read_text(*this / ("out/" + name));
    }
    return contents;
  }
  Contents visible() const { return without_hidden(out()); }
  static Contents without_hidden(Contents contents) {
    std::erase_if(contents, [](const auto& file) { return file.first.starts_with('.'); });
    return contents;
  }

  void check_whole(const Contents& before, const Contents& after) const {
    for (const auto& [name, bytes] : visible()) {
      const auto is_in = [&](const Contents& version) {
        return version.contains(name) && version.at(name) == bytes;
      };
      CHECK_MESSAGE((is_in(before) || is_in(after)), name);
    }
  }

  bool can_trace() const {
    const bool can = run("strace -o /dev/null true").status == 0;
    if (!can) MESSAGE("skipped: strace cannot trace here");
    return can;
  }

  // Goes from the old version to the new, with `fault` striking at each of the `calls` in turn.
  void strike_everywhere(const std::string& output, std::string_view calls, std::string_view fault,
                         auto check) const {
    const Contents after = cold("new", output);
    const Contents before = cold("old", output);
    check_done("rm -rf start; cp -a out start");
    if (with_subfolder) check_done("mkdir start/more");
    int strikes = 0;
    for (const std::string_view call : split(calls, " ")) {
      for (int turn = 1;; ++turn) {
        INFO(output, ": ", call, " ", turn);
        // LeakSanitizer does not work under a tracer. The `?` is for the calls that Arm lacks.
        const Outcome outcome =
            run(fmt::format("rm -rf out; cp -a start out; ASAN_OPTIONS=detect_leaks=0 strace -f -o trace -e "
                            "'trace=?{0}' -e 'inject=?{0}:{1}:when={2}' {3}",
                            call, fault, turn, render("new", output)));
        if (const std::string trace = read_text(*this / "trace");
            !has(trace, "INJECTED") && !has(trace, "killed"))
          break;
        ++strikes;
        check_whole(before, after);
        check(outcome, without_hidden(before), without_hidden(after));
        // Back to the old version, so that what the struck run added must be pruned.
        check_done(render("old", output));
        CHECK((out() == before));
        CHECK(check_done("find . -type l -o -name '.cardlathe-*' ! -name .cardlathe-files").empty());
      }
    }
    CHECK(strikes > 0);
  }

  bool with_subfolder = false;
};

}  // namespace

TEST_CASE_FIXTURE(Edited,
                  "a kill at any step leaves whole files, goldens of one version, and a right next run") {
  if (!can_trace()) return;
  check_done("mkdir a b");
  const bool can_swap = exchange_paths(*this / "a", *this / "b");
  for (const std::string& output : kOutputs) {
    strike_everywhere(output, "write rename renameat renameat2 unlink unlinkat rmdir", "signal=KILL",
                      [&](const Outcome& outcome, const Contents& before, const Contents& after) {
                        CHECK(outcome.status != 0);
                        if (can_swap && has(output, "--update"))
                          CHECK((visible() == before || visible() == after));
                      });
  }
}

TEST_CASE_FIXTURE(
    Edited, "where the folder cannot be swapped, each golden is whole, old or new, and none is a link") {
  if (!can_trace()) return;
  with_subfolder = true;
  strike_everywhere("--check out/ --update", "rename renameat unlink unlinkat", "signal=KILL",
                    [&](const Outcome& /*outcome*/, const Contents& before, const Contents& after) {
                      for (const auto& file : visible())
                        CHECK(std::ranges::count(before, file) + std::ranges::count(after, file) > 0);
                      CHECK(check_done("find out -type l").empty());
                    });
}

TEST_CASE_FIXTURE(Edited, "a disk that fills at any step is reported, and replaces nothing") {
  if (is_sanitized() || !can_trace()) return;
  for (const std::string& output : kOutputs) {
    strike_everywhere(output, "write", "error=ENOSPC",
                      [&](const Outcome& outcome, const Contents& before, const Contents& after) {
                        if (outcome.status == 0) {
                          CHECK((visible() == after));
                          return;
                        }
                        CHECK(outcome.status == 2);
                        CHECK(has(outcome.err, "no space left"));
                        const Contents now = visible();
                        CHECK(std::ranges::includes(now, before));
                      });
  }
}

TEST_CASE_FIXTURE(Edited, "a limit on file sizes and a read-only folder are reported, and change nothing") {
  // Root may write anywhere until it gives that up.
  const std::string as_user =
      run("test $UID = 0").status == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-all " : "";
  const bool can_refuse =
      run("mkdir -m 555 shut; " + as_user + "true && ! " + as_user + "touch shut/a").status == 0;
  if (!can_refuse) MESSAGE("skipped in part: no folder is read-only here");
  for (const std::string& output : kOutputs) {
    const Contents before = cold("old", output);
    // ThreadSanitizer must not find a place for a file of its own, which it could not write.
    check_refused(std::string(is_sanitized() ? "export TMPDIR=/absent; " : "") + "(ulimit -f 0; " +
                      render("new", output) + ") 2>&1 | cat",
                  "file too large");
    if (can_refuse) check_refused("chmod 555 out; " + as_user + render("new", output), "permission denied");
    check_done("chmod 755 out");
    CHECK_MESSAGE((out() == before), output);
  }
}

TEST_CASE_FIXTURE(Edited, "standard output that is closed or full is a failure") {
  copy("examples/harbor", "harbor");
  for (const std::string command :
       {"tmplc build deck.goblin", "tmplc data deck.goblin", "cardrender deck.goblin -o -",
        "untapc run harbor/raid.scenario.json", "untapc build harbor/board.untap --game harbor/game.json",
        "untapc reference", "tmplc --version", "cardrender --help"}) {
    if (!kOnMac) check_refused(command + " >/dev/full", "F003");
    // The command starts when the pipe's reader has gone.
    check_refused("exec 3> >(true); wait $!; " + command + " >&3", "F003");
  }
}

TEST_CASE_FIXTURE(Edited, "a run that is out of memory says so, and leaves nothing") {
  if (is_sanitized() || kOnMac) {
    MESSAGE("skipped: memory cannot be limited here");
    return;
  }
  write("deck.goblin", replace_all(goblin_deck(kTextFace), "_mm: 20", "_mm: 150"));
  check_refused("ulimit -v 300000; cardrender deck.goblin --dpi 2400 --bleed 1 --jobs 1 -o out/", "F004");
  CHECK(out().empty());
  std::string nested = "Rectangle:\n  x: 0\n  y: 0\n  width: 10\n  height: 10\n  color: red";
  for (int i = 0; i < 12; ++i) nested = "Group:\n  opacity: 0.9\n  " + replace_all(nested, "\n", "\n  ");
  write("deck.goblin", replace_all(goblin_deck(nested), "_mm: 20", "_mm: 300"));
  check_done("cardrender deck.goblin --dpi 10 --check out/ --update");
  const Contents before = out();
  check_refused("ulimit -v 400000; cardrender deck.goblin --jobs 1 --check out/ --update", "F004");
  CHECK((out() == before));
}

TEST_CASE_FIXTURE(Edited, "a face that lacks its picture does not replace its golden") {
  copy("tests/render/pictures/quarters.png", "x");
  write("deck.goblin", goblin_deck(kPictureFace));
  check_done("cardrender deck.goblin --check out/ --update");
  const Contents before = out();
  check_refused("rm x; cardrender deck.goblin --check out/ --update", "R001");
  CHECK((out() == before));
}

TEST_CASE_FIXTURE(Edited, "two runs into one folder leave the files of one of them") {
  write("old.csv", "a\n" + repeated("@\n", 60));
  write("new.csv", "a\n" + repeated("x@\n", 50));
  for (const std::string& output : kOutputs) {
    const Contents first = cold("old", output);
    const Contents second = cold("new", output);
    for (const char* start : {"rm -rf out", "true", "rm -rf out"}) {
      check_done(fmt::format("{}; {} & {} && wait $!", start, render("old", output), render("new", output)));
      CHECK_MESSAGE((out() == first || out() == second), output);
    }
  }
}

TEST_CASE_FIXTURE(Edited, "a selection keeps the manifest's other records") {
  write("old.csv", "a\n\"1,\n\"\"\"\n2\n3\n");
  write("new.csv", "a\n\"1,\n\"\"\"\n9\n3\n4\n");
  const Contents after = cold("new", "-o out/");
  cold("old", "-o out/");
  check_done(render("new", "-o out/ --rows 2,4"));
  CHECK((out() == after));
  cold("old", "-o out/");
  CHECK(check_done(render("new", R"(-o out/ --where '[a] == "9"')") +
                   "; grep -o '[^,]*,D-00.' out/manifest.csv | tail -2") == "9,D-002\n3,D-003\n");
  check_done("rm out/D-003-front.png; " + render("new", "-o out/ --rows 1"));
  CHECK_FALSE(has(out().at("manifest.csv"), "D-003"));
}

TEST_CASE_FIXTURE(Project, "an unknown deck beside a known one writes nothing") {
  const std::string deck = goblin_deck(kTextFace);
  write("deck.goblin", deck + replace_all(deck.substr(deck.find("Card:")), "Card: D", "Card: E"));
  check_refused("cardrender deck.goblin --dpi 20 --deck D --deck Z -o out/", "no deck `Z`");
  check_done("test ! -e out");
  CHECK(check_done("cardrender deck.goblin --dpi 20 --deck E --deck D -o out/; ls out") ==
        "D-001-front.png\nE-001-front.png\nmanifest.csv\n");
}

TEST_CASE_FIXTURE(Project, "a PDF's pictures wait in TMPDIR, if there is one") {
  copy("tests/render/pictures/quarters.png", "x");
  write("deck.goblin", goblin_deck(kPictureFace));
  check_done(
      "mkdir spare; touch -d 2001-01-01 spare mark; TMPDIR=spare cardrender deck.goblin -o a.pdf && test "
      "spare -nt mark && rmdir spare");
  check_done("TMPDIR=absent cardrender deck.goblin -o b.pdf && cmp a.pdf b.pdf");
}

TEST_CASE_FIXTURE(Project, "the fonts for an SVG's text leave nothing in TMPDIR") {
  write("x", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><text y='15'>A</text></svg>");
  write("deck.goblin", goblin_deck(kPictureFace));
  check_done("mkdir spare; TMPDIR=spare cardrender deck.goblin --dpi 20 -o out/ && rmdir spare");
}

TEST_CASE_FIXTURE(Project,
                  "an SVG's text that is enlarged very much does not spoil the font for other cards") {
  const std::string start = "<svg xmlns='http://www.w3.org/2000/svg' viewBox=";
  write("small", start + "'0 0 1 1'><text y='1' font-size='1'>A</text></svg>");
  write("large", start + "'0 0 90 90'><text y='50'>B</text></svg>");
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\nsmall\nlarge\n");
  CHECK(check_done("cardrender deck.goblin --dpi 600 --jobs 1 -o out/ 2>&1").empty());
}

TEST_CASE_FIXTURE(Project, "untapc writes through a link that -o names, and replaces no pipe") {
  write("a.untap", "onReady() { }\n");
  check_done(
      "ln -s real.json link.json; untapc build a.untap -o link.json && test -L link.json -a -s real.json");
  check_refused("mkfifo pipe; untapc build a.untap -o pipe", "a pipe or a device");
  check_done("test -p pipe");
  check_refused("untapc build a.untap --root absent -o never.json", "not a folder");
  check_done("test ! -e never.json");
}

}  // namespace cardlathe::test
