#include "output/pdf/pdf_content.h"

#include <doctest/doctest.h>

namespace cardlathe::test {

TEST_CASE("numbers in a PDF are short, and have no exponent") {
  pdf::PdfContent content;
  for (const double value : {0.0, -0.0004, 0.05, -12.3456, 0.9996, 100.0, 1e30, std::nan("")})
    content.number(value);
  CHECK(content.number(1e-7, 7).text == "0 0 0.05 -12.346 1 100 2000000000 0 0.0000001 ");
}

TEST_CASE("the longest numbers fit in a path") {
  const Point far{-1999999999.001, -1e30};
  pdf::PdfContent content;
  content.path(Outline().move_to({0.5, 10}).curve_to(far, far, far).close()).number(far.x, 7);
  CHECK(content.text.starts_with("0.5 10 m -1999999999.001 -2000000000 -1999999999.001 "));
  CHECK(content.text.find(" -2000000000 c h -1999999999.00") != std::string::npos);
}

}  // namespace cardlathe::test
