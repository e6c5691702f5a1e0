#include "frontend/simulator/picture/picture.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/picture/board_picture.h"
#include "frontend/simulator/runtime/buttons.h"

namespace cardlathe::simulator {
namespace {

using ir::Pivot;

constexpr double kMargin = 5;
constexpr double kHeader = 11;
constexpr double kMatWidth = 224;
constexpr double kMatPadding = 6;
constexpr double kButtonHeight = 5;
constexpr std::size_t kPileColumns = 2;
constexpr std::size_t kMaxNotices = 4;
constexpr double kMmPerUnit = 0.7;
constexpr double kLongestSideMm = 500;
constexpr Color kDim = Color::rgb(0x93A0B8);

class SeatPainter {
 public:
  SeatPainter(const Table& table, const Seat& seat, const CardPainter& painter,
              const std::vector<const Button*>& buttons)
      : table_(table),
        seat_(seat),
        painter_(painter),
        buttons_(buttons),
        cell_{painter.size().width + 7, painter.size().height + 8} {}

  double width() const { return kMatWidth + kPileColumns * cell_.width + 3 * kMargin; }
  double height() const { return height_; }

  Sketch draw() {
    header();
    const double piles_bottom = piles();
    const double mat_bottom = mat(piles_bottom - hand_height() - kMargin);
    height_ = std::max(piles_bottom, hand(mat_bottom + kMargin)) + kMargin - 1;
    Sketch panel;
    panel.rectangle({0, 0, width(), height_}, 4, fade(Color::rgb(0x232B3C), Color::rgb(0x1B2130)),
                    {has_turn() ? kGold.with_opacity(0.65) : kWhite.with_opacity(0.1), 0.35});
    panel.place(std::move(sketch_));
    return panel;
  }

 private:
  bool has_turn() const { return table_.turn_seat == &seat_; }

  void header() {
    const double y = kHeader / 2 + 0.3;
    sketch_.disc(to_upper(first_code_points(seat_.name, 1)), {kMargin + 3.3, y}, 6.6,
                 *color_from_hex(seat_.color));
    const double room = pill_width(seat_.name, 8);
    sketch_.text(seat_.name, {kMargin + 9, y}, {.size = 4.4, .pivot = Pivot::center_left, .room = room - 3});
    double x = kMargin + 8 + room;
    const auto badge = [&](const std::string& text, Color color) {
      x = sketch_.pill(text, {x, y}, Pivot::center_left, 5.2, color).right() + 2;
    };
    badge(number_text(seat_.life) + " life", Color::rgb(0xB23A48));
    if (seat_.other_counter != 0) badge("counter " + number_text(seat_.other_counter), kSlate);
    if (has_turn())
      sketch_.pill(fmt::format("Turn {}", table_.turn_count), {width() - kMargin, y}, Pivot::center_right,
                   5.2, kGold);
  }

  // Every zone but the open table and the hand. Those that are empty come last, and small.
  double piles() {
    std::vector<const Zone*> empty;
    std::size_t count = 0;
    const double left = kMatWidth + 2 * kMargin;
    for (const Zone& zone : seat_.zones) {
      const auto shows_it = [&](const Piece& piece) { return piece.pile == &zone; };
      if (zone.is_play() || &zone == seat_.hand || std::ranges::any_of(seat_.pieces, shows_it)) continue;
      if (zone.cards.empty()) {
        empty.push_back(&zone);
        continue;
      }
      const std::size_t row = count / kPileColumns;
      pile(zone, {left + (static_cast<double>(count++ % kPileColumns) + 0.5) * cell_.width,
                  kHeader + static_cast<double>(row) * cell_.height});
    }
    const std::size_t rows = (count + kPileColumns - 1) / kPileColumns;
    double y = kHeader + static_cast<double>(rows) * cell_.height;
    for (std::size_t i = 0; i < empty.size(); ++i) {
      const Box slot{left + static_cast<double>(i % kPileColumns) * cell_.width + 1, y, cell_.width - 2, 6};
      sketch_.rectangle(slot, 1.2, ir::NoPaint(), {kDim.with_opacity(0.45), 0.2, 0.8});
      sketch_.text(empty[i]->info->title, slot.center(),
                   {.size = 2.3, .color = kDim, .bold = false, .room = slot.width - 2});
      if (i % kPileColumns == kPileColumns - 1 || i + 1 == empty.size()) y += 7.5;
    }
    return y;
  }

  void pile(const Zone& zone, Point top) {
    const Size size = painter_.size();
    const Point center{top.x, top.y + size.height / 2 + 0.5};
    const Card& shown = zone.info->is_stack() ? *zone.cards.front() : *zone.cards.back();
    const Box box = painter_.bounds(shown, center);
    for (std::size_t depth = std::min<std::size_t>(zone.cards.size() - 1, 3); depth > 0; --depth) {
      const double offset = 0.4 * static_cast<double>(depth);
      sketch_.rectangle(box.moved({offset, offset}), 1, Color::rgb(0xC9C6BC), {kInk, 0.12});
    }
    painter_.draw(sketch_, shown, center);
    painter_.draw_buttons(sketch_, shown, center);
    sketch_.text(fmt::format("{} · {}", abbreviate(zone.info->title, 16), zone.cards.size()),
                 {top.x, top.y + size.height + 4.4}, {.size = 2.3, .room = cell_.width - 1});
  }

  // Only the band of the board that is in use is shown.
  double mat(double least_bottom) {
    BoardPicture board = draw_board(seat_, painter_, buttons_);
    const Box used = Box{0, board.bounds.y, 200, 1}.united(board.bounds).grown(kMatPadding);
    const double scale = std::min(kMatWidth / used.width, 1.0);
    const Box mat{kMargin, kHeader, kMatWidth,
                  std::max({used.height * scale + 2, least_bottom - kHeader, 20.0})};
    sketch_.rectangle(
        mat, 3,
        ir::Gradient{ir::GradientKind::radial, {{0, Color::rgb(0x2C6B5C)}, {1, Color::rgb(0x1D4A43)}}},
        {Color::rgb(0x123029), 0.5});
    sketch_.add({.shape = ir::Group{.width = {used.width},
                                    .height = {used.height},
                                    .transform = Matrix::translate(-used.x, -used.y),
                                    .scale = scale,
                                    .children = board.sketch.take()},
                 .x = mat.center().x,
                 .y = mat.center().y - 1,
                 .pivot = Pivot::center_center});
    board_buttons(mat);
    return mat.bottom();
  }

  // They straddle the near edge. Those that ask for one spot share it.
  void board_buttons(const Box& mat) {
    std::multimap<double, const Button*> row;
    for (const Button* button : buttons_) {
      if (button->mount == Mount::board) row.emplace(*button->left, button);
    }
    const double room = (mat.width - 4) / static_cast<double>(std::max<std::size_t>(row.size(), 1)) - 1;
    std::map<double, double> width_at;
    double width_left = 0;
    for (const auto& [left, button] : row) {
      const double width = pill_width(button->text, kButtonHeight, room) + 1;
      width_at[left] += width;
      width_left += width;
    }
    double x = mat.x + 2;
    for (const auto& [left, button] : row) {
      const double wanted = mat.x + mat.width * left / 100 - width_at[left] / 2;
      x = std::max(x, std::min(wanted, mat.right() - 1 - width_left));
      const double width = sketch_
                               .pill(button->text, {x, mat.bottom()}, Pivot::center_left, kButtonHeight,
                                     button_color(*button), room)
                               .width +
                           1;
      x += width;
      width_left -= width;
    }
  }

  std::size_t hand_size() const { return seat_.hand != nullptr ? seat_.hand->cards.size() : 0; }
  double hand_height() const { return hand_size() > 0 ? painter_.size().height + 1 : kButtonHeight; }

  // The cards on the left, and on the right what there is to press or answer.
  double hand(double top) {
    constexpr double kLabelWidth = 6;
    constexpr double kFanWidth = 140;
    const Size size = painter_.size();
    if (hand_size() > 0) {
      sketch_
          .text(fmt::format("{} · {}", abbreviate(seat_.hand->info->title, 16), hand_size()),
                {kMargin + 2, top + size.height / 2}, {.size = 2.4, .color = kDim, .room = size.height})
          .rotate = -90;
      const auto gaps =
          static_cast<double>(std::max<std::size_t>(std::min(hand_size(), kMaxCardsDrawn) - 1, 1));
      draw_fan(sketch_, painter_, seat_.hand->cards,
               {kMargin + kLabelWidth + size.width / 2, top + size.height / 2},
               {std::min(size.width + 1.5, (kFanWidth - size.width) / gaps), 0});
    } else {
      sketch_.text("No cards in hand", {kMargin + 1, top + kButtonHeight / 2},
                   {.size = 2.4, .color = kDim, .pivot = Pivot::center_left, .bold = false});
    }
    return std::max(top + hand_height(), hand_buttons({kMargin + kLabelWidth + kFanWidth + 3, top}));
  }

  double hand_buttons(Point corner) {
    const double right = kMargin + kMatWidth;
    Point at = corner;
    const auto add = [&](std::string_view text, Color color) {
      if (at.x > corner.x && at.x + pill_width(text, kButtonHeight, right - corner.x) > right)
        at = {corner.x, at.y + kButtonHeight + 1.2};
      at.x = sketch_.pill(text, at, Pivot::top_left, kButtonHeight, color, right - corner.x).right() + 1.2;
    };
    for (const Button* button : buttons_) {
      if (button->mount == Mount::hand) add(button->text, button_color(*button));
    }
    for (std::size_t i = 0; i < std::min(seat_.prompts.size(), kMaxNotices); ++i)
      add(seat_.prompts[i].text, Color::rgb(0x7A3FC0));
    for (std::size_t i = 0; i < std::min(seat_.offers.size(), kMaxNotices); ++i) {
      add(fmt::format("From {}: {}", seat_.offers[i].from->name, seat_.offers[i].label),
          Color::rgb(0xE9A23B));
    }
    return at.y + kButtonHeight;
  }

  const Table& table_;
  const Seat& seat_;
  const CardPainter& painter_;
  const std::vector<const Button*>& buttons_;
  Size cell_;
  Sketch sketch_;
  double height_ = 0;
};

// The first player sits nearest, at the bottom.
Size draw_seats(Table& table, const Faces& faces, Sketch& sketch) {
  std::vector<std::vector<const Button*>> buttons;
  std::vector<const Button*> all_buttons;
  for (Seat& seat : table.seats) {
    const std::vector<const Button*>& shown = buttons.emplace_back(shown_buttons(table, seat));
    all_buttons.insert(all_buttons.end(), shown.begin(), shown.end());
  }
  const CardPainter painter(table, faces, all_buttons);
  const auto columns = static_cast<std::size_t>(std::sqrt(static_cast<double>(table.seats.size())));
  Size size{0, kMargin};
  for (std::size_t row = (table.seats.size() + columns - 1) / columns; row-- > 0;) {
    Point corner{kMargin, size.height};
    for (std::size_t i = row * columns; i < std::min((row + 1) * columns, table.seats.size()); ++i) {
      SeatPainter seat(table, *std::next(table.seats.begin(), static_cast<std::ptrdiff_t>(i)), painter,
                       buttons[i]);
      sketch.place(seat.draw(), corner);
      corner.x += seat.width() + kMargin;
      size = {std::max(size.width, corner.x), std::max(size.height, corner.y + seat.height() + kMargin)};
    }
  }
  return size;
}

}  // namespace

void draw_table(Table& table, const Faces& faces, ir::Sink& sink) {
  Sketch seats;
  const Size size = draw_seats(table, faces, seats);
  Sketch sketch;
  sketch.rectangle(Box::of(size).grown(1), 0, Color::rgb(0x10141D));
  sketch.place(std::move(seats));
  const double scale = std::min(kMmPerUnit, kLongestSideMm / std::max(size.width, size.height));
  const auto deck = std::make_shared<const ir::Deck>(
      ir::Deck{"Table", {size.width * scale, size.height * scale, size.width, size.height}});
  sink.project({.title = "Table", .folder = faces.folder()});
  sink.deck(deck);
  sink.card({.deck = deck,
             .stem = "table",
             .name = "Table",
             .front = std::make_shared<const ir::Nodes>(sketch.take())});
  sink.end({.cards = 1});
}

}  // namespace cardlathe::simulator
