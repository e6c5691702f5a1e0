#include "drawing/icons/ranks.h"

#include <stdexcept>

#include "drawing/icons/pixels.h"

namespace cardlathe::icons {
namespace {

// The centre lines of the top and bottom serifs lie this far from the middle.
constexpr double kReach = 320;

struct Letter {
  char character;
  double advance;
  std::string_view lines;
};

// clang-format off
constexpr Letter kLetters[] = {
    {'0', 540, "M0-328C118-328 168-225 168 0S118 328 0 328-168 225-168 0-118-328 0-328Z"},
    {'1', 350, "M-135-222L-22-320H14V320M-120 320H145"},
    {'2', 580, "M-168-130V-155C-168-262-100-328 0-328 102-328 168-265 168-168 168 20-170 60-170 290V320H175V180"},
    {'3', 580, "M-163-160C-160-265-98-328-3-328 95-328 158-268 158-178 158-82 92-20-10-20H-65"
               "M-10-20C105-20 175 45 175 148 175 258 105 328 0 328-105 328-172 260-177 145"},
    {'4', 590, "M92 320V-320H46L-195 110V135H240M-35 320H220"},
    {'5', 580, "M180-320H-128L-152-18H-122C-90-62-50-85 8-85 110-85 175-5 175 118 175 248 105 328 0 328"
               "-100 328-166 265-175 158"},
    {'6', 580, "M162-195C145-278 90-328 12-328-120-328-175-205-175 10V125"
               "M2-72C108-72 175 5 175 125 175 248 108 328 2 328-105 328-175 248-175 125-175 5-105-72 2-72Z"},
    {'7', 570, "M-175-175V-320H175V-292C45-115-22 95-28 320M-155 320H105"},
    {'8', 580, "M0-328C95-328 155-268 155-178 155-88 95-25 0-25-95-25-155-88-155-178-155-268-95-328 0-328Z"
               "M0-25C105-25 177 45 177 150 177 258 105 328 0 328-105 328-177 258-177 150-177 45-105-25 0-25Z"},
    {'9', 580, "M-162 195C-145 278-90 328-12 328 120 328 175 205 175-10V-125"
               "M-2 72C-108 72-175-5-175-125-175-248-108-328-2-328 105-328 175-248 175-125 175-5 105 72-2 72Z"},
    {'A', 650, "M-185 320L-18-320H18L185 320M-130 115H130M-295 320H-70M70 320H295"},
    {'B', 620, "M-255-320H15C115-320 170-265 170-175 170-80 110-20 15-20H-135M15-20C130-20 195 45 195 148"
               " 195 255 130 320 20 320H-255M-135-320V320"},
    {'C', 590, "M185-135C175-262 110-328 5-328-130-328-190-215-190 0-190 215-130 328 10 328"
               " 110 328 175 262 185 135"},
    {'D', 630, "M-260-320H-15C140-320 205-210 205 0 205 210 140 320-15 320H-260M-140-320V320"},
    {'H', 660, "M-170-320V320M170-320V320M-170-5H170M-285-320H-55M55-320H285M-285 320H-55M55 320H285"},
    {'J', 580, "M-30-320H240M108-320V150C108 265 55 328-40 328-135 328-187 265-187 160V85"},
    {'K', 650, "M-160-320V320M-280-320H-45M-280 320H-45M192-320L-160 105M-10-76L180 320M48-320H295M60 320H295"},
    {'M', 830, "M-370-320H-228L-10 215H10L228-320H370M-255-320V320M255-320V320"
               "M-370 320H-135M135 320H370"},
    {'P', 600, "M-250-320H20C130-320 195-252 195-140 195-25 130 48 20 48H-130M-130-320V320M-250 320H15"},
    {'Q', 630, "M-5-328C125-328 185-225 185 0S125 328-5 328-195 225-195 0-135-328-5-328Z"
               "M-15 120L110 330C138 378 165 398 215 398H268"},
    {'R', 650, "M-275-320H0C110-320 170-258 170-155 170-50 110 15 0 15H-155M-155-320V320M-275 320H-35"
               "M15 15L175 320H295"},
    {'T', 620, "M-220-150V-320H220V-150M0-320V320M-140 320H140"},
    {'V', 650, "M-185-320L-18 320H18L185-320M-295-320H-70M70-320H295"},
    {'W', 900, "M-315-320L-180 320H-155L-10-240H10L155 320H180L315-320M-420-320H-200M200-320H420"},
    {'t', 380, "M-40-270V210C-40 285-5 322 60 322H150M-155-95H135"},
    {'v', 500, "M-135-95L-14 320H14L135-95M-230-95H-45M45-95H230"},
};
// clang-format on

Drawing letter(const Pen& pen, char character) {
  const auto* form = std::ranges::find(kLetters, character, &Letter::character);
  if (form == std::end(kLetters)) throw std::logic_error("a rank needs a letter that is not drawn");
  const double width = pen.by_weight(104, 56, 92);
  // Every weight stands on the baseline.
  const Outline lines = path(form->lines).transformed(Matrix::scale(1, (kBaseline - width / 2) / kReach));
  const Region ink =
      Region::stroke(pen.pixel() ? on_pixel_edges(lines) : lines, width, Corner::sharp, Cap::butt);
  return {pen.snapped(pen.cornered(ink, 0.4 * width)), form->advance};
}

}  // namespace

Drawing rank(const Pen& pen, std::string_view letters) {
  std::vector<Drawing> parts;
  for (const char character : letters) parts.push_back(letter(pen, character));
  return in_a_row(pen, parts);
}

Drawing in_a_row(const Pen& pen, const std::vector<Drawing>& parts) {
  Drawing row{.advance = 0};
  for (const Drawing& part : parts) row.advance += part.advance;
  double left = -row.advance / 2;
  for (const Drawing& part : parts) {
    row.ink = row.ink + part.ink.moved(pen.snapped(left + part.advance / 2), 0);
    left += part.advance;
  }
  return row;
}

}  // namespace cardlathe::icons
