#include <algorithm>

#include "base/strings.h"
#include "base/version.h"
#include "usage.h"

namespace cardlathe::usage {
namespace {

// Text that roff prints as it is, so that a command copied from the page runs.
std::string escape(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (std::size_t offset = 0; offset < text.size();) {
    switch (const char32_t c = next_code_point(text, offset)) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '"': escaped += "\\(dq"; break;
      case '`': escaped += "\\(ga"; break;
      case '^': escaped += "\\(ha"; break;
      case '~': escaped += "\\(ti"; break;
      case '\n': escaped += ' '; break;
      default:
        escaped += c < 0x80 ? std::string(1, static_cast<char>(c))
                            : fmt::format("\\[u{:04X}]", static_cast<unsigned>(c));
    }
  }
  return escaped;
}

std::string bold(std::string_view text) { return "\\fB" + escape(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + escape(text) + "\\fR"; }

std::string invocation(const Program& program, const Command& command) {
  return command.name.empty() ? program.name : program.name + " " + command.name;
}

std::string label(const Option& option) {
  const std::string more = repeats(option) ? "..." : "";
  if (is_positional(option)) return italic(option.names) + more;
  const std::string names = bold(replace_all(option.names, ",", ", "));
  return is_flag(option) ? names : names + " " + italic(option.value) + more;
}

std::string synopsis(const Program& program, const Command& command) {
  std::string text = bold(invocation(program, command)) + " [" + italic("OPTIONS") + "]";
  for (const Option& option : command.options) {
    if (option.required) {
      text += " " + label(option);
    } else if (is_positional(option)) {
      text += " [" + label(option) + "]";
    }
  }
  return text + "\n";
}

std::string entry(const Option& option) {
  std::vector<std::string> choices;
  std::ranges::transform(option.choices, std::back_inserter(choices), bold);
  return fmt::format(".TP\n{}\n{}{}{}\n", label(option), escape(option.help), choices.empty() ? "" : ": ",
                     join(choices, ", "));
}

// An option that an earlier command has described is only named.
std::string option_list(const Command& command, std::vector<std::string>& described) {
  std::string text;
  std::vector<std::string> repeated;
  for (const Option& option : command.options) {
    const std::string description = entry(option);
    if (!is_positional(option) && std::ranges::count(described, description) > 0) {
      repeated.push_back(bold(split(option.names, ",").back()));
    } else {
      text += described.emplace_back(description);
    }
  }
  return repeated.empty() ? text : text + ".PP\nAs above: " + join(repeated, ", ") + ".\n";
}

std::string examples(const Command& command) {
  if (command.examples.empty()) return "";
  std::string text = ".PP\nExamples:\n.RS 2\n.EX\n";
  for (const std::string& example : command.examples) text += escape(example) + "\n";
  return text + ".EE\n.RE\n";
}

constexpr const char* kExitStatus = R"(.SH EXIT STATUS
.TP
0
Done, perhaps with warnings.
.TP
1
The input has errors, or a check failed.
.TP
2
Bad usage, or a file that could not be opened or written.
)";

}  // namespace

std::string man_page(const Program& program, const std::vector<Option>& common,
                     const std::vector<Program>& family) {
  // No date, so that a build is reproducible; no hyphenation, which would break options apart.
  std::string page = fmt::format(".TH {} 1 \"\" \"Cardlathe {}\" \"Cardlathe manual\"\n.nh\n.ad l\n",
                                 to_upper(program.name), version());
  page += fmt::format(".SH NAME\n{} \\- {}\n.SH SYNOPSIS\n", program.name, escape(program.summary));
  for (const Command& command : program.commands) page += synopsis(program, command) + ".br\n";

  page += ".SH COMMANDS\n";
  std::vector<std::string> described;
  for (const Command& command : program.commands) {
    page += fmt::format(".SS {}\n{}.\n", escape(invocation(program, command)), escape(command.summary));
    page += option_list(command, described) + examples(command);
  }
  page += ".SH OPTIONS OF EVERY COMMAND\n";
  for (const Option& option : common) page += entry(option);

  std::vector<std::string> others;
  for (const Program& other : family) {
    if (other.name != program.name) others.push_back(bold(other.name) + "(1)");
  }
  return page + kExitStatus +
         fmt::format(
             ".SH SEE ALSO\n{}\n.PP\nThe manual and the examples are in {}, under the prefix that holds "
             "this page.\n",
             join(others, ", "), italic("share/doc/cardlathe"));
}

}  // namespace cardlathe::usage
