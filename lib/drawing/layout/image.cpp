#include "base/strings.h"
#include "drawing/icons/icons.h"
#include "drawing/layout/shapes.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"

namespace cardlathe::layout {
namespace {

constexpr Color kPlaceholderGround = Color::rgb(0xFEF3C7);
constexpr Color kPlaceholderInk = Color::rgb(0xB45309);
constexpr double kPlaceholderLine = 0.06;  // Of the shorter side, as is the next.
constexpr double kDefaultMaskRadius = 0.1;

void report(const svg::Caveats& caveats, const ir::Image& image, const Context& context) {
  if (!caveats.inexact.empty()) {
    context.report(
        code::kInexactSvg, Severity::warning,
        fmt::format("the picture `{}` may not look as in a browser, because of {}",
                    abbreviate(image.src, 100), join(caveats.inexact, "; ")),
        "look at the card; if it is wrong, write that more plainly or export the picture as a PNG");
  }
  for (const std::string& family : caveats.absent_fonts) {
    context.report(
        code::kAbsentSvgFont, Severity::warning,
        fmt::format("the picture `{}` has text in `{}`, which the project lacks, so another font is used",
                    abbreviate(image.src, 100), family),
        "put the font's file in `assets/` or the pack, or convert the text to paths");
  }
}

assets::PictureHandle open(const ir::Image& image, const Context& context) {
  Result<assets::PictureHandle> picture = pictures::open(image.picture, pictures::Keep::if_repeated);
  if (const auto damaged = context.decode_errors.find(image.picture->hash());
      damaged != context.decode_errors.end())
    picture = damaged->second;
  if (picture && (*picture)->info->svg) report((*picture)->info->svg->caveats, image, context);
  if (picture) return *picture;
  context.report(
      context.node->role == ir::Role::art ? code::kBadArt : code::kBadPicture, Severity::error,
      fmt::format("cannot draw the picture `{}`: {}", abbreviate(image.src, 100), picture.error().message));
  return nullptr;
}

Size box_size(const ir::Image& image, Size natural) {
  const double ratio = natural.width / natural.height;
  return {image.width.is_fixed() ? image.width.value : image.height.value * ratio,
          image.height.is_fixed() ? image.height.value : image.width.value / ratio};
}

// `natural`, scaled without distortion to fit `box`, at its centre.
Box contained(Size natural, const Box& box) {
  const double scale = std::min(box.width / natural.width, box.height / natural.height);
  const Size size{natural.width * scale, natural.height * scale};
  return {box.center().x - size.width / 2, box.center().y - size.height / 2, size.width, size.height};
}

// Where the picture lies, before the box cuts it.
Box fitted(const ir::Image& image, Size natural, Size box) {
  Size scale{box.width / natural.width, box.height / natural.height};
  if (image.fit == ir::Fit::contain) scale.width = scale.height = std::min(scale.width, scale.height);
  if (image.fit == ir::Fit::cover) scale.width = scale.height = std::max(scale.width, scale.height);
  const Size size{natural.width * scale.width * image.zoom, natural.height * scale.height * image.zoom};
  const auto start = [](double side, double room, double focus) {
    return side > room ? std::clamp(room / 2 - focus * side, room - side, 0.0) : (room - side) / 2;
  };
  return {start(size.width, box.width, image.focus_x), start(size.height, box.height, image.focus_y),
          size.width, size.height};
}

void add_placeholder(scene::Items& items, const Box& box) {
  const double line = kPlaceholderLine * std::min(box.width, box.height);
  add_fill(items, Outline::rectangle(box.grown(line / 2)), kPlaceholderInk, box);
  add_fill(items, Outline::rectangle(box.grown(-line / 2)), kPlaceholderGround, box);
  Outline diagonals;
  diagonals.move_to({0, 0}).line_to({box.width, box.height}).move_to({box.width, 0}).line_to({0, box.height});
  add_stroke(items, std::move(diagonals), {kPlaceholderInk, line}, box);
}

std::optional<Outline> mask_outline(const ir::Image& image, const Box& box, const Context& context) {
  constexpr std::string_view kIconPrefix = "icon:";
  if (image.mask == "none")
    return image.radius > 0 ? std::optional(Outline::rectangle(box, image.radius)) : std::nullopt;
  if (image.mask == "circle") return Outline::ellipse(contained({1, 1}, box));
  if (image.mask == "rounded") {
    return Outline::rectangle(
        box, image.mask_radius.value_or(kDefaultMaskRadius * std::min(box.width, box.height)));
  }
  const auto icon = image.mask.starts_with(kIconPrefix) ? choose_icon(image.mask.substr(kIconPrefix.size()),
                                                                      ir::IconStyle::flat_dark, context)
                                                        : nullptr;
  if (!icon) {
    context.report(
        code::kBadValue, Severity::warning,
        fmt::format("there is no mask `{}`, so the picture is drawn whole", abbreviate(image.mask)));
    return std::nullopt;
  }
  const Box ink = icon->outline.bounds();
  return icon->outline.transformed(Matrix::onto(contained(ink.size(), box)) * Matrix::onto(ink).inverse());
}

}  // namespace

Drawing draw(const ir::Image& image, const Context& context) {
  const assets::PictureHandle picture = open(image, context);
  const Box crop = image.crop.intersected({0, 0, 1, 1});
  if (crop.empty() || !(image.zoom > 0)) {
    context.report(code::kBadValue, Severity::warning,
                   fmt::format("the picture `{}` does not show, since its {}", abbreviate(image.src, 100),
                               crop.empty() ? "crop is empty" : "zoom is not above 0"));
  }
  if (crop.empty()) return {};
  const Size natural =
      picture ? Matrix::onto(Box::of(picture->info->size())).bounds(crop).size() : Size{1, 1};
  Drawing drawing{box_size(image, natural)};
  const Box box = Box::of(drawing.box);
  if (box.empty()) return drawing;
  if (!picture) {
    add_placeholder(drawing.items, box);
    return drawing;
  }

  const Box whole = fitted(image, natural, drawing.box);
  if (whole.empty()) return drawing;
  const Box shown = whole.intersected(box);
  const Box part = box.grown(1e-9).contains(whole)
                       ? crop
                       : (Matrix::onto(crop) * Matrix::onto(whole).inverse()).bounds(shown);
  drawing.items.emplace_back(scene::Image{picture, shown, part, {image.color, image.tint}, image.scaling});
  // A picture that takes the text's colour serves as an icon.
  if (image.tint == TintMode::current_color || image.tint == TintMode::solid)
    drawing.legible.push_back({shown, context.node->origin, false});
  const std::optional<Outline> mask = mask_outline(image, box, context);
  if (mask) drawing.wrap({.clip = mask});
  add_stroke(drawing.items, mask ? *mask : Outline::rectangle(box), image.stroke, box);
  return drawing;
}

}  // namespace cardlathe::layout
