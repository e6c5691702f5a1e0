#include <gif_lib.h>

#include <cstring>

#include "base/on_demand.h"
#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

void* giflib() {
  static void* const kLibrary = load_library("gif");
  return kLibrary;
}

#define GIFLIB(name) ON_DEMAND(giflib(), name)

Failure damaged() { return {"the GIF is damaged or cut short"}; }

void close_gif(GifFileType* gif) { GIFLIB(DGifCloseFile)(gif, nullptr); }

int read_bytes(GifFileType* gif, GifByteType* out, int wanted) {
  std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
  const std::size_t count = std::min<std::size_t>(wanted, rest.size());
  std::memcpy(out, rest.data(), count);
  rest.remove_prefix(count);
  return static_cast<int>(count);
}

// Moves to the first frame's pixels, and gives the index of its transparent colour.
Result<int> find_frame(GifFileType* gif) {
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  GifRecordType type{};
  while (GIFLIB(DGifGetRecordType)(gif, &type) == GIF_OK && type == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    if (GIFLIB(DGifGetExtension)(gif, &code, &block) != GIF_OK) return damaged();
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
      GIFLIB(DGifExtensionToGCB)(block[0], block + 1, &control);
    while (block != nullptr) {
      if (GIFLIB(DGifGetExtensionNext)(gif, &block) != GIF_OK) return damaged();
    }
  }
  if (type != IMAGE_DESC_RECORD_TYPE || GIFLIB(DGifGetImageDesc)(gif) != GIF_OK) return damaged();
  return control.TransparentColor;
}

std::vector<int> stored_rows(const GifImageDesc& frame) {
  using Passes = std::vector<std::pair<int, int>>;
  std::vector<int> rows;
  for (const auto& [first, step] :
       frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int row = first; row < frame.Height; row += step) rows.push_back(frame.Top + row);
  }
  return rows;
}

}  // namespace

Result<PictureInfo> inspect_gif(const Bytes& bytes) {
  constexpr std::size_t kWidthAt = 6;
  if (bytes.size() < kWidthAt + 4) return damaged();
  const auto word = [&](std::size_t at) { return bytes.data()[at] + 256.0 * bytes.data()[at + 1]; };
  const Size size{word(kWidthAt), word(kWidthAt + 2)};
  if (size.empty()) return damaged();
  return PictureInfo{PictureFormat::gif, size};
}

Result<Planes> decode_gif(const Bytes& bytes) {
  if (giflib() == nullptr) return Failure{"GIF pictures need giflib, which is not installed"};
  std::string_view rest = bytes.view();
  const Handle<GifFileType, close_gif> gif(GIFLIB(DGifOpen)(&rest, read_bytes, nullptr));
  const Result<int> transparent = gif ? find_frame(gif.get()) : damaged();
  if (!transparent) return transparent.error();
  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  if (palette == nullptr || frame.Left + frame.Width > gif->SWidth || frame.Top + frame.Height > gif->SHeight)
    return damaged();
  if (const Status allowed = check_pixel_limit({1.0 * gif->SWidth, 1.0 * gif->SHeight}); !allowed)
    return allowed.error();
  Rows rgba(std::size_t{4} * gif->SWidth, gif->SHeight);
  rgba.clear();
  std::vector<GifPixelType> line(frame.Width);
  for (const int y : stored_rows(frame)) {
    if (GIFLIB(DGifGetLine)(gif.get(), line.data(), frame.Width) != GIF_OK) return damaged();
    std::uint8_t* out = rgba[y] + std::size_t{4} * frame.Left;
    for (const int index : line) {
      if (index != *transparent && index < palette->ColorCount) {
        std::memcpy(out, &palette->Colors[index], 3);
        out[3] = 255;
      }
      out += 4;
    }
  }
  return split_rgba(rgba, gif->SWidth, gif->SHeight);
}

}  // namespace cardlathe::assets
