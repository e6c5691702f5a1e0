// The art and emblems that cards name. Each file is opened once.
#pragma once

#include <map>

#include "frontend/designer/card/notes.h"
#include "frontend/designer/project.h"

namespace cardlathe::designer {

class CardPictures {
 public:
  CardPictures(const Project& project, Files& files) : project_(project), files_(files) {}

  // `what` is how a note names it, if it cannot be used.
  std::optional<Picture> open(const PicturePath& path, std::string_view what, Notes& notes);

 private:
  Result<Picture> open(const PicturePath& path);

  const Project& project_;
  Files& files_;
  std::map<Path, ir::ResourceRef> pictures_;
};

}  // namespace cardlathe::designer
