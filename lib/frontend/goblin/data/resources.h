// The pictures, fonts, dictionaries and icon sets that code names. Each id is resolved once.
#pragma once

#include <span>
#include <unordered_map>

#include "base/address.h"
#include "base/suggestions.h"
#include "frontend/goblin/data/icon_set.h"
#include "frontend/goblin/data/project_file.h"
#include "frontend/goblin/options.h"
#include "frontend/goblin/script.h"

namespace cardlathe::goblin {

class Resources {
 public:
  // `folder` is the source's. `project` may be null.
  Resources(Files& files, Path folder, const Options& options, const ProjectFile* project);

  // Each gives a missing Resource, never null, for what is not there.
  ir::ResourceRef picture(std::string_view src, const Script& script);
  ir::ResourceRef asset(std::string_view name);
  ir::ResourceRef written_svg(std::string_view markup);
  ir::ResourceRef file(std::string_view written, const Script& script);

  // A declared or bundled font, `font:Name` or a URL; else null.
  ir::FontRef font(std::string_view name);
  void add_font(ir::FontRef font);
  std::vector<std::string> font_names() const;

  void add_icon_set(std::string_view name, IconSet set);
  // The set that `set:name` draws on, if it is declared.
  IconSet* icon_set_of(std::string_view code);
  // Built in, or of a set.
  bool has_icon(std::string_view code);
  std::string icon_hint(std::string_view code);

  Files& files() { return files_; }

 private:
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  template <class T>
  using ById = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

  std::vector<ir::FontRef> project_fonts();
  ir::ResourceRef prepared(const ir::ResourceRef& resource, std::string_view part = {});
  ir::ResourceRef part_of(const ir::ResourceRef& whole, std::string_view name);
  ir::ResourceRef remember(const ir::ResourceRef& resource);
  ir::ResourceRef in_assets(const std::string& id, std::string_view name,
                            std::span<const std::string_view> extensions);
  ir::ResourceRef named_font(std::string_view name);
  ir::ResourceRef download(const std::string& url);
  std::string near_name(const Path& folder, std::string_view name, bool stems);

  Files& files_;
  Path folder_;
  Path assets_;
  Fetch fetch_;
  PreparePicture prepare_picture_;
  const ProjectFile* project_;
  ById<ir::ResourceRef> resources_;
  ById<ir::ResourceRef> originals_;  // Of those that preparing changed, which drops hidden layers.
  ById<ir::FontRef> fonts_;
  std::map<std::string, IconSet, std::less<>> icon_sets_;
  Suggestions suggestions_;
};

}  // namespace cardlathe::goblin
