#include "frontend/finished/picture_face.h"

#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"
#include "frontend/finished/codes.h"

namespace cardlathe::finished {
namespace {

// Scans, and 63 x 88 mm against poker, differ by less. So little is stretched, which nobody can see.
constexpr double kShapeSlack = 0.015;

// In millimetres, as the picture lies.
Size room_for(const FacePicture& picture, const ir::Stock& stock, double bleed) {
  const Size room{stock.width_mm + 2 * bleed, stock.height_mm + 2 * bleed};
  return picture.lies_across(stock) ? Size{room.height, room.width} : room;
}

double share_cut_off(const FacePicture& picture, const ir::Stock& stock) {
  const Size room = room_for(picture, stock, picture.bleed);
  const double ratio = picture.pixels.width * room.height / (picture.pixels.height * room.width);
  return 1 - std::min(ratio, 1 / ratio);
}

}  // namespace

Result<FacePicture> FacePicture::open(const ir::ResourceRef& file, double bleed, Files& files) {
  const ir::ResourceRef resource = svg::make_standalone(file, files, nullptr);
  const Result<assets::PictureHandle> picture = pictures::open(resource);
  if (!picture) return picture.error();
  return FacePicture{resource, (*picture)->info->size(), bleed};
}

bool FacePicture::lies_across(const ir::Stock& stock) const {
  return (pixels.width - pixels.height) * (stock.width_mm - stock.height_mm) < 0;
}

ir::Face FacePicture::face_on(const ir::Stock& stock) const {
  const auto reaching = [&](double past_trim) {
    const Size room = room_for(*this, stock, past_trim);
    return ir::Node{.shape = ir::Image{.src = resource->id(),
                                       .picture = resource,
                                       .width = {room.width},
                                       .height = {room.height},
                                       .fit = share_cut_off(*this, stock) > kShapeSlack ? ir::Fit::cover
                                                                                        : ir::Fit::stretch},
                    .x = stock.width_mm / 2,
                    .y = stock.height_mm / 2,
                    .pivot = ir::Pivot::center_center,
                    .rotate = lies_across(stock) ? 90.0 : 0.0};
  };
  ir::Nodes nodes;
  // A card's faces all claim its bleed, so a larger copy fills what the picture does not reach.
  if (stock.bleed_mm > bleed) nodes.push_back(reaching(stock.bleed_mm));
  nodes.push_back(reaching(bleed));
  if (stock.x_units == stock.width_mm && stock.y_units == stock.height_mm)
    return std::make_shared<const ir::Nodes>(std::move(nodes));
  ir::Group in_millimetres{.width = {stock.x_units},
                           .height = {stock.y_units},
                           .x_units = stock.width_mm,
                           .y_units = stock.height_mm,
                           .children = std::move(nodes)};
  return std::make_shared<const ir::Nodes>(1, ir::Node{std::move(in_millimetres)});
}

std::optional<Diagnostic> FacePicture::misfit(const ir::Stock& stock) const {
  const double share = share_cut_off(*this, stock);
  if (share <= kShapeSlack) return std::nullopt;
  return Diagnostic{
      .code = code::kOtherShape,
      .severity = Severity::warning,
      .message = fmt::format(
          "{:g} by {:g} pixels are not the shape of a {:g} by {:g} mm card{}, so {:.0f}% is cut off",
          pixels.width, pixels.height, stock.width_mm, stock.height_mm, bleed > 0 ? " with its bleed" : "",
          share * 100),
      .hint =
          "if the picture has bleed, say how much, as in `--picture-bleed 3`; `--size` sets the size of a "
          "folder's cards"};
}

}  // namespace cardlathe::finished
