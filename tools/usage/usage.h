// Man pages and bash completion, written at build time from the tables that the tools parse by.
#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace cardlathe::usage {

using cli::Command;
using cli::Option;
using cli::Program;

inline bool is_positional(const Option& option) { return !option.names.starts_with('-'); }
inline bool is_flag(const Option& option) { return std::holds_alternative<bool*>(option.target); }
inline bool repeats(const Option& option) {
  return std::holds_alternative<std::vector<std::string>*>(option.target);
}

// `common` are the options that every command takes.
std::string man_page(const Program& program, const std::vector<Option>& common,
                     const std::vector<Program>& family);
std::string bash_completion(const Program& program, const std::vector<Option>& common);

}  // namespace cardlathe::usage
