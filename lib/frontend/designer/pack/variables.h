// What a pack may refer to: the card's colours and the geometry of its rules box.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/color.h"
#include "base/geometry.h"
#include "base/result.h"
#include "base/words.h"

namespace cardlathe::designer {

enum class Tone { light, mid, dark, tint, box, ink, box_fill, box_ink, pt_ink, plate, plate_ink, ground_ink };
constexpr auto words_of(Tone) {
  return words("light", "mid", "dark", "tint", "box", "ink", "boxFill", "boxInk", "ptInk", "plate",
               "plateInk", "groundInk");
}
constexpr auto spanish_words_of(Tone) {
  return words("claro", "medio", "oscuro", "tinte", "caja", "tintaCrema", "fondoCaja", "tintaCaja", "tintaFr",
               "placa", "tintaPlaca", "tintaSuelo");
}

// Measures from `type_y04` on exist only inside SVG layers, but a part has `width` and `height` too.
enum class Measure {
  box_raise,
  art_extension,
  rules_y,
  rules_height,
  type_y,
  type_y04,
  box_opacity,
  box_boost,
  width,
  height
};
constexpr auto words_of(Measure) {
  return words("boxRaise", "artExtension", "rulesY", "rulesHeight", "typeY", "typeY04", "boxOpacity",
               "boxBoost", "width", "height");
}
constexpr auto spanish_words_of(Measure) {
  return words("subeCaja", "extensionArte", "yReglas", "altoReglas", "yTipo", "yTipo04", "opacidadCaja",
               "refuerzoCaja", "ancho", "alto");
}

template <class Enum>
constexpr std::optional<Enum> from_either_word(std::string_view word) {
  constexpr auto kSpanish = spanish_words_of(Enum{});
  for (std::size_t i = 0; i < kSpanish.size(); ++i) {
    if (kSpanish[i] == word) return static_cast<Enum>(i);
  }
  return from_word<Enum>(word);
}

// One value for each enumerator.
template <class Enum, class Value>
struct EnumMap {
  std::array<Value, words_of(Enum{}).size()> values{};

  Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
  const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
};

using Tones = EnumMap<Tone, Color>;
using Measures = EnumMap<Measure, std::optional<double>>;

// No length in a pack goes beyond this many millimetres.
constexpr double kMaxLength = 10'000;

// Where an expression is written, which decides the measures that it may name.
enum class Scope { layout, part, svg };

// Numbers and measures, joined by `+` and `-`.
class Expression {
 public:
  Expression(double constant = 0) : constant_(constant) {}
  static Result<Expression> parse(std::string_view text, Scope scope);

  // Nothing if the card lacks one of its measures.
  std::optional<double> evaluate(const Measures& measures) const;

 private:
  struct Term {
    double sign;
    Measure measure;
  };

  double constant_;
  std::vector<Term> terms_;
};

struct Zone {
  Expression x, y, width, height;

  std::optional<Box> evaluate(const Measures& measures) const;
  // What cannot be evaluated is 0.
  Box evaluate_or_zero(const Measures& measures) const;
};

}  // namespace cardlathe::designer
