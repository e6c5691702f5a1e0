#include "drawing/assets/plain_png.h"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <memory>
#include <span>

#include "drawing/assets/big_endian.h"
#include "drawing/assets/unfilter.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kSignatureBytes = 8;
constexpr std::size_t kChunkFrameBytes = 12;    // Length, type and checksum.
constexpr std::size_t kStripBytes = 256 << 10;  // It stays in the processor's cache.

// 0 for any other kind of PNG.
int channels_of(std::string_view header) {
  using namespace std::string_view_literals;
  // Depth, colour type, compression, filtering and interlacing.
  const std::string_view kind = header.substr(std::min<std::size_t>(header.size(), 8));
  return kind == "\x08\x02\0\0\0"sv ? 3 : kind == "\x08\x06\0\0\0"sv ? 4 : 0;
}

struct Chunk {
  std::string_view type;
  std::string_view data;

  bool is_sound() const {
    return libdeflate_crc32(0, type.begin(), data.end() - type.begin()) == big_endian({data.end(), 4});
  }
};

// Nothing if the file is cut short.
std::optional<Chunk> take_chunk(std::string_view& rest) {
  const std::size_t size = big_endian(rest);
  if (rest.size() < kChunkFrameBytes || size > rest.size() - kChunkFrameBytes) return std::nullopt;
  const Chunk chunk{rest.substr(4, 4), rest.substr(8, size)};
  rest.remove_prefix(size + kChunkFrameBytes);
  return chunk;
}

struct Body {
  int channels = 0;
  std::vector<std::string_view> deflated;
};

std::optional<Body> read_chunks(std::string_view file) {
  Body body;
  file.remove_prefix(kSignatureBytes);
  while (const std::optional<Chunk> chunk = take_chunk(file)) {
    if (chunk->type == "IDAT") {
      if (!chunk->is_sound()) break;
      body.deflated.push_back(chunk->data);
    } else if (!body.deflated.empty()) {
      return body;
    }
    if (chunk->type == "IHDR") body.channels = channels_of(chunk->data);
    if (body.channels == 0 || chunk->type == "tRNS") break;
  }
  return std::nullopt;
}

class Inflater {
 public:
  explicit Inflater(std::span<const std::string_view> pieces) : pieces_(pieces) {
    isal_inflate_init(state_.get());
    state_->crc_flag = ISAL_ZLIB;
  }

  // False if the stream is damaged, or ends before so many bytes.
  bool read(std::uint8_t* into, std::size_t size) { return inflate(into, size) && state_->avail_out == 0; }
  // Whether the stream ends here, with the right checksum.
  bool ends() {
    std::uint8_t more = 0;
    return inflate(&more, 1) && state_->avail_out == 1 && state_->block_state == ISAL_BLOCK_FINISH;
  }

 private:
  bool inflate(std::uint8_t* into, std::size_t size) {
    state_->next_out = into;
    state_->avail_out = size;
    while (isal_inflate(state_.get()) == ISAL_DECOMP_OK) {
      if (state_->avail_out == 0 || state_->block_state == ISAL_BLOCK_FINISH) return true;
      if (state_->avail_in > 0 || pieces_.empty()) break;
      state_->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(pieces_.front().data()));
      state_->avail_in = pieces_.front().size();
      pieces_ = pieces_.subspan(1);
    }
    return false;
  }

  std::span<const std::string_view> pieces_;
  std::unique_ptr<inflate_state> state_ = std::make_unique<inflate_state>();
};

// Calls `take(rows, count)` for a few rows at a time, each of which starts with the number of its filter. It
// gives whether the stream is sound, and holds just these rows.
bool inflate_rows(const Body& body, std::size_t stride, int height, auto take) {
  const int most = kRowsUnfiltered * static_cast<int>(kStripBytes / (stride * kRowsUnfiltered) + 1);
  Rows strip(stride * most, 1);
  Inflater inflater(body.deflated);
  for (int top = 0; top < height; top += most) {
    const int count = std::min(most, height - top);
    if (!inflater.read(strip[0], stride * count)) return false;
    for (int y = 0; y < count; ++y) {
      if (strip[0][stride * y] > kLastFilter) return false;
    }
    for (int y = 0; y < count; y += kRowsUnfiltered)
      take(strip[0] + stride * y, std::min(kRowsUnfiltered, count - y));
  }
  return inflater.ends();
}

void ignore_rows(const std::uint8_t* /*rows*/, int /*count*/) {}

}  // namespace

std::optional<Planes> decode_plain_png(std::string_view file, int width, int height) {
  const std::optional<Body> body = read_chunks(file);
  if (!body) return std::nullopt;
  const int channels = body->channels;
  Planes planes;
  for (int i = 0; i < channels; ++i) planes.channels.emplace_back(width, height);
  Unfilter unfilter(width, channels);
  bool opaque = true;
  int y = 0;
  const auto take = [&](const std::uint8_t* rows, int count) {
    unfilter.undo(rows, count);
    for (int i = 0; i < count; ++i) opaque = split_row(unfilter.row(i), planes, y++) && opaque;
  };
  if (!inflate_rows(*body, static_cast<std::size_t>(channels) * width + 1, height, take)) return std::nullopt;
  if (opaque && channels == 4) planes.channels.pop_back();
  planes.model = opaque ? ColorModel::rgb : ColorModel::rgba;
  return planes;
}

bool is_sound_plain_png(std::string_view file, int width, int height) {
  const std::optional<Body> body = read_chunks(file);
  return body &&
         inflate_rows(*body, static_cast<std::size_t>(body->channels) * width + 1, height, ignore_rows);
}

bool has_rgb_stream(std::string_view file, int width, int height) {
  const std::optional<Body> body = read_chunks(file);
  if (!body || body->channels != 3) return false;
  std::size_t size = 0;
  for (const std::string_view piece : body->deflated) size += piece.size();
  const std::size_t stride = std::size_t{3} * width + 1;
  return size < stride * height && inflate_rows(*body, stride, height, ignore_rows);
}

std::string rgb_stream_of(std::string_view file) {
  std::string stream;
  stream.reserve(file.size());
  const Body body = read_chunks(file).value_or(Body());
  for (const std::string_view piece : body.deflated) stream += piece;
  return stream;
}

bool has_sound_chunks(std::string_view file) {
  file.remove_prefix(kSignatureBytes);
  while (const std::optional<Chunk> chunk = take_chunk(file)) {
    if (!chunk->is_sound() || chunk->type == "IEND") return chunk->is_sound();
  }
  return false;
}

}  // namespace cardlathe::assets
