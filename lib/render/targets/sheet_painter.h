// Paints grids of faces into a folder, under names that change with their bytes.
#pragma once

#include <map>

#include "base/ordered_jobs.h"
#include "base/reporter.h"
#include "drawing/assets/pixels.h"
#include "output/folder/folder.h"
#include "output/tabletop/tabletop.h"
#include "render/card_job.h"

namespace cardlathe::render {

struct Framing {
  bool clear = false;   // Outside the cut. In place of a JPEG, the file is then a PNG.
  bool square = false;  // Each face lies in the middle of a square.
};

class SheetPainter {
 public:
  struct Cell {
    const CardJob* job;
    FaceJob face;
    int index = 0;
  };

  SheetPainter(const Plan& plan, folder::Folder& folder, Reporter& reporter)
      : plan_(plan), folder_(folder), reporter_(reporter), jobs_(plan.threads) {}

  // It returns the file's name, which starts with `stem`. There must be a cell.
  std::string write(const std::string& stem, const tabletop::SheetGrid& grid, const std::vector<Cell>& cells,
                    Framing framing);
  std::size_t files() const { return names_.size(); }
  std::size_t painted() const { return painted_; }

 private:
  assets::Bitmap paint(const tabletop::SheetGrid& grid, const std::vector<Cell>& cells, Framing framing,
                       FaceFacts& facts);

  const Plan& plan_;
  folder::Folder& folder_;
  Reporter& reporter_;
  std::map<std::string, std::string> names_;  // By recipe key.
  std::size_t painted_ = 0;
  OrderedJobs jobs_;
};

}  // namespace cardlathe::render
