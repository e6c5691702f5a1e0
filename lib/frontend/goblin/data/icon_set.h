// A user's own icons: a folder of SVG files, or an Iconify JSON file.
#pragma once

#include <functional>
#include <map>

#include "base/files.h"
#include "base/json.h"
#include "ir/paint.h"
#include "ir/resource.h"

namespace cardlathe::goblin {

class IconSet {
 public:
  static IconSet from_folder(std::string name, const Path& folder, Files& files);
  static Result<IconSet> from_iconify(std::string name, std::string_view json);

  // Null for an unknown name.
  ir::ResourceRef find(std::string_view icon);
  std::vector<std::string_view> names() const;

  ir::TintMode tint = ir::TintMode::current_color;
  // Each picture passes through it once.
  std::function<ir::ResourceRef(const ir::ResourceRef&)> prepare_picture;

 private:
  struct Entry {
    std::string file;
    const Json* definition = nullptr;
    ir::ResourceRef picture;
  };

  std::optional<std::string> svg_of(const Entry& entry) const;

  std::string name_;
  Path folder_;
  Files* files_ = nullptr;
  std::unique_ptr<const Json> iconify_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace cardlathe::goblin
