// The bytes that a symbol carries: the message, and what corrects its errors.
#pragma once

#include "drawing/qr/qr.h"

namespace cardlathe::qr {

constexpr int kLastVersion = 40;

// How many alignment patterns stand along each side.
constexpr int alignments_across(int version) { return version == 1 ? 0 : version / 7 + 2; }
constexpr int size_of(int version) { return 17 + 4 * version; }
constexpr bool states_its_version(int version) { return version >= 7; }

// In the order in which they are placed. Nothing if `bytes` do not fit.
std::optional<std::vector<std::uint8_t>> codewords(std::string_view bytes, int version, Level level);

}  // namespace cardlathe::qr
