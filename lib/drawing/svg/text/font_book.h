// The fonts that an SVG's text can name: its own, the project's and the bundled ones.
#pragma once

#include <map>

#include "ir/resource.h"

namespace cardlathe::svg {

struct NamedFont {
  ir::FontRef family;
  // Where the name is that of one file, as Illustrator writes it.
  std::optional<int> weight;
  std::optional<bool> italic;
  bool known_to_librsvg = false;
  std::string absent;  // The family that was asked for first, if only a generic one or none was found.
};

class FontBook {
 public:
  // A font goes by its id, and each of its files by its family's name and its PostScript name.
  explicit FontBook(const std::vector<ir::FontRef>& fonts);

  // The first of a `font-family` list that there is, else Geist in the style that the first name tells.
  NamedFont find(std::string_view families);

 private:
  void add(std::string_view name, const ir::FontFile& file, bool one_style);

  struct Entry {
    std::vector<ir::FontFile> files;
    bool one_style = false;
    ir::FontRef family;
  };

  std::map<std::string, Entry> entries_;
  ir::FontRef fallback_;  // Through all of the project's fonts.
};

}  // namespace cardlathe::svg
