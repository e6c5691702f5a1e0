#include "base/json_reader.h"

#include <cmath>

#include "base/number.h"
#include "base/read_input.h"
#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::inline base {
namespace {

// The value that `path` (`layers[2].png`) names, or the nearest one that encloses it.
Span locate(std::string_view text, Span root, std::string_view path) {
  if (path.starts_with('.')) path.remove_prefix(1);
  const auto children = path.empty() ? std::nullopt : json_children(text, root);
  for (std::size_t i = 0; children && i < children->size(); ++i) {
    const JsonChild& child = (*children)[i];
    const std::string step = child.key.empty() ? fmt::format("[{}]", i) : std::string(child.key);
    if (!path.starts_with(step)) continue;
    const std::string_view rest = path.substr(step.size());
    if (rest.empty() || rest[0] == '.' || rest[0] == '[') return locate(text, child.value, rest);
  }
  return root;
}

// To find the place of each takes a pass over the file.
constexpr std::size_t kMostKeyWarnings = 100;

}  // namespace

Diagnostic unread_key(std::string_view path, std::string_view key,
                      const std::vector<std::string_view>& known) {
  return {.code = code::kUnreadKey,
          .severity = Severity::warning,
          .message = fmt::format("nothing reads the key `{}`", abbreviate(path, 120)),
          .hint = choice_hint(key, known),
          .field = std::string(path)};
}

Problems AskedKeys::warnings(const Json& root, bool failed) const {
  Problems found;
  add_warnings(root, "", failed, found);
  return found;
}

void AskedKeys::add_warnings(const Json& value, const std::string& path, bool failed, Problems& found) const {
  for (std::size_t i = 0; value.array() != nullptr && i < value.array()->size(); ++i)
    add_warnings((*value.array())[i], fmt::format("{}[{}]", path, i), failed, found);
  if (value.object() == nullptr) return;
  const auto asked = asked_.find(&value);
  for (const auto& [key, member] : *value.object()) {
    if (found.size() == kMostKeyWarnings) return;
    const std::string inner = path.empty() ? key : fmt::format("{}.{}", path, key);
    if (asked != asked_.end() && std::ranges::count(asked->second, key) == 0) {
      if (!is_note(key) && (!failed || closest(key, asked->second)))
        found.push_back(unread_key(inner, key, {asked->second.begin(), asked->second.end()}));
    } else if (asked != asked_.end() && value.find(key) != &member) {
      found.emplace_back(unread_key(inner, key, {})).hint = "it is given again further on; keep one of them";
    } else {
      add_warnings(member, inner, failed, found);
    }
  }
}

void JsonView::allow(std::initializer_list<std::string_view> keys) const {
  if (asked_ == nullptr || json_->object() == nullptr) return;
  std::vector<std::string>& asked = asked_->asked_[json_];
  for (const std::string_view key : keys) {
    if (!key.empty() && std::ranges::count(asked, key) == 0) asked.emplace_back(key);
  }
}

JsonView JsonView::child(const Json& json, std::string_view key) const {
  JsonView view = *this;
  view.json_ = &json;
  view.key_ = key;
  if (!path_.empty() && !key.starts_with('[')) view.path_ += '.';
  view.path_ += key;
  return view;
}

void JsonView::fail(std::string_view what, const char* code, std::string hint) const {
  std::string message = fmt::format("{} {}", path_.empty() ? "the top level" : "`" + path_ + "`", what);
  if (file_ != nullptr) return file_->fail(*json_, std::move(message), std::move(hint));
  Diagnostic problem{.code = code != nullptr ? code : code_,
                     .message = std::move(message),
                     .hint = std::move(hint),
                     .field = path_};
  if (problems_->empty() || problems_->back() != problem) problems_->push_back(std::move(problem));
}

bool JsonView::expect(bool matches, std::string_view type) const {
  if (!matches && *this) fail(fmt::format("must be {}, not {}", type, json_->type_name()));
  return matches;
}

JsonView JsonView::at(std::string_view key, std::string_view other_spelling) const {
  expect(json_->object() != nullptr, "an object");
  allow({key, other_spelling});
  const Json* other = other_spelling.empty() || other_spelling == key ? nullptr : json_->find(other_spelling);
  if (other == nullptr) return child((*json_)[key], key);
  JsonView view = child(*other, other_spelling);
  if (json_->find(key) != nullptr)
    view.fail(fmt::format("is also given as `{}`", key), nullptr, "keep one of them");
  return view;
}

JsonView JsonView::need(std::string_view key, std::string_view other_spelling, const char* code) const {
  JsonView view = at(key, other_spelling);
  if (!view && json_->object() != nullptr) {
    view.fail(other_spelling.empty() || other_spelling == key
                  ? "is missing"
                  : fmt::format("(or `{}`) is missing", other_spelling),
              code);
  }
  return view;
}

std::span<const Json> JsonView::list() const {
  if (!expect(json_->array() != nullptr, file_ != nullptr ? "a list" : "an array")) return {};
  return *json_->array();
}

std::span<const Json::Member> JsonView::object() const {
  if (!expect(json_->object() != nullptr, "an object")) return {};
  return *json_->object();
}

std::vector<JsonView> JsonView::items() const {
  std::vector<JsonView> views;
  for (const Json& item : list()) views.push_back(child(item, fmt::format("[{}]", views.size())));
  return views;
}

std::vector<JsonView> JsonView::members() const {
  std::vector<JsonView> views;
  for (const Json::Member& member : object()) views.push_back(child(member.value, member.key));
  return views;
}

std::string JsonView::text(std::string_view fallback) const {
  if (file_ == nullptr && json_->number() != nullptr) return number_text(*json_->number());
  return expect(json_->string() != nullptr, "a string") ? *json_->string() : std::string(fallback);
}

std::vector<std::string> JsonView::texts() const {
  std::vector<std::string> all;
  for (const JsonView& item : items()) {
    if (file_ != nullptr && item.json_->string() == nullptr) {
      file_->fail(*item.json_, fmt::format("`{}` must hold strings, not {}", path_, item.json_->type_name()));
    } else {
      all.push_back(item.text());
    }
  }
  return all;
}

std::optional<double> JsonView::number() const {
  return expect(json_->number() != nullptr, "a number") ? std::optional(*json_->number()) : std::nullopt;
}

std::optional<double> JsonView::clamped(double low, double high) const {
  const std::optional<double> value = number();
  return value ? std::optional(std::clamp(*value, low, high)) : std::nullopt;
}

int JsonView::integer(int fallback, int min, int max) const {
  const double found = number().value_or(fallback);
  if (found >= min && found <= max && found == std::trunc(found)) return static_cast<int>(found);
  fail(fmt::format("must be a whole number from {} to {}", min, max));
  return fallback;
}

std::optional<bool> JsonView::flag() const {
  return expect(json_->boolean() != nullptr, "true or false") ? std::optional(*json_->boolean())
                                                              : std::nullopt;
}

std::optional<Color> JsonView::color(const char* code) const {
  if (!expect(json_->string() != nullptr, "a colour")) return std::nullopt;
  const std::optional<Color> color = color_from_hex(*json_->string());
  if (!color) {
    fail(fmt::format("is `{}`, which is no colour", abbreviate(*json_->string())), code,
         "write `#rgb`, `#rrggbb` or `#rrggbbaa`");
  }
  return color;
}

std::optional<std::size_t> JsonView::index_in(std::span<const std::string_view> words,
                                              std::span<const std::string_view> other_spellings) const {
  if (!expect(json_->string() != nullptr, "a string")) return std::nullopt;
  for (const auto list : {words, other_spellings}) {
    const auto found = std::ranges::find(list, *json_->string());
    if (found != list.end()) return found - list.begin();
  }
  fail(fmt::format("cannot be `{}`", abbreviate(*json_->string())), nullptr,
       "write one of " + quoted_list(words));
  return std::nullopt;
}

Diagnostic with_place(Diagnostic problem, const Source& source, Span root) {
  problem.place = place_of_json(source, locate(source.text(), root, problem.field));
  return problem;
}

std::unique_ptr<JsonFile> JsonFile::read(const Path& path, Files& files, std::string code,
                                         Diagnostics& diagnostics, Place named) {
  std::optional<std::string> text = read_input(path, files, diagnostics, std::move(named));
  if (!text) return nullptr;
  auto file =
      std::make_unique<JsonFile>(Source(path.string(), std::move(*text)), std::move(code), diagnostics);
  return file->failed() ? nullptr : std::move(file);
}

JsonFile::JsonFile(Source source, std::string code, Diagnostics& diagnostics)
    : source_(std::move(source)), code_(std::move(code)), diagnostics_(diagnostics) {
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
  diagnostics_.add(fatal(code_, std::move(message), std::move(hint))).place = std::move(place);
}

void JsonFile::fail(const Json& value, std::string message, std::string hint) {
  if (!failed_) fail_at(place(value), std::move(message), std::move(hint));
}

bool JsonFile::object(const Json& value, std::string_view what, const std::vector<std::string_view>& keys) {
  if (value.object() == nullptr) {
    fail(value, fmt::format("{} must be an object, not {}", what, value.type_name()));
    return false;
  }
  for (const auto& [key, member] : *value.object()) {
    if (failed_) break;
    const bool known = std::ranges::count(keys, key) > 0;
    if (known ? value.find(key) == &member : is_note(key)) continue;
    const JsonChild* spans = spans_of(member);
    const Place written = spans == nullptr ? place(member) : source_.place(spans->quoted_key);
    if (!known && !closest(key, keys)) {
      if (diagnostics_.all().size() < kMostKeyWarnings)
        diagnostics_.add(unread_key(key, key, keys)).place = written;
      continue;
    }
    fail_at(written, fmt::format("{} has {} `{}`", what, known ? "more than one" : "no key", abbreviate(key)),
            known ? "" : choice_hint(key, keys));
  }
  return !failed_;
}

std::string JsonFile::required_text(const Json& object, std::string_view key) {
  std::string found = at(object, key).text();
  if (found.empty()) fail(object, fmt::format("`{}` is missing", key));
  return found;
}

}  // namespace cardlathe::inline base
