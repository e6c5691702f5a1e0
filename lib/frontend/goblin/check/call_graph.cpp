#include "frontend/goblin/check/call_graph.h"

#include "base/strings.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {
namespace {

class Walk {
 public:
  Walk(const Routine& start, bool is_face, CodeReport& report)
      : is_face_(is_face), report_(report), open_{&start} {
    block(start.body, {});
  }

 private:
  struct Within {
    const Step* call = nullptr;
    const Step* container = nullptr;
    bool is_item = false;  // Not of the container's Mask.
    int containers = 0;
  };

  void block(const Block& block, const Within& within) {
    if (within.call != nullptr) count(block.lets.size(), *within.call);
    for (const Step& step : block.steps) {
      const Step* counted_at = step.kind == Step::Kind::call ? &step : within.call;
      if (counted_at != nullptr) count(1, *counted_at);
      if (stopped_) return;
      if (step.kind == Step::Kind::call) {
        call(step, within);
      } else if (step.kind == Step::Kind::shape) {
        shape(step, within);
      } else {
        this->block(step.body, within);
        this->block(step.other, within);
      }
    }
  }

  void count(std::size_t nodes, const Step& call) {
    nodes_ += nodes;
    if (nodes_ > kMaxNodes)
      stop(call, "the Templates that this face calls hold more than {} nodes", kMaxNodes);
  }

  void stop(const Step& step, fmt::format_string<const int&> message, const int& limit) {
    if (!std::exchange(stopped_, true) && is_face_) report_.add(kTooLarge, step.site, message, limit);
  }

  void call(const Step& step, Within within) {
    if (step.callee == nullptr) return;
    if (const auto first = std::ranges::find(open_, step.callee); first != open_.end())
      return report_cycle(step, {first, open_.end()});
    if (open_.size() > kMaxCallDepth) return stop(step, "calls are nested more than {} deep", kMaxCallDepth);
    open_.push_back(step.callee);
    within.call = &step;
    block(step.callee->body, within);
    open_.pop_back();
  }

  void report_cycle(const Step& step, const std::vector<const Routine*>& cycle) {
    std::vector<const void*> members;
    std::vector<std::string_view> names;
    for (const Routine* routine : cycle) {
      // Each Card has its own Routine, but they share the text of the name.
      members.push_back(routine->name.data());
      names.push_back(routine->name);
    }
    if (!report_.is_new_cycle(std::move(members))) return;
    report_.add(kCycle, step.site, "`{0}` calls itself: {1} -> {0}", names[0], join(names, " -> "));
  }

  void shape(const Step& step, const Within& within) {
    if (is_face_) {
      for (const Axis axis : {Axis::x, Axis::y}) check_axis(step, within, axis);
    }
    if (!step.shape->is(kContainers)) return;
    if (within.containers == kMaxContainerDepth)
      return stop(step, "containers are nested more than {} deep", kMaxContainerDepth);
    block(step.body, {within.call, &step, true, within.containers + 1});
    block(step.other, {within.call, &step, false, within.containers + 1});
  }

  void check_axis(const Step& step, const Within& within, Axis axis) {
    const AxisUse& use = step.axes[static_cast<std::size_t>(axis)];
    const char* side = axis == Axis::x ? "width" : "height";
    const Step* container = within.container;
    if (use.fill && !(within.is_item && container->shape->is(axis == Axis::x ? kRow : kColumn))) {
      report_.add(kMisplaced, *use.fill, "`{}: fill` works only on an item of a {}", side,
                  axis == Axis::x ? "Row" : "Column");
    }
    const std::optional<Site>& site = use.fill ? use.fill : use.box;
    if (!site || container == nullptr || !container->axes[static_cast<std::size_t>(axis)].hugs) return;
    Diagnostic& diagnostic =
        use.implied && !use.fill
            ? report_.add(kMisplaced, *site, "this {} needs a `{}` of its own", step.shape->name, side)
            : report_.add(kMisplaced, *site, "`{}` has nothing to measure here", site->text());
    diagnostic.labels.push_back({container->site.place(), fmt::format("this {} takes its {} from its items",
                                                                      container->shape->name, side)});
  }

  bool is_face_;
  CodeReport& report_;
  std::vector<const Routine*> open_;
  std::size_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

void check_face(const Routine& face, CodeReport& report) { const Walk walk(face, true, report); }
void check_for_cycles(const Routine& routine, CodeReport& report) { const Walk walk(routine, false, report); }

}  // namespace cardlathe::goblin
