#include "frontend/simulator/picture/board_picture.h"

#include <fmt/format.h>

#include "base/number.h"
#include "frontend/simulator/cards.h"

namespace cardlathe::simulator {
namespace {

using ir::Pivot;

constexpr double kPadding = 2.2;
constexpr double kSpine = 4.2;
constexpr double kCounterSize = 6;
constexpr std::size_t kCountersBelow = 3;
constexpr std::size_t kMaxCountersDrawn = 12;
constexpr int kHeapColumns = 8;
constexpr double kUsualOverlap = 50;
// A longer fan is closed up.
constexpr Size kLongestFan{175, 90};

double number_in(const Piece& piece, std::string_view key, double fallback) {
  return piece.settings[key].number() != nullptr ? *piece.settings[key].number() : fallback;
}

Color color_of(const Piece& piece, Color fallback) {
  return piece.settings["color"].string() != nullptr ? *color_from_hex(*piece.settings["color"].string())
                                                     : fallback;
}

double area_of(const Box& box) { return box.width * box.height; }

// The card on the same board that it is attached to, was put near, or was made by.
const Card* companion_of(const Card& card) {
  const Card* other = card.host() != nullptr ? card.host() : card.beside;
  return other != nullptr && other->zone == card.zone ? other : nullptr;
}

class BoardPainter {
 public:
  BoardPainter(const CardPainter& painter, const std::vector<const Button*>& buttons)
      : painter_(painter), buttons_(buttons) {}

  BoardPicture draw(const Seat& seat) {
    int unplaced = 0;
    for (const Piece& piece : seat.pieces) {
      const Spot spot = spot_of(piece);
      // Pieces without a position would all hide each other at the default one.
      const int turn = piece.settings["pos"].is_null() ? unplaced++ : 0;
      const Point center{std::fmod(spot.left + turn * 45, 225), spot.top + (turn / 5 % 2) * 40};
      piece.is_box() ? box(piece, center) : trinket(piece, center);
    }
    loose_cards(seat);
    return {std::move(sketch_), bounds_};
  }

 private:
  // A card lies where it was put, or by its companion. Those that nobody gave a place would hide each other
  // at the default one, so they are dealt out in rows.
  void loose_cards(const Seat& seat) {
    std::vector<const Card*> cards;
    for (const Zone& zone : seat.zones) {
      std::ranges::copy_if(zone.cards, std::back_inserter(cards),
                           [](const Card* card) { return card->spot.has_value(); });
    }
    if (cards.size() > kMaxCardsDrawn) cards.erase(cards.begin(), cards.end() - kMaxCardsDrawn);
    std::vector<const Card*> followers;
    std::vector<const Card*> heap;
    for (const Card* card : cards) {
      if (companion_of(*card) != nullptr) {
        followers.push_back(card);
      } else if (card->placed) {
        lay(*card, {card->spot->left, card->spot->top});
      } else {
        heap.push_back(card);
      }
    }
    lay_followers(followers);
    deal(heap, followers);
    // Cards that are attached to each other have no first one.
    while (!followers.empty()) {
      const Card* first = followers.back();
      followers.pop_back();
      deal({first}, followers);
    }
  }

  // Row by row, in the free places that are nearest the middle.
  void deal(const std::vector<const Card*>& cards, std::vector<const Card*>& followers) {
    const int columns = kHeapColumns - (cards.size() < kHeapColumns ? static_cast<int>(cards.size() % 2) : 0);
    std::size_t dealt = 0;
    for (double top = Spot().top; dealt < cards.size(); top += pitch()) {
      std::vector<double> lefts;
      for (int i = 0; i < columns && dealt + lefts.size() < cards.size(); ++i) {
        const int column = (columns - 1) / 2 + (i % 2 == 0 ? -i : i + 1) / 2;
        const double left = Spot().left + (column - (columns - 1) / 2.0) * pitch();
        if (crowding(Box{left, top}.grown(pitch() / 2 - 1)) == 0) lefts.push_back(left);
      }
      std::ranges::sort(lefts);
      for (const double left : lefts) lay(*cards[dealt++], {left, top});
      lay_followers(followers);
    }
  }

  // Lays those whose companion lies already, and takes them off the list.
  void lay_followers(std::vector<const Card*>& followers) {
    const auto lay_if_led = [&](const Card* card) {
      const auto companion = centers_.find(companion_of(*card));
      if (companion != centers_.end()) lay(*card, place_by(*card, *companion->first));
      return companion != centers_.end();
    };
    while (std::erase_if(followers, lay_if_led) > 0) {
    }
  }

  double pitch() const { return std::max(painter_.size().width, painter_.size().height) + 1.5; }

  // 0 if the place is free. It is less for covering a little of two things than for hiding one.
  double crowding(const Box& wanted) const {
    double sum = 0;
    for (const Box& box : taken_) {
      const Box covered = wanted.intersected(box);
      if (covered.empty()) continue;
      const double share = area_of(covered) / std::min(area_of(box), area_of(wanted));
      sum += share * share;
    }
    return sum;
  }

  // The least crowded place that touches the companion, by preference on its right. Where none is free, the
  // card overlaps something rather than stray. Only a companion with many cards has them further out.
  Point place_by(const Card& card, const Card& companion) {
    constexpr int kSteps = 4;  // To a card's width.
    constexpr int kCardsPerRing = 6;
    constexpr int kMostRings = 3;
    constexpr double kCostOfDistance = 0.02;
    const Point center = centers_.at(&companion);
    const Box own = painter_.bounds(card, {});
    const Box other = painter_.bounds(companion, {});
    const Size apart{(own.width + other.width) / 2 + 1.5, (own.height + other.height) / 2 + 1.5};
    const int reach = kSteps * std::min(1 + followers_laid_[&companion]++ / kCardsPerRing, kMostRings);
    Point best = center;
    double least = HUGE_VAL;
    for (int across = reach; across >= -reach; --across) {
      for (int down = reach; down >= -reach; --down) {
        const Point way{static_cast<double>(across) / kSteps, static_cast<double>(down) / kSteps};
        const Point place = center + Point{way.x * apart.width, way.y * apart.height};
        // The mat grows in height to hold what is on it, but not in width.
        if (place.x < std::min(center.x, 0.0) || place.x > std::max(center.x, 200.0)) continue;
        const double cost = crowding(own.moved(place)) + kCostOfDistance * length(way);
        if (cost >= least) continue;
        least = cost;
        best = place;
      }
    }
    return best;
  }

  void lay(const Card& card, Point center) {
    painter_.draw(sketch_, card, center);
    painter_.draw_buttons(sketch_, card, center);
    cover(painter_.bounds(card, center));
    centers_[&card] = center;
  }

  void cover(const Box& box) {
    bounds_ = bounds_.united(box);
    taken_.push_back(box);
  }

  void box(const Piece& piece, Point center) {
    const bool across = piece.settings["stack"] == "horizontal";
    const Cards& cards = piece.cards();
    Size card = painter_.size();
    const double side = across ? card.width : card.height;
    if (std::ranges::any_of(cards, [](const Card* one) { return one->rotation % 180 != 0; })) {
      card.width = card.height = std::max(card.width, card.height);
    }
    const double overlap = number_in(piece, "overlap", number_in(piece, "space", 0) > 0 ? 0 : kUsualOverlap);
    const double stride =
        overlap == 0 ? (across ? card.width : card.height) + 0.6 + side * number_in(piece, "space", 0) / 4
                     : side * (1 - std::abs(overlap) / 100);
    const double gaps = std::max({static_cast<double>(std::min(cards.size(), kMaxCardsDrawn)),
                                  number_in(piece, "minWidth", 1), 1.0}) -
                        1;
    const double length =
        gaps > 0 ? std::min(stride * gaps, across ? kLongestFan.width : kLongestFan.height) : 0;
    const Point along = across ? Point{1, 0} : Point{0, 1};
    const Json& align = piece.settings["align"];
    const Point first = center - along * (align == "start" ? 0 : align == "end" ? length : length / 2);
    const Box frame = Box{first.x - card.width / 2, first.y - card.height / 2, card.width + along.x * length,
                          card.height + along.y * length}
                          .grown(kPadding);
    outline(piece, frame);
    const Point step = along * (gaps > 0 ? length / gaps : 0);
    const Point start = overlap < 0 ? first + along * length : first;
    const Point onward = step * (overlap < 0 ? -1 : 1);
    draw_fan(sketch_, painter_, cards, start, onward);
    for (std::size_t drawn = 0; const Card* one : cards)
      centers_[one] = start + onward * static_cast<double>(std::min(drawn++, kMaxCardsDrawn));
    counters(piece, frame);
    Point corner{frame.x - kSpine, frame.y - 1};
    for (const Button* button : buttons_) {
      if (button->mount != Mount::box || *button->on.as<BoxRef>()->title != piece.title) continue;
      const Box plate = sketch_.pill(button->text, corner, Pivot::bottom_left, 4, button_color(*button));
      cover(plate);
      corner.x = plate.right() + 1;
    }
  }

  void outline(const Piece& piece, const Box& frame) {
    const Color color = color_of(piece, Color::rgb(0x9FB0C4));
    const Box whole = Box::between(frame.x - kSpine, frame.y, frame.right(), frame.bottom());
    Sketch spine;
    spine.rectangle({0, 0, kSpine, whole.height}, 0,
                    mix(color, kBlack, legible_on(color) == kInk ? 0.55 : 0.3));
    sketch_.add({ir::Group{.width = {whole.width},
                           .height = {whole.height},
                           .radius = 1.8,
                           .color = kBlack.with_opacity(0.2),
                           .clip = true,
                           .children = spine.take()},
                 whole.x, whole.y});
    sketch_.rectangle(whole, 1.8, ir::NoPaint(), {color, 0.4, piece.pile != nullptr ? 1.2 : 0});
    sketch_
        .text(piece.title, {whole.x + kSpine / 2 + 0.1, whole.center().y},
              {.size = 2.4, .color = kWhite, .room = whole.height - 3})
        .rotate = -90;
    cover(whole);
  }

  // Three hang along the bottom edge, and the rest climb the right one.
  void counters(const Piece& piece, const Box& frame) {
    for (std::size_t i = 0; i < std::min(piece.counters.size(), kMaxCountersDrawn); ++i) {
      const std::optional<Counter>& counter = piece.counters[i];
      if (!counter || counter->empty()) continue;
      const bool below = i < kCountersBelow;
      const double pitch = (frame.width - kCounterSize) / 2;
      const Point at =
          below
              ? Point{frame.x + kCounterSize / 2 - 1 + pitch * static_cast<double>(i), frame.bottom() + 1.2}
              : Point{frame.right() + 1.2, frame.bottom() - static_cast<double>(i - 2) * (kCounterSize + 1)};
      sketch_.disc(number_text(counter->value), at, kCounterSize,
                   counter->color ? *color_from_hex(*counter->color) : kSlate);
      const double room = below ? std::min(pitch - 0.4, 24.0) : 16;
      const Point label =
          below ? at + Point{0, kCounterSize / 2 + 1.8} : at + Point{kCounterSize / 2 + 0.8, 0};
      sketch_.text(counter->label, label,
                   {.pivot = below ? Pivot::center_center : Pivot::center_left, .room = room});
      cover(Box{at.x, at.y}.grown(kCounterSize / 2));
      cover({label.x - (below ? room / 2 : 0), label.y - 1, room, 2});
    }
  }

  void trinket(const Piece& piece, Point center) {
    const std::string_view kind = piece.kind->name;
    const Color color = color_of(piece, kind == "die" ? kChalk : kSlate);
    const Size size = kind == "pile" ? painter_.size() : kind == "tray" ? Size{20, 8} : Size{9, 9};
    const Box box = Box::of(size).moved({center.x - size.width / 2, center.y - size.height / 2});
    if (kind == "die") {
      sketch_.rectangle(box, 2, fade(color, mix(color, kBlack, 0.18))).shadow = kDropShadow;
      sketch_.text(number_text(number_in(piece, "value", number_in(piece, "sides", 6))), center,
                   {.size = 5, .color = legible_on(color), .room = 7});
    } else if (kind == "counter") {
      sketch_.disc(number_text(number_in(piece, "value", 0)), center, size.width, color);
    } else {
      sketch_.rectangle(box, kind == "tray" ? 4 : 1, kBlack.with_opacity(0.25),
                        {mix(color, kWhite, 0.3), 0.35, kind == "pile" ? 1.0 : 0});
    }
    if (kind == "tray") {
      for (const double x : {-5.5, 0.0, 5.5}) sketch_.disc("", center + Point{x, 0}, 4.6, color);
    }
    if (piece.settings["label"] != false)
      sketch_.text(piece.title, {center.x, box.bottom() + 2.2}, {.room = 22});
    cover(Box::between(std::min(box.x, center.x - 8), box.y, std::max(box.right(), center.x + 8),
                       box.bottom() + 3.4));
  }

  const CardPainter& painter_;
  const std::vector<const Button*>& buttons_;
  Sketch sketch_;
  Box bounds_;
  std::vector<Box> taken_;
  std::map<const Card*, Point> centers_;
  std::map<const Card*, int> followers_laid_;  // By their companion.
};

}  // namespace

BoardPicture draw_board(const Seat& seat, const CardPainter& painter,
                        const std::vector<const Button*>& buttons) {
  return BoardPainter(painter, buttons).draw(seat);
}

void draw_fan(Sketch& sketch, const CardPainter& painter, const Cards& cards, Point first, Point step) {
  Sketch buttons;
  std::size_t count = 0;
  for (const Card* card : cards) {
    if (count == kMaxCardsDrawn) break;
    const Point center = first + step * static_cast<double>(count++);
    painter.draw(sketch, *card, center);
    painter.draw_buttons(buttons, *card, center);
  }
  sketch.place(std::move(buttons));
}

}  // namespace cardlathe::simulator
