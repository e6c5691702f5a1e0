// How long rendering 500 cards into a folder again takes, against the first time.
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kDeck = R"(Sheet: Cards
  column name: Text
  column cost: Number
  column rules: Text
Template: Face
  Rectangle:
    x: 0
    y: 0
    width: full
    height: full
    color: #35506b
  Rectangle:
    x: 1
    y: 16
    width: 18
    height: 11
    color: #f7f2e6
  Repeat: [cost] as i
    Icon:
      x: 1 + [i] * 2
      y: 5
      size: 2
      code: "HEARTS"
  Text:
    x: 1
    y: 1
    size: 1.8
    color: white
    text: [name]
  TextBox:
    x: 2
    y: 17
    width: 16
    height: 9
    size: 1
    text: [rules]
Card: Unit
  sheet: Cards
  size: poker
  x_units: 20
  y_units: auto
  Front: Face
)";

std::string sheet(int edit) {
  std::string csv = "name,cost,rules\n";
  for (int i = 0; i < 500; ++i) {
    csv += fmt::format(
        "Warden {0},{1},When this enters play draw {1} cards. Each rival then discards down to {2} cards and "
        "loses a turn.\n",
        i, i % 8, i == 250 ? edit : i);
  }
  return csv;
}

// Of the whole command, less the shell that starts it.
double milliseconds(const std::string& command) {
  const Outcome outcome = shell("TIMEFORMAT=%R; time " + command);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return 1000 * std::stod(outcome.err);
}

void report() {
  const Scratch project;
  const std::string command =
      fmt::format("{} {} -o {}", tool("cardrender"), project.write("deck.goblin", kDeck), project / "out/");
  double cold = 1e9;
  double edited = 1e9;
  double unchanged = 1e9;
  for (int run = 0; run < 5; ++run) {
    std::filesystem::remove_all(project / "out");
    project.write("Cards.csv", sheet(1));
    cold = std::min(cold, milliseconds(command));
    unchanged = std::min(unchanged, milliseconds(command));
    project.write("Cards.csv", sheet(2));
    edited = std::min(edited, milliseconds(command));
  }
  fmt::print("cold {:.0f} ms   one cell edited {:.0f} ms, ratio {:.3f}   unchanged {:.0f} ms, ratio {:.3f}\n",
             cold, edited, edited / cold, unchanged, unchanged / cold);
}

}  // namespace
}  // namespace cardlathe::test

int main() {  // NOLINT(bugprone-exception-escape): a benchmark whose command fails should abort.
  cardlathe::test::report();
}
