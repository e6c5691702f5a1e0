// The strings of an XLSX workbook as text.
#pragma once

#include <pugixml.hpp>
#include <string>

#include "frontend/sheet/workbook/runs.h"

namespace cardlathe::sheet {

// The characters of a `t` or `v` element, with `_xHHHH_` decoded and LF for every line end.
void append_characters(std::string& text, pugi::xml_node element);
// An `si` or `is` element, without its pronunciation hints. Gives its runs, or none if it is plain.
std::vector<Run> append_rich_text(std::string& text, pugi::xml_node element);

}  // namespace cardlathe::sheet
