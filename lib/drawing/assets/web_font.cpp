#include "drawing/assets/web_font.h"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <freetype/tttables.h>

#include <cstdint>
#include <cstdlib>
// Its header needs <cstdint> first.
#include <woff2/decode.h>

#include "base/handle.h"
#include "base/on_demand.h"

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

Failure failure(bool too_large) {
  if (!too_large) return {"the web font is damaged or cut short"};
  return {fmt::format("the web font unpacks to more than the limit of {} MiB", kMaxWebFontBytes >> 20)};
}

Result<Bytes> unpack_woff(const Bytes& bytes) {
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
        0)
      return Bytes(std::move(font));
  }
  return failure(too_large);
}

// The library's own growing output takes a std::string, which would tie the build to one standard library.
struct GrowingFont : woff2::WOFF2Out {
  bool Write(const void* data, std::size_t size) override { return Write(data, font.size(), size); }
  bool Write(const void* data, std::size_t at, std::size_t size) override {
    too_large = at + size > kMaxWebFontBytes;
    if (too_large) return false;
    font.resize(std::max(font.size(), at + size));
    std::copy_n(static_cast<const char*>(data), size, font.data() + at);
    return true;
  }
  std::size_t Size() override { return font.size(); }

  std::string font;
  bool too_large = false;
};

// Not every FreeType is built to read these.
Result<Bytes> unpack_woff2(const Bytes& bytes) {
  if (woff2::ComputeWOFF2FinalSize(bytes.data(), bytes.size()) > kMaxWebFontBytes) return failure(true);
  GrowingFont out;
  if (!woff2::ConvertWOFF2ToTTF(bytes.data(), bytes.size(), &out)) return failure(out.too_large);
  return Bytes(std::move(out.font));
}

}  // namespace

Result<Bytes> unpack_web_font(const Bytes& bytes) {
  if (bytes.view().starts_with("wOFF")) return unpack_woff(bytes);
  return bytes.view().starts_with("wOF2") ? unpack_woff2(bytes) : bytes;
}

}  // namespace cardlathe::assets
