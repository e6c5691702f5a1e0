#include "frontend/designer/card/style_choice.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"

namespace cardlathe::designer {
namespace {

// The kinds of card that a plain style can hold.
constexpr auto kUprightLayouts = words("", "tall", "token", "saga", "class");

const Style* standard_style(const Pack& pack, StandardStyle style) {
  if (const Style* named = pack.find_style(word_of(style))) return named;
  const auto based = std::ranges::find(pack.styles, std::optional(style), &Style::base);
  if (based != pack.styles.end()) return &*based;
  // A style that was not made to spare ink cannot stand in for one that is.
  if (style == StandardStyle::playtest) return nullptr;
  if (!pack.default_style.empty()) return pack.find_style(pack.default_style);
  const auto alike = std::ranges::find(pack.styles, style, &Style::behaves_as);
  return alike == pack.styles.end() ? nullptr : &*alike;
}

}  // namespace

StyleChoice::StyleChoice(const Effective& card, const Pack& pack, Notes& notes)
    : pack_(pack), notes_(notes), style_pack_(&pack), behaves_as_(card.style) {
  if (!card.pack_style.empty()) {
    style_ = pack.find_style(card.pack_style);
    if (style_ != nullptr) {
      behaves_as_ = style_->behaves_as();
      return;
    }
    notes.add(code::kStyleNotInPack, fmt::format("the pack has no style `{}`, so `{}` is used",
                                                 abbreviate(card.pack_style), word_of(card.style)));
  }
  style_ = standard_style(pack, card.style);
  if (style_ != nullptr) return;
  style_pack_ = &builtin_pack();
  style_ = style_pack_->find_style(word_of(card.style));
}

const Layout* StyleChoice::find_own(std::string_view id) const {
  for (const ById<Layout>* layouts : {&style_->layouts, &pack_.layouts, &style_pack_->layouts}) {
    if (const Layout* found = find_by_id(*layouts, id)) return found;
  }
  return nullptr;
}

DefaultBox StyleChoice::default_box(const Layout& layout) const {
  return (layout.follows_style ? style_->plain : layout).default_box;
}

bool StyleChoice::shows_art(const Layout& layout) const {
  const std::optional<Box> zone = style_->plain.art.evaluate({});
  return !layout.follows_style || !zone || !zone->empty();
}

const Layout& StyleChoice::layout(std::string_view asked, const Facts& facts,
                                  std::span<const SlotId> needed) const {
  const auto holds_all = [&](const Layout& layout) {
    return std::ranges::all_of(needed, [&](SlotId id) { return layout.has(id); });
  };
  const Layout& wanted = preferred(asked, facts);
  if (holds_all(wanted)) return wanted;
  const bool upright = std::ranges::count(kUprightLayouts, asked) > 0;
  if (upright && holds_all(style_->plain)) return style_->plain;
  const auto report = [&](const std::string& instead) {
    const SlotId lacking = *std::ranges::find_if(needed, [&](SlotId id) { return !wanted.has(id); });
    notes_.add(code::kOtherFrame,
               fmt::format("its frame has no `{}` slot, so it is drawn in {}", word_of(lacking), instead));
  };
  for (const Style& style : pack_.styles) {
    if (!upright || !holds_all(style.plain)) continue;
    report(fmt::format("the style `{}`", abbreviate(style.id)));
    return style.plain;
  }
  report("a built-in frame");
  const Layout* of_kind = find_by_id(builtin_pack().layouts, asked);
  return of_kind != nullptr ? *of_kind : builtin_pack().find_style(word_of(behaves_as_))->plain;
}

const Layout& StyleChoice::preferred(std::string_view asked, const Facts& facts) const {
  if (asked.empty() && style_->layouts.contains(facts.variant)) asked = facts.variant;
  for (const auto& [condition, id] : style_->layout_when) {
    if (asked.empty() && condition.holds(facts)) asked = id;
  }
  if (asked.empty()) return style_->plain;
  if (asked == "class" && find_own(asked) == nullptr) asked = "tall";
  if (const Layout* own = find_own(asked)) return *own;
  if (asked == "tall" || asked == "token") return style_->plain;
  if (const Layout* built_in = find_by_id(builtin_pack().layouts, asked)) return *built_in;
  notes_.add(code::kPackLacksLayout, fmt::format("the pack has no layout `{}`", abbreviate(asked)));
  return style_->plain;
}

}  // namespace cardlathe::designer
