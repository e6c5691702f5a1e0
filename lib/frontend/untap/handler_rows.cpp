#include "frontend/untap/language.h"

namespace cardlathe::untap {
namespace {

using enum Builtin;

constexpr Parameter kScope{.name = "scope", .type = Type::word, .choices = "mine any self"};
constexpr Parameters kWho{{{{.name = "who", .type = Type::word, .choices = "mine any"}}}};
constexpr Parameters kZone{{{{"zone", Type::zone_filter, true}, kScope}}};
constexpr Parameters kBox{{{{"title", Type::box_filter, true}, kScope}}};
constexpr Parameters kTag{{{{"tag", Type::text, true}, kScope}}};
constexpr Set<Member> kChange{Member::from, Member::to};

// clang-format off
constexpr HandlerRow kHandlers[] = {
    {Trigger::ready, "onReady", {}, {}, {}, Scope::any, Scope::any,
     "The script is armed: at the start, on a refresh, on Apply. The place for buttons."},
    {Trigger::game_start, "onGameStart", {}, {}, {}, Scope::any, Scope::any, "A round begins."},
    {Trigger::turn_start, "onTurnStart", kWho, {turn}, {}, Scope::mine, Scope::mine,
     "Your turn begins, or with `\"any\"` anybody's."},
    {Trigger::turn_end, "onTurnEnd", kWho, {turn}, {}, Scope::mine, Scope::mine,
     "Your turn ends, or with `\"any\"` anybody's."},
    {Trigger::enter_zone, "onEnterZone", kZone, {card, zone, event, turn}, kChange, Scope::mine, Scope::self,
     "A card has entered a zone."},
    {Trigger::leave_zone, "onLeaveZone", kZone, {card, zone, event, turn}, kChange, Scope::mine, Scope::self,
     "A card has left a zone."},
    {Trigger::enter_box, "onEnterBox", kBox, {card, box, event, turn}, kChange, Scope::mine, Scope::self,
     "A card has entered a box."},
    {Trigger::leave_box, "onLeaveBox", kBox, {card, box, event, turn}, kChange, Scope::mine, Scope::self,
     "A card has left a box."},
    {Trigger::pivot, "onPivot", {{{{"change", Type::pivot_filter, true}, kScope}}}, {card, event, turn}, kChange,
     Scope::mine, Scope::self, "A card has turned, as in `\"0->90\"`; either side may be `*`."},
    {Trigger::tag, "onTag", kTag, {card, event, turn}, {Member::tag}, Scope::mine, Scope::self,
     "A card has gained a tag."},
    {Trigger::untag, "onUntag", kTag, {card, event, turn}, {Member::tag}, Scope::mine, Scope::self,
     "A card has lost a tag."},
    {Trigger::attr, "onAttr", {{{{"counter", Type::word_filter, true, "", "counter1 counter2 counter3"}, kScope}}},
     {card, event, turn}, kChange, Scope::mine, Scope::self, "One of a card's three counters has changed."},
    {Trigger::resource, "onResource", {{{{"label", Type::text, true}}}}, {box, resource, event, turn}, kChange,
     Scope::mine, Scope::mine, "The number on a counter of one of your boxes has changed. Board scripts only."},
    {Trigger::emit, "onEmit", {{{{"name", Type::text, true}, {"channel", Type::channel}}}}, {card, box, event, turn},
     {Member::source, Member::data, Member::ok, Member::choice}, Scope::any, Scope::self,
     "A button, an answer or `emit` has announced this name. The channel is a bare `self` or `game`."},
};
// clang-format on

}  // namespace

std::span<const HandlerRow> handler_rows() { return kHandlers; }
const HandlerRow* find_handler(std::string_view name) { return find_named(handler_rows(), name); }

}  // namespace cardlathe::untap
