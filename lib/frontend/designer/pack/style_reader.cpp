#include "frontend/designer/pack/style_reader.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"

namespace cardlathe::designer {
namespace {

constexpr double kMaxSide = 500;

// Of what the IR can do, the part that packs may name.
enum class PackBlend { normal, darken, multiply };
constexpr auto words_of(PackBlend) { return words("normal", "darken", "multiply"); }
constexpr auto spanish_words_of(PackBlend) { return words("normal", "oscurecer", "multiplicar"); }
enum class PackScaling { smooth, pixel };
constexpr auto words_of(PackScaling) { return words("smooth", "pixel"); }
constexpr auto spanish_words_of(PackScaling) { return words("suave", "pixel"); }

template <class Enum>
Enum read_choice(const JsonView& json, Enum fallback) {
  return json.choice<Enum>(spanish_words_of(Enum{})).value_or(fallback);
}

double read_length(const JsonView& json, double fallback = 0) {
  return json.clamped(0, kMaxLength).value_or(fallback);
}

// Zeros if it is not an array of `count` numbers.
std::vector<double> read_numbers(const JsonView& json, std::size_t count) {
  std::vector<double> numbers;
  for (const JsonView& item : json.items())
    numbers.push_back(item.clamped(-kMaxLength, kMaxLength).value_or(0));
  if (json.json().array() != nullptr && numbers.size() != count)
    json.fail(fmt::format("must hold {} numbers", count));
  numbers.resize(count);
  return numbers;
}

Expression read_expression(const JsonView& json, Scope scope) {
  if (json.json().string() == nullptr) return json.clamped(-kMaxLength, kMaxLength).value_or(0);
  const Result<Expression> expression = Expression::parse(json.text(), scope);
  if (expression) return *expression;
  json.fail(
      "is no expression: " + expression.error().message, code::kPackExpression,
      "join numbers and `boxRaise`, `artExtension`, `rulesY`, `rulesHeight` or `typeY` with `+` and `-`");
  return {};
}

Zone read_zone(const JsonView& json, Scope scope = Scope::layout) {
  const auto side = [&](std::string_view key) { return read_expression(json.need(key), scope); };
  return {side("x"), side("y"), side("w"), side("h")};
}

std::optional<Zone> read_optional_zone(const JsonView& json, Scope scope = Scope::layout) {
  return json ? std::optional(read_zone(json, scope)) : std::nullopt;
}

Condition::Range read_range(const JsonView& json) {
  if (!json) return {};
  const std::vector<double> ends = read_numbers(json, 2);
  return {ends[0], ends[1]};
}

template <class Enum>
std::vector<Enum> read_choices(const JsonView& json) {
  std::vector<Enum> choices;
  for (const JsonView& item : json.items()) choices.push_back(item.choice<Enum>().value_or(Enum{}));
  return choices;
}

Condition read_condition(const JsonView& json) {
  Condition condition{.types = json.at("types", "tipo").texts(),
                      .color_count = read_range(json.at("colorCount", "colores")),
                      .symbol_count = read_range(json.at("symbolCount", "simbolos")),
                      .rules_boxes = read_choices<BoxKind>(json.at("rulesBox", "caja")),
                      .stats = read_choices<Stat>(json.at("stat")),
                      .styles = read_choices<StandardStyle>(json.at("style"))};
  for_each_key<Flag>(json, [&](Flag flag, const JsonView& value) { condition.flags[flag] = value.flag(); });
  if (const JsonView variant = json.at("variant", "variante")) condition.variant = variant.text();
  return condition;
}

PackColor read_pack_color(const JsonView& json) {
  const std::string* text = json.json().string();
  if (text != nullptr && text->starts_with("{{") && text->ends_with("}}")) {
    const std::string name = text->substr(2, text->size() - 4);
    if (const std::optional<Tone> tone = from_either_word<Tone>(trim(name))) return *tone;
  }
  return json.color(code::kPackColor).value_or(kBlack);
}

FillLayer read_fill(const JsonView& json, Scope scope) {
  FillLayer layer{.hole = read_optional_zone(json.at("hole"), scope)};
  const std::string paint = json.at("fill").text();
  const std::string id =
      paint.starts_with("url(#") && paint.ends_with(')') ? paint.substr(5, paint.size() - 6) : "";
  if (named_gradient(id, {})) {
    layer.gradient = id;
  } else {
    layer.color = read_pack_color(json.at("fill"));
  }
  return layer;
}

ir::Blend read_blend(const JsonView& json) {
  constexpr ir::Blend kBlends[] = {ir::Blend::normal, ir::Blend::darken, ir::Blend::multiply};
  return kBlends[static_cast<int>(read_choice(json, PackBlend::normal))];
}

Slot read_slot(const JsonView& json) {
  Slot slot{.zone = read_zone(json),
            .role = read_choice(json.at("role", "rol"), FontRole::rules),
            .cap_height = json.at("capHeight", "mayuscula").clamped(0.1, 100),
            .color = read_pack_color(json.at("color")),
            .align = read_choice(json.at("align", "alinear"), Alignment::start),
            .valign = read_choice(json.at("valign", "alinearV"), Alignment::center),
            .shadow = json.at("shadow", "sombra").flag().value_or(false),
            .small_caps = json.at("smallCaps", "versalitas").flag().value_or(false),
            .uppercase = json.at("uppercase", "mayusculas").flag().value_or(false),
            .line_pitch = read_length(json.at("linePitch", "interlinea"), 1.6),
            .content = read_choice(json.at("content", "contenido"), LabelContent::rarity)};
  for (const JsonView& tab : json.at("tabs").items()) slot.tabs.push_back(read_length(tab));
  return slot;
}

Zone read_art_zone(const JsonView& json) {
  // Proxy Builder saves it as a slot, with these at their defaults.
  json.allow({"alinear", "sombra", "versalitas", "mayusculas"});
  return read_zone(json);
}

GrowingBox read_growing_box(const JsonView& json) {
  return {.bottom = read_length(json.need("bottom", "fondo")),
          .min_height = read_length(json.need("minHeight", "altoMin")),
          .max_height = read_length(json.need("maxHeight", "altoMax")),
          .type_bar = read_length(json.need("typeBar", "barraTipo")),
          .pad_top = read_length(json.need("padTop", "padArriba")),
          .pad_bottom = read_length(json.need("padBottom", "padAbajo")),
          .comfort_height = json.at("comfortHeight", "altoComodo").clamped(0, kMaxLength),
          .utmost_height = json.at("utmostHeight").clamped(0, kMaxLength),
          .empty_height = json.at("emptyHeight").clamped(0, kMaxLength),
          .fixed_by_default = json.at("fixedByDefault", "fijaDeSerie").flag().value_or(false)};
}

ArtWindow read_art_window(const JsonView& json) {
  ArtWindow window{.zone = read_zone(json),
                   .radius = read_length(json.need("radius", "radio")),
                   .bottom_only = json.at("bottomOnly", "soloAbajo").flag().value_or(false),
                   .repaint_after = static_cast<std::size_t>(
                       read_length(json.at("repaintAfter", "repintarTras"), kMaxLayers))};
  for (const JsonView& zone : json.at("repaint", "repintar").items()) {
    const std::vector<double> sides = read_numbers(zone, 4);
    window.repaint.push_back({sides[0], sides[1], sides[2], sides[3]});
  }
  return window;
}

Size read_size(const JsonView& json) {
  if (!json) return kCardSize;
  const std::vector<double> sides = read_numbers(json, 2);
  if (std::ranges::min(sides) < 1 || std::ranges::max(sides) > kMaxSide) {
    json.fail(fmt::format("must be a width and a height from 1 to {} mm", kMaxSide));
  }
  return {sides[0], sides[1]};
}

// Calls `read(id, member)` for each layout, under its English id.
void for_each_layout(const JsonView& json, auto&& read) {
  for (const JsonView& member : json.members()) {
    const std::string id(layout_id(member.key()));
    read(id, json.at(id, member.key()));
  }
}

// The pairs that `{color1}` and `{color2}` can stand for.
std::vector<std::pair<PaletteId, PaletteId>> color_pairs() {
  std::vector<std::pair<PaletteId, PaletteId>> pairs = {{PaletteId::colorless, PaletteId::colorless}};
  for (int first = 0; first < static_cast<int>(PaletteId::gold); ++first) {
    for (int second = first; second < static_cast<int>(PaletteId::gold); ++second) {
      pairs.emplace_back(static_cast<PaletteId>(first), static_cast<PaletteId>(second));
    }
  }
  return pairs;
}

}  // namespace

LayerDefaults LayerDefaults::overridden_by(const JsonView& json) const {
  LayerDefaults result = *this;
  const JsonView names = json.at("colorNames", "colores");
  for (std::size_t i = 0; names && i < kPaletteCount; ++i) {
    result.color_names.values[i] = names.at(words_of(PaletteId{})[i]).text(color_names.values[i]);
  }
  if (const JsonView word = json.at("scaling", "escalado")) {
    result.scaling = read_choice(word, PackScaling::smooth) == PackScaling::pixel ? ir::Scaling::pixel
                                                                                  : ir::Scaling::smooth;
  }
  return result;
}

PictureSet StyleReader::picture_set(const JsonView& path, const ColorNames& names) {
  PictureSet set{.pattern = path.text(), .color_names = names};
  // Its type has been reported. A number is a name like any other.
  if (set.pattern.empty() && path.json().string() == nullptr) return set;
  for (std::size_t color = 0; color < kPaletteCount; ++color) {
    for (const auto& [first, second] : color_pairs()) {
      const std::string expanded = set.path(static_cast<PaletteId>(color), first, second);
      if (!set.pictures.contains(expanded)) set.pictures[expanded] = assets_.picture(path, expanded);
    }
  }
  return set;
}

PngLayer StyleReader::png_layer(const JsonView& json) {
  const LayerDefaults own = defaults_.overridden_by(json);
  PngLayer layer{.picture = picture_set(json.at("png"), own.color_names),
                 .from = read_optional_zone(json.at("from", "desde")),
                 .scaling = own.scaling};
  if (const JsonView mask = json.at("mask", "mascara")) layer.mask = picture_set(mask, own.color_names);
  if (const JsonView slices = json.at("slices", "tramos")) {
    const std::vector<double> heights = read_numbers(slices, 2);
    layer.slices = {std::max(heights[0], 0.0), std::max(heights[1], 0.0)};
    if (layer.from || layer.mask) slices.fail("cannot go with `from` or `mask`", code::kPackLayer);
  }
  return layer;
}

PartLayer StyleReader::part_layer(const JsonView& name) const {
  const PartLayer* part = find_by_id(parts_, name.text());
  if (part != nullptr && scope_ != Scope::part) return *part;
  name.fail(scope_ == Scope::part ? "cannot stand inside a part" : "names none of the pack's `parts`",
            code::kPackLayer);
  return {std::make_shared<const std::vector<Layer>>()};
}

void StyleReader::read_parts(const JsonView& json) {
  scope_ = Scope::part;
  for (const JsonView& part : json.members())
    parts_[part.key()] = {std::make_shared<const std::vector<Layer>>(layers(part))};
  scope_ = Scope::layout;
}

Layer StyleReader::layer(const JsonView& json) {
  Layer layer{.when = read_condition(json.at("when", "si"))};
  // Each source reads only some of these.
  json.allow({"place", "hole", "from", "desde", "mask", "mascara", "slices", "tramos", "blend", "mezcla",
              "opacity", "opacidad", "colorNames", "colores", "scaling", "escalado"});
  const JsonView svg = json.at("svg");
  const JsonView png = json.at("png");
  const JsonView part = json.at("part");
  const JsonView at = json.at("at", "en");
  const bool tint = json.at("rulesBoxTint", "cajaReglas").flag().value_or(false);
  const std::array<bool, 5> sources = {bool(svg), bool(png), bool(part), bool(json.at("fill")), tint};
  if (std::ranges::count(sources, true) != 1) {
    json.fail("must have exactly one of `svg`, `png`, `fill`, `part` and `rulesBoxTint`", code::kPackLayer);
    return layer;
  }
  if (!png && (json.at("from", "desde") || json.at("mask", "mascara"))) {
    json.fail("has `from` or `mask`, which only a `png` layer takes", code::kPackLayer);
  }
  layer.at = read_optional_zone(svg ? json.at("place") : at, scope_);
  if (part) {
    layer.source = part_layer(part);
  } else if (svg) {
    layer.source = SvgLayer{assets_.svg_template(svg)};
  } else if (tint) {
    if (!at) json.fail("tints the rules box, so it needs `at` (or `en`)", code::kPackLayer);
    layer.source = BoxTintLayer{};
  } else {
    if (png) {
      const PngLayer& source = layer.source.emplace<PngLayer>(png_layer(json));
      if (!at) layer.at = source.from;
    } else {
      layer.source = read_fill(json, scope_);
    }
    layer.blend = read_blend(json.at("blend", "mezcla"));
    layer.opacity = json.at("opacity", "opacidad").clamped(0, 1).value_or(1);
  }
  return layer;
}

std::vector<Layer> StyleReader::layers(const JsonView& json) {
  std::vector<Layer> all;
  const std::vector<JsonView> items = json.items();
  if (items.size() > kMaxLayers) {
    json.fail(fmt::format("holds more than the limit of {} layers", kMaxLayers), code::kPackLayer);
    return all;
  }
  all.reserve(items.size());
  std::size_t drawn = 0;
  for (const JsonView& item : items) {
    const auto* part = std::get_if<PartLayer>(&all.emplace_back(layer(item)).source);
    drawn += part != nullptr ? part->layers->size() : 1;
  }
  if (drawn > kMaxLayers)
    json.fail(fmt::format("holds, with its parts, more than the limit of {} layers", kMaxLayers),
              code::kPackLayer);
  return all;
}

void StyleReader::apply_patch(const JsonView& json, Layout& layout) {
  if (const JsonView art = json.at("art", "arte")) layout.art = read_art_zone(art);
  if (const JsonView reach = json.at("artReach")) layout.art_reach = read_zone(reach);
  if (const JsonView box = json.at("growingBox", "caja")) layout.growing_box = read_growing_box(box);
  if (const JsonView over = json.at("layers", "capas")) layout.layers = layers(over);
  if (const JsonView under = json.at("background", "fondo")) layout.background = layers(under);
  for_each_key<SlotId>(json.at("slots", "huecos"),
                       [&](SlotId id, const JsonView& slot) { layout.slots[id] = read_slot(slot); });
}

Layout StyleReader::layout(const JsonView& json) {
  Layout layout{.size = read_size(json.at("size", "tamano")),
                .follows_style = json.at("followsStyle").flag().value_or(false),
                .default_box = read_choice(json.at("defaultBox", "cajaPorDefecto"), DefaultBox::tint),
                .radius = read_length(json.at("radius", "radio"), 3),
                .legendary_crown = json.at("legendaryCrown", "coronaLegendaria").flag(),
                .art_fade = read_length(json.at("artFade", "difuminadoArte")),
                .art_fade_extension = read_length(json.at("artFadeExtension", "extensionDifuminado"))};
  if (const JsonView window = json.at("artWindow", "ventanaArte"))
    layout.art_window = read_art_window(window);
  apply_patch(json, layout);
  // Proxy Builder's menus show the names and variants, and it saves a root layout with a style's keys.
  json.allow({"name", "nombre", "variants", "variantes", "base", "layouts", "layoutWhen", "layoutSi"});
  return layout;
}

Style StyleReader::style(const JsonView& json) {
  Style style{.id = json.key(),
              .base = json.at("base").choice<StandardStyle>(),
              .ground = json.at("ground").color(code::kPackColor).value_or(kBlack),
              .plain = layout(json)};
  if (const std::optional<StandardStyle> standard = from_word<StandardStyle>(style.id)) style.base = standard;
  json.need("art", "arte");
  json.need("layers", "capas");
  const JsonView slots = json.need("slots", "huecos");
  for (std::size_t i = 0; i < static_cast<std::size_t>(SlotId::cost); ++i) {
    slots.need(words_of(SlotId{})[i], spanish_words_of(SlotId{})[i], code::kPackMissingSlot);
  }
  for_each_layout(json.at("layouts"), [&](const std::string& id, const JsonView& patch) {
    apply_patch(patch, style.layouts[id] = style.plain);
  });
  for (const JsonView& rule : json.at("layoutWhen", "layoutSi").items()) {
    style.layout_when.emplace_back(read_condition(rule.at("when", "si")),
                                   layout_id(rule.need("layout").text()));
  }
  return style;
}

ById<Layout> StyleReader::root_layouts(const JsonView& json) {
  ById<Layout> layouts;
  for_each_layout(json, [&](const std::string& id, const JsonView& member) { layouts[id] = layout(member); });
  return layouts;
}

}  // namespace cardlathe::designer
