// Turns into outlines the text that librsvg cannot set: in the project's fonts, on a path, flowed, or placed
// letter by letter. Other text stays text, so that it can be selected in a PDF.
#pragma once

#include <functional>

#include "drawing/svg/tree/document.h"
#include "ir/resource.h"

namespace cardlathe::svg {

constexpr std::size_t kMaxOutlinedLetters = 50'000;

// `read` gives what an `@font-face` names. It returns whether anything was changed, as it is by the marks of
// guard/caveats.h.
Result<bool> outline_text(const Element& root, const std::function<std::vector<ir::FontRef>()>& fonts,
                          const std::function<Result<Bytes>(std::string_view address)>& read);

}  // namespace cardlathe::svg
