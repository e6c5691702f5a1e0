// A frame pack, loaded and checked: nothing in it can fail when a card is drawn.
#pragma once

#include <memory>

#include "base/diagnostic.h"
#include "base/files.h"
#include "frontend/designer/model.h"
#include "frontend/designer/pack/svg_template.h"
#include "ir/paint.h"
#include "ir/resource.h"

namespace cardlathe::designer {

constexpr Size kCardSize{63, 88};
constexpr std::size_t kMaxLayers = 1000;

template <class Value>
using ById = std::map<std::string, Value, std::less<>>;

template <class Value>
const Value* find_by_id(const ById<Value>& map, std::string_view id) {
  const auto found = map.find(id);
  return found == map.end() ? nullptr : &found->second;
}

struct Picture {
  ir::ResourceRef resource;
  Size size;
};

// The pictures that a path with `{color}`, `{color1}` or `{color2}` stands for.
struct PictureSet {
  std::string pattern;
  EnumMap<PaletteId, std::string> color_names;
  ById<Picture> pictures;

  std::string path(PaletteId color, PaletteId first, PaletteId second) const;
};

// Which number a face shows in its corner.
enum class Stat { none, power, loyalty, defense };
constexpr auto words_of(Stat) { return words("none", "power", "loyalty", "defense"); }

enum class Flag { crown, pt, ribbon, emblem, basic, legendary, art, vanilla, empty_box, paper, overlay };
constexpr auto words_of(Flag) {
  return words("crown", "pt", "ribbon", "emblem", "basic", "legendary", "art", "vanilla", "emptyBox", "paper",
               "overlay");
}
constexpr auto spanish_words_of(Flag) {
  return words("corona", "fr", "cinta", "emblema", "basica", "legendaria", "arte", "sinTexto", "cajaVacia",
               "papel", "superpuesta");
}

// What conditions ask about.
struct Facts {
  EnumMap<Flag, bool> flags;
  std::string_view type_line;
  std::size_t color_count = 0;
  std::size_t symbol_count = 0;
  std::string_view variant;
  BoxKind rules_box = BoxKind::automatic;
  Stat stat = Stat::none;
  StandardStyle style = StandardStyle::borderless;
};

struct Condition {
  struct Range {
    double low = 0;
    double high = kMaxLength;
  };

  EnumMap<Flag, std::optional<bool>> flags;
  std::vector<std::string> types;
  Range color_count;
  Range symbol_count;
  std::optional<std::string> variant;
  std::vector<BoxKind> rules_boxes;
  std::vector<Stat> stats;
  std::vector<StandardStyle> styles;

  bool holds(const Facts& facts) const;
};

struct SvgLayer {
  std::shared_ptr<const SvgTemplate> source;
};

struct PngLayer {
  PictureSet picture;
  std::optional<PictureSet> mask;
  std::optional<Zone> from;
  std::optional<std::pair<double, double>> slices;
  ir::Scaling scaling = ir::Scaling::smooth;
};

struct BoxTintLayer {};

using PackColor = std::variant<Color, Tone>;

// Plain paint, which needs no rasterising however many colours a deck has.
struct FillLayer {
  PackColor color;
  std::string gradient;  // If named, it replaces the colour and runs across the whole canvas.
  std::optional<Zone> hole;
};

struct Layer;

// Layers that several layouts share. Their zones are measured from the corner of this layer's.
struct PartLayer {
  std::shared_ptr<const std::vector<Layer>> layers;
};

struct Layer {
  std::variant<SvgLayer, PngLayer, BoxTintLayer, FillLayer, PartLayer> source;
  Condition when;
  std::optional<Zone> at;  // Absent: the whole canvas.
  ir::Blend blend = ir::Blend::normal;
  double opacity = 1;
};

enum class FontRole { title, type, rules, pt, footer, ribbon };
constexpr auto words_of(FontRole) { return words("title", "type", "rules", "pt", "footer", "ribbon"); }
constexpr auto spanish_words_of(FontRole) { return words("titulo", "tipo", "reglas", "fr", "pie", "cinta"); }

// Every style has the first four.
enum class SlotId { title, type, rules, footer, cost, pt, ribbon, emblem, symbol, label, hand, life };
constexpr auto words_of(SlotId) {
  return words("title", "type", "rules", "footer", "cost", "pt", "ribbon", "emblem", "symbol", "label",
               "hand", "life");
}
constexpr auto spanish_words_of(SlotId) {
  return words("titulo", "tipo", "reglas", "pie", "coste", "fr", "cinta", "emblema", "simbolo", "etiqueta",
               "mano", "vida");
}

enum class Alignment { start, center, end };
constexpr auto words_of(Alignment) { return words("start", "center", "end"); }
constexpr auto spanish_words_of(Alignment) { return words("inicio", "centro", "fin"); }
// The share of the spare room that lies before the content.
constexpr double share_before(Alignment alignment) { return static_cast<int>(alignment) * 0.5; }

enum class LabelContent { rarity, supertype, land_type };
constexpr auto words_of(LabelContent) { return words("rarity", "supertype", "landType"); }
constexpr auto spanish_words_of(LabelContent) { return words("rareza", "supertipo", "subtipoTierra"); }

struct Slot {
  Zone zone;
  FontRole role = FontRole::rules;
  std::optional<double> cap_height;
  PackColor color = kBlack;
  Alignment align = Alignment::start;
  Alignment valign = Alignment::center;
  bool shadow = false;
  bool small_caps = false;
  bool uppercase = false;
  std::vector<double> tabs;
  double line_pitch = 1.6;
  LabelContent content = LabelContent::rarity;
};

struct GrowingBox {
  double bottom = 0;
  double min_height = 0;
  double max_height = 0;
  double type_bar = 0;
  double pad_top = 0;
  double pad_bottom = 0;
  std::optional<double> comfort_height;
  std::optional<double> utmost_height;  // It passes `max_height` only for text that would overflow.
  std::optional<double> empty_height;
  bool fixed_by_default = false;
};

struct ArtWindow {
  Zone zone;
  double radius = 0;
  bool bottom_only = false;
  std::vector<Box> repaint;
  std::size_t repaint_after = kMaxLayers;
};

enum class DefaultBox { tint, light, paper };
constexpr auto words_of(DefaultBox) { return words("tint", "light", "paper"); }
constexpr auto spanish_words_of(DefaultBox) { return words("tinte", "clara", "papel"); }

// All that one face is drawn from.
struct Layout {
  Size size = kCardSize;
  Zone art;
  std::optional<Zone> art_reach;  // The art is framed in its zone, and carries on to fill this one.
  bool follows_style = false;     // The card's style chooses the default box, and whether there is art.
  std::optional<GrowingBox> growing_box;
  DefaultBox default_box = DefaultBox::tint;
  std::vector<Layer> background;
  std::vector<Layer> layers;
  EnumMap<SlotId, std::optional<Slot>> slots;
  double radius = 3;
  std::optional<bool> legendary_crown;
  double art_fade = 0;
  double art_fade_extension = 0;
  std::optional<ArtWindow> art_window;

  // False for a slot that is absent or off.
  bool has(SlotId id) const;
};

struct Style {
  std::string id;
  std::optional<StandardStyle> base;
  Color ground = kBlack;
  Layout plain;
  ById<Layout> layouts;  // With their patches applied.
  std::vector<std::pair<Condition, std::string>> layout_when;

  StandardStyle behaves_as() const { return base.value_or(StandardStyle::classic); }
};

struct FontSpec {
  std::string family = "Spectral";
  int weight = 400;
  double cap_ratio = 0.66;
};

struct Label {
  ByLanguage text;
  std::variant<Color, Picture> background;
  std::optional<Color> color;
};

struct Badges {
  Color fill = Color::rgb(0x151515);
  std::optional<Color> stroke;
  Color text = kWhite;
  std::optional<Picture> loyalty;
};

struct Pack {
  EnumMap<PaletteId, Tones> palettes;
  EnumMap<FontRole, FontSpec> fonts;
  std::vector<ir::ResourceRef> font_files;
  std::vector<Style> styles;
  ById<Layout> layouts;
  std::string default_style;
  ir::Scaling scaling = ir::Scaling::smooth;
  ById<Picture> symbols;
  ById<Label> labels;
  Badges badges;
  std::optional<Color> highlight;
  std::optional<Color> ability_word;
  ById<std::string> substitutes;
  double cost_gap = 0.05;
  ByLanguage footer_template;
  std::optional<Picture> back;
  double bleed = 0;  // How far its layers reach past the cut.

  const Style* find_style(std::string_view style) const;
};

// `builtin`, a folder or a ZIP file. Null, with every reason reported, if the pack is broken.
std::shared_ptr<const Pack> load_pack(const std::string& name, Files& files, Diagnostics& diagnostics);
const Pack& builtin_pack();

// The English name of a standard layout; any other id stays.
std::string_view layout_id(std::string_view written);

}  // namespace cardlathe::designer
