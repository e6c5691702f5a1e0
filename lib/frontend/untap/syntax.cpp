#include "frontend/untap/syntax.h"

namespace cardlathe::untap {

const Node& bare(const Node& node) { return node.kind == NodeKind::group ? bare(node[0]) : node; }

const Node* find_entry(const Node& object, std::string_view key) {
  for (const Node* entry : object.children) {
    if (entry->is(NodeKind::entry, key)) return entry;
  }
  return nullptr;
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
  for (const Node* child : inner.children) {
    std::optional<Json> value = plain_value(is_list ? *child : (*child)[0]);
    if (!value) return std::nullopt;
    if (is_list) {
      items.push_back(std::move(*value));
    } else {
      members.push_back({child->text, std::move(*value)});
    }
  }
  return is_list ? Json(std::move(items)) : Json(std::move(members));
}

}  // namespace cardlathe::untap
