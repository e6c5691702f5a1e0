// The outcome of a check against goldens, for people and for CI servers.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/words.h"

namespace cardlathe::pages {

enum class Verdict { same, changed, added, missing };
constexpr auto words_of(Verdict) { return words("same", "changed", "new", "missing"); }

struct CheckedFace {
  std::string file;  // The golden's name.
  std::string deck;
  Verdict verdict = Verdict::same;
  std::string detail;  // What is wrong, if it is not the same.
  // The files beside the page; empty where there is no such picture.
  std::string before;
  std::string after;
  std::string difference;
};

struct CheckReport {
  std::string title;
  std::vector<CheckedFace> faces;
  std::vector<Diagnostic> diagnostics;  // All else that the run reported.
  bool updated = false;                 // The goldens were made to match, so no face fails.
};

std::string report_html(const CheckReport& report);
std::string report_junit(const CheckReport& report);

}  // namespace cardlathe::pages
