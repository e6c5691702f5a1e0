// How checking grows with a script's lines, and running with the cards on the table, through `untapc` itself.
#include <ctime>

#include "table/untapc_support.h"

namespace cardlathe::test {
namespace {

// The least CPU time of a few runs.
double milliseconds(const std::vector<std::string>& arguments, const std::string& input) {
  double best = 1e9;
  for (int run = 0; run < 5; ++run) {
    const std::clock_t start = std::clock();
    if (untapc(arguments, input).status != 0) std::abort();
    best = std::min(best, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

double check_time(int lines) {
  std::string script;
  for (int i = 0; i < lines / 10; ++i) {
    script += fmt::format(R"(onEmit("e{}") {{
  let units = zone("play-1").cards.where(it.meta.type == "unit" && !hasTag(it, "sick"));
  if (units.length > 2) {{
    tag(units, "ready");
    box("Row").addResource(units.length * 2, "Count");
  }} else {{
    askCard({{ text: "Which of " + units.length + "?", from: units, emit: "picked" }});
  }}
  for c of units {{ tip(c.title, c); }}
}}
)",
                          i);
  }
  return milliseconds({"check", "-"}, script);
}

// Each turn is one run, which reads, writes state and has one effect. The cards have scripts that it never
// sets off. Setting the table is timed apart and taken off.
double runs_a_second(const char* command, int cards) {
  constexpr int kRuns = 200'000;
  const auto time = [&](int turns) {
    return milliseconds(
        {command, "-"},
        scenario(
            "state n = 0\nonTurnEnd() { n = n + 1; if (me.life > 0) { attr(me.deck.top(1), 'counter1', n); } "
            "}",
            fmt::format(R"({{"nextTurn": {}}})", turns),
            fmt::format(
                R"("deck-1": [{{"title": "Bolt", "count": {}, "script": "onAttr('counter2') {{ tap(self); }}"}}])",
                cards)));
  };
  return kRuns * 1e3 / (time(kRuns) - time(0));
}

}  // namespace
}  // namespace cardlathe::test

int main() {  // NOLINT(bugprone-exception-escape): a benchmark that cannot run should abort.
  using namespace cardlathe::test;
  const double small = check_time(2000);
  const double large = check_time(20'000);
  fmt::print("check  2,000 lines {:.1f} ms   20,000 lines {:.1f} ms   ratio {:.1f}\n", small, large,
             large / small);
  for (const char* command : {"test", "run"}) {
    const double few = runs_a_second(command, 10);
    const double many = runs_a_second(command, 20'000);
    fmt::print("{:6} 10 cards {:.0f} runs/s   20,000 cards {:.0f} runs/s   ratio {:.2f}\n", command, few,
               many, few / many);
  }
}
