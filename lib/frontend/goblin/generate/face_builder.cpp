#include "frontend/goblin/generate/face_builder.h"

#include "base/number.h"
#include "frontend/goblin/limits.h"

namespace cardlathe::goblin {
namespace {

std::optional<Point> corner_of(const ir::Node& node, const ir::Group& group, std::optional<Point> outer) {
  if (!outer || group.flow || node.rotate != 0 || group.scale != 1 || group.flip != ir::Flip::none)
    return std::nullopt;
  const Point pivot = ir::fractions_of(node.pivot);
  return *outer + Point{node.x - pivot.x * group.width.value, node.y - pivot.y * group.height.value};
}

}  // namespace

ir::Face plain_back(const ir::Stock& stock) {
  const ir::Rect white{.width = stock.x_units, .height = stock.y_units, .color = kWhite};
  return std::make_shared<const ir::Nodes>(1, ir::Node{white});
}

FaceBuilder::FaceBuilder(Evaluator& evaluator, Resources& resources, const Options& options)
    : evaluator_(evaluator), nodes_(evaluator, resources, options.language) {
  if (options.notes == nullptr) return;
  notes_.emplace(*options.notes, evaluator.deck().stock);
  evaluator.cell_log.enable();
}

ir::Face FaceBuilder::build(const Step& face, const Position& position, int& iterations) {
  evaluator_.begin(position);
  iterations_ = iterations;
  counted_ = 0;
  nodes_.begin_face();
  auto nodes = std::make_shared<ir::Nodes>();
  nodes->reserve(usual_size_);
  call(face, {*nodes, 0, nullptr, {Point()}}, nullptr);
  constexpr std::size_t kMostReserved = 64;
  usual_size_ = std::min(std::max(usual_size_, nodes->size()), kMostReserved);
  iterations = iterations_;
  return nodes;
}

void FaceBuilder::count(std::size_t nodes, const Step& call) {
  counted_ += nodes;
  const int most =
      std::clamp(evaluator_.deck().max_repeats * (kMaxNodes / kMaxIterations), kMaxNodes, kMaxRaisedNodes);
  if (std::cmp_less_equal(counted_, most)) return;
  evaluator_.fail(kFaceTooLarge, call.site,
                  fmt::format("the Templates that this face calls run more than {} nodes", most),
                  most < kMaxRaisedNodes ? "a higher `max_repeats` on the Card raises this limit too" : "");
}

void FaceBuilder::block(const Block& block, const Run& run) {
  if (run.call != nullptr) count(block.lets.size(), *run.call);
  for (const Let& let : block.lets) evaluator_.bind(run.frame + let.slot, let.term, run.frame);
  for (const Step& next : block.steps) {
    if (const Step* counted_at = next.kind == Step::Kind::call ? &next : run.call) count(1, *counted_at);
    if (evaluator_.fault()) return;
    step(next, run);
  }
}

void FaceBuilder::step(const Step& step, const Run& run) {
  switch (step.kind) {
    case Step::Kind::shape: return shape(step, run);
    case Step::Kind::call: return call(step, run, &step);
    case Step::Kind::repeat: return repeat(step, run);
    case Step::Kind::for_each: return for_each(step, run);
    case Step::Kind::branch:
      return block(evaluator_.evaluate(step.arguments[0], run.frame).truth() ? step.body : step.other, run);
  }
}

void FaceBuilder::call(const Step& step, const Run& run, const Step* counted_at) {
  const Frame frame = evaluator_.push_frame(step.callee->slots);
  for (std::size_t i = 0; i < step.arguments.size(); ++i)
    evaluator_.bind(frame + i, step.arguments[i], run.frame);
  block(step.callee->body, {run.into, frame, counted_at, run.enclosure});
  evaluator_.pop_frame(frame);
}

void FaceBuilder::repeat(const Step& step, const Run& run) {
  const double times = evaluator_.evaluate(step.arguments[0], run.frame).number;
  if (times < 0 || times != std::floor(times)) {
    evaluator_.fail(kBadRepeat, step.arguments[0].site,
                    fmt::format("cannot repeat {} times", number_text(times)));
  }
  for (int index = 0; index < times && !evaluator_.fault(); ++index) {
    evaluator_.bind(run.frame + step.slot, {static_cast<double>(index)});
    iterate(step, run);
  }
}

void FaceBuilder::for_each(const Step& step, const Run& run) {
  const Term& collection = step.arguments[0];
  const Value value = evaluator_.evaluate(collection, run.frame);
  const bool of_rows = collection.type.is_rows();
  const std::vector<int> cases = of_rows ? std::vector<int>() : members_of(value, collection.type);
  const std::span<const int> members = of_rows ? value.rows() : cases;
  for (std::size_t index = 0; index < members.size() && !evaluator_.fault(); ++index) {
    evaluator_.bind(run.frame + step.slot,
                    of_rows ? Value{static_cast<double>(members[index])}
                            : Value::of_case(*collection.type.enumeration, members[index]));
    evaluator_.bind(run.frame + step.slot + 1, {static_cast<double>(index)});
    iterate(step, run);
  }
}

void FaceBuilder::iterate(const Step& step, const Run& run) {
  const int most = evaluator_.deck().max_repeats;
  if (++iterations_ <= most) return block(step.body, run);
  evaluator_.fail(
      kBadRepeat, step.site, fmt::format("this card needs more than the limit of {} iterations", most),
      most < kMaxRepeats ? fmt::format("`max_repeats` on the Card raises it, up to {}", kMaxRepeats) : "");
}

void FaceBuilder::shape(const Step& step, const Run& run) {
  ir::Node& node = run.into.emplace_back();
  if (notes_) evaluator_.cell_log.take();
  nodes_.build(step, run.frame, run.enclosure, node);
  if (notes_) node.origin = notes_->note(step, evaluator_.cell_log.take());
  if (!step.shape->is(kContainers)) return;
  auto& group = std::get<ir::Group>(node.shape);
  const Enclosure enclosure{
      corner_of(node, group, run.enclosure.corner),
      {step.axes[0].fill || node.shares.width != 0, step.axes[1].fill || node.shares.height != 0}};
  const double padding = group.flow ? 2 * group.flow->padding : 0;
  const std::array<double, 2> outer =
      std::exchange(evaluator_.box, {group.width.value - padding, group.height.value - padding});
  block(step.body, {group.children, run.frame, run.call, enclosure});
  evaluator_.box = {group.width.value, group.height.value};
  block(step.other, {group.mask, run.frame, run.call, enclosure});
  evaluator_.box = outer;
  // A mask that draws nothing lets nothing through, but the IR takes an empty one for none.
  if (group.mask.empty() && !step.other.steps.empty()) group.children.clear();
}

}  // namespace cardlathe::goblin
