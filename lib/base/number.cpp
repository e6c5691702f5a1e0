#include "base/number.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace cardlathe::inline base {
namespace {

template <class... Arguments>
void append_chars(std::string& text, Arguments... arguments) {
  std::array<char, 40> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr;
  text.append(digits.data(), end - digits.data());
}

// Most numbers were typed with a few decimals, and those need no search for the shortest digits.
bool append_short_decimal(std::string& text, double value) {
  constexpr unsigned kScale = 10'000;
  const double magnitude = std::abs(value);
  if (!(magnitude < 1e9)) return false;
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): the next line checks the result.
  const auto scaled = static_cast<std::int64_t>(magnitude * kScale + 0.5);
  if (static_cast<double>(scaled) / kScale != magnitude) return false;
  std::array<char, 16> digits;
  char* end = digits.data();
  if (value < 0) *end++ = '-';
  end = std::to_chars(end, end + 10, static_cast<unsigned>(scaled / kScale)).ptr;
  auto fraction = static_cast<unsigned>(scaled % kScale);
  if (fraction > 0) *end++ = '.';
  for (; fraction > 0; fraction = fraction * 10 % kScale)
    *end++ = static_cast<char>('0' + fraction * 10 / kScale);
  text.append(digits.data(), end - digits.data());
  return true;
}

void append_large_or_small(std::string& text, double value) {
  std::string scientific;
  append_chars(scientific, value, std::chars_format::scientific);
  const std::size_t e = scientific.find('e');
  const int exponent = std::stoi(scientific.substr(e + 1));
  scientific.resize(e);
  if (exponent < 0 || exponent >= 21) {
    text += scientific + (exponent < 0 ? "e" : "e+") + std::to_string(exponent);
    return;
  }
  // Fixed notation would print the exact digits of a large double; JavaScript pads the shortest ones.
  std::erase(scientific, '.');
  const std::size_t whole = static_cast<std::size_t>(exponent) + (value < 0 ? 2 : 1);
  if (scientific.size() > whole) {
    scientific.insert(whole, 1, '.');
  } else {
    scientific.resize(whole, '0');
  }
  text += scientific;
}

}  // namespace

void append_number(std::string& text, double value) {
  if (append_short_decimal(text, value)) return;
  const double magnitude = std::abs(value);
  if (!std::isfinite(value)) {
    text += std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity";
  } else if (magnitude >= 1e-6 && magnitude < 1e15) {
    append_chars(text, value, std::chars_format::fixed);
  } else {
    append_large_or_small(text, value);
  }
}

std::string number_text(double value) {
  std::string text;
  append_number(text, value);
  return text;
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  // libc++ has no std::from_chars for doubles. A number out of range becomes 0 or infinite.
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (end != text.data() + text.size() || error == std::errc::invalid_argument || !std::isfinite(value))
    return std::nullopt;
  return value;
}

}  // namespace cardlathe::inline base
