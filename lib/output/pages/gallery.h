// A deck as one web page that needs no other file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/spool.h"
#include "output/png/image_file.h"

namespace cardlathe::pages {

struct GalleryFace {
  std::string name;                 // Faces of one name are the same picture.
  std::optional<Spool::Part> file;  // Only the first of them has it.
};

struct GalleryCard {
  std::string deck;
  std::string title;
  int row = 0;
  int copies = 1;
  Size size;
  std::string words;               // For searching.
  std::vector<GalleryFace> faces;  // The front, then any back.
  std::string description;
  std::vector<Diagnostic> diagnostics;
};

struct Gallery {
  std::string title;
  png::ImageFormat format = png::ImageFormat::png;
  Spool files;
  std::vector<GalleryCard> cards;
  std::vector<Diagnostic> diagnostics;  // Those of no one card.
};

Status write_gallery(const Gallery& gallery, const std::function<Status(std::string_view)>& out);

// A list for a page; empty if there are none.
std::string diagnostics_html(const std::vector<Diagnostic>& diagnostics);

}  // namespace cardlathe::pages
