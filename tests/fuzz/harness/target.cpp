#include "fuzz/harness/target.h"

#include <stdexcept>

#include "base/reporter.h"
#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::fuzz {

Inputs Target::all_seeds() const {
  const Path kept = test::project_path("tests/fuzz/inputs") / name;
  return (seeds != nullptr ? seeds() : Inputs()) +
         (std::filesystem::exists(kept) ? texts_under(kept, "") : Inputs());
}

std::map<std::string, Target>& targets() {
  static std::map<std::string, Target> all;
  return all;
}

void require(bool holds, std::string_view promise, std::string_view detail) {
  if (!holds) throw std::logic_error(fmt::format("broken promise: {}\n{}", promise, detail));
}

void print(const Diagnostic& diagnostic) {
  require(!diagnostic.code.empty() && !diagnostic.message.empty(), "a diagnostic has a code and a message");
  for (const auto format : {DiagnosticFormat::text, DiagnosticFormat::json, DiagnosticFormat::github}) {
    const std::string printed = format_diagnostic(diagnostic, format);
    require(!find_invalid_utf8(printed), "messages are UTF-8", printed);
  }
}

void print(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics.all()) print(diagnostic);
}

Inputs texts_under(const Path& folder, std::string_view suffix) {
  Inputs texts;
  for (const Path& file : test::files_under(folder, suffix)) texts.push_back(test::read_text(file));
  return texts;
}

Inputs operator+(Inputs first, const Inputs& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Parts split_parts(std::string_view input, const std::string& first) {
  const std::vector<std::string_view> pieces = split(input, "\n-- ");
  Parts parts = {{first, std::string(pieces.front())}};
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::size_t end = pieces[i].find(" --\n");
    if (end != std::string_view::npos) parts.emplace(pieces[i].substr(0, end), pieces[i].substr(end + 4));
  }
  return parts;
}

std::string part(std::string_view name, std::string_view content) {
  return fmt::format("\n-- {} --\n{}", name, content);
}

void overlay(const Parts& parts, const Path& folder, Files& files) {
  files.allow(folder);
  for (const auto& [name, content] : parts) files.overlay(folder / name, content);
}

}  // namespace cardlathe::fuzz
