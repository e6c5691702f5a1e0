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
                 Picture picture = nullptr) {
  std::string csv = "name,cost,health,rules,art\n";
  for (int i = 0; i < count; ++i) {
    csv += fmt::format("Warden of Gate {},{},{},\"{}\",{}\n", i, i % 9 + 1, i % 8 + 1, rules(i),
                       picture != nullptr ? picture(folder, i) : "none");
  }
  folder.write("Cards.csv", csv);
}

void copy_example(const Scratch& folder, const Path& example) {
  using std::filesystem::copy_options;
  std::filesystem::copy(project_path("examples" / example), folder.path(),
                        copy_options::recursive | copy_options::overwrite_existing);
}

}  // namespace

Input deck(const std::string& face, Picture picture) {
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
  const std::string templates =
      replace_all(faces(), "    overflow: shrink\n", "    overflow: shrink\n    font: Han\n");
  write_source(folder, templates + "\nFont: Han\n  regular: \"cjk.ttc\"\n", "Plain");
  write_sheet(folder, count, [](int card) {
    std::minstd_rand random(card + 1);
    std::string text;
    for (int i = 1; i <= 60; ++i) append_utf8(text, i % 12 == 0 ? U'。' : U'一' + random() % 2000 * 10);
    return text;
  });
}

Input creatures(Picture picture) {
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
