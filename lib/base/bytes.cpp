#include "base/bytes.h"

#include <nettle/base64.h>

namespace cardlathe::inline base {

std::string encode_base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
  return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
  std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
  std::size_t size = bytes.size();  // Nettle 4 reads it as the room that there is.
  base64_decode_ctx context;
  base64_decode_init(&context);
  auto* out = reinterpret_cast<uint8_t*>(bytes.data());
  if (base64_decode_update(&context, &size, out, text.size(), text.data()) == 0) return std::nullopt;
  if (base64_decode_final(&context) == 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace cardlathe::inline base
