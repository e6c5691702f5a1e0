// Users' text, made safe for pages, XML and addresses.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::output {

// For element content or a quoted attribute. What XML cannot hold becomes U+FFFD.
std::string escape_markup(std::string_view text);
// Slashes stay.
std::string percent_encode(std::string_view path);

// A page up to and including `<body>`, in the style that the gallery and the report share.
std::string page_start(std::string_view title, std::string_view more_style);

}  // namespace cardlathe::output
