#include "output/tabletop/tabletop.h"

#include <fmt/format.h>

#include "base/escape.h"
#include "base/json_writer.h"

namespace cardlathe::tabletop {
namespace {

// The table's unit is about an inch.
constexpr double kPileGap = 1;
// Of a card at scale 1, in millimetres. Its width follows from its picture.
constexpr double kCardHeight = 80;
// At scale 1, in the table's units. A tile's size is known; the other two are estimates, which a script
// mends.
constexpr double kTileShortSide = 2;
constexpr double kTokenLongSide = 3.7;
constexpr double kBoardHeight = 23.4;
// How much wider than its picture a board's frame makes it, in heights of the picture.
constexpr double kBoardFrame = 0.093;
constexpr double kThickness = 0.1;
// Different pieces lie in columns of so many.
constexpr std::size_t kPiecesInColumn = 10;

// The game sizes a token or a board by its picture, in a way that it does not publish. So the object measures
// itself once, when that has loaded.
constexpr const char* kSizingScript = R"(function onLoad()
  Wait.condition(function()
    local factor = {:.4f} / self.getBoundsNormalized().size.x
    self.scale({{factor, 1, factor}})
    self.setLuaScript("")
  end, function() return not self.spawning and not self.loading_custom end)
end)";

double scale_of(const Pile& pile) {
  const auto [shorter, longer] = std::minmax({pile.size.width / kMmPerInch, pile.size.height / kMmPerInch});
  switch (pile.kind) {
    case Kind::token: return longer / kTokenLongSide;
    case Kind::tile: return (pile.form == Form::hex ? longer : shorter) / kTileShortSide;
    case Kind::board: return pile.size.height / kMmPerInch / kBoardHeight;
    case Kind::cards: break;
  }
  return pile.size.height / kCardHeight;
}

class ObjectWriter {
 public:
  ObjectWriter(std::string& out, const std::string& base_url) : json_(out), base_url_(base_url) {}

  void write(const std::vector<const Pile*>& piles) {
    json_.begin_object().key("ObjectStates").begin_array();
    for (const Pile* pile : piles) {
      const double reach = (pile->size.width / kMmPerInch + kPileGap) / 2;
      if (pile != piles.front()) x_ += reach;
      if (pile->kind != Kind::cards) {
        write_pieces(*pile);
      } else {
        // A deck of one card does not load.
        pile->cards.size() == 1 ? write_card(*pile, pile->cards.front(), false) : write_deck(*pile);
      }
      x_ += reach;
    }
    json_.end_array().end_object();
  }

 private:
  static int card_id(const Pile& pile, const TabletopCard& card) {
    return 100 * pile.sheets[card.sheet].key + card.cell;
  }

  // Cards lie face down, and all else face up.
  void begin(std::string_view kind, const Pile& pile, const TabletopCard& card, double y = 1, double z = 0) {
    json_.begin_object().member("Name", kind).member("Nickname", card.name);
    json_.member("Description", card.description);
    json_.key("Transform").begin_object().member("posX", x_).member("posY", y).member("posZ", z);
    json_.member("rotX", 0).member("rotY", pile.turned ? 90 : 180);
    json_.member("rotZ", pile.kind == Kind::cards ? 180 : 0);
    json_.member("scaleX", scale_of(pile)).member("scaleY", 1).member("scaleZ", scale_of(pile)).end_object();
  }

  std::string url_of(const std::string& file) const {
    return file.empty() ? "" : base_url_ + percent_encode(file);
  }

  // Copies lie on one another.
  void write_pieces(const Pile& pile) {
    const double left = x_;
    const Size pitch =
        Box::of({pile.size.width / kMmPerInch, pile.size.height / kMmPerInch}).grown(kPileGap / 2).size();
    const auto move_to_column_of = [&](std::size_t sheet) {
      const std::size_t column = sheet / kPiecesInColumn;
      x_ = left + pitch.width * static_cast<double>(column);
    };
    std::vector<int> stacked(pile.sheets.size());
    for (const TabletopCard& card : pile.cards) {
      const TabletopSheet& sheet = pile.sheets[card.sheet];
      const double y = 1 + 2 * kThickness * stacked[card.sheet]++;
      const double z = 0 - pitch.height * static_cast<double>(card.sheet % kPiecesInColumn);
      move_to_column_of(card.sheet);
      begin_piece(pile, card, sheet.face_file, y, z);
      // Only a tile has two sides. The back of any other is its second state.
      if (pile.kind != Kind::tile && !sheet.back_file.empty()) {
        json_.key("States").begin_object().key("2");
        begin_piece(pile, card, sheet.back_file, y, z);
        json_.end_object().end_object();
      }
      json_.end_object();
    }
    move_to_column_of(pile.sheets.size() - 1);
  }

  void begin_piece(const Pile& pile, const TabletopCard& card, const std::string& picture, double y,
                   double z) {
    const bool tile = pile.kind == Kind::tile;
    const bool board = pile.kind == Kind::board;
    begin(tile ? "Custom_Tile" : board ? "Custom_Board" : "Custom_Token", pile, card, y, z);
    json_.key("ColorDiffuse").begin_object().member("r", 1).member("g", 1).member("b", 1).end_object();
    json_.member("Locked", board).key("CustomImage").begin_object().member("ImageURL", url_of(picture));
    json_.member("ImageSecondaryURL", tile ? url_of(pile.sheets[card.sheet].back_file) : "");
    json_.member("ImageScalar", 1).member("WidthScale", board ? pile.size.width / pile.size.height : 0);
    if (!board) {
      json_.key(tile ? "CustomTile" : "CustomToken").begin_object();
      json_.member("Thickness", kThickness).member("Stackable", false);
      tile ? json_.member("Type", static_cast<int>(pile.form)).member("Stretch", true)
           : json_.member("MergeDistancePixels", 5);
      json_.end_object();
    }
    json_.end_object();
    if (tile) return;
    const double width = pile.cut_width + (board ? kBoardFrame * pile.size.height : 0);
    json_.member("LuaScript", fmt::format(fmt::runtime(kSizingScript), width / kMmPerInch));
  }

  void write_sheets(const Pile& pile) {
    json_.member("SidewaysCard", false).key("CustomDeck").begin_object();
    for (const TabletopSheet& sheet : pile.sheets) {
      json_.key(std::to_string(sheet.key)).begin_object();
      json_.member("FaceURL", url_of(sheet.face_file));
      json_.member("BackURL", url_of(sheet.back_file));
      json_.member("NumWidth", sheet.grid.columns).member("NumHeight", sheet.grid.rows);
      // The game's numbers for cards with sharp corners.
      if (pile.form != Form::box) json_.member("Type", pile.form == Form::hex ? 3 : 4);
      json_.member("BackIsHidden", true).member("UniqueBack", sheet.unique_backs).end_object();
    }
    json_.end_object();
  }

  // Outside a deck, a card names its sheets itself.
  void write_card(const Pile& pile, const TabletopCard& card, bool in_deck) {
    begin(in_deck ? "Card" : "CardCustom", pile, card);
    json_.member("CardID", card_id(pile, card));
    if (!in_deck || !card.states.empty()) write_sheets(pile);
    if (!card.states.empty()) {
      json_.key("States").begin_object();
      for (std::size_t i = 0; i < card.states.size(); ++i) {
        json_.key(std::to_string(i + 2));
        write_card(pile, card.states[i], false);
      }
      json_.end_object();
    }
    json_.end_object();
  }

  void write_deck(const Pile& pile) {
    begin("DeckCustom", pile, {pile.name});
    json_.key("DeckIDs").begin_array();
    for (const TabletopCard& card : pile.cards) json_.value(card_id(pile, card));
    json_.end_array();
    write_sheets(pile);
    json_.key("ContainedObjects").begin_array();
    for (const TabletopCard& card : pile.cards) write_card(pile, card, true);
    json_.end_array().end_object();
  }

  JsonWriter json_;
  const std::string& base_url_;
  double x_ = 0;
};

}  // namespace

Point SheetGrid::corner(int index) const {
  const int row = index / columns;
  return {index % columns * cell.width, row * cell.height};
}

SheetGrid plan_sheet(int cells, int least, Size card, int max_side) {
  const auto whole = [](double pixels) { return std::max(std::floor(pixels + 1e-9), 1.0); };
  SheetGrid best;
  for (int rows = least; rows <= kMaxSheetRows; ++rows) {
    const int columns = std::max((cells + rows - 1) / rows, least);
    const double width =
        whole(std::min(1.0 * max_side / columns, 1.0 * max_side / rows * card.width / card.height));
    if (columns <= kMaxSheetColumns && width > best.cell.width)
      best = {columns,
              rows,
              {width, std::min(whole(width * card.height / card.width), whole(1.0 * max_side / rows))}};
  }
  return best;
}

std::string saved_object(const std::vector<const Pile*>& piles, std::string base_url) {
  if (!base_url.ends_with('/')) base_url += '/';
  std::string json;
  ObjectWriter(json, base_url).write(piles);
  return json + '\n';
}

}  // namespace cardlathe::tabletop
