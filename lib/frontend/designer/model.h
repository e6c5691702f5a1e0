// A design: what a card says, and how its author wants it to look. Every input becomes one.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/color.h"
#include "base/json_reader.h"
#include "base/words.h"

namespace cardlathe::designer {

constexpr int kMaxCount = 999;
// Of a name, a cost, a type line, a face's rules or its flavour.
constexpr std::size_t kMaxTextBytes = 20'000;
constexpr std::size_t kMaxFaces = 32;

using ByLanguage = std::map<std::string, std::string, std::less<>>;

// A lone string serves every language.
inline ByLanguage read_by_language(const JsonView& json) {
  if (json.json().string() != nullptr) return {{"en", json.text()}};
  ByLanguage all;
  for (const JsonView& member : json.members()) all[member.key()] = member.text();
  return all;
}

// Empty if there is none.
inline std::string_view exactly_in(const ByLanguage& texts, std::string_view language) {
  const auto found = texts.find(language);
  return found == texts.end() ? std::string_view() : found->second;
}
// A missing language reads English.
inline std::string_view text_in(const ByLanguage& texts, std::string_view language) {
  const std::string_view text = exactly_in(texts, language);
  return text.empty() ? exactly_in(texts, "en") : text;
}

enum class StandardStyle { borderless, extended, classic, full_art, playtest };
constexpr auto words_of(StandardStyle) {
  return words("borderless", "extended", "classic", "fullArt", "playtest");
}

// The five colours come first, in the order of their letters in costs.
enum class PaletteId { white, blue, black, red, green, gold, artifact, land, colorless };
constexpr auto words_of(PaletteId) {
  return words("W", "U", "B", "R", "G", "gold", "artifact", "land", "colorless");
}
constexpr std::size_t kPaletteCount = words_of(PaletteId{}).size();

struct FrameColor {
  enum class Kind { automatic, palette, gradient, custom };

  Kind kind = Kind::automatic;
  PaletteId first = PaletteId::colorless;
  PaletteId second = PaletteId::colorless;
  Color custom;
};
constexpr auto words_of(FrameColor::Kind) { return words("auto", "palette", "gradient", "custom"); }

enum class Crown { automatic, on, off };
constexpr auto words_of(Crown) { return words("auto", "on", "off"); }

enum class BoxKind { automatic, dark, light, tint };
constexpr auto words_of(BoxKind) { return words("auto", "dark", "light", "tint"); }

struct RulesBox {
  BoxKind kind = BoxKind::automatic;
  Color tint;
  std::optional<double> opacity;
};

struct Frame {
  FrameColor color;
  Crown crown = Crown::automatic;
  RulesBox rules_box;
};

// A file that an input names, relative to the folder that holds the input.
struct PicturePath {
  std::string written;
  std::string folder;
  std::function<Result<std::string>()>
      unpack;  // Set if the picture lies inside the input, which `folder` names.
};

struct Art {
  PicturePath picture;
  double zoom = 1;
  double offset_x = 0;
  double offset_y = 0;
  double rotation = 0;
};

// Each is absent unless written, and already clamped. Offsets are millimetres down; sizes are factors.
struct FineTuning {
  std::optional<double> title, cost, type_line, emblem, rules, pt, footer;
  std::optional<double> title_size, cost_size, type_size, rules_size, pt_size, footer_size;
  std::optional<double> rules_line_spacing, footer_line_spacing;
  std::optional<double> rules_box_opacity, rules_box_height;
  std::optional<double> art_radius, card_radius, art_fade, art_fade_extension;
  std::optional<bool> rules_box_dynamic;
};

struct Face {
  // What the card says.
  std::string name;
  ByLanguage printed_names;
  std::string mana_cost;
  ByLanguage type_line;
  ByLanguage rules;
  std::string colors;           // Letters of `WUBRG`.
  std::string color_indicator;  // The colours of the dot before the type line.
  std::string power, toughness, loyalty, defense;
  std::string art_url;  // Of the art that the card was printed with.

  // What the author adds.
  std::optional<Art> art;
  ByLanguage thematic_name;
  ByLanguage flavor;
  ByLanguage rules_override;

  std::string_view english_type() const { return exactly_in(type_line, "en"); }
  std::string_view english_rules() const { return exactly_in(rules, "en"); }
};

struct CardData {
  std::string layout = "normal";
  std::vector<std::string> keywords;
  std::vector<std::string> frame_effects;
  std::string rarity = "common";
  std::string colors;
  std::string color_identity;
  std::optional<std::string> produced_mana;  // Letters of `WUBRG`, where the data says what it makes.
  std::string set;
  std::string collector_number;
  std::string artist;
  std::vector<std::string> untranslated;  // Languages that it was never printed in.
  bool oversized = false;
  std::string hand_modifier, life_modifier;
  bool meld_top = false;
  std::string meld_result;  // The name of a second face that is still to be found.
};

struct Footer {
  std::string number, rarity, set, artist, credit, universe, year;
};

enum class OriginalName { automatic, ribbon, footer, hidden };
constexpr auto words_of(OriginalName) { return words("auto", "ribbon", "footer", "hidden"); }

enum class EmblemKind { inherit, none, own };
constexpr auto words_of(EmblemKind) { return words("inherit", "none", "own"); }

// What a card and a collection may both set. The card's wins.
struct Look {
  std::optional<StandardStyle> style;
  std::string pack_style;
  std::optional<Frame> frame;
  std::optional<FineTuning> fine_tuning;
  Footer footer;
  OriginalName original_name = OriginalName::automatic;
  std::optional<double> squeeze_min;
  std::optional<double> squeeze_base;
  std::optional<PicturePath> emblem;
};

struct Design {
  bool saved = false;  // Rather than a plain row, record or decklist line.
  std::string collection;
  CardData card;
  std::vector<Face> faces;
  Look look;
  std::string variant;
  EmblemKind emblem = EmblemKind::inherit;
  bool show_flavor = true;
};

struct Collection {
  std::string id;
  std::string name;
  Look look;
  ByLanguage footer_template;
  std::string title_font;
  std::string rules_font;
  std::optional<double> title_weight, type_weight, rules_weight;
};

}  // namespace cardlathe::designer
