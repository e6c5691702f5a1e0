// A workbook's strings and numbers as the text that a person sees in the cell.
#pragma once

#include <pugixml.hpp>
#include <string>

namespace cardlathe::sheet {

// The characters of a `t` or `v` element, with `_xHHHH_` decoded and LF for every line end.
void append_characters(std::string& text, pugi::xml_node element);
// An `si` or `is` element: its runs joined, without their pronunciation hints.
void append_rich_text(std::string& text, pugi::xml_node element);
// With the 15 significant digits that spreadsheets show.
void append_stored_number(std::string& text, std::string_view stored);

}  // namespace cardlathe::sheet
