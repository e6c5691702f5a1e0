// All that one render is asked to do: which cards, how their faces look, and what they are made into.
// The command line checks its flags and makes this once; nothing after it reads a flag.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/files.h"
#include "base/hash.h"
#include "base/words.h"
#include "output/png/image_file.h"
#include "output/print/page_grid.h"
#include "output/print/products.h"

namespace cardlathe::render {

// A selection never changes a file's name or bytes.
struct Selection {
  // The `index`th of `count` equal shares of the cards, from 1.
  struct Shard {
    int index = 1;
    int count = 1;
  };

  std::vector<std::string> decks;         // Empty for all.
  std::vector<std::pair<int, int>> rows;  // Each a first and a last row; empty for all.
  Path changed_since;                     // The folder of an earlier render, or empty.
  std::optional<Shard> shard;

  bool names_cards() const { return !decks.empty() || !rows.empty(); }
  bool takes_all() const { return !names_cards() && changed_since.empty() && (!shard || shard->count == 1); }
  // Such as `1-of-4`; empty without a shard. It keeps apart the shards that share a folder.
  std::string shard_name() const;
};

// Which sideways cards are turned: all, to stand upright, or those that lie across the rest of their deck.
enum class Turn { portrait, deck, never };
constexpr auto words_of(Turn) { return words("portrait", "deck", "never"); }

// `poker` stretches 63 x 88 mm cards to 63.5 x 88.9.
enum class CardSize { standard, poker };
constexpr auto words_of(CardSize) { return words("standard", "poker"); }

// What `--show` draws over each face.
struct Overlays {
  bool boxes = false;  // The outline and name of each shape.
  bool grid = false;   // Of the card's units.
};
// From a list such as `boxes,grid`, which may be empty.
Result<Overlays> parse_overlays(std::string_view list);

// Every setting that changes a face's picture or what is reported of it. Lengths are millimetres.
struct Look {
  double dpi = 300;
  CardSize size = CardSize::standard;
  bool no_art = false;
  bool round_corners = false;
  bool opaque = false;
  Turn turn = Turn::never;
  double bleed = 0;
  bool guides = false;
  Overlays overlays;
  std::optional<double> safe;  // The safe zone's inset, in place of the deck's.
  double min_dpi = 0;
  png::Encoding encoding;
  std::optional<print::Shop> shop;  // Whose products give each face its size and bleed.
  std::optional<int> max_side;      // In pixels.

  Hash hash() const;
};

// What is named as the place to write.
enum class Destination { folder, image, pdf, page, goldens };

// The kinds of output, each with the settings that only it has. targets/kinds.cpp has a row for each.
struct FaceFolder {};
struct OneFace {};
struct PrintSheets {
  print::PrintOptions print;
  bool labels = false;
  bool outline_text = false;
  Path press_profile;  // Empty for RGB.
  std::optional<double> ink_limit;
  std::int64_t date = 0;  // Seconds since 1970.
  std::optional<double> max_dpi;
  Path cut_file;  // Or empty.
};
struct CricutSheets {
  double gap = print::kCricutGap;
  Path cut_file;
};
struct GoldenCheck {
  bool update = false;
  bool exact = false;
  double tolerance = 0;  // In percent of a face's pixels.
  Path report;           // A folder, or empty.
};
struct SimulatorSave {
  std::string base_url;  // Empty for the folder's own address.
};
struct TabletopSheets {};
struct CockatriceSet {};
struct UntapDeck {};
struct Gallery {
  bool cells = false;  // It holds every cell, not only the words on the cards.
};
struct ContactSheet {};
struct CheckOnly {};

using Output = std::variant<FaceFolder, OneFace, PrintSheets, CricutSheets, GoldenCheck, SimulatorSave,
                            TabletopSheets, CockatriceSet, UntapDeck, Gallery, ContactSheet, CheckOnly>;

class PdfMemory;

// What one run leaves, to spare the next one work.
struct Memory {
  std::shared_ptr<PdfMemory> pdf;
};

struct Plan {
  Selection selection;
  Look look;
  Output output;
  Destination destination = Destination::folder;
  Path path;                       // The folder or the file; `-` is standard output.
  bool omit_errors = false;        // A card with any error is left out.
  bool default_backs = false;      // Cards without a back of their own get the deck's.
  bool designed_backs = false;     // The same, unless the deck's is blank.
  bool force = false;              // Files in the way are replaced, unless they are inputs.
  bool always_summarizes = false;  // It says what it made even if no terminal shows that.
  int threads = 1;
  std::shared_ptr<Memory> memory;  // If the plan is run again and again.

  bool to_standard_output() const { return path == "-"; }
};

}  // namespace cardlathe::render
