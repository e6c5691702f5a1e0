// The deck IR is a stream: a project, then each deck followed by its cards, then an end. Diagnostics come
// anywhere. It is all that the renderer ever sees, in memory or as text.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/result.h"
#include "ir/node.h"

namespace cardlathe::ir {

constexpr int kVersion = 1;

struct Project {
  std::string title;
  std::string folder;                // The real path that file resources are written relative to.
  std::vector<std::string> columns;  // The manifest's header.
  std::string source;                // What source_label() gives. Output files are recorded as its own.
  bool filtered = false;             // An option left cards out; End::all_cards tells which.
};

// The file's name after that of its folder: enough to tell projects apart, and the same wherever they are
// moved.
std::string source_label(const std::string& path);

// What lies beneath a face.
enum class Ground { white, none };
constexpr auto words_of(Ground) { return words("white", "none"); }

// The outline that a piece is cut along. Each fills the stock's box; `hex` has a corner at the top.
enum class CutShape { rectangle, circle, hex, hex_flat };
constexpr auto words_of(CutShape) { return words("rectangle", "circle", "hex", "hex_flat"); }

// What a piece is on a virtual table.
enum class PieceKind { automatic, card, token, tile, board };
constexpr auto words_of(PieceKind) { return words("auto", "card", "token", "tile", "board"); }

// A font that draws the icons of one style in place of the built-in ones.
struct IconFont {
  IconStyle style = IconStyle::flat_dark;
  ResourceRef resource;

  bool operator==(const IconFont&) const = default;
};

// The piece of card that a face is drawn on.
struct Stock {
  double width_mm = 0;
  double height_mm = 0;
  double x_units = 1;
  double y_units = 1;
  Ground ground = Ground::white;
  double radius_mm = 0;  // Of the corners of its cut.
  double bleed_mm = 0;   // How far the drawing extends past the trim, which stays at 0,0 and `x_units`.
  double safe_mm = 0;    // Text, icons and QR codes that come nearer the trim than this get a warning.
  std::vector<IconFont> icon_fonts;
  std::optional<double> screen_radius_mm;  // Replaces it in pictures that are meant for screens.
  CutShape shape = CutShape::rectangle;
  // In units, as the front shows them. The path replaces `shape`; its open parts are slits.
  Outline shape_path;
  Outline folds;
  PieceKind piece = PieceKind::automatic;

  bool operator==(const Stock&) const = default;
  bool is_shaped() const { return shape != CutShape::rectangle || !shape_path.empty(); }
};

// Why `lines` cannot be the stock's `shape_path` or `folds`, if they cannot.
Status check_cut_lines(const Outline& lines, const Stock& stock);

struct Column {
  std::string name;
  bool number = false;  // Its numbers need no guard against being run as formulas.
};

struct Deck {
  std::string name;
  Stock stock;
  std::vector<Column> columns;  // Of its cards' fields. The manifest has those in Project::columns.
  // Every card that has faces has the same back of its own, so it is one file, `NAME-back.png`.
  bool shared_back = false;
};
using DeckRef = std::shared_ptr<const Deck>;

// Copies of a card share their faces.
using Face = std::shared_ptr<const Nodes>;

struct CardError {
  std::string code;
  std::string message;
};

// One physical card.
struct Card {
  DeckRef deck;
  int row = 1;
  int copy = 1;
  int number = 1;
  // Its files are `STEM-front.png` and `STEM-back.png`. Cards that share a stem must have equal faces.
  std::string stem;
  std::string name;   // What players call it; may be empty.
  std::string title;  // Shown on a virtual table and in a gallery, in place of `name`.
  std::string description;
  std::vector<std::string> fields;  // One for each column of the deck, as written.
  std::optional<Stock> stock;       // Where it differs from the deck's.
  Face front;                       // Null only on an error card.
  Face back;                        // May be null if it is the default one.
  bool own_back = false;
  std::vector<CardError> errors;  // Why it has no faces.

  const Stock& effective_stock() const { return stock ? *stock : deck->stock; }
};

// Tells a card from every other that a source makes, without giving its cells away. `high` stands for its
// deck and stem, and `low` for its cells.
Hash identity_of(const Card& card);
// Stands for what the cards of a deck share, such as their back.
Hash identity_of(const Deck& deck);

struct End {
  std::size_t cards = 0;
  std::size_t error_cards = 0;
  std::vector<std::string>
      inputs;  // The files that the source reads, from Project::folder. No output may replace one.
  std::vector<std::string>
      all_cards;  // If some are filtered out: the identity of every card and deck, in hex.
};

// A front end that cannot generate anything gives only its diagnostics.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void diagnostic(const Diagnostic& diagnostic) = 0;
  virtual void project(const Project& project) = 0;
  virtual void deck(const DeckRef& deck) = 0;
  virtual void card(Card card) = 0;
  virtual void end(const End& end) = 0;
  // Once true, as after a failed write, the producer stops without an end record.
  virtual bool closed() const { return false; }
};

}  // namespace cardlathe::ir
