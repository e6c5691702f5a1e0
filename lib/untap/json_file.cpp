#include "untap/json_file.h"

#include <cmath>

#include "base/cannot_read.h"
#include "untap/values.h"

namespace cardlathe::untap {
namespace {

// Walks the text of valid JSON beside its tree.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  void scan(const Json& value, Span key, auto& found) {
    found(value, key, next());
    if (const Json::Array* items = value.array()) {
      for (const Json& item : *items) scan(item, {}, found);
    } else if (const Json::Object* members = value.object()) {
      for (const Json::Member& member : *members) scan(member.value, next(), found);
    }
  }

 private:
  // The next scalar or opening bracket.
  Span next() {
    const std::size_t begin = text_.find_first_not_of(" \t\r\n,:]}", at_);
    at_ = begin + 1;
    if (text_[begin] == '"') {
      while (text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
      ++at_;
    } else if (text_[begin] != '[' && text_[begin] != '{') {
      at_ = std::min(text_.find_first_of(" \t\r\n,]}", begin), text_.size());
    }
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)};
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::optional<std::string> read_input(const Path& path, Files& files, Diagnostics& diagnostics, Place named) {
  Result<std::string> text = files.read(path);
  if (text) return std::move(*text);
  diagnostics.add(cannot_read(path.native(), text.error().message, std::move(named)));
  return std::nullopt;
}

std::unique_ptr<JsonFile> JsonFile::read(const Path& path, Files& files, Diagnostics& diagnostics,
                                         Place named) {
  std::optional<std::string> text = read_input(path, files, diagnostics, std::move(named));
  if (!text) return nullptr;
  auto file = std::make_unique<JsonFile>(Source(path.string(), std::move(*text)), diagnostics);
  return file->failed() ? nullptr : std::move(file);
}

JsonFile::JsonFile(Source source, Diagnostics& diagnostics)
    : source_(std::move(source)), diagnostics_(diagnostics) {
  if (const std::optional<std::size_t> bad = find_invalid_utf8(source_.text())) {
    const auto offset = static_cast<std::uint32_t>(*bad);
    fail_at(source_.place({offset, offset}), "this is not UTF-8 text",
            "save it again with the encoding UTF-8");
    return;
  }
  Result<Json, JsonError> parsed = parse_json(source_.text());
  if (parsed) {
    root_ = std::move(*parsed);
  } else {
    const std::uint32_t offset = parsed.error().offset;
    fail_at(source_.place({offset, offset}), "this is not valid JSON: " + parsed.error().message, "");
  }
}

const JsonFile::Spans* JsonFile::spans_of(const Json& value) const {
  if (spans_.empty() && !root_.is_null()) {
    const auto found = [&](const Json& part, Span key, Span span) { spans_[&part] = {key, span}; };
    Scanner(source_.text()).scan(root_, {}, found);
  }
  const auto found = spans_.find(&value);
  return found == spans_.end() ? nullptr : &found->second;
}

Place JsonFile::place(const Json& value) const {
  const Spans* spans = spans_of(value);
  return spans == nullptr ? Place{.file = name()} : source_.place(spans->value);
}

void JsonFile::fail_at(Place place, std::string message, std::string hint) {
  if (std::exchange(failed_, true)) return;
  diagnostics_.add(fatal(code_text(Code::malformed_file), std::move(message), std::move(hint))).place =
      std::move(place);
}

void JsonFile::fail(const Json& value, std::string message, std::string hint) {
  if (!failed_) fail_at(place(value), std::move(message), std::move(hint));
}

void JsonFile::wrong_type(const Json& value, std::string_view key, std::string_view wanted) {
  if (!value.is_null()) fail(value, fmt::format("`{}` must be {}, not {}", key, wanted, value.type_name()));
}

bool JsonFile::object(const Json& value, std::string_view what, const std::vector<std::string_view>& keys) {
  if (value.object() == nullptr) {
    fail(value, fmt::format("{} must be an object, not {}", what, value.type_name()));
    return false;
  }
  for (const auto& [key, member] : *value.object()) {
    if (failed_) break;
    const bool known = std::ranges::count(keys, key) > 0;
    if (known && value.find(key) == &member) continue;
    const Spans* spans = spans_of(member);
    fail_at(spans == nullptr ? place(member) : source_.place(spans->key),
            fmt::format("{} has {} `{}`", what, known ? "more than one" : "no key", abbreviate(key)),
            known ? "" : nearest_or_all(key, keys));
  }
  return !failed_;
}

std::string JsonFile::text(const Json& object, std::string_view key, std::string fallback) {
  const Json& value = object[key];
  if (value.string() != nullptr) return *value.string();
  wrong_type(value, key, "a string");
  return fallback;
}

std::string JsonFile::required_text(const Json& object, std::string_view key) {
  std::string found = text(object, key);
  if (found.empty()) fail(object, fmt::format("`{}` is missing", key));
  return found;
}

double JsonFile::number(const Json& object, std::string_view key, double fallback) {
  const Json& value = object[key];
  if (value.number() != nullptr) return *value.number();
  wrong_type(value, key, "a number");
  return fallback;
}

int JsonFile::integer(const Json& object, std::string_view key, int fallback, int min, int max) {
  const double found = number(object, key, fallback);
  if (found >= min && found <= max && found == std::trunc(found)) return static_cast<int>(found);
  fail(object[key], fmt::format("`{}` must be a whole number from {} to {}", key, min, max));
  return fallback;
}

bool JsonFile::flag(const Json& object, std::string_view key, bool fallback) {
  const Json& value = object[key];
  if (value.boolean() != nullptr) return *value.boolean();
  wrong_type(value, key, "true or false");
  return fallback;
}

std::span<const Json> JsonFile::list(const Json& object, std::string_view key) {
  const Json& value = object[key];
  if (value.array() != nullptr) return *value.array();
  wrong_type(value, key, "a list");
  return {};
}

std::span<const Json::Member> JsonFile::members(const Json& object, std::string_view key) {
  const Json& value = object[key];
  if (value.object() != nullptr) return *value.object();
  wrong_type(value, key, "an object");
  return {};
}

std::vector<std::string> JsonFile::texts(const Json& object, std::string_view key) {
  std::vector<std::string> found;
  for (const Json& item : list(object, key)) {
    if (item.string() != nullptr) {
      found.push_back(*item.string());
    } else {
      fail(item, fmt::format("`{}` must hold strings, not {}", key, item.type_name()));
    }
  }
  return found;
}

}  // namespace cardlathe::untap
