#include "base/polygons/polygons.h"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "base/region.h"

namespace cardlathe::test {
namespace {

using polygons::Polygon;
using polygons::Polygons;

void for_each_edge(const Polygons& polygons, const auto& visit) {
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
      visit(polygon[i].point(), polygon[(i + 1) % polygon.size()].point());
  }
}

int winding(const Polygons& polygons, Point point) {
  int count = 0;
  for_each_edge(polygons, [&](Point a, Point b) {
    if ((a.y > point.y) != (b.y > point.y) && a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y) > point.x)
      count += b.y > a.y ? 1 : -1;
  });
  return count;
}

double distance(const Polygons& polygons, Point point) {
  double least = HUGE_VAL;
  for_each_edge(polygons, [&](Point a, Point b) {
    const double along = std::clamp(dot(point - a, b - a) / std::max(dot(b - a, b - a), 1.0), 0.0, 1.0);
    least = std::min(least, length(a + (b - a) * along - point));
  });
  return least;
}

// On a coarse lattice, so that edges often touch and overlap.
Polygons scribble(std::mt19937& random, std::int64_t spacing) {
  const auto coordinate = [&] { return (static_cast<std::int64_t>(random() % 9) - 4) * spacing; };
  Polygons result(1 + random() % 2, Polygon(3 + random() % 8));
  for (Polygon& polygon : result) {
    for (polygons::Vertex& vertex : polygon) vertex = {coordinate(), coordinate()};
  }
  return result;
}

Point somewhere(std::mt19937& random, std::int64_t spacing) {
  const auto coordinate = [&] { return (static_cast<double>(random() % 9973) + 0.37) / 831 - 6; };
  return Point{coordinate(), coordinate()} * static_cast<double>(spacing);
}

double area(const Region& region) {
  double twice = 0;
  for (const Contour& contour : region.contours()) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point next = contour[(i + 1) % contour.size()];
      twice += contour[i].x * next.y - next.x * contour[i].y;
    }
  }
  return twice / 2;
}

}  // namespace

TEST_CASE("an overlay winds once round what its rule accepts, however tangled the polygons") {
  const polygons::Rule rule = [](int first, int second) { return first != 0 && second % 2 == 0; };
  std::mt19937 random(1);
  int wrong = 0;
  for (const std::int64_t spacing : {1L, 3L, 1000L, 1L << 36}) {
    for (int round = 0; round < 300; ++round) {
      const Polygons first = scribble(random, spacing);
      const Polygons second = scribble(random, spacing);
      const Polygons result = polygons::overlay(first, second, rule);
      for (int probe = 0; probe < 40; ++probe) {
        const Point point = somewhere(random, spacing);
        const int found = winding(result, point);
        const bool clear = std::min(distance(first, point), distance(second, point)) > 1;
        const bool wanted = rule(winding(first, point), winding(second, point));
        if (found < 0 || found > 1 || (clear && (found == 1) != wanted)) ++wrong;
      }
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("an offset with round corners holds what is within its distance") {
  std::mt19937 random(2);
  int wrong = 0;
  for (int round = 0; round < 300; ++round) {
    const Polygons area =
        polygons::overlay(scribble(random, 1000), {}, [](int first, int) { return first != 0; });
    const double reach = static_cast<double>(random() % 2000) - 700.5;
    const Polygons result = polygons::grown(area, {reach, Corner::round, 2});
    for (int probe = 0; probe < 40; ++probe) {
      const Point point = somewhere(random, 1000);
      const double outside = distance(area, point) * (winding(area, point) == 0 ? 1 : -1);
      if (std::abs(outside - reach) > 8 && (winding(result, point) == 1) != (outside < reach)) ++wrong;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("corners and caps have their shapes") {
  using doctest::Approx;
  using std::numbers::pi;
  const Outline square = Outline::rectangle({0, 0, 100, 100});
  CHECK(area(Region(square).grown(50)) == 40000);
  CHECK(area(Region(square).grown(50, Corner::round)) == Approx(30000 + 2500 * pi).epsilon(0.001));
  CHECK(area(Region(square).grown(50, Corner::cut)) == Approx(30000 + 2500 * 8 * std::tan(pi / 8)));
  CHECK(Region(square).grown(-50).contours().empty());
  CHECK(area(Region::stroke(square, 20, Corner::sharp, Cap::butt)) == 8000);
  const Outline line = Outline().move_to({0, 0}).line_to({100, 0});
  CHECK(area(Region::stroke(line, 100, Corner::sharp, Cap::butt)) == 10000);
  CHECK(area(Region::stroke(line, 100, Corner::sharp, Cap::square)) == 20000);
  CHECK(area(Region::stroke(line, 100, Corner::sharp, Cap::round)) ==
        Approx(10000 + 2500 * pi).epsilon(0.001));
}

TEST_CASE("shapes that touch at a corner stay apart, and those that share a side become one") {
  const Region square(Outline::rectangle({0, 0, 10, 10}));
  CHECK((square + square.moved(10, 10)).contours().size() == 2);
  CHECK((square + square.moved(10, 0)).contours().at(0).size() == 4);
}

TEST_CASE("a coordinate may be of any size") {
  const Region square(Outline::rectangle({0, 0, 10, 10}));
  CHECK(area(square & Region(Outline::rectangle({-1e300, -1e300, 2e300, 2e300}))) == 100);
}

}  // namespace cardlathe::test
