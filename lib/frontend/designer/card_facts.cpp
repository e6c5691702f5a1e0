#include "frontend/designer/card_facts.h"

#include "base/strings.h"
#include "frontend/designer/card/markup.h"
#include "frontend/designer/mana.h"
#include "ir/side_columns.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kManifestColumns = 10;

std::string plain(std::string_view rules) {
  return replace_all(replace_all(without_emphasis(rules), "[[", ""), "]]", "");
}

// The faces from `first` to before `end` share one side, as the halves of a split card do.
ir::SideFacts facts_of(const Effective& card, std::size_t first, std::size_t end) {
  const auto each = [&](std::string_view separator, auto text_of) {
    std::vector<std::string> texts;
    for (std::size_t i = first; i < end; ++i) texts.push_back(text_of(card.design.faces[i], card.texts[i]));
    while (!texts.empty() && texts.back().empty()) texts.pop_back();
    return join(texts, separator);
  };
  const auto stats = [](const Face& face, const FaceText&) {
    return face.power + (face.toughness.empty() ? "" : "/") + face.toughness;
  };
  return {.name = each(" // ", [](const Face&, const FaceText& text) { return text.name; }),
          .cost = each(" // ", [](const Face& face, const FaceText&) { return face.mana_cost; }),
          .type = each(" // ", [](const Face&, const FaceText& text) { return text.type_line; }),
          .rules = each("\n---\n", [](const Face&, const FaceText& text) { return plain(text.rules); }),
          .pt = each(" // ", stats),
          .loyalty = each(" // ", [](const Face& face, const FaceText&) { return face.loyalty; }),
          .defense = each(" // ", [](const Face& face, const FaceText&) { return face.defense; }),
          .colors = in_color_order(each("", [](const Face& face, const FaceText&) { return face.colors; }))};
}

}  // namespace

const std::vector<ir::Column>& deck_columns() {
  static const std::vector<ir::Column> kColumns = [] {
    std::vector<ir::Column> columns = {{"@row", true}, {"@card_number", true}, {"@copy", true}, {"name"},
                                       {"mana_cost"},  {"type_line"},          {"kind"},        {"rarity"},
                                       {"set"},        {"collector_number"},   {"@layout"}};
    for (const std::string_view side : {ir::kFrontPrefix, ir::kBackPrefix}) {
      for (const ir::SideColumn& column : ir::kSideColumns)
        columns.push_back({fmt::format("{}{}", side, column.name)});
    }
    return columns;
  }();
  return kColumns;
}

std::vector<std::string> manifest_columns() {
  std::vector<std::string> names(kManifestColumns);
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = deck_columns()[i].name;
  return names;
}

std::vector<std::string> fields_of(const Effective& card, Kind kind, bool has_back_face) {
  const Design& design = card.design;
  std::vector<std::string> fields(4);
  fields.insert(fields.end(),
                {design.faces.front().mana_cost, card.texts.front().type_line, std::string(word_of(kind)),
                 design.card.rarity, card.footer.set, card.footer.number, design.card.layout});
  // The back of a meld card is only half of a face.
  const ir::SideFacts sides[] = {
      facts_of(card, 0, has_back_face ? 1 : design.faces.size()),
      has_back_face && kind != Kind::meld ? facts_of(card, 1, 2) : ir::SideFacts()};
  for (const ir::SideFacts& side : sides) {
    for (const ir::SideColumn& column : ir::kSideColumns) fields.push_back(side.*column.fact);
  }
  return fields;
}

}  // namespace cardlathe::designer
