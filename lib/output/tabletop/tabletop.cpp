#include "output/tabletop/tabletop.h"

#include "base/escape.h"
#include "base/json_writer.h"

namespace cardlathe::tabletop {
namespace {

// The table's unit is about an inch.
constexpr double kPileGap = 1;
// Of a card at scale 1, in millimetres. Its width follows from its picture.
constexpr double kCardHeight = 80;

class ObjectWriter {
 public:
  ObjectWriter(std::string& out, const std::string& base_url) : json_(out), base_url_(base_url) {}

  void write(const std::vector<const Pile*>& piles) {
    json_.begin_object().key("ObjectStates").begin_array();
    for (const Pile* pile : piles) {
      const double reach = (pile->size.width / kMmPerInch + kPileGap) / 2;
      if (pile != piles.front()) x_ += reach;
      scale_ = pile->size.height / kCardHeight;
      // A deck of one card does not load.
      pile->cards.size() == 1 ? write_lone_card(*pile) : write_deck(*pile);
      x_ += reach;
    }
    json_.end_array().end_object();
  }

 private:
  static int card_id(const Pile& pile, const TabletopCard& card) {
    return 100 * pile.sheets[card.sheet].key + card.cell;
  }

  void begin(std::string_view kind, std::string_view name) {
    json_.begin_object().member("Name", kind).member("Nickname", name).member("Description", "");
    json_.key("Transform").begin_object().member("posX", x_).member("posY", 1).member("posZ", 0);
    json_.member("rotX", 0).member("rotY", 180).member("rotZ", 180);
    json_.member("scaleX", scale_).member("scaleY", 1).member("scaleZ", scale_).end_object();
  }

  void write_sheets(const Pile& pile) {
    json_.member("SidewaysCard", false).key("CustomDeck").begin_object();
    for (const TabletopSheet& sheet : pile.sheets) {
      json_.key(std::to_string(sheet.key)).begin_object();
      json_.member("FaceURL", base_url_ + percent_encode(sheet.face_file));
      json_.member("BackURL", base_url_ + percent_encode(sheet.back_file));
      json_.member("NumWidth", sheet.grid.columns).member("NumHeight", sheet.grid.rows);
      json_.member("BackIsHidden", true).member("UniqueBack", sheet.unique_backs).end_object();
    }
    json_.end_object();
  }

  void write_lone_card(const Pile& pile) {
    begin("CardCustom", pile.cards.front().name);
    json_.member("CardID", card_id(pile, pile.cards.front()));
    write_sheets(pile);
    json_.end_object();
  }

  void write_deck(const Pile& pile) {
    begin("DeckCustom", pile.name);
    json_.key("DeckIDs").begin_array();
    for (const TabletopCard& card : pile.cards) json_.value(card_id(pile, card));
    json_.end_array();
    write_sheets(pile);
    json_.key("ContainedObjects").begin_array();
    for (const TabletopCard& card : pile.cards) {
      begin("Card", card.name);
      json_.member("CardID", card_id(pile, card)).end_object();
    }
    json_.end_array().end_object();
  }

  JsonWriter json_;
  const std::string& base_url_;
  double x_ = 0;
  double scale_ = 1;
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
