#include "base/fold.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::inline base {

std::string fold(std::string_view text) {
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  UErrorCode status = U_ZERO_ERROR;
  icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(
      0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
  return folded;
}

std::string fold_file_name(std::string_view name) {
  if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; })) return ascii_lower(name);
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString text = icu::Normalizer2::getNFDInstance(status)->normalize(
      icu::UnicodeString::fromUTF8({name.data(), static_cast<int32_t>(name.size())}), status);
  std::string folded;
  return text.foldCase().toUTF8String(folded);
}

}  // namespace cardlathe::inline base
