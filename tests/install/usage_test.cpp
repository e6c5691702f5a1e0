#include <doctest/doctest.h>

#include "base/strings.h"
#include "installed.h"

namespace cardlathe::test {
namespace {

std::string load_completions() {
  return fmt::format("for file in '{}'/share/bash-completion/completions/*; do . \"$file\"; done\n",
                     installed().string());
}

// Types a line, tabs and all, into an interactive bash, and gives the arguments that it ran with.
std::string typed(const Scratch& folder, const std::string& line) {
  const std::string keys = folder.write(
      ".keys", load_completions() + "show() { printf '<%s>' \"$@\"; }\n" +
                   "cardrender() { show \"$@\"; }; tmplc() { show \"$@\"; }; untapc() { show \"$@\"; }\n" +
                   line + "\n");
  return must_run(
      fmt::format("cd '{}' && INPUTRC=/dev/null HISTFILE= TERM=dumb setsid -w bash --norc -i < '{}'",
                  folder.path().string(), keys));
}

}  // namespace

TEST_CASE("man pages pass groff, and hold every command, option and example") {
  for (const cli::Program& program : programs()) {
    const Outcome page = shell(fmt::format("groff -man -ww -Tutf8 -P-cbou -rLL=300n '{}/share/man/man1/{}.1'",
                                           installed().string(), program.name));
    CHECK(page.status == 0);
    CHECK(page.err == "");
    const auto holds = [&](const std::string& text) { CHECK_MESSAGE(has(page.out, text), text); };
    holds("--diagnostics FORMAT");
    for (const cli::Command& command : program.commands) {
      holds(command.summary);
      for (const std::string& example : command.examples) holds(example);
      for (const cli::Option& option : command.options) {
        holds(replace_all(option.names, ",", ", "));
        holds(option.help);
      }
    }
  }
}

TEST_CASE("completion offers exactly the options that --help lists") {
  for (const cli::Program& program : programs()) {
    for (const cli::Command& command : program.commands) {
      CAPTURE(command.name);
      const std::string offered = must_run(
          fmt::format("{0}COMP_WORDS=({1} {2} -); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _{1} {1} -; "
                      "printf '%s\\n' \"${{COMPREPLY[@]}}\" | sort",
                      load_completions(), program.name, command.name));
      CHECK(offered ==
            must_run(fmt::format("'{}' {} --help | grep -oE '^  -[^ ]+' | tr -d ' ' | tr , '\\n' | sort",
                                 tool(program.name), command.name)));
    }
  }
}

TEST_CASE("the tab key completes commands, options, choices and paths") {
  const Scratch folder;
  folder.write("my deck.goblin", "");
  folder.write("art.csv", "");
  folder.write("artwork/a.png", "");
  folder.write("calm.goblin", "");
  const std::pair<const char*, const char*> cases[] = {
      {"tmplc bu\tmy\t--emb\t", "<build><my deck.goblin><--embed>"},
      {"tmplc my\t", "<my>"},
      {"untapc explo\t--see\tmy\t", "<explore><--seed><my>"},
      {"cardrender my\\ d\t--for ga\t--strict art.\t", "<my deck.goblin><--for><gallery><--strict><art.csv>"},
      {"cardrender cali\t--orientation=l\t", "<calibrate><--orientation=landscape>"},
      {"cardrender ca\t", "<cal>"},
      {"cardrender x --assets ar\t", "<x><--assets><artwork/>"},
      {"cardrender x --sheet Cards=art.\t--sheet=More=my\t",
       "<x><--sheet><Cards=art.csv><--sheet=More=my deck.goblin>"},
      {"cardrender x --set a=my\t", "<x><--set><a=my>"},
  };
  for (const auto& [line, arguments] : cases) CHECK(typed(folder, line) == arguments);
}

}  // namespace cardlathe::test
