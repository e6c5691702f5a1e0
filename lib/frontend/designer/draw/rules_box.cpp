#include "frontend/designer/draw/rules_box.h"

namespace cardlathe::designer {
namespace {

constexpr double kComfortableShare = 0.75;
constexpr double kLeastTextHeight = 3;
constexpr double kLowestRaise = -10;
constexpr double kPastFloorShare = 0.55;

// Heights come in half millimetres, so that cards share rasterised layers.
double rounded_up(double height) { return std::ceil(height * 2 - 1e-6) / 2; }

class Planner {
 public:
  Planner(const RulesRequest& request, const Measures& known)
      : request_(request),
        slot_(request.layout.slots[SlotId::rules]),
        raise_(request.tuning.rules_box_height.value_or(0)) {
    plan_.measures = plan_.svg_measures = known;
    set(Measure::box_raise, raise_);
  }

  RulesPlan plan() {
    if (const std::optional<GrowingBox>& box = request_.layout.growing_box) {
      grow(*box, box->pad_bottom);
      if (const std::optional<double> limit = clearance())
        grow(*box, std::max(box->bottom - *limit - request_.strip_height, box->pad_bottom));
    } else if (!slot_box().empty()) {
      fit_fixed();
    }
    if (plan_.fitted.overflow > 0 && request_.body.shrinks_past_floor())
      plan_.fitted =
          fit_body(request_.body, plan_.area.size(), request_.smallest, request_.smallest * kPastFloorShare);
    return plan_;
  }

 private:
  void set(Measure measure, double value) { plan_.measures[measure] = plan_.svg_measures[measure] = value; }
  Box slot_box() const { return slot_ ? slot_->zone.evaluate_or_zero(plan_.measures) : Box{}; }

  Fitted fit(Size room, double least_share = 0) const {
    if (room.width <= 0) return {};
    const double smallest = std::max(request_.smallest, request_.size * least_share);
    return fit_body(request_.body, room, request_.size, smallest);
  }

  // How far down the text may reach, if its last line would run into the power and toughness.
  std::optional<double> clearance() const {
    const std::optional<Slot>& slot = request_.layout.slots[SlotId::pt];
    const Box pt = slot && request_.shows_pt ? slot->zone.evaluate_or_zero(plan_.measures) : Box{};
    const double limit = pt.y - 0.4;
    const Box& area = plan_.area;
    const bool collides = !pt.empty() && !area.empty() && limit < area.bottom() && limit > area.y &&
                          area.x + plan_.fitted.extent.last_line_width > pt.x - 0.6;
    return collides ? std::optional(limit) : std::nullopt;
  }

  void set_height(const GrowingBox& box, double height, double chrome) {
    const double top = box.bottom - height;
    set(Measure::type_y, top - box.type_bar);
    plan_.svg_measures[Measure::type_y04] = top - box.type_bar + 0.4;
    plan_.svg_measures[Measure::rules_y] = top;
    plan_.svg_measures[Measure::rules_height] = height;
    plan_.measures[Measure::rules_y] = top + box.pad_top;
    plan_.measures[Measure::rules_height] = height - chrome;
  }

  Fitted fit_growing(const GrowingBox& box, double width, double extra) const {
    if (box.comfort_height && !request_.tuning.rules_size) {
      const Fitted comfortable = fit({width, *box.comfort_height + extra}, kComfortableShare);
      if (comfortable.overflow == 0 && !comfortable.setting.tight) return comfortable;
    }
    return fit({width, box.max_height + extra});
  }

  void grow(const GrowingBox& box, double pad_bottom) {
    const double chrome = box.pad_top + pad_bottom + request_.strip_height;
    set_height(box, box.max_height, chrome);
    const Box slot = slot_box();
    const double width = slot.empty() ? 0 : slot.width;
    const bool fixed = !request_.tuning.rules_box_dynamic.value_or(!box.fixed_by_default);
    double height = box.max_height;
    if (!fixed) {
      plan_.fitted = fit_growing(box, width, std::max(raise_, 0.0) - chrome);
      height =
          std::min(std::max(rounded_up(plan_.fitted.extent.height + chrome), box.min_height), box.max_height);
    }
    height =
        raise_ < 0 ? std::max(height + raise_, std::min(height, chrome + kLeastTextHeight)) : height + raise_;
    if (fixed || raise_ < 0) plan_.fitted = fit({width, height - chrome});
    if (plan_.fitted.overflow > 0 && box.utmost_height > height && raise_ >= 0) {
      const double loose = request_.body.measure({request_.smallest}, width).height;
      height = std::min(rounded_up(loose + chrome), *box.utmost_height);
      plan_.fitted = fit({width, height - chrome});
    }
    plan_.is_empty = !fixed && box.empty_height && plan_.fitted.extent.height + request_.strip_height == 0;
    if (plan_.is_empty) height = *box.empty_height;
    set_height(box, height, chrome);
    plan_.area = {slot.x, *plan_.measures[Measure::rules_y], width, std::max(height - chrome, 0.01)};
    if (fixed && slot_) plan_.valign = slot_->valign;
  }

  // A frame whose slots follow `boxRaise` closes up on a short text.
  void lower_box() {
    const Box slot = slot_box();
    const double text = request_.body.measure({request_.size}, slot.width).height + request_.strip_height;
    const double spare = slot.height - text - 1;
    if (spare <= 0) return;
    set(Measure::box_raise, std::max(raise_ + rounded_up(-spare), kLowestRaise));
    if (slot_box().height >= slot.height) set(Measure::box_raise, raise_);
  }

  void fit_fixed() {
    if (request_.tuning.rules_box_dynamic.value_or(false)) lower_box();
    plan_.area = slot_box();
    plan_.area.height = std::max(plan_.area.height - request_.strip_height, 0.01);
    plan_.valign = slot_->valign;
    plan_.fitted = fit(plan_.area.size());
    const std::optional<double> limit = clearance();
    if (!limit) return;
    plan_.area.height = *limit - plan_.area.y;
    plan_.fitted = fit(plan_.area.size());
  }

  const RulesRequest& request_;
  const std::optional<Slot>& slot_;
  double raise_;
  RulesPlan plan_;
};

}  // namespace

RulesPlan plan_rules(const RulesRequest& request, const Measures& known) {
  return Planner(request, known).plan();
}

}  // namespace cardlathe::designer
