#include "frontend/designer/card_pictures.h"

#include "base/strings.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/codes.h"
#include "ir/picture_files.h"

namespace cardlathe::designer {

Result<Picture> CardPictures::open(const PicturePath& path) {
  Result<Path> real = files_.resolve(path.folder, path.written);
  // Saved designs name a picture by its stem.
  if (real && !files_.exists(*real)) {
    Result<Path> longer = files_.resolve_stem(path.folder, path.written, ir::kPictureExtensions);
    if (!longer || !longer->empty()) real = std::move(longer);
  }
  if (!real) return real.error();
  ir::ResourceRef& file = pictures_[*real];
  if (!file) {
    file = svg::make_standalone(ir::Resource::from_file(real->lexically_relative(project_.folder), *real),
                                files_, [&] { return project_.fonts->of_project(); });
  }
  const Result<assets::PictureHandle> picture = pictures::open(file);
  if (!picture) return picture.error();
  return Picture{file, (*picture)->info->size()};
}

std::optional<Picture> CardPictures::open(const PicturePath& path, std::string_view what, Notes& notes) {
  const Result<Picture> picture = open(path);
  if (picture) return *picture;
  notes.add(code::kBadArt, fmt::format("cannot use the {} `{}`: {}", what, abbreviate(path.written, 120),
                                       picture.error().message));
  return std::nullopt;
}

}  // namespace cardlathe::designer
