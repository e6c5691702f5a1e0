// Words the diagnostics for text that does not fit, or that its fonts cannot draw.
#pragma once

#include "drawing/layout/shapes.h"
#include "drawing/text/fit.h"

namespace cardlathe::layout {

// Of one Text or TextBox.
constexpr std::size_t kMaxTextBytes = 100'000;

// False, with a problem, past the limit.
bool check_length(const ir::StyledText& styled, const Context& context);
void report(const text::FontProblems& problems, const Context& context);
void report_overflow(const ir::Text& node, const text::ShapedText& shaped, const text::FittedText& fitted,
                     const Context& context);
void report_overflow(const ir::TextBox& node, const text::ShapedText& shaped, const text::FittedText& fitted,
                     const Context& context);

}  // namespace cardlathe::layout
