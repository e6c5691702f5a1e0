#include "base/strings.h"
#include "frontend/designer/input/records.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

std::string art_url_of(const JsonView& json, const JsonView& record) {
  const std::string status = record.at("image_status").text();
  return status == "missing" || status == "placeholder" ? "" : json.at("image_uris").at("art_crop").text();
}

std::string artists_of(const JsonView& record) {
  if (record.at("artist")) return record.at("artist").text();
  std::vector<std::string> artists;
  for (const JsonView& face : record.at("card_faces").items()) {
    std::string artist = face.at("artist").text();
    if (!artist.empty() && std::ranges::count(artists, artist) == 0) artists.push_back(std::move(artist));
  }
  return join(artists, " & ");
}

Face read_face(const JsonView& json, const JsonView& record, const std::string& folder) {
  const std::string language = record.at("lang").text("en");
  Face face{.name = json.at("name").text(),
            .mana_cost = read_cost(json.at("mana_cost")),
            .type_line = {{"en", json.at("type_line").text()}},
            .rules = {{"en", json.at("oracle_text").text()}},
            .colors = read_colors((json.at("colors") ? json : record).at("colors")),
            .color_indicator = read_colors(json.at("color_indicator")),
            .power = json.at("power").text(),
            .toughness = json.at("toughness").text(),
            .loyalty = json.at("loyalty").text(),
            .defense = json.at("defense").text(),
            .art = read_art(json.at("art"), folder),
            .flavor = {{language, json.at("flavor_text").text()}}};
  face.art_url = art_url_of(json, record);
  if (language != "en") {
    face.printed_names[language] = json.at("printed_name").text();
    face.type_line[language] = json.at("printed_type_line").text();
    face.rules[language] = json.at("printed_text").text();
  }
  return face;
}

std::string meld_result_of(const JsonView& record) {
  for (const JsonView& part : record.at("all_parts").items()) {
    if (part.at("component").text() == "meld_result") return part.at("name").text();
  }
  return {};
}

bool is_translated(const Face& face, std::string_view language) {
  if (!face.english_rules().empty()) return !exactly_in(face.rules, language).empty();
  return !exactly_in(face.printed_names, language).empty() || !exactly_in(face.type_line, language).empty();
}

}  // namespace

Design read_scryfall_card(const JsonView& record, const std::string& folder, std::string_view language) {
  Design design{.card = {.layout = slug(record.at("layout").text("normal"), "_"),
                         .keywords = record.at("keywords").texts(),
                         .frame_effects = record.at("frame_effects").texts(),
                         .rarity = record.at("rarity").text("common"),
                         .colors = read_colors(record.at("colors")),
                         .color_identity = read_colors(record.at("color_identity")),
                         .set = record.at("set").text(),
                         .collector_number = record.at("collector_number").text(),
                         .artist = artists_of(record),
                         .oversized = record.at("oversized").flag().value_or(false),
                         .hand_modifier = record.at("hand_modifier").text(),
                         .life_modifier = record.at("life_modifier").text()}};
  if (const JsonView made = record.at("produced_mana"))
    design.card.produced_mana = colors_of_symbols("{" + join(made.texts(), "}{") + "}");
  set_style(design.look, record.at("style").text());

  for (const JsonView& face : record.at("card_faces").items()) {
    design.faces.push_back(read_face(face, record, folder));
    if (design.card.layout == "split")
      design.faces.back().colors = colors_of_symbols(design.faces.back().mana_cost);
  }
  if (design.faces.empty()) design.faces.push_back(read_face(record, record, folder));
  Face& front = design.faces.front();
  if (!front.art) front.art = read_art(record.at("art"), folder);
  if (front.art_url.empty()) front.art_url = art_url_of(record, record);

  if (design.card.layout == "meld" && design.faces.size() == 1)
    design.card.meld_result = meld_result_of(record);
  if (design.card.meld_result == front.name) design.card.meld_result.clear();
  const auto translated = [&](const Face& face) { return is_translated(face, language); };
  if (language != "en" && std::ranges::none_of(design.faces, translated)) {
    design.card.untranslated.emplace_back(language);
  }
  return design;
}

}  // namespace cardlathe::designer
