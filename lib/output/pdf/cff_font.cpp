#include "output/pdf/cff_font.h"

#include <algorithm>
#include "output/png/deflate.h"

namespace cardlathe::pdf {
namespace {

constexpr double kUnitsPerEm = 1000;
// Coordinates are kept this finely, and near enough that the step between any two fits in 16.16 bits.
constexpr int kStepsPerUnit = 256;
constexpr double kFarthest = 16'000;
constexpr int kFirstOwnString = 391;

enum Operator : std::uint16_t {
  kLineTo = 5,
  kCurveTo = 8,
  kEndGlyph = 14,
  kMoveTo = 21,
  // Those of dictionaries.
  kCharset = 15,
  kCharStrings = 17,
  kPrivate = 18,
  kNominalWidth = 21,
  kRegistry = 0x0C1E,
  kCidCount = 0x0C22,
  kFontDictionaries = 0x0C24,
  kDictionaryOfGlyph = 0x0C25,
};

std::string index_of(const std::vector<std::string>& items) {
  if (items.empty()) return png::big_endian(0, 2);
  std::string offsets = png::big_endian(items.size(), 2) + '\x04' + png::big_endian(1, 4);
  std::string data;
  for (const std::string& item : items) offsets += png::big_endian((data += item).size() + 1, 4);
  return offsets + data;
}

// Operands have one size whatever their values, so offsets can be filled in afterwards.
std::string entry(std::initializer_list<std::size_t> operands, Operator key) {
  std::string text;
  for (const std::size_t operand : operands) text += '\x1D' + png::big_endian(operand, 4);
  return text + png::big_endian(key, key > 0xFF ? 2 : 1);
}

long in_steps(double ems) {
  return std::lround(std::clamp(ems * kUnitsPerEm, -kFarthest, kFarthest) * kStepsPerUnit);
}

void append_operand(std::string& program, long steps) {
  const long whole = steps / kStepsPerUnit;
  if (steps % kStepsPerUnit != 0) {
    program += '\xFF' + png::big_endian(steps * (65536 / kStepsPerUnit), 4);
  } else if (std::abs(whole) <= 107) {
    program += static_cast<char>(whole + 139);
  } else {
    program += '\x1C' + png::big_endian(whole, 2);
  }
}

std::string glyph_program(const assets::Font& font, unsigned glyph) {
  std::string program;
  // As wide as the PDF says, in whole units.
  append_operand(program, in_steps(std::round(font.advance(glyph) * kUnitsPerEm) / kUnitsPerEm));
  long x = 0;
  long y = 0;
  font.outline(glyph).for_each([&](Outline::Verb verb, const Point* points) {
    if (verb == Outline::Verb::close) return;
    for (int i = 0; i < Outline::point_count(verb); ++i) {
      const long next_x = in_steps(points[i].x);
      const long next_y = in_steps(-points[i].y);
      append_operand(program, next_x - x);
      append_operand(program, next_y - y);
      x = next_x;
      y = next_y;
    }
    program += static_cast<char>(verb == Outline::Verb::move   ? kMoveTo
                                 : verb == Outline::Verb::line ? kLineTo
                                                               : kCurveTo);
  });
  return program + static_cast<char>(kEndGlyph);
}

}  // namespace

std::string cff_font(const assets::Font& font, const std::vector<unsigned>& glyphs, const std::string& name) {
  // Glyph 0 stands for a missing one, and is never shown.
  std::vector<std::string> programs = {png::big_endian(kEndGlyph, 1)};
  std::string charset = png::big_endian(0, 1);
  for (const unsigned glyph : glyphs) {
    programs.push_back(glyph_program(font, glyph));
    charset += png::big_endian(glyph, 2);
  }
  // One range: every glyph has the first dictionary.
  const std::string ranges =
      '\x03' + png::big_endian(1, 2) + png::big_endian(0, 3) + png::big_endian(programs.size(), 2);
  const std::string own = entry({0}, kNominalWidth);
  const std::string outlines = index_of(programs);

  const auto file_with_body_at = [&](std::size_t start) {
    std::string body;
    const auto place = [&](const std::string& part) { return start + (body += part).size() - part.size(); };
    std::string top = entry({kFirstOwnString, kFirstOwnString + 1, 0}, kRegistry);
    top += entry({glyphs.empty() ? 1 : glyphs.back() + 1}, kCidCount);
    top += entry({place(charset)}, kCharset);
    top += entry({place(ranges)}, kDictionaryOfGlyph);
    top += entry({place(outlines)}, kCharStrings);
    top += entry({place(index_of({entry({own.size(), place(own)}, kPrivate)}))}, kFontDictionaries);
    return std::pair(png::big_endian(0x01000404, 4) + index_of({name}) + index_of({top}) +
                         index_of({"Adobe", "Identity"}) + index_of({}),
                     body);
  };
  const auto [head, body] = file_with_body_at(file_with_body_at(0).first.size());
  return head + body;
}

}  // namespace cardlathe::pdf
