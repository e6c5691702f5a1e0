// WOFF and WOFF2, which are TrueType or OpenType fonts in compressed form.
#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace cardlathe::assets {

constexpr long kMaxWebFontBytes = long{128} << 20;

// The font inside a web font. Any other file comes back as it is.
Result<Bytes> unpack_web_font(const Bytes& bytes);

}  // namespace cardlathe::assets
