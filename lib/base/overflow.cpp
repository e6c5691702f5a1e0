#include "base/overflow.h"

#include <filesystem>

namespace cardlathe::inline base {
namespace {

// Smaller values are made about as fast as they are read, and a cache holds hundreds.
constexpr std::size_t kLeastBytes = 64 << 10;
constexpr std::size_t kRememberedKeys = 1 << 14;
// A full file keeps what it has, so that a longer cycle still finds a share. It starts afresh after this many
// refusals for each of its values, with none found meanwhile.
constexpr std::size_t kPatience = 8;

std::size_t share_of_temporary_folder() {
  std::error_code error;
  const auto space = std::filesystem::space(std::filesystem::temp_directory_path(error), error);
  return error ? 0 : space.available / 8;
}

}  // namespace

std::optional<std::string> Overflow::find(const Hash& key) {
  std::unique_lock lock(mutex_);
  const auto found = parts_.find(key);
  if (found == parts_.end()) return std::nullopt;
  refused_in_a_row_ = 0;
  const Spool::Part part = found->second;
  const std::shared_ptr<Spool> file = file_;
  lock.unlock();
  Result<std::string> bytes = file->read(part);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

void Overflow::offer(const Hash& key, std::size_t size, bool is_dear,
                     const std::function<std::string()>& bytes) {
  if (size < kLeastBytes) return;
  std::unique_lock lock(mutex_);
  if (made_.size() == kRememberedKeys) made_.clear();
  if ((made_.insert(key).second && !is_dear) || parts_.contains(key)) return;
  const std::shared_ptr<Spool> file = reserve(size);
  if (!file) return;
  lock.unlock();
  const Spool::Part part = file->add(bytes());
  lock.lock();
  if (file == file_) parts_.emplace(key, part);
}

std::shared_ptr<Spool> Overflow::reserve(std::size_t size) {
  if (!file_ || (size > room_ && ++refused_in_a_row_ > kPatience * (parts_.size() + 1))) {
    parts_.clear();
    file_ = std::make_shared<Spool>();
    room_ = std::min(max_bytes_, share_of_temporary_folder());
    refused_in_a_row_ = 0;
  }
  if (size > room_) return nullptr;
  room_ -= size;
  return file_;
}

}  // namespace cardlathe::inline base
