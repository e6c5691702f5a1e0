#include "drawing/assets/font_file.h"

#include <fmt/format.h>
#include <hb-ot.h>

#include "base/cache.h"
#include "base/fold.h"
#include "base/strings.h"
#include "drawing/assets/big_endian.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kCacheBytes = 128 << 20;

unsigned count_faces(const Bytes& bytes) {
  const std::string_view file = bytes.view();
  return file.starts_with("ttcf") && file.size() > 12
             ? std::clamp(big_endian(file.substr(8)), 1U, kMaxFontFaces)
             : 1;
}

// The faces and weights of a file share its bytes.
Result<Bytes> read_shared(const ir::Resource& resource) {
  static Cache<Result<Bytes>> cache(kCacheBytes,
                                    [](const Result<Bytes>& bytes) { return bytes ? bytes->size() : 0; });
  return *cache.get(resource.hash(), [&] { return resource.read_as_hashed(); });
}

Result<FontHandle> load_face(const Bytes& bytes, const Hash& content, int weight, std::string_view wanted) {
  if (wanted.empty()) return Font::load(bytes, content, weight);
  std::vector<std::string> names;
  for (unsigned index = 0; index < count_faces(bytes); ++index) {
    const Font face(bytes, content, std::nullopt, index);
    names.push_back(face.name(HB_OT_NAME_ID_FULL_NAME));
    if (wanted == std::to_string(index + 1) || fold(wanted) == fold(names.back()) ||
        fold(wanted) == fold(face.name(HB_OT_NAME_ID_POSTSCRIPT_NAME)))
      return Font::load(bytes, content, weight, index);
  }
  return Failure{fmt::format("it has no face `{}`, only {}", abbreviate(wanted), quoted_list(names, "and"))};
}

}  // namespace

Result<FontHandle> open_font(const ir::Resource& resource, int weight, std::string_view face) {
  static Cache<Result<FontHandle>> cache(kCacheBytes, [](const Result<FontHandle>& font) {
    return font ? (*font)->bytes().size() / count_faces((*font)->bytes()) : 0;
  });
  if (const Status readable = resource.check(); !readable) return readable.error();
  return *cache.get(hash_of(resource.hash(), weight, face), [&]() -> Result<FontHandle> {
    const Result<Bytes> bytes = read_shared(resource);
    return bytes ? load_face(*bytes, resource.hash(), weight, face) : bytes.error();
  });
}

std::vector<ir::FontFile> faces_of(const ir::ResourceRef& resource) {
  constexpr int kRegular = 400;
  const Result<Bytes> bytes = resource->check() ? read_shared(*resource) : Failure{};
  std::vector<ir::FontFile> faces;
  for (unsigned index = 0; bytes && index < count_faces(*bytes); ++index) {
    const std::string face = index == 0 ? "" : std::to_string(index + 1);
    if (const Result<FontHandle> font = open_font(*resource, kRegular, face))
      faces.push_back({resource, (*font)->weight(), (*font)->italic(), face});
  }
  return faces;
}

}  // namespace cardlathe::assets
