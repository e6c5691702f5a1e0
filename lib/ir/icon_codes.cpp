#include "ir/icon_codes.h"

#include <algorithm>

namespace cardlathe::ir {
namespace {

// clang-format off
constexpr std::string_view kCodes[] = {
    "0", "0_0", "0_1", "0_2", "0_3", "0_4", "0_5", "0_6", "0_7", "0_8", "0_9", "0_ALGUMA", "0_ALGUN",
    "0_ALGUNO", "0_ALGÚN", "0_ANY", "0_AUF_D6", "0_BEL", "0_EM_D6", "0_EN_D6", "0_OD_D6", "0_ON_D10",
    "0_ON_D12", "0_ON_D2", "0_ON_D20", "0_ON_D4", "0_ON_D6", "0_ON_D8", "0_SUR_D6", "0_SVE", "0_TOUT",
    "1", "10_ON_D10", "10_ON_D12", "10_ON_D20", "11_ON_D12", "11_ON_D20", "12_ON_D12", "12_ON_D20",
    "13_ON_D20", "14_ON_D20", "15_ON_D20", "16", "16_ON_D20", "17_ON_D20", "18_ON_D20", "19_ON_D20",
    "1_0", "1_1", "1_2", "1_3", "1_4", "1_5", "1_6", "1_7", "1_8", "1_9", "1_ALGUMA", "1_ALGUN",
    "1_ALGUNO", "1_ALGÚN", "1_ANY", "1_AUF_D6", "1_BEL", "1_EM_D6", "1_EN_D6", "1_OD_D6", "1_ON_D10",
    "1_ON_D12", "1_ON_D2", "1_ON_D20", "1_ON_D4", "1_ON_D6", "1_ON_D8", "1_SUR_D6", "1_SVE", "1_TOUT",
    "2", "20_ON_D20", "2_0", "2_1", "2_2", "2_3", "2_4", "2_5", "2_6", "2_7", "2_8", "2_9", "2_ALGUMA",
    "2_ALGUN", "2_ALGUNO", "2_ALGÚN", "2_ANY", "2_AUF_D6", "2_BEL", "2_EM_D6", "2_EN_D6", "2_OD_D6",
    "2_ON_D10", "2_ON_D12", "2_ON_D2", "2_ON_D20", "2_ON_D4", "2_ON_D6", "2_ON_D8", "2_SUR_D6", "2_SVE",
    "2_TOUT", "3", "32", "3_0", "3_1", "3_2", "3_3", "3_4", "3_5", "3_6", "3_7", "3_8", "3_9",
    "3_ALGUMA", "3_ALGUN", "3_ALGUNO", "3_ALGÚN", "3_ANY", "3_AUF_D6", "3_BEL", "3_EM_D6", "3_EN_D6",
    "3_OD_D6", "3_ON_D10", "3_ON_D12", "3_ON_D2", "3_ON_D20", "3_ON_D4", "3_ON_D6", "3_ON_D8",
    "3_SUR_D6", "3_SVE", "3_TOUT", "4", "4_0", "4_1", "4_2", "4_3", "4_4", "4_5", "4_6", "4_7", "4_8",
    "4_9", "4_ALGUMA", "4_ALGUN", "4_ALGUNO", "4_ALGÚN", "4_ANY", "4_AUF_D6", "4_BEL", "4_EM_D6",
    "4_EN_D6", "4_OD_D6", "4_ON_D10", "4_ON_D12", "4_ON_D2", "4_ON_D20", "4_ON_D4", "4_ON_D6",
    "4_ON_D8", "4_SUR_D6", "4_SVE", "4_TOUT", "5", "5_0", "5_1", "5_2", "5_3", "5_4", "5_5", "5_6",
    "5_7", "5_8", "5_9", "5_ALGUMA", "5_ALGUN", "5_ALGUNO", "5_ALGÚN", "5_ANY", "5_AUF_D6", "5_BEL",
    "5_EM_D6", "5_EN_D6", "5_OD_D6", "5_ON_D10", "5_ON_D12", "5_ON_D20", "5_ON_D6", "5_ON_D8",
    "5_SUR_D6", "5_SVE", "5_TOUT", "6", "64", "6_0", "6_1", "6_2", "6_3", "6_4", "6_5", "6_6", "6_7",
    "6_8", "6_9", "6_ALGUMA", "6_ALGUN", "6_ALGUNO", "6_ALGÚN", "6_ANY", "6_AUF_D6", "6_BEL", "6_EM_D6",
    "6_EN_D6", "6_OD_D6", "6_ON_D10", "6_ON_D12", "6_ON_D20", "6_ON_D6", "6_ON_D8", "6_SUR_D6", "6_SVE",
    "6_TOUT", "7", "7_0", "7_1", "7_2", "7_3", "7_4", "7_5", "7_6", "7_7", "7_8", "7_9", "7_ALGUMA",
    "7_ALGUN", "7_ALGUNO", "7_ALGÚN", "7_ANY", "7_AUF_D6", "7_BEL", "7_EM_D6", "7_EN_D6", "7_OD_D6",
    "7_ON_D10", "7_ON_D12", "7_ON_D20", "7_ON_D6", "7_ON_D8", "7_SUR_D6", "7_SVE", "7_TOUT", "8", "8_0",
    "8_1", "8_2", "8_3", "8_4", "8_5", "8_6", "8_7", "8_8", "8_9", "8_ALGUMA", "8_ALGUN", "8_ALGUNO",
    "8_ALGÚN", "8_ANY", "8_AUF_D6", "8_BEL", "8_EM_D6", "8_EN_D6", "8_OD_D6", "8_ON_D10", "8_ON_D12",
    "8_ON_D20", "8_ON_D6", "8_ON_D8", "8_SUR_D6", "8_SVE", "8_TOUT", "9", "9_0", "9_1", "9_2", "9_3",
    "9_4", "9_5", "9_6", "9_7", "9_8", "9_9", "9_ALGUMA", "9_ALGUN", "9_ALGUNO", "9_ALGÚN", "9_ANY",
    "9_AUF_D6", "9_BEL", "9_EM_D6", "9_EN_D6", "9_OD_D6", "9_ON_D10", "9_ON_D12", "9_ON_D20", "9_ON_D6",
    "9_SUR_D6", "9_SVE", "9_TOUT", "ABER", "ACE", "ACE_CLUBS", "ACE_DIAMONDS", "ACE_HEARTS",
    "ACE_SPADES", "ACHT", "ACORNS", "ALGUMA", "ALGUMA_0", "ALGUMA_1", "ALGUMA_2", "ALGUMA_3",
    "ALGUMA_4", "ALGUMA_5", "ALGUMA_6", "ALGUMA_7", "ALGUMA_8", "ALGUMA_9", "ALGUMA_D", "ALGUMA_M",
    "ALGUN", "ALGUNA", "ALGUNO", "ALGUNO_0", "ALGUNO_1", "ALGUNO_2", "ALGUNO_3", "ALGUNO_4", "ALGUNO_5",
    "ALGUNO_6", "ALGUNO_7", "ALGUNO_8", "ALGUNO_9", "ALGUNO_D", "ALGUN_0", "ALGUN_1", "ALGUN_2",
    "ALGUN_3", "ALGUN_4", "ALGUN_5", "ALGUN_6", "ALGUN_7", "ALGUN_8", "ALGUN_9", "ALGUN_D", "ALGUN_M",
    "ALGÚN", "ALGÚN_0", "ALGÚN_1", "ALGÚN_2", "ALGÚN_3", "ALGÚN_4", "ALGÚN_5", "ALGÚN_6", "ALGÚN_7",
    "ALGÚN_8", "ALGÚN_9", "ALGÚN_D", "ALGÚN_M", "ALI", "ANCHOR", "ANCHORS", "ANCRE", "AND", "ANY",
    "ANY_0", "ANY_1", "ANY_2", "ANY_3", "ANY_4", "ANY_5", "ANY_6", "ANY_7", "ANY_8", "ANY_9", "ANY_ANY",
    "ANY_DOM", "ANY_FLIP", "ANY_ON_D10", "ANY_ON_D12", "ANY_ON_D2", "ANY_ON_D20", "ANY_ON_D4",
    "ANY_ON_D6", "ANY_ON_D8", "ANY_SIDE", "ARROW", "AS", "AUTUMN", "AUTUMNS", "BARRA", "BARREL",
    "BASTOS", "BATONS", "BEAST", "BEL_0", "BEL_1", "BEL_2", "BEL_3", "BEL_4", "BEL_5", "BEL_6", "BEL_7",
    "BEL_8", "BEL_9", "BEL_BEL", "BEL_D6", "BEL_SEITE", "BLACK_ARROW", "BLACK_JOKER", "BLACK_TALIS",
    "BLADES", "BLANC", "BLANCO", "BLANK", "BLUE_ARROW", "BLUE_JOKER", "BLUE_TALIS", "BOLA", "BRANCO",
    "BUBE", "BULLETS", "BUT", "CARA", "CARO", "CARREAU", "CASTLES", "CATRO", "CERCLE", "CETVORKA",
    "CHALICES", "CHECK", "CHEQUE", "CINCO", "CINQ", "CIRCLE", "CIRCULO", "CLOUDS", "CLUBS", "COCHE",
    "COEUR", "COIN", "COINS", "COMODIN", "COMODIN_NEGRO", "COMODIN_ROJO", "COMODIN_VERMELLO", "COMODÍN",
    "COMODÍN_NEGRO", "COMODÍN_ROJO", "COMODÍN_VERMELLO", "COPAS", "COPAS_", "CORAZON", "CORAZÓN",
    "COROA", "CRNI_DZOKER", "CRNI_DŽOKER", "CROIX", "CRONE", "CROSS", "CROSSES", "CROWN", "CROWNS",
    "CRTA", "CRUZ", "CRUZ_", "CRVENI_DZOKER", "CRVENI_DŽOKER", "CUATRO", "CUPS", "CURINGA",
    "CURINGA_BRANCO_", "CURINGA_PRETO", "CÍRCULO", "CŒUR", "D10", "D12", "D2", "D20", "D4", "D6",
    "D6_ALGUMA", "D6_ALGUNO", "D6_TOUT", "D8", "DA", "DAMA", "DAMA_", "DAME", "DAMSEL", "DARKNESS",
    "DA_ALI", "DA_E", "DECKO", "DESETKA", "DEUX", "DEVETKA", "DEZ", "DEČKO", "DIAMANTE", "DIAMONDS",
    "DIEZ", "DISKS", "DIX", "DOIS", "DOMINO", "DOMINÓ", "DOM_TOUT", "DOS", "DOUS", "DREI", "DREIDEL",
    "DVOJKA", "DZOKER", "DŽOKER", "EAGLES", "EARTH", "EIGHT", "EIGHT_CLUBS", "EIGHT_DIAMONDS",
    "EIGHT_HEARTS", "EIGHT_SPADES", "ELEVEN", "ESPADAS", "ESPADAS_", "ET", "EVEN", "EXCLAIM", "E_",
    "FACE", "FALL", "FALLS", "FIRE", "FIVE", "FIVE_CLUBS", "FIVE_DIAMONDS", "FIVE_HEARTS",
    "FIVE_SPADES", "FOUR", "FOUR_CLUBS", "FOUR_DIAMONDS", "FOUR_HEARTS", "FOUR_SPADES", "FUNF", "FÜNF",
    "GERADE", "GIMEL", "GLAVA", "GOBLETS", "GREEN_ARROW", "GREEN_JOKER", "GREEN_TALIS", "GROUND",
    "HAKCHEN", "HAKEN", "HE", "HEADS", "HEARTS", "HEAVEN", "HERC", "HERZ", "HUIT", "HUNTER",
    "HUNTER_ACORNS_CLUBS", "HUNTER_CLOUDS_HEARTS", "HUNTER_KNIVES_DIAMONDS", "HUNTER_PLANETS_SPADES",
    "H_BARREL", "HÄKCHEN", "IMPAIR", "IMPAR", "IMPAR_", "IN_COUCH", "IN_SOFA", "I_", "JA", "JACK",
    "JACK_CLUBS", "JACK_DIAMONDS", "JACK_HEARTS", "JACK_SPADES", "JA_ABER", "JA_UND", "JOKER",
    "JOKER_NEGRO", "JOKER_NOIR", "JOKER_PRETO", "JOKER_ROJO", "JOKER_ROT", "JOKER_ROUGE",
    "JOKER_SCHWARZ", "JOKER_VERMELHO", "JOKER_VERMELLO", "JOTA", "KARO", "KING", "KING_CLUBS",
    "KING_DIAMONDS", "KING_HEARTS", "KING_SPADES", "KNAVE", "KNIGHT", "KNIVES", "KONIG", "KOPF",
    "KRALJ", "KREIS", "KREUZ", "KRIZ", "KRIŽ", "KRUG", "KVACICA", "KVAČICA", "KÖNIG", "LAKE", "LEAVES",
    "LEER", "MAID", "MAIS", "MAIS_", "MARSH", "MAS", "MAS_", "MENOS", "MINUS", "MOEDA", "MOEDAS",
    "MOINS", "MONEDA", "MOUNTAIN", "MUNZEN", "MÁIS", "MÁS", "MÜNZEN", "NADA", "NAO", "NAO_E", "NAO_MAS",
    "NE", "NEIN", "NEIN_UND", "NEPAR", "NEUF", "NEUN", "NE_ALI", "NE_I", "NICHTS", "NINE", "NINE_CLUBS",
    "NINE_DIAMONDS", "NINE_HEARTS", "NINE_SPADES", "NO", "NON", "NON_E", "NON_ET", "NON_MAIS",
    "NON_PERO", "NOUGHT", "NOVCIC", "NOVE", "NOVČIĆ", "NO_AND", "NO_BUT", "NO_PERO", "NO_Y", "NUEVE",
    "NUN", "N_ABER", "NÃO", "NÃO_E", "NÃO_MAS", "OCHO", "ODD", "OITO", "OMNIHEDRON", "ON_EDGE", "OROS",
    "OSAMICA", "OUI", "OUI ET", "OUI_MAIS", "OUROS", "PAGE", "PAIR", "PAR", "PAUS", "PAXE", "PENTACLE",
    "PERO", "PETICA", "PICAS", "PIECE", "PIECE_TOUT", "PIK", "PILE", "PIQUE", "PIÈCE", "PIÈCE_TOUT",
    "PLANETS", "PLUS", "PRAZNO", "QUATRE", "QUATRO", "QUEEN", "QUEEN_CLUBS", "QUEEN_DIAMONDS",
    "QUEEN_HEARTS", "QUEEN_SPADES", "QUER", "QUESTION", "RAINA", "RAIÑA", "RED_ARROW", "RED_JOKER",
    "RED_TALIS", "REI", "REINA", "REINE", "REP", "REY", "RING", "RINGS", "RODS", "ROI", "ROMBOS",
    "SECHS", "SEDAMICA", "SEIS", "SEPT", "SESTICA", "SETE", "SEVEN", "SEVEN_CLUBS", "SEVEN_DIAMONDS",
    "SEVEN_HEARTS", "SEVEN_SPADES", "SHIN", "SI", "SIEBEN", "SIETE", "SIM", "SIM_E", "SIM_MAS", "SIX",
    "SIX_CLUBS", "SIX_DIAMONDS", "SIX_HEARTS", "SIX_SPADES", "SI_", "SI_E", "SI_PERO", "SI_PERO_",
    "SI_Y", "SLASH", "SOLEIL", "SOTA", "SPADES", "SPRING", "SPRINGS", "STAFFS", "STARS", "STAVES",
    "SUMMER", "SUMMERS", "SVE", "SVE_0", "SVE_1", "SVE_2", "SVE_3", "SVE_4", "SVE_5", "SVE_6", "SVE_7",
    "SVE_8", "SVE_9", "SVE_N", "SVE_OD_D6", "SVE_SVE", "SWORDS", "SÍ", "SÍ_PERO", "SÍ_Y", "TAILS",
    "TALISMAN", "TEN", "TEN_CLUBS", "TEN_DIAMONDS", "TEN_HEARTS", "TEN_SPADES", "THREE", "THREE_CLUBS",
    "THREE_DIAMONDS", "THREE_HEARTS", "THREE_SPADES", "THUNDER", "TIC", "TICK", "TIQUE", "TOUT",
    "TOUT_0", "TOUT_1", "TOUT_2", "TOUT_3", "TOUT_4", "TOUT_5", "TOUT_6", "TOUT_7", "TOUT_8", "TOUT_9",
    "TRAVEL", "TRAVEL_ACORNS_CLUBS", "TRAVEL_CLOUDS_HEARTS", "TRAVEL_KNIVES_DIAMONDS",
    "TRAVEL_PLANETS_SPADES", "TREBOLES", "TREF", "TREFLE", "TRES", "TREVOS", "TROIS", "TROJKA",
    "TRÈFLE", "TRÉBOLES", "TRÊS", "TWO", "TWO_CLUBS", "TWO_DIAMONDS", "TWO_HEARTS", "TWO_SPADES", "UND",
    "UNGERADE", "VALET", "VALETE", "VAZIO", "VESSELS", "VIER", "VISTO", "WANDS", "WATCHER", "WATER",
    "WIND", "WINTER", "WINTERS", "XIS", "YES", "YES_AND", "YES_BUT", "Y_", "ZAHL", "ZEHN", "ZERO",
    "ZWEI", "Z_CIRCLE", "Z_PLUS", "Z_SQUARE", "Z_STAR", "Z_WAVES", "_KREUZ", "_PIK", "ÁS", "ÍMPAR",
    "ČETVORKA", "ŠESTICA", "ג", "ה", "נ\u200E", "ש",
};

constexpr std::string_view kRanks[] = {
    "ACE", "ACHT", "AS", "BEAST", "BUBE", "CATRO", "CETVORKA", "CINCO", "CINQ", "CRONE", "CUATRO", "DAMA",
    "DAMA_", "DAME", "DAMSEL", "DECKO", "DESETKA", "DEUX", "DEVETKA", "DEZ", "DEČKO", "DIEZ", "DIX",
    "DOIS", "DOS", "DOUS", "DREI", "DVOJKA", "EIGHT", "ELEVEN", "FIVE", "FOUR", "FUNF", "FÜNF", "HUIT",
    "HUNTER", "JACK", "JOTA", "KING", "KNAVE", "KNIGHT", "KONIG", "KRALJ", "KÖNIG", "MAID", "NEUF",
    "NEUN", "NINE", "NOVE", "NUEVE", "OCHO", "OITO", "OSAMICA", "PAGE", "PAXE", "PETICA", "QUATRE",
    "QUATRO", "QUEEN", "RAINA", "RAIÑA", "REI", "REINA", "REINE", "REY", "ROI", "SECHS", "SEDAMICA",
    "SEIS", "SEPT", "SESTICA", "SETE", "SEVEN", "SIEBEN", "SIETE", "SIX", "SOTA", "TEN", "THREE",
    "TRAVEL", "TRES", "TROIS", "TROJKA", "TRÊS", "TWO", "VALET", "VALETE", "VIER", "WATCHER", "ZEHN",
    "ZERO", "ZWEI", "ÁS", "ČETVORKA", "ŠESTICA",
};

constexpr std::string_view kSuits[] = {
    "ACORNS", "ANCHOR", "ANCHORS", "ANCRE", "AUTUMN", "AUTUMNS", "BASTOS", "BATONS", "BLADES", "BULLETS",
    "CARO", "CARREAU", "CASTLES", "CHALICES", "CLOUDS", "CLUBS", "COEUR", "COINS", "COPAS", "COPAS_",
    "CORAZON", "CORAZÓN", "CROSSES", "CROWN", "CROWNS", "CUPS", "CŒUR", "DIAMANTE", "DIAMONDS", "DISKS",
    "EAGLES", "ESPADAS", "ESPADAS_", "FALL", "FALLS", "GOBLETS", "HEARTS", "HERC", "HERZ", "KARO",
    "KNIVES", "KREUZ", "LEAVES", "MOEDAS", "OROS", "OUROS", "PAUS", "PENTACLE", "PICAS", "PIK", "PIQUE",
    "PLANETS", "RINGS", "RODS", "ROMBOS", "SOLEIL", "SPADES", "SPRING", "SPRINGS", "STAFFS", "STARS",
    "STAVES", "SUMMER", "SUMMERS", "SWORDS", "TREBOLES", "TREF", "TREFLE", "TREVOS", "TRÈFLE", "TRÉBOLES",
    "VESSELS", "WANDS", "WINTER", "WINTERS", "_PIK",
};
// clang-format on

}  // namespace

std::span<const std::string_view> icon_codes() { return kCodes; }

std::optional<RankAndSuit> split_rank_and_suit(std::string_view code) {
  // A rank or a suit may have a `_` of its own.
  for (const std::string_view rank : kRanks) {
    if (!code.starts_with(rank) || !code.substr(rank.size()).starts_with('_')) continue;
    const std::string_view suit = code.substr(rank.size() + 1);
    if (std::ranges::binary_search(kSuits, suit)) return RankAndSuit{rank, suit};
  }
  return std::nullopt;
}

bool is_icon_code(std::string_view code) {
  return std::ranges::binary_search(kCodes, code) || split_rank_and_suit(code);
}

}  // namespace cardlathe::ir
