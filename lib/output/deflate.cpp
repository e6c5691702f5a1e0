#include "output/deflate.h"

#include <isa-l/igzip_lib.h>

#include <cstring>
#include <utility>

namespace cardlathe::output {
namespace {

constexpr int kLevel = 1;  // Level 2 is slower and no smaller on cards.
// Rows are filtered and compressed in strips that stay in the processor's cache.
constexpr std::size_t kStripBytes = 128 << 10;
constexpr std::size_t kStartBytes = 16;

class Deflater {
 public:
  Deflater() {
    isal_deflate_init(stream_.get());
    stream_->level = kLevel;
    stream_->level_buf = workspace_[0];
    stream_->level_buf_size = ISAL_DEF_LVL1_MEDIUM;
    stream_->gzip_flag = IGZIP_ZLIB;
  }

  void add(std::uint8_t* bytes, std::size_t size, bool last) {
    // When ISA-L 2.30's fast loop starts a stream, its output depends on the stream's own address, about once
    // in a few thousand. A short, flushed start takes its plain loop instead.
    const std::size_t start = stream_->total_in == 0 && size > kStartBytes ? kStartBytes : 0;
    if (start > 0) compress(bytes, start, SYNC_FLUSH, false);
    compress(bytes + start, size - start, NO_FLUSH, last);
  }

  std::string take() { return std::move(out_); }

 private:
  void compress(std::uint8_t* bytes, std::size_t size, std::uint16_t flush, bool last) {
    stream_->flush = flush;
    stream_->next_in = bytes;
    stream_->avail_in = size;
    stream_->end_of_stream = last ? 1 : 0;
    do {
      stream_->next_out = buffer_[0];
      stream_->avail_out = buffer_.bytes();
      isal_deflate(stream_.get());
      out_.append(reinterpret_cast<const char*>(buffer_[0]), buffer_.bytes() - stream_->avail_out);
    } while (last ? stream_->internal_state.state != ZSTATE_END : stream_->avail_in > 0);
  }

  std::unique_ptr<isal_zstream> stream_ = std::make_unique<isal_zstream>();
  assets::Rows workspace_{ISAL_DEF_LVL1_MEDIUM, 1};
  assets::Rows buffer_{kStripBytes, 1};
  std::string out_;
};

}  // namespace

std::string deflate_pixels(const assets::Bitmap& bitmap, Samples samples) {
  const int channels = channels_of(samples);
  const int size = channels * bitmap.width;
  assets::Rows packed(size + 2 * kRowPadding, 2);
  packed.clear();
  std::uint8_t* row = packed[0] + kRowPadding;
  std::uint8_t* above = packed[1] + kRowPadding;
  assets::Rows strip(kStripBytes + size + kRowPadding, 1);
  std::size_t filled = 0;
  Deflater deflater;
  for (int y = 0; y < bitmap.height; ++y) {
    if (y > 0 && std::memcmp(bitmap.row(y), bitmap.row(y - 1), sizeof(std::uint32_t) * bitmap.width) == 0) {
      filter_repeated_row(size, strip[0] + filled);
    } else {
      pack_row(bitmap.row(y), bitmap.width, samples, bitmap.opaque, row);
      filter_row(row, above, size, channels, strip[0] + filled);
      std::swap(row, above);
    }
    filled += size + 1;
    const bool last = y + 1 == bitmap.height;
    if (last || filled >= kStripBytes) deflater.add(strip[0], std::exchange(filled, 0), last);
  }
  return deflater.take();
}

}  // namespace cardlathe::output
