#include "render/overlays.h"

#include <set>

#include "base/strings.h"
#include "ir/schema.h"
#include "render/caption.h"

namespace cardlathe::render {
namespace {

// In millimetres.
constexpr double kLineWidth = 0.15;
constexpr double kTagSize = 1.7;
constexpr double kTagHeight = 2.2;
constexpr double kTagPadding = 0.4;
constexpr double kLeastGridStep = 2.5;
constexpr double kLeastNumberStep = 6;

constexpr Color kBoxColor = Color::rgb(0xD6008F);
constexpr Color kGridColor = Color::rgb(0x0077B6);
// More would hide the card.
constexpr std::size_t kMostTags = 100;
constexpr double kMostGridLines = 100;

// Words on a coloured plate, with its top left at the origin.
scene::Item draw_tag(std::string text, Color color) {
  scene::Item words = draw_caption({.text = std::move(text),
                                    .size = kTagSize,
                                    .place = Matrix::translate(kTagPadding, kTagHeight - 1.4 * kTagPadding),
                                    .color = kWhite});
  scene::Group tag;
  tag.children.emplace_back(
      scene::Fill{Outline::rectangle({0, 0, words.bounds.right() + kTagPadding, kTagHeight}), color});
  tag.children.push_back(std::move(words));
  return scene::Item(std::move(tag));
}

// Keeps tags on the face and off each other.
class Tags {
 public:
  explicit Tags(Size face) : face_(face) {}

  void add(std::string text, Color color, Point corner) {
    scene::Item tag = draw_tag(std::move(text), color);
    Box box{std::max(0.0, std::min(corner.x, face_.width - tag.bounds.width)),
            std::max(0.0, std::min(corner.y, face_.height - kTagHeight)), tag.bounds.width, kTagHeight};
    for (auto other = items.begin(); other != items.end();) {
      const bool collides = !box.grown(-0.01).intersected(other->bounds).empty();
      if (collides) box.y = other->bounds.bottom();
      other = collides ? items.begin() : other + 1;
    }
    items.emplace_back(scene::Group{{std::move(tag)}, Matrix::translate(box.x, box.y)});
  }

  scene::Items items;

 private:
  Size face_;
};

// A pale line beneath shows it on art of any colour.
void add_lines(scene::Items& items, const Outline& lines, Color color, double width) {
  items.emplace_back(scene::Stroke{lines, Color::rgb(0xFFFFFF, 110), 2 * width});
  items.emplace_back(scene::Stroke{lines, color, width});
}

std::string tag_text(const ir::Node& node) {
  const bool has_line = node.origin && node.origin->line > 0;
  return has_line ? fmt::format("{} :{}", node_name(node), node.origin->line) : node_name(node);
}

void add_boxes(const std::vector<layout::NodeBox>& boxes, scene::Items& items, Tags& tags) {
  std::set<std::pair<std::string, int>> tagged;
  for (const layout::NodeBox& box : boxes) {
    const Outline outline = Outline::rectangle(box.box).transformed(box.parent * box.placement);
    const Box seen =
        outline.bounds().grown(kLineWidth).intersected(box.clip.value_or(outline.bounds().grown(kLineWidth)));
    if (seen.empty()) continue;
    scene::Group lines{.clip = Outline::rectangle(seen.grown(kLineWidth))};
    add_lines(lines.children, outline, kBoxColor, kLineWidth);
    items.emplace_back(std::move(lines));
    // The shapes that one line of a loop draws share a tag.
    const ir::Origin& origin = box.node.origin;
    if (tags.items.size() == kMostTags || (origin && !tagged.emplace(origin->file, origin->line).second))
      continue;
    tags.add(tag_text(box.node), kBoxColor, {seen.x, seen.y});
  }
}

// The least of 1, 2, 5, 10, 20, ... and their tenths that is at least `least`.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

void add_grid(const ir::Stock& stock, scene::Items& items, Tags& tags) {
  Outline lines;
  for (const bool across : {true, false}) {
    const double side = across ? stock.width_mm : stock.height_mm;
    const double length = across ? stock.height_mm : stock.width_mm;
    const double unit = side / (across ? stock.x_units : stock.y_units);
    const double step = round_step(std::max(kLeastGridStep, side / kMostGridLines) / unit);
    const auto numbered = static_cast<int>(std::ceil(kLeastNumberStep / (step * unit)));
    for (int index = 1; index * step * unit < side; ++index) {
      const double at = index * step * unit;
      const Point start = across ? Point{at, 0} : Point{0, at};
      lines.move_to(start).line_to(across ? Point{at, length} : Point{length, at});
      if (index % numbered == 0) tags.add(fmt::format("{:g}", index * step), kGridColor, start);
    }
  }
  if (!lines.empty()) add_lines(items, lines, kGridColor, kLineWidth / 2);
}

void add_tags_to(Hasher& hasher, const ir::Nodes& nodes) {
  for (const ir::Node& node : nodes) {
    hasher.add(tag_text(node));
    if (const auto* group = std::get_if<ir::Group>(&node.shape)) add_tags_to(hasher, group->children);
  }
}

}  // namespace

std::string node_name(const ir::Node& node) {
  // The line is `Kind:` or `Kind: "Label"`.
  const std::string_view line = node.origin ? trim(node.origin->excerpt) : "";
  const std::string_view kind = line.substr(0, line.find(':'));
  if (kind.empty() || !std::ranges::all_of(kind, is_ascii_letter))
    return std::string(ir::kShapeKinds[node.shape.index()]);
  const std::string_view rest = trim(line.substr(std::min(kind.size() + 1, line.size())));
  return abbreviate(rest.starts_with('"') ? split(rest, "\"")[1] : kind, 30);
}

Hash hash_of_tags(const ir::Nodes& nodes) {
  Hasher hasher;
  add_tags_to(hasher, nodes);
  return hasher.finish();
}

void add_overlays(layout::LaidOut& laid_out, const ir::Stock& stock, Overlays shown) {
  scene::Items items;
  Tags numbers(laid_out.face.size);
  Tags names(laid_out.face.size);
  if (shown.grid) add_grid(stock, items, numbers);
  if (shown.boxes) add_boxes(laid_out.boxes, items, names);
  for (const scene::Items* layer : {&items, &names.items, &numbers.items}) {
    // Made bleed repeats nothing that is legible.
    for (const scene::Item& item : *layer) laid_out.face.items.emplace_back(item).is_legible = true;
  }
}

}  // namespace cardlathe::render
