#include "drawing/assets/web_font.h"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <freetype/tttables.h>

#include <cstdlib>

#include "base/handle.h"
#include "base/on_demand.h"
#include "drawing/assets/big_endian.h"

namespace cardlathe::assets {
namespace {

void* freetype() {
  static void* const kLibrary = load_library("freetype");
  return kLibrary;
}

#define FREETYPE(name) ON_DEMAND(freetype(), name)

// It closes its faces too.
void close_library(FT_Library library) { FREETYPE(FT_Done_Library)(library); }

// FreeType trusts the sizes that a file states, so its allocator holds the limit.
void* reallocate(FT_Memory memory, long /*old_size*/, long size, void* block) {
  if (size <= kMaxWebFontBytes) return std::realloc(block, size);
  *static_cast<bool*>(memory->user) = true;
  return nullptr;
}

// Empty if the font has no such table.
std::string_view table_of(std::string_view font, std::string_view tag) {
  constexpr std::size_t kRecordBytes = 16;
  const auto part = [&](std::size_t at, std::size_t size) {
    return font.substr(std::min(at, font.size()), size);
  };
  for (std::size_t i = 0; i < big_endian(part(4, 2)); ++i) {
    const std::size_t record = 12 + kRecordBytes * i;
    if (part(record, 4) == tag)
      return part(big_endian(part(record + 8, 4)), big_endian(part(record + 12, 4)));
  }
  return {};
}

// From a WOFF2, FreeType 2.12 ends the last glyph beyond its table, and HarfBuzz then takes it to be blank.
void mend_last_glyph(std::string& font) {
  constexpr std::size_t kOffsetFormatAt = 51;
  const std::string_view head = table_of(font, "head");
  const std::string_view offsets = table_of(font, "loca");
  if (head.size() <= kOffsetFormatAt || offsets.size() < 4) return;
  const bool wide = head[kOffsetFormatAt] != 0;
  const std::size_t last = table_of(font, "glyf").size() / (wide ? 1 : 2);
  const std::size_t end = offsets.data() + offsets.size() - font.data();
  for (std::size_t i = 0; i < (wide ? 4 : 2); ++i) font[end - 1 - i] = static_cast<char>(last >> 8 * i);
}

}  // namespace

Result<Bytes> unpack_web_font(const Bytes& bytes) {
  if (!bytes.view().starts_with("wOF")) return bytes;
  bool too_large = false;
  FT_MemoryRec_ memory{&too_large,
                       [](FT_Memory self, long size) { return reallocate(self, 0, size, nullptr); },
                       [](FT_Memory, void* block) { std::free(block); }, reallocate};
  FT_Library opened = nullptr;
  if (freetype() == nullptr || FREETYPE(FT_New_Library)(&memory, &opened) != 0)
    return Failure{"web fonts need FreeType, which is not installed"};
  const Handle<FT_LibraryRec_, close_library> library(opened);
  FREETYPE(FT_Add_Default_Modules)(opened);
  FT_Face face = nullptr;
  FT_ULong size = 0;
  constexpr FT_ULong kWholeFile = 0;
  if (FREETYPE(FT_New_Memory_Face)(opened, bytes.data(), static_cast<FT_Long>(bytes.size()), 0, &face) == 0 &&
      FREETYPE(FT_Load_Sfnt_Table)(face, kWholeFile, 0, nullptr, &size) == 0) {
    std::string font(size, '\0');
    if (FREETYPE(FT_Load_Sfnt_Table)(face, kWholeFile, 0, reinterpret_cast<FT_Byte*>(font.data()), &size) ==
        0) {
      if (bytes.view().starts_with("wOF2")) mend_last_glyph(font);
      return Bytes(std::move(font));
    }
  }
  if (!too_large) return Failure{"the web font is damaged or cut short"};
  return Failure{
      fmt::format("the web font unpacks to more than the limit of {} MiB", kMaxWebFontBytes >> 20)};
}

}  // namespace cardlathe::assets
