// What untap.in needs beside the pictures: the deck list, and each card's script.
#pragma once

#include <map>
#include <set>

#include "base/context.h"
#include "output/folder/folder.h"
#include "render/card_job.h"

namespace cardlathe::render {

// The columns that count for the site. A template has no use for them, so it seldom declares them.
inline std::vector<std::string> untap_columns() { return {"script", "script_file", "set", "untap_zone"}; }

class UntapDeckFiles {
 public:
  explicit UntapDeckFiles(Context& context) : context_(context) {}

  // Every card of the source, so that a selection changes no file.
  void see(const CardJob& job, const ir::Project& project);
  // Each card that is drawn.
  void check_face(const CardJob& job);
  // Gives the end of the run's summary.
  std::string write(folder::Folder& folder);
  // Whether an earlier run's file must stay, because this one saw only a part of the deck.
  bool keeps(std::string_view file) const;

 private:
  struct Line {
    std::string zone;
    std::string name;
    std::size_t count = 0;
  };

  void warn(const CardJob& job, const char* code, std::string_view message, std::string hint);
  void add_script(const CardJob& job, const ir::Project& project);
  std::string deck_list() const;

  Context& context_;
  bool partial_ = false;
  bool warned_of_titles_ = false;
  std::vector<Line> lines_;
  std::map<std::pair<std::string, std::string>, std::size_t> line_of_;
  std::map<std::string, std::optional<Hash>> face_of_;  // By name. None once it has been warned of.
  std::map<std::string, std::string> scripts_;          // By file.
  std::set<std::string> folded_files_;
};

}  // namespace cardlathe::render
