#include "output/pdf_content.h"

#include <array>
#include <charconv>

namespace cardlathe::output {
namespace {

// Readers keep no larger numbers, and nothing so far out shows.
constexpr double kLargestNumber = 2e9;

}  // namespace

std::string resource_name(const Hash& hash) { return "/R" + hash.hex().substr(0, 16); }

PdfContent& PdfContent::number(double value, int decimals) {
  std::array<char, 32> buffer;
  const double bounded = std::isnan(value) ? 0 : std::clamp(value, -kLargestNumber, kLargestNumber);
  std::string_view digits(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), bounded, std::chars_format::fixed, decimals).ptr);
  digits = digits.substr(0, digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.remove_suffix(1);
  return word(digits == "-0" ? "0" : digits);
}

PdfContent& PdfContent::matrix(const Matrix& m) {
  for (const double factor : {m.xx, m.yx, m.xy, m.yy}) number(factor, 7);
  return point({m.x0, m.y0});
}

PdfContent& PdfContent::word(std::string_view token) {
  text.append(token).push_back(' ');
  return *this;
}

PdfContent& PdfContent::path(const Outline& outline) {
  if (const std::optional<Box> box = outline.empty() ? Box{} : outline.as_box())
    return point({box->x, box->y}).number(box->width).number(box->height).word("re");
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    for (int i = 0; i < Outline::point_count(verb); ++i) point(points[i]);
    word(std::string_view("mlch").substr(static_cast<std::size_t>(verb), 1));
  });
  return *this;
}

PdfContent& PdfContent::resource(const std::string& name, PdfResourceRef resource) {
  uses.try_emplace(name, std::move(resource));
  return word(name);
}

PdfContent& PdfContent::dictionary(const char* category, std::string entries) {
  const std::string name = resource_name(hash_bytes(entries));
  return resource(name, std::make_shared<const PdfResource>(PdfResource{
                            PdfResource::Dictionary{category, "<< " + std::move(entries) + " >>"}}));
}

PdfContent& PdfContent::append(const PdfContent& other) {
  text += other.text;
  uses.insert(other.uses.begin(), other.uses.end());
  return *this;
}

}  // namespace cardlathe::output
