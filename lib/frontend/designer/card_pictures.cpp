#include "frontend/designer/card_pictures.h"

#include "base/address.h"
#include "base/fetch.h"
#include "base/strings.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/codes.h"
#include "ir/picture_files.h"

namespace cardlathe::designer {

void CardPictures::supply_art(Design& design, Problems& warnings) const {
  if (project_.art) project_.art->supply(design, warnings);
  for (Face& face : design.faces) {
    if (face.art || !is_url(face.art_url)) continue;
    if (!fetch_ && !files_.exists(source_folder_ / fetched_name(face.art_url))) continue;
    face.art = Art{{face.art_url}};
    // Scryfall asks that cropped art be shown with its artist and copyright.
    Footer& footer = design.look.footer;
    if (footer.artist.empty()) footer.artist = design.card.artist;
    if (footer.credit.empty() && split(face.art_url, "/")[2].ends_with(".scryfall.io"))
      footer.credit = "Wizards of the Coast";
  }
}

Result<Path> CardPictures::download(const std::string& url) {
  Result<Path> path = files_.resolve(source_folder_, fetched_name(url));
  if (!path || files_.exists(*path)) return path;
  if (!fetch_) return Failure{"it is not downloaded yet; run once with --fetch to save it in the project"};
  const Status saved = fetch(url, *path);
  return saved ? path : Failure{"the download failed: " + saved.error().message};
}

Result<Path> CardPictures::find(const PicturePath& path) {
  Result<Path> real = files_.resolve(path.folder, path.written);
  // Saved designs name a picture by its stem.
  if (real && !files_.exists(*real)) {
    Result<Path> longer = files_.resolve_stem(path.folder, path.written, ir::kPictureExtensions);
    if (!longer || !longer->empty()) real = std::move(longer);
  }
  return real;
}

Result<ir::ResourceRef> CardPictures::resource_of(const PicturePath& path) {
  if (path.unpack) {
    Result<std::string> bytes = path.unpack();
    if (!bytes) return bytes.error();
    return ir::Resource::from_bytes(Path(path.folder).filename() / path.written, Bytes(std::move(*bytes)));
  }
  const Result<Path> real = is_url(path.written) ? download(path.written) : find(path);
  if (!real) return real.error();
  ir::ResourceRef& file = pictures_[*real];
  if (!file) {
    file = svg::make_standalone(ir::Resource::from_file(real->lexically_relative(project_.folder), *real),
                                files_, [&] { return project_.fonts->of_project(); });
  }
  return file;
}

Result<Picture> CardPictures::open(const PicturePath& path) {
  const Result<ir::ResourceRef> file = resource_of(path);
  if (!file) return file.error();
  const Result<assets::PictureHandle> picture = pictures::open(*file);
  if (!picture) return picture.error();
  return Picture{*file, (*picture)->info->size()};
}

std::optional<Picture> CardPictures::open(const PicturePath& path, std::string_view what, Notes& notes) {
  const Result<Picture> picture = open(path);
  if (picture) return *picture;
  notes.add(code::kBadArt, fmt::format("cannot use the {} `{}`: {}", what, abbreviate(path.written, 120),
                                       picture.error().message));
  return std::nullopt;
}

}  // namespace cardlathe::designer
