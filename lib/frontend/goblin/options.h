// What the command line says about one compilation.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "ir/resource.h"
#include "ir/source_notes.h"

namespace cardlathe::goblin {

// Saves what a URL leads to as `file`.
using Fetch = std::function<Status(const std::string& url, const Path& file)>;

// Makes an SVG stand alone, given the project's fonts. Any other file comes back as it is. With a `part`,
// it gives only that element or layer.
using PreparePicture = std::function<ir::ResourceRef(
    const ir::ResourceRef&, const std::function<std::vector<ir::FontRef>()>& fonts, std::string_view part)>;

constexpr std::string_view kMemberSeparator = "\x1F";

struct Options {
  std::map<std::string, Path, std::less<>> sheets;           // By the Sheet's name.
  std::map<std::string, std::string, std::less<>> settings;  // Of top-level params.
  std::string encoding;
  Path assets;           // Empty: `assets` beside the source.
  std::string language;  // Empty is `en`.
  std::optional<std::string> where;
  std::vector<std::string> decks;  // Those that `where` is for. Empty is all.
  // A card's fields hold what its cells mean: with defaults, one spelling for each value, and
  // kMemberSeparator between the members of a collection.
  bool plain_fields = false;
  // Headers whose cells follow a card's fields even if its Sheet does not declare them. No manifest has them.
  std::vector<std::string> carried_columns;
  Fetch fetch;                       // Null: nothing is downloaded.
  PreparePicture prepare_picture;    // May be null, where nothing will be drawn.
  ir::SourceNotes* notes = nullptr;  // Filled in, if there are any.

  std::string_view effective_language() const { return language.empty() ? std::string_view("en") : language; }
};

}  // namespace cardlathe::goblin
