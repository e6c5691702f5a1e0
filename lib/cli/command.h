// Programs and their options as plain data. One file, command_line.cpp, hands them to the parser.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/context.h"

namespace cardlathe::cli {

struct Option {
  // A bool is a flag; a vector takes one value each time the option is given.
  using Target = std::variant<bool*, int*, double*, std::string*, std::optional<int>*, std::optional<double>*,
                              std::optional<std::string>*, std::vector<std::string>*>;

  std::string names;  // `-o,--output`, or a word in capitals for a positional argument.
  std::string value;  // What the help calls its value.
  std::string help;
  Target target;
  std::vector<std::string> choices;
  bool required = false;
  std::optional<std::pair<double, double>> range;  // The least and the most that a number may be.
  std::string group;                               // Its heading in the help.

  // As text; nothing if the option was not given.
  std::optional<std::string> given_value() const;
};

Option force_option(bool& force);
Option within(double least, double most, Option option);
std::vector<Option> grouped(const std::string& heading, std::vector<Option> options);
std::vector<Option> joined(std::initializer_list<std::vector<Option>> lists);

template <class Enum>
std::vector<std::string> choices_of() {
  constexpr auto kWords = words_of(Enum{});
  return {kWords.begin(), kWords.end()};
}

// Every command also takes `--diagnostics` and `--strict`.
struct Command {
  std::string name;  // Empty for the one that runs when the first word names no other.
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  // Owns what the options point to. The exit status is the higher of its result and the reporter's.
  std::function<int(Context&)> run;
};

struct Program {
  std::string name;
  std::string summary;
  std::vector<Command> commands;
};

// `arguments` leaves out the program's name.
int run_program(const Program& program, const std::vector<std::string>& arguments, Streams streams);
// Runs the program on the process's own arguments and streams, and ends the process.
[[noreturn]] void run_main(const Program& program, int argc, char** argv);

}  // namespace cardlathe::cli
