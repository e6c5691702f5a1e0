#include "output/pdf/pdf_content.h"

#include <doctest/doctest.h>

namespace cardlathe::test {

TEST_CASE("numbers in a PDF are short, and have no exponent") {
  pdf::PdfContent content;
  for (const double value : {0.0, -0.0004, 0.05, -12.3456, 0.9996, 100.0, 1e30, std::nan("")})
    content.number(value);
  CHECK(content.number(1e-7, 7).text == "0 0 0.05 -12.346 1 100 2000000000 0 0.0000001 ");
}

}  // namespace cardlathe::test
