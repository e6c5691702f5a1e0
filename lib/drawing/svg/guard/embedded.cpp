#include "drawing/svg/guard/embedded.h"

#include <fmt/format.h>
#include <png.h>

#include "base/strings.h"
#include "drawing/assets/color_profile.h"
#include "drawing/assets/scale_pixels.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

constexpr int kInkChannels = 4;

// A picture takes nothing from the document that shows it.
constexpr const char* kInitialStyle =
    "fill:#000;fill-opacity:1;fill-rule:nonzero;stroke:none;stroke-width:1;stroke-opacity:1;stroke-dasharray:"
    "none;"
    "stroke-linecap:butt;stroke-linejoin:miter;color:#000;font-size:16px;font-family:sans-serif;font-weight:"
    "400;"
    "font-style:normal;text-anchor:start";

Failure of_embedded(const Failure& failure) { return {"of a picture embedded in it, " + failure.message}; }

// librsvg smooths every picture, so pixel art is first enlarged to about the size that it will be drawn at.
double enlargement(const Element& image, Size size, const Styles& styles) {
  constexpr double kMostTimes = 32;
  constexpr double kUsualPagePixels = 1024;
  const std::string rendering = styles.inherited(image, "image-rendering");
  if (rendering != "pixelated" && rendering != "crisp-edges" && rendering != "optimizeSpeed") return 1;
  const Box drawn = transform_to_root(image).bounds(shape_of(image).bounds());
  const double share = std::min(drawn.width / natural_size(root_of(image)).width, 1.0);
  const double times = std::floor(kUsualPagePixels * share / std::max(size.width, size.height));
  return times > 1 ? std::min(times, kMostTimes) : 1;
}

// The image becomes a group. What is added to the result, at the picture's natural size, takes its place.
Element as_frame(Element image, Size natural, const Styles& outer) {
  Box box = shape_of(image).bounds();
  if (image.attribute("width").empty()) box.width = natural.width;
  if (image.attribute("height").empty()) box.height = natural.height;
  outer.flatten(image);
  image.set_name("g");
  image.remove_attribute(link_of(image));
  Element frame = with_attributes(image.append_child("svg"),
                                  {{"viewBox", fmt::format("0 0 {} {}", natural.width, natural.height)},
                                   {"preserveAspectRatio", image.attribute("preserveAspectRatio").value()},
                                   {"style", kInitialStyle}});
  set_box(frame, box);
  return frame;
}

std::string as_png(assets::Bitmap bitmap) {
  for (int y = 0; y < bitmap.height; ++y)
    std::transform(bitmap.row(y), bitmap.row(y) + bitmap.width, bitmap.row(y), assets::unpremultiply);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(bitmap.width),
                  .height = static_cast<png_uint_32>(bitmap.height),
                  .format = PNG_FORMAT_BGRA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  png_image_write_to_memory(&image, png.data(), &size, 0, bitmap.rows[0],
                            static_cast<png_int_32>(bitmap.rows.stride()), nullptr);
  png.resize(size);
  return png;
}

// Frees it of style sheets, and gives its ids a prefix, so that it can live in another document.
void isolate(const Element& root, const Styles& styles, const std::string& prefix) {
  const std::vector<Element> elements = elements_of(root);
  for (const Element& element : elements) styles.flatten(element);
  for (Element element : elements) {
    element.remove_attribute("class");
    if (is_a(element, "style")) {
      for (pugi::xml_node part : element.children()) part.set_value("");
    }
    for (pugi::xml_attribute attribute : element.attributes()) {
      std::string value = attribute.value();
      if (std::string_view(attribute.name()) == "id") value.insert(0, prefix);
      if (attribute == link_of(element) && value.starts_with('#')) value.insert(1, prefix);
      for (const std::string_view opening : {"url(#", "url('#", "url(\"#"})
        value = replace_all(value, opening, std::string(opening).append(prefix));
      attribute.set_value(value.c_str());
    }
  }
}

Status inline_svg(Element image, std::string_view text, const Styles& outer, const std::string& prefix) {
  pugi::xml_document document;
  if (Status loaded = load_document(text, document); !loaded) return loaded;
  const Element root = document.document_element();
  if (Status removed = remove_unseen(root); !removed) return removed;
  const Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  isolate(root, *styles, prefix);
  const Size natural = natural_size(root);
  set_box(as_frame(image, natural, outer).append_copy(root), Box::of(natural));
  return Done{};
}

}  // namespace

Result<double> check_embedded_picture(const Element& element, const Styles& styles, double room) {
  pugi::xml_attribute link = link_of(element);
  Result<std::string> data = decode_data_url(link.value());
  if (!data) return of_embedded(data.error());
  if (looks_like_svg(*data))
    return Failure{fmt::format("its `{}` cannot show another SVG", local_name(element.name()))};
  const Bytes bytes(std::move(*data));
  const Result<assets::PictureInfo> picture = assets::inspect_raster(bytes);
  if (!picture) return of_embedded(picture.error());
  const double pixels = picture->stored.width * picture->stored.height;
  if (pixels > room) return pixels;
  // Later pictures must find room too.
  const double wanted = enlargement(element, picture->size(), styles);
  const double times = room - pixels * wanted * wanted >= kMaxSvgEmbeddedPixels * 0.8 ? wanted : 1;
  const bool is_jpeg = picture->format == assets::PictureFormat::jpeg;
  const bool as_it_is = (is_jpeg || picture->format == assets::PictureFormat::png) && times == 1 &&
                        (picture->orientation == 1 || is_a(element, "image")) &&
                        picture->jpeg_channels != kInkChannels && !assets::changes_colors(picture->profile);
  // One that stays as it is is only tried, and small is quickest.
  const Size size = Matrix::scale(as_it_is ? 0.05 : times, as_it_is ? 0.05 : times)
                        .bounds(Box::of(picture->size()))
                        .rounded_out()
                        .size();
  Result<assets::Bitmap> bitmap = assets::scale_pixels(
      {ir::Resource::from_bytes("", bytes), std::make_shared<const assets::PictureInfo>(*picture)},
      {.width = static_cast<int>(size.width),
       .height = static_cast<int>(size.height),
       .scaling = Scaling::pixel});
  if (!bitmap) return of_embedded(bitmap.error());
  const std::string address = as_it_is ? data_url(is_jpeg ? "image/jpeg" : "image/png", bytes.view())
                                       : data_url("image/png", as_png(std::move(*bitmap)));
  if (as_it_is && picture->orientation != 1) {
    const Matrix upright = Matrix::onto(Box::of(picture->size())) * picture->upright() *
                           Matrix::onto(Box::of(picture->stored)).inverse();
    set_box(with_attributes(as_frame(element, picture->size(), styles).append_child("image"),
                            {{"href", address}, {"transform", transform_text(upright)}}),
            Box::of(picture->stored));
  } else {
    link.set_value(address.c_str());
  }
  return pixels * times * times;
}

Status inline_nested_svgs(const Element& root) {
  std::size_t bytes = 0;
  for (int level = 0;; ++level) {
    std::optional<Result<Styles>> styles;
    for (const Element& image : elements_of(root)) {
      const std::string_view address = trim(link_of(image).value());
      if (!is_a(image, "image") || !address.starts_with("data:")) continue;
      // Its start tells, and is quick to decode.
      const Result<std::string> start = decode_data_url(address.substr(0, address.find(',') + 9));
      if (start && !looks_like_svg(*start) && !trim(*start).empty()) continue;
      const Result<std::string> text = decode_data_url(address);
      if (!text || !looks_like_svg(*text)) continue;
      if (level == kMaxSvgNesting)
        return Failure{fmt::format("it passes the limit of {} SVGs within each other", kMaxSvgNesting)};
      if (!styles) styles.emplace(Styles::of(root));
      if (!*styles) return styles->error();
      if (const Status inlined = inline_svg(image, *text, **styles, fmt::format("svg{}-", bytes)); !inlined)
        return of_embedded(inlined.error());
      bytes += print_document(image).size();
      if (bytes > kMaxSvgBytes)
        return Failure{fmt::format("its pictures pass the SVG size limit of {} MiB", kMaxSvgBytes >> 20)};
    }
    if (!styles) return Done{};
  }
}

}  // namespace cardlathe::svg
