// One element or layer of an SVG as a picture of its own.
#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "drawing/svg/draw/librsvg.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// Of the longer side, when bounds are found from pixels.
constexpr double kProbePixels = 1000;

// Inkscape, Illustrator and Affinity each keep a layer's name in an attribute.
bool is_label(const pugi::xml_attribute& attribute) {
  const std::string_view name = attribute.name();
  return name.ends_with(":label") || name == "data-name" || name == "serif:id";
}

Result<Element> find_part(const Element& root, const Styles& styles, std::string_view name) {
  if (const Element found = styles.target("#" + std::string(name))) return found;
  std::vector<std::string_view> names;
  std::vector<Element> labelled;
  for (const Element& element : elements_of(root)) {
    for (const pugi::xml_attribute& attribute : element.attributes()) {
      if (is_label(attribute) && attribute.value() == name) labelled.push_back(element);
      if (is_label(attribute) || attribute.name() == std::string_view("id"))
        names.emplace_back(attribute.value());
    }
  }
  if (labelled.size() == 1) return labelled.front();
  if (!labelled.empty())
    return Failure{fmt::format("{} of its parts are called `{}`; name one by its id", labelled.size(),
                               abbreviate(name))};
  const std::string hint = did_you_mean(name, names);
  return Failure{
      fmt::format("it has no element or layer `{}`{}{}", abbreviate(name), hint.empty() ? "" : "; ", hint)};
}

// What the part does not use goes, and what it does is kept as definitions.
void isolate(const Element& part, Styles& styles) {
  const Element root = root_of(part);
  if (styles.inherited(part, "visibility") == "hidden") styles.set(part, "visibility", "visible");
  for (Element shown = part; shown.type() == pugi::node_element; shown = shown.parent()) {
    styles.flatten(shown);
    styles.set(shown, "display", "inline");
    if (is_a(shown, "defs") || is_a(shown, "symbol")) shown.set_name(view_box_of(shown) ? "svg" : "g");
    if (shown == root) break;
    Element parent = shown.parent();
    const std::vector<Element> siblings(parent.begin(), parent.end());
    Element others = parent.append_child("defs");
    for (const Element& sibling : siblings) {
      if (sibling == shown) continue;
      if (sibling.type() == pugi::node_element) styles.flatten(sibling);
      others.append_move(sibling);
    }
  }
  std::set<Element> kept;
  const auto keep = [&](Element element) {
    while (!element.empty() && kept.insert(element).second) element = element.parent();
  };
  const std::vector<Element> all = elements_of(root);
  std::ranges::for_each(elements_in_use(root, styles), keep);
  for (const Element& element : all) {
    if (is_a(element, "style")) keep(element);
  }
  std::for_each(all.rbegin(), all.rend(), [&](const Element& element) {
    if (!kept.contains(element)) element.parent().remove_child(element);
  });
}

// The document keeps its own size inside, which its percentages refer to.
std::string cropped(const Element& root, const Box& box) {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}">{}</svg>)", box.x,
                     box.y, box.width, box.height, print_document(root));
}

// Clips and masks take away from the shapes' bounds and filters add to them, and librsvg's bounds of a
// straight line take in the origin. Only pixels tell by how much.
Result<Box> painted_bounds(const Element& root, const Box& shapes) {
  const Box area = shapes.grown(std::max(shapes.width, shapes.height) / 2);
  const double scale = kProbePixels / std::max(area.width, area.height);
  const Result<assets::PictureInfo> picture = inspect(cropped(root, area));
  if (!picture) return picture.error();
  const Result<assets::Bitmap> bitmap =
      rasterize(*picture, {0, 0, 1, 1}, static_cast<int>(area.width * scale),
                static_cast<int>(area.height * scale), {});
  if (!bitmap) return bitmap.error();
  std::optional<Box> ink;
  for (int y = 0; y < bitmap->height; ++y) {
    for (int x = 0; x < bitmap->width; ++x) {
      const Box pixel{1.0 * x, 1.0 * y, 1, 1};
      if (bitmap->row(y)[x] != 0) ink = ink.value_or(pixel).united(pixel);
    }
  }
  const Box found = (Matrix::onto(area) * Matrix::scale(1.0 / bitmap->width, 1.0 / bitmap->height))
                        .bounds(ink.value_or(Box()));
  // The shapes' own bounds are the more exact.
  return found.contains(shapes) && shapes.grown(2 / scale).contains(found) ? shapes : found;
}

}  // namespace

Result<std::string> part_of(std::string_view bytes, std::string_view name, const Sources& sources) {
  if (!looks_like_svg(bytes)) return Failure{"only an SVG has parts"};
  pugi::xml_document document;
  if (const Status loaded = load_document(bytes, document); !loaded) return loaded.error();
  Element root = document.document_element();
  Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  const Result<Element> part = find_part(root, *styles, name);
  if (!part) return part.error();
  isolate(*part, *styles);
  set_box(root, Box::of(natural_size(root)));
  styles->set(root, "overflow", "visible");

  std::string alone = print_document(root);
  const auto standalone = make_standalone(alone, sources);
  if (!standalone) return standalone.error();
  alone = standalone->value_or(alone);
  const Result<assets::PictureInfo> picture = inspect(alone);
  Result<Box> box = picture ? shape_bounds(*picture) : picture.error();
  if (const Status loaded = load_document(alone, document); !loaded) return loaded.error();
  root = document.document_element();
  if (box && !box->empty()) {
    const Box shapes = *box;
    box = painted_bounds(root, shapes);
    // It took up few of the pixels, so it is measured again from nearer.
    if (box && !box->empty() && std::max(box->width, box->height) < std::max(shapes.width, shapes.height) / 2)
      box = painted_bounds(root, *box);
  }
  if (!box) return box.error();
  if (box->empty()) return Failure{fmt::format("its part `{}` draws nothing", abbreviate(name))};
  return cropped(root, *box);
}

}  // namespace cardlathe::svg
