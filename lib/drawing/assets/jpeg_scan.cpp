#include "drawing/assets/jpeg_scan.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <optional>
#include <string>

namespace cardlathe::assets {
namespace {

constexpr int kCoefficients = 64;
constexpr int kLongestCode = 16;
constexpr int kWindow = 12;  // The bits that are looked up at once.
// More than a block can take, so that the end need be looked for only between blocks.
constexpr std::size_t kPadding = 512;
constexpr unsigned char kFirstRestartMarker = 0xD0;

// Over one or more codes and their values. It has no bits if there is no such code.
struct Step {
  std::uint8_t bits = 0;
  std::uint8_t coefficients = 0;  // With kCoefficients added if it ends the block.
};

class Steps {
 public:
  Steps(const HuffmanCode& code, bool is_dc) {
    const std::uint8_t* symbol = code.symbols;
    unsigned first = 0;  // Of the windows that start with the code.
    for (int length = 1; length <= kLongestCode; ++length) {
      for (int i = 0; i < code.counts[length - 1]; ++i, ++symbol) {
        const int value_bits = *symbol % 16;
        const bool ends = !is_dc && value_bits == 0 && *symbol != 0xF0;
        const Step step{static_cast<std::uint8_t>(length + value_bits),
                        static_cast<std::uint8_t>(ends ? kCoefficients : *symbol / 16 + 1)};
        if (length <= kWindow) {
          std::fill_n(short_.begin() + (first >> (kLongestCode - kWindow)), 1 << (kWindow - length), step);
        } else {
          long_.insert(long_.end(), 1 << (kLongestCode - length), step);
        }
        first += 1 << (kLongestCode - length);
      }
      if (length == kWindow) first_long_ = first;
    }
    for (unsigned window = 0; !is_dc && window < several_.size(); ++window) several_[window] = join(window);
  }

  // Both take the bits that come next, from the top.
  Step one(std::uint64_t bits) const {
    const std::size_t index = (bits >> (64 - kLongestCode)) - first_long_;
    return index < long_.size() ? long_[index] : short_[bits >> (64 - kWindow)];
  }
  Step several(std::uint64_t bits) const { return several_[bits >> (64 - kWindow)]; }

 private:
  // The first code, and those after it that lie in the window with their values.
  Step join(unsigned window) const {
    Step all = short_[window];
    while (all.bits > 0 && all.bits < kWindow && all.coefficients < kCoefficients - 16) {
      const Step next = short_[(window << all.bits) % short_.size()];
      if (next.bits == 0 || all.bits + next.bits > kWindow) break;
      all.bits += next.bits;
      all.coefficients += next.coefficients;
    }
    return all;
  }

  std::array<Step, 1 << kWindow> short_{};
  std::array<Step, 1 << kWindow> several_{};
  std::vector<Step> long_;
  unsigned first_long_ = 0;
};

class Bits {
 public:
  explicit Bits(const char* bytes) : start_(bytes), next_(bytes) {}

  // At least 56 are valid.
  std::uint64_t peek() {
    std::uint64_t more = 0;
    std::memcpy(&more, next_, sizeof more);
    bits_ |= (std::endian::native == std::endian::little ? __builtin_bswap64(more) : more) >> count_;
    next_ += (63 - count_) / 8;
    count_ |= 56;
    return bits_;
  }
  void skip(unsigned count) {
    bits_ <<= count;
    count_ -= count;
  }
  std::size_t bytes_begun() const { return next_ - start_ - count_ / 8; }

 private:
  const char* start_;
  const char* next_;
  std::uint64_t bits_ = 0;
  unsigned count_ = 0;
};

struct BlockSteps {
  const Steps* dc;
  const Steps* ac;
};

bool skip_block(const BlockSteps& block, Bits& bits) {
  Step step = block.dc->one(bits.peek());
  bits.skip(step.bits);
  for (int done = 1; done < kCoefficients && step.bits > 0; done += step.coefficients) {
    const std::uint64_t next = bits.peek();
    step = block.ac->several(next);
    // A full block has no code that ends it, so near the end the codes are taken singly.
    if (step.bits == 0 || done + step.coefficients % kCoefficients >= kCoefficients)
      step = block.ac->one(next);
    bits.skip(step.bits);
  }
  return step.bits > 0;
}

// Moves the bytes before the next marker from `rest` into `codes`, without the 0 after each 255. It gives the
// marker.
std::optional<unsigned char> take_codes(std::string_view& rest, std::string& codes) {
  codes.clear();
  for (std::size_t mark = 0; (mark = rest.find('\xFF')) < rest.size() && mark + 1 < rest.size();) {
    const char marker = rest[mark + 1];
    codes += rest.substr(0, marker == 0 ? mark + 1 : mark);
    rest.remove_prefix(mark + 2);
    if (marker != 0) return marker;
  }
  return std::nullopt;
}

bool holds_just(std::string& codes, const std::vector<BlockSteps>& unit, std::size_t units) {
  const std::size_t size = codes.size();
  Bits bits(codes.append(kPadding, '\0').data());
  for (; units > 0; --units) {
    for (const BlockSteps& block : unit) {
      if (!skip_block(block, bits) || bits.bytes_begun() > size) return false;
    }
  }
  return bits.bytes_begun() == size;
}

}  // namespace

bool is_whole(const JpegScan& scan) {
  std::map<const std::uint8_t*, Steps> known;
  const auto steps_of = [&](const HuffmanCode& code, bool is_dc) {
    return &known.try_emplace(code.symbols, code, is_dc).first->second;
  };
  std::vector<BlockSteps> unit;
  unit.reserve(scan.unit.size());
  for (const auto& [dc, ac] : scan.unit) unit.push_back({steps_of(dc, true), steps_of(ac, false)});

  const std::size_t interval = scan.restart_interval > 0 ? scan.restart_interval : scan.units;
  std::string_view rest = scan.bytes;
  std::string codes;
  codes.reserve(rest.size() + kPadding);
  for (std::size_t done = 0; done < scan.units; done += interval) {
    const std::optional<unsigned char> marker = take_codes(rest, codes);
    if (!marker || !holds_just(codes, unit, std::min(interval, scan.units - done))) return false;
    if (done + interval < scan.units && *marker != kFirstRestartMarker + done / interval % 8) return false;
  }
  return true;
}

}  // namespace cardlathe::assets
