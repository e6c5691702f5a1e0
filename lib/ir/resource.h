// The files that faces draw on: pictures, fonts and dictionaries.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/result.h"

namespace cardlathe::ir {

class Resource;
using ResourceRef = std::shared_ptr<const Resource>;

// One id names one content throughout a stream. A file is not opened until somebody needs it, so that worker
// threads do the reading.
class Resource {
 public:
  enum class Kind { file, bytes, missing };

  // `real_path` comes from Files::resolve.
  static ResourceRef from_file(std::string id, std::string real_path);
  static ResourceRef from_bytes(std::string id, Bytes bytes);
  // What a source names but the project lacks. The renderer reports `reason` on each card that draws it.
  static ResourceRef missing(std::string id, std::string reason);

  Resource(Kind kind, std::string id, std::string detail, Bytes bytes);

  Kind kind() const { return kind_; }
  const std::string& id() const { return id_; }
  // The path of a file, or the reason why it is missing.
  const std::string& detail() const { return detail_; }

  Result<Bytes> read() const;
  // Of the content; all that cannot be read hash alike.
  Hash hash() const;
  // Whether it could be read when it was hashed.
  Status check() const;
  // For what is kept under hash(). It fails if the file has been saved since.
  Result<Bytes> read_as_hashed() const;

 private:
  Kind kind_;
  std::string id_;
  std::string detail_;
  Bytes bytes_;
  mutable std::once_flag hashed_;
  mutable Hash hash_;
  mutable std::optional<Failure> failure_;
};

struct FontFile {
  ResourceRef resource;
  int weight = 400;
  bool italic = false;
  std::string face;  // Of a collection: its name, or its number from 1. Empty: the first.
};

struct FontFamily;
using FontRef = std::shared_ptr<const FontFamily>;

struct FontFamily {
  std::string id;
  std::vector<FontFile> files;  // None: `id` names a bundled font.
  std::string features;         // OpenType tags, between spaces or commas; `-liga` turns one off.
  FontRef fallback;             // Every chain ends in the bundled fonts.
  std::optional<int> weight;    // At which a variable font draws regular text. Other weights move with it.
};

// A bundled font is a family (`geist`, `garamond`, `courier`, `spectral`, `montserrat`), optionally followed
// by `_bold`, `_italic` or `_bold_italic`.
struct BundledFontName {
  std::string_view family;
  bool bold = false;
  bool italic = false;
};

std::optional<BundledFontName> parse_bundled_font_name(std::string_view name);
std::vector<std::string> bundled_font_names();
// Null for any other name.
FontRef bundled_font(std::string_view name);

}  // namespace cardlathe::ir
