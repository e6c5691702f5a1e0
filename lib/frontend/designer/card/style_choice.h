// Which of a pack's styles and layouts a face is drawn in.
#pragma once

#include <span>

#include "frontend/designer/card/effective.h"
#include "frontend/designer/pack/pack.h"

namespace cardlathe::designer {

class StyleChoice {
 public:
  StyleChoice(const Effective& card, const Pack& pack, Notes& notes);

  StandardStyle behaves_as() const { return behaves_as_; }
  Color ground() const { return style_->ground; }
  DefaultBox default_box(const Layout& layout) const;
  bool shows_art(const Layout& layout) const;
  // `asked` is the layout that the kind of card calls for, or empty. One that lacks a `needed` slot gives way
  // to the nearest that has them all.
  const Layout& layout(std::string_view asked, const Facts& facts, std::span<const SlotId> needed) const;

 private:
  const Layout* find_own(std::string_view id) const;
  const Layout& preferred(std::string_view asked, const Facts& facts) const;

  const Pack& pack_;
  Notes& notes_;
  const Pack* style_pack_;
  const Style* style_ = nullptr;
  StandardStyle behaves_as_;
};

}  // namespace cardlathe::designer
