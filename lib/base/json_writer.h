// Appends compact JSON to a string, with no tree in between.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace cardlathe::inline base {

// Quotes and escapes `text`. Malformed UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);
  // For a name that needs no escapes.
  JsonWriter& plain_key(std::string_view name) {
    // One append costs as much as the copying here, and keys are most of what is written.
    std::array<char, 48> quoted;
    if (name.size() + 4 > quoted.size()) return key(name);
    char* end = quoted.data();
    if (std::exchange(after_value_, false)) *end++ = ',';
    *end++ = '"';
    end = std::copy(name.begin(), name.end(), end);
    *end++ = '"';
    *end++ = ':';
    out_.append(quoted.data(), end - quoted.data());
    return *this;
  }

  JsonWriter& string(std::string_view text);
  // A number that is not finite is written as null.
  JsonWriter& number(double number);
  JsonWriter& null() { return raw("null"); }
  // A value that is JSON already.
  JsonWriter& raw(std::string_view json) {
    separate();
    out_ += json;
    return *this;
  }

  template <class T>
  JsonWriter& value(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      return raw(value ? "true" : "false");
    } else if constexpr (std::is_arithmetic_v<T>) {
      return number(static_cast<double>(value));
    } else {
      return string(value);
    }
  }
  template <class T>
  JsonWriter& member(std::string_view name, const T& content) {
    return key(name).value(content);
  }

 private:
  void separate() {
    if (after_value_) out_ += ',';
    after_value_ = true;
  }
  JsonWriter& open(char bracket) {
    separate();
    out_ += bracket;
    after_value_ = false;
    return *this;
  }
  JsonWriter& close(char bracket) {
    out_ += bracket;
    after_value_ = true;
    return *this;
  }

  std::string& out_;
  bool after_value_ = false;
};

}  // namespace cardlathe::inline base
