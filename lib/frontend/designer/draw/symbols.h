// The pictures behind `{W}`, `{2/U}` and their like: the pack's own, else ones put together from the drawings
// in lib/frontend/designer/symbols.
#pragma once

#include "frontend/designer/pack/pack.h"

namespace cardlathe::designer {

struct Symbol {
  ir::ResourceRef picture;  // Null if there is no such symbol.
  ir::Scaling scaling = ir::Scaling::smooth;
};

// A drawing in the colour of the text around it.
struct TextIcon {
  std::string_view name;
  std::string_view code;
  std::string_view character;
};
constexpr TextIcon kTextIcons[] = {{"brush", "PINCEL", "✎"}, {"star", "ESTRELLA", "★"}};

// By its code or its name, in upper case. Null if there is none.
const TextIcon* find_text_icon(std::string_view code);

class Symbols {
 public:
  explicit Symbols(const Pack& pack) : pack_(pack) {}

  Symbol find(const std::string& code);
  // A grey disc that shows the code.
  static ir::ResourceRef stand_in(std::string_view code);
  // A drawing of ours that is no cost, by its file's stem. With `on_disc` it is white on black.
  ir::ResourceRef icon(const std::string& name, bool on_disc);

 private:
  const Pack& pack_;
  ById<ir::ResourceRef> made_;
};

}  // namespace cardlathe::designer
