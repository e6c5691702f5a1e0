// A design with nothing left open: the card's choices over its collection's over the defaults, in one
// language.
#pragma once

#include "frontend/designer/card/notes.h"
#include "frontend/designer/model.h"

namespace cardlathe::designer {

struct FaceText {
  std::string name;
  std::string type_line;
  std::string rules;
  std::string flavor;
};

struct Effective {
  const Design& design;
  const Collection& collection;  // An empty one if none applies.
  std::string language;
  StandardStyle style = StandardStyle::borderless;
  std::string pack_style;
  Frame frame;
  FineTuning tuning;
  Footer footer;
  OriginalName original_name = OriginalName::footer;
  std::string original;  // The real card's name, where a thematic one replaces it.
  double squeeze_min = 0.65;
  double squeeze_base = 1;
  std::optional<PicturePath> emblem;
  std::vector<FaceText> texts;  // One for each face.

  // For the manifest and messages: the faces' names, between slashes.
  std::string name() const;
};

// `collection` may be null.
Effective resolve(const Design& design, const Collection* collection, const std::string& language,
                  Notes& notes);

}  // namespace cardlathe::designer
