// Card data for the designer: records or saved designs as JSON, or else a table, and a part
// `collection.json`.
#include "base/json.h"
#include "base/strings.h"
#include "fuzz/harness/readers.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const std::string source = input.starts_with("name,") ? "deck.csv" : "deck.json";
  const Parts parts = split_parts(input, source);
  draw_designs({.source = source,
                .pack = "builtin",
                .collection = parts.contains("collection.json") ? "collection.json" : "",
                .language = parts.contains("es") ? "es" : ""},
               parts);
}

Inputs seeds() {
  const std::string records = test::read_text("examples/lanternfall/records.json");
  Inputs inputs = {records +
                   part("collection.json", test::read_text("examples/lanternfall/collection.json"))};
  const Json parsed = *parse_json(records);
  for (const Json& record : *parsed.array()) inputs.push_back(record.dump());
  const std::string table = test::read_text("examples/lanternfall/cards.csv");
  const std::vector<std::string_view> rows = split(trim(table), "\n");
  for (std::size_t row = 1; row < rows.size(); ++row)
    inputs.push_back(fmt::format("{}\n{}\n", rows[0], rows[row]));
  return inputs;
}

const Registration kTarget(
    {"cards", run, seeds, {"docs/reference/card-data.md"}, {"\\n", " // ", " \u2014 "}});

}  // namespace
}  // namespace cardlathe::fuzz
