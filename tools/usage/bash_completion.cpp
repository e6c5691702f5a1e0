#include "base/strings.h"
#include "usage.h"

namespace cardlathe::usage {
namespace {

// It needs only bash. Paths are left to readline, which knows how to quote them.
constexpr const char* kScript = R"sh(# Bash completion for @TOOL@, generated from its option tables.

_@TOOL@() {
  local current=$2 commands=@COMMANDS@ command='' takes i
  if ((COMP_CWORD > 1)) && [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then command=${COMP_WORDS[1]}; fi

  # What each option takes: `flag`, `files`, `folders`, `text`, or a colon and its choices.
  local -A options=(@COMMON@)
  local operands=text
  case $command in
@CASES@  esac

  # Bash splits words at `=`, so `--sheet=Name=FILE` is five.
  i=$((COMP_CWORD - 1))
  if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then i=$COMP_CWORD current=''; fi
  while ((i > 1)) && [[ ${COMP_WORDS[i]} == = ]]; do
    if [[ ${COMP_WORDS[i - 1]} == -* ]]; then i=$((i - 1)); else i=$((i - 2)); fi
  done
  takes=${options[${COMP_WORDS[i]:-none}]:-flag}

  COMPREPLY=()
  if [[ $takes == flag && $current == -* ]]; then
    takes=":${!options[*]}"
  elif [[ $takes == flag ]]; then
    takes=$operands
    if ((COMP_CWORD == 1)); then mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current"); fi
  fi
  case $takes in
    :*) mapfile -t COMPREPLY < <(compgen -W "${takes#:}" -- "$current") ;;
    folders) compopt -o dirnames ;;
    files)
      compopt -o default
      # Readline offers paths only when nothing else is offered.
      if ((${#COMPREPLY[@]} > 0)); then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
      fi
      ;;
  esac
}

complete -F _@TOOL@ @TOOL@
)sh";

std::string shell_word(std::string_view text) { return "'" + replace_all(text, "'", "'\\''") + "'"; }

// The name of its value says whether that is a path.
std::string what_it_takes(const Option& option) {
  if (is_flag(option)) return "flag";
  if (!option.choices.empty()) return shell_word(":" + join(option.choices, " "));
  const std::string& value = is_positional(option) ? option.names : option.value;
  if (value == "DIR") return "folders";
  if (is_positional(option)) return value == "CODE" ? "text" : "files";
  for (const std::string_view word : {"FILE", "PATH", "PACK"}) {
    if (value.find(word) != std::string::npos) return "files";
  }
  return "text";
}

std::string option_table(const std::vector<Option>& options) {
  std::vector<std::string> entries;
  for (const Option& option : options) {
    if (is_positional(option)) continue;
    for (const std::string_view name : split(option.names, ","))
      entries.push_back(fmt::format("[{}]={}", name, what_it_takes(option)));
  }
  return join(entries, " ");
}

std::string command_case(const Command& command) {
  std::string text =
      fmt::format("    {})\n      options+=({})\n", shell_word(command.name), option_table(command.options));
  for (const Option& option : command.options) {
    if (is_positional(option)) text += fmt::format("      operands={}\n", what_it_takes(option));
  }
  return text + "      ;;\n";
}

}  // namespace

std::string bash_completion(const Program& program, const std::vector<Option>& common) {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : program.commands) {
    if (!command.name.empty()) names.push_back(command.name);
    cases += command_case(command);
  }
  std::string script = replace_all(kScript, "@TOOL@", program.name);
  script = replace_all(script, "@COMMANDS@", shell_word(join(names, " ")));
  script = replace_all(script, "@COMMON@", option_table(common));
  return replace_all(script, "@CASES@", cases);
}

}  // namespace cardlathe::usage
