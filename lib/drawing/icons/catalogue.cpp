#include "drawing/icons/catalogue.h"

#include <fmt/format.h>

#include <array>
#include <span>

#include "base/strings.h"
#include "drawing/icons/dice.h"
#include "drawing/icons/pictograms.h"
#include "drawing/icons/ranks.h"

namespace cardlathe::icons {
namespace {

// Codes, a comma apart, and what sets their drawing apart from the rest of its family.
template <class Detail>
struct Row {
  std::string_view codes;
  Detail detail;
};
using Lettered = Row<std::string_view>;
using Pictured = Row<Pictogram>;

struct Polyhedron {
  std::string_view name;
  Blank blank;
  int highest;
};

constexpr Polyhedron kPolyhedra[] = {{"D2", Blank::d2, 4},   {"D4", Blank::d4, 4},    {"D6", Blank::d6, 9},
                                     {"D8", Blank::d8, 8},   {"D10", Blank::d10, 10}, {"D12", Blank::d12, 12},
                                     {"D20", Blank::d20, 20}};

// clang-format off
// A translated word is drawn in its own language.
constexpr Lettered kAnswers[] = {
    {"YES", "YES"}, {"NO", "NO"}, {"AND", "AND"}, {"BUT", "BUT"},
    {"YES_AND", "YES AND"}, {"YES_BUT", "YES BUT"}, {"NO_AND", "NO AND"}, {"NO_BUT", "NO BUT"},
    {"OUI", "OUI"}, {"NON", "NON"}, {"ET", "ET"}, {"MAIS", "MAIS"},
    {"OUI ET", "OUI ET"}, {"OUI_MAIS", "OUI MAIS"}, {"NON_ET", "NON ET"}, {"NON_MAIS", "NON MAIS"},
    {"SÍ,SI_", "SÍ"}, {"Y_", "Y"}, {"PERO", "PERO"},
    {"SÍ_Y,SI_Y", "SÍ Y"}, {"SÍ_PERO,SI_PERO_", "SÍ PERO"}, {"NO_Y", "NO Y"}, {"NO_PERO", "NO PERO"},
    {"SI", "SI"}, {"E_", "E"}, {"SI_E", "SI E"}, {"SI_PERO", "SI PERO"}, {"NON_E", "NON E"}, {"NON_PERO", "NON PERO"},
    {"DA", "DA"}, {"NE", "NE"}, {"I_", "I"}, {"ALI", "ALI"},
    {"DA_E", "DA I"}, {"DA_ALI", "DA ALI"}, {"NE_I", "NE I"}, {"NE_ALI", "NE ALI"},
    {"SIM", "SIM"}, {"NÃO,NAO", "NÃO"}, {"MAS_", "MAS"},
    {"SIM_E", "SIM E"}, {"SIM_MAS", "SIM MAS"}, {"NÃO_E,NAO_E", "NÃO E"}, {"NÃO_MAS,NAO_MAS", "NÃO MAS"},
    {"JA", "JA"}, {"NEIN", "NEIN"}, {"UND", "UND"}, {"ABER", "ABER"},
    {"JA_UND", "JA UND"}, {"JA_ABER", "JA ABER"}, {"NEIN_UND", "NEIN UND"}, {"N_ABER", "NEIN ABER"},
};

constexpr Lettered kParities[] = {
    {"EVEN", "EVEN"}, {"ODD", "ODD"}, {"PAIR", "PAIR"}, {"IMPAIR", "IMPAIR"}, {"PAR", "PAR"}, {"IMPAR", "IMPAR"},
    {"ÍMPAR,IMPAR_", "ÍMPAR"}, {"NEPAR", "NEPAR"}, {"GERADE", "GERADE"}, {"UNGERADE", "UNGERADE"},
};

constexpr Lettered kSigns[] = {
    {"PLUS,MAS,MÁS,MAIS_,MÁIS", "M-205 0H205M0-205V205"},
    {"MINUS,MOINS,MENOS", "M-205 0H205"},
    {"SLASH,BARRA,CRTA,QUER", "M-180 180L180-180"},
    {"CIRCLE,NOUGHT,RING,CERCLE,CÍRCULO,CIRCULO,KRUG,BOLA,KREIS", "M208 0A208 208 0 0 1-208 0 208 208 0 0 1 208 0Z"},
    {"CROSS,CROIX,CRUZ_,KRIŽ,KRIZ,XIS,_KREUZ", "M-170 170L170-170M-170-170L170 170"},
    {"CHECK,TICK,COCHE,VISTO,TIC,KVAČICA,KVACICA,CHEQUE,TIQUE,HAKEN,HÄKCHEN,HAKCHEN", "M-190 25L-65 150 190-150"},
};

constexpr Lettered kTrigrams[] = {
    {"HEAVEN", "111"}, {"LAKE,MARSH", "011"}, {"FIRE", "101"}, {"THUNDER", "001"},
    {"WIND", "110"}, {"WATER", "010"}, {"MOUNTAIN", "100"}, {"EARTH,GROUND", "000"},
};

constexpr Lettered kRanks[] = {
    {"ACE,AS,ÁS", "A"},
    {"TWO,DEUX,DOS,DOUS,DVOJKA,DOIS,ZWEI", "2"},
    {"THREE,TROIS,TRES,TROJKA,TRÊS,DREI", "3"},
    {"FOUR,QUATRE,CUATRO,CATRO,ČETVORKA,CETVORKA,QUATRO,VIER", "4"},
    {"FIVE,CINQ,CINCO,PETICA,FÜNF,FUNF", "5"},
    {"SIX,SEIS,ŠESTICA,SESTICA,SECHS", "6"},
    {"SEVEN,SEPT,SIETE,SETE,SEDAMICA,SIEBEN", "7"},
    {"EIGHT,HUIT,OCHO,OITO,OSAMICA,ACHT", "8"},
    {"NINE,NEUF,NUEVE,NOVE,DEVETKA,NEUN", "9"},
    {"TEN,DIX,DIEZ,DEZ,DESETKA,ZEHN", "10"},
    {"JACK,JOTA,SOTA,PAXE,DEČKO,DECKO,VALETE", "J"},
    {"QUEEN,REINA,RAIÑA,RAINA,DAMA_", "Q"},
    {"KING,REY,REI,KRALJ,KÖNIG,KONIG", "K"},
};
constexpr Lettered kLocalRanks[] = {{"VALET", "V"}, {"BUBE", "B"}, {"DAME,REINE,DAMA", "D"}, {"ROI", "R"}};
constexpr Lettered kTarotRanks[] = {{"DAMSEL", "D"}, {"MAID", "M"}, {"PAGE", "P"}, {"KNAVE", "Kv"}, {"KNIGHT", "Kt"}};
constexpr Lettered kHeckadeckRanks[] = {{"ZERO", "0"}, {"ELEVEN", "11"}, {"BEAST", "B"}, {"CRONE", "C"}, {"WATCHER", "W"}};
constexpr Lettered kHeckadeckFaces[] = {{"HUNTER", "H"}, {"TRAVEL", "T"}};

constexpr Pictured kSuits[] = {
    {"CLUBS,TRÈFLE,TREFLE,TRÉBOLES,TREBOLES,TREVOS,TREF,PAUS,KREUZ", club},
    {"SPADES,PIQUE,PICAS,PIK,ESPADAS_,_PIK", spade},
    {"HEARTS,CŒUR,COEUR,CORAZÓN,CORAZON,HERC,COPAS_,HERZ", heart},
    {"DIAMONDS,CARREAU,ROMBOS,DIAMANTE,CARO,OUROS,KARO", diamond},
};
// Each is paired with the French suit at its place.
constexpr Pictured kHeckadeckSuits[] = {{"ACORNS", acorn}, {"PLANETS", planet}, {"CLOUDS", cloud}, {"KNIVES", knife}};

constexpr Pictured kOtherSuits[] = {
    {"SPRING,SPRINGS", spring_leaf}, {"SUMMER,SUMMERS,SOLEIL", sun}, {"AUTUMN,AUTUMNS,FALL,FALLS", sickle},
    {"WINTER,WINTERS", snowflake}, {"BULLETS", bullet}, {"CROSSES", cross}, {"STARS", five_point_star},
    {"CROWN,CROWNS", crown}, {"ANCHOR,ANCHORS,ANCRE", anchor}, {"CASTLES", castle}, {"LEAVES", ivy_leaf},
    {"EAGLES", eagle},
};

constexpr Pictured kTarotSuits[] = {
    {"WANDS,RODS", wand}, {"STAVES,STAFFS,BASTOS", cudgel}, {"BATONS", baton}, {"PENTACLE,DISKS", pentacle},
    {"COINS,OROS,MOEDAS", starred_coin}, {"RINGS", ring}, {"CUPS,GOBLETS,CHALICES,VESSELS,COPAS", goblet},
    {"SWORDS,BLADES,ESPADAS", sword},
};

constexpr Lettered kLocalJokers[] = {
    {"JOKER_ROUGE", "ROUGE"}, {"JOKER_NOIR", "NOIR"},
    {"JOKER_ROJO,COMODÍN_ROJO,COMODIN_ROJO", "ROJO"}, {"JOKER_NEGRO,COMODÍN_NEGRO,COMODIN_NEGRO", "NEGRO"},
    {"JOKER_VERMELLO,COMODÍN_VERMELLO,COMODIN_VERMELLO", "VERMELLO"},
    {"CRVENI_DŽOKER,CRVENI_DZOKER", "CRVENI"}, {"CRNI_DŽOKER,CRNI_DZOKER", "CRNI"},
    {"JOKER_VERMELHO", "VERMELHO"}, {"JOKER_PRETO,CURINGA_PRETO", "PRETO"}, {"CURINGA_BRANCO_", "BRANCO"},
    {"JOKER_ROT", "ROT"}, {"JOKER_SCHWARZ", "SCHWARZ"},
};

constexpr Lettered kCoinSides[] = {
    {"HEADS", "H"}, {"TAILS", "T"}, {"FACE", "F"}, {"PILE", "P"}, {"CARA", "Ca"}, {"CRUZ,COROA", "Cr"},
    {"GLAVA", "G"}, {"REP", "R"}, {"KOPF", "K"}, {"ZAHL", "Z"},
};

constexpr Pictured kZenerSigns[] = {
    {"Z_CIRCLE", zener_circle}, {"Z_PLUS", zener_plus}, {"Z_WAVES", zener_waves}, {"Z_SQUARE", zener_square},
    {"Z_STAR", zener_star},
};

// No bundled font has Hebrew.
constexpr Lettered kDreidelSides[] = {
    {"NUN,\u05E0\u200E", "M-45-180H15Q70-180 70-120V140H-85"},
    {"GIMEL,\u05D2", "M-65-180H-10Q45-180 50-120L62 20 100 140M35 25Q0 135-105 140"},
    {"HE,\u05D4", "M-145-180H85Q145-180 145-120V140M-125-5V140"},
    {"SHIN,\u05E9", "M-185-180L-150 130H-20C120 130 175 10 185-180M5-180C0-60-50 0-150 10"},
};
// clang-format on

class Builder {
 public:
  std::vector<Entry> build() {
    add_numbered_dice();
    add_other_dice();
    add_dominoes();
    add_playing_cards();
    add_heckadeck();
    add_coins_and_tops();
    return std::move(entries_);
  }

 private:
  static std::string_view main_code(std::string_view codes) { return codes.substr(0, codes.find(',')); }

  // `pattern` with each of `words` in place of its `*`.
  static std::string spelled(const std::string& pattern, std::string_view words) {
    std::vector<std::string> codes;
    for (const std::string_view word : split(words, ",")) codes.push_back(replace_all(pattern, "*", word));
    return join(codes, ",");
  }

  void add(std::string_view codes, Recipe recipe) {
    const std::vector<std::string_view> parts = split(codes, ",");
    entries_.push_back({family_, {parts.begin(), parts.end()}, std::move(recipe)});
  }

  void add(std::string_view codes, Blank blank, Mark mark) {
    add(codes, [blank, mark = std::move(mark)](const Pen& pen) { return die(pen, blank, mark); });
  }

  void add_pictures(std::span<const Pictured> rows) {
    for (const Pictured& row : rows) add(row.codes, [row](const Pen& pen) { return draw(pen, row.detail); });
  }

  void add_ranks(std::span<const Lettered> rows) {
    for (const Lettered& row : rows) add(row.codes, [row](const Pen& pen) { return rank(pen, row.detail); });
  }

  void add_captioned(std::string_view codes, Pictogram pictogram, std::string_view caption) {
    add(codes, [=](const Pen& pen) { return draw(pen, pictogram, caption); });
  }

  void add_in_colours(std::string_view codes, Pictogram pictogram, std::string_view suffix) {
    add_pictures(std::array{Pictured{codes, pictogram}});
    for (const char* colour : {"RED", "BLACK", "GREEN", "BLUE"}) {
      add_captioned(fmt::format("{}_{}", colour, suffix), pictogram, colour);
    }
  }

  void add_card(const Lettered& value, const std::vector<Pictured>& suits) {
    std::string code(main_code(value.codes));
    for (const Pictured& suit : suits) code.append("_").append(main_code(suit.codes));
    add(code, [=](const Pen& pen) {
      std::vector<Drawing> parts = {rank(pen, value.detail)};
      for (const Pictured& suit : suits) parts.push_back(draw(pen, suit.detail));
      return in_a_row(pen, parts);
    });
  }

  void add_numbered_dice() {
    family_ = "Dice with pips";
    for (int count = 0; count <= 9; ++count) add(std::to_string(count), Blank::d6, pips(count));
    family_ = "Dice with numerals";
    for (const auto& [name, blank, highest] : kPolyhedra) {
      const bool translated = blank == Blank::d6;
      add(name, blank, no_mark());
      for (int value = 0; value <= highest; ++value) {
        add(spelled(fmt::format("{}_*_{}", value, name), translated ? "ON,SUR,EN,OD,EM,AUF" : "ON"), blank,
            inscribed(std::to_string(value)));
      }
      add(fmt::format("ANY_ON_{}{}", name, translated ? ",D6_TOUT,D6_ALGUNO,SVE_OD_D6,D6_ALGUMA,BEL_D6" : ""),
          blank, hatched());
    }
    for (const char* stake : {"16", "32", "64"}) add(stake, Blank::d6, inscribed(stake));
    add("BARREL", Blank::barrel, no_mark());
    add("H_BARREL", Blank::wide_barrel, no_mark());
  }

  void add_other_dice() {
    family_ = "Dice with signs";
    add("BLANK,BLANC,BLANCO,NADA,BRANCO,PRAZNO,VAZIO,LEER,NICHTS", Blank::d6, no_mark());
    for (const Lettered& row : kSigns) add(row.codes, Blank::d6, ruled(row.detail));
    add("EXCLAIM", Blank::d6, inscribed("!"));
    add("QUESTION", Blank::d6, inscribed("?"));
    add("ANY,TOUT,ALGUNO,ALGÚN,ALGUN,SVE,ALGUMA", Blank::d6, hatched());
    for (const Lettered& row : kTrigrams) add(row.codes, Blank::d6, trigram(row.detail));
    family_ = "Dice with words";
    for (const Lettered& row : kAnswers) add(row.codes, Blank::d6, worded(std::string(row.detail)));
    for (const Lettered& row : kParities) {
      add(row.codes, [row](const Pen& pen) { return die_with_banner(pen, row.detail); });
    }
  }

  void add_domino(std::string_view codes, std::optional<int> left, std::optional<int> right) {
    add(codes, [=](const Pen& pen) { return domino(pen, left, right); });
  }

  void add_dominoes() {
    constexpr std::string_view kAny = "ANY,TOUT,ALGUNO,ALGÚN,ALGUN,SVE,ALGUMA,BEL";
    family_ = "Dominoes";
    for (int left = 0; left <= 9; ++left) {
      for (int right = 0; right <= 9; ++right) add_domino(fmt::format("{}_{}", left, right), left, right);
    }
    for (int count = 0; count <= 9; ++count) add_domino(spelled(fmt::format("*_{}", count), kAny), {}, count);
    for (int count = 0; count <= 9; ++count) add_domino(spelled(fmt::format("{}_*", count), kAny), count, {});
    add_domino("ANY_ANY,ANY_DOM,DOM_TOUT,ALGUNO_D,ALGÚN_D,ALGUN_D,SVE_SVE,ALGUMA_D,BEL_BEL", {}, {});
    add_domino("DOMINO,DOMINÓ", 0, 0);
  }

  void add_playing_cards() {
    family_ = "Suits";
    add_pictures(kSuits);
    add_pictures(kOtherSuits);
    add_pictures(kTarotSuits);
    family_ = "Ranks";
    add_ranks(kRanks);
    add_ranks(kLocalRanks);
    add_ranks(kTarotRanks);
    family_ = "Playing cards";
    for (const Pictured& suit : kSuits) {
      for (const Lettered& value : kRanks) add_card(value, {suit});
    }
    family_ = "Jokers";
    add_in_colours("JOKER,COMODÍN,COMODIN,DŽOKER,DZOKER,CURINGA", joker, "JOKER");
    for (const Lettered& row : kLocalJokers) add_captioned(row.codes, joker, row.detail);
  }

  void add_heckadeck() {
    family_ = "Heckadeck";
    add_pictures(kHeckadeckSuits);
    add_ranks(kHeckadeckRanks);
    add_ranks(kHeckadeckFaces);
    for (const Lettered& value : kHeckadeckFaces) {
      for (std::size_t i = 0; i < std::size(kSuits); ++i) add_card(value, {kHeckadeckSuits[i], kSuits[i]});
    }
    add_pictures(std::array{Pictured{"OMNIHEDRON", gem}, Pictured{"DARKNESS", dark_card}});
    add_in_colours("ARROW", arrow, "ARROW");
    add_in_colours("TALISMAN", talisman, "TALIS");
  }

  void add_coins_and_tops() {
    family_ = "Coins";
    add("COIN,PIÈCE,PIECE,MONEDA,MOEDA,NOVČIĆ,NOVCIC,MÜNZEN,MUNZEN", Blank::coin, no_mark());
    for (const Lettered& row : kCoinSides) add(row.codes, Blank::coin, inscribed(std::string(row.detail)));
    add("ANY_FLIP,PIÈCE_TOUT,PIECE_TOUT,ALGUNA,ALGÚN_M,ALGUN_M,SVE_N,ALGUMA_M,BEL_SEITE", Blank::coin,
        hatched());
    add_pictures(std::array{Pictured{"ON_EDGE", coin_on_edge}, Pictured{"IN_SOFA,IN_COUCH", coin_in_sofa}});
    family_ = "Zener cards and dreidels";
    add_pictures(kZenerSigns);
    add("DREIDEL", Blank::dreidel, no_mark());
    for (const Lettered& row : kDreidelSides) add(row.codes, Blank::dreidel, ruled(row.detail));
    add("ANY_SIDE", Blank::dreidel, hatched());
  }

  std::string_view family_;
  std::vector<Entry> entries_;
};

}  // namespace

const std::vector<Entry>& catalogue() {
  static const std::vector<Entry> kEntries = Builder().build();
  return kEntries;
}

}  // namespace cardlathe::icons
