// QR codes, as ISO/IEC 18004 defines them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cardlathe::qr {

// How much damage a code can take.
enum class Level { low, medium, quartile, high };

// A square of modules, without its quiet zone.
class Symbol {
 public:
  explicit Symbol(int size) : size_(size), modules_(static_cast<std::size_t>(size) * size) {}

  int size() const { return size_; }
  bool contains(int x, int y) const { return x >= 0 && x < size_ && y >= 0 && y < size_; }
  // All is light outside it.
  bool dark(int x, int y) const { return contains(x, y) && modules_[y * size_ + x] != 0; }
  void set(int x, int y, bool dark) { modules_[y * size_ + x] = dark ? 1 : 0; }

 private:
  int size_;
  std::vector<std::uint8_t> modules_;
};

// The smallest symbol that holds these bytes at exactly this level. Nothing if they are too many.
std::optional<Symbol> encode(std::string_view bytes, Level level);

}  // namespace cardlathe::qr
