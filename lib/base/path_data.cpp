#include "base/path_data.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/number.h"

namespace cardlathe::inline base {
namespace {

constexpr std::size_t kUsualSegments = 6;

class PathParser {
 public:
  explicit PathParser(std::string_view data) : data_(data) {}

  Result<Outline> parse() {
    char command = 0;
    outline_.reserve(kUsualSegments);
    while (skip_separators(), offset_ < data_.size()) {
      const char c = data_[offset_];
      if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(c) != std::string_view::npos) {
        if (command == 0 && c != 'M' && c != 'm') return fail("`M`");
        command = c;
        ++offset_;
      } else if (command == 0 || command == 'Z' || command == 'z') {
        return fail(command == 0 ? "`M`" : "a command letter");
      } else if (command == 'M' || command == 'm') {
        command = command == 'M' ? 'L' : 'l';  // Further pairs after a move are lines.
      }
      const std::size_t known = outline_.points().size();
      segment(command);
      if (!ok_) return fail("a number");
      if (!is_finite_from(known)) return fail("smaller numbers");
    }
    return std::move(outline_);
  }

 private:
  Failure fail(std::string_view wanted) const {
    return {fmt::format("path data needs {} at character {}", wanted, offset_ + 1)};
  }

  // Finite numbers can still add up to infinity.
  bool is_finite_from(std::size_t first) const {
    return std::all_of(outline_.points().begin() + first, outline_.points().end(),
                       [](Point point) { return std::isfinite(point.x) && std::isfinite(point.y); });
  }

  void skip_separators() {
    const auto separates = [](char c) {
      return c == ' ' || c == ',' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
    };
    while (offset_ < data_.size() && separates(data_[offset_])) ++offset_;
  }

  double number() {
    if (!ok_) return 0;
    skip_separators();
    const char* begin = data_.data() + offset_ + (data_.substr(offset_).starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(begin, data_.data() + data_.size(), value);
    ok_ = error != std::errc::invalid_argument && std::isfinite(value);
    if (ok_) offset_ = end - data_.data();
    return ok_ ? value : 0;
  }

  // Flags may run on into the next number, as in `a1 1 0 01.5.5`.
  bool flag() {
    skip_separators();
    ok_ = ok_ && offset_ < data_.size() && (data_[offset_] == '0' || data_[offset_] == '1');
    return ok_ && data_[offset_++] == '1';
  }

  Point point(Point origin) {
    const double x = number();
    return origin + Point{x, number()};
  }

  void segment(char command) {
    const Point origin = command >= 'a' ? current_ : Point{};
    const char kind = static_cast<char>(command | 0x20);
    const bool smooth = (kind == 's' && (previous_ == 'c' || previous_ == 's')) ||
                        (kind == 't' && (previous_ == 'q' || previous_ == 't'));
    const Point reflected = smooth ? current_ * 2 - control_ : current_;
    if (previous_ == 'z' && kind != 'm') outline_.move_to(current_);
    previous_ = kind;
    switch (kind) {
      case 'm': outline_.move_to(start_ = current_ = point(origin)); break;
      case 'l': outline_.line_to(current_ = point(origin)); break;
      case 'h': outline_.line_to(current_ = {origin.x + number(), current_.y}); break;
      case 'v': outline_.line_to(current_ = {current_.x, origin.y + number()}); break;
      case 'c': cubic(point(origin), origin); break;
      case 's': cubic(reflected, origin); break;
      case 'q': quadratic(point(origin), origin); break;
      case 't': quadratic(reflected, origin); break;
      case 'a': arc(origin); break;
      default: outline_.close(); current_ = start_;
    }
  }

  void cubic(Point first, Point origin) {
    control_ = point(origin);
    current_ = point(origin);
    outline_.curve_to(first, control_, current_);
  }

  void quadratic(Point control, Point origin) {
    const Point end = point(origin);
    outline_.curve_to(current_ + (control - current_) * (2.0 / 3), end + (control - end) * (2.0 / 3), end);
    control_ = control;
    current_ = end;
  }

  void arc(Point origin) {
    const Point radii = point({});
    const double tilt = number();
    const bool large = flag();
    const bool clockwise = flag();
    const Point from = std::exchange(current_, point(origin));
    if (from == current_) return;
    if (radii.x == 0 || radii.y == 0) {
      outline_.line_to(current_);
      return;
    }
    // Work where the ellipse is the unit circle; radii too small to span the ends grow until they do.
    Matrix frame = Matrix::rotate(tilt) * Matrix::scale(std::abs(radii.x), std::abs(radii.y));
    Point half = frame.inverse().apply((current_ - from) * 0.5);
    // The last digit of std::hypot() differs between systems, and would reach the IR.
    const double reach = length(half);
    if (reach > 1) {
      frame = frame * Matrix::scale(reach, reach);
      half = half * (1 / reach);
    }
    const double along = reach >= 1 ? 0 : std::sqrt(1 - reach * reach) / reach;
    const Point center = Point{-half.y, half.x} * (large == clockwise ? -along : along);
    const double start = std::atan2(-half.y - center.y, -half.x - center.x);
    double sweep = std::atan2(half.y - center.y, half.x - center.x) - start;
    if (clockwise != (sweep > 0)) sweep += (clockwise ? 2 : -2) * std::numbers::pi;
    const Point middle = (from + current_) * 0.5;
    outline_.arc(Matrix::translate(middle.x, middle.y) * frame * Matrix::translate(center.x, center.y), start,
                 sweep);
  }

  std::string_view data_;
  std::size_t offset_ = 0;
  bool ok_ = true;
  char previous_ = 0;
  Outline outline_;
  Point start_;
  Point current_;
  Point control_;
};

}  // namespace

Result<Outline> parse_path_data(std::string_view data) { return PathParser(data).parse(); }

std::string to_path_data(const Outline& outline) {
  std::string data;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    data += "MLCZ"[static_cast<int>(verb)];
    for (int i = 0; i < Outline::point_count(verb); ++i) {
      if (i > 0) data += ' ';
      append_number(data, points[i].x);
      data += ' ';
      append_number(data, points[i].y);
    }
  });
  return data;
}

}  // namespace cardlathe::inline base
