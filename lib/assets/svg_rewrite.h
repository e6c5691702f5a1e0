// Rewrites what drawing programs export and librsvg would skip without a word, into forms that it draws.
#pragma once

#include <pugixml.hpp>
#include <string>

namespace cardlathe::assets {

void set_attribute(pugi::xml_node& node, const char* name, const std::string& value);
// Only the element itself; it may gain siblings before it.
void rewrite_for_librsvg(pugi::xml_node& element);

}  // namespace cardlathe::assets
