#include "output/pdf/pdf_prepare.h"

#include "drawing/assets/color_profile.h"
#include "drawing/assets/decoders.h"
#include "drawing/assets/glyph_run.h"
#include "drawing/assets/tint.h"
#include "drawing/canvas/painter.h"
#include "drawing/paint/raster.h"
#include "drawing/pictures/pictures.h"
#include "drawing/scene/transform.h"
#include "drawing/svg/svg.h"

namespace cardlathe::pdf {
namespace {

// Line art shows its pixels sooner than a photograph does.
constexpr double kSvgOversampling = 2;
constexpr double kMaxSvgSide = 5000;
constexpr double kUsualDpiCap = 600;
constexpr Size kBlurredPixels{64, 64};

// By halves, so that uses at about one size share their pixels.
Size reduced(Size size, Size least) {
  while (size.width >= 2 * least.width && size.height >= 2 * least.height)
    size = {std::ceil(size.width / 2), std::ceil(size.height / 2)};
  return size;
}

class Preparer {
 public:
  Preparer(const Box& card, const PdfFaceOptions& options, PdfImages& images,
           assets::DecodeErrors& decode_errors)
      : card_(card), options_(options), images_(images), decode_errors_(decode_errors) {}

  void prepare(scene::Items& items, const Matrix& to_pixels) {
    if (!canvas::is_drawable(to_pixels)) return;
    for (scene::Item& item : items) {
      if (auto* group = std::get_if<scene::Group>(&item.content))
        prepare(*group, to_pixels * group->transform);
      if (const auto* image = std::get_if<scene::Image>(&item.content)) {
        if (std::optional<scene::Image> stored = store(*image, to_pixels)) item.content = std::move(*stored);
      }
    }
  }

 private:
  void prepare(scene::Group& group, const Matrix& to_pixels) {
    const bool blurred = group.shadow && group.shadow->blur > 0 && canvas::is_drawable(to_pixels);
    // The shadow is cast first, while the pictures in the group can still be painted.
    std::optional<scene::Image> shadow = blurred ? store_shadow(group, to_pixels) : std::nullopt;
    prepare(group.children, to_pixels);
    if (group.mask) prepare(*group.mask, to_pixels);
    if (blurred) group.shadow.reset();
    if (!shadow) return;
    scene::Group content{.children = std::exchange(group.children, {}),
                         .clip = std::exchange(group.clip, {}),
                         .mask = std::exchange(group.mask, {})};
    group.children.emplace_back(std::move(*shadow));
    group.children.emplace_back(std::move(content));
  }

  std::optional<scene::Image> store_shadow(const scene::Group& group, const Matrix& to_pixels) {
    const std::optional<paint::ShadowMask> mask = paint::cast_shadow(group, to_pixels, card_, decode_errors_);
    if (!mask) return std::nullopt;
    const assets::Plane& alpha = mask->alpha;
    const Color color = group.shadow->color;
    Hasher key;
    key.add(color, alpha.width);
    for (int y = 0; y < alpha.height; ++y)
      key.add(std::string_view(reinterpret_cast<const char*>(alpha.rows[y]), alpha.width));
    const std::string id = key.finish().hex();
    static_cast<void>(images_.add(id, [&] { return images_.compress(alpha, color); }));
    const Matrix placement = to_pixels.inverse() * Matrix::onto(mask->area);
    return StoredPicture::image(id, placement, placement.bounds({0, 0, 1, 1}));
  }

  bool succeeded(const Status& status, const assets::Picture& picture) {
    if (!status) decode_errors_.emplace(picture.resource->hash(), status.error());
    return static_cast<bool>(status);
  }

  // Nothing for an SVG that stays vector.
  std::optional<scene::Image> store(const scene::Image& image, const Matrix& to_pixels) {
    const assets::Picture& picture = *image.picture;
    const assets::PictureInfo& info = *picture.info;
    const bool svg = info.format == assets::PictureFormat::svg;
    const bool recolored = assets::changes_pixels(image.tint);
    if (svg && !info.svg->needs_pixels && (!options_.outline_text || !info.svg->has_text) &&
        (!recolored || image.tint.mode == TintMode::solid)) {
      // A page cannot be painted twice, so a trial shows now whether it draws.
      succeeded(pictures::verify(picture), picture);
      return std::nullopt;
    }
    const bool jpeg = info.format == assets::PictureFormat::jpeg;
    const bool portable = info.jpeg_is_portable && image.scaling != Scaling::blurred && !recolored &&
                          !assets::changes_colors(info.profile);
    const bool smooth = image.scaling != Scaling::pixel;
    const Matrix placement = Matrix::onto(image.uncropped());
    Size size = svg ? oversampled(to_pixels * placement) : info.size();
    // Each colouring is stored on its own and without loss, where a photograph takes many times its file's
    // size.
    if (!svg && !portable && smooth && (recolored || image.scaling == Scaling::blurred || jpeg))
      size = reduced(size,
                     image.scaling == Scaling::blurred ? kBlurredPixels : oversampled(to_pixels * placement));
    const Size uncapped = size;
    if (!jpeg || options_.max_dpi) size = capped(size, to_pixels * placement);
    const bool verbatim = portable && size == uncapped;
    const assets::Sampling whole{.width = static_cast<int>(size.width),
                                 .height = static_cast<int>(size.height),
                                 .tint = image.tint,
                                 .scaling = image.scaling};
    const std::string id = hash_of(whole.key(picture), size == uncapped).hex();
    const Status added = images_.add(id, [&]() -> Result<PdfImage> {
      if (verbatim) {
        const Result<Bytes> bytes = picture.resource->read_as_hashed();
        if (const Status sound = bytes ? assets::check_jpeg(*bytes) : bytes.error(); !sound)
          return sound.error();
        return PdfImage{.width = static_cast<int>(info.stored.width),
                        .height = static_cast<int>(info.stored.height),
                        .channels = info.jpeg_channels,
                        .smooth = smooth,
                        .is_jpeg = true,
                        .source = picture.resource};
      }
      const bool keeps_pixels = size == info.size() && !recolored && image.scaling != Scaling::blurred;
      if (std::optional<PdfImage> png = keeps_pixels ? images_.adopt_png(picture, smooth) : std::nullopt)
        return std::move(*png);
      Result<assets::Bitmap> bitmap = pictures::rasterize(picture, whole);
      if (!bitmap) return bitmap.error();
      // Without loss, a photograph would weigh more than it did with all its pixels.
      if (jpeg && size != uncapped && bitmap->opaque) return images_.compress_photograph(*bitmap, smooth);
      return images_.compress(std::move(*bitmap), smooth);
    });
    if (!succeeded(added, picture)) return std::nullopt;
    return StoredPicture::image(id, verbatim ? placement * info.upright() : placement, image.box);
  }

  Size capped(Size size, const Matrix& unit_to_pixels) const {
    const double share = options_.max_dpi.value_or(std::max(kUsualDpiCap, options_.dpi)) / options_.dpi;
    const auto side = [&](double own, double drawn) {
      return std::clamp(std::round(drawn * share), 1.0, own);
    };
    return {side(size.width, unit_to_pixels.stretch().width),
            side(size.height, unit_to_pixels.stretch().height)};
  }

  static Size oversampled(const Matrix& unit_to_pixels) {
    const auto side = [](double pixels) {
      return std::clamp(std::round(pixels * kSvgOversampling), 1.0, kMaxSvgSide);
    };
    return {side(unit_to_pixels.stretch().width), side(unit_to_pixels.stretch().height)};
  }

  Box card_;
  const PdfFaceOptions& options_;
  PdfImages& images_;
  assets::DecodeErrors& decode_errors_;
};

}  // namespace

void prepare_for_pdf(scene::Face& face, const PdfFaceOptions& options, PdfImages& images,
                     assets::DecodeErrors& decode_errors) {
  const Matrix to_pixels = Matrix::scale(options.dpi / kMmPerInch, options.dpi / kMmPerInch);
  if (options.outline_text) assets::outline_text(face.items);
  Preparer(to_pixels.bounds(Box::of(face.size).grown(options.bleed)), options, images, decode_errors)
      .prepare(face.items, to_pixels);
}

}  // namespace cardlathe::pdf
