// What a designed face costs beside a Goblin face with a photograph and wrapped text.
#include <sys/resource.h>

#include <array>
#include <cstdio>

#include "bench/photograph.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr int kCards = 200;

std::string sheet(int cards, bool with_art) {
  constexpr std::array kCosts = {"1W", "2U", "BB", "3R", "4G", "WU", "BR", "RG", "5", "WUB"};
  std::string csv = "name,cost,type,rules,pt,art\n";
  for (int i = 0; i < cards; ++i) {
    std::string rules = "Flying\\n";
    for (int line = 0; line <= i % 7; ++line)
      rules += fmt::format("When a lantern is lit, gain {} life. ", i + line);
    csv += fmt::format("Warden {},{},Creature - Owl,\"{}\",2/{},{}\n", i, kCosts[i % kCosts.size()], rules,
                       i % 9, with_art ? fmt::format("{}.jpg", i) : "");
  }
  return csv;
}

constexpr const char* kGoblin = R"(Sheet: Cards
  column name: Text
  column rules: Text
  column art: Text

Template: Plain
  Image:
    x: 1
    y: 3
    width: 18
    height: 13.5
    fit: cover
    src: [art]
  Text:
    x: 1
    y: 0.8
    size: 1.6
    text: [name]
  TextBox:
    x: 1
    y: 17
    width: 18
    height: 10
    size: 0.8
    text: [rules]

Card: Unit
  sheet: Cards
  size: poker
  x_units: 20
  y_units: auto
  Front: Plain
)";

// CPU time in a process of its own, so that no run warms another's caches.
double milliseconds_a_face(const std::string& arguments, int cards) {
  const auto spent = [] {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
  };
  const Scratch out;
  const double before = spent();
  const Outcome outcome = shell(fmt::format("{} {} -o {}", tool("cardrender"), arguments, out / "faces/"));
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return (spent() - before) / cards;
}

void compare() {
  const Scratch folder;
  for (int i = 0; i < kCards; ++i) folder.write(fmt::format("{}.jpg", i), photograph(i));
  const std::string with_art = folder.write("Cards.csv", sheet(kCards, true));
  const double goblin = milliseconds_a_face(folder.write("deck.goblin", kGoblin), kCards);
  fmt::print("{:<32}{:5.1f} ms a face\n", "Goblin, with art", goblin);
  const auto report = [&](std::string_view job, const std::string& source, int cards) {
    const double cost = milliseconds_a_face(source + " --pack builtin", cards);
    fmt::print("{:<32}{:5.1f} ms a face, {:.2f} times that\n", job, cost, cost / goblin);
  };
  report("designer, with art", with_art, kCards);
  report("designer, no art", folder.write("plain.csv", sheet(kCards, false)), kCards);
  report("designer, no art, 10 x the cards", folder.write("many.csv", sheet(10 * kCards, false)),
         10 * kCards);
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  fmt::print("peak memory {} MB\n", usage.ru_maxrss / 1024);
}

}  // namespace
}  // namespace cardlathe::test

int main() try { cardlathe::test::compare(); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
