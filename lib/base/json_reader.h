// The one typed reader of JSON that people write: packs, collections, designs, games and scenarios. A value
// of the wrong type is reported under its key and reads as absent, so a reader goes straight on. A key
// that no reader asks for is a warning.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/color.h"
#include "base/files.h"
#include "base/json_source.h"
#include "base/words.h"

namespace cardlathe::inline base {

class JsonFile;

// Diagnostics that have no place yet: the `field` of each holds the key path or column at fault.
using Problems = std::vector<Diagnostic>;

namespace code {
constexpr const char* kUnreadKey = "I010";
}  // namespace code

// JSON has no comments, so people write keys such as `_note`, `//` and `$schema`.
inline bool is_note(std::string_view key) { return key.find_first_of("_/$") == 0; }
// The warning for a key that is none of `known`. `path` leads to it and ends with it.
Diagnostic unread_key(std::string_view path, std::string_view key,
                      const std::vector<std::string_view>& known);

// The keys that readers have asked each object of a document for. To ask for a key makes it known, so there
// is no list to keep.
class AskedKeys {
 public:
  // For the other keys of those objects. An object that was never asked for a key is a map, or is skipped
  // whole. A reader that has `failed` may have stopped early, so then only likely slips count.
  Problems warnings(const Json& root, bool failed) const;

 private:
  friend class JsonView;
  void add_warnings(const Json& value, const std::string& path, bool failed, Problems& found) const;

  std::unordered_map<const Json*, std::vector<std::string>> asked_;
};

// One value of a document, and the way to it.
class JsonView {
 public:
  // The top of a document, all of whose mistakes go to `problems`. `code` is that of a value of the wrong
  // type.
  JsonView(const Json& json, Problems& problems, const char* code, AskedKeys* asked = nullptr)
      : json_(&json), problems_(&problems), code_(code), asked_(asked) {}

  // Null counts as absent.
  explicit operator bool() const { return !json_->is_null(); }
  const Json& json() const { return *json_; }
  const std::string& key() const { return key_; }

  // The member under either spelling.
  JsonView at(std::string_view key, std::string_view other_spelling = {}) const;
  // A member whose absence from an object is a mistake.
  JsonView need(std::string_view key, std::string_view other_spelling = {}, const char* code = nullptr) const;
  // Keys that are no mistake here, though they may go unread: another program's, or those of another case.
  void allow(std::initializer_list<std::string_view> keys) const;
  std::vector<JsonView> items() const;
  std::vector<JsonView> members() const;
  // The items or members as plain JSON, for a caller that checks them itself.
  std::span<const Json> list() const;
  std::span<const Json::Member> object() const;

  // A number reads as its digits, except in a JsonFile.
  std::string text(std::string_view fallback = {}) const;
  std::vector<std::string> texts() const;
  std::optional<double> number() const;
  std::optional<double> clamped(double low, double high) const;
  int integer(int fallback, int min, int max) const;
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
  friend class JsonFile;
  JsonView(const Json& json, JsonFile& file) : json_(&json), file_(&file) {}

  // Every member and item that is read passes through here.
  JsonView child(const Json& json, std::string_view key) const;
  bool expect(bool matches, std::string_view type) const;
  std::optional<std::size_t> index_in(std::span<const std::string_view> words,
                                      std::span<const std::string_view> other_spellings) const;

  const Json* json_;
  JsonFile* file_ = nullptr;  // Mistakes go to it if there is one, else to `problems_`.
  Problems* problems_ = nullptr;
  const char* code_ = nullptr;
  AskedKeys* asked_ = nullptr;
  std::string key_;
  std::string path_;
};

// Gives a problem its place in the JSON value `root` of `source`.
Diagnostic with_place(Diagnostic problem, const Source& source, Span root);

// A parsed file that is of no use once anything in it is wrong. Only its first mistake is reported, as fatal.
class JsonFile {
 public:
  // Null if it cannot be read or is not JSON. `code` is that of every mistake in it.
  static std::unique_ptr<JsonFile> read(const Path& path, Files& files, std::string code,
                                        Diagnostics& diagnostics, Place named = {});
  JsonFile(Source source, std::string code, Diagnostics& diagnostics);
  JsonFile(const JsonFile&) = delete;

  const Json& root() const { return root_; }
  const std::string& name() const { return source_.name(); }
  Path folder() const { return Path(name()).parent_path(); }
  bool failed() const { return failed_; }

  // `value` is a part of root(); for any other, the place is only the file.
  Place place(const Json& value) const;
  void fail(const Json& value, std::string message, std::string hint = {});

  // Checks that `value` is an object. A key that is none of these is a warning, but a slip for one of them is
  // a mistake: the run would test something else than was meant.
  bool object(const Json& value, std::string_view what, const std::vector<std::string_view>& keys);
  // The member `key` of `object`, which is a part of root().
  JsonView at(const Json& object, std::string_view key) {
    return JsonView(object, *this).child(object[key], key);
  }
  std::string required_text(const Json& object, std::string_view key);

 private:
  void note_spans(const Json& value, const JsonChild& written) const;
  const JsonChild* spans_of(const Json& value) const;
  void fail_at(Place place, std::string message, std::string hint);

  Source source_;
  std::string code_;
  Diagnostics& diagnostics_;
  Json root_;
  bool failed_ = false;
  mutable std::unordered_map<const Json*, JsonChild> spans_;  // Made when the first place is asked for.
};

}  // namespace cardlathe::inline base
