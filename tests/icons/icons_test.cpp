#include "assets/icons.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "assets/icons/catalogue.h"
#include "ir/icon_codes.h"

namespace cardlathe::test {

TEST_CASE("the catalogue has each icon code once, and no other") {
  std::vector<std::string_view> codes;
  for (const auto& entry : assets::icons::catalogue())
    codes.insert(codes.end(), entry.codes.begin(), entry.codes.end());
  std::ranges::sort(codes);
  std::vector<std::string_view> odd;
  std::ranges::set_symmetric_difference(codes, ir::icon_codes(), std::back_inserter(odd));
  for (const std::string_view code : odd) FAIL_CHECK(std::string(code));
  CHECK(assets::find_icon("hearts", ir::IconStyle::flat_dark) == nullptr);
}

}  // namespace cardlathe::test
