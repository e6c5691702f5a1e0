#include "render/plan.h"

#include <fmt/format.h>

#include "base/strings.h"

namespace cardlathe::render {

std::string Selection::shard_name() const {
  return shard ? fmt::format("{}-of-{}", shard->index, shard->count) : "";
}

Result<Overlays> parse_overlays(std::string_view list) {
  Overlays shown;
  for (const std::string_view part : split(list, ",")) {
    const std::string_view name = trim(part);
    if (name == "boxes" || name == "grid") {
      (name == "boxes" ? shown.boxes : shown.grid) = true;
    } else if (!name.empty()) {
      return Failure{fmt::format("--show takes `boxes`, `grid` or `boxes,grid`, not `{}`", abbreviate(name))};
    }
  }
  return shown;
}

Hash Look::hash() const {
  return hash_of(dpi, size, no_art, round_corners, opaque, turn, bleed, guides, overlays, safe.value_or(-1),
                 min_dpi, encoding.format, encoding.quality, encoding.small_png, shop ? word_of(*shop) : "",
                 max_side.value_or(0));
}

}  // namespace cardlathe::render
