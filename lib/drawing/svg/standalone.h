// Makes an SVG stand alone, while the project is at hand: what it links to is embedded, and text that librsvg
// cannot set becomes outlines. The result is one resource, so its hash covers the linked files and the fonts.
#pragma once

#include <functional>

#include "base/files.h"
#include "ir/resource.h"

namespace cardlathe::svg {

struct Sources {
  // Reads a linked file by its path from the SVG's folder. Null: nothing can be linked.
  std::function<Result<Bytes>(const Path& path)> read;
  // The project's fonts. It is called only for an SVG with text.
  std::function<std::vector<ir::FontRef>()> fonts;
};

// Nothing if it needs no change, or is no sound SVG: the guard will say what is wrong.
Result<std::optional<std::string>> make_standalone(std::string_view bytes, const Sources& sources);
// Likewise, but nothing else is changed, so it suits a template.
Result<std::optional<std::string>> embed_links(std::string_view bytes, const Sources& sources);

// The same resource unless it is an SVG that needs a change; a missing one if that fails.
ir::ResourceRef make_standalone(const ir::ResourceRef& picture, const Sources& sources);
// Links are followed from a file's folder, to wherever `files` allows.
ir::ResourceRef make_standalone(const ir::ResourceRef& picture, Files& files,
                                const std::function<std::vector<ir::FontRef>()>& fonts);

}  // namespace cardlathe::svg
