#include "render/recipe.h"

#include "base/platform.h"
#include "base/version.h"
#include "drawing/svg/svg.h"

namespace cardlathe::render {

Hash build_fingerprint() {
  static const Hash kFingerprint = hash_of(version(), loaded_code_ids());
  return kFingerprint;
}

Hash recipe_key(const Look& look, const Hash& content) {
  return hash_of(build_fingerprint(), look.hash(), content);
}

folder::Recipe recipe_of(const Hash& key, const FaceFacts& facts) {
  // Only painting finds a damaged picture, so such a face is painted each time to say so.
  if (facts.has_decode_errors) return {};
  return {key, facts.has_svg ? svg::librsvg_version() : "", facts.has_problems};
}

std::optional<folder::EarlierFile> find_unchanged(const folder::Folder& folder, const Hash& key,
                                                  const std::string& name) {
  std::optional<folder::EarlierFile> file = folder.find_earlier(key, name);
  if (file && !file->recipe.svg_renderer.empty() && file->recipe.svg_renderer != svg::librsvg_version())
    file.reset();
  return file;
}

}  // namespace cardlathe::render
