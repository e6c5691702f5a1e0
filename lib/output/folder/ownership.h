// Tells whose a recorded file is. Sources are known by their path from the output folder, so a project keeps
// its files when it is moved or cloned with them, and two that both exist are never taken for one.
#pragma once

#include <map>
#include <mutex>

#include "base/files.h"
#include "output/folder/folder_record.h"

namespace cardlathe::folder {

// Who is writing.
struct Writer {
  std::string label;  // The source's name after that of its folder.
  Path source;        // Its real path; empty if that is not known.
  // What it writes, such as `tts`; empty for faces. A source's roles leave one another's files alone.
  std::string role;
};

enum class Standing {
  own,
  gone,  // Of a source that was moved, renamed or deleted. Its files fall to one that takes its place.
  other,
};

class Ownership {
 public:
  Ownership(Writer writer, const Path& folder);

  const Owner& owner() const { return owner_; }
  // From any thread.
  Standing standing_of(const Owner& recorded) const;

 private:
  Standing look_for(const Owner& recorded) const;

  Writer writer_;
  Path folder_;
  Owner owner_;
  mutable std::mutex mutex_;
  mutable std::map<Owner, Standing> known_;
};

}  // namespace cardlathe::folder
