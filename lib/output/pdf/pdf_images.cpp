#include "output/pdf/pdf_images.h"

#include <fmt/format.h>

#include <numeric>

#include "drawing/assets/color_profile.h"
#include "drawing/assets/decoders.h"
#include "drawing/assets/plain_png.h"
#include "output/png/deflate.h"
#include "output/png/image_file.h"

namespace cardlathe::pdf {
namespace {

constexpr std::uint32_t kColor = 0xFFFFFF;
// Pictures are mostly opaque or clear for long stretches, which are settled this many pixels at a time.
constexpr int kStretch = 16;

bool is_opaque(const std::uint32_t* stretch) {
  return std::accumulate(stretch, stretch + kStretch, ~0U, std::bit_and()) >= ~kColor;
}

bool is_clear(const std::uint32_t* stretch) {
  return std::accumulate(stretch, stretch + kStretch, 0U, std::bit_or()) <= kColor;
}

// A PDF reader scales colour and alpha apart, so a clear pixel lends its colour to the edge beside it. Left
// black, it would draw a dark fringe; here it takes the colour of a neighbour that shows.
void straighten_row(std::uint32_t* row, const std::uint32_t* above, const std::uint32_t* below, int width) {
  std::uint32_t last = 0;
  for (int start = 0; start < width; start += kStretch) {
    if (start + kStretch < width && is_opaque(row + start)) {
      last = row[start + kStretch - 1];
      continue;
    }
    if (start + kStretch < width && is_clear(row + start) && row[start + kStretch] <= kColor &&
        is_clear(above + start) && is_clear(below + start)) {
      std::fill_n(row + start, kStretch, last & kColor);
      continue;
    }
    for (int x = start; x < std::min(start + kStretch, width); ++x) {
      const std::uint32_t own = row[x];
      const std::uint32_t ahead = own > kColor ? own : std::max(row[std::min(x + 1, width - 1)], below[x]);
      if (ahead > kColor) {
        last = assets::unpremultiply(ahead);
      } else if (above[x] > kColor) {
        last = above[x];
      }
      row[x] = (own & ~kColor) | (last & kColor);
    }
  }
}

void straighten(assets::Bitmap& bitmap) {
  for (int y = 0; y < bitmap.height; ++y) {
    straighten_row(bitmap.row(y), bitmap.row(std::max(y - 1, 0)),
                   bitmap.row(std::min(y + 1, bitmap.height - 1)), bitmap.width);
  }
}

}  // namespace

Status PdfImages::add(const std::string& id, const std::function<Result<PdfImage>()>& make) {
  std::unique_lock finding(mutex_);
  Entry& entry = entries_[id];
  finding.unlock();
  const std::scoped_lock making(entry.making);
  if (!entry.image) entry.image = make();
  return *entry.image ? Status(Done{}) : entry.image->error();
}

scene::Image PdfImages::add_inks(const std::string& id, Size pixels, std::string_view deflated,
                                 const Box& box) {
  static_cast<void>(add(id, [&] {
    return PdfImage{.width = static_cast<int>(pixels.width),
                    .height = static_cast<int>(pixels.height),
                    .channels = 4,
                    .smooth = false,
                    .color = spool_.add(deflated)};
  }));
  return StoredPicture::image(id, Matrix::onto(box), box);
}

PdfRef PdfImages::object_of(const std::string& id) {
  std::unique_lock finding(mutex_);
  const PdfImage& image = **entries_.at(id).image;
  finding.unlock();
  return stream_of(hash_of(id), image, image.channels, image.color,
                   image.alpha ? stream_of(hash_of(id, "alpha"), image, 1, *image.alpha, nullptr) : nullptr);
}

bool PdfImages::forget_unusable() {
  std::erase_if(entries_, [](const auto& entry) { return !entry.second.image || !*entry.second.image; });
  return 0 < std::erase_if(entries_, [](const auto& entry) {
           const ir::ResourceRef& file = (*entry.second.image)->source;
           return file && file->kind() == ir::Resource::Kind::file &&
                  ir::Resource::from_file("", file->detail())->hash() != file->hash();
         });
}

PdfRef PdfImages::stream_of(const Hash& key, const PdfImage& image, int channels, Spool::Part part,
                            PdfRef alpha) const {
  const char* space = channels == 1 ? "Gray" : channels == 3 ? "RGB" : "CMYK";
  PdfObject object{key, fmt::format("/Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 "
                                    "/ColorSpace /Device{} /Interpolate {} ",
                                    image.width, image.height, space, image.smooth)};
  object.text +=
      image.is_jpeg
          ? "/Filter /DCTDecode"
          : fmt::format("/Filter /FlateDecode /DecodeParms << /Predictor 15 /Colors {} /Columns {} >>",
                        channels, image.width);
  if (alpha) {
    object.text += fmt::format(" /SMask {}", kLink);
    object.links.push_back(std::move(alpha));
  }
  object.fetch = [this, source = image.source, is_jpeg = image.is_jpeg, part]() -> Result<Bytes> {
    if (source) {
      const Result<Bytes> file = source->read_as_hashed();
      if (!file) return Failure{fmt::format("the picture `{}`: {}", source->id(), file.error().message)};
      return is_jpeg ? *file : Bytes(assets::rgb_stream_of(file->view()));
    }
    Result<std::string> bytes = spool_.read(part);
    return bytes ? Result<Bytes>(Bytes(std::move(*bytes))) : bytes.error();
  };
  return std::make_shared<const PdfObject>(std::move(object));
}

PdfImage PdfImages::compress(assets::Bitmap bitmap, bool smooth) {
  const bool translucent = !bitmap.opaque;
  if (translucent) straighten(bitmap);
  return compress_straight(std::move(bitmap), smooth, translucent);
}

std::optional<PdfImage> PdfImages::adopt_png(const assets::Picture& picture, bool smooth) {
  const assets::PictureInfo& info = *picture.info;
  if (info.format != assets::PictureFormat::png || info.orientation != 1 ||
      assets::changes_colors(info.profile) || !assets::check_pixel_limit(info.stored))
    return std::nullopt;
  const auto width = static_cast<int>(info.stored.width);
  const auto height = static_cast<int>(info.stored.height);
  const Result<Bytes> file = picture.resource->read_as_hashed();
  if (!file || !assets::has_rgb_stream(file->view(), width, height)) return std::nullopt;
  PdfImage image{.width = width, .height = height, .smooth = smooth};
  // A file can be read again. Bytes, such as those unpacked from a set, would stay in memory to the end.
  if (!copies_pngs_ && picture.resource->kind() == ir::Resource::Kind::file) {
    image.source = picture.resource;
  } else {
    image.color = spool_.add(assets::rgb_stream_of(file->view()));
  }
  return image;
}

Result<PdfImage> PdfImages::compress_photograph(const assets::Bitmap& bitmap, bool smooth) {
  Result<std::string> jpeg = png::encode_image(bitmap, 1, {png::ImageFormat::jpeg});
  if (!jpeg) return jpeg.error();
  return PdfImage{.width = bitmap.width,
                  .height = bitmap.height,
                  .smooth = smooth,
                  .is_jpeg = true,
                  .color = spool_.add(*jpeg)};
}

PdfImage PdfImages::compress(const assets::Plane& alpha, Color color) {
  assets::Bitmap bitmap(alpha.width, alpha.height);
  for (int y = 0; y < alpha.height; ++y) {
    std::transform(alpha.rows[y], alpha.rows[y] + alpha.width, bitmap.row(y), [&](std::uint8_t level) {
      return assets::pack_pixel(color.r, color.g, color.b, assets::scale_level(level, color.a));
    });
  }
  return compress_straight(std::move(bitmap), true, true);
}

PdfImage PdfImages::compress_straight(assets::Bitmap bitmap, bool smooth, bool translucent) {
  bitmap.opaque = true;  // So that its colours are taken as they are.
  PdfImage image{.width = bitmap.width,
                 .height = bitmap.height,
                 .smooth = smooth,
                 .color = spool_.add(png::deflate_pixels(bitmap, png::Samples::rgb))};
  if (translucent) image.alpha = spool_.add(png::deflate_pixels(bitmap, png::Samples::alpha));
  return image;
}

}  // namespace cardlathe::pdf
