// Writes the Goblin source of a new project.
#pragma once

#include "tooling/scaffold/pictures.h"

namespace cardlathe::scaffold {

// `sheet_entries` are whole lines of the Sheet block, such as its `file`. `font_file` may be empty.
std::string first_card_source(const std::vector<Field>& fields, const Pictures& pictures,
                              std::string_view sheet_entries, std::string_view font_file);

}  // namespace cardlathe::scaffold
