#include "drawing/qr/qr.h"

#include <doctest/doctest.h>

#include "base/hash.h"

namespace cardlathe::test {
namespace {

// Of the symbols for ever longer messages, which reach every version.
std::string digest_of_symbols(qr::Level level) {
  std::string modules;
  for (int length = 0;; length += 1 + length / 40) {
    std::string message;
    for (int i = 0; i < length; ++i) message += static_cast<char>(i * i + length);
    const std::optional<qr::Symbol> symbol = qr::encode(message, level);
    if (!symbol) return hash_bytes(modules).hex();
    for (int y = 0; y < symbol->size(); ++y) {
      for (int x = 0; x < symbol->size(); ++x) modules += symbol->dark(x, y) ? '#' : '.';
    }
  }
}

}  // namespace

// The digests are of qrcodegen 1.8's symbols, which users' goldens hold.
TEST_CASE("a QR code has the modules that another encoder gives it") {
  CHECK(digest_of_symbols(qr::Level::low) == "3c48ee5d502593eff63903153cf15724");
  CHECK(digest_of_symbols(qr::Level::medium) == "f405614f6ebe8501bef07fc610e9b62f");
  CHECK(digest_of_symbols(qr::Level::quartile) == "8888c63107ee219b1c74d9a9ea37d992");
  CHECK(digest_of_symbols(qr::Level::high) == "f7a39cac2e3a14764e9b3dca67373f69");
}

TEST_CASE("a QR code holds as many bytes as the standard says") {
  for (const auto& [level, most] : {std::pair{qr::Level::low, 2953}, {qr::Level::high, 1273}}) {
    CHECK(qr::encode(std::string(most, 'a'), level).has_value());
    CHECK_FALSE(qr::encode(std::string(most + 1, 'a'), level).has_value());
  }
}

}  // namespace cardlathe::test
