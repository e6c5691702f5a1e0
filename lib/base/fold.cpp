#include "base/fold.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

namespace cardlathe::inline base {

std::string fold(std::string_view text) {
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  UErrorCode status = U_ZERO_ERROR;
  icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(
      0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
  return folded;
}

}  // namespace cardlathe::inline base
