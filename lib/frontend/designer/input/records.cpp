#include "frontend/designer/input/records.h"

#include "base/strings.h"
#include "frontend/designer/mana.h"

namespace cardlathe::designer {

std::optional<PicturePath> read_picture(const JsonView& json, const std::string& folder) {
  json.allow({"width", "height", "origin"});
  std::string written = (json.json().object() != nullptr ? json.need("blob") : json).text();
  if (written.empty()) return std::nullopt;
  return PicturePath{std::move(written), folder};
}

std::optional<Art> read_art(const JsonView& art, const std::string& folder) {
  art.allow({"source", "framing"});
  const bool framed = art.json().object() != nullptr;
  std::optional<PicturePath> picture = read_picture(framed ? art.at("image") : art, folder);
  if (!picture) return std::nullopt;
  if (!framed) return Art{std::move(*picture)};
  const JsonView framing = art.at("framing");
  return Art{std::move(*picture), framing.at("zoom").number().value_or(1),
             framing.at("offsetX").number().value_or(0), framing.at("offsetY").number().value_or(0),
             framing.at("rotation").number().value_or(0)};
}

std::string read_colors(const JsonView& colors) {
  const std::string written = join(colors.texts(), " ");
  const std::optional<std::string> letters = parse_colors(written);
  if (!letters) colors.fail("must list colours", nullptr, "write `W`, `U`, `B`, `R` or `G`");
  return letters.value_or("");
}

std::string read_cost(const JsonView& cost) {
  const std::string written = cost.text();
  // The cost of a whole split card has one for each half.
  std::vector<std::string> halves;
  for (const std::string_view half : split(written, "//")) {
    const std::optional<std::string> symbols = parse_cost(half);
    if (!symbols) cost.fail("must be a mana cost", nullptr, "write it like `{2}{W/U}` or `2WW`");
    halves.push_back(symbols.value_or(""));
  }
  return join(halves, " // ");
}

}  // namespace cardlathe::designer
