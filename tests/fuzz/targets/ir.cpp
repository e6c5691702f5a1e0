// The deck IR, through layout and paint.
#include <sstream>
#include "base/json.h"
#include "base/strings.h"
#include "fuzz/harness/drawing.h"
#include "fuzz/harness/target.h"
#include "ir/reader.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const Path folder = real_path("tests/render");
  Files files;
  files.allow(folder);
  std::istringstream in{std::string(input)};
  draw_deck(Depth::paint, [&](ir::Sink& sink) { ir::read(in, {"deck.jsonl", folder}, files, sink); });
}

// A deck for each node of the tree that has every kind, since small inputs run fast.
Inputs seeds() {
  const std::string tree = test::read_text("tests/render/tree.jsonl");
  std::vector<std::string_view> heads;
  Inputs inputs;
  for (const std::string_view line : split(trim(tree), "\n")) {
    const Json record = *parse_json(line);
    if (record["front"].array() == nullptr) {
      heads.push_back(line);
      continue;
    }
    for (const Json& node : *record["front"].array()) {
      std::string& deck = inputs.emplace_back();
      for (const std::string_view head : heads) {
        const Json id = (*parse_json(head))["id"];
        if (id.is_null() || test::has(node.dump(), id.dump())) deck += fmt::format("{}\n", head);
      }
      deck += R"({"type":"card","deck":"Tree","row":1,"copy":1,"number":1,"stem":"a","front":[)" +
              node.dump() +
              "]}\n"
              R"({"type":"end","cards":1,"errors":0})"
              "\n";
    }
  }
  return inputs;
}

const Registration kTarget({"ir", run, seeds, {"docs/reference/ir.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
