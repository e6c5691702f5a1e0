#include "render/face_layout.h"

#include <map>

#include "base/strings.h"
#include "drawing/pictures/pictures.h"
#include "drawing/scene/transform.h"
#include "drawing/svg/svg.h"
#include "render/overlays.h"

namespace cardlathe::render {
namespace {

// Warns of the pictures that have too few pixels. It returns whether librsvg draws any.
bool survey_pictures(layout::LaidOut& laid_out, double min_dpi) {
  bool has_svg = false;
  std::map<std::string_view, double> coarsest;
  scene::visit_items(laid_out.face.items, [&](scene::Item& item, const Matrix& to_mm) {
    const auto* image = std::get_if<scene::Image>(&item.content);
    if (image == nullptr) return;
    const assets::PictureInfo& info = *image->picture->info;
    has_svg = has_svg || (info.svg && !info.svg->shapes);
    // Pixel art is meant to show its pixels.
    if (info.format == assets::PictureFormat::svg || image->scaling == Scaling::pixel) return;
    const Size mm = (to_mm * Matrix::onto(image->uncropped())).stretch();
    const double dpi =
        std::round(kMmPerInch * std::min(info.size().width / mm.width, info.size().height / mm.height));
    if (dpi >= min_dpi) return;
    double& least = coarsest.try_emplace(image->picture->resource->id(), dpi).first->second;
    least = std::min(least, dpi);
  });
  for (const auto& [id, dpi] : coarsest) {
    laid_out.problems.push_back(
        {code::kCoarsePicture, Severity::warning,
         fmt::format("the picture `{}` is printed at {:g} dpi, under {:g}, so it will look blurred",
                     abbreviate(id, 100), dpi, min_dpi),
         "use a larger picture, or draw it smaller"});
  }
  return has_svg;
}

}  // namespace

scene::Face FaceLayout::lay_out() {
  known_errors_ = decode_errors_.size();
  layout::LaidOut laid_out =
      layout::lay_out(*face_.nodes, job_.card.effective_stock(), decode_errors_, face_.is_back(), keeps_);
  has_svg_ = survey_pictures(laid_out, plan_.look.min_dpi);
  if (has_svg_ && plan_.threads > 1) svg::start_loading_librsvg();
  add_overlays(laid_out, job_.card.effective_stock(), plan_.look.overlays);
  problems_ = std::move(laid_out.problems);
  boxes_ = std::move(laid_out.boxes);
  scene::Face face = std::move(laid_out.face);
  if (face_.turn != 0) face = scene::turned(std::move(face), face_.turn);
  if (plan_.look.opaque) {
    face.white_ground = face.white_outside = true;
    if (!face.cut->is_shaped())
      face.cut = scene::make_cut(scene::Cut::Kind::rectangle, face.size, 0, {}, face.cut->folds);
  }
  return face;
}

void FaceLayout::verify_pictures(scene::Face& face) {
  scene::visit_items(face.items, [&](scene::Item& item, const Matrix& /*to_mm*/) {
    const auto* image = std::get_if<scene::Image>(&item.content);
    if (const Status sound = image != nullptr ? pictures::verify(*image->picture) : Done{}; !sound)
      decode_errors_.emplace(image->picture->resource->hash(), sound.error());
  });
}

FaceFacts FaceLayout::facts() const {
  const auto is_error = [](const layout::Problem& problem) { return problem.severity != Severity::warning; };
  return {!problems_.empty(), std::ranges::any_of(problems_, is_error), !decode_errors_.empty(), has_svg_};
}

void FaceLayout::report(Diagnostics& diagnostics) const {
  if (!face_.first_use || !job_.card.errors.empty()) return;
  for (const layout::Problem& problem : problems_) diagnostics.add(about_face(job_, face_, problem));
}

}  // namespace cardlathe::render
