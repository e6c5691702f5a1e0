#include "frontend/goblin/generate/node_builder.h"

#include <unicode/uchar.h>

#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "frontend/goblin/generate/card_face.h"
#include "frontend/goblin/generate/span_builder.h"

namespace cardlathe::goblin {
namespace {

// In bytes, for each QrLevel.
constexpr std::size_t kQrCapacity[] = {2953, 2331, 1663, 1273};

Site site_of(const Pending& pending) { return pending.from->term.site; }
bool is_missing(const ir::ResourceRef& resource) { return resource->kind() == ir::Resource::Kind::missing; }

// An icon of a set is a picture. A gradient shows through it as through a mask.
ir::Shape picture_of(const ir::Icon& icon, IconSet& set) {
  const ir::Length side{icon.size};
  ir::Image image{icon.code, set.find(std::string_view(icon.code).substr(icon.code.find(':') + 1)), side,
                  side};
  image.tint = set.tint;
  const Color* color = std::get_if<Color>(&icon.color);
  image.color = color != nullptr ? *color : kBlack;
  if (color != nullptr) return image;
  ir::Group group{side, side};
  group.mask.push_back({std::move(image)});
  group.children.push_back({ir::Rect{.width = icon.size, .height = icon.size, .color = icon.color}});
  return group;
}

bool has_right_to_left(const ir::TextSpan& span) {
  for (std::size_t offset = 0; offset < span.content.size();) {
    if (static_cast<unsigned char>(span.content[offset]) < 0x80) {
      ++offset;
      continue;
    }
    const UCharDirection direction =
        u_charDirection(static_cast<UChar32>(next_code_point(span.content, offset)));
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
  }
  return false;
}

// Text that runs left to right gets the plain sides, so its IR and its render key are as short as ever.
void settle_side(ir::Align& align, const ir::StyledText& text) {
  if ((align != ir::Align::start && align != ir::Align::end) ||
      std::ranges::any_of(text.spans, has_right_to_left))
    return;
  align = align == ir::Align::start ? ir::Align::left : ir::Align::right;
}

double* share_of(const Property& property, Box& shares) {
  if (property.name == "x") return &shares.x;
  if (property.name == "y") return &shares.y;
  if (property.name == "width" || property.name == "x2") return &shares.width;
  return property.name == "height" || property.name == "y2" ? &shares.height : nullptr;
}

// Moves each end of a side that lies on the trim outwards.
void bleed_side(double& position, double& length, double pivot, double corner, double trim, double bleed) {
  constexpr double kOnTheTrim = 1e-6;
  const double start = corner + position - pivot * length;
  const double before = std::abs(start) < kOnTheTrim ? bleed : 0;
  const double after = std::abs(start + length - trim) < kOnTheTrim ? bleed : 0;
  position += pivot * (before + after) - before;
  length += before + after;
}

}  // namespace

void NodeBuilder::build(const Step& step, Frame frame, const Enclosure& enclosure, ir::Node& node) {
  node.shape = step.shape->make();
  node.origin = step.origin;
  Draft draft{node};
  node.fill = step.axes[0].fill || step.axes[1].fill;
  for (const Assignment& assignment : step.assignments) {
    const bool late =
        assignment.reads_box && enclosure.late[static_cast<std::size_t>(assignment.property->axis)];
    late ? assign_share(assignment, frame, draft) : assign(assignment, frame, draft);
  }
  if (evaluator_.fault()) return;
  if (draft.middle) node.pivot = static_cast<ir::Pivot>(static_cast<int>(node.pivot) / 3 * 3 + 1);
  if (draft.bleed && enclosure.corner && node.rotate == 0) bleed(node, *enclosure.corner);
  std::visit(
      [&](auto& shape) {
        if constexpr (requires { this->finish(draft, step, shape); }) finish(draft, step, shape);
      },
      node.shape);
}

void NodeBuilder::assign(const Assignment& assignment, Frame frame, Draft& draft) {
  const Property& property = *assignment.property;
  const Value value = evaluator_.evaluate(assignment.term, frame);
  if (!property.range.holds(value.number)) {
    evaluator_.fail(kBadValue, assignment.term.site,
                    fmt::format("`{}` takes {}, not {}", property.name, property.range.describe(),
                                number_text(value.number)));
    return;
  }
  draft.current = &assignment;
  property.apply(draft, value);
}

// The box's side is not known, so the value is split into a constant and a share of that side.
void NodeBuilder::assign_share(const Assignment& assignment, Frame frame, Draft& draft) {
  constexpr double kFar = 1024;
  constexpr double kSlack = 1e-6;
  const Property& property = *assignment.property;
  const auto value_at = [&](double side) {
    evaluator_.box[static_cast<std::size_t>(property.axis)] = side;
    return evaluator_.evaluate(assignment.term, frame);
  };
  Value value = value_at(kFar);
  const double share = (value_at(2 * kFar).number - value.number) / kFar;
  value.number -= share * kFar;
  double* slot = share_of(property, draft.node.shares);
  if (slot == nullptr || std::abs(value_at(1).number - value.number - share) > kSlack) {
    return evaluator_.fail(
        kBadValue, assignment.term.site, "the size of a container that fills is not known yet",
        "inside it, use `full` and `half` only for positions and sides, and only in sums and multiples");
  }
  *slot = share;
  property.apply(draft, value);
}

void NodeBuilder::finish(Draft& draft, const Step& step, ir::Text& line) {
  finish(draft, step, static_cast<ir::StyledText&>(line));
  if (draft.path) line.along = outline(draft.path);
  if (line.along.empty()) line.align = ir::Align::left;
  settle_side(line.align, line);
}

void NodeBuilder::finish(Draft& draft, const Step& step, ir::TextBox& box) {
  finish(draft, step, static_cast<ir::StyledText&>(box));
  box.trim = box.valign != ir::VerticalAlign::top;
  const bool ragged_start =
      box.align == ir::Align::middle || box.align == ir::Align::end || box.align == ir::Align::right;
  box.hanging = draft.hanging.value_or(draft.markup && !ragged_start);
  settle_side(box.align, box);
  if (!draft.hyphenate.text.empty())
    box.hyphenate = resources_.file(draft.hyphenate.text, *site_of(draft.hyphenate).script);
}

void NodeBuilder::finish(Draft& draft, const Step& /*step*/, ir::StyledText& text) {
  text.spans = build_spans(draft, evaluator_, resources_);
  text.language = language_;
  if (!draft.font) return;
  text.font = resources_.font(draft.font.text);
  if (!text.font)
    evaluator_.fail(kBadValue, site_of(draft.font), fmt::format("no font `{}`", abbreviate(draft.font.text)));
}

void NodeBuilder::finish(Draft& draft, const Step& step, ir::Icon& icon) {
  icon.code = draft.code.text;
  if (!resources_.has_icon(icon.code)) {
    if (!draft.code.from->literal)
      warn_of_computed_icon(icon.code, site_of(draft.code), evaluator_, resources_);
  } else if (IconSet* set = resources_.icon_set_of(icon.code)) {
    if (!std::holds_alternative<ir::NoPaint>(icon.stroke.paint)) {
      evaluator_.fail(kBadValue, step.site, "an icon from a set takes no `stroke`",
                      "a `shadow` follows its outline");
    }
    draft.node.shape = picture_of(icon, *set);
  }
}

void NodeBuilder::finish(Draft& draft, const Step& /*step*/, ir::Image& image) {
  if (draft.svg) {
    image.picture = resources_.written_svg(draft.svg.text);
    image.src = image.picture->id();
    return;
  }
  image.src = draft.src.text;
  image.picture = resources_.picture(image.src, *site_of(draft.src).script);
  if (!draft.placeholder || !is_missing(image.picture)) return;
  evaluator_.warn(
      kPlaceholder, site_of(draft.src),
      fmt::format("the placeholder stands in for `{}`: {}", abbreviate(image.src), image.picture->detail()));
  image.src = draft.placeholder.text;
  image.picture = resources_.picture(image.src, *site_of(draft.placeholder).script);
}

void NodeBuilder::finish(Draft& /*draft*/, const Step& step, ir::Qr& qr) {
  const std::size_t capacity = kQrCapacity[static_cast<std::size_t>(qr.level)];
  if (qr.data.size() <= capacity) return;
  evaluator_.fail(kQrTooLong, step.site,
                  fmt::format("a QR code of level {} holds {} bytes, not {}", word_of(qr.level), capacity,
                              qr.data.size()));
}

void NodeBuilder::finish(Draft& draft, const Step& /*step*/, ir::PathShape& path) {
  path.d = outline(draft.path);
}

void NodeBuilder::finish(Draft& draft, const Step& step, ir::Group& group) {
  if (draft.deck) fill_card_face(draft, step.site, evaluator_, borrowed_nodes_, group);
}

Outline NodeBuilder::outline(const Pending& path) {
  Result<Outline> parsed = parse_path_data(path.text);
  if (parsed) return std::move(*parsed);
  evaluator_.fail(kBadValue, site_of(path), "this is not SVG path data: " + parsed.error().message);
  return {};
}

void NodeBuilder::bleed(ir::Node& node, Point corner) const {
  const ir::Stock& stock = evaluator_.deck().stock;
  const Point pivot = ir::fractions_of(node.pivot);
  const auto across = [&](double& width) {
    bleed_side(node.x, width, pivot.x, corner.x, stock.x_units,
               stock.bleed_mm / (stock.width_mm / stock.x_units));
  };
  const auto down = [&](double& height) {
    bleed_side(node.y, height, pivot.y, corner.y, stock.y_units,
               stock.bleed_mm / (stock.height_mm / stock.y_units));
  };
  if (auto* rect = std::get_if<ir::Rect>(&node.shape)) {
    across(rect->width);
    down(rect->height);
  } else if (auto* image = std::get_if<ir::Image>(&node.shape)) {
    if (image->width.is_fixed()) across(image->width.value);
    if (image->height.is_fixed()) down(image->height.value);
  }
}

}  // namespace cardlathe::goblin
