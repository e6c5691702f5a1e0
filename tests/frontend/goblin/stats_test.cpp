#include <doctest/doctest.h>

#include "base/json.h"
#include "frontend/goblin/goblin_support.h"

namespace cardlathe::test {
namespace {

Outcome stats(const std::string& columns, const std::string& rows, std::vector<std::string> options = {}) {
  const Scratch folder;
  folder.write("Items.csv", rows);
  const std::string source = folder.write(
      "a.goblin",
      "Enum: Tag\n  case Big\n  case Fast\nSheet: Items\n  column tags: Set<Tag>\n  column n: Number = 1\n" +
          columns + "Template: Face\n" + card_block("  count: [n]\n"));
  options.insert(options.begin(), {"stats", source});
  return tmplc(options);
}

constexpr const char* kCost = "  column cost: Number\n";
constexpr const char* kRows = "tags;n;cost\nfast, BIG;3;1,5\nFast;;01,50\n;2;6\nBig;;\nBig;0;9\n";

}  // namespace

TEST_CASE("stats count what the cells of physical cards mean") {
  const Json deck = (*parse_json(stats(kCost, kRows, {"--json"}).out))["Main"];
  CHECK(deck["cost"].dump() ==
        R"({"cards":6,"blank":1,"mean":3,"median":1.5,"sum":18,"min":1.5,"max":6,"counts":{"1.5":4,"6":2}})");
  CHECK(deck["tags"].dump() == R"({"cards":5,"blank":2,"counts":{"Big":4,"Fast":4}})");
  CHECK(deck["n"]["counts"].dump() == R"({"1":2,"2":2,"3":3})");
}

TEST_CASE("--by groups cards by each value of a column") {
  const Json deck = (*parse_json(stats(kCost, kRows, {"--by", "tags", "--json"}).out))["Main"];
  CHECK(deck["Fast"]["cost"]["sum"] == Json(6));
  CHECK(deck["Big"]["cost"]["blank"] == Json(1));
  CHECK(deck[""]["cost"]["mean"] == Json(6));
  const Outcome unknown = stats(kCost, kRows, {"--by", "cots"});
  CHECK(unknown.status == 2);
  CHECK(has(unknown.err, "`cost`"));
}

TEST_CASE("histograms show gaps, and gather many values") {
  CHECK(has(stats(kCost, "tags,n,cost\n,2,1\n,1,3\n").out,
            "  cost: mean 1.67, median 1, from 1 to 3, sum 5\n    1  2 ##\n    2  0\n    3  1 #\n"));
  std::string rows = "tags,n,cost\n";
  for (int cost = 3; cost < 43; ++cost) rows += fmt::format(",1,{}\n", cost);
  CHECK(has(stats(kCost, rows).out, "    0 to 4    2 ##\n    5 to 9    5 #####\n"));
  CHECK(has(stats("  column t: Text\n", "tags,t\n,a\x1B[2Jb\n").out, "a [2Jb"));
}

}  // namespace cardlathe::test
