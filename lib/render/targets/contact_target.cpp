#include "base/strings.h"
#include "drawing/paint/composite.h"
#include "drawing/paint/raster.h"
#include "render/caption.h"
#include "render/face_images.h"
#include "render/target.h"

namespace cardlathe::render {
namespace {

constexpr double kMaxContactPixels = 200e6;
constexpr double kMaxContactSide = 32'000;
constexpr Color kGround = Color::rgb(0xE8E6E1);
// In millimetres, at the cards' scale.
constexpr double kSpacing = 3;
constexpr double kCaptionHeight = 6;
constexpr double kCaptionSize = 3.6;

// One picture of every distinct face, each over its name: fronts in order, then backs.
class ContactTarget : public Target {
 public:
  ContactTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options) {}

  std::optional<Diagnostic> refusal(const CardJob& job) override {
    const Size size = paint::pixel_size(*size_with_bleed(job.size(), options_), faces_.dpi_of(job.size()));
    cell_ = {std::max(cell_.width, size.width), std::max(cell_.height, size.height)};
    for (const FaceJob* face : job.faces()) count_ += face->first_use ? 1 : 0;
    const Size all = pixels();
    if (all.width * all.height <= kMaxContactPixels && std::max(all.width, all.height) <= kMaxContactSide)
      return std::nullopt;
    return fatal(layout::code::kLimit,
                 fmt::format("{} pass the contact sheet limit of {} megapixels and {} a side",
                             counted(count_, "face"), kMaxContactPixels / 1e6, kMaxContactSide),
                 "lower --dpi, or select fewer cards");
  }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    const auto front = thumbnail(job, job.front, diagnostics);
    const auto back = job.back ? thumbnail(job, *job.back, diagnostics) : nullptr;
    return [this, front, back] {
      if (front) fronts_.push_back(front);
      if (back) backs_.push_back(back);
    };
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    fronts_.insert(fronts_.end(), backs_.begin(), backs_.end());
    assets::Bitmap sheet = paint::filled_bitmap(pixels(), kGround);
    for (std::size_t i = 0; i < fronts_.size(); ++i) {
      const std::size_t row = i / columns();
      const Point corner{in_pixels(kSpacing) + static_cast<double>(i % columns()) * pitch().width,
                         in_pixels(kSpacing) + static_cast<double>(row) * pitch().height};
      const auto& [picture, caption] = *fronts_[i];
      const Point at =
          corner + Point{std::floor((cell_.width - picture.width) / 2), cell_.height - picture.height};
      paint::draw_over(sheet, picture, at);
      if (caption) paint::draw_over(sheet, *caption, {at.x, corner.y + cell_.height});
    }
    const png::Encoding encoding = encoding_of(options_);
    const Result<std::string> file = png::encode_image(sheet, options_.dpi, encoding);
    return write_output(options_, fmt::format("contact{}", png::extension_of(encoding.format)), context_,
                        [&](const ByteSink& out) { return file ? out(*file) : file.error(); });
  }

 private:
  struct Thumbnail {
    assets::Bitmap picture;
    Result<assets::Bitmap> caption;
  };
  using Thumbnails = std::vector<std::shared_ptr<const Thumbnail>>;

  std::shared_ptr<const Thumbnail> thumbnail(const CardJob& job, const FaceJob& face,
                                             Diagnostics& diagnostics) const {
    std::optional<assets::Bitmap> picture =
        face.first_use ? faces_.paint(job, face, diagnostics) : std::nullopt;
    if (!picture) return nullptr;
    const std::string& name = &face != &job.front     ? face.name
                              : job.card.name.empty() ? job.card.stem
                                                      : job.card.name;
    scene::Face caption{{picture->width * kMmPerInch / options_.dpi, kCaptionHeight}, false};
    caption.items.push_back(
        letter({abbreviate(name, 40), kCaptionSize,
                Matrix::translate(caption.size.width / 2, 0.75 * kCaptionHeight), true, caption.size.width}));
    assets::DecodeErrors none;
    return std::make_shared<const Thumbnail>(
        Thumbnail{std::move(*picture), paint::paint_face(caption, options_.dpi, none)});
  }

  double in_pixels(double mm) const { return std::ceil(mm * options_.dpi / kMmPerInch); }
  Size pitch() const {
    return {cell_.width + in_pixels(kSpacing), cell_.height + in_pixels(kCaptionHeight + kSpacing / 2)};
  }

  // As many as make the sheet about as wide as a screen is for its height.
  std::size_t columns() const {
    constexpr double kAspect = 1.5;
    const double wanted =
        std::ceil(std::sqrt(kAspect * static_cast<double>(count_) * pitch().height / pitch().width));
    return std::max<std::size_t>(std::min(static_cast<std::size_t>(wanted), count_), 1);
  }

  Size pixels() const {
    const std::size_t rows = (count_ + columns() - 1) / columns();
    return {in_pixels(kSpacing) + static_cast<double>(columns()) * pitch().width,
            in_pixels(kSpacing) + static_cast<double>(rows) * pitch().height};
  }

  const RenderOptions& options_;
  Context& context_;
  FaceImages faces_;
  Size cell_;  // In pixels: it holds the largest face.
  std::size_t count_ = 0;
  Thumbnails fronts_;
  Thumbnails backs_;
};

}  // namespace

std::unique_ptr<Target> make_contact_target(const RenderOptions& options, Context& context) {
  return std::make_unique<ContactTarget>(options, context);
}

}  // namespace cardlathe::render
