#include "text/hyphenation.h"

#include <fmt/core.h>
#include <hyphen.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdio>

#include "base/cache.h"
#include "base/handle.h"
#include "base/strings.h"

namespace cardlathe::text {
namespace {

constexpr std::size_t kCacheBytes = 256 << 20;
constexpr std::size_t kMaxPatternFileBytes = 16 << 20;
// The library cuts longer lines in two.
constexpr std::size_t kMaxPatternBytes = MAX_CHARS - 2;
constexpr std::size_t kMaxWordLength = 80;
constexpr char32_t kSoftHyphen = 0xAD;

struct Dictionary {
  Handle<HyphenDict, hnj_hyphen_free> patterns;
  std::size_t bytes = 0;
};

void close_file(std::FILE* file) { std::fclose(file); }

// Patterns that respell a word (`ff=f`) are left out: text is shaped before it is broken.
bool is_usable(std::string_view line) {
  return line.size() <= kMaxPatternBytes && line.find_first_not_of("0123456789") != std::string_view::npos &&
         line.find_first_of(std::string_view("/%\0", 3)) == std::string_view::npos;
}

// The first line names the encoding of the rest.
Result<std::string> as_utf8(std::string_view file) {
  file = without_byte_order_mark(file);
  const std::size_t first_line = std::min(file.find('\n'), file.size());
  const std::string encoding(trim(file.substr(0, first_line)));
  const std::string_view rest = file.substr(first_line);
  std::string decoded;
  if (!encoding.empty())
    icu::UnicodeString(rest.data(), static_cast<int32_t>(rest.size()), encoding.c_str())
        .toUTF8String(decoded);
  if (decoded.empty()) return Failure{"it is no libhyphen pattern file, whose first line names its encoding"};
  std::string text = "UTF-8\n";
  for (const std::string_view line : split(decoded, "\n")) {
    if (is_usable(trim(line))) text.append(trim(line)).push_back('\n');
  }
  return text;
}

Result<Dictionary> load(const ir::Resource& resource) {
  const Result<Bytes> bytes = resource.read();
  if (!bytes) return bytes.error();
  if (bytes->size() > kMaxPatternFileBytes)
    return Failure{fmt::format("it passes the pattern file limit of {} MiB", kMaxPatternFileBytes >> 20)};
  Result<std::string> text = as_utf8(bytes->view());
  if (!text) return text.error();
  const Handle<std::FILE, close_file> file(fmemopen(text->data(), text->size(), "r"));
  if (!file) return Failure{"there is not enough memory"};
  constexpr std::size_t kGrowth = 16;
  return Dictionary{Handle<HyphenDict, hnj_hyphen_free>(hnj_hyphen_load_file(file.get())),
                    text->size() * kGrowth};
}

// A run of letters, in lower case.
struct Word {
  std::string letters;
  std::vector<Cluster*> ends;  // For each code point, the cluster that it ends, or null.
  bool has_soft_hyphen = false;
};

void mark_breaks(const Word& word, HyphenDict* patterns) {
  if (word.ends.size() < 2 || word.ends.size() > kMaxWordLength || word.has_soft_hyphen) return;
  constexpr std::size_t kScratch = 5;
  std::string marks(word.letters.size() + kScratch, '0');
  char** respellings = nullptr;
  int* positions = nullptr;
  int* cuts = nullptr;
  hnj_hyphen_hyphenate2(patterns, word.letters.c_str(), static_cast<int>(word.letters.size()), marks.data(),
                        nullptr, &respellings, &positions, &cuts);
  for (std::size_t i = 0; i + 1 < word.ends.size(); ++i) {
    if (marks[i] % 2 == 1 && word.ends[i] != nullptr && word.ends[i]->after == Break::never)
      word.ends[i]->after = Break::with_hyphen;
  }
}

}  // namespace

Status hyphenate(ShapedText& shaped, const ir::Resource& patterns) {
  static Cache<Result<Dictionary>> cache(
      kCacheBytes, [](const Result<Dictionary>& loaded) { return loaded ? loaded->bytes : 0; });
  if (const Status readable = patterns.check(); !readable) return readable;
  const auto dictionary = cache.get(patterns.hash(), [&] { return load(patterns); });
  if (!*dictionary) return dictionary->error();
  Word word;
  for (Cluster& cluster : shaped.clusters) {
    for (std::size_t offset = cluster.text_begin; offset < cluster.text_end;) {
      const auto c = static_cast<UChar32>(next_code_point(shaped.text, offset));
      if (c == kSoftHyphen) {
        word.has_soft_hyphen = true;
      } else if ((U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK)) != 0) {
        append_utf8(word.letters, u_tolower(c));
        word.ends.push_back(offset == cluster.text_end ? &cluster : nullptr);
      } else {
        mark_breaks(std::exchange(word, {}), (*dictionary)->patterns.get());
      }
    }
  }
  mark_breaks(word, (*dictionary)->patterns.get());
  return Done();
}

}  // namespace cardlathe::text
