#include "frontend/sheet/format/section.h"

#include <algorithm>
#include <charconv>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::sheet {
namespace {

using Kind = Token::Kind;
using Tokens = std::vector<Token>;

// These stand for the long date and the time of whoever opens the workbook.
constexpr std::uint32_t kSystemDate = 0xF800;
constexpr std::uint32_t kSystemTime = 0xF400;

std::optional<Kind> date_part(char letter) {
  switch (letter) {
    case 'y':
    case 'e': return Kind::year;
    case 'm': return Kind::month;
    case 'd': return Kind::day;
    case 'h': return Kind::hour;
    case 's': return Kind::second;
    default: return std::nullopt;
  }
}

class Scanner {
 public:
  explicit Scanner(std::string_view code) : code_(code), lower_(ascii_lower(code)) {}

  std::vector<Section> run() {
    while (at_ < code_.size()) scan();
    return std::move(sections_);
  }

 private:
  Section& section() { return sections_.back(); }
  bool sees(std::string_view word) const { return std::string_view(lower_).substr(at_).starts_with(word); }
  void add(Kind kind, std::string_view text) { section().tokens.push_back({kind, std::string(text)}); }

  std::string_view take(std::size_t length) {
    const std::string_view taken = code_.substr(at_, length);
    at_ += taken.size();
    return taken;
  }
  std::string_view take_character() { return take(first_code_points(code_.substr(at_), 1).size()); }
  std::string_view take_all(std::string_view set) { return take(lower_.find_first_not_of(set, at_) - at_); }
  std::string_view take_through(char end) {
    const std::string_view inside = take(code_.find(end, at_) - at_);
    take(1);
    return inside;
  }

  void scan() {
    if (sees("general")) return add(Kind::general, take(7));
    if (sees("am/pm")) return add(Kind::half_day, take(5));
    if (sees("a/p")) return add(Kind::half_day, take(3));
    if (sees("e+") || sees("e-")) return add(Kind::exponent, take(2));
    if (const char letter = lower_[at_]; const std::optional<Kind> part = date_part(letter)) {
      const std::string_view letters = take_all({&letter, 1});
      return add(*part, letter == 'e' ? "yyyy" : letters);
    }
    scan_sign(take_character());
  }

  void scan_sign(std::string_view sign) {
    switch (sign.front()) {
      case ';': sections_.emplace_back(); return;
      case '"': return add(Kind::literal, take_through('"'));
      case '\\': return add(Kind::literal, take_character());
      case '_': take_character(); return add(Kind::literal, " ");
      case '*': take_character(); return;  // It fills the column, and a card has none.
      case '[': return scan_bracket(take_through(']'));
      case '0':
      case '#':
      case '?': return add(Kind::whole, sign);
      case '.': return add(Kind::point, sign);
      case ',': return add(Kind::comma, sign);
      case '@': return add(Kind::text, sign);
      case '/': return scan_slash();
      case '%': section().scale += 2; [[fallthrough]];
      default: add(Kind::literal, sign);
    }
  }

  void scan_slash() {
    const Tokens& tokens = section().tokens;
    const bool divides = !tokens.empty() && tokens.back().is_digit() && at_ < code_.size() &&
                         (is_digit(code_[at_]) || sees("?") || sees("#"));
    add(divides ? Kind::slash : Kind::literal, "/");
    if (!divides || !is_digit(code_[at_]) || sees("0")) return;
    add(Kind::denominator, take_all("0123456789"));
    section().fixed_denominator = parse_number(tokens.back().text).value_or(1);
  }

  // Colours and the like leave no token.
  void scan_bracket(std::string_view inside) {
    if (inside.empty()) return;
    const std::string lower = ascii_lower(inside);
    if (inside.front() == '$') {
      const std::size_t dash = std::min(inside.find('-'), inside.size());
      add(Kind::literal, inside.substr(1, dash - 1));
      const std::string_view locale = inside.substr(std::min(dash + 1, inside.size()));
      std::from_chars(locale.data(), locale.data() + locale.size(), section().locale, 16);
      section().locale = locale == "x-sysdate"   ? kSystemDate
                         : locale == "x-systime" ? kSystemTime
                                                 : section().locale & 0xFFFF;
    } else if (const std::size_t end = inside.find_first_not_of("<=>"); end != 0 && end != inside.npos) {
      const auto has = [&](char sign) { return inside.find(sign) < end; };
      section().condition = {has('<'), has('='), has('>'),
                             parse_number(trim(inside.substr(end))).value_or(0)};
    } else if (lower.find_first_not_of(lower[0]) == lower.npos && lower.find_first_of("hms") == 0) {
      section().tokens.push_back({lower[0] == 'm' ? Kind::minute : *date_part(lower[0]), lower, true});
    }
  }

  std::string_view code_;
  std::string lower_;
  std::size_t at_ = 0;
  std::vector<Section> sections_{1};
};

// `m` is minutes after hours or before seconds, and `.00` after seconds is a part of one.
void settle_date(Tokens& tokens) {
  Token* previous = nullptr;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    if (token.kind < Kind::year) {
      const bool in_second = previous != nullptr && previous->kind == Kind::second && token.text == "0" &&
                             (tokens[i - 1].text == "." || tokens[i - 1].kind == Kind::second_part);
      token.kind = in_second ? Kind::second_part : Kind::literal;
      continue;
    }
    const auto make_minute = [](Token& month) {
      if (month.kind == Kind::month && month.text.size() <= 2) month.kind = Kind::minute;
    };
    if (previous != nullptr && previous->kind == Kind::hour) make_minute(token);
    if (previous != nullptr && token.kind == Kind::second) make_minute(*previous);
    previous = &token;
  }
}

// Between digits a comma groups thousands, and after them it divides by a thousand.
void settle_commas(Section& section) {
  Tokens& tokens = section.tokens;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i].kind != Kind::comma || !tokens[i - 1].is_digit()) continue;
    if (i + 1 < tokens.size() && tokens[i + 1].is_digit()) {
      section.grouped = true;
    } else {
      section.scale -= 3;
    }
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i--));
  }
}

void settle_digits(Tokens& tokens) {
  Kind part = Kind::whole;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Kind& kind = tokens[i].kind;
    if (tokens[i].is_digit()) {
      kind = part;
    } else if (kind == Kind::point && part == Kind::whole) {
      part = Kind::decimal;
    } else if (kind == Kind::exponent && part <= Kind::decimal) {
      part = Kind::power;
    } else if (kind == Kind::slash && part == Kind::whole) {
      part = Kind::denominator;
      for (std::size_t j = i; j > 0 && tokens[j - 1].is_digit(); --j) tokens[j - 1].kind = Kind::numerator;
    } else if (kind != Kind::general && kind != Kind::text) {
      kind = Kind::literal;
    }
  }
}

void count_tokens(Section& section) {
  section.counts = {};
  for (const Token& token : section.tokens) ++section.counts[static_cast<std::size_t>(token.kind)];
}

}  // namespace

std::vector<Section> parse_sections(std::string_view code) {
  std::vector<Section> sections = Scanner(code).run();
  for (Section& section : sections) {
    if (section.locale == kSystemDate) section = Scanner("dddd, mmmm d, yyyy").run().front();
    if (section.locale == kSystemTime) section = Scanner("h:mm:ss AM/PM").run().front();
    count_tokens(section);
    if (section.is_date_or_time()) {
      settle_date(section.tokens);
    } else {
      settle_commas(section);
      settle_digits(section.tokens);
    }
    count_tokens(section);
  }
  return sections;
}

}  // namespace cardlathe::sheet
