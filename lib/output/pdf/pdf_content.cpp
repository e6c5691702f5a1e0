#include "output/pdf/pdf_content.h"

#include <array>
#include <charconv>

#include "base/words.h"
#include "output/png/deflate.h"

namespace cardlathe::pdf {
namespace {

// Readers keep no larger numbers, and nothing so far out shows.
constexpr double kLargestNumber = 2e9;

// With its sign, point and space.
constexpr std::size_t kLongestNumber = 20;
// Shorter content gains too little from the quicker compression, which builds its tables slowly.
constexpr std::size_t kLongContent = 4 << 10;

// As a whole number of its last decimal, which prints several times as fast. It gives the end.
[[gnu::always_inline]] inline char* put_number(char* out, double value, int decimals) {
  constexpr std::array<std::uint32_t, 8> kPowers = {1,      10,      100,       1'000,
                                                    10'000, 100'000, 1'000'000, 10'000'000};
  const std::uint32_t one = kPowers.at(decimals);
  const double scaled = std::isnan(value) ? 0 : std::min(std::abs(value), kLargestNumber) * one;
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative, and llround() is a call.
  const std::uint64_t units = static_cast<std::int64_t>(scaled + 0.5);
  if (value < 0 && units > 0) *out++ = '-';
  out = std::to_chars(out, out + 10, static_cast<std::uint32_t>(units / one)).ptr;
  *out = '.';
  auto fraction = static_cast<std::uint32_t>(units % one);
  int length = 0;
  for (int place = decimals; place > 0; --place, fraction /= 10) {
    out[place] = static_cast<char>('0' + fraction % 10);
    length = std::max(length, fraction % 10 != 0 ? place + 1 : 0);
  }
  out[length] = ' ';
  return out + length + 1;
}

}  // namespace

PdfContent& PdfContent::number(double value, int decimals) {
  std::array<char, kLongestNumber> digits;
  text.append(digits.data(), put_number(digits.data(), value, decimals) - digits.data());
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

PdfContent& PdfContent::area(const Outline& outline, const Matrix& to_device) {
  // It cannot be a box, so it needs no copy.
  if (outline.points().size() > 4) return path(outline, to_device);
  const std::optional<Box> box = outline.empty() ? Box{} : outline.transformed(to_device).as_box();
  return box ? point({box->x, box->y}).number(box->width).number(box->height).word("re")
             : path(outline, to_device);
}

PdfContent& PdfContent::path(const Outline& outline, const Matrix& to_device) {
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    std::array<char, 6 * kLongestNumber + 2> segment;
    char* end = segment.data();
    for (int i = 0; i < Outline::point_count(verb); ++i) {
      const Point at = to_device.apply(points[i]);
      end = put_number(put_number(end, at.x, kDecimals), at.y, kDecimals);
    }
    *end++ = "mlch"[static_cast<int>(verb)];
    *end++ = ' ';
    text.append(segment.data(), end - segment.data());
  });
  return *this;
}

PdfContent& PdfContent::name(PdfUse kind, const PdfRef& object) {
  // Short enough to need no memory of its own.
  std::string token = "/";
  for (std::uint64_t rest = object->key.high; rest > 0; rest /= 32)
    token += "0123456789abcdefghijklmnopqrstuv"[rest % 32];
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

PdfRef PdfContent::stream(const std::string& entries, std::vector<PdfRef> links) const {
  if (text.size() < kLongContent) return deflated_pdf_stream(entries, std::move(links), text);
  return pdf_stream(entries + " /Filter /FlateDecode", std::move(links), png::deflate_quickly(text));
}

PdfRef pdf_form(FormKind kind, const Box& box, const PdfContent& content) {
  PdfContent entries;
  entries.word("/Subtype /Form /BBox [").point({box.x, box.y}).point({box.right(), box.bottom()}).word("]");
  if (kind != FormKind::plain) {
    entries.word("/Group << /S /Transparency /I true /CS");
    entries.word(kind == FormKind::grey_layer ? "/DeviceGray >>" : "/DeviceRGB >>");
  }
  return content.stream(entries.text + "/Resources " + kLink, {content.resources()});
}

}  // namespace cardlathe::pdf
