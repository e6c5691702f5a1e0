// The decks, sheets, packs and scripts of the jobs.
#pragma once

#include "job.h"

namespace cardlathe::test {

constexpr const char* kCjkFont = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
constexpr const char* kVariableFont = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
constexpr const char* kWebFontMaker = "/usr/bin/woff2_compress";
constexpr const char* kAvifMaker = "/usr/bin/avifenc";

// Makes the picture for a card, unless it is there already, and gives its path within the folder.
using Picture = std::function<std::string(const Scratch& folder, int card)>;
std::string small_photograph(const Scratch& folder, int card);
std::string huge_photograph(const Scratch& folder, int card);
std::string large_png(const Scratch& folder, int card);
std::string cmyk_tiff(const Scratch& folder, int card);
std::string small_avif(const Scratch& folder, int card);
std::string large_avif(const Scratch& folder, int card);
// So many of `picture`, over and over.
Picture in_turn(const Picture& picture, int count);
// Each is a hard link to one photograph, so that thousands take no room.
std::string linked_photograph(const Scratch& folder, int card);
// The name differs from the file's in letter case.
std::string loosely_named(const Scratch& folder, int card);
std::string drawing(const Scratch& folder, int card);
// One shape of that drawing.
std::string drawing_part(const Scratch& folder, int card);
// A textured frame at 600 dpi, with a window for the art.
std::string png_frame(unsigned seed);

// Each writes `deck.goblin`, with a template of faces.goblin, and its sheet.
Input deck(const std::string& face, const Picture& picture = nullptr);
// Round ones, 30 mm across.
void token_deck(const Scratch& folder, int count);
void workbook_deck(const Scratch& folder, int count);
void ods_deck(const Scratch& folder, int count);
// With `Cards.de.csv`.
void translated_deck(const Scratch& folder, int count);
void marked_up_deck(const Scratch& folder, int count);
// Its rules are set in a copy of `file`: as it is, or made a WOFF2. `more` holds further lines of the Font.
enum class FontForm { plain, web };
Input font_deck(const Path& file, FontForm form, const std::string& more = "");
void long_text_deck(const Scratch& folder, int count);
void cjk_deck(const Scratch& folder, int count);

// Each writes `cards.csv`, for the designer.
Input creatures(const Picture& picture = nullptr);
void creatures_and_png_pack(const Scratch& folder, int count);
void every_kind_of_card(const Scratch& folder, int count);

// `cards.csv`, and a picture in `art/` for each card, named after it.
void creatures_and_art_folder(const Scratch& folder, int count);
// `cards.mse-set`, and `cards.xml` as Cockatrice has it.
void mse_set(const Scratch& folder, int count);
void cockatrice_database(const Scratch& folder, int count);

// `deck.txt`, and `cards.jsonl.gz` with `count` records of the size of Scryfall's.
void bulk_file(const Scratch& folder, int count);
// `cards/`, with a picture for each card.
void finished_pictures(const Scratch& folder, int count);

// `script.untap`, of `count` lines.
void long_script(const Scratch& folder, int count);
// `scenario.json`, of `count` turns that each run one handler, beside `cards` whose scripts never run.
Input turns(int cards);
// `scenario.json`, which draws seven of 60 cards.
void opening_hands(const Scratch& folder, int count);
void harbor(const Scratch& folder, int count);

}  // namespace cardlathe::test
