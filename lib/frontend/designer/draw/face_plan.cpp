#include "frontend/designer/draw/face_plan.h"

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

bool is_legendary(const Design& design) {
  return std::ranges::count(design.card.frame_effects, "legendary") > 0 ||
         design.faces.front().english_type().starts_with("Legendary");
}

bool tints_box(const Layer& layer) { return std::holds_alternative<BoxTintLayer>(layer.source); }

}  // namespace

FacePlan::FacePlan(const CardContext& card_context, const PieceRequest& piece_request)
    : context(card_context),
      request(piece_request),
      face(context.card.design.faces[request.face]),
      text(context.card.texts[request.face]),
      body_kind(body_of(context.card.design, request.face)),
      sections(split_sections(body_kind, rules_text())) {
  if (request.with_text) choose_stat();
  choose_facts();
  choose_layout();
  choose_rules();
}

void FacePlan::choose_stat() {
  const std::string pt =
      face.power.empty() && face.toughness.empty() ? "" : face.power + "/" + face.toughness;
  if ((body_kind == BodyKind::leveler || body_kind == BodyKind::station) && !sections.empty()) {
    // A station is a creature only at its last threshold.
    Section& owner = body_kind == BodyKind::leveler ? sections.front() : sections.back();
    if (owner.pt.empty()) owner.pt = pt;
    return;
  }
  const std::pair<Stat, std::string_view> stats[] = {
      {Stat::power, pt}, {Stat::loyalty, face.loyalty}, {Stat::defense, face.defense}};
  for (const auto& [kind, written] : stats) {
    if (written.empty()) continue;
    if (facts.stat == Stat::none) {
      facts.stat = kind;
      stat = written;
    } else {
      context.notes.add(code::kNotShown,
                        fmt::format("{} is not shown, since a face has room for one stat",
                                    describe(kind == Stat::loyalty ? "loyalty" : "defense")));
    }
  }
}

void FacePlan::choose_facts() {
  const Effective& card = context.card;
  const CardData& data = card.design.card;
  const std::string& colors = request.colors ? *request.colors : face.colors;
  facts.type_line = face.english_type();
  facts.color_count = (!colors.empty()        ? colors
                       : !data.colors.empty() ? data.colors
                                              : data.color_identity)
                          .size();
  facts.symbol_count = symbols_in(face.mana_cost).size();
  facts.variant = card.design.variant;
  facts.rules_box = card.frame.rules_box.kind;
  facts.flags[Flag::pt] = facts.stat != Stat::none;
  facts.flags[Flag::basic] = has_word(facts.type_line, "Basic");
  facts.flags[Flag::legendary] = is_legendary(card.design) || has_word(facts.type_line, "Legendary");
  facts.flags[Flag::art] = context.art[request.face].has_value();
}

Facts FacePlan::early_facts() const {
  Facts early = facts;
  early.flags[Flag::crown] = early.flags[Flag::ribbon] = early.flags[Flag::emblem] = false;
  early.flags[Flag::pt] = facts.stat == Stat::power;
  return early;
}

void FacePlan::choose_layout() {
  const Effective& card = context.card;
  const bool as_token = request.token && body_kind != BodyKind::chapters && body_kind != BodyKind::dungeon;
  layout = &context.style.layout(request.layout.value_or(as_token ? "token" : layout_for(body_kind)),
                                 early_facts());
  coloring = color_face(card, request.colors.value_or(face.colors), facts.type_line, context.pack,
                        layout->default_box);

  const bool crowns =
      layout->legendary_crown.value_or(context.style.behaves_as() == StandardStyle::borderless);
  facts.flags[Flag::crown] = card.frame.crown == Crown::on ||
                             (card.frame.crown == Crown::automatic && crowns && is_legendary(card.design));
  facts.flags[Flag::emblem] = context.emblem && layout->slots[SlotId::emblem];
  if (card.original_name != OriginalName::ribbon || card.original.empty()) return;
  facts.flags[Flag::ribbon] = layout->slots[SlotId::ribbon].has_value();
  if (!facts.flags[Flag::ribbon] && request.with_footer && layout->slots[SlotId::footer]) {
    context.notes.add(code::kNoRibbon, "its style has no ribbon, so the original name is in the footer");
  }
}

void FacePlan::choose_rules() {
  const Effective& card = context.card;
  const std::optional<Slot>& slot = layout->slots[SlotId::rules];
  const BodyContext body_context{context.typesetter,
                                 context.pack,
                                 slot ? style(SlotId::rules) : TextStyle{},
                                 slot ? slot->align : Alignment::start,
                                 coloring[Tone::box_ink],
                                 coloring[Tone::mid]};
  const std::string_view flavor = request.with_flavor ? std::string_view(text.flavor) : "";
  if (!slot || !request.with_text) {
    body = plain_body(body_context, "", "");
  } else {
    if (body_kind == BodyKind::dungeon) body = dungeon_body(body_context, rules_text(), flavor);
    if (!sections.empty()) body = section_body(body_context, body_kind, sections, flavor);
    if (!body) body = plain_body(body_context, rules_text(), flavor);
    if (const std::optional<std::size_t> page = request.page_face) {
      body = page_body(body_context, std::move(body),
                       {card.texts[*page], card.design.faces[*page].mana_cost, request.page_on_right});
    }
  }
  if (request.strip_face) {
    const Face& other = card.design.faces[*request.strip_face];
    has_strip = !other.mana_cost.empty() || other.english_type() != face.english_type();
  }

  Measures known = coloring.svg.measures;
  known[Measure::art_extension] =
      card.tuning.art_fade_extension.value_or(card.tuning.art_fade ? 0 : layout->art_fade_extension);
  rules = plan_rules({*layout, card.tuning, *body, body_context.style.size, facts.flags[Flag::pt],
                      has_strip ? kStripHeight : 0},
                     known);
  if (const std::optional<Slot>& slot = layout->slots[SlotId::rules];
      slot && rules.area.empty() && request.with_text && !rules_text().empty() && !slot->zone.evaluate({})) {
    context.notes.add(
        code::kNotShown,
        fmt::format("{} are not shown: their slot is measured by a `growingBox` that the layout lacks",
                    describe("rules")));
  }
  if (rules.fitted.overflow > 0) {
    context.notes.add(code::kTextOverflow,
                      fmt::format("{} overflow their box by {:.1f} mm", describe("rules"),
                                  std::ceil(rules.fitted.overflow * 10) / 10));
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
