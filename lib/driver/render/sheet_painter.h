// Paints grids of faces into a folder, under names that change with their bytes.
#pragma once

#include <map>

#include "assets/pixels.h"
#include "base/ordered_jobs.h"
#include "driver/render/card_job.h"
#include "output/folder.h"
#include "output/tabletop.h"

namespace cardlathe::driver {

class SheetPainter {
 public:
  struct Cell {
    const CardJob* job;
    FaceJob face;
    int index = 0;
  };

  SheetPainter(const RenderOptions& options, output::Folder& folder, Reporter& reporter)
      : options_(options), folder_(folder), reporter_(reporter), jobs_(options.threads()) {}

  // It returns the file's name, which starts with `stem`. There must be a cell.
  std::string write(const std::string& stem, const output::SheetGrid& grid, const std::vector<Cell>& cells);
  std::size_t files() const { return names_.size(); }
  std::size_t painted() const { return painted_; }

 private:
  assets::Bitmap paint(const output::SheetGrid& grid, const std::vector<Cell>& cells, Drawn& drawn);
  std::string file_name(const std::string& stem, std::string_view bytes) const;

  const RenderOptions& options_;
  output::Folder& folder_;
  Reporter& reporter_;
  std::map<std::string, std::string> names_;  // By recipe key.
  std::size_t painted_ = 0;
  OrderedJobs jobs_;
};

}  // namespace cardlathe::driver
