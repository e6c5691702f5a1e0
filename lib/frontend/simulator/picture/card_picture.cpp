#include "frontend/simulator/picture/card_picture.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/cards.h"

namespace cardlathe::simulator {
namespace {

using ir::Pivot;

constexpr Size kCardSize{17, 23.8};
constexpr double kCorner = 0.95;
constexpr std::size_t kMaxTagsShown = 3;
constexpr Color kPaper = Color::rgb(0xF6F0E1);
constexpr std::array kAttrColors = {Color::rgb(0x3E78D6), Color::rgb(0xD9573B), Color::rgb(0x3E9E5B)};
constexpr std::array kTypeColors = {0x3F7D58U, 0xB5533CU, 0x3E6BA8U, 0x8A5AA6U,
                                    0xB88A2EU, 0x2F8790U, 0xA8486FU};

Color color_of_type(std::string_view type) {
  std::size_t sum = 0;
  for (const char c : type) sum = sum * 31 + static_cast<unsigned char>(c);
  return Color::rgb(kTypeColors[sum % kTypeColors.size()]);
}

std::string words_in(const Reader& reader, const Value& value) {
  if (value.list() == nullptr) return value.is_null() ? "" : reader.text(value);
  std::vector<std::string> words;
  for (const Value& item : value.list()->values) words.push_back(reader.text(item));
  return join(words, " ");
}

// A token that has none carries them as its notes.
std::string rules_of(const Card& card) {
  const Members& meta = *card.printing->meta.object();
  for (const char* field :
       {"rules", "rules_text", "text", "oracle_text", "ability", "effect", "description"}) {
    if (const std::string* text = meta[field].text()) return *text;
  }
  return card.notes;
}

bool lies_face_down(const Card& card) {
  return !is_visible(card, card.seat()) || has_tag(card, "flip-face") || has_tag(card, "face-down");
}

}  // namespace

Color button_color(const Button& button) { return button.color ? *color_from_hex(*button.color) : kSlate; }

CardPainter::CardPainter(Table& table, const Faces& faces, const std::vector<const Button*>& buttons)
    : table_(table), faces_(faces), size_(kCardSize) {
  for (const Button* button : buttons) {
    if (button->mount == Mount::card) buttons_.emplace(button->on.card(), button);
  }
  if (const ir::Card* sample = faces.sample()) {
    const double ratio =
        std::clamp(sample->effective_stock().width_mm / sample->effective_stock().height_mm, 0.5, 2.0);
    size_.width = std::sqrt(kCardSize.width * kCardSize.height * ratio);
    size_.height = size_.width / ratio;
  }
}

ir::Group CardPainter::blank(ir::Paint color, Sketch sketch) const {
  return {.width = {size_.width},
          .height = {size_.height},
          .radius = kCorner,
          .color = std::move(color),
          .clip = true,
          .children = sketch.take()};
}

ir::Group CardPainter::printed(const ir::Card& source, const ir::Nodes& face) const {
  const ir::Stock& stock = source.effective_stock();
  const double scale = std::min(size_.width / stock.width_mm, size_.height / stock.height_mm);
  const Size size{stock.width_mm * scale, stock.height_mm * scale};
  Sketch sketch;
  sketch.add({ir::Group{.width = {size.width},
                        .height = {size.height},
                        .x_units = stock.x_units,
                        .y_units = stock.y_units,
                        .children = face},
              size_.width / 2, size_.height / 2, Pivot::center_center});
  return blank(stock.ground == ir::Ground::white ? ir::Paint(kWhite) : ir::NoPaint(), std::move(sketch));
}

ir::Group CardPainter::plain_front(const Card& card) const {
  const Reader reader{table_, card.seat()};
  const Members& meta = *card.printing->meta.object();
  const std::string type = words_in(reader, meta["type"]);
  const std::string cost = words_in(reader, meta["cmc"].is_null() ? meta["cost"] : meta["cmc"]);
  const std::string rules = rules_of(card);
  const Color color = color_of_type(type);
  const Box inner = Box::of(size_).grown(-0.9);
  const Box art{inner.x, inner.y + 3.6, inner.width, inner.height * (rules.empty() ? 0.5 : 0.25)};
  const double cost_room = cost.empty() ? 0 : 3.1;
  Sketch sketch;
  sketch.rectangle(inner, 0.5, kPaper);
  sketch.rectangle(art, 0, fade(mix(color, kWhite, 0.4), color));
  sketch.text(to_upper(first_code_points(card.title(), 1)), art.center(),
              {.size = art.height * 0.7, .color = kWhite.with_opacity(0.55), .room = art.width});
  sketch.text(
      card.title(), {inner.x + 0.6, inner.y + 1.85},
      {.size = 1.9, .color = kInk, .pivot = Pivot::center_left, .room = inner.width - 1.2 - cost_room});
  if (!cost.empty()) sketch.disc(cost, {inner.right() - 1.8, inner.y + 1.8}, 2.7, mix(color, kBlack, 0.3));
  sketch.text(type, {inner.x + 0.6, art.bottom() + 1.4},
              {.size = 1.5,
               .color = mix(color, kBlack, 0.35),
               .pivot = Pivot::center_left,
               .room = inner.width - 1.2});
  if (!rules.empty())
    sketch.paragraph(
        rules, Box::between(inner.x + 0.6, art.bottom() + 2.6, inner.right() - 0.6, inner.bottom() - 2.2),
        1.35, kInk);
  return blank(mix(color, kBlack, 0.55), std::move(sketch));
}

ir::Group CardPainter::plain_back() const {
  const Box box = Box::of(size_);
  Sketch sketch;
  sketch.rectangle(box.grown(-1.2), 0.5, fade(Color::rgb(0x3A4C7A), Color::rgb(0x232E4D)),
                   {kGold.with_opacity(0.7), 0.18});
  for (const double side : {7.0, 4.6, 2.2}) {
    ir::Node& diamond =
        sketch.rectangle({box.center().x, box.center().y, side, side}, 0.2,
                         kGold.with_opacity(side < 3 ? 1 : 0.08), {kGold.with_opacity(0.8), 0.2});
    diamond.pivot = Pivot::center_center;
    diamond.rotate = 45;
  }
  return blank(Color::rgb(0x161C2E), std::move(sketch));
}

Box CardPainter::bounds(const Card& card, Point center) const {
  const Size size = card.rotation % 180 == 0 ? size_ : Size{size_.height, size_.width};
  return Box::of(size).moved({center.x - size.width / 2, center.y - size.height / 2});
}

void CardPainter::draw(Sketch& sketch, const Card& card, Point center) const {
  const Box box = bounds(card, center);
  if (has_tag(card, "highlight"))
    sketch.rectangle(box.grown(0.6), kCorner + 0.6, kGold).shadow = {kGold, 0, 0, 2.5};
  sketch.rectangle(box.grown(0.08), kCorner, kInk).shadow = kDropShadow;
  const bool down = lies_face_down(card);
  const ir::Card* source = faces_.find(card);
  if (down && source == nullptr) source = faces_.sample();
  const ir::Nodes* face = source == nullptr  ? nullptr
                          : !down            ? source->front.get()
                          : source->own_back ? source->back.get()
                                             : nullptr;
  sketch.add({face != nullptr ? printed(*source, *face)
              : down          ? plain_back()
                              : plain_front(card),
              center.x, center.y, Pivot::center_center, static_cast<double>(card.rotation)});
  if (card.zone->is_play() || !down) draw_marks(sketch, card, box);
}

void CardPainter::draw_marks(Sketch& sketch, const Card& card, const Box& box) const {
  double y = box.y + 6.4;
  for (std::size_t i = 0; i < card.attrs.size(); ++i) {
    if (!card.attrs[i]) continue;
    sketch.disc(number_text(*card.attrs[i]), {box.x + 1.6, y}, 4, kAttrColors[i]);
    y += 4.3;
  }
  std::vector<std::string> chips = card.tags;
  if (const Card* host = card.host()) chips.insert(chips.begin(), "on " + host->title());
  if (!card.notes.empty()) chips.push_back("“" + abbreviate(card.notes, 24) + "”");
  std::erase(chips, "highlight");
  if (chips.size() > kMaxTagsShown) {
    chips[kMaxTagsShown - 1] = fmt::format("+{}", chips.size() - kMaxTagsShown + 1);
    chips.resize(kMaxTagsShown);
  }
  y = box.bottom() - 0.6;
  for (const std::string& chip : chips) {
    const double room = box.width - (card.stats.empty() ? 1.2 : 7.5);
    y = sketch.pill(chip, {box.x + 0.6, y}, Pivot::bottom_left, 2.6, Color::rgb(0x2C3548), room).y - 0.3;
  }
  std::vector<std::string> stats;
  std::ranges::transform(card.stats, std::back_inserter(stats), number_text);
  if (!stats.empty())
    sketch.pill(join(stats, "/"), {box.right() + 0.4, box.bottom() + 0.4}, Pivot::bottom_right, 4, kChalk,
                11);
}

void CardPainter::draw_buttons(Sketch& sketch, const Card& card, Point center) const {
  const Box box = bounds(card, center);
  double y = box.y + 5;
  for (auto [it, end] = buttons_.equal_range(&card); it != end; ++it) {
    y = sketch
            .pill(it->second->text, {box.right() + 1, y}, Pivot::top_right, 3, button_color(*it->second),
                  box.width - 3)
            .bottom() +
        0.4;
  }
}

}  // namespace cardlathe::simulator
