#include "fuzz/harness/mutator.h"

#include <array>
#include <set>

#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

constexpr std::size_t kLongestWord = 32;
constexpr std::array kNumbers = {"0",
                                 "1",
                                 "2",
                                 "-1",
                                 "0.5",
                                 "0.001",
                                 "0.0000000001",
                                 "17",
                                 "90",
                                 "256",
                                 "1000",
                                 "65536",
                                 "9999999",
                                 "2147483647",
                                 "4294967296",
                                 "1e308",
                                 "1e-320",
                                 "-2147483649",
                                 "99999999999999999999"};
// Values of other types, and characters that text engines treat specially.
constexpr std::array kOddities = {"null",   "true",   "[]",     "{}",     "\"\"",      " ",      "\n",
                                  "\r",     "\t",     "\u00AD", "\u0301", "\u200D",    "\u2028", "\u05D0",
                                  "\u65E5", "\u0130", "\u2014", "\u00A0", "\U0001F3EE"};

bool is_number(char c) { return is_digit(c) || c == '.'; }
bool is_word(char c) { return is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }
bool is_in_line(char c) { return c != '\n'; }

// The first run of such characters from `from` on.
std::string_view run_at(std::string_view text, std::size_t from, bool (*belongs)(char)) {
  while (from < text.size() && !belongs(text[from])) ++from;
  std::size_t end = from;
  while (from > 0 && belongs(text[from - 1])) --from;
  while (end < text.size() && belongs(text[end])) ++end;
  return text.substr(from, end - from);
}

// With its line end, which comes first.
std::string_view line_at(std::string_view text, std::size_t from) {
  const std::string_view line = run_at(text, from, is_in_line);
  return line.data() == text.data() ? line : std::string_view(line.data() - 1, line.size() + 1);
}

// The next quoted text, XML tag or pair of brackets.
std::string_view group_at(std::string_view text, std::size_t from) {
  constexpr std::string_view kOpeners = "\"'<([{";
  constexpr std::string_view kClosers = "\"'>)]}";
  text.remove_prefix(std::min(text.find_first_of(kOpeners, from), text.size()));
  if (text.empty()) return text;
  const char closer = kClosers[kOpeners.find(text[0])];
  for (std::size_t end = 1, depth = 1; end < text.size(); ++end) {
    if (text[end] == closer && --depth == 0) return text.substr(0, end + 1);
    if (text[end] == text[0]) ++depth;
  }
  return text.substr(0, 0);
}

// What follows the next colon: the value of a JSON member or a Goblin property.
std::string_view value_at(std::string_view text, std::size_t from) {
  text.remove_prefix(std::min(text.find_first_not_of(": ", text.find(':', from)), text.size()));
  if (text.find_first_of("\"[{") == 0) return group_at(text, 0);
  return text.substr(0, text.find_first_of(",}\n"));
}

// The next member of a JSON object but the first, with the comma before it.
std::string_view member_at(std::string_view text, std::size_t from) {
  for (; (from = text.find(',', from)) != std::string_view::npos; ++from) {
    const std::string_view key = group_at(text, from);
    const std::string_view rest = text.substr(key.end() - text.begin());
    if (rest.starts_with(':')) return {text.begin() + from, value_at(rest, 0).end()};
  }
  return text.substr(text.size());
}

void add_words(std::string_view text, std::set<std::string>& words) {
  for (std::string_view word; !(word = run_at(text, 0, is_word)).empty(); text = {word.end(), text.end()}) {
    if (word.size() <= kLongestWord && !is_digit(word[0])) words.emplace(word);
  }
}

}  // namespace

Mutator::Mutator(const Target& target) : tokens_(target.tokens), seeds_(target.all_seeds()) {
  std::set<std::string> words;
  for (const std::string& seed : seeds_) add_words(seed, words);
  for (const Path& page : target.manual) {
    const std::string text = test::read_text(test::project_path(page));
    const std::vector<std::string_view> pieces = split(text, "`");
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
      add_words(pieces[i], words);
      if (pieces[i].size() <= 2 * kLongestWord) tokens_.emplace_back(pieces[i]);
    }
  }
  words_.assign(words.begin(), words.end());
  tokens_.insert(tokens_.end(), kOddities.begin(), kOddities.end());
}

std::string Mutator::mutate(std::string text, std::minstd_rand& random) const {
  const auto any = [&](const auto& items) -> const auto& { return items[random() % items.size()]; };
  const auto somewhere = [&](std::string_view in) { return random() % (in.size() + 1); };
  const auto put = [&](std::string_view old, std::string_view fresh) {
    return text.replace(old.data() - text.data(), old.size(), std::string(fresh));
  };
  constexpr std::array kPieces = {line_at, group_at, value_at, member_at};
  const auto piece_at = any(kPieces);
  const std::string_view donor = random() % 2 == 0 ? text : any(seeds_);
  const std::string_view piece = piece_at(text, somewhere(text));
  const std::string_view other = piece_at(donor, somewhere(donor));
  const std::string_view word = run_at(text, somewhere(text), is_word);
  switch (random() % 12) {
    case 0:
    case 1:
    case 2: return put(run_at(text, somewhere(text), is_number), any(kNumbers));
    case 3: return put(word, any(words_));
    case 4: return put(word, run_at(donor, somewhere(donor), is_word));
    case 5: return put(word.substr(0, random() % 2 * word.size()), any(tokens_));
    case 6: return put(piece, any(tokens_));
    case 7: return put(piece, "");
    case 8:
    case 9: return put(piece, other);
    case 10: return put(piece.substr(0, 0), other);
    default: return put(piece, join(std::vector(2 + random() % 30, piece), ""));
  }
}

}  // namespace cardlathe::fuzz
