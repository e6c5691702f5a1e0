// The file extensions of the picture formats that cards may use.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/files.h"
#include "base/strings.h"

namespace cardlathe::ir {

// What is tried, in this order, for a picture that is named without one. Its content decides its format.
constexpr std::string_view kPictureExtensions[] = {".png", ".jpg",  ".jpeg", ".webp", ".svg",
                                                   ".gif", ".avif", ".tif",  ".tiff"};

inline bool has_picture_extension(const Path& file) {
  return std::ranges::count(kPictureExtensions, ascii_lower(file.extension().native())) > 0;
}

}  // namespace cardlathe::ir
