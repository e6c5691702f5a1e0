// What a deck of designed cards becomes at a shop, on paper and on a virtual table.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

Outcome render_sheet(const Studio& studio, std::string_view csv, Strings options) {
  options.insert(options.end(), {studio.write("cards.csv", csv), "--pack", "builtin"});
  return cardrender(options);
}

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

}  // namespace

TEST_CASE("an order has a slot for each copy, the common back, and the backs of double-faced cards") {
  const Studio studio;
  const auto order = [&](Strings options) {
    options.insert(options.end(), {"--for", "mpc", "--dpi", "20", "-o", studio / "out/"});
    CHECK(render_sheet(studio, "name,count,back_name\nFox,3,\nDay,1,Night\n", options).status == 0);
    return without_spaces(read_text(studio / "out/order.xml"));
  };
  const std::string whole = order({});
  for (const char* part :
       {"<quantity>4</quantity>",
        "<fronts><card><id>001-fox-front.png</id><sourceType>LocalFile</sourceType><slots>0,1,2</slots>",
        "<backs><card><id>002-day-back.png</id><sourceType>LocalFile</sourceType><slots>3</slots>",
        "<cardback>cards-default-back.png</cardback>"})
    CHECK_MESSAGE(has(whole, part), part);
  CHECK(std::filesystem::exists(studio / "out/cards-default-back.png"));
  CHECK(order({"--rows", "2"}) == whole);
}

TEST_CASE("an order leaves out cards of another size, with a warning") {
  const Studio studio;
  const std::string cards =
      studio.write("cards.json", R"([{"name":"Fox"},{"name":"Plot","layout":"scheme","oversized":true}])");
  CHECK(
      has(cardrender({cards, "--pack", "builtin", "--for", "mpc", "--dpi", "20", "-o", studio / "out/"}).err,
          "R060"));
  CHECK(has(read_text(studio / "out/order.xml"), "<quantity>1</quantity>"));
}

}  // namespace cardlathe::test
