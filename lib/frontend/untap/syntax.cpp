#include "frontend/untap/syntax.h"

#include <algorithm>
#include <set>

namespace cardlathe::untap {

const Node& bare(const Node& node) {
  const Node* inner = &node;
  while (inner->kind == NodeKind::group) inner = &(*inner)[0];
  return *inner;
}

const Node* find_entry(const Node& object, std::string_view key) {
  const auto found = std::find_if(object.children.rbegin(), object.children.rend(),
                                  [&](const Node* entry) { return entry->is(NodeKind::entry, key); });
  return found == object.children.rend() ? nullptr : *found;
}

std::vector<const Node*> counting_entries(const Node& object) {
  std::vector<const Node*> entries(object.children.rbegin(), object.children.rend());
  std::set<std::string_view> seen;
  std::erase_if(entries, [&](const Node* entry) { return !seen.insert(entry->text).second; });
  std::ranges::reverse(entries);
  return entries;
}

const std::string* text_of(const Node& node) {
  const Node& inner = bare(node);
  return inner.kind == NodeKind::text ? &inner.text : nullptr;
}

std::optional<double> number_of(const Node& node) {
  const Node& inner = bare(node);
  if (inner.kind == NodeKind::number) return inner.number;
  if (inner.is(NodeKind::unary, "-") && inner[0].kind == NodeKind::number) return 0 - inner[0].number;
  return std::nullopt;
}

std::optional<Json> plain_value(const Node& node) {
  const Node& inner = bare(node);
  if (const std::optional<double> number = number_of(inner)) return Json(*number);
  if (inner.kind == NodeKind::null) return Json();
  if (inner.kind == NodeKind::boolean) return Json(inner.text == "true");
  if (inner.kind == NodeKind::text) return Json(inner.text);
  const bool is_list = inner.kind == NodeKind::list;
  if (!is_list && inner.kind != NodeKind::object) return std::nullopt;
  Json::Array items;
  Json::Object members;
  for (const Node* child : is_list ? inner.children : counting_entries(inner)) {
    std::optional<Json> value = plain_value(is_list ? *child : (*child)[0]);
    if (!value) return std::nullopt;
    if (is_list) {
      items.push_back(std::move(*value));
    } else {
      members.push_back({child->text, std::move(*value)});
    }
  }
  if (is_list) return Json(std::move(items));
  return Json(std::move(members));
}

}  // namespace cardlathe::untap
