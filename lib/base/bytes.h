// Immutable bytes that threads and caches share without copying.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace cardlathe::inline base {

class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string bytes)
      : owner_(std::make_shared<const std::string>(std::move(bytes))), view_(*owner_) {}

  // For bytes that live as long as the program.
  static Bytes borrow(std::string_view forever) {
    Bytes bytes;
    bytes.view_ = forever;
    return bytes;
  }

  std::string_view view() const { return view_; }
  const unsigned char* data() const { return reinterpret_cast<const unsigned char*>(view_.data()); }
  std::size_t size() const { return view_.size(); }

 private:
  std::shared_ptr<const std::string> owner_;
  std::string_view view_;
};

std::string encode_base64(std::string_view bytes);
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace cardlathe::inline base
