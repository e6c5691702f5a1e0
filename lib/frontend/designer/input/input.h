// Card data of any format, as a list of entries that are read on demand, so that a deck streams.
#pragma once

#include <memory>
#include <string>

#include "base/files.h"
#include "base/json_reader.h"
#include "frontend/designer/model.h"

namespace cardlathe::designer {

struct Entry {
  Design design;
  int count = 1;
  Problems problems;  // With any, it is an error card.
  Problems warnings;

  void fail(const char* code, std::string_view field, std::string message, std::string hint = {}) {
    problems.push_back(
        {.code = code, .message = std::move(message), .hint = std::move(hint), .field = std::string(field)});
  }
};

class Input {
 public:
  virtual ~Input() = default;

  virtual std::size_t size() const = 0;
  virtual Entry read(std::size_t index) const = 0;
  // Of the entry, or of its column or key `field`.
  virtual Place place(std::size_t index, std::string_view field) const = 0;
};

// An input that is read whole when it is opened.
struct EntryList : Input {
  std::size_t size() const override { return entries.size(); }
  Entry read(std::size_t index) const override { return entries[index].first; }
  Place place(std::size_t index, std::string_view /*field*/) const override { return entries[index].second; }

  std::vector<std::pair<Entry, Place>> entries;
};

class CardFile;

struct InputOptions {
  std::string path;
  std::string language;
  std::string encoding;
  CardFile* cards = nullptr;
  Files* files = nullptr;

  std::string folder() const { return Path(path).parent_path(); }
};

// Each gives null, and reports why, if nothing can be read.
std::unique_ptr<Input> open_sheet_input(const InputOptions& options, std::string bytes,
                                        Diagnostics& diagnostics);
std::unique_ptr<Input> open_json(const InputOptions& options, std::string bytes, Diagnostics& diagnostics);
std::unique_ptr<Input> open_decklist(const InputOptions& options, std::string bytes,
                                     Diagnostics& diagnostics);
// A card database of Cockatrice's, or a deck of Cockatrice's or Magic Online's.
std::unique_ptr<Input> open_xml(const InputOptions& options, std::string bytes, Diagnostics& diagnostics);
// A set of Magic Set Editor's, which may be a folder.
std::unique_ptr<Input> open_mse_set(const InputOptions& options, Diagnostics& diagnostics);

enum class Format { sheet, json, xml, mse_set };
// By its name; nothing for a name that does not tell.
std::optional<Format> format_of(const Path& path);
// Reads `options.path`, whatever its format. A file of no known format is a decklist.
std::unique_ptr<Input> open_input(const InputOptions& options, Diagnostics& diagnostics);

inline std::optional<int> whole_count(double count) {
  const bool valid = count >= 0 && count <= kMaxCount && count == static_cast<int>(count);
  return valid ? std::optional(static_cast<int>(count)) : std::nullopt;
}
// As UTF-8, by its byte order mark or by `--encoding`. Nothing once it has reported an error.
std::optional<Source> decode_text(const InputOptions& options, std::string bytes, Diagnostics& diagnostics);
// Fails an entry whose faces lack a name or pass a limit.
void check_faces(Entry& entry);
// A standard style, however its name is written, or else a pack's own.
void set_style(Look& look, std::string_view name);
// `#rrggbb`, or `#rrggbbaa` with the opacity.
std::optional<RulesBox> tinted_box(std::string_view hex);

}  // namespace cardlathe::designer
