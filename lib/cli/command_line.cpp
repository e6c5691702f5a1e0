#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "base/number.h"
#include "base/platform.h"
#include "base/process_end.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "base/thread.h"
#include "base/version.h"
#include "cli/command.h"
#include "cli/common_options.h"
#include "cli/help.h"

namespace cardlathe::cli {
namespace {

void add_option(CLI::App& app, const Option& row) {
  const bool positional = !row.names.starts_with('-');
  CLI::Option* option = std::visit(
      [&]<class T>(T* target) {
        if constexpr (std::is_same_v<T, bool>) {
          return app.add_flag(row.names, *target);
        } else if constexpr (std::is_same_v<T, std::optional<std::string>>) {
          // Left to itself, a newer parser takes an empty value for none.
          return app
              .add_option_function<std::string>(row.names,
                                                [target](const std::string& given) { *target = given; })
              ->type_name(row.value);
        } else {
          return app.add_option(row.names, *target)->type_name(row.value);
        }
      },
      row.target);
  if (!positional) option->allow_extra_args(false);
  option->required(row.required);
  if (row.choices.empty()) return;
  option->check([choices = row.choices](const std::string& given) -> std::string {
    if (std::ranges::count(choices, given) > 0) return "";
    return fmt::format("`{}` is not one of {}", given, join(choices, ", "));
  });
}

const Command* find_command(const Program& program, std::string_view name) {
  const auto found = std::ranges::find(program.commands, name, &Command::name);
  return found == program.commands.end() ? nullptr : &*found;
}

// Stands in for the unnamed command of a program that has none.
Command command_chooser(const Program& program) {
  const auto words = std::make_shared<std::vector<std::string>>();
  const auto run = [&program, words](Context& context) {
    std::vector<std::string> names;
    names.reserve(program.commands.size());
    for (const Command& command : program.commands) names.push_back(command.name);
    const std::string problem =
        words->empty() ? "a command is needed" : fmt::format("`{}` is not a command", words->front());
    context.reporter.report(fatal(code::kUsage,
                                  fmt::format("{}; the commands are {}", problem, join(names, ", ")),
                                  words->empty() ? "" : did_you_mean(words->front(), names)));
    return kExitUsage;
  };
  return {.summary = program.summary,
          .options = {{"COMMAND", "", "One of the commands below", words.get()}},
          .run = run};
}

// Usage errors are printed in the format asked for, although the arguments did not parse.
DiagnosticFormat requested_format(const std::vector<std::string>& arguments) {
  const std::string line = " " + replace_all(join(arguments, " "), "=", " ") + " ";
  const std::string_view last = split(line, " --diagnostics ").back();
  return from_word<DiagnosticFormat>(last.substr(0, last.find(' '))).value_or(DiagnosticFormat::text);
}

std::string usage_hint(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
  for (const std::string& extra : app.remaining()) {
    std::string hint = extra.starts_with("--") ? did_you_mean(extra.substr(0, extra.find('=')), names) : "";
    if (!hint.empty()) return hint;
  }
  return fmt::format("see `{} --help`", app.get_name());
}

Diagnostic cannot_print() { return fatal(code::kCannotWrite, "cannot write to standard output"); }

Checked check_ranges(const std::vector<Option>& options) {
  for (const Option& option : options) {
    const std::optional<std::string> given = option.range ? option.given_value() : std::nullopt;
    if (!given) continue;
    const auto [least, most] = *option.range;
    if (const double value = parse_number(*given).value_or(HUGE_VAL); value < least || value > most)
      return fatal(code::kUsage, fmt::format("{} must be from {} to the limit of {}",
                                             split(option.names, ",").back(), least, most));
  }
  return Done{};
}

int run_command(const Command& command, Context& context) {
  if (!succeeded(check_ranges(command.options), context.reporter)) return kExitUsage;
  int status = kExitDone;
  try {
    status = command.run(context);
  } catch (const std::bad_alloc&) {
    context.reporter.report(fatal("F004", "out of memory"));
  }
  if (!context.streams.out.flush()) {
    context.reporter.report(cannot_print());
  }
  return std::max(status, context.reporter.exit_status());
}

}  // namespace

int run_program(const Program& program, const std::vector<std::string>& arguments, Streams streams) {
  const Command chooser = command_chooser(program);
  const Command* command = arguments.empty() ? nullptr : find_command(program, arguments.front());
  if (command == nullptr) command = find_command(program, "");
  if (command == nullptr) command = &chooser;
  const bool named = !command->name.empty();

  CLI::App app(command->summary, named ? program.name + " " + command->name : program.name);
  app.formatter_fn([&](auto&&...) { return help_page(program, *command); });
  app.allow_extras(command == &chooser);
  CommonOptions common;
  for (const Option& row : command->options) add_option(app, row);
  for (const Option& row : common.rows()) add_option(app, row);
  app.set_version_flag("--version", fmt::format("{} {}", program.name, version()));
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - (named ? 1 : 0)));
  } catch (const CLI::Success& request) {
    const int status = app.exit(request, streams.out, streams.err);
    if (streams.out.flush()) return status;
    streams.err << format_diagnostic(cannot_print(), requested_format(arguments));
    return kExitUsage;
  } catch (const CLI::ParseError& error) {
    streams.err << format_diagnostic(fatal(code::kUsage, error.what(), usage_hint(app)),
                                     requested_format(arguments));
    return kExitUsage;
  }

  Files files(&streams.in);
  Reporter reporter(streams.err, *from_word<DiagnosticFormat>(common.diagnostics), common.strict);
  Context context{streams, files, reporter};
  return run_command(*command, context);
}

void run_main(const Program& program, int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  // A closed pipe or a file size limit is a failed write to report, not a reason to die with files half
  // staged.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Pictures come and go with every card; handing their pages back to the kernel each time costs more than
  // drawing.
  keep_freed_memory();
  int status = kExitDone;
  const auto run = [&] {
    status =
        run_program(program, {argv + 1, argv + argc},
                    {std::cin, std::cout, std::cerr, isatty(STDOUT_FILENO) == 1, isatty(STDERR_FILENO) == 1});
  };
  enlarge_main_stack(kLargeStackBytes) ? run() : run_with_large_stack(run);
  end_process(status);
}

}  // namespace cardlathe::cli
