#include "drawing/svg/guard/guard.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "base/number.h"
#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"
#include "drawing/svg/guard/caveats.h"
#include "drawing/svg/guard/cost.h"
#include "drawing/svg/guard/embedded.h"
#include "drawing/svg/guard/links.h"
#include "drawing/svg/guard/text_extent.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/guard/work.h"
#include "drawing/svg/rewrite/rewrite.h"
#include "drawing/svg/shapes/shapes.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// Writes the natural size into the root, so that librsvg agrees with browsers.
Size pin_size(const Element& root) {
  const Size size = natural_size(root);
  set_attribute(root, "width", number_text(size.width));
  set_attribute(root, "height", number_text(size.height));
  if (!view_box_of(root)) set_attribute(root, "viewBox", fmt::format("0 0 {} {}", size.width, size.height));
  return size;
}

// Fails on what would vanish, or be drawn as boxes.
Status check_drawable(const Element& element, const Styles& styles) {
  const std::string_view name = local_name(element.name());
  if ((name == "flowRoot" || name == "textPath" || name == "foreignObject") && has_words(element)) {
    return Failure{
        fmt::format("text in its `{}` cannot be drawn; convert that to plain text or to paths", name)};
  }
  if (is_a(styles.target(styles.own(element, "fill")), "hatch"))
    return Failure{"its `hatch` cannot be drawn; convert that to a pattern"};
  // librsvg aborts if the tile has no pixels, which depends on the size and the crop that are drawn.
  if (name == "feTile") return Failure{"its `feTile` filter cannot be drawn; convert that to a pattern"};
  if (!can_hold_words(element)) return Done{};
  if (Status fits = check_text_extent(element, TextSize::of(element, styles)); !fits) return fits;
  for (const pugi::xml_node& child : element.children()) {
    if (const std::optional<char32_t> missing = first_missing_letter(child.value())) {
      return Failure{fmt::format("no font for SVG text has U+{:04X}; convert that text to paths",
                                 static_cast<unsigned>(*missing))};
    }
  }
  return Done{};
}

class Cleaner {
 public:
  Cleaner(Document& checked, Styles& styles) : checked_(checked), styles_(styles) {}

  Status clean(const Element& element) {
    const std::string_view name = local_name(element.name());
    checked_.has_text = checked_.has_text || name == "text";
    if (Status drawable = check_drawable(element, styles_); !drawable) return drawable;
    if (Status contained = check_references(element, styles_); !contained) return contained;
    if ((name == "image" || name == "feImage") && trim(link_of(element).value()).starts_with("data:")) {
      if (Status taken = take_picture(element); !taken) return taken;
    }

    if (name == "foreignObject") added_ += rewrite_html_paint(element, styles_);
    added_ += rewrite_mesh_paint(element, styles_);
    if (Status allowed = check_added(); !allowed) return allowed;
    return rewrite_for_librsvg(element, styles_);
  }

  // Once the transforms of its shapes are rewritten.
  Status clean_clip(const Element& clip) {
    added_ += rewrite_clip_path(clip, styles_);
    return check_added();
  }

 private:
  Status check_added() const {
    if (static_cast<double>(added_) <= kMaxSvgElements) return Done{};
    return Failure{
        fmt::format("its gradients, blurs and clips pass the SVG limit of {} elements", kMaxSvgElements)};
  }

  Status take_picture(const Element& element) {
    const Result<double> pixels =
        check_embedded_picture(element, styles_, kMaxSvgEmbeddedPixels - embedded_pixels_);
    if (!pixels) return pixels.error();
    embedded_pixels_ += *pixels;
    if (embedded_pixels_ <= kMaxSvgEmbeddedPixels) return Done{};
    return Failure{
        fmt::format("its embedded pictures pass the limit of {} megapixels", kMaxSvgEmbeddedPixels / 1e6)};
  }

  Document& checked_;
  Styles& styles_;
  double embedded_pixels_ = 0;
  std::size_t added_ = 0;
};

Status clean(const Element& root, Document& checked) {
  if (Status removed = remove_unseen(root); !removed) return removed;
  if (Status inlined = inline_nested_svgs(root); !inlined) return inlined;
  Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  checked.caveats = find_caveats(root, *styles);
  Cleaner cleaner(checked, *styles);
  for (const Element& element : elements_of(root)) {
    if (Status cleaned = cleaner.clean(element); !cleaned) return cleaned;
  }
  for (const Element& element : elements_of(root)) {
    if (Status cleaned = is_a(element, "clipPath") ? cleaner.clean_clip(element) : Done{}; !cleaned)
      return cleaned;
  }
  return Done{};
}

Status measure(const Element& root, Document& checked) {
  const Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  if (Status affordable = check_cost(root, *styles); !affordable) return affordable;
  const Result<double> passes = estimate_work(root, *styles);
  if (!passes) return passes.error();
  checked.passes = *passes;
  checked.needs_pixels = std::ranges::any_of(elements_of(root), [&](const Element& element) {
    const std::string blend = styles->own(element, "mix-blend-mode");
    return is_a(element, "filter") || is_a(element, "mask") || (!blend.empty() && blend != "normal") ||
           styles->own(element, "filter").find('(') != std::string::npos ||
           !element.attribute(kMosaicMark).empty();
  });
  return Done{};
}

Result<Document> check_for_librsvg(const Element& root) {
  if (root.attribute("xmlns").empty()) set_attribute(root, "xmlns", "http://www.w3.org/2000/svg");
  if (root.attribute("xmlns:xlink").empty())
    set_attribute(root, "xmlns:xlink", "http://www.w3.org/1999/xlink");
  Document checked;
  if (const Status cleaned = clean(root, checked); !cleaned) return cleaned.error();
  if (const Status measured = measure(root, checked); !measured) return measured.error();
  checked.text = print_document(root);
  checked.bytes = checked.text.size();
  return checked;
}

// One that is too costly is left for the other check to refuse.
std::optional<Document> check_as_shapes(const Element& root) {
  remove_undrawn(root);
  std::optional<SceneShapes> shapes = to_shapes(root, kBlack);
  if (!shapes) return std::nullopt;
  Document checked;
  checked.passes = estimate_work(shapes->items, Matrix::onto(Box::of(natural_size(root))).inverse());
  if (!(checked.passes <= kMaxSvgPasses)) return std::nullopt;
  checked.caveats = marked_caveats(root);
  checked.shapes = std::make_shared<const scene::Items>(std::move(shapes->items));
  if (shapes->uses_tint) checked.text = print_document(root);
  checked.bytes = shapes->bytes + checked.text.size();
  return checked;
}

Result<assets::PictureInfo> inspect_with(std::string_view text,
                                         Result<Document> (*check)(const Element& root)) {
  pugi::xml_document document;
  if (const Status loaded = load_document(text, document); !loaded) return loaded.error();
  const Element root = document.document_element();
  assets::PictureInfo info{assets::PictureFormat::svg, pin_size(root)};
  const auto is_usable = [](double side) { return side >= 1e-4 && side <= 1e6; };
  if (!is_usable(info.stored.width) || !is_usable(info.stored.height))
    return Failure{"the SVG's size is not between 0.0001 and 1000000"};
  Result<Document> checked = check(root);
  if (!checked) return checked.error();
  info.svg = std::make_shared<const Document>(std::move(*checked));
  return info;
}

}  // namespace

std::optional<char32_t> first_missing_letter(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    const auto code = static_cast<UChar32>(c);
    if (u_isUWhiteSpace(code) || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) continue;
    const bool found = std::ranges::any_of(assets::bundled_fonts(), [&](const assets::BundledFont& font) {
      return !font.open()->has_color_glyphs() && font.open()->glyph_of(c).has_value();
    });
    if (!found) return c;
  }
  return std::nullopt;
}

Result<assets::PictureInfo> inspect(std::string_view text) {
  return inspect_with(text, [](const Element& root) {
    std::optional<Document> shapes = check_as_shapes(root);
    return shapes ? Result<Document>(std::move(*shapes)) : check_for_librsvg(root);
  });
}

Result<assets::PictureInfo> inspect_for_librsvg(std::string_view text) {
  return inspect_with(text, check_for_librsvg);
}

}  // namespace cardlathe::svg
