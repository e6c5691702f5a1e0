#include "tooling/preview/page_data.h"

#include "base/json_writer.h"
#include "ir/writer.h"
#include "render/overlays.h"

namespace cardlathe::preview {
namespace {

// A deck with a fault on every card would otherwise send megabytes after each save.
constexpr std::size_t kMostMessages = 5000;

void write_list(JsonWriter& json, std::string_view key, const auto& items, const auto& write_item) {
  json.key(key).begin_array();
  for (const auto& item : items) write_item(item);
  json.end_array();
}

void write_values(JsonWriter& json, std::string_view key, const auto& values) {
  write_list(json, key, values, [&](const auto& value) { json.value(value); });
}

void write_objects(JsonWriter& json, std::string_view key, const auto& items, const auto& write_members) {
  write_list(json, key, items, [&](const auto& item) {
    json.begin_object();
    write_members(item);
    json.end_object();
  });
}

void write_message(JsonWriter& json, const Diagnostic& diagnostic) {
  json.member("code", diagnostic.code).member("isError", diagnostic.severity != Severity::warning);
  json.member("text", diagnostic.message).member("hint", diagnostic.hint).member("row", diagnostic.row);
  std::vector<Place> places = {diagnostic.place};
  for (const Label& label : diagnostic.labels) places.push_back(label.place);
  write_objects(json, "places", places, [&](const Place& place) {
    json.member("file", place.file).member("line", place.line).member("excerpt", place.excerpt);
  });
}

template <class T>
std::span<const T> first_messages(const std::vector<T>& all) {
  return std::span(all).first(std::min(all.size(), kMostMessages));
}

void write_card(JsonWriter& json, const ShownCard& shown) {
  const ir::Card& card = shown.card;
  const ir::Stock& stock = card.effective_stock();
  json.member("deck", card.deck->name)
      .member("row", card.row)
      .member("name", card.title.empty() ? card.name : card.title);
  json.member("copies", shown.copies).member("hasBack", card.own_back).member("isStale", shown.is_stale);
  json.member("isBroken", !card.errors.empty());
  write_values(json, "size", std::array{stock.width_mm, stock.height_mm});
  write_values(json, "units", std::array{stock.x_units, stock.y_units});
  json.member("bleed", stock.bleed_mm).key("cells").begin_object();
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    const std::string& column = card.deck->columns[i].name;
    if (!card.fields[i].empty() && (!column.starts_with('@') || column.starts_with("@loop")))
      json.member(column, card.fields[i]);
  }
  json.end_object();
}

void write_matrix(JsonWriter& json, std::string_view key, const Matrix& m) {
  write_values(json, key, std::array{m.xx, m.yx, m.xy, m.yy, m.x0, m.y0});
}

void write_note(JsonWriter& json, const ir::NodeNote& note) {
  json.member("lastLine", note.last_line);
  write_objects(json, "properties", *note.properties, [&](const ir::WrittenProperty& property) {
    json.member("name", property.name).member("text", property.text).member("line", property.line);
    json.member("whyFixed", property.number ? "" : property.number.error().message);
  });
  write_objects(json, "cells", note.cells, [&](const ir::CellRead& cell) {
    json.member("column", cell.column).member("text", cell.text);
  });
}

std::string object_json(const auto& write_members) {
  std::string text;
  JsonWriter json(text);
  json.begin_object();
  write_members(json);
  json.end_object();
  return text;
}

}  // namespace

std::string edition_json(const Edition& edition, bool may_edit) {
  return object_json([&](JsonWriter& json) {
    json.member("number", edition.number).member("title", edition.title).member("mayEdit", may_edit);
    json.member("language", edition.switches.language).key("settings").begin_object();
    for (const auto& [name, value] : edition.switches.settings) json.member(name, value);
    json.end_object();
    write_values(json, "languages", edition.notes->languages);
    write_objects(json, "parameters", edition.notes->parameters, [&](const ir::Parameter& parameter) {
      json.member("name", parameter.name).member("written", parameter.written);
      write_values(json, "choices", parameter.choices);
    });
    write_objects(json, "cards", edition.cards, [&](const ShownCard& card) { write_card(json, card); });
    write_objects(json, "messages", first_messages(edition.diagnostics),
                  [&](const Diagnostic& diagnostic) { write_message(json, diagnostic); });
  });
}

std::string survey_json(const Survey& survey) {
  return object_json([&](JsonWriter& json) {
    json.member("edition", survey.edition);
    write_objects(json, "fits", survey.fits,
                  [&](const TextFit& fit) { json.member("scale", fit.scale).member("points", fit.points); });
    write_objects(json, "messages", first_messages(survey.findings), [&](const Finding& finding) {
      write_message(json, finding.diagnostic);
      json.member("card", finding.card);
    });
  });
}

std::string shapes_json(const std::vector<layout::NodeBox>& boxes, const ir::SourceNotes& notes) {
  return object_json([&](JsonWriter& json) {
    write_objects(json, "shapes", boxes, [&](const layout::NodeBox& box) {
      const ir::Origin& origin = box.node.origin;
      json.member("name", render::node_name(box.node)).member("textScale", box.text_scale);
      json.key("values").raw(ir::node_json(box.node));
      write_values(json, "box", std::array{box.box.x, box.box.y, box.box.width, box.box.height});
      if (box.clip)
        write_values(json, "clip", std::array{box.clip->x, box.clip->y, box.clip->width, box.clip->height});
      const Point pivot = ir::fractions_of(box.node.pivot);
      write_values(json, "pivot", std::array{pivot.x, pivot.y});
      write_matrix(json, "placement", box.placement);
      write_matrix(json, "parent", box.parent);
      if (origin) json.member("file", origin->file).member("line", origin->line);
      if (const auto note = notes.nodes.find(origin); note != notes.nodes.end())
        write_note(json, note->second);
    });
  });
}

}  // namespace cardlathe::preview
