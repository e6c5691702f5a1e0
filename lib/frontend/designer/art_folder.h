// The folder that `--art` names, whose pictures are named after the cards that they are for.
#pragma once

#include <map>

#include "base/diagnostic.h"
#include "base/files.h"
#include "frontend/designer/model.h"

namespace cardlathe::designer {

class ArtFolder {
 public:
  // Takes in the folders inside it too.
  ArtFolder(const Path& folder, Files& files);

  // Gives art to the faces that have none. Where several pictures suit one equally, it warns.
  void supply(Design& design, Problems& warnings) const;

 private:
  struct File {
    std::string path;   // From the folder.
    std::string notes;  // The words in its brackets.
  };

  std::optional<Art> find(std::string_view name, const CardData& card, Problems& warnings) const;

  Path folder_;
  std::map<std::string, std::vector<File>> by_name_;
};

}  // namespace cardlathe::designer
