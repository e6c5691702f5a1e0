#include "frontend/designer/card/style_choice.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"

namespace cardlathe::designer {

StyleChoice::StyleChoice(const Effective& card, const Pack& pack, Notes& notes)
    : pack_(pack), notes_(notes), style_pack_(&pack), behaves_as_(card.style) {
  if (!card.pack_style.empty()) {
    style_ = pack.find_style(card.pack_style);
    if (style_ != nullptr) {
      behaves_as_ = style_->base;
      return;
    }
    notes.add(code::kStyleNotInPack, fmt::format("the pack has no style `{}`, so `{}` is used",
                                                 abbreviate(card.pack_style), word_of(card.style)));
  }
  style_ = pack.find_style(word_of(card.style));
  if (style_ == nullptr && !pack.default_style.empty()) style_ = pack.find_style(pack.default_style);
  if (style_ != nullptr) return;
  if (const auto based = std::ranges::find(pack.styles, card.style, &Style::base);
      based != pack.styles.end()) {
    style_ = &*based;
    return;
  }
  style_pack_ = &builtin_pack();
  style_ = style_pack_->find_style(word_of(card.style));
}

const Layout* StyleChoice::find_own(std::string_view id) const {
  for (const ById<Layout>* layouts : {&style_->layouts, &pack_.layouts, &style_pack_->layouts}) {
    if (const Layout* found = find_by_id(*layouts, id)) return found;
  }
  return nullptr;
}

const Layout& StyleChoice::layout(std::string_view asked, const Facts& facts) const {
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
