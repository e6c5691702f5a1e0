#include "frontend/sheet/format/dates.h"

#include <fast_float/fast_float.h>
#include <unicode/uloc.h>
#include <unicode/unistr.h>
#include <unicode/ures.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/strings.h"

namespace cardlathe::sheet {
namespace {

namespace chrono = std::chrono;
using Kind = Token::Kind;

constexpr std::int64_t kDaySeconds = 86'400;
constexpr int kFinestPlaces = 3;
// Excel counts a 29 February 1900, which never was.
constexpr std::int64_t kFalseLeapDay = 60;

chrono::sys_days day_zero(Epoch epoch) {
  return epoch == Epoch::from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
}

// Empty if ICU has none in that language.
std::string calendar_name(const char* language, const char* list, const char* width, unsigned index) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUResourceBundlePointer bundle(ures_openDirect(nullptr, language, &status));
  for (const char* key : {"calendar", "gregorian", list, "format", width})
    bundle.adoptInstead(ures_getByKey(bundle.getAlias(), key, nullptr, &status));
  const icu::UnicodeString name =
      icu::ures_getUnicodeStringByIndex(bundle.getAlias(), static_cast<int>(index), &status);
  std::string text;
  return U_SUCCESS(status) ? name.toUTF8String(text) : text;
}

// Of a month or a weekday, from 0. Three letters in the format ask for the short name, and five for the
// initial.
std::string name_of(const Token& token, unsigned index, std::uint32_t locale) {
  constexpr std::string_view kMonths[] = {"January",   "February", "March",    "April",
                                          "May",       "June",     "July",     "August",
                                          "September", "October",  "November", "December"};
  constexpr std::string_view kDays[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                        "Thursday", "Friday", "Saturday"};
  constexpr std::uint32_t kLanguageBits = 0x3FF;
  constexpr std::uint32_t kEnglish = 9;
  const bool is_month = token.kind == Kind::month;
  const bool is_short = token.text.size() == 3;
  std::string name;
  if (const std::uint32_t language = locale & kLanguageBits; language != 0 && language != kEnglish) {
    std::array<char, ULOC_FULLNAME_CAPACITY> code{};
    UErrorCode status = U_ZERO_ERROR;
    uloc_getLocaleForLCID(language, code.data(), code.size() - 1, &status);
    if (U_SUCCESS(status))
      name = calendar_name(code.data(), is_month ? "monthNames" : "dayNames",
                           is_short ? "abbreviated" : "wide", index);
  }
  if (name.empty()) name = (is_month ? kMonths[index] : kDays[index]).substr(0, is_short ? 3 : name.npos);
  return is_month && token.text.size() == 5 ? std::string(first_code_points(name, 1)) : name;
}

void append_padded(std::string& text, std::int64_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  if (digits.size() < width) text.append(width - digits.size(), '0');
  text += digits;
}

struct Moment {
  chrono::year_month_day date;
  unsigned weekday = 0;
  std::int64_t seconds = 0;  // Since day zero, for elapsed time.
  std::int64_t clock = 0;    // Seconds since midnight.
  std::string second_part;
};

Moment moment_of(double days, Epoch epoch, int places) {
  const auto unit = static_cast<std::int64_t>(std::pow(10, places));
  const std::int64_t ticks = std::llround(days * static_cast<double>(kDaySeconds * unit));
  const std::int64_t day_ticks = kDaySeconds * unit;
  const std::int64_t of_day = (ticks % day_ticks + day_ticks) % day_ticks;
  const std::int64_t day = (ticks - of_day) / day_ticks;
  const chrono::sys_days counted = day_zero(epoch) + chrono::days(day);
  Moment moment{counted, chrono::weekday(counted).c_encoding(), ticks / unit, of_day / unit};
  if (epoch == Epoch::from_1900 && day > 0 && day <= kFalseLeapDay)
    moment.date = day == kFalseLeapDay ? chrono::year(1900) / 2 / 29
                                       : chrono::year_month_day(counted + chrono::days(1));
  append_padded(moment.second_part, of_day % unit, places);
  return moment;
}

void append_part(std::string& text, const Token& token, const Section& section, const Moment& moment) {
  const std::size_t letters = token.text.size();
  const auto number = [&](std::int64_t value) {
    append_padded(text, value, std::min<std::size_t>(letters, 2));
  };
  const std::int64_t hour = moment.clock / 3600;
  const int year = static_cast<int>(moment.date.year());
  const auto month = static_cast<unsigned>(moment.date.month());
  switch (token.kind) {
    case Kind::year: return letters > 2 ? append_padded(text, year, 4) : append_padded(text, year % 100, 2);
    case Kind::month:
      if (letters <= 2) return number(month);
      text += name_of(token, month - 1, section.locale);
      return;
    case Kind::day:
      if (letters <= 2) return number(static_cast<unsigned>(moment.date.day()));
      text += name_of(token, moment.weekday, section.locale);
      return;
    case Kind::hour:
      return number(token.elapsed                 ? moment.seconds / 3600
                    : section.has(Kind::half_day) ? (hour + 11) % 12 + 1
                                                  : hour);
    case Kind::minute: return number(token.elapsed ? moment.seconds / 60 : moment.clock / 60 % 60);
    case Kind::second: return number(token.elapsed ? moment.seconds : moment.clock % 60);
    case Kind::half_day:
      text += letters == 3 ? token.text.substr(hour < 12 ? 0 : 2, 1) : hour < 12 ? "AM" : "PM";
      return;
    default: text += token.text;
  }
}

}  // namespace

bool append_date(std::string& text, const Section& section, double days, Epoch epoch) {
  constexpr double kFarthest = 4e6;
  constexpr int kLastYear = 9999;
  if (std::abs(days) > kFarthest) return false;
  const bool runs_back = days < 0 && std::ranges::any_of(section.tokens, &Token::elapsed);
  const Moment moment =
      moment_of(runs_back ? -days : days, epoch, std::min(section.count(Kind::second_part), kFinestPlaces));
  if (const int year = static_cast<int>(moment.date.year()); year < 1 || year > kLastYear) return false;
  if (runs_back) text += '-';
  std::size_t place = 0;
  for (const Token& token : section.tokens) {
    if (token.kind == Kind::second_part) {
      text += place < moment.second_part.size() ? moment.second_part[place++] : '0';
    } else {
      append_part(text, token, section, moment);
    }
  }
  return true;
}

std::optional<double> parse_days(std::string_view text, Epoch epoch) {
  const double sign = text.starts_with('-') ? -1 : 1;
  const bool is_duration = text.find("PT") <= 1;
  std::array<double, 6> parts{};  // From the year to the second.
  std::size_t count = is_duration ? 3 : 0;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); count < parts.size() && (at = std::find_if(at, end, is_digit)) != end;)
    at = fast_float::from_chars(at, end, parts[count++], fast_float::chars_format::fixed).ptr;
  const double time = parts[3] / 24 + parts[4] / (24 * 60) + parts[5] / kDaySeconds;
  if (!std::isfinite(time)) return std::nullopt;
  if (is_duration) return sign * time;
  if (count < 3 || parts[0] > 9999 || parts[1] > 12 || parts[2] > 31) return std::nullopt;
  const chrono::year_month_day date = chrono::year(static_cast<int>(sign * parts[0])) /
                                      static_cast<int>(parts[1]) / static_cast<int>(parts[2]);
  if (!date.ok()) return std::nullopt;
  const std::int64_t day = (chrono::sys_days(date) - day_zero(epoch)).count();
  const bool before_leap = epoch == Epoch::from_1900 && day > 1 && day <= kFalseLeapDay;
  return static_cast<double>(day - (before_leap ? 1 : 0)) + time;
}

}  // namespace cardlathe::sheet
