#include "frontend/simulator/furniture.h"

#include <cmath>

#include "frontend/simulator/cards.h"
#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

Json normalised(std::string_view key, const Json& value) {
  if (key == "color") return untap::parse_color(*value.string())->hex();
  if (key != "pos") return value;
  const Spot spot = spot_at(value);
  return Json::Array{spot.top, spot.left};
}

bool configure(Table& table, const Blame& blame, Seat& seat, Piece& piece, const Json& settings,
               std::string_view except = {}) {
  bool changed = false;
  Json::Object& own = *piece.settings.object();
  for (const auto& [key, written] : *settings.object()) {
    if (written.is_null() || key == "counters" || key == "title" || key == except) continue;
    Json value = normalised(key, written);
    if (piece.settings[key] == value) continue;
    if (key == "maps" && !piece.own_cards.empty()) {
      table.note(blame, Note::kept,
                 fmt::format("\"{}\" cannot show a pile while it holds cards", piece.title));
      continue;
    }
    changed = true;
    if (key == "maps") piece.pile = seat.find_zone(*value.string());
    const auto old = std::ranges::find(own, key, &Json::Member::key);
    (old != own.end() ? *old : own.emplace_back(Json::Member{key})).value = std::move(value);
  }
  return changed;
}

// Without the gaps at the end.
Counters written_counters(Table& table, const Blame& blame, const Json& list) {
  Counters counters;
  for (const Json& entry : *list.array()) {
    std::optional<Counter>& counter = counters.emplace_back();
    if (entry.is_null()) continue;
    counter = {.id = ++table.counters_made,
               .locked = entry["locked"] == true,
               .reserved = entry["reserved"] == true};
    if (entry["label"].string() != nullptr)
      counter->label = noted_label(table, blame, *entry["label"].string());
    if (entry["value"].number() != nullptr) counter->value = *entry["value"].number();
    if (!entry["color"].is_null()) counter->color = *normalised("color", entry["color"]).string();
  }
  while (!counters.empty() && !counters.back()) counters.pop_back();
  return counters;
}

std::size_t count_filled(const Counters& counters) {
  return counters.size() - std::ranges::count(counters, std::optional<Counter>());
}

bool stands_on_a_gap(const Counters& written, const Counters& board) {
  for (std::size_t i = 0; i < std::min(written.size(), board.size()); ++i) {
    if (written[i] && !board[i]) return true;
  }
  return false;
}

// The k-th counter of the text is the k-th of the board.
void apply_counters(Table& table, const Blame& blame, Piece& box, Counters written) {
  if (count_filled(written) > count_filled(box.counters) && stands_on_a_gap(written, box.counters)) {
    return table.refuse(
        blame, Refusal::apply,
        fmt::format("the counters of \"{}\" were left alone: a new one cannot fill a gap", box.title));
  }
  std::erase(box.counters, std::nullopt);
  auto old = box.counters.begin();
  for (std::optional<Counter>& counter : written) {
    if (!counter || old == box.counters.end()) continue;
    const Counter& kept = **old++;
    counter->id = kept.id;
    counter->value = kept.value;
    if (counter->reserved && kept.reserved && !kept.empty()) counter = kept;
  }
  if (old != box.counters.end()) {
    table.note(blame, Note::kept,
               fmt::format("\"{}\" keeps the counters that its declaration no longer lists", box.title));
  }
  written.insert(written.end(), old, box.counters.end());
  box.counters = std::move(written);
}

bool add_missing_counters(Piece& box, const Counters& written) {
  const auto is_slot = [](const std::optional<Counter>& counter) { return counter && counter->reserved; };
  const std::size_t before = box.counters.size();
  // A slot has no label to be known by, so slots are counted.
  std::ptrdiff_t slots = std::ranges::count_if(box.counters, is_slot);
  for (const std::optional<Counter>& counter : written) {
    if (!counter || box.counters.size() >= kMaxOfAKind) continue;
    const bool has_slot = counter->reserved && slots-- > 0;
    const bool present =
        counter->empty() ? has_slot : std::ranges::any_of(box.counters, [&](const auto& own) {
          return own && own->label == counter->label;
        });
    if (!present) box.counters.push_back(counter);
  }
  return box.counters.size() > before;
}

}  // namespace

Piece* find_piece(Seat& seat, const untap::PieceRow& kind, std::string_view title) {
  const auto found = std::ranges::find_if(
      seat.pieces, [&](const Piece& piece) { return piece.kind == &kind && piece.title == title; });
  return found == seat.pieces.end() ? nullptr : &*found;
}

Piece& add_piece(Seat& seat, const untap::PieceRow& kind, const std::string& title) {
  Piece& piece = seat.pieces.emplace_back(Piece{&kind, title});
  if (piece.is_box()) seat.boxes[title] = &piece;
  return piece;
}

void remove_piece(Table& table, Seat& seat, Piece& piece) {
  while (!piece.own_cards.empty()) reseat_card(table, *piece.own_cards.front(), seat);
  if (piece.is_box()) seat.boxes.erase(piece.title);
  seat.pieces.remove_if([&](const Piece& other) { return &other == &piece; });
}

void begin_reload(Seat& seat) {
  for (const Piece& piece : seat.pieces) {
    if (piece.made) seat.lost_boxes.insert(seat.boxes.extract(piece.title));
  }
}

void end_reload(Table& table, Seat& seat) {
  for (const auto& [title, box] : std::exchange(seat.lost_boxes, {})) remove_piece(table, seat, *box);
}

const Piece* rival_for_pile(const Seat& seat, std::string_view title, const Json& settings) {
  if (settings["maps"].is_null()) return nullptr;
  const auto found = std::ranges::find_if(seat.pieces, [&](const Piece& piece) {
    return piece.title != title && piece.settings["maps"] == settings["maps"];
  });
  return found == seat.pieces.end() ? nullptr : &*found;
}

void declare_piece(Table& table, Script& script, const untap::PieceDeclaration& declaration) {
  Seat& seat = *script.seat;
  const Json& settings = declaration.settings;
  Piece* piece = find_piece(seat, *declaration.kind, declaration.title);
  const bool built = piece != nullptr;
  if (!built) piece = &add_piece(seat, *declaration.kind, declaration.title);
  piece->made = false;
  configure(table, script, seat, *piece, settings, built ? "label" : "");
  if (!settings["label"].is_null() && (settings["label"] == false) != (piece->settings["label"] == false)) {
    table.note(script, Note::kept,
               fmt::format("the `label` of \"{}\" was fixed when it was built", piece->title));
  }
  if (!settings["counters"].is_null()) {
    apply_counters(table, script, *piece, written_counters(table, script, settings["counters"]));
  }
}

bool create_box(Table& table, const Blame& blame, Seat& seat, const std::string& title,
                const Json& settings) {
  seat.boxes.insert(seat.lost_boxes.extract(title));
  Piece* box = seat.find_box(title);
  const bool made = box == nullptr;
  if (made) box = &add_piece(seat, untap::box_row(), title);
  box->made = box->made || made;
  const bool changed = configure(table, blame, seat, *box, settings) || made;
  if (settings["counters"].is_null()) return changed;
  Counters written = written_counters(table, blame, settings["counters"]);
  table.spend(written.size() * (box->counters.size() + written.size()));
  if (!made) return add_missing_counters(*box, written) || changed;
  box->counters = std::move(written);
  return true;
}

std::string_view cut_label(std::string_view label) { return first_code_points(label, kMaxLabel); }

std::string noted_label(Table& table, const Blame& blame, const std::string& label) {
  std::string cut(cut_label(label));
  if (cut.size() < label.size() && table.spend(label.size()) && table.cut_labels.insert(label).second) {
    table.note(blame, Note::label_cut,
               fmt::format("a label keeps {} characters, so this one is \"{}\"", kMaxLabel, cut));
  }
  return cut;
}

Counter* find_counter(Piece& box, const Value& which) {
  const std::string* label = which.counter() != nullptr ? &which.counter()->label : which.text();
  const std::string_view cut = label != nullptr ? cut_label(*label) : "";
  Counter* labelled = nullptr;
  double index = 0;
  for (std::optional<Counter>& counter : box.counters) {
    if (!counter) continue;
    if (which.as<double>() != nullptr && std::trunc(*which.as<double>()) == index++) return &*counter;
    if (which.counter() != nullptr && which.counter()->id == counter->id) return &*counter;
    if (labelled == nullptr && !cut.empty() && counter->label == cut) labelled = &*counter;
  }
  return labelled;
}

Counter& add_counter(Table& table, Piece& box, Counter counter) {
  counter.id = ++table.counters_made;
  return *box.counters.emplace_back(std::move(counter));
}

bool set_counter(Table& table, Seat& seat, const Piece& box, Counter& counter, double value) {
  if (counter.value == value || !std::isfinite(value)) return false;
  const double before = std::exchange(counter.value, value);
  table.raise({untap::Trigger::resource, &seat, counter.label, nullptr, box_ref(seat, box), before, value,
               std::make_shared<const Counter>(counter)});
  return true;
}

}  // namespace cardlathe::simulator
