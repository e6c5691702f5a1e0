#include "frontend/untap/json_file.h"

#include <cmath>

#include "base/read_input.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/untap/codes.h"

namespace cardlathe::untap {

std::unique_ptr<JsonFile> JsonFile::read(const Path& path, Files& files, Diagnostics& diagnostics,
                                         Place named) {
  std::optional<std::string> text = read_input(path, files, diagnostics, std::move(named));
  if (!text) return nullptr;
  auto file = std::make_unique<JsonFile>(Source(path.string(), std::move(*text)), diagnostics);
  return file->failed() ? nullptr : std::move(file);
}

JsonFile::JsonFile(Source source, Diagnostics& diagnostics)
    : source_(std::move(source)), diagnostics_(diagnostics) {
  Result<Json, Diagnostic> parsed = parse_json_at(source_, whole_json(source_), {});
  if (parsed) {
    root_ = std::move(*parsed);
  } else {
    fail_at(parsed.error().place, parsed.error().message, parsed.error().hint);
  }
}

void JsonFile::note_spans(const Json& value, const JsonChild& written) const {
  spans_[&value] = written;
  const auto children = json_children(source_.text(), written.value);
  for (std::size_t i = 0; children && i < children->size(); ++i)
    note_spans(value.array() != nullptr ? (*value.array())[i] : (*value.object())[i].value, (*children)[i]);
}

const JsonChild* JsonFile::spans_of(const Json& value) const {
  if (spans_.empty() && !root_.is_null()) note_spans(root_, {.value = next_json_value(source_.text(), 0)});
  const auto found = spans_.find(&value);
  return found == spans_.end() ? nullptr : &found->second;
}

Place JsonFile::place(const Json& value) const {
  const JsonChild* spans = spans_of(value);
  return spans == nullptr ? Place{.file = name()} : place_of_json(source_, spans->value);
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
    const JsonChild* spans = spans_of(member);
    fail_at(spans == nullptr ? place(member) : source_.place(spans->quoted_key),
            fmt::format("{} has {} `{}`", what, known ? "more than one" : "no key", abbreviate(key)),
            known ? "" : choice_hint(key, keys));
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
