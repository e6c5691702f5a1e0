#include "frontend/designer/card/markup.h"

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

struct Tag {
  std::string_view written;
  bool Emphasized::* sets;
  bool to;
};

constexpr Tag kTags[] = {{"<i>", &Emphasized::italic, true},    {"</i>", &Emphasized::italic, false},
                         {"<em>", &Emphasized::italic, true},   {"</em>", &Emphasized::italic, false},
                         {"<b>", &Emphasized::bold, true},      {"</b>", &Emphasized::bold, false},
                         {"<strong>", &Emphasized::bold, true}, {"</strong>", &Emphasized::bold, false}};

const Tag* tag_at(std::string_view text) {
  for (const Tag& tag : kTags) {
    if (ascii_lower(text.substr(0, tag.written.size())) == tag.written) return &tag;
  }
  return nullptr;
}

// Leaves in `state` what is still open.
std::vector<Emphasized> split_tags(std::string_view line, Emphasized& state) {
  std::vector<Emphasized> parts;
  const auto add = [&](std::string_view text) {
    if (!text.empty()) parts.push_back({text, state.italic, state.bold});
  };
  std::size_t start = 0;
  for (std::size_t at = line.find('<'); at != kNowhere; at = line.find('<', at + 1)) {
    const Tag* tag = tag_at(line.substr(at));
    if (tag == nullptr) continue;
    add(line.substr(start, at - start));
    state.*tag->sets = tag->to;
    start = at + tag->written.size();
  }
  add(line.substr(start));
  return parts;
}

bool is_one_of(char c, std::string_view set) { return set.find(c) != kNowhere; }
bool is_arithmetic(char c) { return is_word_character(c) || is_one_of(c, "/+-"); }

// A run of stars, and what it could do.
struct Stars {
  std::size_t at;
  std::size_t count;
  bool opens;
  bool closes;
};

Stars stars_at(std::string_view text, std::size_t at) {
  const std::size_t end = std::min(text.find_first_not_of('*', at), text.size());
  const char before = at == 0 ? ' ' : text[at - 1];
  const char after = end == text.size() ? ' ' : text[end];
  return {at, end - at, end - at <= 3 && !is_arithmetic(before) && !is_one_of(after, " /,.;:)"),
          !is_one_of(before, " /+-(") && !is_word_character(after) && !is_one_of(after, "/+")};
}

// The runs that pair up, in order.
std::vector<Stars> paired_stars(std::string_view text) {
  std::vector<Stars> paired;
  std::vector<Stars> open;
  for (std::size_t at = text.find('*'); at != kNowhere;) {
    const Stars stars = stars_at(text, at);
    if (stars.closes && !open.empty() && open.back().count == stars.count) {
      paired.insert(paired.end(), {open.back(), stars});
      open.pop_back();
    } else if (stars.opens) {
      open.push_back(stars);
    }
    at = text.find('*', at + stars.count);
  }
  std::ranges::sort(paired, {}, &Stars::at);
  return paired;
}

bool opens_quote(char32_t before) {
  return std::u32string_view(U" \t\u00A0([—–“‘").find(before) != std::u32string_view::npos;
}

// Otherwise the mark that came before `rest` stands for dropped letters, as in `'em`.
bool closes_single_quote(std::string_view rest) {
  for (std::size_t at = rest.find('\''); at != kNowhere; at = rest.find('\'', at + 1)) {
    if (at + 1 == rest.size() || !is_ascii_letter(rest[at + 1])) return true;
  }
  return false;
}

}  // namespace

std::vector<Emphasized> split_tags(std::string_view line) {
  Emphasized state;
  return split_tags(line, state);
}

std::vector<Emphasized> split_emphasis(std::string_view line) {
  std::vector<Emphasized> parts;
  for (const Emphasized& tagged : split_tags(line)) {
    Emphasized starred;
    std::size_t start = 0;
    const auto add_until = [&](std::size_t end) {
      if (end == start) return;
      parts.push_back({tagged.text.substr(start, end - start), tagged.italic || starred.italic,
                       tagged.bold || starred.bold});
    };
    for (const Stars& stars : paired_stars(tagged.text)) {
      add_until(stars.at);
      starred.italic ^= stars.count != 2;
      starred.bold ^= stars.count != 1;
      start = stars.at + stars.count;
    }
    add_until(tagged.text.size());
  }
  return parts;
}

std::string without_emphasis(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) {
    std::string& plain = lines.emplace_back();
    for (const Emphasized& part : split_emphasis(line)) plain += part.text;
  }
  return join(lines, "\n");
}

std::string with_tags_by_line(std::string_view text) {
  if (text.find('<') == kNowhere) return std::string(text);
  Emphasized state;
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) {
    std::string& tagged = lines.emplace_back();
    for (const Emphasized& part : split_tags(line, state)) {
      const bool inked = !trim(part.text).empty();
      const bool bold = part.bold && inked;
      const bool italic = part.italic && inked;
      tagged.append(bold ? "<b>" : "").append(italic ? "<i>" : "").append(part.text);
      tagged.append(italic ? "</i>" : "").append(bold ? "</b>" : "");
    }
  }
  return join(lines, "\n");
}

std::string with_curly_quotes(std::string_view text, char32_t before) {
  std::string curled;
  for (std::size_t at = 0; at < text.size();) {
    char32_t c = next_code_point(text, at);
    if (c == '"') c = opens_quote(before) ? U'“' : U'”';
    if (c == '\'') c = opens_quote(before) && closes_single_quote(text.substr(at)) ? U'‘' : U'’';
    append_utf8(curled, before = c);
  }
  return curled;
}

}  // namespace cardlathe::designer
