// How `tmplc build` grows with a deck, and what effects add to a face that has a photograph.
#include <ctime>
#include <fstream>
#include <iostream>

#include "bench/photograph.h"
#include "driver/tmplc.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr int kFaces = 100;

std::string sheet_of(int rows) {
  std::string text = "name,cost,health,rules,art\n";
  for (int i = 0; i < rows; ++i) {
    text += fmt::format(
        "Warden of Gate {0},{1},{2},\"When it enters play, draw {1} cards. At dusk, each rival with fewer "
        "than {0} "
        "coins returns a token to the supply.\",{0}.jpg\n",
        i, i % 9 + 1, i % 8 + 1);
  }
  return text;
}

// The least CPU time of a few runs, with standard output thrown away.
double milliseconds(const driver::Program& program, const std::vector<std::string>& arguments) {
  double best = 1e9;
  for (int run = 0; run < 3; ++run) {
    std::ofstream nowhere("/dev/null");
    const std::clock_t start = std::clock();
    if (driver::run_program(program, arguments, {std::cin, nowhere, std::cerr}) != 0) std::exit(1);
    best = std::min(best, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

// A process of its own, so that no picture is cached from the run before.
double face_milliseconds(const std::string& source, const std::string& deck, const std::string& target) {
  double best = 1e9;
  for (int run = 0; run < 3; ++run) {
    std::filesystem::remove_all(target);  // Else unchanged faces would not be painted again.
    const Outcome timed = shell(fmt::format("TIMEFORMAT='%3U %3S'; time {} {} --deck {} --jobs 1 -o {}",
                                            tool("cardrender"), source, deck, target));
    if (timed.status != 0) throw std::runtime_error(timed.err);
    best = std::min(best,
                    1e3 * (std::stod(timed.err) + std::stod(timed.err.substr(timed.err.find(' ')))) / kFaces);
  }
  return best;
}

void report_compiling(const Scratch& folder) {
  const std::string source =
      folder.write("plain.goblin", read_text(project_path("tests/bench/goblin/plain.goblin")));
  const auto time = [&](int rows) {
    folder.write("Cards.csv", sheet_of(rows));
    return milliseconds(driver::tmplc_program(), {"build", source});
  };
  const double small = time(10'000);
  const double large = time(100'000);
  fmt::print("tmplc build  10,000 cards {:.0f} ms   100,000 cards {:.0f} ms   ratio {:.1f}\n", small, large,
             large / small);
}

void report_effects(const Scratch& folder) {
  const std::string source =
      folder.write("effects.goblin", read_text(project_path("tests/bench/goblin/effects.goblin")));
  folder.write("Cards.csv", sheet_of(kFaces));
  for (int i = 0; i < kFaces; ++i) folder.write(fmt::format("{}.jpg", i), photograph(i));
  for (const char* target : {"faces/", "deck.pdf"}) {
    const double art = face_milliseconds(source, "Art", folder / target);
    const double effects = face_milliseconds(source, "Effects", folder / target);
    fmt::print("{:12} art {:.1f} ms a face   with effects {:.1f} ms   ratio {:.2f}\n", target, art, effects,
               effects / art);
  }
}

}  // namespace
}  // namespace cardlathe::test

int main() {  // NOLINT(bugprone-exception-escape): a benchmark that cannot run its own decks should abort.
  const cardlathe::test::Scratch folder;
  cardlathe::test::report_compiling(folder);
  cardlathe::test::report_effects(folder);
}
