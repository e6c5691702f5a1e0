#include "output/png/deflate.h"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <zlib.h>

#include <array>
#include <cstring>
#include <optional>
#include <utility>

#include "output/png/noise_block.h"

namespace cardlathe::png {
namespace {

constexpr int kLevel = 1;  // Level 2 is slower and no smaller on cards.
// Rows are filtered and compressed in strips that stay in the processor's cache.
constexpr std::size_t kStripBytes = 64 << 10;
constexpr std::size_t kStartBytes = 8;

class Deflater {
 public:
  Deflater() {
    isal_deflate_init(stream_.get());
    stream_->level = kLevel;
    stream_->level_buf = workspace_[0];
    stream_->level_buf_size = ISAL_DEF_LVL1_MEDIUM;
  }

  // With `flush`, all that was added is in the output.
  void add(std::uint8_t* bytes, std::size_t size, bool flush) {
    const std::size_t stored = out_.inflated_size == 0 ? start(bytes, size) : 0;
    compress(bytes + stored, size - stored, flush ? SYNC_FLUSH : NO_FLUSH);
    out_.count(bytes, size);
  }

  std::size_t output_size() const { return out_.blocks.size(); }
  DeflatedRows finish() {
    if (!flushed_) compress(nullptr, 0, SYNC_FLUSH);
    return std::move(out_);
  }

 private:
  // When ISA-L 2.30 starts with no history, its output depends on the stream's own address, about once in a
  // few thousand. So the first bytes go in a stored block, and are its dictionary. It gives their number.
  std::size_t start(std::uint8_t* bytes, std::size_t size) {
    const auto count = static_cast<char>(std::min(size, kStartBytes));
    out_.blocks = {'\0', count, '\0', static_cast<char>(~count), '\xFF'};
    out_.blocks.append(reinterpret_cast<const char*>(bytes), count);
    isal_deflate_set_dict(stream_.get(), bytes, count);
    return count;
  }

  void compress(std::uint8_t* bytes, std::size_t size, std::uint16_t flush) {
    flushed_ = flush == SYNC_FLUSH;
    stream_->flush = flush;
    stream_->next_in = bytes;
    stream_->avail_in = size;
    do {
      stream_->next_out = buffer_[0];
      stream_->avail_out = buffer_.bytes();
      isal_deflate(stream_.get());
      out_.blocks.append(reinterpret_cast<const char*>(buffer_[0]), buffer_.bytes() - stream_->avail_out);
    } while (stream_->avail_in > 0 || (flushed_ && stream_->internal_state.state != ZSTATE_NEW_HDR));
  }

  std::unique_ptr<isal_zstream> stream_ = std::make_unique<isal_zstream>();
  assets::Rows workspace_{ISAL_DEF_LVL1_MEDIUM, 1};
  assets::Rows buffer_{kStripBytes, 1};
  DeflatedRows out_;
  bool flushed_ = true;
};

// Busy strips are taken as noise for as long as they compress as badly as photographs do.
class StripDeflater {
 public:
  void add(std::uint8_t* bytes, std::size_t size, bool busy) {
    const std::size_t made = busy && photographic_ ? add_noise(bytes, size) : add_matched(bytes, size, busy);
    if (busy) photographic_ = made > size / 4;
  }

  DeflatedRows finish() {
    end_matching();
    return std::move(done_);
  }

 private:
  // Both give the number of bytes made.
  std::size_t add_noise(std::uint8_t* bytes, std::size_t size) {
    end_matching();
    const std::size_t before = done_.blocks.size();
    append_noise_block({bytes, size}, done_.blocks);
    done_.count(bytes, size);
    return done_.blocks.size() - before;
  }

  std::size_t add_matched(std::uint8_t* bytes, std::size_t size, bool flush) {
    if (!matching_) matching_.emplace();
    const std::size_t before = matching_->output_size();
    matching_->add(bytes, size, flush);
    return matching_->output_size() - before;
  }

  void end_matching() {
    if (matching_) done_.append(matching_->finish());
    matching_.reset();
  }

  std::optional<Deflater> matching_;
  DeflatedRows done_;
  bool photographic_ = false;
};

}  // namespace

DeflatedRows deflate_rows(const assets::Bitmap& bitmap, Samples samples) {
  const int channels = channels_of(samples);
  const int size = channels * bitmap.width;
  assets::Rows packed(size + 2 * kRowPadding, 2);
  packed.clear();
  std::uint8_t* row = packed[0] + kRowPadding;
  std::uint8_t* above = packed[1] + kRowPadding;
  assets::Rows strip(kStripBytes + size + kRowPadding, 1);
  std::size_t filled = 0;
  std::size_t busy = 0;
  StripDeflater deflater;
  for (int y = 0; y < bitmap.height; ++y) {
    if (y > 0 && std::memcmp(bitmap.row(y), bitmap.row(y - 1), sizeof(std::uint32_t) * bitmap.width) == 0) {
      filter_repeated_row(size, strip[0] + filled);
    } else {
      pack_row(bitmap.row(y), bitmap.width, samples, bitmap.opaque, row);
      filter_row(row, y > 0 ? above : nullptr, size, channels, strip[0] + filled);
      if (strip[0][filled] == kPaeth) busy += size;
      std::swap(row, above);
    }
    filled += size + 1;
    if (y + 1 < bitmap.height && filled < kStripBytes) continue;
    deflater.add(strip[0], filled, busy > filled / 4 * 3);
    filled = busy = 0;
  }
  return deflater.finish();
}

void DeflatedRows::count(const std::uint8_t* bytes, std::size_t size) {
  checksum = libdeflate_adler32(checksum, bytes, size);
  inflated_size += size;
}

void DeflatedRows::append(const DeflatedRows& below) {
  blocks += below.blocks;
  checksum = adler32_combine(checksum, below.checksum, static_cast<z_off_t>(below.inflated_size));
  inflated_size += below.inflated_size;
}

std::string DeflatedRows::zlib_stream() const {
  constexpr std::string_view kHeader = "\x78\x01";
  constexpr std::string_view kEmptyLastBlock("\x03\x00", 2);
  std::string stream;
  stream.reserve(blocks.size() + 8);
  stream.append(kHeader).append(blocks).append(kEmptyLastBlock).append(big_endian(checksum));
  return stream;
}

std::string deflate_quickly(std::string bytes) {
  Deflater deflater;
  deflater.add(reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size(), true);
  return deflater.finish().zlib_stream();
}

std::string big_endian(std::size_t number, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
  return text;
}

std::string deflate_bytes(std::string_view bytes, int level) {
  thread_local std::array<Handle<libdeflate_compressor, libdeflate_free_compressor>, 13> by_level;
  auto& compressor = by_level.at(level);
  if (!compressor) compressor.reset(libdeflate_alloc_compressor(level));
  if (!compressor) throw std::bad_alloc();
  std::string out(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  out.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(), out.size()));
  return out;
}

}  // namespace cardlathe::png
