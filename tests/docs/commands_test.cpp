// The command lines and options that the manual shows, against the tools' own tables.
#include <doctest/doctest.h>

#include <map>

#include "base/strings.h"
#include "cli/cardrender/cardrender.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"
#include "docs/markdown.h"

namespace cardlathe::test {
namespace {

using Words = std::vector<std::string>;

// Its commands read their options and do nothing.
std::optional<cli::Program> idle_program(std::string_view word) {
  if (has(word, "/") && !has(word, "bin/")) return std::nullopt;
  for (cli::Program program : {cli::tmplc_program(), cli::untapc_program(), cli::cardrender_program()}) {
    if (program.name != Path(word).filename()) continue;
    for (cli::Command& command : program.commands) {
      command.run = [owner = command.run](Context&) { return 0; };
    }
    return program;
  }
  return std::nullopt;
}

// The simple commands of a shell line, without quotes, redirections and comments.
std::vector<Words> commands_of(std::string_view line) {
  std::vector<Words> commands(1);
  std::optional<std::string> word;
  char quote = 0;
  for (const char c : std::string(line) + ' ') {
    if (quote != 0 || c == '"' || c == '\'') {
      if (!word) word.emplace();
      if (quote != 0 && c != quote) *word += c;
      quote = quote == 0 ? c : c == quote ? '\0' : quote;
    } else if (c == '#' && !word) {
      break;
    } else if (std::string_view(" |&;<>()").find(c) == std::string_view::npos) {
      word = word.value_or("") + c;
    } else {
      if (word) commands.back().push_back(*std::exchange(word, std::nullopt));
      if (c != ' ') commands.emplace_back();
    }
  }
  return commands;
}

// Gives the number of calls of our tools.
int check_line(std::string_view line) {
  int calls = 0;
  for (Words words : commands_of(replace_all(replace_all(line, "${{ ", "{"), " }}", "}"))) {
    const auto is_prefix = [](const std::string& word) {
      return word == "-" || word == "run:" || word == "parallel" || word == "$" || has(word, "=");
    };
    words.erase(std::ranges::find(words, ":::"), words.end());
    words.erase(words.begin(), std::ranges::find_if_not(words, is_prefix));
    const std::optional<cli::Program> program = words.empty() ? std::nullopt : idle_program(words[0]);
    if (!program) continue;
    const Outcome outcome = run(*program, {words.begin() + 1, words.end()});
    CHECK_MESSAGE(outcome.status == 0, std::string(line), "\n", outcome.err);
    ++calls;
  }
  return calls;
}

std::set<std::string> options_in(std::string_view text) {
  std::set<std::string> options = words_in(text, "-");
  std::erase_if(options, [](const std::string& word) {
    return word.size() < 3 || !word.starts_with("--") || word[2] == '-';
  });
  return options;
}

// As `--help` lists them.
std::set<std::string> options_of(const cli::Program& program, const std::string& command) {
  const std::string help = run(program, command.empty() ? Words{"--help"} : Words{command, "--help"}).out;
  std::set<std::string> options;
  for (const std::string_view line : split(help, "\n")) {
    if (trim(line).starts_with('-')) options.merge(options_in(split(trim(line), " ")[0]));
  }
  return options;
}

// By `tmplc check` and so on.
const std::map<std::string, std::set<std::string>>& all_options() {
  static const auto kOptions = [] {
    std::map<std::string, std::set<std::string>> options;
    for (const char* name : {"tmplc", "untapc", "cardrender"}) {
      const cli::Program program = *idle_program(name);
      for (const cli::Command& command : program.commands)
        options[std::string(trim(program.name + ' ' + command.name))] = options_of(program, command.name);
    }
    return options;
  }();
  return kOptions;
}

// Those of the command that a code span starts with, or of them all if it starts with an option.
std::optional<std::set<std::string>> options_open_to(const std::string& span) {
  std::optional<std::set<std::string>> found;
  for (const auto& [command, options] : all_options()) {
    if (span.starts_with("--")) {
      if (!found) found.emplace();
      found->insert(options.begin(), options.end());
    } else if (span.starts_with(command + ' ')) {
      found = options;
    }
  }
  return found;
}

}  // namespace

TEST_CASE("the command lines of the manual parse") {
  int calls = 0;
  for (const Page& page : manual_pages()) {
    for (const Block& block : page.blocks) {
      if (block.language != "sh" && block.language != "yaml") continue;
      INFO(page.file.native(), ":", block.line);
      const std::string text = replace_all(block.text, "\\\n", " ");
      for (const std::string_view line : split(text, "\n")) calls += check_line(line);
    }
  }
  CHECK(calls > 40);
}

TEST_CASE("the commands and options that the manual's sentences name exist") {
  for (const Page& page : manual_pages()) {
    for (const std::string& span : page.code_spans()) {
      INFO(page.file.native(), ": ", span);
      const std::vector<std::string_view> words = split(span, " ");
      if (words.size() > 1 && (words[0] == "tmplc" || words[0] == "untapc") && words[1][0] >= 'a')
        CHECK(all_options().contains(fmt::format("{} {}", words[0], words[1])));
      const std::optional<std::set<std::string>> known = options_open_to(span);
      // These pages speak of CMake's and the linker's options too.
      const bool foreign = page.file == "docs/guide/install.md" || page.file == "docs/reference/library.md";
      if (!known || (foreign && span.starts_with("--"))) continue;
      for (const std::string& option : options_in(split(span, " | ")[0]))
        CHECK_MESSAGE(known->contains(option), option);
    }
  }
}

TEST_CASE("the manual names every command and option") {
  std::string text;
  for (const Path& file : files_under("docs", ".md")) text += read_text(file);
  const std::set<std::string> named = options_in(text);
  for (const auto& [command, options] : all_options()) {
    CHECK_MESSAGE(has(text, command), "no page in docs/ has `", command, "`");
    for (const std::string& option : options) {
      CHECK_MESSAGE((named.contains(option) || option == "--output"), "no page in docs/ has ", option, " of ",
                    command);
    }
  }
}

}  // namespace cardlathe::test
