#include "cli/editor_commands.h"

#include <ostream>

#include "base/cannot_write.h"
#include "base/read_input.h"
#include "base/staged_file.h"
#include "tooling/ide/format.h"
#include "tooling/ide/server.h"

namespace cardlathe::cli {
namespace {

struct FormatOptions {
  std::vector<std::string> files;
  bool check = false;
};

int format_one(const std::string& file, ide::Formatter formatter, bool check, Context& context) {
  const std::string name = file == "-" ? "<stdin>" : file;
  const Result<std::string> text = context.files.read(file);
  Diagnostics diagnostics;
  if (!text) diagnostics.add(cannot_read(name, text.error().message));
  const auto formatted = text ? ide::format_file(formatter, name, *text, diagnostics) : std::nullopt;
  context.reporter.report(diagnostics);
  if (!text) return kExitUsage;
  // An editor that pipes its buffer through must get it back, errors or not.
  if (file == "-" && !check) context.streams.out << formatted.value_or(*text);
  if (!formatted || *formatted == *text) return kExitDone;
  if (check) {
    context.streams.out << name << '\n';
    return kExitErrors;
  }
  if (const Status written = file == "-" ? Done() : replace_file(file, *formatted); !written)
    context.reporter.report(cannot_write(file, written.error()));
  return kExitDone;
}

Command fmt_command(std::string_view program, std::string_view example, ide::Formatter formatter) {
  const auto options = std::make_shared<FormatOptions>();
  const auto run = [options, formatter](Context& context) {
    int status = kExitDone;
    for (const std::string& file : options->files)
      status = std::max(status, format_one(file, formatter, options->check, context));
    return status;
  };
  return {"fmt",
          "Tidies the indentation and spacing of source files, in place",
          {fmt::format("{} fmt {}", program, example), fmt::format("{} fmt --check {}", program, example)},
          {{.names = "FILE",
            .help = "Source files, or - from standard input to standard output",
            .target = &options->files,
            .required = true},
           {"--check", "", "Writes nothing: lists the files that would change, and exits 1 if any would",
            &options->check}},
          run};
}

}  // namespace

Command lsp_command(const std::string& program, const std::shared_ptr<ide::Settings>& settings,
                    std::vector<Option> options, std::unique_ptr<ide::Language> (*language)(ide::Settings)) {
  options.push_back({"--encoding", "NAME", "Of CSV files that are not UTF-8", &settings->encoding});
  options.push_back(
      {"--root", "DIR", "A wider folder that paths in the files may lead into", &settings->root});
  return {"lsp",
          "Serves an editor over standard input and output, by the Language Server Protocol",
          {program + " lsp"},
          std::move(options),
          [settings, language](Context& context) {
            return ide::serve(*language(*settings), context.streams.in, context.streams.out);
          }};
}

Command tmplc_fmt_command() { return fmt_command("tmplc", "deck.goblin", ide::format_goblin); }
Command untapc_fmt_command() { return fmt_command("untapc", "board.untap", ide::format_untap); }

Command untapc_lsp_command() {
  const auto settings = std::make_shared<ide::Settings>();
  return lsp_command("untapc", settings,
                     {{"--game", "FILE", "The game's zones and meta fields (default: the nearest game.json)",
                       &settings->game},
                      {"--card", "", "Every script is a card's (default: those that the game's cards name)",
                       &settings->card}},
                     ide::untap_language);
}

}  // namespace cardlathe::cli
