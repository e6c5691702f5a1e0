// The art and emblems that cards name. Each file is opened once.
#pragma once

#include <map>

#include "frontend/designer/card/notes.h"
#include "frontend/designer/project.h"

namespace cardlathe::designer {

class CardPictures {
 public:
  CardPictures(const Options& options, const Project& project, Files& files)
      : project_(project),
        files_(files),
        source_folder_(Path(options.source).parent_path()),
        fetch_(options.fetch) {}

  // A face without art gets its picture from the art folder, or else the art that its record names, if that
  // may be downloaded or has been.
  void supply_art(Design& design, Problems& warnings) const;

  // `what` is how a note names it, if it cannot be used.
  std::optional<Picture> open(const PicturePath& path, std::string_view what, Notes& notes);

 private:
  Result<Picture> open(const PicturePath& path);
  Result<Path> download(const std::string& url);
  Result<Path> find(const PicturePath& path);
  Result<ir::ResourceRef> resource_of(const PicturePath& path);

  const Project& project_;
  Files& files_;
  Path source_folder_;
  bool fetch_;
  std::map<Path, ir::ResourceRef> pictures_;
};

}  // namespace cardlathe::designer
