#include "render/admission.h"

#include "drawing/paint/raster.h"

namespace cardlathe::render {
namespace {

constexpr double kMaxFacePixels = 250e6;
constexpr double kMaxFaceSide = 32'000;

}  // namespace

Status check_size(const ir::Stock& stock, const Look& look) {
  const Size mm{stock.width_mm, stock.height_mm};
  if (mm.empty() || Size{stock.x_units, stock.y_units}.empty())
    return Failure{"its size and units must be above 0"};
  for (const auto& [key, lines] : {std::pair{"shape", &stock.shape_path}, {"folds", &stock.folds}}) {
    if (const Status sound = lines->empty() ? Done{} : ir::check_cut_lines(*lines, stock); !sound)
      return Failure{fmt::format("its `{}` {}", key, sound.error().message)};
  }
  const Size pixels = paint::pixel_size(Box::of(mm).grown(look.bleed).size(), look.dpi);
  if (pixels.width * pixels.height <= kMaxFacePixels && std::max(pixels.width, pixels.height) <= kMaxFaceSide)
    return Done{};
  return Failure{fmt::format("{:g} by {:g} pixels pass the face size limit of {} megapixels and {} a side",
                             pixels.width, pixels.height, kMaxFacePixels / 1e6, kMaxFaceSide)};
}

Result<bool, Diagnostic> Admission::admit(CardJob& job, const ir::Project& project) {
  if (const Status sized = check_size(job.card.effective_stock(), plan_.look); !sized)
    return about_card(job, layout::code::kLimit, sized.error().message);
  if ((plan_.omit_errors && !job.card.errors.empty()) || !shop_makes(job)) return false;
  begin(project);
  return target_.admit(job);
}

void Admission::begin(const ir::Project& project) {
  if (!std::exchange(has_begun_, true)) target_.begin(project);
}

// A size that the shop does not make is reported once for each stretch of such cards.
bool Admission::shop_makes(CardJob& job) {
  const Status made = plan_.look.shop ? print::check_product(*plan_.look.shop, *job.cut()) : Done{};
  if (!made && std::exchange(refused_size_, job.size()) != job.size()) {
    job.diagnostics.add(about_card(job, code::kNoSuchProduct, made.error().message)).hint =
        "cards of this size are left out; give them the product's size";
  }
  return static_cast<bool>(made);
}

}  // namespace cardlathe::render
