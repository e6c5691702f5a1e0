#include "tooling/manual/explanations.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/embedded.h"
#include "base/strings.h"
#include "base/suggest.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_manual[];

namespace cardlathe::manual {
namespace {

constexpr std::size_t kColumns = 80;
constexpr std::size_t kMaxSuggestions = 3;

// Lines before any `@@ FILE @@` belong to the file that the code's tool reads.
std::string_view usual_file(std::string_view code) {
  return code.starts_with('U') ? "board.untap" : "deck.goblin";
}

// The side of a diff that lacks the lines marked `dropped`.
Example side_of(std::string_view diff, char dropped, std::string_view file) {
  Example parts;
  for (std::string_view line : split(diff, "\n")) {
    if (line.starts_with("@@ ") && line.ends_with(" @@")) {
      file = line.substr(3, line.size() - 6);
    } else if (!line.starts_with(dropped)) {
      line.remove_prefix(std::min<std::size_t>(line.size(), 1));
      const bool is_command = line.starts_with("$ ");
      if (is_command) {
        parts.push_back({"", std::string(line.substr(2))});
        continue;
      }
      if (parts.empty() || parts.back().file != file) parts.push_back({file});
      parts.back().text.append(line) += '\n';
    }
  }
  return parts;
}

// `CODE: Title`, a paragraph, and a fenced diff. The `opening` of its group gives the usual command.
Explanation read_entry(std::string_view opening, std::string_view entry) {
  const std::string_view group = opening.substr(0, opening.find('\n'));
  const std::string_view heading = entry.substr(0, entry.find('\n'));
  const std::vector<std::string_view> sections = split(entry.substr(heading.size()), "```diff\n");
  const std::string_view code = heading.substr(0, heading.find(':'));
  Explanation explanation{group, code, trim(heading.substr(std::min(code.size() + 1, heading.size()))),
                          std::string(trim(sections[0]))};
  if (sections.size() > 1) {
    const std::string_view diff = sections[1].substr(0, sections[1].find("\n```"));
    explanation.provoking = side_of(diff, '+', usual_file(code));
    explanation.mended = side_of(diff, '-', usual_file(code));
  }
  const std::vector<std::string_view> usual = split(opening, "```sh\n");
  for (Example* example : {&explanation.provoking, &explanation.mended}) {
    if (usual.size() > 1 && std::ranges::count(*example, "", &Part::file) == 0)
      example->push_back({"", std::string(usual[1].substr(0, usual[1].find('\n')))});
  }
  return explanation;
}

struct Spelling {
  std::string letters;
  int number = -1;
};

Spelling spelling_of(std::string_view code) {
  code = trim(split(split(code, "[").back(), "]").front());
  const std::size_t digits = std::min(code.find_first_of("0123456789"), code.size());
  Spelling spelling{to_upper(code.substr(0, digits))};
  const auto read = std::from_chars(code.data() + digits, code.data() + code.size(), spelling.number);
  if (read.ptr != code.data() + code.size()) spelling.number = -1;
  return spelling;
}

// A link is its words and, in brackets, its page.
std::string without_links(std::string_view markdown) {
  std::string text(markdown);
  for (std::size_t middle = text.find("]("); middle != std::string::npos; middle = text.find("](", middle)) {
    text.replace(middle, 2,
                 text[middle + 2] == '#' ? " (docs/reference/diagnostics.md" : " (docs/reference/");
    text.erase(text.rfind('[', middle), 1);
  }
  return replace_all(text, "docs/reference/../", "docs/");
}

std::string wrapped(std::string_view prose) {
  std::string text;
  std::size_t column = 0;
  const std::string flat = replace_all(prose, "\n", " ");
  for (const std::string_view word : split(flat, " ")) {
    const std::size_t length = count_code_points(word);
    const bool breaks = column + 1 + length > kColumns;
    if (column > 0) text += breaks ? '\n' : ' ';
    column = column == 0 || breaks ? length : column + 1 + length;
    text += word;
  }
  return text + '\n';
}

std::string example_text(const Example& parts) {
  std::string text;
  for (const Part& part : parts) {
    if (part.file.empty()) {
      text += fmt::format("  $ {}\n", part.text);
    } else {
      const std::string_view lines = std::string_view(part.text).substr(0, part.text.size() - 1);
      text += fmt::format("  In {}:\n      {}\n", part.file, replace_all(lines, "\n", "\n      "));
    }
  }
  return text;
}

}  // namespace

std::vector<Explanation> explanations() {
  std::vector<Explanation> all;
  for (const std::string_view group : split(cardlathe_embedded_manual[0].bytes(), "\n## ")) {
    const std::vector<std::string_view> entries = split(group, "\n### ");
    for (const std::string_view entry : std::span(entries).subspan(1))
      all.push_back(read_entry(entries[0], entry));
  }
  return all;
}

const Explanation* find_explanation(std::span<const Explanation> all, std::string_view code) {
  const Spelling given = spelling_of(code);
  const std::string wanted = fmt::format("{}{:03}", given.letters, given.number);
  const auto found = std::ranges::find(all, wanted, &Explanation::code);
  return found == all.end() ? nullptr : &*found;
}

std::vector<std::string> nearest_codes(std::span<const Explanation> all, std::string_view code) {
  constexpr int kFar = 1000;
  const Spelling given = spelling_of(code);
  const bool known_series = given.number >= 0 && std::ranges::any_of(all, [&](const Explanation& entry) {
                              return spelling_of(entry.code).letters == given.letters;
                            });
  // Within a series the nearest number, otherwise the fewest slips of the hand.
  const auto distance = [&](const Explanation& entry) {
    const Spelling own = spelling_of(entry.code);
    if (known_series)
      return own.letters == given.letters ? std::abs(own.number - std::min(given.number, kFar)) : kFar;
    const auto edits = static_cast<int>(edit_distance(abbreviate(code), entry.code, 2));
    return edits <= 2 ? edits : kFar;
  };
  const int least = distance(*std::ranges::min_element(all, {}, distance));
  std::vector<std::string> codes;
  for (const Explanation& entry : all) {
    if (least < kFar && distance(entry) == least && codes.size() < kMaxSuggestions)
      codes.emplace_back(entry.code);
  }
  return codes;
}

std::string explanation_text(const Explanation& explanation) {
  std::string text =
      fmt::format("{}: {}\n\n{}\nThis provokes it:\n\n{}", explanation.code, explanation.title,
                  wrapped(without_links(explanation.text)), example_text(explanation.provoking));
  if (explanation.mended == explanation.provoking) return text;
  Example changed = explanation.mended;
  std::erase_if(changed,
                [&](const Part& part) { return std::ranges::count(explanation.provoking, part) > 0; });
  return text + "\nMended:\n\n" + example_text(changed.empty() ? explanation.mended : changed);
}

std::string index_text(std::span<const Explanation> all) {
  std::string text;
  std::string_view group;
  for (const Explanation& entry : all) {
    if (entry.group != group) text += fmt::format("{}{}\n", text.empty() ? "" : "\n", entry.group);
    group = entry.group;
    text += fmt::format("  {}  {}\n", entry.code, entry.title);
  }
  return text;
}

}  // namespace cardlathe::manual
