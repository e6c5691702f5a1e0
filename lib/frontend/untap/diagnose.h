// Makes the diagnostics of Untap's parser and checker, and picks those that are shown.
#pragma once

#include "base/diagnostic.h"
#include "base/strings.h"
#include "frontend/untap/codes.h"

namespace cardlathe::untap {

// A diagnostic that has no place yet.
Diagnostic diagnose(Code code, std::string message, std::string hint = {});
// `other` is a second place, if `label` says what is there.
Diagnostic diagnose(const Source& source, Code code, Span span, std::string message, std::string hint = {},
                    Span other = {}, std::string label = {});

// Moves the first kMaxDiagnostics errors and warnings of one script to `shown`, in source order. Of two
// errors at one token, only the higher code is kept.
void show_in_order(Diagnostics found, Diagnostics& shown);

}  // namespace cardlathe::untap
