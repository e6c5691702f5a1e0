// The commands of `tmplc`.
#pragma once

#include "driver/command.h"
#include "ir/deck.h"

namespace cardlathe::driver {

Program tmplc_program();

Command tmplc_check_command();
Command tmplc_build_command();
Command tmplc_data_command();

// Prints diagnostics, and drops whatever a subclass does not take.
class ReportingSink : public ir::Sink {
 public:
  explicit ReportingSink(Reporter& reporter) : reporter_(reporter) {}

  void diagnostic(const Diagnostic& diagnostic) override { reporter_.report(diagnostic); }
  void project(const ir::Project& /*project*/) override {}
  void deck(const ir::DeckRef& /*deck*/) override {}
  void card(ir::Card /*card*/) override {}
  void end(const ir::End& /*end*/) override {}

 private:
  Reporter& reporter_;
};

}  // namespace cardlathe::driver
