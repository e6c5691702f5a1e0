#include "output/pdf/pdf_content.h"

#include <array>

#include "base/words.h"

namespace cardlathe::pdf {
namespace {

// Readers keep no larger numbers, and nothing so far out shows.
constexpr double kLargestNumber = 2e9;

}  // namespace

PdfContent& PdfContent::number(double value, int decimals) {
  // As a whole number of its last decimal, which prints several times as fast.
  constexpr std::array<std::int64_t, 8> kPowers = {1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000};
  const double scaled =
      std::isnan(value) ? 0 : std::min(std::abs(value), kLargestNumber) * kPowers.at(decimals);
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative, and llround() is a call.
  auto units = static_cast<std::uint64_t>(scaled + 0.5);
  const bool negative = value < 0 && units > 0;
  for (; decimals > 0 && units % 10 == 0; --decimals) units /= 10;
  std::array<char, 24> digits;
  char* first = digits.end();
  *--first = ' ';
  for (int place = -decimals; place <= 0 || units > 0; ++place, units /= 10) {
    if (place == 0 && decimals > 0) *--first = '.';
    *--first = static_cast<char>('0' + units % 10);
  }
  if (negative) *--first = '-';
  text.append(first, digits.end() - first);
  return *this;
}

PdfContent& PdfContent::matrix(const Matrix& m) {
  for (const double factor : {m.xx, m.yx, m.xy, m.yy}) number(factor, 7);
  return point({m.x0, m.y0});
}

PdfContent& PdfContent::word(std::string_view token) {
  text.append(token).push_back(' ');
  return *this;
}

PdfContent& PdfContent::area(const Outline& outline) {
  const std::optional<Box> box = outline.empty() ? Box{} : outline.as_box();
  return box ? point({box->x, box->y}).number(box->width).number(box->height).word("re") : path(outline);
}

PdfContent& PdfContent::path(const Outline& outline) {
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    for (int i = 0; i < Outline::point_count(verb); ++i) point(points[i]);
    word(std::string_view("mlch").substr(static_cast<std::size_t>(verb), 1));
  });
  return *this;
}

PdfContent& PdfContent::name(PdfUse kind, const PdfRef& object) {
  std::string token = "/R" + object->key.hex().substr(0, 16);
  return word(uses.try_emplace({kind, std::move(token)}, object).first->first.second);
}

PdfContent& PdfContent::append(const PdfContent& other) {
  text += other.text;
  uses.insert(other.uses.begin(), other.uses.end());
  return *this;
}

PdfRef PdfContent::resources() const {
  constexpr auto kKeys = words("/ExtGState", "/Font", "/Pattern", "/XObject");
  PdfContent entries;
  std::vector<PdfRef> links;
  std::optional<PdfUse> open;
  for (const auto& [use, object] : uses) {
    if (open != use.first)
      entries.word(open ? ">>" : "<<").word(kKeys[static_cast<std::size_t>(use.first)]).word("<<");
    open = use.first;
    entries.word(use.second).word({&kLink, 1});
    links.push_back(object);
  }
  return pdf_object(entries.text + (open ? ">> >>" : "<< >>"), std::move(links));
}

PdfRef pdf_form(FormKind kind, const Box& box, const PdfContent& content) {
  PdfContent entries;
  entries.word("/Subtype /Form /BBox [").point({box.x, box.y}).point({box.right(), box.bottom()}).word("]");
  if (kind != FormKind::plain) {
    entries.word("/Group << /S /Transparency /I true /CS");
    entries.word(kind == FormKind::grey_layer ? "/DeviceGray >>" : "/DeviceRGB >>");
  }
  return deflated_pdf_stream(entries.text + "/Resources " + kLink, {content.resources()}, content.text);
}

}  // namespace cardlathe::pdf
