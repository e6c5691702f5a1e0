// How long the language servers take to answer, from the bytes of a request to those of its reply.
#include <algorithm>
#include <chrono>
#include <ctime>

#include "support/support.h"
#include "tooling/ide/languages.h"
#include "tooling/ide/server.h"

namespace cardlathe::test {
namespace {

using Object = Json::Object;

constexpr double kTargetMs = 20;
constexpr int kRuns = 31;

// The cursor stands at the end of the last line, which is half typed.
std::string goblin_text(int lines) {
  std::string text =
      "Sheet: Cards\n  column title: Text\nCard: Deck\n  sheet: Cards\n  size: poker\n  x_units: 20\n"
      "  y_units: auto\n  Front: Part0\n";
  for (int i = 0; i < lines / 10; ++i) {
    text += fmt::format(
        "Template: Part{0}\n  param gap: Number = {0}\n  let left: [gap] * 2 + 1\n  Text:\n    x: [left]\n   "
        " y: half\n"
        "    size: 2\n    color: mix(teal, #ffffff, 0.5)\n    text: \"[title] {0}\"\n\n",
        i);
  }
  return text + "Template: Last\n  Text:\n    color: t";
}

std::string untap_text(int lines) {
  std::string text = "state score = 0\n";
  for (int i = 0; i < lines / 8; ++i) {
    text += fmt::format(
        "onEmit(\"step{0}\") {{\n  let found = zone(\"play-1\").cards.where(it.mine);\n  if (found.length > "
        "{0}) {{\n"
        "    score = score + 1;\n    tag(found, \"seen\");\n  }}\n}}\n\n",
        i);
  }
  return text + "onEmit(\"last\") {\n  t";
}

struct Timing {
  double median = 0;
  double worst = 0;
  double cpu = 0;  // The median of the thread that answers, which other programs do not disturb.
};

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

Timing measure(const std::function<void()>& work) {
  std::vector<double> times;
  std::vector<double> cpu;
  for (int run = 0; run < kRuns; ++run) {
    const auto start = std::chrono::steady_clock::now();
    const double used = thread_ms();
    work();
    cpu.push_back(thread_ms() - used);
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::ranges::sort(times);
  std::ranges::sort(cpu);
  return {times[kRuns / 2], times.back(), cpu[kRuns / 2]};
}

std::map<std::string, Timing> time_requests(ide::Language& language, const std::string& text) {
  const Scratch folder;
  folder.write("Cards.csv", "title\nImp\n");
  std::atomic<std::size_t> answers = 0;
  ide::Server server(language,
                     [&](const std::string& body) { answers += has(body, R"("result":[{"label")") ? 1 : 0; });
  const Json uri = ide::file_uri(folder / fmt::format("big.{}", language.name()));
  const Json document = Object{{"uri", uri}};
  const int last = static_cast<int>(std::ranges::count(text, '\n'));
  const int column = static_cast<int>(text.size() - text.rfind('\n')) - 1;
  const Json cursor = Object{{"line", last}, {"character", column}};
  const auto message = [](const char* method, const Json& params, bool request) {
    Object members{{"method", method}, {"params", params}};
    if (request) members.push_back({"id", 1});
    return Json(members).dump();
  };
  const Json at = Object{{"textDocument", document}, {"position", cursor}};
  const Json typed =
      Object{{"range", Object{{"start", Object{{"line", last}, {"character", column - 1}}}, {"end", cursor}}},
             {"text", "m"}};
  const std::string edit =
      message("textDocument/didChange",
              Object{{"textDocument", document}, {"contentChanges", Json::Array(1, typed)}}, false);
  const auto ask = [&](const char* method) { server.receive(message(method, at, true)); };

  ask("initialize");
  server.receive(
      message("textDocument/didOpen", Object{{"textDocument", Object{{"uri", uri}, {"text", text}}}}, false));
  server.wait_until_published();
  std::map<std::string, Timing> timings;
  timings["completion"] = measure([&] { ask("textDocument/completion"); });
  timings["completion after an edit"] = measure([&] {
    server.receive(edit);
    ask("textDocument/completion");
  });
  if (answers != 2 * std::size_t{kRuns}) throw std::runtime_error("a completion came back empty");
  timings["diagnostics after an edit"] = measure([&] {
    server.receive(edit);
    server.wait_until_published();
  });
  timings["semantic tokens"] = measure([&] { ask("textDocument/semanticTokens/full"); });
  return timings;
}

bool report(ide::Language& language, std::string (*text)(int)) {
  const std::map<std::string, Timing> small = time_requests(language, text(2000));
  const std::map<std::string, Timing> large = time_requests(language, text(20'000));
  for (const auto& [name, timing] : small) {
    fmt::print("{:7} {:26} {:7.2f} {:7.2f} {:10.2f} {:6.1f}x {:9.2f} {:10.2f}\n", language.name(), name,
               timing.median, timing.worst, large.at(name).median, large.at(name).median / timing.median,
               timing.cpu, large.at(name).cpu);
  }
  return small.at("completion after an edit").median <= kTargetMs;
}

}  // namespace
}  // namespace cardlathe::test

int main() try {
  using namespace cardlathe;
  fmt::print("{:34} {:>7} {:>7} {:>10} {:>7} {:>9} {:>10}\n", "milliseconds, by lines", "2,000", "worst",
             "20,000", "growth", "CPU 2,000", "CPU 20,000");
  const bool goblin = test::report(*ide::goblin_language(), test::goblin_text);
  const bool untap = test::report(*ide::untap_language(), test::untap_text);
  return goblin && untap ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 2;
}
