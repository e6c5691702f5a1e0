#include <stdexcept>

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/pack/style_reader.h"

namespace cardlathe::designer {
namespace {

constexpr int kNewestVersion = 3;
constexpr double kMaxPackBleed = 10;

std::string read_id(const JsonView& json) {
  std::string id = json.text();
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  if (json && (id.empty() || ascii_lower(id).find_first_not_of(kAllowed) != std::string::npos)) {
    json.fail("may hold only letters, digits, `-` and `_`");
  }
  return id;
}

bool check_version(const JsonView& json) {
  const double version = json.number().value_or(1);
  if (version >= 1 && version <= kNewestVersion && version == std::floor(version)) return true;
  json.fail(fmt::format("is {}, but only versions 1 to {} can be read", json.text(), kNewestVersion),
            code::kPackVersion);
  return false;
}

Tones read_palette(const JsonView& json) {
  constexpr auto kSpanish = words("claro", "medio", "oscuro", "tinte", "caja", "tinta");
  Tones tones;
  for (std::size_t i = 0; i < kSpanish.size(); ++i) {
    tones.values[i] = json.need(words_of(Tone{})[i], kSpanish[i]).color(code::kPackColor).value_or(kBlack);
  }
  tones[Tone::plate] = json.at("plate").color(code::kPackColor).value_or(tones[Tone::mid]);
  return tones;
}

FontSpec read_font(const JsonView& json) {
  return {json.need("family", "familia").text(),
          static_cast<int>(json.at("weight", "peso").clamped(100, 900).value_or(400)),
          json.need("capRatio", "mayuscula").clamped(0.3, 2).value_or(0.66)};
}

Label read_label(const JsonView& json, PackAssets& assets) {
  Label label{.text = read_by_language(json.at("text", "texto")),
              .color = json.at("color").color(code::kPackColor)};
  const JsonView background = json.need("background", "fondo");
  if (background.text().starts_with('#')) {
    label.background = background.color(code::kPackColor).value_or(kBlack);
  } else if (background) {
    label.background = assets.picture(background, background.text());
  }
  return label;
}

Badges read_badges(const JsonView& json, PackAssets& assets) {
  Badges badges;
  badges.fill = json.at("fill", "fondo").color(code::kPackColor).value_or(badges.fill);
  badges.stroke = json.at("stroke", "borde").color(code::kPackColor);
  badges.text = json.at("text", "texto").color(code::kPackColor).value_or(badges.text);
  if (const JsonView png = json.at("loyaltyPng", "pngLealtad"))
    badges.loyalty = assets.picture(png, png.text());
  return badges;
}

void read_text_settings(const JsonView& root, PackAssets& assets, Pack& pack) {
  for_each_key<FontRole>(root.need("fonts", "letras"),
                         [&](FontRole role, const JsonView& font) { pack.fonts[role] = read_font(font); });
  for (const JsonView& symbol : root.at("symbols", "simbolos").members()) {
    pack.symbols[symbol_code(symbol.key())] = assets.picture(symbol, symbol.text());
  }
  for (const JsonView& label : root.at("labels", "etiquetas").members()) {
    pack.labels[label.key()] = read_label(label, assets);
  }
  for (const JsonView& pair : root.at("substitute", "sustituir").members()) {
    if (count_code_points(pair.key()) != 1) pair.fail("must name one character");
    pack.substitutes[pair.key()] = abbreviate(pair.text());
  }
  const JsonView colors = root.at("textColors", "coloresTexto");
  pack.highlight = colors.at("highlight", "resalte").color(code::kPackColor);
  pack.ability_word = colors.at("abilityWord", "habilidad").color(code::kPackColor);
  pack.badges = read_badges(root.at("badges", "insignias"), assets);
  pack.cost_gap = root.at("costGap", "separacionCoste").clamped(-0.9, 10).value_or(pack.cost_gap);
  pack.footer_template = read_by_language(root.at("footerTemplate", "plantillaPie"));
}

Pack read_root(const JsonView& root, PackAssets& assets) {
  Pack pack;
  if (!check_version(root.need("version"))) return pack;
  read_id(root.need("id"));
  root.allow({"source", "origen"});
  read_by_language(root.need("name", "nombre"));
  const JsonView palettes = root.need("palettes", "paletas");
  for (std::size_t i = 0; i < kPaletteCount; ++i) {
    pack.palettes.values[i] = read_palette(palettes.need(words_of(PaletteId{})[i], {}, code::kPackColor));
  }
  read_text_settings(root, assets, pack);
  if (const JsonView back = root.at("back", "dorso")) pack.back = assets.picture(back, back.text());
  pack.bleed = root.at("bleed").clamped(0, kMaxPackBleed).value_or(0);

  const LayerDefaults defaults = LayerDefaults().overridden_by(root);
  pack.scaling = defaults.scaling;
  StyleReader reader(assets, defaults);
  reader.read_parts(root.at("parts"));
  for (const JsonView& style : root.need("styles", "estilos").members())
    pack.styles.push_back(reader.style(style));
  pack.layouts = reader.root_layouts(root.at("layouts"));
  const JsonView default_style = root.at("defaultStyle", "estiloPorDefecto");
  pack.default_style = default_style.text();
  if (default_style && pack.find_style(pack.default_style) == nullptr)
    default_style.fail("names no style of this pack");
  return pack;
}

std::shared_ptr<const Pack> read_pack(PackFiles& files, Diagnostics& diagnostics,
                                      AskedKeys* asked = nullptr) {
  const std::string name = Path(files.name()) / "pack.json";
  const Result<ir::ResourceRef> file = files.find("pack.json");
  if (file && !*file) {
    diagnostics.error(code::kPackMissingFile, {.file = files.name()}, "this pack has no `pack.json`");
    return nullptr;
  }
  const Result<Bytes> bytes = file ? (*file)->read() : file.error();
  if (!bytes) {
    diagnostics.error(code::kPackBadAsset, {.file = name}, "cannot read `pack.json`: {}",
                      bytes.error().message);
    return nullptr;
  }
  const Source source(name, std::string(bytes->view()));
  const Result<Json, Diagnostic> json = parse_json_at(source, whole_json(source), code::kPackJson);
  if (!json) {
    diagnostics.add(json.error());
    return nullptr;
  }

  Problems problems;
  PackAssets assets(files);
  const JsonView root(*json, problems, code::kPackJson, asked);
  if (!root) root.fail("must be an object, not null");
  auto pack = std::make_shared<Pack>(read_root(root, assets));
  if (asked != nullptr)
    std::ranges::move(asked->warnings(*json, !problems.empty()), std::back_inserter(problems));
  for (const Diagnostic& problem : problems) diagnostics.add(with_place(problem, source, whole_json(source)));
  pack->font_files = assets.fonts(diagnostics);
  return diagnostics.has_errors() ? nullptr : pack;
}

const std::shared_ptr<const Pack>& shared_builtin_pack() {
  static const std::shared_ptr<const Pack> kPack = [] {
    Diagnostics diagnostics;
    std::shared_ptr<const Pack> pack = read_pack(*PackFiles::builtin(), diagnostics);
    if (!pack) throw std::logic_error("the built-in pack is broken: " + diagnostics.all().front().message);
    return pack;
  }();
  return kPack;
}

}  // namespace

const Pack& builtin_pack() { return *shared_builtin_pack(); }

std::shared_ptr<const Pack> load_pack(const std::string& name, Files& files, Diagnostics& diagnostics) {
  if (name == "builtin") return shared_builtin_pack();
  const Result<std::unique_ptr<PackFiles>, Diagnostic> opened = PackFiles::open(name, files);
  if (AskedKeys asked; opened) return read_pack(**opened, diagnostics, &asked);
  diagnostics.add(opened.error());
  return nullptr;
}

}  // namespace cardlathe::designer
