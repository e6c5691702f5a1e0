#include <array>
#include <random>

#include "base/strings.h"
#include "inputs.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

std::string short_rules(int card) {
  return fmt::format(
      "When it enters play, draw {} cards. At dusk, each rival with fewer than {} coins returns a token to "
      "the supply.",
      card % 9 + 1, card);
}

std::string faces() { return read_text(project_path("tests/bench/features/faces.goblin")); }

void write_source(const Scratch& folder, const std::string& templates, const std::string& face) {
  folder.write("deck.goblin",
               templates +
                   "\nCard: Unit\n  sheet: Cards\n  size: poker\n  x_units: 20\n  y_units: auto\n"
                   "  Front: " +
                   face + "\n");
}

void write_sheet(const Scratch& folder, int count, const std::function<std::string(int)>& rules,
                 const Picture& picture = nullptr) {
  std::string csv = "name,cost,health,rules,art\n";
  for (int i = 0; i < count; ++i) {
    csv += fmt::format("Warden of Gate {},{},{},\"{}\",{}\n", i, i % 9 + 1, i % 8 + 1, rules(i),
                       picture != nullptr ? picture(folder, i) : "none");
  }
  folder.write("Cards.csv", csv);
}

// Plain cards whose rules are set in the Font that has these lines.
void write_source_with_font(const Scratch& folder, const std::string& lines) {
  const std::string templates =
      replace_all(faces(), "    overflow: shrink\n", "    overflow: shrink\n    font: Own\n");
  write_source(folder, templates + "\nFont: Own\n" + lines, "Plain");
}

void copy_example(const Scratch& folder, const Path& example) {
  using std::filesystem::copy_options;
  std::filesystem::copy(project_path("examples" / example), folder.path(),
                        copy_options::recursive | copy_options::overwrite_existing);
}

}  // namespace

Input deck(const std::string& face, const Picture& picture) {
  return [=](const Scratch& folder, int count) {
    write_source(folder, faces(), face);
    write_sheet(folder, count, short_rules, picture);
  };
}

void token_deck(const Scratch& folder, int count) {
  write_source(folder, faces(), "Token");
  folder.write("deck.goblin", replace_all(read_text(folder / "deck.goblin"), "size: poker",
                                          "width_mm: 30\n  height_mm: 30\n  shape: circle\n  safe_mm: 2"));
  write_sheet(folder, count, short_rules);
}

void workbook_deck(const Scratch& folder, int count) {
  std::string strings = "<si><t>none</t></si>";
  std::string xml = "<sheetData><row>";
  for (const char* name : {"name", "cost", "health", "rules", "art"})
    xml += fmt::format(R"(<c t="str"><v>{}</v></c>)", name);
  for (int i = 0; i < count; ++i) {
    strings += fmt::format("<si><t>Warden of Gate {}</t></si><si><t>{}</t></si>", i, short_rules(i));
    xml += fmt::format(
        R"(</row><row r="{0}"><c r="A{0}" t="s"><v>{1}</v></c><c r="B{0}" s="1"><v>{2}</v></c>)"
        R"(<c r="C{0}" s="2"><v>{3}</v></c><c r="D{0}" t="s"><v>{4}</v></c><c r="E{0}" t="s"><v>0</v></c>)",
        i + 2, 2 * i + 1, i % 9 + 1, i % 8 + 1, 2 * i + 2);
  }
  write_source(folder, faces(), "Plain");
  folder.write("Cards.xlsx",
               zipped(with_formats(workbook_parts({{"Cards", xml + "</row></sheetData>"}}, strings),
                                   {"0.00", "+0;-0"})));
}

void ods_deck(const Scratch& folder, int count) {
  std::string xml = R"(<table:table table:name="Cards">)";
  const auto add_row = [&](const std::vector<std::string>& cells) {
    xml += "<table:table-row>";
    for (const std::string& cell : cells)
      xml += "<table:table-cell><text:p>" + cell + "</text:p></table:table-cell>";
    xml += "</table:table-row>";
  };
  add_row({"name", "cost", "health", "rules", "art"});
  for (int i = 0; i < count; ++i) {
    add_row({fmt::format("Warden of Gate {}", i), std::to_string(i % 9 + 1), std::to_string(i % 8 + 1),
             short_rules(i), "none"});
  }
  write_source(folder, faces(), "Plain");
  folder.write("Cards.ods", zipped(ods_parts(xml + "</table:table>")));
}

void translated_deck(const Scratch& folder, int count) {
  write_source(folder, replace_all(faces(), "Sheet: Cards\n", "Sheet: Cards\n  key: name\n"), "Plain");
  write_sheet(folder, count, short_rules);
  std::string csv = "name,name@de,rules\n";
  for (int i = count; i-- > 0;) csv += fmt::format("Warden of Gate {0},Torhüter {0},Ziehe {0} Karten.\n", i);
  folder.write("Cards.de.csv", csv);
}

void marked_up_deck(const Scratch& folder, int count) {
  write_source(folder, faces(), "Styled");
  write_sheet(folder, count, [](int card) {
    return fmt::format(
        "<b>Dusk</b> {{ACE_CUPS}}<br>• Draw <i>{}</i> cards, or <u>return a token</u> to the supply.<br>"
        "• Each rival with <s>more</s> fewer coins waits.",
        card);
  });
}

Input font_deck(const Path& file, FontForm form, const std::string& more) {
  return [=](const Scratch& folder, int count) {
    const std::string copy = folder.write("own.ttf", read_text(file));
    if (form == FontForm::web) shell(fmt::format("{} {}", kWebFontMaker, copy));
    write_source_with_font(
        folder, fmt::format("  regular: \"own.{}\"\n{}", form == FontForm::web ? "woff2" : "ttf", more));
    write_sheet(folder, count, short_rules);
  };
}

// From 1,100 to 2,000 characters: ten to eighteen times a plain card's.
void long_text_deck(const Scratch& folder, int count) {
  write_source(folder, faces(), "Fitted");
  write_sheet(folder, count, [](int card) {
    std::string text;
    for (int sentence = 0; sentence < 10 + card % 9; ++sentence) text += short_rules(card + sentence) + " ";
    return text;
  });
}

// Sixty of 2,000 ideographs on each card.
void cjk_deck(const Scratch& folder, int count) {
  std::filesystem::copy_file(kCjkFont, folder / "cjk.ttc", std::filesystem::copy_options::skip_existing);
  write_source_with_font(folder, "  regular: \"cjk.ttc\"\n");
  write_sheet(folder, count, [](int card) {
    std::minstd_rand random(card + 1);
    std::string text;
    for (int i = 1; i <= 60; ++i) append_utf8(text, i % 12 == 0 ? U'。' : U'一' + random() % 2000 * 10);
    return text;
  });
}

Input creatures(const Picture& picture) {
  return [=](const Scratch& folder, int count) {
    constexpr std::array kCosts = {"1W", "2U", "BB", "3R", "4G", "WU", "BR", "RG", "5", "WUB"};
    std::string csv = "name,cost,type,rules,pt,art\n";
    for (int i = 0; i < count; ++i) {
      std::string rules = "Flying\\n";
      for (int line = 0; line <= i % 7; ++line)
        rules += fmt::format("When a lantern is lit, gain {} life. ", i + line);
      csv += fmt::format("Warden {},{},Creature - Owl,\"{}\",2/{},{}\n", i, kCosts[i % kCosts.size()], rules,
                         i % 9, picture != nullptr ? picture(folder, i) : "");
    }
    folder.write("cards.csv", csv);
  };
}

void creatures_and_png_pack(const Scratch& folder, int count) {
  creatures(small_photograph)(folder, count);
  if (std::filesystem::exists(folder / "pack")) return;
  folder.write("pack/pack.json", read_text(project_path("tests/bench/features/pack.json")));
  for (const char color : std::string_view("WUBRGMALC"))
    folder.write(fmt::format("pack/frame-{}.png", color), png_frame(color));
}

void creatures_and_art_folder(const Scratch& folder, int count) {
  creatures()(folder, count);
  for (int i = 0; i < count; ++i)
    folder.write(fmt::format("art/warden-{}.jpg", i), read_text(folder / small_photograph(folder, i)));
}

void mse_set(const Scratch& folder, int count) {
  std::string set = "mse version: 2.0.2\ngame: magic\n";
  for (int i = 0; i < count; ++i) {
    set += fmt::format(
        "card:\n\tname: Warden {}\n\tcasting_cost: 2W\n\tsuper_type: "
        "<word-list-type>Creature</word-list-type>\n"
        "\trule_text:\n\t\t<kw-a>Flying</kw-a>\n\t\t{}\n\tpower: 2\n\ttoughness: 3\n",
        i, short_rules(i));
  }
  folder.write("cards.mse-set", zipped({{"set", set}}));
}

void cockatrice_database(const Scratch& folder, int count) {
  std::string xml = R"(<cockatrice_carddatabase version="4"><cards>)";
  for (int i = 0; i < count; ++i) {
    xml += fmt::format(
        "<card><name>Warden {}</name><text>{}</text><prop><type>Creature</type>"
        "<manacost>2W</manacost><pt>2/3</pt></prop></card>",
        i, short_rules(i));
  }
  folder.write("cards.xml", xml + "</cards></cockatrice_carddatabase>");
}

void bulk_file(const Scratch& folder, int count) {
  std::string rest;
  for (int key = 0; key < 100; ++key)
    rest += fmt::format(R"(,"other_{0}":"https://example.org/{0}/not_legal")", key);
  std::string records;
  for (int i = 0; i < count; ++i)
    records += fmt::format(R"({{"name":"Warden {}","set":"s{}","type_line":"Creature"{}}})"
                           "\n",
                           i / 4, i % 4, rest);
  shell("gzip -f " + folder.write("cards.jsonl", records));
  folder.write("deck.txt", "4 Warden 1\n");
}

void finished_pictures(const Scratch& folder, int count) {
  for (int i = 0; i < count; ++i)
    folder.write(fmt::format("cards/{}.jpg", i), read_text(folder / small_photograph(folder, i)));
}

// The example's rows over and over, each time under other names.
void every_kind_of_card(const Scratch& folder, int count) {
  copy_example(folder, "lanternfall");
  const std::string example = read_text(folder / "cards.csv");
  const std::vector<std::string_view> lines = split(trim(example), "\n");
  std::string csv = fmt::format("{}\n", lines.front());
  for (int i = 0; i < count; ++i) {
    std::string line(lines[1 + i % (lines.size() - 1)]);
    csv += line.insert(line.starts_with('"') ? 1 : 0, fmt::format("{} ", i)) + "\n";
  }
  folder.write("cards.csv", csv);
}

void long_script(const Scratch& folder, int count) {
  std::string script;
  for (int i = 0; i < count / 10; ++i) {
    script += fmt::format(R"(onEmit("e{}") {{
  let units = zone("play-1").cards.where(it.meta.type == "unit" && !hasTag(it, "sick"));
  if (units.length > 2) {{
    tag(units, "ready");
    box("Row").addResource(units.length * 2, "Count");
  }} else {{
    askCard({{ text: "Which of " + units.length + "?", from: units, emit: "picked" }});
  }}
  for c of units {{ tip(c.title, c); }}
}}
)",
                          i);
  }
  folder.write("script.untap", script);
}

Input turns(int cards) {
  return [=](const Scratch& folder, int count) {
    folder.write(
        "script.untap",
        "state n = 0\nonTurnEnd() { n = n + 1; if (me.life > 0) { attr(me.deck.top(1), 'counter1', n); } }");
    folder.write("scenario.json", fmt::format(R"({{"steps": [{{"nextTurn": {}}}], "players": [{{
  "name": "one", "helpers": [{{"scriptFile": "script.untap"}}],
  "cards": {{"deck-1": [{{"title": "Bolt", "count": {}, "script": "onAttr('counter2') {{ tap(self); }}"}}]}}}}]}})",
                                              count, cards));
  };
}

void opening_hands(const Scratch& folder, int /*count*/) {
  folder.write("scenario.json", R"({"players": [{"name": "one", "deck": ["24 Meadow", "36 Bolt"]}],
  "steps": [{"shuffle": "deck-1"}, {"draw": 7}, {"measure": "me.hand().where(it.title == 'Meadow').length"}]})");
}

void harbor(const Scratch& folder, int /*count*/) { copy_example(folder, "harbor"); }

}  // namespace cardlathe::test
