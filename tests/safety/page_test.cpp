#include <doctest/doctest.h>

#include <set>

#include "base/number.h"
#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

std::string room_of(const Path& file) {
  const std::set<Path> wings = {"frontend", "drawing", "output", "tooling"};
  const auto first = std::next(file.begin());
  return *(wings.contains(*first) ? std::next(first) : first);
}

// From `ROOM kName` to what the code sets it to.
std::map<std::string, std::string> limits_in(const std::vector<Path>& files) {
  std::map<std::string, std::string> limits;
  for (const Path& file : files) {
    const std::string text = read_text(file);
    for (const std::string_view line : split(text, "\n")) {
      const std::size_t name = line.find(" kMax");
      if (!line.starts_with("constexpr") || name == std::string_view::npos) continue;
      const std::vector<std::string_view> sides = split(line.substr(name, line.find(';') - name), " = ");
      limits[room_of(file).append(sides.front())] = sides.back();
    }
  }
  return limits;
}

// The ways in which the page may write a value.
bool ends_in_value(std::string_view text, std::string value) {
  const bool mebibytes = value.ends_with(" << 20");
  std::erase_if(value = value.substr(value.find('{') + 1), [](char c) { return c == '\'' || c == '}'; });
  const double number = parse_number(split(value, " ").front()).value_or(-1);
  const std::string written = replace_all(text, ",", "");
  if (mebibytes) return written.ends_with(fmt::format(" {} MiB ", number));
  return written.ends_with(fmt::format(" {} ", number)) ||
         written.ends_with(fmt::format(" {} megapixels ", number / 1e6));
}

}  // namespace

TEST_CASE("the page of limits gives the code's values, and every limit of the rooms' lists") {
  std::vector<Path> files = files_under("lib", ".h");
  std::ranges::copy(files_under("lib", ".cpp"), std::back_inserter(files));
  std::map<std::string, std::string> limits = limits_in(files);
  std::map<std::string, std::string> unlisted =
      limits_in({"lib/drawing/svg/guard/guard.h", "lib/drawing/assets/picture.h",
                 "lib/frontend/goblin/limits.h", "lib/drawing/layout/limits.h"});
  const std::string page = read_text("docs/reference/limits.md");
  const std::vector<std::string_view> pieces = split(page, "<!-- ");
  REQUIRE(pieces.size() > 50);
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::string name(split(pieces[i], " -->").front());
    CHECK_MESSAGE(ends_in_value(pieces[i - 1], limits[name]), name, " is ", limits[name]);
    unlisted.erase(name);
  }
  for (const auto& limit : unlisted) FAIL_CHECK(limit.first, " is not on the page");
}

}  // namespace cardlathe::test
