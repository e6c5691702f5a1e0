#include "frontend/sheet/names.h"

#include <unicode/uchar.h>

#include "base/fold.h"
#include "base/strings.h"

namespace cardlathe::sheet {
namespace {

// Longer text is prose above the header, and not worth folding.
constexpr std::size_t kLongestName = 1024;

bool counts(UChar32 c, Matching matching) {
  if (matching == Matching::letters_and_digits) return u_isalnum(c) != 0;
  return c != '_' && c != '-' && u_isUWhiteSpace(c) == 0;
}

}  // namespace

std::string name_key(std::string_view name, Matching matching) {
  if (name.size() > kLongestName) return {};
  const std::string folded = fold(name);
  std::string key;
  for (std::size_t offset = 0; offset < folded.size();) {
    const char32_t c = next_code_point(folded, offset);
    if (counts(static_cast<UChar32>(c), matching)) append_utf8(key, c);
  }
  return key;
}

}  // namespace cardlathe::sheet
