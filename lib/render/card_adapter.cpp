#include "render/card_adapter.h"

#include "base/strings.h"
#include "drawing/layout/placement.h"
#include "ir/usual_sizes.h"

namespace cardlathe::render {
namespace {

constexpr auto kArtColumns = words("@front_art", "@back_art");

// Adds where each piece of art was, as `x y width height`.
void strip(ir::Nodes& nodes, const Matrix& to_mm, std::vector<std::string>& zones) {
  for (ir::Node& node : nodes) {
    auto* group = std::get_if<ir::Group>(&node.shape);
    if (group == nullptr) continue;
    const Size size{group->width.value, group->height.value};
    const Matrix inner = to_mm * layout::placement(node, size, {node.x, node.y});
    if (node.role != ir::Role::art) {
      strip(group->children, inner * layout::inner_transform(*group, size), zones);
      continue;
    }
    const Box box = inner.bounds(Box::of(size));
    const auto mm = [](double length) { return std::round(length * 1000) / 1000 + 0.0; };
    std::string zone = fmt::format("{} {} {} {}", mm(box.x), mm(box.y), mm(box.width), mm(box.height));
    if (std::ranges::count(zones, zone) == 0) zones.push_back(std::move(zone));
  }
  std::erase_if(nodes, [](const ir::Node& node) { return node.role != ir::Role::none; });
}

}  // namespace

ir::Project CardAdapter::adapt(ir::Project project) const {
  if (look_.no_art) project.columns.insert(project.columns.end(), kArtColumns.begin(), kArtColumns.end());
  return project;
}

ir::Stock CardAdapter::adapt(ir::Stock stock) const {
  if (look_.round_corners) stock.radius_mm = stock.screen_radius_mm.value_or(stock.radius_mm);
  stock.safe_mm = std::max(stock.safe_mm, look_.safe.value_or(0));
  if (look_.no_art) stock.ground = ir::Ground::none;
  if (look_.size == CardSize::poker && Size{stock.width_mm, stock.height_mm} == ir::kStandardSize) {
    stock.width_mm = ir::kPokerSize.width;
    stock.height_mm = ir::kPokerSize.height;
  }
  return stock;
}

ir::Deck CardAdapter::adapt(ir::Deck deck) const {
  deck.stock = adapt(deck.stock);
  if (!look_.no_art) return deck;
  for (const std::string_view name : kArtColumns) deck.columns.push_back({std::string(name)});
  return deck;
}

ir::Card CardAdapter::adapt(ir::Card card) {
  if (card.deck != deck_) {
    deck_ = card.deck;
    adapted_deck_ = std::make_shared<const ir::Deck>(adapt(*deck_));
  }
  card.deck = adapted_deck_;
  if (card.stock) card.stock = adapt(*card.stock);
  if (look_.no_art) remove_art(card);
  return card;
}

void CardAdapter::remove_art(ir::Card& card) const {
  card.fields.resize(deck_->columns.size());
  const ir::Stock& stock = card.effective_stock();
  for (ir::Face* face : {&card.front, &card.back}) {
    std::vector<std::string> zones;
    if (*face) {
      ir::Nodes nodes = **face;
      strip(nodes, Matrix::scale(stock.width_mm / stock.x_units, stock.height_mm / stock.y_units), zones);
      *face = std::make_shared<const ir::Nodes>(std::move(nodes));
    }
    card.fields.push_back(join(zones, ";"));
  }
}

}  // namespace cardlathe::render
