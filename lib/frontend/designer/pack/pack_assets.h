// Loads and checks the files that pack.json names, each once. A failure is noted on the key that names it.
#pragma once

#include "base/json_reader.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/model.h"
#include "frontend/designer/pack/pack.h"
#include "frontend/designer/pack/pack_files.h"

namespace cardlathe::designer {

class PackAssets {
 public:
  explicit PackAssets(PackFiles& files) : files_(files) {}

  Picture picture(const JsonView& key, const std::string& path);
  std::shared_ptr<const SvgTemplate> svg_template(const JsonView& key);
  // Every font file in the pack.
  std::vector<ir::ResourceRef> fonts(Diagnostics& diagnostics);

 private:
  ir::ResourceRef find(const JsonView& key, const std::string& path);
  static std::optional<Bytes> read(const JsonView& key, const std::string& path,
                                   const ir::ResourceRef& resource);
  std::optional<std::string> svg_text(const JsonView& key, const std::string& path);

  std::vector<ir::FontRef> svg_fonts();
  // Of the SVG at `path`. A linked file that the pack lacks is named in `lacking`.
  svg::Sources sources(const std::string& path, std::string& lacking);

  PackFiles& files_;
  std::optional<std::vector<ir::FontRef>> svg_fonts_;
  ById<Picture> pictures_;
  ById<std::shared_ptr<const SvgTemplate>> templates_;
};

}  // namespace cardlathe::designer
