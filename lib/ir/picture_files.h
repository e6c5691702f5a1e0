// The file extensions of the picture formats that cards may use.
#pragma once

#include <string_view>

namespace cardlathe::ir {

// What is tried, in this order, for a picture that is named without one. Its content decides its format.
constexpr std::string_view kPictureExtensions[] = {".png", ".jpg",  ".jpeg", ".webp", ".svg",
                                                   ".gif", ".avif", ".tif",  ".tiff"};

}  // namespace cardlathe::ir
