#include "render/recipe.h"

#include <link.h>

#include "base/version.h"
#include "drawing/svg/svg.h"

namespace cardlathe::render {
namespace {

// The linker's hash of an object's code is among its notes.
int add_notes(dl_phdr_info* object, std::size_t /*size*/, void* hasher) {
  // The kernel's own object paints nothing.
  if (std::string_view(object->dlpi_name).starts_with("linux-")) return 0;
  for (int i = 0; i < object->dlpi_phnum; ++i) {
    const ElfW(Phdr)& segment = object->dlpi_phdr[i];
    if (segment.p_type != PT_NOTE) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    const auto* notes = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
    static_cast<Hasher*>(hasher)->add(std::string_view(notes, segment.p_memsz));
  }
  return 0;
}

}  // namespace

Hash build_fingerprint() {
  static const Hash kFingerprint = [] {
    Hasher hasher;
    dl_iterate_phdr(add_notes, &hasher.add(version()));
    return hasher.finish();
  }();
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
