// What a run has put in a folder so far, for the next run if this one is killed. Its lock shows that the run
// is alive, and makes a second run of the same source wait its turn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace cardlathe::folder {

class Journal {
 public:
  // Waits for any run that holds the journal of that name. Nothing if the folder cannot take one.
  static std::optional<Journal> take(const Path& folder, std::string_view name);
  // The other journals in the folder: those of runs that are gone, and how many are in use.
  struct Others {
    std::vector<Journal> abandoned;
    int alive = 0;
  };
  static Others others(const Path& folder, const Journal* own);

  Journal(Journal&& other) noexcept;
  Journal& operator=(Journal&& other) noexcept;
  ~Journal();

  // From any thread. A line that cannot be written is only a file that will not be pruned.
  void note(std::string_view line) const;
  std::string text() const;
  void remove() const;

 private:
  Journal(Path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
  static std::optional<Journal> open(const Path& path, int flags, int lock);

  Path path_;
  int descriptor_;
};

}  // namespace cardlathe::folder
