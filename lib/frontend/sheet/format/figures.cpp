#include "frontend/sheet/format/figures.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "base/number.h"

namespace cardlathe::sheet {
namespace {

using Kind = Token::Kind;

constexpr int kSignificantDigits = 15;

// Spreadsheets round the decimal digits, not the binary value: 1.005 is 1.01.
class Decimal {
 public:
  explicit Decimal(double magnitude = 0) {
    if (magnitude == 0) return;
    std::array<char, 32> written;
    char* const begin = written.data();
    char* const end =
        std::to_chars(begin, begin + written.size(), magnitude, std::chars_format::scientific).ptr;
    char* const e = std::find(begin, end, 'e');
    size_ = static_cast<int>(std::remove_copy(begin, e, digits_.data(), '.') - digits_.data());
    std::from_chars(e + (e[1] == '+' ? 2 : 1), end, point_);
    ++point_;
    round(kSignificantDigits - point_);
  }

  bool is_zero() const { return size_ == 0; }
  // Of the digits before the point; negative where zeros follow the point.
  int length() const { return is_zero() ? 0 : point_; }
  int decimals() const { return is_zero() ? 0 : size_ - point_; }
  char digit(int power) const {
    const int index = point_ - 1 - power;
    return index >= 0 && index < size_ ? digits_[index] : '0';
  }

  void shift(int power) { point_ += power; }
  void round(int decimals) {
    const int kept = point_ + decimals;
    if (kept >= size_) return;
    const bool up = kept >= 0 && digits_[kept] >= '5';
    size_ = std::max(kept, 0);
    while (size_ > 0 && digits_[size_ - 1] == (up ? '9' : '0')) --size_;
    if (up && size_ == 0) {
      digits_[size_++] = '0';
      ++point_;
    }
    if (up) ++digits_[size_ - 1];
  }

 private:
  std::array<char, 24> digits_{};  // With no zero at either end.
  int size_ = 0;
  int point_ = 0;
};

// The nearest fraction whose denominator is at most `most`, by continued fractions.
std::pair<double, double> nearest_fraction(double value, double most) {
  std::pair<double, double> before{1, 0};
  std::pair<double, double> best{std::floor(value), 1};
  const auto error = [&](const auto& fraction) { return std::abs(fraction.first / fraction.second - value); };
  for (double rest = value - best.first; rest > 1e-12;) {
    const double term = std::floor(1 / rest);
    const double taken = std::min(term, std::floor((most - before.second) / best.second));
    const std::pair next{taken * best.first + before.first, taken * best.second + before.second};
    if (taken < term) return taken > 0 && error(next) < error(best) ? next : best;
    before = std::exchange(best, next);
    rest = 1 / rest - term;
  }
  return best;
}

class FigureWriter {
 public:
  FigureWriter(std::string& text, const Section& section, double magnitude)
      : text_(text), section_(section), magnitude_(magnitude), number_(magnitude) {
    number_.shift(section.scale);
    if (section.has(Kind::slash)) {
      split_fraction();
    } else if (section.has(Kind::exponent)) {
      split_exponent();
    } else if (section.has(Kind::whole) || section.has(Kind::decimal)) {
      number_.round(section.count(Kind::decimal));
    }
  }

  bool write() {
    for (const Token& token : section_.tokens) write(token);
    return !number_.is_zero() || !numerator_.is_zero();
  }

 private:
  // With several places before the point, the exponent is a multiple of their number.
  void split_exponent() {
    if (number_.is_zero()) return;
    const int places = section_.count(Kind::whole);
    const int step = std::max(places, 1);
    for (int pass = 0; pass < 2; ++pass) {  // Rounding may add a digit.
      const int leading = number_.length() - std::min(places, 1);
      const int power = leading - (leading % step + step) % step;
      number_.shift(-power);
      number_.round(section_.count(Kind::decimal));
      power_ += power;
    }
  }

  void split_fraction() {
    constexpr int kFinestPlaces = 7;
    constexpr double kLargest = 1e100;
    const double value = std::min(magnitude_, kLargest);
    double whole = section_.has(Kind::whole) ? std::floor(value) : 0;
    const double fixed = std::min(section_.fixed_denominator, kLargest);
    const double most = std::pow(10, std::min(section_.count(Kind::denominator), kFinestPlaces)) - 1;
    auto [above, below] = fixed > 0 ? std::pair(std::round((value - whole) * fixed), fixed)
                                    : nearest_fraction(value - whole, most);
    if (section_.has(Kind::whole) && above == below) {
      ++whole;
      above = 0;
    }
    number_ = Decimal(whole);
    numerator_ = Decimal(above);
    denominator_ = Decimal(below);
    lacks_fraction_ = section_.has(Kind::whole) && above == 0;
  }

  int seen(Kind kind) const { return seen_[static_cast<std::size_t>(kind)]; }

  // Excel shows 12 under `0.##` as `12.`, which nobody means.
  bool shows_point() const {
    const auto is_forced = [](const Token& token) {
      return token.kind == Kind::decimal && token.text == "0";
    };
    return number_.decimals() > 0 || !section_.has(Kind::decimal) ||
           std::ranges::any_of(section_.tokens, is_forced);
  }

  void write_digits(const Decimal& number, int from, int to, bool grouped) {
    for (int power = from; power >= to; --power) {
      text_ += number.digit(power);
      has_digit_ = true;
      if (grouped && power > 0 && power % 3 == 0) text_ += ',';
    }
  }

  // The first place takes all the digits that have none. `?` pads to line a column up, so here it is `#`.
  void write_place(const Token& token, const Decimal& number) {
    const int power = section_.count(token.kind) - seen(token.kind);
    const bool forced = token.text == "0" || (power == 0 && (token.kind != Kind::whole || lacks_fraction_));
    if (power >= number.length() && !forced) return;
    write_digits(number, seen(token.kind) == 1 ? std::max(power, number.length() - 1) : power, power,
                 section_.grouped && token.kind == Kind::whole);
  }

  void write(const Token& token) {
    const bool in_fraction = seen(Kind::whole) == section_.count(Kind::whole) &&
                             seen(Kind::denominator) < section_.count(Kind::denominator);
    ++seen_[static_cast<std::size_t>(token.kind)];
    if (in_fraction && (lacks_fraction_ || (token.text == " " && !has_digit_))) return;
    switch (token.kind) {
      case Kind::whole: return write_place(token, number_);
      case Kind::numerator: return write_place(token, numerator_);
      case Kind::denominator: return write_place(token, denominator_);
      case Kind::power: return write_place(token, Decimal(std::abs(power_)));
      case Kind::decimal:
        if (token.text == "0" || seen(Kind::decimal) <= number_.decimals())
          text_ += number_.digit(-seen(Kind::decimal));
        return;
      case Kind::point:
        if (!section_.has(Kind::whole)) write_digits(number_, number_.length() - 1, 0, false);
        if (shows_point()) text_ += '.';
        return;
      case Kind::exponent:
        text_ += token.text[0];
        text_ += power_ < 0 ? "-" : token.text[1] == '+' ? "+" : "";
        return;
      case Kind::general:
      case Kind::text: return append_general(text_, magnitude_);
      default: text_ += token.text;
    }
  }

  std::string& text_;
  const Section& section_;
  double magnitude_;
  Decimal number_;
  Decimal numerator_;
  Decimal denominator_;
  int power_ = 0;
  bool has_digit_ = false;       // Among what was written.
  bool lacks_fraction_ = false;  // A mixed number that is whole.
  decltype(Section::counts) seen_{};
};

}  // namespace

void append_general(std::string& text, double value) {
  const std::size_t begin = text.size();
  append_number(text, value);
  if (text.size() - begin <= kSignificantDigits) return;
  std::array<char, 32> digits;
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                     std::chars_format::general, kSignificantDigits);
  text.resize(begin);
  append_number(text, parse_number({digits.data(), written.ptr}).value_or(value));
}

bool append_figure(std::string& text, const Section& section, double magnitude) {
  return FigureWriter(text, section, magnitude).write();
}

}  // namespace cardlathe::sheet
