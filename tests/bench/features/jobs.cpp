#include "cli/cardrender/presets.h"
#include "inputs.h"

namespace cardlathe::test {
namespace {

constexpr const char* kPressProfile = "/usr/share/color/icc/ghostscript/default_cmyk.icc";

std::string render(const std::string& options) { return "cardrender deck.goblin " + options; }
std::string design(const std::string& options) { return "cardrender cards.csv --pack " + options; }

std::vector<Job> compiling() {
  const Input plain = deck("Plain");
  return {
      {"tmplc build", 10'000, plain, "tmplc build deck.goblin > /dev/null", "tmplc build"},
      {"tmplc check", 10'000, plain, "tmplc check deck.goblin", "tmplc build"},
      {"tmplc data", 10'000, plain, "tmplc data deck.goblin > /dev/null", "tmplc build"},
      {"tmplc stats", 10'000, plain, "tmplc stats deck.goblin > /dev/null", "tmplc build"},
      {"tmplc build totals", 10'000, deck("Totals"), "tmplc build deck.goblin > /dev/null", "tmplc build"},
      {"tmplc check xlsx", 10'000, workbook_deck, "tmplc check deck.goblin --sheet Cards=Cards.xlsx",
       "tmplc check"},
      {"tmplc build ods", 10'000, ods_deck, "tmplc build deck.goblin > /dev/null", "tmplc build"},
      {"tmplc build --lang", 10'000, translated_deck, "tmplc build deck.goblin --lang de > /dev/null",
       "tmplc build"},
      {"tmplc build sorted pages", 10'000, deck("Sorted"), "tmplc build deck.goblin > /dev/null",
       "tmplc build"},
      {"tmplc new", 2000, plain, "tmplc new out --from Cards.csv", "tmplc build"},
      {"tmplc build designer", 500, creatures(), "tmplc build cards.csv --pack builtin > /dev/null",
       "tmplc build"},
      {"tmplc build mse set", 500, mse_set, "tmplc build cards.mse-set --pack builtin > /dev/null",
       "tmplc build designer"},
      {"tmplc build cockatrice", 500, cockatrice_database, "tmplc build cards.xml --pack builtin > /dev/null",
       "tmplc build designer"},
  };
}

std::vector<Job> drawing_faces() {
  const Input plain = deck("Plain");
  const Input art = deck("Art", small_photograph);
  const std::string png = render("-o out/");
  const std::string pdf = render("-o out.pdf");
  const std::string inks = render(fmt::format("--cmyk {} -o out.pdf", kPressProfile));
  return {
      {"plain png", 100, plain, png},
      {"plain pdf", 500, plain, pdf, "plain pdf"},
      {"pipe png", 100, plain, "tmplc build deck.goblin | cardrender - -o out/"},
      {"pipe pdf", 500, plain, "tmplc build deck.goblin | cardrender - -o out.pdf", "plain pdf"},
      {"many small png", 2000, plain, render("--dpi 20 -o out/")},
      {"tokens png", 2000, token_deck, png},
      {"tokens pdf", 2000, token_deck, pdf, "plain pdf"},
      {"tokens cutter", 2000, token_deck,
       render("--cutter silhouette --bleed 1 --gap 2 --cut-file out.svg -o out.pdf"), "plain pdf"},
      {"tokens cricut", 200, token_deck, render("--cutter cricut -o out/")},
      {"tiled pdf", 50, plain, render("--tile --paper 60x60 -o out.pdf"), "plain pdf"},
      {"plain 600 dpi", 20, plain, render("--dpi 600 -o out/")},
      {"plain 1200 dpi", 8, plain, render("--dpi 1200 -o out/")},
      {"art png", 10, art, png},
      {"art pdf", 10, art, pdf, "plain pdf"},
      {"art 600 dpi", 4, art, render("--dpi 600 -o out/"), "art png"},
      {"art 1200 dpi", 2, art, render("--dpi 1200 -o out/"), "art png"},
      {"24 megapixels png", 1, deck("Art", huge_photograph), png, "art png"},
      {"24 megapixels pdf", 1, deck("Art", huge_photograph), pdf, "art pdf"},
      {"large png art png", 1, deck("Art", large_png), png, "art png"},
      {"large png art pdf", 1, deck("Art", large_png), pdf, "art pdf"},
      {"cmyk tiff art png", 4, deck("Art", cmyk_tiff), png, "art png"},
      {"avif art png", 4, deck("Art", small_avif), png, "art png", "", kAvifMaker},
      {"large avif art png", 1, deck("Art", large_avif), png, "art png", "", kAvifMaker},
      {"avif art pdf", 4, deck("Art", small_avif), pdf, "art pdf", "", kAvifMaker},
      {"tinted art png", 10, deck("Tinted", small_photograph), png, "art png"},
      {"art pdf --max-dpi", 10, art, render("--max-dpi 200 -o out.pdf"), "art pdf"},
      {"loosely named art png", 10, deck("Art", loosely_named), png, "art png"},
      {"effects png", 10, deck("Effects", small_photograph), png, "art png"},
      {"effects pdf", 10, deck("Effects", small_photograph), pdf, "art pdf"},
      {"svg png", 20, deck("Art", drawing), png},
      {"svg pdf", 20, deck("Art", drawing), pdf, "plain pdf"},
      {"svg part pdf", 20, deck("Art", drawing_part), pdf, "svg pdf"},
      {"inline svg png", 50, deck("Inline"), png},
      {"inline svg pdf", 100, deck("Inline"), pdf, "plain pdf"},
      {"qr png", 50, deck("Code"), png},
      {"qr pdf", 100, deck("Code"), pdf, "plain pdf"},
      {"shadow png", 50, deck("Shadow"), png},
      {"shadow pdf", 50, deck("Shadow"), pdf, "plain pdf"},
      {"curved text png", 50, deck("Curved"), png},
      {"card face png", 50, deck("Inset"), png},
      {"card face pdf", 100, deck("Inset"), pdf, "plain pdf"},
      {"--show boxes,grid", 20, plain, render("--show boxes,grid -o out/")},
      {"--back-picture pdf", 500, deck("Plain", in_turn(small_photograph, 1)),
       render("--back-picture 0.jpg -o out.pdf"), "plain pdf"},
      {"plain png with bleed", 100, plain, render("--bleed 3 -o out/")},
      {"cmyk", 1, art, inks, "art 600 dpi", "", kPressProfile},
      {"plain cmyk", 20, plain, inks, "plain 600 dpi", "", kPressProfile},
  };
}

std::vector<Job> setting_text() {
  const std::string png = render("-o out/");
  const std::string pdf = render("-o out.pdf");
  const Input web_font = font_deck(project_path("fonts/dejavu-sans/DejaVuSans.ttf"), FontForm::web);
  const Input variable_font = font_deck(kVariableFont, FontForm::plain, "  weight: 550\n");
  return {
      {"fitted text png", 20, long_text_deck, png},
      {"fitted text pdf", 50, long_text_deck, pdf, "plain pdf"},
      {"styled markup png", 50, marked_up_deck, png},
      {"styled markup pdf", 100, marked_up_deck, pdf, "plain pdf"},
      {"cjk png", 50, cjk_deck, png, "plain png", "", kCjkFont},
      {"cjk pdf", 100, cjk_deck, pdf, "plain pdf", "", kCjkFont},
      {"web font png", 50, web_font, png, "plain png", "", kWebFontMaker},
      {"web font pdf", 100, web_font, pdf, "plain pdf", "", kWebFontMaker},
      {"variable font png", 50, variable_font, png, "plain png", "", kVariableFont},
      {"variable font pdf", 100, variable_font, pdf, "plain pdf", "", kVariableFont},
  };
}

// More pictures than the caches hold in memory.
std::vector<Job> cycling() {
  std::vector<Job> jobs;
  for (const int count : {12, 24, 48}) {
    jobs.push_back({fmt::format("cycle of {} large pngs", count), 24,
                    deck("FullArt", in_turn(large_png, count)), render("-o out/"),
                    count == 12 ? "art png" : "cycle of 12 large pngs"});
  }
  return jobs;
}

std::vector<Job> designing() {
  return {
      {"designer png", 20, creatures(), design("builtin -o out/"), "art png"},
      {"designer pdf", 50, creatures(), design("builtin -o out.pdf"), "plain pdf"},
      {"designer art", 10, creatures(small_photograph), design("builtin -o out/"), "art png"},
      {"designer --art", 10, creatures_and_art_folder, design("builtin --art art -o out/"), "designer art"},
      {"designer png pack", 10, creatures_and_png_pack, design("pack -o out/"), "art png"},
      {"designer all kinds -j 8", 15, every_kind_of_card, design("builtin -j 8 -o out/"), "art png"},
      {"designer bulk file", 2000, bulk_file, "tmplc check deck.txt --pack builtin --cards cards.jsonl.gz",
       "tmplc check"},
      {"finished pictures", 10, finished_pictures, "cardrender cards -o out/", "art png"},
  };
}

std::vector<Job> presets() {
  std::vector<Job> jobs;
  for (const cli::Preset& preset : cli::kPresets) {
    const char* output = preset.name == "gallery"   ? "out.html"
                         : preset.name == "contact" ? "out.png"
                                                    : "out/";
    jobs.push_back({fmt::format("--for {}", preset.name), 20, deck("Plain"),
                    render(fmt::format("--for {} -o {}", preset.name, output))});
  }
  return jobs;
}

// The first run into a PDF, and then one for each of ten edits to a cell.
constexpr const char* kWatchTenEdits = R"(cp Cards.csv out.csv
  exec 3< <(exec cardrender deck.goblin --sheet Cards=out.csv -o out.pdf --watch 2>&1)
  for edit in {0..10}; do
    ((edit == 0)) || sed -i "3s/^[^,]*/Edit $edit/" out.csv
    until [[ $line = Watching* ]]; do read -r line <&3 || exit; done
    line=
  done
  kill $!; wait $!)";
// Pictures that were saved a moment ago are read by every run.
constexpr const char* kLetFilesSettle = "[ -e settled ] || { sleep 2; touch settled; }";

std::vector<Job> going_again() {
  const Input plain = deck("Plain");
  const std::string png = render("-o out/");
  return {
      {"--check", 30, plain, render("--check out/"), "plain png", render("--check out/ --update")},
      {"again, unchanged", 100, plain, png, "plain png", png},
      {"again, one edit", 100, plain, png, "plain png",
       "sed '9s/dusk/dawn/' Cards.csv | " + png + " --sheet Cards=-"},
      {"again, art", 10, deck("Art", small_photograph), png, "art png", png},
      {"--watch pdf, 10 edits", 500, plain, kWatchTenEdits, "plain pdf"},
      {"--watch art pdf, 10 edits", 10, deck("Art", small_photograph), kWatchTenEdits, "art pdf",
       kLetFilesSettle},
      {"one row of many pictures", 1000, deck("Art", linked_photograph), render("--rows 7 -o out/"),
       "tmplc build"},
  };
}

std::vector<Job> scripting() {
  return {
      {"untapc check", 2000, long_script, "untapc check script.untap", "untapc check"},
      {"untapc test", 20'000, turns(10), "untapc test scenario.json", "untapc test"},
      {"untapc test, 20,000 cards", 20'000, turns(20'000), "untapc test scenario.json", "untapc test"},
      {"untapc run", 20'000, turns(10), "untapc run scenario.json > /dev/null", "untapc test"},
      {"untapc explore", 1000, harbor,
       "untapc explore opening.scenario.json --steps $N -o out/ || [ $? = 1 ]", "untapc test"},
      {"untapc simulate, opening hands", 20'000, opening_hands,
       "untapc simulate scenario.json --games $N > /dev/null", "untapc test"},
      {"untapc simulate, scripted cards", 5000, harbor,
       "untapc simulate docks.scenario.json --games $N > /dev/null", "untapc test"},
      {"untapc play", 1000, harbor,
       "seq $N | sed s/.*/nextTurn/ | untapc play start.scenario.json > /dev/null", "untapc test"},
  };
}

}  // namespace

std::vector<Job> jobs() {
  std::vector<Job> all;
  for (const auto group :
       {compiling, drawing_faces, setting_text, cycling, designing, presets, going_again, scripting}) {
    for (Job& job : group()) all.push_back(std::move(job));
  }
  return all;
}

}  // namespace cardlathe::test
