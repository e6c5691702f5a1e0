#include "frontend/goblin/generate/card_face.h"

#include "base/number.h"
#include "base/strings.h"
#include "drawing/layout/layout.h"
#include "frontend/goblin/generate/other_cards.h"

namespace cardlathe::goblin {
namespace {

std::optional<std::size_t> chosen_row(const Pending& row, const SheetRows& rows, Evaluator& evaluator) {
  const Term& term = row.from->term;
  const std::string_view sheet = rows.sheet().name.text;
  if (term.type.is_row()) return static_cast<std::size_t>(row.number);
  if (term.type != kNumber) {
    const std::optional<std::size_t> found = rows.find(row.text);
    if (!found)
      evaluator.fail(kBadKey, term.site,
                     fmt::format("no row of {} has the key `{}`", sheet, abbreviate(row.text)),
                     rows.hint_for(row.text));
    return found;
  }
  if (Range{1, static_cast<double>(rows.size()), true}.holds(row.number))
    return static_cast<std::size_t>(row.number) - 1;
  evaluator.fail(kNoSuchCard, term.site,
                 fmt::format("{} has {}, so there is no row {}", sheet, counted(rows.size(), "row"),
                             number_text(row.number)),
                 "rows count from 1, without the header");
  return std::nullopt;
}

std::optional<int> chosen_card(const Draft& draft, int deck, Evaluator& evaluator) {
  OtherCards& others = evaluator.others();
  const std::string_view name = others.deck(deck).name.text;
  if (draft.card) {
    const int size = others.size_of(deck);
    if (draft.card.number <= size) return static_cast<int>(draft.card.number);
    evaluator.fail(kNoSuchCard, draft.card.from->term.site,
                   fmt::format("{} has {}, so there is no card {}", name, counted(size, "card"),
                               number_text(draft.card.number)));
    return std::nullopt;
  }
  const std::optional<std::size_t> row =
      chosen_row(draft.row, evaluator.rows_of(others.deck(deck).sheet), evaluator);
  const std::optional<int> number = row ? others.first_of_row(deck, *row) : std::nullopt;
  if (row && !number) {
    evaluator.fail(kNoSuchCard, draft.row.from->term.site,
                   fmt::format("{} makes no card of row {}", name, *row + 1),
                   "its `where` or its `count` leaves that row out");
  }
  return number;
}

// Adds to `count`, and gives how deep their groups go.
int measure(const ir::Nodes& nodes, std::size_t& count) {
  count += nodes.size();
  int depth = 0;
  for (const ir::Node& node : nodes) {
    if (const auto* group = std::get_if<ir::Group>(&node.shape))
      depth = std::max({depth, 1 + measure(group->children, count), 1 + measure(group->mask, count)});
  }
  return depth;
}

// As large as fits the sides that are given.
Size size_within(const ir::Group& box, const ir::Stock& shown, const ir::Stock& host) {
  const Size true_size{shown.width_mm * host.x_units / host.width_mm,
                       shown.height_mm * host.y_units / host.height_mm};
  double scale = box.width.is_fixed() || box.height.is_fixed() ? HUGE_VAL : 1;
  if (box.width.is_fixed()) scale = box.width.value / true_size.width;
  if (box.height.is_fixed()) scale = std::min(scale, box.height.value / true_size.height);
  return {true_size.width * scale, true_size.height * scale};
}

// Puts the card in the middle of `box`, which hands it its outline and its corners.
void place(const ir::Nodes& face, ir::Stock shown, bool is_back, Size size, ir::Group& box) {
  if (box.radius > 0 && !size.empty())
    shown.radius_mm = std::exchange(box.radius, 0) * shown.width_mm / size.width;
  scene::CutRef cut = layout::cut_of(shown);
  if (is_back && !shown.shape_path.empty()) cut = scene::mirrored(*cut);
  const auto edge_in = [&](double width, double height) {
    return cut->edge.transformed(Matrix::scale(width / shown.width_mm, height / shown.height_mm));
  };

  ir::Group card{{size.width}, {size.height}, shown.x_units, shown.y_units};
  card.clip_path = edge_in(shown.x_units, shown.y_units);
  if (shown.ground == ir::Ground::white) card.children = *plain_back(shown);
  card.children.insert(card.children.end(), face.begin(), face.end());
  if (!box.width.is_fixed()) box.width = {size.width};
  if (!box.height.is_fixed()) box.height = {size.height};
  const Point corner{(box.width.value - size.width) / 2, (box.height.value - size.height) / 2};
  box.children.push_back({std::move(card), corner.x, corner.y});
  if (std::holds_alternative<ir::NoPaint>(box.stroke.paint)) return;
  box.children.push_back(
      {ir::PathShape{.d = edge_in(size.width, size.height), .stroke = std::exchange(box.stroke, {})},
       corner.x, corner.y});
}

}  // namespace

void fill_card_face(const Draft& draft, Site site, Evaluator& evaluator, std::size_t& nodes,
                    ir::Group& group) {
  if (draft.node.fill || draft.node.shares.width != 0 || draft.node.shares.height != 0) {
    return evaluator.fail(kBadValue, site, "a CardFace cannot take its size from the room that is left",
                          "give it a `width` or a `height` that does not depend on `fill`");
  }
  const auto deck = static_cast<int>(draft.deck.number);
  const std::optional<int> number = chosen_card(draft, deck, evaluator);
  const bool is_back = draft.side.text == "back";
  OtherCards& others = evaluator.others();
  const ir::Face face = number ? others.draw({deck, *number, is_back}, evaluator, site) : nullptr;
  if (!face) return;
  constexpr int kOwnGroups = 2;
  if (measure(*face, nodes) + kOwnGroups >= kMaxContainerDepth)
    return evaluator.fail(
        kFaceTooLarge, site,
        fmt::format("with the card that this draws, containers are nested more than {} deep",
                    kMaxContainerDepth));
  if (nodes > kMaxRaisedNodes)
    return evaluator.fail(
        kFaceTooLarge, site,
        fmt::format("the cards that this face draws hold more than {} nodes", kMaxRaisedNodes));
  const ir::Stock& shown = others.deck(deck).stock;
  place(*face, shown, is_back, size_within(group, shown, evaluator.deck().stock), group);
}

}  // namespace cardlathe::goblin
