// SVG path data: the `d` attribute.
#pragma once

#include <string>
#include <string_view>

#include "base/outline.h"
#include "base/result.h"

namespace cardlathe::inline base {

Result<Outline> parse_path_data(std::string_view data);
std::string to_path_data(const Outline& outline);

}  // namespace cardlathe::inline base
