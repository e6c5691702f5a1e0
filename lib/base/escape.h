// Users' text, made safe for pages, XML and addresses.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::inline base {

// For element content or a quoted attribute. What XML cannot hold becomes U+FFFD.
std::string escape_markup(std::string_view text);
// Slashes stay.
std::string percent_encode(std::string_view path);
// A `%` that two hex digits do not follow stays.
std::string percent_decode(std::string_view text);

}  // namespace cardlathe::inline base
