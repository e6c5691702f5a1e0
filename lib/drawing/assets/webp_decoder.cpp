#include <webp/decode.h>
#include <webp/demux.h>

#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

std::string chunk_of(const WebPDemuxer* container, const char* name) {
  WebPChunkIterator found{};
  if (WebPDemuxGetChunk(container, name, 1, &found) == 0) return {};
  std::string chunk(found.chunk.bytes, found.chunk.bytes + found.chunk.size);
  WebPDemuxReleaseChunkIterator(&found);
  return chunk;
}

Failure damaged() { return {"the WebP picture is damaged or cut short"}; }

}  // namespace

Result<PictureInfo> inspect_webp(const Bytes& bytes) {
  const WebPData data{bytes.data(), bytes.size()};
  const Handle<WebPDemuxer, WebPDemuxDelete> container(WebPDemux(&data));
  WebPBitstreamFeatures features{};
  if (!container || WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) return damaged();
  if (features.has_animation != 0) return Failure{"the WebP picture is animated; save one frame of it"};
  return PictureInfo{.format = PictureFormat::webp,
                     .stored = {1.0 * features.width, 1.0 * features.height},
                     .orientation = exif_orientation(chunk_of(container.get(), "EXIF")),
                     .profile = chunk_of(container.get(), "ICCP")};
}

Result<Planes> decode_webp(const Bytes& bytes) {
  int width = 0;
  int height = 0;
  if (WebPGetInfo(bytes.data(), bytes.size(), &width, &height) == 0) return damaged();
  Rows rgba(std::size_t{4} * width, height);
  if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), rgba[0], rgba.bytes(),
                         static_cast<int>(rgba.stride())) == nullptr) {
    return damaged();
  }
  return split_rgba(rgba, width, height);
}

}  // namespace cardlathe::assets
