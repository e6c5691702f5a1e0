#include "drawing/text/hyphenation.h"

#include <unicode/uchar.h>

#include <utility>

#include "base/cache.h"
#include "base/strings.h"
#include "drawing/text/patterns.h"

namespace cardlathe::text {
namespace {

constexpr std::size_t kCacheBytes = 128 << 20;
constexpr std::size_t kMaxWordLength = 80;
constexpr UChar32 kSoftHyphen = 0xAD;

// A run of letters, in lower case.
struct Word {
  std::u32string letters;
  std::vector<Cluster*> ends;  // For each letter, the cluster that it ends, or null.
  bool has_soft_hyphen = false;
};

void mark_breaks(const Word& word, const Patterns& patterns) {
  if (word.ends.size() < 2 || word.ends.size() > kMaxWordLength || word.has_soft_hyphen) return;
  const std::vector<bool> allowed = patterns.breaks(word.letters);
  for (std::size_t i = 0; i < word.ends.size(); ++i) {
    if (allowed[i] && word.ends[i] != nullptr && word.ends[i]->after == Break::never)
      word.ends[i]->after = Break::with_hyphen;
  }
}

}  // namespace

Status hyphenate(ShapedText& shaped, const ir::Resource& file) {
  static Cache<Result<Patterns>> cache(kCacheBytes,
                                       [](const Result<Patterns>& read) { return read ? read->bytes() : 0; });
  if (const Status readable = file.check(); !readable) return readable.error();
  const auto patterns = cache.get(file.hash(), [&]() -> Result<Patterns> {
    const Result<Bytes> bytes = file.read_as_hashed();
    return bytes ? Patterns::read(bytes->view()) : bytes.error();
  });
  if (!*patterns) return patterns->error();
  Word word;
  for (Cluster& cluster : shaped.clusters) {
    for (std::size_t offset = cluster.text_begin; offset < cluster.text_end;) {
      const auto c = static_cast<UChar32>(next_code_point(shaped.text, offset));
      if (c == kSoftHyphen) {
        word.has_soft_hyphen = true;
      } else if ((U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK)) != 0) {
        word.letters += static_cast<char32_t>(u_tolower(c));
        word.ends.push_back(offset == cluster.text_end ? &cluster : nullptr);
      } else {
        mark_breaks(std::exchange(word, {}), **patterns);
      }
    }
  }
  mark_breaks(word, **patterns);
  return Done();
}

}  // namespace cardlathe::text
