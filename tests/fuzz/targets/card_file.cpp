// The file that `--cards` names, which is skimmed as a stream and may be gzipped.
#include "fuzz/harness/readers.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  draw_designs({.source = "deck.txt", .pack = "builtin", .cards = "all.jsonl"},
               {{"all.jsonl", std::string(input)}});
}

Inputs seeds() {
  const std::string records = test::read_text("examples/lanternfall/records.json");
  return {records, R"({"object":"list","data":)" + records + "}",
          test::shell("gzip -nc examples/lanternfall/records.json").out};
}

const Registration kTarget(
    {"card_file", run, seeds, {}, {"\\\"", "\\\\", "\"card_faces\":[", "\"data\":[", "\"printed_name\":"}});

}  // namespace
}  // namespace cardlathe::fuzz
