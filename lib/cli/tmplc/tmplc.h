// The commands of `tmplc`.
#pragma once

#include "cli/command.h"
#include "ir/ignoring_sink.h"

namespace cardlathe::cli {

Program tmplc_program();

Command tmplc_check_command();
Command tmplc_build_command();
Command tmplc_data_command();
Command tmplc_stats_command();

// Prints diagnostics.
class ReportingSink : public ir::IgnoringSink {
 public:
  explicit ReportingSink(Reporter& reporter) : reporter_(reporter) {}

  void diagnostic(const Diagnostic& diagnostic) override { reporter_.report(diagnostic); }

 private:
  Reporter& reporter_;
};

}  // namespace cardlathe::cli
