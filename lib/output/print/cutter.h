// What cutting machines need of a sheet. Lengths are millimetres.
#pragma once

#include "base/words.h"
#include "drawing/scene/scene.h"

namespace cardlathe::print {

enum class Cutter { silhouette, cricut };
constexpr auto words_of(Cutter) { return words("silhouette", "cricut"); }

// A Silhouette finds the sheet by three marks, and cuts only between them. From the paper's edges, these are
// the corners of the marks, and the end of the room that they need.
constexpr double kRegistrationInset = 10;
constexpr double kRegistrationReach = 18.7;

// A square at the top left, and an angle at the top right and at the bottom left.
scene::Item registration_marks(Size page);
bool hides_registration_mark(const Box& ink, Size page);

// A Cricut's own program prints its marks around a picture. This size is taken on Letter and on A4.
constexpr Size kCricutArea{6.75 * kMmPerInch, 9.25 * kMmPerInch};
// It cuts around whatever touches as one piece, and adds bleed of its own.
constexpr double kCricutGap = 3;
constexpr double kLeastCricutGap = 1;

}  // namespace cardlathe::print
