#include <doctest/doctest.h>

#include "reading.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

std::string read(const std::string& csv, sheet::Holds holds = sheet::Holds::numbers) {
  return outcome(csv, {.columns = {{"name"}, {.name = "n", .holds = holds}}});
}

}  // namespace

TEST_CASE("a mark before three digits may part thousands") {
  CHECK(read("name;n\nGold;1.000\n") == "S017 2:6 `1.000` under `n` could be 1, but may mean 1000");
  CHECK(read("name;n\nGold;1,250\nCoin;1,5\n").starts_with("S017 2:6"));
  CHECK(read("name,n\nGold,1.000\n").ends_with("may mean 1000[Gold|1.000]"));
  CHECK(read("name,n\nGold,1.000\nCoin,1.5\n") == "[Gold|1.000][Coin|1.5]");
  CHECK(read("name,n\nGold,3.142\n") == "[Gold|3.142]");
  CHECK(read("name;n\nGold;0,125\n") == "[Gold|0,125]");
  CHECK(read("name;n\nGold;1.000\n", sheet::Holds::text) == "[Gold|1.000]");
}

TEST_CASE("a figure may be a star, but no formula error or price") {
  const auto figure = [](const std::string& cell) {
    return read("name,n\nImp," + cell + "\n", sheet::Holds::figures);
  };
  CHECK(figure("1+*") == "[Imp|1+*]");
  CHECK(figure("#DIV/0!") == "S008 2:5 `#DIV/0!` under `n` is a formula error");
  for (const char* cell : {"$1.50", "25%", "3 €", "\"1,200\""}) CHECK(figure(cell).starts_with("S018 2:5"));
}

TEST_CASE("a closing total is left out only if it says so and adds up") {
  CHECK(read("name,n\nA,1\nB,2\nTotal:,3\n").ends_with("so it is left out[A|1][B|2]"));
  CHECK(read("name,n\nA,1\nB,2\nTotal,9\n").ends_with("read like any other[A|1][B|2][Total|9]"));
  CHECK(read("name,n\nA,1\nB,2\nC,3\n,6\n").starts_with("S015 5:1"));
  CHECK(read("name,n\nA,1\nB,2\nTotal War,3\n") == "[A|1][B|2][Total War|3]");
  for (const std::string label : {"Total cards in deck", "Grand Total", "Deck total"})
    CHECK(read("name,n\nA,1\nB,2\n" + label + ",3\n").ends_with("so it is left out[A|1][B|2]"));
  CHECK(read("name,n\nA,1\nB,2\nTotal: 3,\n").starts_with("S015 4:1"));
  CHECK(read("name,n\nA,1\nB,2\nTotal,3\nAverage,1.5\n").starts_with("S015 4:1"));
}

}  // namespace cardlathe::test
