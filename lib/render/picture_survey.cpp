#include "render/picture_survey.h"

#include <map>
#include "base/strings.h"
#include "drawing/scene/transform.h"
#include "render/card_job.h"

namespace cardlathe::render {

bool survey_pictures(layout::LaidOut& laid_out, double min_dpi) {
  bool has_svg = false;
  std::map<std::string_view, double> coarsest;
  scene::visit_items(laid_out.face.items, [&](scene::Item& item, const Matrix& to_mm) {
    const auto* image = std::get_if<scene::Image>(&item.content);
    if (image == nullptr) return;
    const assets::PictureInfo& info = *image->picture->info;
    has_svg = has_svg || info.format == assets::PictureFormat::svg;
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

}  // namespace cardlathe::render
