// A number format is up to four sections between semicolons, each a row of tokens (ECMA-376, 18.8.31).
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::sheet {

struct Token {
  // The first five are a digit's place: `0`, `#` or `?`.
  enum class Kind : std::uint8_t {
    whole,
    decimal,
    power,
    numerator,
    denominator,
    literal,
    point,
    comma,
    exponent,
    slash,
    general,
    text,
    year,
    month,
    day,
    hour,
    minute,
    second,
    second_part,
    half_day,
  };

  Kind kind = Kind::literal;
  std::string text;      // As the format spells it.
  bool elapsed = false;  // `[h]` counts on past a day.

  bool is_digit() const { return kind <= Kind::denominator; }
};

struct Condition {
  bool below = false;
  bool equal = false;
  bool above = false;
  double bound = 0;

  bool holds(double value) const { return value < bound ? below : value > bound ? above : equal; }
  bool is_for_negatives() const { return !above && (bound < 0 || (bound == 0 && !equal)); }
};

struct Section {
  std::vector<Token> tokens;
  std::optional<Condition> condition;
  std::array<int, static_cast<std::size_t>(Token::Kind::half_day) + 1> counts{};
  int scale = 0;  // The power of ten that percent signs and closing commas apply.
  bool grouped = false;
  double fixed_denominator = 0;
  std::uint32_t locale = 0;  // Windows's number for the language of month and day names.

  int count(Token::Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }
  bool has(Token::Kind kind) const { return count(kind) > 0; }
  bool is_date() const { return has(Token::Kind::year) || has(Token::Kind::month) || has(Token::Kind::day); }
  bool is_date_or_time() const {
    return is_date() || has(Token::Kind::hour) || has(Token::Kind::minute) || has(Token::Kind::second);
  }
};

// Never empty. What is no part of the syntax is a literal.
std::vector<Section> parse_sections(std::string_view code);

}  // namespace cardlathe::sheet
