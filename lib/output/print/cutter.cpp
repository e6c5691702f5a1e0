#include "output/print/cutter.h"

#include <array>

namespace cardlathe::print {
namespace {

constexpr double kThickness = 1;
constexpr double kSquare = 5;
constexpr double kArm = 7.7;

// Each takes the top left corner of the page to a corner that has a mark.
std::array<Matrix, 3> marked_corners(Size page) {
  return {Matrix{}, Matrix{-1, 0, 0, 1, page.width, 0}, Matrix{1, 0, 0, -1, 0, page.height}};
}

}  // namespace

scene::Item registration_marks(Size page) {
  constexpr double kOuter = kRegistrationInset - kThickness / 2;
  constexpr double kInner = kRegistrationInset + kThickness / 2;
  constexpr double kEnd = kRegistrationInset + kArm;
  const Outline angle = Outline::polygon(
      {{kOuter, kOuter}, {kEnd, kOuter}, {kEnd, kInner}, {kInner, kInner}, {kInner, kEnd}, {kOuter, kEnd}});
  const std::array<Matrix, 3> corners = marked_corners(page);
  Outline marks = Outline::rectangle({kOuter, kOuter, kSquare + kThickness, kSquare + kThickness});
  marks.append(angle, corners[1]).append(angle, corners[2]);
  return scene::Item(scene::Fill{std::move(marks), kBlack});
}

bool hides_registration_mark(const Box& ink, Size page) {
  const Box corner = Box::of({kRegistrationReach, kRegistrationReach}).grown(-0.001);
  return std::ranges::any_of(marked_corners(page), [&](const Matrix& to_corner) {
    return !to_corner.bounds(corner).intersected(ink).empty();
  });
}

}  // namespace cardlathe::print
