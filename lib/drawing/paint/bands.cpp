#include "drawing/paint/bands.h"

#include <algorithm>

#include "drawing/assets/picture.h"
#include "drawing/canvas/painter.h"
#include "drawing/paint/item_hash.h"

namespace cardlathe::paint {
namespace {

// Bands part only at these steps, so that a little more or less ink leaves them where they were.
constexpr double kSteps = 64;
constexpr double kLeastStepRows = 16;
// Each band costs about a hundred bytes in the file.
constexpr std::size_t kLeastSteps = 2;
// A larger picture may not stay in the cache from one band to the next.
constexpr double kLargestCutPicture = 1e6;
constexpr double kStripPixels = 2e6;

void flatten(const scene::Items& items, const Matrix& to_device, std::vector<Piece>& pieces) {
  if (!canvas::is_drawable(to_device)) return;
  for (const scene::Item& item : items) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    if (group != nullptr && canvas::is_plain(*group)) {
      flatten(group->children, to_device * group->transform, pieces);
    } else if (!item.bounds.empty()) {
      pieces.push_back({&item, to_device});
    }
  }
}

// Where no band should part: across what is probably this card's own, or is costly to paint in parts.
Box kept_whole(const Piece& piece) {
  const Box reach = canvas::reach_of(*piece.item, piece.to_device);
  if (const auto* run = std::get_if<scene::GlyphRun>(&piece.item->content);
      run != nullptr && !run->glyphs.empty()) {
    // With the room that any letters would take.
    const Point start = run->glyphs.front().at;
    return reach.united((piece.to_device * Matrix::translate(start.x, start.y) * run->em)
                            .bounds({0, -0.85, 0.1, 1.15})
                            .grown(1));
  }
  if (const auto* image = std::get_if<scene::Image>(&piece.item->content)) {
    const bool photograph = image->picture->info->format == assets::PictureFormat::jpeg;
    const bool costly = reach.width * reach.height > kLargestCutPicture || !piece.to_device.keeps_axes();
    return photograph || costly ? reach : Box{};
  }
  return std::holds_alternative<scene::Group>(piece.item->content) ? reach : Box{};
}

// For each step of `rows`, whether something in it is kept whole.
std::vector<bool> find_busy_steps(const Band& whole, double rows) {
  std::vector<bool> busy(static_cast<std::size_t>(std::ceil(whole.area.height / rows)));
  for (const Piece& piece : whole.pieces) {
    const Box kept = kept_whole(piece).intersected(whole.area);
    if (kept.empty()) continue;
    std::fill(busy.begin() + static_cast<int>(kept.y / rows),
              busy.begin() + std::min<long>(std::lround(std::ceil(kept.bottom() / rows)), std::ssize(busy)),
              true);
  }
  // A short gap goes with its neighbours.
  for (auto gap = std::find(busy.begin(), busy.end(), false); gap != busy.end();) {
    const auto end = std::find(gap, busy.end(), true);
    if (static_cast<std::size_t>(end - gap) < kLeastSteps) std::fill(gap, end, true);
    gap = std::find(end, busy.end(), false);
  }
  return busy;
}

// Makes the steps that reach into a margin all alike.
void join_margins(std::vector<bool>& busy, double rows, double height, double margin) {
  const auto count = static_cast<double>(busy.size());
  const auto top_end = static_cast<long>(std::min(std::ceil(margin / rows), count));
  const auto bottom_start = static_cast<long>(std::max(std::floor((height - margin) / rows), 0.0));
  const auto join = [](auto first, auto end) { std::fill(first, end, std::find(first, end, true) != end); };
  if (top_end > bottom_start) return join(busy.begin(), busy.end());
  join(busy.begin(), busy.begin() + top_end);
  join(busy.begin() + bottom_start, busy.end());
}

Hash finish_key(Hasher& pieces, const scene::Face& face, const Band& band) {
  return pieces
      .add(face.size, face.white_ground, face.white_outside, face.is_cut() ? face.cut->hash : Hash(),
           band.face_pixels, band.area)
      .finish();
}

}  // namespace

Matrix to_pixels(const scene::Face& face, Size pixels) {
  return Matrix::scale(pixels.width / face.size.width, pixels.height / face.size.height);
}

Band whole_face(const scene::Face& face, Size pixels) {
  Band whole{pixels, Box::of(pixels)};
  flatten(face.items, to_pixels(face, pixels), whole.pieces);
  return whole;
}

Band band_at(const scene::Face& face, Size pixels, const Box& area) {
  Band band = whole_face(face, pixels);
  band.area = area;
  std::erase_if(band.pieces, [&](const Piece& piece) {
    return canvas::reach_of(*piece.item, piece.to_device).intersected(area).empty();
  });
  return band;
}

Hash key_of(const scene::Face& face, const Band& band) {
  Hasher key;
  for (const Piece& piece : band.pieces) key.add(hash_item(*piece.item), piece.to_device);
  return finish_key(key, face, band);
}

std::vector<Box> strips_of(const Band& band) {
  const Box& area = band.area;
  const double rows = std::ceil(kStripPixels / area.width);
  if (area.height < 2 * rows) return {area};
  // A shadow depends a little on how much of it shows, so no group is cut.
  std::vector<Box> groups;
  for (const Piece& piece : band.pieces) {
    if (std::holds_alternative<scene::Group>(piece.item->content))
      groups.push_back(canvas::reach_of(*piece.item, piece.to_device).intersected(area).rounded_out());
  }
  std::ranges::sort(groups, {}, &Box::y);
  std::vector<Box> strips;
  auto group = groups.begin();
  double top = area.y;
  while (top < area.bottom()) {
    double bottom = top + rows;
    for (; group != groups.end() && group->y < bottom; ++group) bottom = std::max(bottom, group->bottom());
    strips.push_back(Box::between(area.x, top, area.right(), std::min(bottom, area.bottom())));
    top = strips.back().bottom();
  }
  return strips;
}

std::vector<Band> split_into_bands(const scene::Face& face, Size pixels, double margin) {
  const Band whole = whole_face(face, pixels);
  const double rows = std::max(std::floor(pixels.height / kSteps), kLeastStepRows);
  std::vector<bool> busy = find_busy_steps(whole, rows);
  join_margins(busy, rows, pixels.height, margin);
  std::vector<Band> bands;
  for (auto first = busy.begin(); first != busy.end();) {
    const auto end = std::find(first, busy.end(), !*first);
    const Box area =
        Box::between(0, rows * (first - busy.begin()), pixels.width, rows * (end - busy.begin()));
    bands.push_back({.face_pixels = pixels, .area = area.intersected(whole.area), .likely_unique = *first});
    first = end;
  }
  std::vector<Hasher> keys(bands.size());
  for (const Piece& piece : whole.pieces) {
    const Box reach = canvas::reach_of(*piece.item, piece.to_device);
    const Hash hash = hash_item(*piece.item);
    for (std::size_t i = 0; i < bands.size(); ++i) {
      if (reach.intersected(bands[i].area).empty()) continue;
      bands[i].pieces.push_back(piece);
      keys[i].add(hash, piece.to_device);
    }
  }
  for (std::size_t i = 0; i < bands.size(); ++i) bands[i].key = finish_key(keys[i], face, bands[i]);
  return bands;
}

}  // namespace cardlathe::paint
