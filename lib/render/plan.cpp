#include "render/plan.h"

#include <fmt/format.h>

namespace cardlathe::render {

std::string Selection::shard_name() const {
  return shard ? fmt::format("{}-of-{}", shard->index, shard->count) : "";
}

Hash Look::hash() const {
  return hash_of(dpi, size, no_art, round_corners, opaque, turn, bleed, guides, safe.value_or(-1), min_dpi,
                 encoding.format, encoding.quality, encoding.small_png, shop ? word_of(*shop) : "",
                 max_side.value_or(0));
}

}  // namespace cardlathe::render
