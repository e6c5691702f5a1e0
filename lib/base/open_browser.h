// Shows an address in the user's browser.
#pragma once

#include <string>

namespace cardlathe::inline base {

// With the program that $BROWSER names, or the desktop's own way. False if none could be started.
bool open_browser(std::string address);

}  // namespace cardlathe::inline base
