#include "base/strings.h"
#include "frontend/designer/input/records.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

struct Tuning {
  std::string_view key;
  std::optional<double> FineTuning::* member;
  double low;
  double high;
};

constexpr Tuning kTunings[] = {
    {"title", &FineTuning::title, -3, 3},
    {"cost", &FineTuning::cost, -3, 3},
    {"typeLine", &FineTuning::type_line, -3, 3},
    {"emblem", &FineTuning::emblem, -3, 3},
    {"rules", &FineTuning::rules, -3, 3},
    {"pt", &FineTuning::pt, -3, 3},
    {"footer", &FineTuning::footer, -3, 3},
    {"titleSize", &FineTuning::title_size, 0.5, 1.6},
    {"costSize", &FineTuning::cost_size, 0.5, 1.6},
    {"typeSize", &FineTuning::type_size, 0.5, 1.6},
    {"rulesSize", &FineTuning::rules_size, 0.5, 1.6},
    {"ptSize", &FineTuning::pt_size, 0.5, 1.6},
    {"footerSize", &FineTuning::footer_size, 0.5, 1.6},
    {"rulesLineSpacing", &FineTuning::rules_line_spacing, 0.7, 1.6},
    {"footerLineSpacing", &FineTuning::footer_line_spacing, 0.7, 1.6},
    {"rulesBoxOpacity", &FineTuning::rules_box_opacity, 0, 1},
    {"rulesBoxHeight", &FineTuning::rules_box_height, -10, 10},
    {"artRadius", &FineTuning::art_radius, 0, 20},
    {"cardRadius", &FineTuning::card_radius, 0, 6},
    {"artFade", &FineTuning::art_fade, 0, 25},
    {"artFadeExtension", &FineTuning::art_fade_extension, 0, 35},
};

std::optional<FineTuning> read_fine_tuning(const JsonView& json) {
  if (!json) return std::nullopt;
  FineTuning tuning{.rules_box_dynamic = json.at("rulesBoxDynamic").flag()};
  for (const Tuning& row : kTunings) tuning.*row.member = json.at(row.key).clamped(row.low, row.high);
  return tuning;
}

FrameColor read_frame_color(const JsonView& json) {
  FrameColor color{.kind = json.at("kind").choice<FrameColor::Kind>().value_or(FrameColor::Kind::automatic)};
  json.allow({"palette", "a", "b", "hex"});
  const auto palette = [&](std::string_view key) {
    return json.need(key).choice<PaletteId>().value_or(PaletteId::colorless);
  };
  if (color.kind == FrameColor::Kind::palette) color.first = palette("palette");
  if (color.kind == FrameColor::Kind::gradient) color = {color.kind, palette("a"), palette("b")};
  if (color.kind == FrameColor::Kind::custom) color.custom = json.need("hex").color().value_or(kBlack);
  return color;
}

RulesBox read_rules_box(const JsonView& json) {
  const BoxKind kind = json.at("kind").choice<BoxKind>().value_or(BoxKind::automatic);
  json.allow({"hex"});
  if (kind != BoxKind::tint || !json.need("hex").color()) return {kind};
  return *tinted_box(json.at("hex").text());
}

std::optional<Frame> read_frame(const JsonView& json) {
  if (!json) return std::nullopt;
  json.allow({"pack"});
  return Frame{read_frame_color(json.at("color")),
               json.at("crown").choice<Crown>().value_or(Crown::automatic),
               read_rules_box(json.at("rulesBox"))};
}

// The keys that a card's `options` and a collection share.
void read_options(const JsonView& json, Look& look) {
  look.fine_tuning = read_fine_tuning(json.at("fineTuning"));
  look.original_name = json.at("originalName").choice<OriginalName>().value_or(OriginalName::automatic);
  look.squeeze_min = json.at("titleSqueezeMin").clamped(0.55, 0.75);
  look.squeeze_base = json.at("titleSqueezeBase").clamped(0.55, 1);
}

Footer read_footer(const JsonView& json, std::string_view rarity_key) {
  return {.rarity = json.at(rarity_key).text(),
          .set = json.at("setCode").text(),
          .artist = json.at("artist").text(),
          .credit = json.at("credit").text(),
          .universe = json.at("universe").text(),
          .year = json.at("year").text()};
}

CardData read_card_data(const JsonView& json) {
  CardData card{.layout = json.at("layout").text("normal"),
                .keywords = json.at("keywords").texts(),
                .frame_effects = json.at("frameEffects").texts(),
                .rarity = json.at("rarity").text("common"),
                .colors = read_colors(json.at("colors")),
                .color_identity = read_colors(json.at("colorIdentity")),
                .set = json.at("set").text(),
                .collector_number = json.at("collectorNumber").text(),
                .artist = json.at("artist").text(),
                .untranslated = json.at("sinTexto").texts(),
                .oversized = json.at("oversized").flag().value_or(false),
                .hand_modifier = json.at("handModifier").text(),
                .life_modifier = json.at("lifeModifier").text(),
                .meld_top = json.at("meldArriba").flag().value_or(false)};
  if (json.at("sinTextoEs").flag().value_or(false)) card.untranslated.emplace_back("es");
  return card;
}

Face read_face_data(const JsonView& json) {
  Face face{.name = json.at("name").text(),
            .printed_names = read_by_language(json.at("printedNames")),
            .mana_cost = read_cost(json.at("manaCost")),
            .type_line = read_by_language(json.at("typeLine")),
            .rules = read_by_language(json.at("rules")),
            .colors = read_colors(json.at("colors")),
            .power = json.at("power").text(),
            .toughness = json.at("toughness").text(),
            .loyalty = json.at("loyalty").text(),
            .defense = json.at("defense").text()};
  if (const JsonView spanish = json.at("printedNameEs")) face.printed_names["es"] = spanish.text();
  return face;
}

void read_face_design(const JsonView& json, const std::string& folder, Face& face) {
  face.art = read_art(json.at("art"), folder);
  for (const JsonView& texts : json.at("texts").members()) {
    face.thematic_name[texts.key()] = trim(texts.at("name").text());
    face.flavor[texts.key()] = texts.at("flavor").text();
    if (const JsonView rules = texts.at("rulesOverride")) face.rules_override[texts.key()] = rules.text();
  }
}

// What Proxy Builder keeps for its own editor.
void allow_editor_keys(const JsonView& design) {
  design.allow({"version", "status", "before", "thumbKey"});
  design.at("card").allow({"scryfallId", "oracleId", "cmc", "fetchedAt"});
  design.at("footer").allow({"numberManual"});
  design.at("options").allow({"rulesSizePt"});
}

}  // namespace

Design read_saved_design(const JsonView& record, const std::string& folder) {
  const JsonView emblem = record.at("emblem");
  Design design{.saved = true,
                .collection = record.at("collection").text(),
                .card = read_card_data(record.at("card")),
                .look = {.style = record.at("style").choice<StandardStyle>(),
                         .pack_style = record.at("packStyle", "estiloPack").text(),
                         .frame = read_frame(record.at("frame")),
                         .footer = read_footer(record.at("footer"), "rarity")},
                .variant = record.at("packVariant", "variantePack").text(),
                .emblem = emblem.at("kind").choice<EmblemKind>().value_or(EmblemKind::inherit),
                .show_flavor = record.at("options").at("showFlavor").flag().value_or(false)};
  design.look.footer.number = record.at("footer").at("number").text();
  allow_editor_keys(record);
  emblem.allow({"image"});
  if (design.emblem == EmblemKind::own) design.look.emblem = read_picture(emblem.need("image"), folder);
  read_options(record.at("options"), design.look);

  const std::vector<JsonView> designed = record.at("faces").items();
  for (const JsonView& face : record.at("card").at("faces").items()) {
    const std::size_t index = design.faces.size();
    design.faces.push_back(read_face_data(face));
    if (index < designed.size()) read_face_design(designed[index], folder, design.faces.back());
  }
  return design;
}

Collection read_collection(const JsonView& record, const std::string& folder) {
  Collection collection{.id = record.at("id").text(),
                        .name = record.at("name").text(),
                        .look = {.style = record.at("defaultStyle").choice<StandardStyle>(),
                                 .pack_style = record.at("defaultPackStyle", "estiloPackDefecto").text(),
                                 .frame = read_frame(record.at("frame")),
                                 .footer = read_footer(record, "rarityLetter"),
                                 .emblem = read_picture(record.at("emblem"), folder)},
                        .footer_template = read_by_language(record.at("footerTemplate")),
                        .title_font = record.at("fontTitle").text(),
                        .rules_font = record.at("fontRules").text(),
                        .title_weight = record.at("weightTitle").clamped(100, 900),
                        .type_weight = record.at("weightType").clamped(100, 900),
                        .rules_weight = record.at("weightRules").clamped(100, 900)};
  read_options(record, collection.look);
  return collection;
}

}  // namespace cardlathe::designer
