// An SVG file as a tree of elements.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace cardlathe::svg {

using Element = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

// What it loads is within the size and depth limits, so walks over it may recurse.
Status load_document(std::string_view bytes, pugi::xml_document& document);
// Those limits, for a document that has grown since.
Status check_size(pugi::xml_node document);
std::string print_document(const Element& root);

std::string_view local_name(const char* qualified_name);
inline bool is_a(const Element& element, std::string_view name) { return local_name(element.name()) == name; }
// `root` and all that lies in it, in document order.
std::vector<Element> elements_of(const Element& root);
// Whether any text in it is more than white space.
bool has_words(const Element& element);
// Whether it lies in `defs` or a `symbol`, so that only a `use` knows how it is placed.
bool is_only_defined(Element element);
Element root_of(const Element& element);
// `href` or `xlink:href`.
pugi::xml_attribute link_of(const Element& element);

void set_attribute(Element element, const char* name, const std::string& value);
// Empty values are left out.
Element with_attributes(Element element, Attributes attributes);

// The content of a `data:` address.
Result<std::string> decode_data_url(std::string_view address);
std::string data_url(std::string_view type, std::string_view bytes);

}  // namespace cardlathe::svg
