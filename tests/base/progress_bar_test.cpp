#include "base/progress_bar.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <sstream>
#include <utility>

namespace cardlathe::test {
namespace {

using std::chrono::milliseconds;

// Standard output and standard error both lead to it.
struct Terminal {
  Terminal() { setenv("TERM", "xterm", 1); }

  std::unique_ptr<ProgressBar> open_bar() {
    return std::make_unique<ProgressBar>(context, "card", [this] { return now; });
  }

  // What a person sees.
  std::string screen() const {
    std::string above;
    std::string line;
    std::size_t column = 0;
    const std::string all = said.str();
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (all[at] == '\x1B') {
        at = all.find_first_of("Khl", at);
        if (all[at] == 'K') line.resize(column);
      } else if (all[at] == '\r' || all[at] == '\n') {
        if (all[at] == '\n') above += std::exchange(line, {}) + '\n';
        column = 0;
      } else {
        line.replace(column++, 1, 1, all[at]);
      }
    }
    return above + line;
  }

  std::chrono::steady_clock::time_point now;
  std::stringstream said;
  std::ostream out{said.rdbuf()};
  Files files;
  Reporter reporter{said, DiagnosticFormat::text, false};
  Context context{{said, out, said, true, true}, files, reporter};
};

}  // namespace

TEST_CASE_FIXTURE(Terminal, "long work shows its share and the time left, and leaves no trace") {
  auto bar = open_bar();
  now += milliseconds(400);
  bar->show(10, 100);
  CHECK(said.str().empty());
  now += milliseconds(29'600);
  bar->show(25, 100);
  CHECK(screen() == "[######------------------]  25%, 25 of 100 cards, 1 min 30 s left");
  now += milliseconds(6000);
  bar->show(90, 100);
  CHECK(screen() == "[#####################---]  90%, 90 of 100 cards, 4 s left");
  now += milliseconds(200);
  bar->show(120, 100);
  CHECK(screen() == "[########################] 100%, 120 of 120 cards");
  now += milliseconds(200);
  bar->show(7, 0);
  CHECK(screen() == "7 cards...");
  bar.reset();
  CHECK(screen().empty());
}

TEST_CASE_FIXTURE(Terminal, "the bar makes way for messages and results, and waits for their ends") {
  auto bar = open_bar();
  const auto tick = [&] {
    now += milliseconds(1000);
    bar->show(1, 2);
  };
  tick();
  reporter.report({"X1", Severity::warning, "odd"});
  tick();
  out << "ok " << 1;
  tick();
  out << '\n';
  tick();
  CHECK(screen().starts_with("warning[X1]: odd\nok 1\n[####"));
  out.setstate(std::ios::badbit);
  bar.reset();
  CHECK(screen() == "warning[X1]: odd\nok 1\n");
  CHECK(out.bad());
}

TEST_CASE_FIXTURE(Terminal, "there is no bar where no person would see it") {
  SUBCASE("in a pipe") { context.streams.err_is_terminal = false; }
  SUBCASE("on a terminal that cannot redraw") { setenv("TERM", "dumb", 1); }
  const auto bar = open_bar();
  now += milliseconds(9000);
  bar->show(1, 2);
  CHECK(said.str().empty());
}

}  // namespace cardlathe::test
