#include "base/json_writer.h"

#include <fmt/format.h>

#include <cmath>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::inline base {

namespace {

constexpr auto kPlain = [] {
  std::array<bool, 256> plain{};
  for (int c = ' '; c < 0x80; ++c) plain[c] = c != '"' && c != '\\';
  return plain;
}();

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    while (offset < text.size() && kPlain[static_cast<unsigned char>(text[offset])]) ++offset;
    out.append(text.data() + start, offset - start);
    if (offset == text.size()) break;
    switch (const char32_t c = next_code_point(text, offset)) {
      case '"': out += "\\\""; break;
      case '\\': out += "\\\\"; break;
      case '\n': out += "\\n"; break;
      case '\r': out += "\\r"; break;
      case '\t': out += "\\t"; break;
      default:
        if (c < 0x20) {
          out += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
        } else {
          append_utf8(out, c);
        }
    }
  }
  out += '"';
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  out_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  separate();
  // Most strings are short plain words, which take one append instead of three.
  std::array<char, 32> quoted;
  std::size_t length = 0;
  while (length < std::min(text.size(), quoted.size() - 2) &&
         kPlain[static_cast<unsigned char>(text[length])]) {
    quoted[length + 1] = text[length];
    ++length;
  }
  if (length < text.size()) {
    append_json_string(out_, text);
  } else {
    quoted[0] = quoted[length + 1] = '"';
    out_.append(quoted.data(), length + 2);
  }
  return *this;
}

JsonWriter& JsonWriter::number(double number) {
  if (!std::isfinite(number)) return null();
  separate();
  append_number(out_, number);
  return *this;
}

}  // namespace cardlathe::inline base
