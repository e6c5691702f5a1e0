#include "drawing/scene/wording.h"

#include <cmath>

namespace cardlathe::scene {
namespace {

// In ems. A run that starts further than this from the last one's ink starts a new word.
constexpr double kWordGap = 0.3;

bool is_seen(const Paint& paint) {
  const auto* color = std::get_if<Color>(&paint);
  return color == nullptr || color->a > 0;
}

void add_words(const Items& items, const Matrix& to_face, const Box& shown, std::string& words) {
  const GlyphRun* last = nullptr;
  for (const Item& item : items) {
    if (to_face.bounds(item.bounds).intersected(shown).empty()) continue;
    if (const auto* group = std::get_if<Group>(&item.content); group != nullptr && group->opacity > 0) {
      const Matrix inner = to_face * group->transform;
      add_words(group->children, inner,
                group->clip ? inner.bounds(group->clip->bounds()).intersected(shown) : shown, words);
    }
    const auto* run = std::get_if<GlyphRun>(&item.content);
    if (run == nullptr || run->glyphs.empty() || !is_seen(run->paint)) continue;
    const bool continues = last != nullptr && last->glyphs.back().at.y == run->glyphs.front().at.y &&
                           std::abs(run->ink.x - last->ink.right()) < kWordGap * run->em.stretch().width;
    words += continues ? run->text : " " + run->text;
    last = run;
  }
}

}  // namespace

std::string wording_of(const Face& face) {
  std::string words;
  add_words(face.items, {}, Box::of(face.size), words);
  return words;
}

}  // namespace cardlathe::scene
