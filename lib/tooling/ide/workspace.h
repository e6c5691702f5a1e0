// What the editor has open. A copy is cheap, and stays as it is while typing goes on.
#pragma once

#include <memory>
#include <optional>

#include "base/files.h"
#include "base/source.h"

namespace cardlathe::ide {

// A file's text, named by its real path.
using SourceRef = std::shared_ptr<const Source>;

struct Buffer {
  std::string uri;
  SourceRef source;
  bool marked = false;  // The editor counts a byte order mark, which the Source has dropped.
  bool is_code = false;

  void set_text(const Path& path, std::string text);
  std::string text() const;
};

struct Workspace {
  std::map<Path, Buffer> buffers;  // By real path.
  std::vector<Path> folders;

  // Makes `files` read the unsaved text.
  void overlay(Files& files) const;
  // The file's folder, then each above it that the editor has open.
  std::vector<Path> folders_around(const Path& file) const;
  std::string uri_of(const Path& real) const;
};

// The real path. A buffer that is no file, such as `untitled:1`, gets one that has no neighbours.
Path path_of_uri(std::string_view uri);
std::string file_uri(const Path& absolute);
// Null unless it is a regular file that can be read.
SourceRef read_source(const Path& path, Files& files);

}  // namespace cardlathe::ide
