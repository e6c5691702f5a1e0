// Reads the styles and layouts of pack.json.
#pragma once

#include "frontend/designer/pack/pack_assets.h"

namespace cardlathe::designer {

using ColorNames = EnumMap<PaletteId, std::string>;

// What a layer takes from the root unless it says otherwise.
struct LayerDefaults {
  ColorNames color_names{{"W", "U", "B", "R", "G", "M", "A", "L", "C"}};
  ir::Scaling scaling = ir::Scaling::smooth;

  LayerDefaults overridden_by(const JsonView& json) const;
};

class StyleReader {
 public:
  StyleReader(PackAssets& assets, LayerDefaults defaults) : assets_(assets), defaults_(std::move(defaults)) {}

  // Before the styles and layouts that use them.
  void read_parts(const JsonView& json);
  Style style(const JsonView& json);
  ById<Layout> root_layouts(const JsonView& json);

 private:
  Layout layout(const JsonView& json);
  void apply_patch(const JsonView& json, Layout& layout);
  std::vector<Layer> layers(const JsonView& json);
  Layer layer(const JsonView& json);
  PartLayer part_layer(const JsonView& name) const;
  PngLayer png_layer(const JsonView& json);
  PictureSet picture_set(const JsonView& path, const ColorNames& names);

  PackAssets& assets_;
  LayerDefaults defaults_;
  ById<PartLayer> parts_;
  Scope scope_ = Scope::layout;
};

// Calls `read(id, member)` for each enumerator's member, under either spelling.
template <class Enum>
void for_each_key(const JsonView& json, auto&& read) {
  for (std::size_t i = 0; i < words_of(Enum{}).size(); ++i) {
    const JsonView member = json.at(words_of(Enum{})[i], spanish_words_of(Enum{})[i]);
    if (member) read(static_cast<Enum>(i), member);
  }
}

}  // namespace cardlathe::designer
