// The font families that cards may name: the pack's, those of `--font`, and the bundled ones.
#pragma once

#include "frontend/designer/pack/pack.h"

namespace cardlathe::designer {

class Fonts {
 public:
  struct Family {
    ir::FontRef font;
    double cap_ratio = 0.66;
  };

  // The files must be sound. Those in `extra` also supply the glyphs that any family lacks.
  Fonts(const std::vector<ir::ResourceRef>& of_pack, const std::vector<ir::ResourceRef>& extra);

  // Null if there is none of that name.
  const Family* find(std::string_view name) const;
  // The pack's and those of `--font`, a file each, for text in SVG pictures.
  const std::vector<ir::FontRef>& of_project() const { return of_project_; }

 private:
  ById<Family> families_;
  std::vector<ir::FontRef> of_project_;
};

}  // namespace cardlathe::designer
