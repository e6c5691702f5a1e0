// `--icon-font`: a user's own copy of the Dicier typeface in place of the built-in icons.
#pragma once

#include <functional>

#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::icons {

// Passes on what `produce` streams, with the fonts in `folder` added to every stock. An empty name adds none.
void with_icon_fonts(const std::string& folder, Files& files, ir::Sink& sink,
                     const std::function<void(ir::Sink&)>& produce);

}  // namespace cardlathe::icons
