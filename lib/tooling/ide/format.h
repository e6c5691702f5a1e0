// The formatters change only white space between tokens, and keep the author's line breaks.
#pragma once

#include "tooling/ide/language.h"

namespace cardlathe::ide {

std::optional<std::string> format_goblin(const Source& source, Diagnostics& diagnostics);
std::optional<std::string> format_untap(const Source& source, Diagnostics& diagnostics);

// With the file's byte order mark, and the line ends of its first line.
std::optional<std::string> format_file(Formatter formatter, const std::string& name, const std::string& text,
                                       Diagnostics& diagnostics);

}  // namespace cardlathe::ide
