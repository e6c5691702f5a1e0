#include <doctest/doctest.h>

#include "base/path_data.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

void check_near(const Box& actual, const Box& expected) {
  CHECK(actual.grown(0.01).contains(expected));
  CHECK(expected.grown(0.01).contains(actual));
}

}  // namespace

TEST_CASE("a turn is clockwise, and exact at right angles") {
  CHECK(Matrix::rotate(450).apply({1, 0}) == Point{0, 1});
  const Matrix m = Matrix::translate(3, 4) * Matrix::rotate(30) * Matrix::scale(2, 5);
  check_near((m.inverse() * m).bounds({1, 2, 3, 4}), {1, 2, 3, 4});
}

TEST_CASE("bounds follow the curve, not its handles") {
  check_near(parse_path_data("M0 0C0 4 4 4 4 0")->bounds(), {0, 0, 4, 3});
  check_near(Outline::rectangle({1, 1, 4, 2}, 99).bounds(), {1, 1, 4, 2});
}

TEST_CASE("path data: relative, implied and smooth segments") {
  CHECK(to_path_data(*parse_path_data("m1,1 2-1h1v.5.5z l1 1")) == "M1 1L3 0L4 0L4 0.5L4 1ZM1 1L2 2");
  CHECK(*parse_path_data("M0 0C0 1 1 2 2 2s2-1 2-2") == *parse_path_data("M0 0C0 1 1 2 2 2C3 2 4 1 4 0"));
  CHECK(*parse_path_data("M0 0q3 3 6 0t6 0") == *parse_path_data("M0 0Q3 3 6 0Q9-3 12 0"));
}

TEST_CASE("path data: arcs take the side and length that their flags say") {
  check_near(parse_path_data("M0 0A1 1 0 0 1 1 1")->bounds(), {0, 0, 1, 1});
  check_near(parse_path_data("M0 0A1 1 0 1 1 1 1")->bounds(), {0, -1, 2, 2});
  check_near(parse_path_data("M0 0a1 1 0 101 1")->bounds(), {-1, 0, 2, 2});
  check_near(parse_path_data("M0 0A.1.1 0 0 1 4 0")->bounds(), {0, -2, 4, 2});
}

TEST_CASE("malformed path data names the character") {
  CHECK(has(parse_path_data("L1 1").error().message, "`M` at character 1"));
  CHECK(has(parse_path_data("M1 1 L2 x").error().message, "a number at character 9"));
  CHECK_FALSE(parse_path_data("M0 0z 1 1"));
  CHECK(has(parse_path_data("M1e308 0h1e308").error().message, "smaller numbers at character 15"));
}

}  // namespace cardlathe::test
