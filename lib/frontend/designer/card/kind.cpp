#include "frontend/designer/card/kind.h"

#include <algorithm>

#include "frontend/designer/card/markup.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

bool has_line_starting(const Face& face, std::string_view word) {
  return std::ranges::any_of(lines_of(without_emphasis(face.english_rules())),
                             [&](std::string_view line) { return find_word(line, word) == 0; });
}

bool has_keyword(const Design& design, std::string_view keyword) {
  return std::ranges::count(design.card.keywords, keyword) > 0;
}

bool has_ability(const Design& design, std::string_view keyword) {
  return has_keyword(design, keyword) || std::ranges::any_of(design.faces, [&](const Face& face) {
           return has_line_starting(face, keyword);
         });
}

bool is(const Design& design, std::string_view type) {
  return has_word(design.faces.front().english_type(), type);
}

bool is_station(const Design& design) {
  return has_keyword(design, "Station") ||
         std::ranges::any_of(lines_of(design.faces.front().english_rules()), [](std::string_view line) {
           return line == "Station" || line.starts_with("Station (") || line.starts_with("Station.");
         });
}

bool has_room(const Design& design) {
  return std::ranges::any_of(design.faces,
                             [](const Face& face) { return has_word(face.english_type(), "Room"); });
}

struct Rule {
  std::string_view layout;
  Kind kind;
  bool (*test)(const Design&) = [](const Design&) { return true; };
};

// The first that matches wins.
constexpr Rule kRules[] = {
    {"split", Kind::fuse, [](const Design& d) { return has_ability(d, "Fuse"); }},
    {"split", Kind::aftermath, [](const Design& d) { return has_ability(d, "Aftermath"); }},
    {"split", Kind::room, has_room},
    {"split", Kind::split},
    {"flip", Kind::flip},
    {"adventure", Kind::adventure},
    {"omen", Kind::adventure},
    {"prepare", Kind::prepare},
    {"battle", Kind::battle},
    {"transform", Kind::battle, [](const Design& d) { return is(d, "Battle"); }},
    {"transform", Kind::transform},
    {"modal_dfc", Kind::mdfc},
    {"meld", Kind::meld},
    {"reversible_card", Kind::reversible},
    {"double_faced_token", Kind::dungeon, [](const Design& d) { return is(d, "Dungeon"); }},
    {"double_faced_token", Kind::token},
    {"token", Kind::token},
    {"emblem", Kind::emblem},
    {"planar", Kind::plane},
    {"scheme", Kind::scheme},
    {"vanguard", Kind::vanguard},
    {"saga", Kind::saga},
    {"class", Kind::klass},
    {"case", Kind::solvable_case},
    {"leveler", Kind::leveler},
    {"prototype", Kind::prototype},
    {"mutate", Kind::mutate},
    {"normal", Kind::planeswalker, [](const Design& d) { return is(d, "Planeswalker"); }},
    {"normal", Kind::dungeon, [](const Design& d) { return is(d, "Dungeon"); }},
    {"normal", Kind::station, is_station},
    {"normal", Kind::token, [](const Design& d) { return is(d, "Token"); }},
    {"normal", Kind::normal},
};

}  // namespace

std::optional<Kind> kind_of(const Design& design) {
  for (const Rule& rule : kRules) {
    if (rule.layout == design.card.layout && rule.test(design)) return rule.kind;
  }
  return std::nullopt;
}

BodyKind body_of(const Design& design, std::size_t face) {
  constexpr std::pair<std::string_view, BodyKind> kByType[] = {{"Planeswalker", BodyKind::loyalty},
                                                               {"Saga", BodyKind::chapters},
                                                               {"Class", BodyKind::levels},
                                                               {"Case", BodyKind::solvable_case},
                                                               {"Dungeon", BodyKind::dungeon}};
  for (const auto& [type, body] : kByType) {
    if (has_word(design.faces[face].english_type(), type)) return body;
  }
  if (design.card.layout == "leveler") return BodyKind::leveler;
  if (design.card.layout == "prototype") return BodyKind::prototype;
  return face == 0 && is_station(design) ? BodyKind::station : BodyKind::plain;
}

std::string_view layout_for(BodyKind body) {
  switch (body) {
    case BodyKind::plain:
    case BodyKind::prototype: return "";
    case BodyKind::chapters: return "saga";
    case BodyKind::levels: return "class";
    case BodyKind::dungeon: return "dungeon";
    default: return "tall";
  }
}

}  // namespace cardlathe::designer
