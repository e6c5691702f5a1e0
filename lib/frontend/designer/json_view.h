// Typed reading of users' JSON. A value of the wrong type is noted under its key and reads as absent, so a
// reader goes straight on and finds every mistake in one run.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json_source.h"
#include "frontend/designer/model.h"

namespace cardlathe::designer {

// Each is a diagnostic that has no place yet: its `field` holds the key path or column at fault.
using Problems = std::vector<Diagnostic>;

class JsonView {
 public:
  // `code` is that of a value of the wrong type.
  JsonView(const Json& json, Problems& problems, const char* code)
      : json_(&json), problems_(&problems), code_(code) {}

  // Null counts as absent.
  explicit operator bool() const { return !json_->is_null(); }
  const Json& json() const { return *json_; }
  const std::string& key() const { return key_; }

  // The member under either spelling.
  JsonView at(std::string_view key, std::string_view other_spelling = {}) const;
  // The same, but its absence from an object is a problem.
  JsonView need(std::string_view key, std::string_view other_spelling = {}, const char* code = nullptr) const;
  std::vector<JsonView> items() const;
  std::vector<JsonView> members() const;

  // A number reads as its digits.
  std::string text(std::string_view fallback = {}) const;
  std::vector<std::string> texts() const;
  // A lone string serves every language.
  ByLanguage by_language() const;
  std::optional<double> number() const;
  std::optional<double> clamped(double low, double high) const;
  std::optional<bool> flag() const;
  std::optional<Color> color(const char* code = nullptr) const;

  template <class Enum>
  std::optional<Enum> choice(std::span<const std::string_view> other_spellings = {}) const {
    const std::optional<std::size_t> index = index_in(words_of(Enum{}), other_spellings);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  // `what` continues a sentence that starts with the key.
  void fail(std::string_view what, const char* code = nullptr, std::string hint = {}) const;

 private:
  JsonView child(const Json& json, std::string_view key) const;
  bool expect(bool matches, std::string_view type) const;
  std::optional<std::size_t> index_in(std::span<const std::string_view> words,
                                      std::span<const std::string_view> other_spellings) const;

  const Json* json_;
  Problems* problems_;
  const char* code_;
  std::string key_;
  std::string path_;
};

// Gives a problem its place in the JSON value `root` of `source`.
Diagnostic placed(Diagnostic problem, const Source& source, Span root);

}  // namespace cardlathe::designer
