// The start of every web page that is written: its head and its style.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::pages {

// A page up to and including `<body>`, in the style that the gallery and the report share.
std::string page_start(std::string_view title, std::string_view more_style);

}  // namespace cardlathe::pages
