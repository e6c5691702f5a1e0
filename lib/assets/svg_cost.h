// How much work an SVG document is once its references are followed.
#pragma once

#include <pugixml.hpp>
#include <string_view>

#include "base/result.h"

namespace cardlathe::assets {

std::string_view local_name(const char* qualified_name);

// Fails on a document past the limits of svg_guard.h, or whose references form a cycle.
Status check_svg_cost(const pugi::xml_node& root);

}  // namespace cardlathe::assets
