#include "frontend/simulator/play/console.h"

#include <unistd.h>

#include <iostream>

namespace cardlathe::simulator {

bool play(PlayOptions options, Context& context) {
  const Streams& streams = context.streams;
  Playthrough game(std::move(options), context.files);
  Diagnostics problems;
  std::optional<std::string> shown = game.start(problems);
  context.reporter.report(problems);
  problems.take();
  if (!shown) return false;

  const bool by_hand = &streams.in == &std::cin && isatty(STDIN_FILENO) == 1 && streams.out_is_terminal;
  const std::unique_ptr<LineEditor> editor =
      by_hand ? LineEditor::open("untapc", [&](std::string_view line) { return game.complete(line); })
              : nullptr;
  const auto read_line = [&]() -> std::optional<std::string> {
    if (editor) return editor->read(game.prompt());
    if (by_hand) streams.out << game.prompt() << std::flush;
    std::string line;
    return std::getline(streams.in, line) ? std::optional(line) : std::nullopt;
  };
  if (by_hand) *shown += "\nType a move, or `help`.\n";
  for (int number = 1; shown; ++number) {
    streams.out << *shown << std::flush;
    const std::optional<std::string> line = read_line();
    shown = line ? game.enter(*line, problems) : std::nullopt;
    for (Diagnostic& problem : problems.take()) {
      if (!by_hand && problem.place.file.empty()) problem.place = {.file = "<stdin>", .line = number};
      if (by_hand) streams.err << format_diagnostic(problem, context.reporter.format()) << std::flush;
      if (!by_hand) context.reporter.report(problem);
    }
  }
  return true;
}

}  // namespace cardlathe::simulator
