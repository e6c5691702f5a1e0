#include "cli/tmplc/scaffold_commands.h"

#include <ostream>

#include "base/printable.h"
#include "base/strings.h"
#include "tooling/scaffold/part.h"
#include "tooling/scaffold/starter.h"
#include "tooling/scaffold/unpack.h"

namespace cardlathe::cli {
namespace {

constexpr const char* kFolderHelp = "Where to write the project. It may exist; nothing in it is overwritten";

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) {
    return is_word_character(c) || c == '.' || c == '/' || c == '-' || (c & 0x80) != 0;
  };
  return std::ranges::all_of(text, is_plain) ? text : "'" + replace_all(text, "'", "'\\''") + "'";
}

int write_project(const std::optional<scaffold::NewProject>& project, const Diagnostics& diagnostics,
                  const Path& folder, Context& context, std::string_view source = scaffold::kSourceName) {
  context.reporter.report(diagnostics);
  if (!project || context.reporter.exit_status() != kExitDone) return kExitDone;
  if (const Checked written = folder.empty() ? fatal(code::kCannotWrite, "the folder's name is empty")
                                             : scaffold::write_new_files(folder, project->files);
      !written) {
    context.reporter.report(written.error());
    return kExitDone;
  }
  std::ostream& out = context.streams.out;
  out << printable(fmt::format("Wrote {} in {}", counted(project->files.size(), "file"), folder.native()))
      << '\n';
  for (const std::string& note : project->notes) out << printable(note) << '\n';
  out << printable(fmt::format("Next: cardrender {} -o {}", shell_word((folder / source).lexically_normal()),
                               project->output))
      << '\n';
  return kExitDone;
}

}  // namespace

Command tmplc_new_command() {
  const auto options = std::make_shared<scaffold::StarterOptions>();
  return {
      "new",
      "Writes a working project, with a first card made to suit your sheet",
      {"tmplc new mygame", "tmplc new mygame --from cards.csv", "tmplc new . --from game.xlsx --tab Units"},
      {{.names = "DIR", .help = kFolderHelp, .target = &options->folder, .required = true},
       {"--from", "FILE", "A CSV, XLSX or ODS file with a row for each card (default: a sample)",
        &options->sheet},
       {"--fetch", "", "Lets --from be a URL, such as a Google Sheets link", &options->fetch},
       {"--tab", "NAME", "The workbook's tab (default: Cards, else the first with a table)", &options->tab},
       within(1, scaffold::kLastHeaderRow,
              {"--header-row", "N", "The row that names the columns, if that cannot be told",
               &options->header_row}),
       {"--no-header", "", "Every row is a card; the columns are named by their letters",
        &options->no_header},
       {"--encoding", "NAME", "Of a CSV file that is not UTF-8, such as windows-1252", &options->encoding},
       {"--font", "FILE", "A font file for the cards, as Japanese and other scripts need", &options->font}},
      [options](Context& context) {
        Diagnostics diagnostics;
        const auto project = scaffold::make_starter(*options, context.files, diagnostics);
        return write_project(project, diagnostics, options->folder, context);
      }};
}

Command tmplc_add_command() {
  struct Flags {
    std::string kind;
    std::string source;
    scaffold::PartOptions options;
  };
  const auto flags = std::make_shared<Flags>();
  return {"add",
          "Writes KIND.goblin beside a source: tokens, hex tiles, a board, a tuck box, a card list or a fan "
          "of cards",
          {"tmplc add tokens deck.goblin", "tmplc add box deck.goblin --deck Monsters"},
          {{"KIND", "", "What to add", &flags->kind, choices_of<scaffold::Part>(), true},
           {.names = "SOURCE", .help = "The game's .goblin file", .target = &flags->source, .required = true},
           {"--deck", "NAME", "The Card block that it is for (default: the first)", &flags->options.deck},
           {"--sleeves", "", "Makes a box large enough for cards in sleeves", &flags->options.box.sleeves},
           within(scaffold::kLeastBoxDepth, scaffold::kMaxBoxDepth,
                  {"--depth", "MM", "The depth inside a box (default: what the cards need)",
                   &flags->options.box.depth})},
          [flags](Context& context) {
            Diagnostics diagnostics;
            const scaffold::Part part = *from_word<scaffold::Part>(flags->kind);
            const auto project =
                scaffold::make_part(part, flags->source, flags->options, context.files, diagnostics);
            const Path folder = Path(flags->source).parent_path();
            return write_project(project, diagnostics, folder.empty() ? "." : folder, context,
                                 flags->kind + ".goblin");
          }};
}

Command tmplc_unpack_command() {
  const auto file = std::make_shared<std::string>();
  const auto folder = std::make_shared<std::string>();
  return {"unpack",
          "Turns a CardGoblin project into a source, CSV files and assets",
          {"tmplc unpack deck.cardgoblin.json mygame"},
          {{.names = "PROJECT", .help = "A .cardgoblin.json file", .target = file.get(), .required = true},
           {.names = "DIR", .help = kFolderHelp, .target = folder.get(), .required = true}},
          [file, folder](Context& context) {
            Diagnostics diagnostics;
            const auto project = scaffold::unpack(*file, context.files, diagnostics);
            return write_project(project, diagnostics, *folder, context);
          }};
}

}  // namespace cardlathe::cli
