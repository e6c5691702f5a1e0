#include "frontend/designer/draw/face_plan.h"

#include "frontend/designer/card/frame_colors.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

using Tuning = std::optional<double> FineTuning::*;

constexpr std::pair<SlotId, Tuning> kOffsets[] = {
    {SlotId::title, &FineTuning::title},    {SlotId::cost, &FineTuning::cost},
    {SlotId::type, &FineTuning::type_line}, {SlotId::emblem, &FineTuning::emblem},
    {SlotId::pt, &FineTuning::pt},          {SlotId::footer, &FineTuning::footer}};

// In the order of FontRole.
constexpr Tuning kSizes[] = {&FineTuning::title_size, &FineTuning::type_size,   &FineTuning::rules_size,
                             &FineTuning::pt_size,    &FineTuning::footer_size, &FineTuning::title_size};

constexpr std::size_t kLongestManaReminder = 40;

std::string pt_of(const Face& face) {
  return face.power.empty() && face.toughness.empty() ? "" : face.power + "/" + face.toughness;
}

// What a basic land's symbol says as well: `({T}: Add {G}.)`, or the lone `G` of older records.
bool is_mana_reminder(std::string_view rules) {
  if (rules.size() == 1) return kColorLetters.find(rules[0]) != std::string_view::npos;
  const bool reminder =
      rules.starts_with("({T}") && rules.ends_with(')') && rules.size() <= kLongestManaReminder;
  return (reminder && symbols_in(rules).size() == 2) || rules == "{T}: Add {C}.";
}

bool tints_box(const Layer& layer) { return std::holds_alternative<BoxTintLayer>(layer.source); }

}  // namespace

FacePlan::FacePlan(const CardContext& card_context, const PieceRequest& piece_request,
                   const Placement& piece_placement)
    : context(card_context),
      request(piece_request),
      placement(piece_placement),
      face(context.card.design.faces[request.face]),
      text(context.card.texts[request.face]),
      body_kind(body_of(context.card.design, request.face)),
      sections(split_sections(body_kind, rules_text(),
                              has_word(face.english_type(), "Creature") || !pt_of(face).empty())) {
  if (request.words == Words::all) list_stats();
  choose_facts();
  choose_layout();
  choose_look();
  choose_strip();
  choose_rules();
}

void FacePlan::list_stats() {
  std::string pt = pt_of(face);
  if ((body_kind == BodyKind::leveler || body_kind == BodyKind::station) && !sections.empty()) {
    // A station is a creature only at its last threshold.
    Section& owner = body_kind == BodyKind::leveler ? sections.front() : sections.back();
    if (owner.pt.empty() || owner.pt == pt) owner.pt = std::exchange(pt, {});
  }
  spare_stats = {{Stat::power, pt}, {Stat::loyalty, face.loyalty}, {Stat::defense, face.defense}};
  std::erase_if(spare_stats, [](const ShownStat& shown) { return shown.text.empty(); });
}

void FacePlan::choose_facts() {
  const Effective& card = context.card;
  const CardData& data = card.design.card;
  colors_ = request.colors ? *request.colors : frame_colors(card.design, request.face);
  facts.type_line = face.english_type();
  facts.color_count = (colors_.empty() ? data.color_identity : colors_).size();
  facts.symbol_count = symbols_in(face.mana_cost).size();
  facts.variant = card.design.variant;
  facts.rules_box = card.frame.rules_box.kind;
  facts.stat = spare_stats.empty() ? Stat::none : spare_stats.front().kind;
  facts.style = context.style.behaves_as();
  facts.flags[Flag::basic] = has_word(facts.type_line, "Basic");
  facts.flags[Flag::legendary] =
      has_word(facts.type_line, "Legendary") ||
      (request.face == 0 && std::ranges::count(data.frame_effects, "legendary") > 0);
  facts.flags[Flag::art] = context.art[request.art_face.value_or(request.face)].has_value();
  facts.flags[Flag::overlay] = !request.with_art;
  const std::string_view written = trim(rules_text());
  facts.flags[Flag::vanilla] = (written.empty() || (facts.flags[Flag::basic] && is_mana_reminder(written))) &&
                               trim(flavor()).empty() && !request.page_face;
}

Facts FacePlan::early_facts() const {
  Facts early = facts;
  early.flags[Flag::crown] = early.flags[Flag::ribbon] = early.flags[Flag::emblem] = false;
  early.flags[Flag::pt] = facts.stat == Stat::power;
  return early;
}

void FacePlan::choose_layout() {
  std::vector<SlotId> needed;
  const bool says_more = !facts.flags[Flag::vanilla] || spare_stats.size() > 1;
  if (request.words != Words::none && says_more) needed.push_back(SlotId::rules);
  if (request.words == Words::all) {
    needed.push_back(SlotId::title);
    const bool plain_basic = facts.flags[Flag::basic] && has_word(facts.type_line, "Land") && !says_more;
    if (!text.type_line.empty() && !plain_basic) needed.push_back(SlotId::type);
  }
  const bool as_token = request.token && body_kind != BodyKind::chapters && body_kind != BodyKind::dungeon;
  const std::string_view asked = request.layout.value_or(as_token ? "token" : layout_for(body_kind));
  layout = &context.style.layout(asked, early_facts(), needed);
  if (!spare_stats.empty() && !layout->has(SlotId::pt) && !layout->has(SlotId::rules)) {
    needed.push_back(SlotId::pt);
    layout = &context.style.layout(asked, early_facts(), needed);
  }
}

void FacePlan::choose_look() {
  const Effective& card = context.card;
  const DefaultBox default_box = context.style.default_box(*layout);
  coloring = color_face(card, colors_, facts.type_line, context.pack, default_box, context.style.ground());
  facts.flags[Flag::paper] = default_box == DefaultBox::paper;

  const bool crowns =
      layout->legendary_crown.value_or(context.style.behaves_as() == StandardStyle::borderless);
  facts.flags[Flag::crown] = card.frame.crown == Crown::on ||
                             (card.frame.crown == Crown::automatic && crowns && facts.flags[Flag::legendary]);
  facts.flags[Flag::emblem] = context.emblem && layout->slots[SlotId::emblem];
  if (card.original_name != OriginalName::ribbon || card.original.empty()) return;
  facts.flags[Flag::ribbon] = layout->slots[SlotId::ribbon].has_value();
  if (!facts.flags[Flag::ribbon] && request.with_footer && layout->slots[SlotId::footer]) {
    context.notes.add(code::kNoRibbon, "its style has no ribbon, so the original name is in the footer");
  }
}

void FacePlan::choose_strip() {
  const std::vector<Face>& faces = context.card.design.faces;
  facts.flags[Flag::pt] = !spare_stats.empty() && layout->has(SlotId::pt);
  if (facts.flags[Flag::pt]) {
    stat = spare_stats.front().text;
    spare_stats.erase(spare_stats.begin());
  } else {
    facts.stat = Stat::none;
  }
  for (const SlotId id : {SlotId::life, SlotId::hand}) {
    if (request.words == Words::all && !layout->has(id) && !modifier(id).empty())
      spare_stats.push_back({Stat::none, modifier(id)});
  }
  if (request.strip_face) {
    const Face& other = faces[*request.strip_face];
    has_tab = !other.mana_cost.empty() || other.english_type() != face.english_type();
  }
  if (request.hint_face) reverse_pt = pt_of(faces[*request.hint_face]);
  const double tallest = !spare_stats.empty() ? kStatHeight : has_tab || !reverse_pt.empty() ? kTabHeight : 0;
  strip_height = tallest > 0 ? tallest + kStripGap : 0;
}

std::string FacePlan::modifier(SlotId id) const {
  const CardData& data = context.card.design.card;
  const std::string& amount = id == SlotId::hand ? data.hand_modifier : data.life_modifier;
  const bool spanish = context.card.language == "es";
  const std::string_view word =
      id == SlotId::hand ? (spanish ? "Mano" : "Hand") : (spanish ? "Vida" : "Life");
  return amount.empty() ? "" : fmt::format("{} {}{}", word, is_digit(amount[0]) ? "+" : "", amount);
}

BodyContext FacePlan::body_context() const {
  const std::optional<Slot>& slot = layout->slots[SlotId::rules];
  TextStyle rules_style = slot ? style(SlotId::rules) : TextStyle{};
  // Shrinking the piece to fit the card must not take its text under the floor.
  rules_style.size = std::max(rules_style.size, smallest_size(rules_style.size));
  return {context.typesetter,      context.pack,       rules_style, slot ? slot->align : Alignment::start,
          coloring[Tone::box_ink], coloring[Tone::mid]};
}

double FacePlan::smallest_size(double chosen) const {
  return std::min(chosen, kSmallestRules) / std::min(placement.scale(layout->size), 1.0);
}

void FacePlan::set_rules(bool with_flavor) {
  const Effective& card = context.card;
  const BodyContext setting = body_context();
  const std::string_view shown_flavor = with_flavor ? flavor() : "";
  const bool has_slot = layout->slots[SlotId::rules].has_value();
  body = nullptr;
  if (!has_slot || request.words == Words::none) {
    body = plain_body(setting, "", "");
  } else {
    if (body_kind == BodyKind::dungeon) body = dungeon_body(setting, rules_text(), shown_flavor);
    if (!sections.empty()) body = section_body(setting, body_kind, sections, shown_flavor);
    if (!body) body = plain_body(setting, rules_text(), shown_flavor);
    if (const std::optional<std::size_t> page = request.page_face) {
      body = page_body(
          setting, std::move(body),
          {card.texts[*page], card.design.faces[*page].mana_cost, request.page_on_right, with_flavor});
    }
  }
  Measures known = coloring.svg.measures;
  known[Measure::art_extension] =
      card.tuning.art_fade_extension.value_or(card.tuning.art_fade ? 0 : layout->art_fade_extension);
  smallest_ = has_slot ? smallest_size(style(SlotId::rules).size) : 1;
  rules = plan_rules({*layout, card.tuning, *body, setting.style.size, smallest_, facts.flags[Flag::pt],
                      strip_height + request.covered},
                     known);
}

void FacePlan::choose_rules() {
  set_rules(true);
  const bool has_flavor =
      !flavor().empty() || (request.page_face && !context.card.texts[*request.page_face].flavor.empty());
  if (rules.fitted.overflow > 0 && has_flavor) {
    set_rules(false);
    context.notes.add(code::kFlavorDropped,
                      fmt::format("{} is left out, since it does not fit", describe("flavour text")));
  }
  facts.flags[Flag::empty_box] = rules.is_empty;
  if (rules.fitted.overflow > 0) {
    context.notes.add(code::kTextOverflow,
                      fmt::format("{} overflow their box by {:.1f} mm", describe("rules"),
                                  std::ceil(rules.fitted.overflow * 10) / 10));
  } else if (body->shrinks_past_floor() && rules.fitted.setting.size < smallest_ - 1e-6) {
    context.notes.add(code::kSmallMap, fmt::format("its rooms fit only at {:.1f} pt",
                                                   rules.fitted.setting.size * kPointsPerMm));
  }
}

Box FacePlan::box(SlotId id) const {
  const std::optional<Slot>& slot = layout->slots[id];
  Box zone = slot ? slot->zone.evaluate_or_zero(rules.measures) : Box{};
  for (const auto& [moved, offset] : kOffsets) {
    if (moved == id) zone.y += (context.card.tuning.*offset).value_or(0);
  }
  return zone;
}

Color FacePlan::color_of(SlotId id) const {
  if (id == SlotId::rules && facts.rules_box != BoxKind::automatic &&
      std::ranges::any_of(layout->layers, tints_box)) {
    return coloring[Tone::box_ink];
  }
  return coloring.of(layout->slots[id]->color);
}

TextStyle FacePlan::style(SlotId id, double default_cap) const {
  const Slot& slot = *layout->slots[id];
  const double scale = (context.card.tuning.*kSizes[static_cast<int>(slot.role)]).value_or(1);
  TextStyle style =
      context.typesetter.style(slot.role, slot.cap_height.value_or(default_cap) * scale, color_of(id));
  style.small_caps = slot.small_caps;
  style.shadow = slot.shadow;
  return style;
}

std::string FacePlan::describe(std::string_view part) const {
  return context.card.texts.size() == 1 ? fmt::format("the {}", part)
                                        : fmt::format("the {} of face {}", part, request.face + 1);
}

}  // namespace cardlathe::designer
