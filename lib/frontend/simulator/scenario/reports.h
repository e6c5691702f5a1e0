// What `untapc run` and `untapc test` print about a table or a trace.
#pragma once

#include "base/diagnostic.h"
#include "base/result.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// The last record of a trace: the whole table.
Record final_record(Table& table);

// Appends a record as a line of a log that a person reads.
void append_pretty(std::string& out, const Record& record);

// Every read of a card's id, a box's title, `me`, `turn`, `game` or `zones`, as a script at `seat` would
// write it, with its value. With no seat, it is that of the card or box, else the first.
Result<std::string> inspect(Table& table, Seat* seat, const std::string& what);

// Each handler, body and branch of `programs` that was never reached, and a total.
std::string coverage_report(const std::vector<untap::ProgramRef>& programs, const Coverage& coverage);

struct TestResult {
  std::string file;
  bool ran = false;
  std::vector<Diagnostic> problems;

  bool passed() const { return ran && problems.empty(); }
};

std::string junit_report(const std::vector<TestResult>& results);

}  // namespace cardlathe::simulator
