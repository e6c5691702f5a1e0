#include "drawing/assets/plain_png.h"

#include <libdeflate.h>

#include "drawing/assets/big_endian.h"
#include "drawing/assets/paeth.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kSignatureBytes = 8;
constexpr std::size_t kChunkFrameBytes = 12;  // Length, type and checksum.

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
  std::string deflated;
};

std::optional<Body> read_chunks(std::string_view file) {
  Body body;
  file.remove_prefix(kSignatureBytes);
  while (const std::optional<Chunk> chunk = take_chunk(file)) {
    if (chunk->type == "IDAT") {
      if (!chunk->is_sound()) break;
      body.deflated.reserve(body.deflated.size() + chunk->data.size() + file.size());
      body.deflated += chunk->data;
    } else if (!body.deflated.empty()) {
      return body;
    }
    if (chunk->type == "IHDR") body.channels = channels_of(chunk->data);
    if (body.channels == 0 || chunk->type == "tRNS") break;
  }
  return std::nullopt;
}

ByteVector load_pixel(const std::uint8_t* from) {
  using Words [[gnu::vector_size(kVectorBytes)]] = std::uint32_t;
  std::uint32_t word = 0;
  std::memcpy(&word, from, sizeof word);
  return reinterpret_cast<ByteVector>(Words{word});
}

// Each pixel depends on the one before it, so a vector holds just one.
template <int Channels>
void add_predictions(std::uint8_t* row, const std::uint8_t* above, std::size_t size, auto predict) {
  ByteVector left{};
  ByteVector corner{};
  for (std::size_t i = 0; i < size; i += Channels) {
    const ByteVector up = load_pixel(above + i);
    left = load_pixel(row + i) + predict(left, up, corner);
    corner = up;
    std::memcpy(row + i, &left, Channels);
  }
}

template <int Channels>
bool unfilter(int filter, std::uint8_t* __restrict row, const std::uint8_t* __restrict above,
              std::size_t size) {
  using V = ByteVector;
  switch (filter) {
    case 0: break;
    case 1: add_predictions<Channels>(row, above, size, [](V left, V, V) { return left; }); break;
    case 2:
      for (std::size_t i = 0; i < size; ++i) row[i] += above[i];
      break;
    case 3:
      add_predictions<Channels>(row, above, size,
                                [](V left, V up, V) { return (left & up) + ((left ^ up) >> 1); });
      break;
    case 4:
      add_predictions<Channels>(row, above, size,
                                [](V left, V up, V corner) { return paeth(left, up, corner); });
      break;
    default: return false;
  }
  return true;
}

// Each row starts with the number of its filter, and a row of zeros comes first.
std::optional<Rows> inflate_rows(const std::string& deflated, std::size_t stride, int height) {
  const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(
      libdeflate_alloc_decompressor());
  Rows rows(stride * (height + 1), 1);
  std::memset(rows[0], 0, stride);
  if (!inflater ||
      libdeflate_zlib_decompress(inflater.get(), deflated.data(), deflated.size(), rows[0] + stride,
                                 stride * height, nullptr) != LIBDEFLATE_SUCCESS)
    return std::nullopt;
  return rows;
}

}  // namespace

std::optional<Planes> decode_plain_png(std::string_view file, int width, int height) {
  std::optional<Body> body = read_chunks(file);
  if (!body) return std::nullopt;
  const int channels = body->channels;
  const std::size_t size = static_cast<std::size_t>(channels) * width;
  std::optional<Rows> rows = inflate_rows(body->deflated, size + 1, height);
  if (!rows) return std::nullopt;
  body.reset();

  Planes planes;
  for (int i = 0; i < channels; ++i) planes.channels.emplace_back(width, height);
  bool opaque = true;
  std::uint8_t* row = (*rows)[0] + 1;
  for (int y = 0; y < height; ++y) {
    const std::uint8_t* above = row;
    row += size + 1;
    if (!(channels == 3 ? unfilter<3> : unfilter<4>)(row[-1], row, above, size)) return std::nullopt;
    opaque = split_row(row, planes, y) && opaque;
  }
  if (opaque && channels == 4) planes.channels.pop_back();
  planes.model = opaque ? ColorModel::rgb : ColorModel::rgba;
  return planes;
}

std::optional<std::string> rgb_stream_of(std::string_view file, int width, int height) {
  constexpr std::uint8_t kLastFilter = 4;
  std::optional<Body> body = read_chunks(file);
  const std::size_t stride = std::size_t{3} * width + 1;
  if (!body || body->channels != 3 || body->deflated.size() >= stride * height) return std::nullopt;
  std::optional<Rows> rows = inflate_rows(body->deflated, stride, height);
  if (!rows) return std::nullopt;
  for (int y = 1; y <= height; ++y) {
    if ((*rows)[0][y * stride] > kLastFilter) return std::nullopt;
  }
  return std::move(body->deflated);
}

bool has_sound_chunks(std::string_view file) {
  file.remove_prefix(kSignatureBytes);
  while (const std::optional<Chunk> chunk = take_chunk(file)) {
    if (!chunk->is_sound() || chunk->type == "IEND") return chunk->is_sound();
  }
  return false;
}

}  // namespace cardlathe::assets
