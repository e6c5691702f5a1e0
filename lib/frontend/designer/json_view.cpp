#include "frontend/designer/json_view.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

// The value that `path` (`layers[2].png`) names, or the nearest one that encloses it.
Span locate(std::string_view text, Span root, std::string_view path) {
  consume(path, ".");
  const auto children = path.empty() ? std::nullopt : json_children(text, root);
  for (std::size_t i = 0; children && i < children->size(); ++i) {
    const JsonChild& child = (*children)[i];
    std::string_view rest = path;
    if (!consume(rest, child.key.empty() ? fmt::format("[{}]", i) : std::string(child.key))) continue;
    if (rest.empty() || rest[0] == '.' || rest[0] == '[') return locate(text, child.value, rest);
  }
  return root;
}

}  // namespace

JsonView JsonView::child(const Json& json, std::string_view key) const {
  JsonView view(json, *problems_, code_);
  view.key_ = key;
  view.path_ = path_;
  if (!path_.empty() && !key.starts_with('[')) view.path_ += '.';
  view.path_ += key;
  return view;
}

void JsonView::fail(std::string_view what, const char* code, std::string hint) const {
  Diagnostic problem{
      .code = code != nullptr ? code : code_,
      .message = fmt::format("{} {}", path_.empty() ? "the top level" : "`" + path_ + "`", what),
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

std::vector<JsonView> JsonView::items() const {
  std::vector<JsonView> views;
  if (!expect(json_->array() != nullptr, "an array")) return views;
  for (const Json& item : *json_->array()) views.push_back(child(item, fmt::format("[{}]", views.size())));
  return views;
}

std::vector<JsonView> JsonView::members() const {
  std::vector<JsonView> views;
  if (!expect(json_->object() != nullptr, "an object")) return views;
  for (const Json::Member& member : *json_->object()) views.push_back(child(member.value, member.key));
  return views;
}

std::string JsonView::text(std::string_view fallback) const {
  if (json_->number() != nullptr) return number_text(*json_->number());
  return expect(json_->string() != nullptr, "a string") ? *json_->string() : std::string(fallback);
}

std::vector<std::string> JsonView::texts() const {
  std::vector<std::string> all;
  for (const JsonView& item : items()) all.push_back(item.text());
  return all;
}

ByLanguage JsonView::by_language() const {
  if (json_->string() != nullptr) return {{"en", text()}};
  ByLanguage all;
  for (const JsonView& member : members()) all[member.key()] = member.text();
  return all;
}

std::optional<double> JsonView::number() const {
  return expect(json_->number() != nullptr, "a number") ? std::optional(*json_->number()) : std::nullopt;
}

std::optional<double> JsonView::clamped(double low, double high) const {
  const std::optional<double> value = number();
  return value ? std::optional(std::clamp(*value, low, high)) : std::nullopt;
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

Diagnostic placed(Diagnostic problem, const Source& source, Span root) {
  problem.place = place_of_json(source, locate(source.text(), root, problem.field));
  return problem;
}

}  // namespace cardlathe::designer
