// A JSON file that a person wrote. Its accessors give a fallback for what is absent, and report the first
// thing that is wrong at its line and column.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

#include "base/files.h"
#include "base/json_source.h"

namespace cardlathe::untap {

class JsonFile {
 public:
  // Null if it cannot be read or is not JSON.
  static std::unique_ptr<JsonFile> read(const Path& path, Files& files, Diagnostics& diagnostics,
                                        Place named = {});
  JsonFile(Source source, Diagnostics& diagnostics);
  JsonFile(const JsonFile&) = delete;

  const Json& root() const { return root_; }
  const std::string& name() const { return source_.name(); }
  Path folder() const { return Path(name()).parent_path(); }
  bool failed() const { return failed_; }

  // `value` is a part of root(); for any other, the place is only the file.
  Place place(const Json& value) const;
  void fail(const Json& value, std::string message, std::string hint = {});

  // Checks that `value` is an object with no keys but these.
  bool object(const Json& value, std::string_view what, const std::vector<std::string_view>& keys);
  // The next five read the member `key`, for which null is the same as absent.
  std::string text(const Json& object, std::string_view key, std::string fallback = {});
  double number(const Json& object, std::string_view key, double fallback);
  bool flag(const Json& object, std::string_view key, bool fallback);
  std::span<const Json> list(const Json& object, std::string_view key);
  std::span<const Json::Member> members(const Json& object, std::string_view key);

  std::string required_text(const Json& object, std::string_view key);
  std::vector<std::string> texts(const Json& object, std::string_view key);
  int integer(const Json& object, std::string_view key, int fallback, int min, int max);

 private:
  void note_spans(const Json& value, const JsonChild& written) const;
  const JsonChild* spans_of(const Json& value) const;
  void fail_at(Place place, std::string message, std::string hint);
  void wrong_type(const Json& value, std::string_view key, std::string_view wanted);

  Source source_;
  Diagnostics& diagnostics_;
  Json root_;
  bool failed_ = false;
  mutable std::unordered_map<const Json*, JsonChild> spans_;  // Made when the first place is asked for.
};

}  // namespace cardlathe::untap
