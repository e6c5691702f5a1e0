#include "frontend/designer/input/unpacked_stream.h"

#include <isa-l/igzip_lib.h>

namespace cardlathe::designer {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{1} << 18;

}  // namespace

UnpackedStream::UnpackedStream() = default;
UnpackedStream::~UnpackedStream() = default;

void UnpackedStream::close(std::FILE* file) { std::fclose(file); }

Status UnpackedStream::open(const Path& path, Files& files) {
  if (std::error_code error; path != "-" && std::filesystem::exists(path, error)) {
    files.note_input(path);
    file_.reset(std::fopen(path.c_str(), "rbe"));
    if (!file_) return system_failure();
    if (Status filled = refill(); !filled) return filled;
  } else {
    Result<std::string> whole = files.read(path);
    if (!whole) return whole.error();
    piece_ = std::move(*whole);
  }
  if (piece_.starts_with("\x1F\x8B")) {
    gzip_ = std::make_unique<inflate_state>();
    isal_inflate_init(gzip_.get());
    gzip_->crc_flag = ISAL_GZIP;
  }
  return Done();
}

Status UnpackedStream::refill() {
  if (used_ < piece_.size() || !file_) return Done();
  piece_.resize(kPieceBytes);
  piece_.resize(std::fread(piece_.data(), 1, kPieceBytes, file_.get()));
  used_ = 0;
  if (std::ferror(file_.get()) != 0) return system_failure();
  return Done();
}

Result<std::size_t> UnpackedStream::read(char* buffer, std::size_t room) {
  if (gzip_) return inflate(buffer, room);
  if (const Status filled = refill(); !filled) return filled.error();
  const std::size_t count = piece_.copy(buffer, room, used_);
  used_ += count;
  return count;
}

Result<std::size_t> UnpackedStream::inflate(char* buffer, std::size_t room) {
  while (true) {
    if (const Status filled = refill(); !filled) return filled.error();
    const bool drained = used_ == piece_.size();
    if (gzip_->block_state == ISAL_BLOCK_FINISH) {
      if (drained) return std::size_t{0};
      isal_inflate_reset(gzip_.get());  // Files that were joined with `cat` follow one another.
      gzip_->crc_flag = ISAL_GZIP;
    }
    gzip_->next_in = reinterpret_cast<std::uint8_t*>(piece_.data() + used_);
    gzip_->avail_in = piece_.size() - used_;
    gzip_->next_out = reinterpret_cast<std::uint8_t*>(buffer);
    gzip_->avail_out = room;
    if (isal_inflate(gzip_.get()) < 0) return Failure{"its gzip data is damaged; download it again"};
    used_ = piece_.size() - gzip_->avail_in;
    if (gzip_->avail_out < room) return room - gzip_->avail_out;
    if (drained && gzip_->block_state != ISAL_BLOCK_FINISH)
      return Failure{"its gzip data is cut short; download it again"};
  }
}

}  // namespace cardlathe::designer
