// A second level for a cache of large values, in a temporary file. Without it, cards that cycle through one
// value more than the cache holds would find none there. Threads may share it.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "base/hash.h"
#include "base/spool.h"

namespace cardlathe::inline base {

class Overflow {
 public:
  // It takes no more than an eighth of the room that the folder for temporary files has left, either.
  explicit Overflow(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  std::optional<std::string> find(const Hash& key);
  // For a value that had to be made. Most are never wanted again, so `bytes` is called only if it was made
  // before, or `is_dear`: so slow to make that storing it is nothing beside that.
  void offer(const Hash& key, std::size_t size, bool is_dear, const std::function<std::string()>& bytes);

 private:
  // Null if there is no room.
  std::shared_ptr<Spool> reserve(std::size_t size);

  std::size_t max_bytes_;
  std::mutex mutex_;
  std::shared_ptr<Spool> file_;
  std::size_t room_ = 0;
  std::size_t refused_in_a_row_ = 0;
  std::unordered_map<Hash, Spool::Part> parts_;
  std::unordered_set<Hash> made_;
};

// For the few numbers that go with a value's bytes.
template <class T>
std::string with_trailer(std::string_view bytes, const T& trailer) {
  std::string joined;
  joined.reserve(bytes.size() + sizeof trailer);
  joined.append(bytes).append(reinterpret_cast<const char*>(&trailer), sizeof trailer);
  return joined;
}

template <class T>
T take_trailer(std::string& bytes) {
  T trailer{};
  bytes.copy(reinterpret_cast<char*>(&trailer), sizeof trailer, bytes.size() - sizeof trailer);
  bytes.resize(bytes.size() - sizeof trailer);
  return trailer;
}

}  // namespace cardlathe::inline base
