#include "driver/render/card_job.h"

#include <thread>

#include "assets/librsvg.h"
#include "base/strings.h"
#include "base/version.h"
#include "ir/writer.h"
#include "output/finishing.h"
#include "output/folder.h"

namespace cardlathe::driver {
namespace {

bool is_landscape(const ir::Stock& stock) { return stock.width_mm > stock.height_mm; }

bool must_turn(const ir::Card& card, std::string_view to) {
  const ir::Stock& stock = card.effective_stock();
  if (to == "portrait") return is_landscape(stock);
  return to == "deck" && stock.width_mm != stock.height_mm &&
         is_landscape(stock) != is_landscape(card.deck->stock);
}

std::string back_stem(const CardJob& job) {
  const ir::Deck& deck = *job.card.deck;
  if (job.card.own_back) return deck.shared_back ? deck.name : job.card.stem;
  // A card whose stock is not the deck's has a default back that is not the deck's either.
  return job.card.effective_stock() == deck.stock
             ? deck.name + "-default"
             : fmt::format("{}-default-{}", deck.name, job.back->hash.hex().substr(0, 6));
}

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
void start_loading_librsvg() { static const std::jthread kLoader(assets::librsvg); }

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

CardJob FaceNames::plan(ir::Card card, const std::function<bool(const CardJob&)>& selects,
                        Diagnostics& diagnostics) {
  static const ir::Face kBlank = std::make_shared<const ir::Nodes>();
  CardJob job{std::move(card)};
  const ir::Card& own = job.card;
  job.front = hashed_face(own, false,
                          own.errors.empty() ? own.front
                                             : std::make_shared<const ir::Nodes>(
                                                   layout::error_face(own.errors, own.effective_stock())));
  if (own.errors.empty() && (own.own_back || options_.default_backs))
    job.back = hashed_face(own, true, own.back ? own.back : kBlank);
  job.selected = selects(job);
  name(job, job.front, own.stem, diagnostics);
  if (job.back) name(job, *job.back, back_stem(job), diagnostics);
  return job;
}

FaceJob FaceNames::hashed_face(const ir::Card& card, bool is_back, const ir::Face& nodes) {
  const ir::Stock& stock = card.effective_stock();
  Hashed& last = is_back ? last_back_ : last_front_;
  if (last.stock != stock) last.stock_hash = ir::face_hash({}, last.stock = stock);
  if (last.nodes != nodes) last.nodes_hash = ir::face_hash(*(last.nodes = nodes), {});
  // The back turns the other way, so that it is upright when the card is flipped.
  const int turn = !must_turn(card, options_.turn) ? 0 : is_back ? -90 : 90;
  return {.side = is_back ? "back" : "front",
          .nodes = nodes,
          .content = hash_of(last.nodes_hash, stock.width_mm, stock.height_mm, stock.x_units, stock.y_units),
          .hash = hash_of(last.nodes_hash, last.stock_hash, turn),
          .turn = turn};
}

void FaceNames::name(const CardJob& job, FaceJob& face, const std::string& stem, Diagnostics& diagnostics) {
  const std::string safe = output::safe_file_stem(stem);
  face.name = fmt::format("{}-{}", safe, face.side);
  const auto claim = [&]() -> Taken& {
    return taken_
        .try_emplace(hash_bytes(to_lower(face.name)), Taken{face.hash, hash_bytes(face.name), job.card.row})
        .first->second;
  };
  Taken* taken = &claim();
  if (taken->face != face.hash) {
    const std::string wanted =
        std::exchange(face.name, fmt::format("{}-{}-{}", safe, face.hash.hex().substr(0, 12), face.side));
    Diagnostic clash{
        .code = code::kNameClash,
        .message = fmt::format("{}: the different face of row {} is already named `{}`, so this one is `{}`",
                               job.describe(), taken->row, wanted, face.name),
        .hint = "give each card a name of its own",
        .row = job.card.row};
    taken = &claim();
    if (job.selected && !taken->used) diagnostics.add(std::move(clash));
  }
  // An equal face whose name differs only in case is another file, where the file system tells them apart.
  const bool respelled = taken->spelling != hash_bytes(face.name);
  if (respelled) taken = &taken_.try_emplace(hash_of(face.name)).first->second;
  face.first_use = job.selected && !std::exchange(taken->used, true);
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
