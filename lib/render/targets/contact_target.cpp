#include "base/strings.h"
#include "drawing/paint/raster.h"
#include "output/pages/contact_sheet.h"
#include "render/caption.h"
#include "render/face_images.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

constexpr double kCaptionSize = 3.6;  // In millimetres, at the cards' scale.

// One picture of every distinct face, each over its name: fronts in order, then backs.
class ContactTarget : public Target {
 public:
  ContactTarget(const Plan& plan, Context& context)
      : plan_(plan), context_(context), faces_(plan.look), sheet_(plan.look.dpi) {}

  void begin(const ir::Project& project) override { project_ = project; }

  Result<bool, Diagnostic> admit(const CardJob& job) override {
    const Size pixels =
        paint::pixel_size(*size_with_bleed(job.size(), plan_.look), faces_.dpi_of(job.size()));
    const Status fits = sheet_.reserve(pixels, std::ranges::count(job.faces(), true, &FaceJob::first_use));
    if (!fits) return fatal(layout::code::kLimit, fits.error().message, "lower --dpi, or select fewer cards");
    return true;
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    Result<assets::Bitmap> picture =
        faces_.paint(std::move(scene), job.card.effective_stock(), decode_errors);
    if (!picture) return picture.error();
    const std::string& name = &face != &job.front     ? face.name
                              : job.card.name.empty() ? job.card.stem
                                                      : job.card.name;
    const Size size{picture->width * kMmPerInch / plan_.look.dpi, pages::kCaptionHeight};
    scene::Face words{size, false};
    words.items.push_back(
        draw_caption({abbreviate(name, 40), kCaptionSize,
                      Matrix::translate(size.width / 2, 0.75 * size.height), true, size.width}));
    Result<assets::Bitmap> caption = paint::paint_face(words, plan_.look.dpi, decode_errors);
    if (!caption) return caption.error();
    return std::any(
        std::make_shared<const pages::Thumbnail>(pages::Thumbnail{std::move(*picture), std::move(*caption)}));
  }

  void write(const CardJob& job) override {
    for (const FaceJob* face : job.faces()) {
      if (const auto* thumbnail = painted_as<Thumbnail>(*face))
        (face == &job.front ? fronts_ : backs_).push_back(*thumbnail);
    }
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    fronts_.insert(fronts_.end(), backs_.begin(), backs_.end());
    const png::Encoding encoding = plan_.look.encoding;
    const Result<std::string> file = png::encode_image(sheet_.compose(fronts_), plan_.look.dpi, encoding);
    return write_output(plan_, project_, fmt::format("contact{}", png::extension_of(encoding.format)),
                        context_, [&](const ByteSink& out) { return file ? out(*file) : file.error(); });
  }

 private:
  using Thumbnail = std::shared_ptr<const pages::Thumbnail>;

  const Plan& plan_;
  Context& context_;
  ir::Project project_;
  FaceImages faces_;
  pages::ContactSheet sheet_;
  std::vector<Thumbnail> fronts_;
  std::vector<Thumbnail> backs_;
};

}  // namespace

TargetOrUsage contact_target(const Plan& plan, Context& context) {
  return {std::make_unique<ContactTarget>(plan, context)};
}

}  // namespace cardlathe::render
