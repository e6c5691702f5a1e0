// SVG pictures: making one stand alone, checking it, and drawing it. Other rooms include only
// this header.
#pragma once

#include <cairo.h>

#include <functional>

#include "base/files.h"
#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::svg {

// Whether the bytes start as XML does, or as a compressed SVG.
bool looks_like_svg(std::string_view bytes);

// Where an SVG's linked files and fonts come from.
struct Sources {
  // Reads a linked file by its path from the SVG's folder. Null: nothing can be linked.
  std::function<Result<Bytes>(const Path& path)> read;
  // The project's fonts. It is called only for an SVG with text.
  std::function<std::vector<ir::FontRef>()> fonts;
};

// Embeds the pictures that an SVG links to, and outlines the text that librsvg cannot set, so that one hash
// covers it all. It gives nothing if no change is needed, or if the SVG is unsound: inspect() will say why.
Result<std::optional<std::string>> make_standalone(std::string_view bytes, const Sources& sources);
// For a resource of any kind. It comes back as it is unless it is an SVG that needs a change, and as a
// missing resource if the change fails.
ir::ResourceRef make_standalone(const ir::ResourceRef& picture, const Sources& sources);
// For a resource whose links are followed from its file's folder, to wherever `files` allows. With `part`, it
// gives only that, under the id `ID#part`.
ir::ResourceRef make_standalone(const ir::ResourceRef& picture, Files& files,
                                const std::function<std::vector<ir::FontRef>()>& fonts,
                                std::string_view part = {});
// The element with that id, or the layer of that name, alone: shown even if it was hidden, cropped to what it
// paints, and standing alone.
Result<std::string> part_of(std::string_view bytes, std::string_view name, const Sources& sources);
// Embeds the pictures that an SVG links to and leaves its text and {{variables}} alone, for a pack's layers.
Result<std::optional<std::string>> embed_links(std::string_view bytes, const Sources& sources);

// Why an SVG will not look as it does in a browser.
struct Caveats {
  std::vector<std::string> inexact;  // Each names something that is left out or approximated.
  std::vector<std::string> absent_fonts;
};

// An SVG that has been checked against the limits, and so is safe to draw.
struct Document {
  // Not null if it holds only what the scene can say. Then librsvg has no part in it.
  std::shared_ptr<const scene::Items> shapes;
  std::string text;           // With shapes, it is kept only if they depend on a tint.
  std::size_t bytes = 0;      // Of both, roughly.
  bool needs_pixels = false;  // It has filters, masks or blends.
  bool has_text = false;
  double passes = 0;  // The work of drawing it, as guard/work.h counts it.
  Caveats caveats;
};

// Checks an SVG and gives its size and Document. What librsvg would leave out is rewritten, or else refused.
Result<assets::PictureInfo> inspect(std::string_view text);

// Both are at the picture's own size, from the origin. Only a `current_color` tint has an effect.
// For a document with shapes; they may reach past its page.
std::shared_ptr<const scene::Items> shapes_of(const Document& document, const scene::Tint& tint);
// For one without.
Status draw(cairo_t* cr, const assets::PictureInfo& picture, const scene::Tint& tint);
// Draws the part `crop`, in fractions of the picture, as pixels.
Result<assets::Bitmap> rasterize(const assets::PictureInfo& picture, const Box& crop, int width, int height,
                                 const scene::Tint& tint);

// librsvg is loaded on first use, which takes as long as painting a card; this starts that on another thread.
// Call it after layout: a thread's first use of a `thread_local` object waits for the loader.
void start_loading_librsvg();
// The versions of librsvg and Pango. Asking loads them.
const std::string& librsvg_version();

}  // namespace cardlathe::svg
