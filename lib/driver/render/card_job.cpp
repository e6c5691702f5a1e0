#include "driver/render/card_job.h"

#include <pthread.h>
#include <sched.h>

#include <future>
#include <thread>

#include "assets/librsvg.h"
#include "base/strings.h"
#include "base/version.h"
#include "output/finishing.h"

namespace cardlathe::driver {
namespace {

// Warns of those that have too few pixels. It returns whether any is an SVG.
bool inspect_pictures(layout::LaidOut& laid_out, double min_dpi) {
  bool has_svg = false;
  std::map<std::string_view, double> coarsest;
  output::visit_items(laid_out.face.items, [&](scene::Item& item, const Matrix& to_mm) {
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

// Loading it takes as long as painting the rest of a card. Layout could not run meanwhile: a thread's first
// use of a `thread_local` object waits for the loader.
void start_loading_librsvg() {
  static const std::jthread kLoader = [] {
    // The thread must still be running when it is moved.
    std::promise<void> moved;
    std::jthread loader([wait = moved.get_future()] {
      wait.wait();
      assets::librsvg();
    });
    // Linux often queues a new thread behind its parent, for longer than this one lives.
    cpu_set_t others;
    if (const int own = sched_getcpu(); own >= 0 && sched_getaffinity(0, sizeof others, &others) == 0) {
      CPU_CLR(own, &others);
      pthread_setaffinity_np(loader.native_handle(), sizeof others, &others);
    }
    moved.set_value();
    return loader;
  }();
}

}  // namespace

std::vector<const FaceJob*> CardJob::faces() const {
  if (!back) return {&front};
  return {&front, &*back};
}

std::string CardJob::describe() const {
  const std::string name = card.name.empty() ? "" : fmt::format(" `{}`", abbreviate(card.name));
  return fmt::format("{} card {}{} (row {})", card.deck->name, card.number, name, card.row);
}

Size CardJob::size() const {
  const ir::Stock& stock = card.effective_stock();
  return front.turn == 0 ? Size{stock.width_mm, stock.height_mm} : Size{stock.height_mm, stock.width_mm};
}

std::string CardJob::content_key() const {
  return hash_of(front.content, card.own_back && back ? back->content : Hash()).hex();
}

std::string CardJob::render_key(const RenderOptions& options) const {
  return content_key() + hash_of(version(), options.look, front.hash, back ? back->hash : Hash()).hex();
}

Diagnostic about_face(const CardJob& job, const FaceJob& face, layout::Problem problem) {
  return {.code = problem.code,
          .severity = problem.severity,
          .message = fmt::format("{}, {}: {}", job.describe(), face.side, problem.message),
          .place = problem.origin ? *problem.origin : Place{},
          .hint = std::move(problem.hint),
          .row = job.card.row};
}

Drawn draw_face(const CardJob& job, const FaceJob& face, const RenderOptions& options,
                Diagnostics& diagnostics, const std::function<void(scene::Face&, assets::Damage&)>& paint) {
  Drawn drawn;
  assets::Damage damage;
  layout::LaidOut laid_out;
  std::size_t known = 0;
  do {
    known = damage.size();
    laid_out = layout::lay_out(*face.nodes, job.card.effective_stock(), damage);
    drawn.has_svg = inspect_pictures(laid_out, options.min_dpi.value_or(0));
    if (drawn.has_svg && options.threads() > 1) start_loading_librsvg();
    if (face.turn != 0) laid_out.face = output::turned(std::move(laid_out.face), face.turn);
    if (options.opaque) laid_out.face = {laid_out.face.size, true, 0, std::move(laid_out.face.items)};
    paint(laid_out.face, damage);
  } while (damage.size() > known);
  drawn.has_problems = !laid_out.problems.empty();
  drawn.has_damage = !damage.empty();
  if (!face.first_use || !job.card.errors.empty()) return drawn;
  for (layout::Problem& problem : laid_out.problems)
    diagnostics.add(about_face(job, face, std::move(problem)));
  return drawn;
}

}  // namespace cardlathe::driver
