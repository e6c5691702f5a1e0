#include "cli/help.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "cli/common_options.h"

namespace cardlathe::cli {
namespace {

bool is_positional(const Option& option) { return !option.names.starts_with('-'); }
bool repeats(const Option& option) {
  return std::holds_alternative<std::vector<std::string>*>(option.target);
}

std::string usage(const Program& program, const Command& command) {
  std::string text = fmt::format("Usage: {} [OPTIONS]", trim(program.name + " " + command.name));
  for (const Option& option : command.options) {
    if (!is_positional(option)) continue;
    const std::string word = option.names + (repeats(option) ? "..." : "");
    text += option.required ? " " + word : " [" + word + "]";
  }
  return text + "\n";
}

std::string line_of(const Option& option) {
  constexpr std::size_t kColumn = 32;
  std::string start = "  " + option.names;
  if (!option.value.empty()) start += " " + option.value;
  if (repeats(option)) start += " ...";
  if (option.required) start += " REQUIRED";
  start +=
      start.size() < kColumn ? std::string(kColumn - start.size(), ' ') : "\n" + std::string(kColumn, ' ');
  return start + option.help + (option.choices.empty() ? "" : ": " + join(option.choices, ", ")) + "\n";
}

std::string option_list(const std::vector<Option>& options) {
  std::vector<std::pair<std::string, std::string>> sections = {{"Positionals", ""}};
  for (const Option& option : options) {
    const std::string heading = is_positional(option)  ? "Positionals"
                                : option.group.empty() ? "Options"
                                                       : option.group;
    auto section = std::ranges::find(sections, heading, &decltype(sections)::value_type::first);
    if (section == sections.end()) section = sections.emplace(section, heading, "");
    section->second += line_of(option);
  }
  std::string text;
  for (const auto& [heading, lines] : sections)
    text += lines.empty() ? "" : fmt::format("\n{}:\n{}", heading, lines);
  return text;
}

std::string command_list(const Program& program) {
  std::string text;
  for (const Command& command : program.commands) {
    if (!command.name.empty()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  return text.empty() ? text : "\nCommands:\n" + text;
}

std::string examples(const Program& program, const Command& command) {
  std::string text = "\nExamples:\n";
  for (const Command& other : program.commands) {
    if (other.name != command.name && !command.name.empty()) continue;
    for (const std::string& example : other.examples) text += "  " + example + "\n";
  }
  return text;
}

}  // namespace

std::string help_page(const Program& program, const Command& command) {
  CommonOptions common;
  const std::vector<Option> options = joined({{{"-h,--help", "", "Prints this page"}},
                                              command.options,
                                              common.rows(),
                                              {{"--version", "", "Prints the version"}}});
  return command.summary + "\n" + usage(program, command) + option_list(options) +
         (command.name.empty() ? command_list(program) : "") + examples(program, command);
}

}  // namespace cardlathe::cli
