// What `untapc run` and `untapc test` print about a table or a trace.
#pragma once

#include "base/diagnostic.h"
#include "base/result.h"
#include "frontend/simulator/library.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// The last record of a trace: the whole table.
Record final_record(Table& table);

// A record as a line of a log that a person reads; empty if another record says it all.
std::string pretty_line(const Record& record);
// Appends it, after its time.
void append_pretty(std::string& out, const Record& record);

// Every read of a card's id, a box's title, `me`, `turn`, `game` or `zones`, as a script at `seat` would
// write it, with its value. With no seat, it is that of the card or box, else the first.
Result<std::string> inspect(Table& table, Seat* seat, const std::string& what);

// Each handler, body and branch of `programs` that was never reached, and a total.
std::string coverage_report(const std::vector<untap::ProgramRef>& programs, const Coverage& coverage);

struct TestResult {
  std::string file;
  std::string name;  // Empty if the file has no `tests`.
  bool ran = false;
  std::vector<Diagnostic> problems;

  std::string title() const { return name.empty() ? file : file + ": " + name; }
  bool passed() const { return ran && problems.empty(); }
};

// Plays each test of a scenario. What is wrong goes to the library's diagnostics too.
std::vector<TestResult> run_tests(const Path& file, Library& library, Coverage* coverage);
std::string junit_report(const std::vector<TestResult>& results);

}  // namespace cardlathe::simulator
