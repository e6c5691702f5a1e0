// The files of `--cut-file`. The named one is for the first sheet and all like it; each other layout gets a
// file beside it, called after the first sheet that has it.
#pragma once

#include <deque>

#include "base/context.h"
#include "output/folder/single_file.h"
#include "output/print/cut_file.h"

namespace cardlathe::render {

// By the file's extension.
std::optional<print::CutFormat> cut_format_of(const Path& path);

class CutFiles {
 public:
  // With an empty path, it does nothing.
  CutFiles(Path path, Context& context, bool force)
      : path_(std::move(path)), context_(context), force_(force) {}

  // The next sheet. It gives the name of its file, unless that is the one that was named.
  std::string add(print::CutSheet sheet);
  // Whether all can be written. It changes nothing yet.
  Checked prepare();
  // Writes them, and deletes the untouched ones of layouts that are gone.
  Checked commit();
  // Which file is for which sheets, to follow a summary.
  std::string summary() const;

 private:
  struct Layout {
    Hash hash;
    print::CutSheet sheet;
    std::vector<int> numbers;  // Of its sheets, from 1.
  };

  Path path_of(const Layout& layout) const;
  bool is_ours(const Path& path) const;
  void delete_stale() const;

  Path path_;
  Context& context_;
  bool force_;
  int sheets_ = 0;
  std::vector<Layout> layouts_;
  std::deque<folder::SingleFile> files_;
};

}  // namespace cardlathe::render
