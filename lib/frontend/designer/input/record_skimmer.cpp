#include "frontend/designer/input/record_skimmer.h"

#include <cstring>

#include "base/json.h"
#include "base/strings.h"

namespace cardlathe::designer {
namespace {

// Walks one JSON object. It checks only as much as keeps a broken record from swallowing the next.
class Skimmer {
 public:
  Skimmer(const char* at, const char* end, SkimmedRecord& record) : at_(at), end_(end), record_(record) {}

  Skim skim() {
    if (object(Level::card, 0)) return Skim::whole;
    return opens_list_ ? Skim::opens_list : at_ == end_ ? Skim::cut_short : Skim::broken;
  }
  const char* reached() const { return at_; }

 private:
  enum class Level { card, face, other };

  // The next byte that is no white space; 0 at the end.
  char peek() {
    while (at_ < end_ && (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t')) ++at_;
    return at_ < end_ ? *at_ : '\0';
  }

  bool pass(char mark) {
    if (peek() != mark) return false;
    ++at_;
    return true;
  }

  bool string() {
    while (const void* quote = std::memchr(at_ + 1, '"', end_ - at_ - 1)) {
      at_ = static_cast<const char*>(quote);
      const char* escapes = at_;
      while (escapes[-1] == '\\') --escapes;
      if ((at_ - escapes) % 2 != 0) continue;
      ++at_;
      return true;
    }
    at_ = end_;
    return false;
  }

  bool value(Level level, std::size_t depth) {
    const char first = peek();
    if (first == '"') return string();
    if (depth > kMaxJsonDepth) return false;
    if (first == '{') return object(level, depth);
    if (first == '[') return array(level, depth);
    const char* start = at_;
    while (at_ < end_ && (is_word_character(*at_) || *at_ == '.' || *at_ == '-' || *at_ == '+')) ++at_;
    return at_ > start;
  }

  bool array(Level level, std::size_t depth) {
    ++at_;
    if (pass(']')) return true;
    do {
      if (!value(level, depth + 1)) return false;
    } while (pass(','));
    return pass(']');
  }

  bool object(Level level, std::size_t depth) {
    ++at_;
    if (pass('}')) return true;
    do {
      if (peek() != '"') return false;
      const char* start = at_;
      if (!string()) return false;
      const std::string_view key(start + 1, at_ - 1);
      if (!pass(':')) return false;
      opens_list_ = depth == 0 && key == "data" && record_.name.empty() && pass('[');
      if (opens_list_) return false;
      peek();
      start = at_;
      if (!value(level == Level::card && key == "card_faces" ? Level::face : Level::other, depth + 1))
        return false;
      if (level != Level::other) note(level, key, {start, at_});
    } while (pass(','));
    return pass('}');
  }

  void note(Level level, std::string_view key, std::string_view written) const {
    if (key == "printed_name") record_.printed_names.push_back(written);
    if (level == Level::face) {
      if (key == "name") record_.face_names.push_back(written);
      return;
    }
    if (key == "name") record_.name = written;
    if (key == "layout") record_.layout = written;
    if (key == "type_line") record_.type_line = written;
    if (key == "oversized") record_.oversized = written;
    if (key == "lang") record_.lang = written;
    if (key == "set") record_.set = written;
    if (key == "collector_number") record_.number = written;
  }

  const char* at_;
  const char* end_;
  SkimmedRecord& record_;
  bool opens_list_ = false;
};

}  // namespace

std::string skimmed_text(std::string_view value) {
  if (!value.starts_with('"')) return std::string(value == "null" ? "" : value);
  if (value.find('\\') == std::string_view::npos) return std::string(value.substr(1, value.size() - 2));
  const Result<Json, JsonError> json = parse_json(value);
  return json ? *json->string() : "";
}

Skim skim_record(const char*& at, const char* end, SkimmedRecord& record) {
  record.name = record.layout = record.type_line = record.oversized = record.lang = record.set =
      record.number = {};
  record.face_names.clear();
  record.printed_names.clear();
  Skimmer skimmer(at, end, record);
  const Skim outcome = skimmer.skim();
  at = skimmer.reached();
  return outcome;
}

}  // namespace cardlathe::designer
