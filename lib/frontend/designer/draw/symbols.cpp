#include "frontend/designer/draw/symbols.h"

#include "base/embedded.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/phrases.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_symbols[];

namespace cardlathe::designer {
namespace {

// Every drawing is 100 units square.
constexpr std::string_view kInk = "#17130f";
constexpr std::string_view kGrey = "#d3cec8";
// Leaves a ring of colour, which is what tells symbols apart at arm's length.
constexpr double kGlyphScale = 0.88;
constexpr std::size_t kMaxRemembered = 4096;

struct Mark {
  std::string_view code;
  std::string_view drawing;  // Empty: the code is spelled out.
  std::string_view disc = kGrey;
};

constexpr Mark kColors[] = {{"W", "white", "#fbf0c4"}, {"U", "blue", "#9fd2f2"},  {"B", "black", "#b7a8c2"},
                            {"R", "red", "#f6a07e"},   {"G", "green", "#9ed3a0"}, {"C", "colorless"}};
constexpr Mark kOthers[] = {{"S", "snow", "#e2eef5"},
                            {"T", "tap"},
                            {"Q", "untap"},
                            {"E", "energy", "#f7d774"},
                            {"P", "paw"},
                            {"H", "life"},
                            {"A", "acorn", "#e6cba3"},
                            {"TK", "ticket", "#f3c1d3"},
                            {"PW", "walker"},
                            {"CHAOS", "chaos", "#e4c4ef"},
                            {"∞", "infinity"},
                            {"L"},
                            {"D"},
                            {"X"},
                            {"Y"},
                            {"Z"},
                            {"½"}};

const Mark* find_mark(std::span<const Mark> marks, std::string_view code) {
  const auto found = std::ranges::find(marks, code, &Mark::code);
  return found == marks.end() ? nullptr : &*found;
}

// What lies inside the file's root element.
std::string drawing(std::string_view name) {
  const std::string_view file =
      find_embedded(cardlathe_embedded_symbols, fmt::format("{}.svg", name)).value();
  const std::size_t start = file.find('>') + 1;
  return std::string(file.substr(start, file.rfind("</svg>") - start));
}

// As outlines, so that drawing it needs no font.
std::string lettering(std::string_view text) {
  const assets::Font& font = *assets::nearest_bundled_font("spectral", 700, false).open();
  Outline outline;
  double pen = 0;
  for (std::size_t at = 0; at < text.size();) {
    const unsigned glyph = font.glyph_of(next_code_point(text, at)).value_or(0);
    outline.append(font.outline(glyph), Matrix::translate(pen, 0));
    pen += font.advance(glyph) - 0.03;
  }
  const Box ink = outline.bounds();
  if (ink.empty()) return {};
  const double scale = std::min(72 / std::max(ink.height, 0.66), 98 / length({ink.width, ink.height}));
  const Matrix fit = Matrix::translate(50, 50) * Matrix::scale(scale, scale) *
                     Matrix::translate(-ink.center().x, -ink.center().y);
  return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="1.2"/>)",
                     to_path_data(outline.transformed(fit)), kInk);
}

std::string glyph(const Mark& mark) {
  return mark.drawing.empty() ? lettering(mark.code) : drawing(mark.drawing);
}

std::string disc(std::string_view color) {
  return fmt::format(R"(<circle cx="50" cy="50" r="49" fill="{}"/>)", color);
}

std::string scaled(const std::string& content, double scale, double center) {
  return fmt::format(R"svg(<g transform="translate({0} {0}) scale({1}) translate(-50 -50)">{2}</g>)svg",
                     center, scale, content);
}

ir::ResourceRef document(std::string_view content, std::string_view ink) {
  return svg_resource(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" color="{0}" fill="{0}">{1}</svg>)",
      ink, content));
}

// The relief lies between the disc and what is drawn on it.
ir::ResourceRef coin(const std::string& ground, const std::string& face) {
  return document(ground + drawing("relief") + face, kInk);
}

ir::ResourceRef hybrid(const Mark& first, const Mark& second, bool for_life) {
  const std::string ground =
      disc(first.disc) +
      fmt::format(R"(<path d="M84.65 15.35A49 49 0 0 1 15.35 84.65Z" fill="{}"/>)", second.disc);
  const auto half = [&](const Mark& mark, double center) {
    return scaled(for_life ? drawing("life") : glyph(mark), 0.53, center);
  };
  return coin(ground, half(first, 32) + half(second, 68));
}

ir::ResourceRef half_of(const Mark& color) {
  const std::string ground = fmt::format(
      R"(<path d="M26 1A49 49 0 0 1 26 99Z" fill="{}" stroke="{}" stroke-width="2"/>)", color.disc, kInk);
  return document(ground + scaled(glyph(color), 0.56, 49), kInk);
}

ir::ResourceRef compose(std::string_view code) {
  std::vector<std::string_view> parts = split(code, "/");
  const bool for_life = parts.size() > 1 && parts.back() == "P";
  if (for_life) parts.pop_back();
  const Mark number{parts[0]};
  const Mark* first = is_integer(parts[0]) && !for_life ? &number : find_mark(kColors, parts[0]);
  if (parts.size() == 2) {
    const Mark* second = find_mark(kColors, parts[1]);
    return first != nullptr && second != nullptr ? hybrid(*first, *second, for_life) : nullptr;
  }
  if (parts.size() > 2) return nullptr;
  if (const TextIcon* icon = find_text_icon(code))
    return coin(disc(kGrey), scaled(drawing(icon->name), 0.66, 50));
  if (first == nullptr) first = find_mark(kOthers, code);
  if (first != nullptr)
    return coin(disc(first->disc), scaled(for_life ? drawing("life") : glyph(*first), kGlyphScale, 50));
  const Mark* halved = consume(code, "H") ? find_mark(kColors, code) : nullptr;
  return halved != nullptr ? half_of(*halved) : nullptr;
}

}  // namespace

const TextIcon* find_text_icon(std::string_view code) {
  for (const TextIcon& icon : kTextIcons) {
    if (code == icon.code || (code.size() == icon.name.size() && ascii_lower(code) == icon.name))
      return &icon;
  }
  return nullptr;
}

Symbol Symbols::find(const std::string& code) {
  if (const Picture* own = find_by_id(pack_.symbols, code)) return {own->resource, pack_.scaling};
  if (made_.size() > kMaxRemembered) made_.clear();
  const auto [slot, added] = made_.try_emplace(code);
  if (added) slot->second = compose(code);
  return {slot->second};
}

ir::ResourceRef Symbols::stand_in(std::string_view code) { return coin(disc("#a8a8a8"), lettering(code)); }

// Codes are upper case, so the names of icons cannot clash with them.
ir::ResourceRef Symbols::icon(const std::string& name, bool on_disc) {
  const auto [slot, added] = made_.try_emplace(name);
  if (added) slot->second = document((on_disc ? drawing("medallion") : "") + drawing(name), "#ffffff");
  return slot->second;
}

}  // namespace cardlathe::designer
