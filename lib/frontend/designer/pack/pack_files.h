// The files of a pack: a folder, a ZIP file or the built-in ones. Nothing outside them can be reached.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "base/diagnostic.h"
#include "base/files.h"
#include "ir/resource.h"

namespace cardlathe::designer {

constexpr std::size_t kMaxUnpackedBytes = std::size_t{512} << 20;

class PackFiles {
 public:
  virtual ~PackFiles() = default;

  static Result<std::unique_ptr<PackFiles>, Diagnostic> open(const std::string& name, Files& files);
  static std::unique_ptr<PackFiles> builtin();

  // Null if no file has that name, even loosely. It fails for a path that leaves the pack or fits several
  // files, or a damaged archive.
  Result<ir::ResourceRef> find(std::string_view written);
  // Sorted.
  virtual std::vector<std::string> paths() const = 0;
  // For messages.
  const std::string& name() const { return name_; }

 protected:
  explicit PackFiles(std::string name) : name_(std::move(name)) {}
  virtual Result<ir::ResourceRef> find_inside(const std::string& path) = 0;

 private:
  std::string name_;
  std::map<std::string, std::vector<std::string>> by_loose_name_;  // Filled when a name is first missed.
};

}  // namespace cardlathe::designer
