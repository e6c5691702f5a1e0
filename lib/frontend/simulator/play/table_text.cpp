#include "frontend/simulator/play/table_text.h"

#include "base/number.h"
#include "base/printable.h"
#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/play/move_line.h"
#include "frontend/simulator/runtime/buttons.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kMostListed = 30;
constexpr std::size_t kLineWidth = 100;
constexpr std::size_t kLabelWidth = 16;

std::string card_text(const Card& card) {
  std::vector<std::string> marks;
  std::ranges::transform(card.stats, std::back_inserter(marks), number_text);
  if (!marks.empty()) marks = {join(marks, "/")};
  if (card.rotation != 0)
    marks.push_back(card.rotation == 90 ? "tapped" : fmt::format("turned {}", card.rotation));
  marks.insert(marks.end(), card.tags.begin(), card.tags.end());
  for (std::size_t i = 0; i < card.attrs.size(); ++i) {
    if (const std::optional<double>& attr = card.attrs[i])
      marks.push_back(fmt::format("{} {}", kAttrNames[i], number_text(*attr)));
  }
  if (const Card* host = card.host()) marks.push_back("on " + host->id);
  if (!card.notes.empty()) marks.push_back('"' + abbreviate(card.notes, 30) + '"');
  return fmt::format("{} {}{}", card.id, card.title(), marks.empty() ? "" : " (" + join(marks, ", ") + ")");
}

// Those that their player cannot see are only counted.
std::vector<std::string> card_texts(const Cards& cards, const Piece* box) {
  std::vector<std::string> texts;
  std::size_t hidden = 0;
  for (const Card* card : cards) {
    if (card->box != box) continue;
    is_visible(*card, card->seat()) ? texts.push_back(card_text(*card)) : static_cast<void>(++hidden);
  }
  if (hidden > 0) texts.push_back(counted(hidden, "card") + " face down");
  return texts;
}

std::string row(std::string_view label, std::vector<std::string> items) {
  if (items.empty()) return {};
  if (items.size() > kMostListed) {
    items[kMostListed - 1] = fmt::format("{} more", items.size() - kMostListed + 1);
    items.resize(kMostListed);
  }
  std::string out;
  std::string line = fmt::format("  {:{}}", printable(label) + " ", kLabelWidth);
  for (const std::string& item : items) {
    if (&item != items.data() && count_code_points(line) + count_code_points(item) > kLineWidth) {
      out += line + ",\n";
      line.assign(kLabelWidth + 2, ' ');
    } else if (&item != items.data()) {
      line += ", ";
    }
    line += printable(item);
  }
  return out + line + "\n";
}

std::string box_row(const Piece& box) {
  std::vector<std::string> items;
  for (const std::optional<Counter>& counter : box.counters) {
    if (counter && !counter->empty())
      items.push_back(fmt::format("{}: {}", counter->label, number_text(counter->value)));
  }
  if (box.pile != nullptr) items.push_back("shows " + box.pile->info->id);
  std::ranges::move(card_texts(box.own_cards, &box), std::back_inserter(items));
  return row("box " + box.title, items.empty() ? std::vector<std::string>{"empty"} : items);
}

std::string prompt_rows(Table& table, Seat& seat) {
  if (seat.prompts.empty()) return {};
  const Prompt& prompt = seat.prompts.front();
  std::vector<std::string> choices = answers_to(table, seat, prompt);
  for (std::size_t i = 0; i < prompt.cards.size(); ++i) {
    if (is_visible(*prompt.cards[i], seat)) choices[i] += " " + prompt.cards[i]->title();
  }
  if (prompt.kind == PromptKind::number)
    choices = {prompt.value ? fmt::format("a number, or true for {}", number_text(*prompt.value))
                            : "a number"};
  const std::size_t more = seat.prompts.size() - 1;
  return row("prompt", {prompt.text + (more > 0 ? fmt::format(" ({} more after it)", more) : "")}) +
         row(prompt.kind == PromptKind::target ? "  target" : "  answer", choices);
}

std::string seat_text(Table& table, Seat& seat) {
  std::string out = fmt::format("{}: {} life", printable(seat.name), number_text(seat.life));
  if (seat.other_counter != 0) out += ", other counter " + number_text(seat.other_counter);
  out += table.turn_seat == &seat ? fmt::format(", playing turn {}\n", table.turn_count) : "\n";
  for (const Piece& piece : seat.pieces) {
    if (piece.is_box()) out += box_row(piece);
  }
  for (const Zone& zone : seat.zones) out += row(zone.info->id, card_texts(zone.cards, nullptr));
  std::vector<std::string> buttons;
  for (const Button* button : shown_buttons(table, seat))
    buttons.push_back("[" + button->text + "]" +
                      (button->mount == Mount::card ? " on " + button->on.card()->id : ""));
  std::vector<std::string> offers;
  offers.reserve(seat.offers.size());
  for (const Offer& offer : seat.offers)
    offers.push_back(fmt::format("[{}] from {}", offer.label, offer.from->name));
  return out + row("buttons", buttons) + row("offers", offers) + prompt_rows(table, seat);
}

}  // namespace

std::string table_text(Table& table) {
  std::string out;
  for (Seat& seat : table.seats) out += seat_text(table, seat);
  return out;
}

}  // namespace cardlathe::simulator
