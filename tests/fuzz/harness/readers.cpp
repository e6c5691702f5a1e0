#include "fuzz/harness/readers.h"

#include "base/strings.h"
#include "frontend/goblin/compile.h"
#include "frontend/sheet/survey.h"
#include "frontend/simulator/picture/picture.h"
#include "frontend/simulator/scenario/random_player.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/verbs.h"

namespace cardlathe::fuzz {
namespace {

constexpr std::size_t kRowsToVisit = 6;
constexpr std::size_t kCardsOnADrawnTable = 30;

void visit_cells(const sheet::Sheet& rows) {
  for (std::size_t column = 0; column < std::min(rows.column_count(), kRowsToVisit); ++column) {
    require(!find_invalid_utf8(rows.header(column) + rows.header_place(column).excerpt), "headers are UTF-8");
    for (std::size_t row = 0; row < std::min(rows.row_count(), kRowsToVisit); ++row) {
      require(!find_invalid_utf8(rows.cell(row, column)), "cells are UTF-8");
      require(!rows.is_blank(row, column) || !rows.to_number(rows.cell(row, column)),
              "a blank cell is no number");
      require(rows.place(row, column).line > 0, "each cell has a place");
    }
  }
}

void play_on(simulator::Session& session, std::uint64_t seed, int steps) {
  simulator::Random random(seed);
  std::deque<Json> invented;
  for (int i = 1; i <= steps; ++i) {
    const Json& json = invented.emplace_back(simulator::random_step(session.table(), random));
    static_cast<void>(session.take({simulator::find_verb(json.object()->front().key), &json}));
  }
}

}  // namespace

void read_sheet(const std::string& bytes) {
  using sheet::Need;
  static const sheet::Request kRequests[] = {
      {.other_columns = true},
      {.columns = {{"name"},
                   {"cost", Need::optional, {"price"}, sheet::Holds::figures},
                   {"rules@de", Need::companion}},
       .matching = sheet::Matching::letters_and_digits,
       .name = "Cards"},
      {.columns = {{"name"}, {.name = "count", .holds = sheet::Holds::numbers}},
       .other_columns = true,
       .tab = "Cards",
       .encoding = "windows-1252"},
  };
  for (const sheet::Request& request : kRequests) {
    Diagnostics diagnostics;
    const std::optional<sheet::Sheet> rows = sheet::read_sheet("sheet", bytes, request, diagnostics);
    require(rows || diagnostics.has_errors(), "a refusal says why");
    print(diagnostics);
    if (rows) visit_cells(*rows);
  }
  for (const std::optional<int> header_row : {std::optional<int>(), std::optional(sheet::kNoHeaderRow)}) {
    Diagnostics diagnostics;
    if (const auto rows = sheet::survey_sheet("sheet", bytes, {}, header_row, diagnostics))
      visit_cells(*rows);
    print(diagnostics);
  }
}

void draw_goblin(const std::string& source, const Parts& parts, Depth depth) {
  const Path folder = "tests/frontend/goblin/pictures";
  Files files;
  overlay(parts, folder, files);
  const goblin::Options options{.language = parts.contains("Items.de.csv") ? "de" : ""};
  draw_deck(depth, [&](ir::Sink& sink) { goblin::compile(folder / source, options, files, sink); });
}

void draw_designs(designer::Options options, const Parts& parts) {
  const Path folder = "examples/lanternfall";
  Files files;
  overlay(parts, folder, files);
  for (std::string* path : {&options.source, &options.pack, &options.collection, &options.cards}) {
    if (!path->empty() && *path != "builtin") *path = folder / *path;
  }
  draw_deck(Depth::layout, [&](ir::Sink& sink) { designer::generate(options, files, sink); });
}

void play(const Parts& parts, int random_steps) {
  const Path folder = "examples/harbor";
  Files files;
  overlay(parts, folder, files);
  Diagnostics diagnostics;
  simulator::Library library(files, {}, diagnostics);
  const std::unique_ptr<simulator::Scenario> scenario =
      simulator::read_scenario(folder / "scenario.json", library);
  require(scenario || diagnostics.has_errors(), "a refusal says why");
  print(diagnostics);
  if (!scenario) return;

  const simulator::Observer trace = [](const simulator::Record& record) {
    std::string line;
    simulator::append_record(line, record);
    simulator::append_pretty(line, record);
    require(!find_invalid_utf8(line), "a trace is UTF-8", line);
  };
  simulator::Coverage coverage;
  const simulator::Test& test = scenario->tests.empty() ? scenario->shared : scenario->tests.back();
  simulator::Session session(*scenario, test, {trace, &coverage, Severity::error});
  for (const Diagnostic& failure : session.play()) print(failure);
  play_on(session, test.seed, random_steps);
  simulator::coverage_report(library.programs(), coverage);
  simulator::Table& table = session.table();
  if (table.cards.size() > kCardsOnADrawnTable) return;
  trace(simulator::final_record(table));
  if (!parts.contains("draw")) return;
  static_cast<void>(simulator::inspect(table, nullptr, parts.at("draw")));
  draw_deck(Depth::layout,
            [&](ir::Sink& sink) { simulator::draw_table(table, simulator::Faces(table), sink); });
}

}  // namespace cardlathe::fuzz
