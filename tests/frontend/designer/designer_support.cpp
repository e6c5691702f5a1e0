#include "frontend/designer/designer_support.h"

#include <stdexcept>

#include "base/strings.h"
#include "cli/tmplc/tmplc.h"

namespace cardlathe::test {
namespace {

void collect_texts(const Json& nodes, std::vector<Json>& found) {
  if (nodes.array() == nullptr) return;
  for (const Json& node : *nodes.array()) {
    if (node.find("spans") != nullptr) found.push_back(node);
    collect_texts(node["children"], found);
  }
}

std::string text_of(const Json& node, bool styled) {
  std::string text;
  for (const Json& span : *node["spans"].array()) {
    const std::string slant = styled && span["italic"] == Json(true) ? "/" : "";
    if (styled && span.find("color") != nullptr) text += "<" + *span["color"].string() + ">";
    text.append(slant).append(*span[span.find("text") != nullptr ? "text" : "asset"].string()).append(slant);
  }
  return text;
}

}  // namespace

Strings Built::names() const {
  Strings all;
  for (const Json& card : cards) all.push_back(card.find("name") != nullptr ? *card["name"].string() : "");
  return all;
}

Strings Built::texts(std::size_t card, std::string_view side) const {
  std::vector<Json> nodes;
  collect_texts(cards.at(card)[side], nodes);
  Strings all;
  for (const Json& node : nodes) all.push_back(text_of(node, false));
  return all;
}

bool Built::says(std::string_view part, std::size_t card, std::string_view side) const {
  return has(join(texts(card, side), "|"), part);
}

Json Built::node(std::string_view part, std::size_t card) const {
  std::vector<Json> nodes;
  collect_texts(cards.at(card)["front"], nodes);
  for (const Json& node : nodes) {
    if (has(text_of(node, false), part)) return node;
  }
  throw std::runtime_error(fmt::format("no text holds `{}` in {}", part, join(texts(card), "|")));
}

std::string Built::styled(std::string_view part) const { return text_of(node(part), true); }

Built Studio::build(const std::string& name, std::string_view content, Strings options) const {
  options.insert(options.begin(), {"build", write(name, content), "--pack", pack, "--diagnostics", "json"});
  Built built{run(cli::tmplc_program(), options)};
  for (const std::string_view line : split(built.out, "\n")) {
    if (line.starts_with(R"({"type":"card")")) built.cards.push_back(*parse_json(line));
  }
  for (const std::string_view line : split(built.err, "\n")) {
    if (!line.empty()) built.codes.push_back(*(*parse_json(line))["code"].string());
  }
  return built;
}

assets::Bitmap Studio::paint(const std::string& name, std::string_view content, Strings options) const {
  options.insert(options.begin(), {write(name, content), "--pack", pack, "--dpi", "150", "-o", "-"});
  const Outcome outcome = cardrender(options);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return decode(outcome.out);
}

void Studio::use_probe(const std::vector<std::pair<std::string, std::string>>& edits) {
  pack = *this / "pack";
  std::filesystem::remove_all(pack);
  std::filesystem::copy(project_path("tests/frontend/designer/probe"), pack,
                        std::filesystem::copy_options::recursive);
  write("art.png", read_text(Path(pack) / "art.png"));
  std::string text = read_text(Path(pack) / "pack.json");
  for (const auto& [from, to] : edits) {
    if (!has(text, from)) throw std::runtime_error("the probe pack has no " + from);
    text.replace(text.find(from), from.size(), to);
  }
  write("pack/pack.json", text);
}

Color color_at_mm(const assets::Bitmap& bitmap, double x, double y) {
  return color_at(bitmap, x / 63, y / 88);
}

std::string saved_design(const std::string& members, const std::string& face) {
  return "{" + members + (members.empty() ? "" : ",") + R"("faces":[{)" + face +
         R"(}],"card":{"set":"abc","rarity":"rare",
    "artist":"Card Artist","colors":["R"],"faces":[{"name":"Ada, the Bold","printedNameEs":"Ada, la Audaz","manaCost":"{R}",
    "power":"2","toughness":"3","typeLine":{"en":"Legendary Creature — Human","es":"Criatura legendaria — Humano"},
    "rules":{"en":"Ada, the Bold attacks. Ada wins, Adam loses.","es":"Gira a la Ada, la Audaz junto al Ada."}}]}})";
}

}  // namespace cardlathe::test
