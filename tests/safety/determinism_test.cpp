#include <doctest/doctest.h>

#include "base/strings.h"
#include "cli/cardrender/presets.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

// `@` is the output folder.
std::vector<std::string> every_output() {
  std::vector<std::string> outputs = {"-o @/ --dpi 40",
                                      "-o @/ --dpi 40 --png small --bleed 2 --guides",
                                      "-o @/ --dpi 40 --format jpeg",
                                      "-o @/ --dpi 40 --format webp",
                                      "-o @/a.png --dpi 40 --rows 1",
                                      "-o @/a.pdf --dpi 40",
                                      "-o @/a.pdf --dpi 40 --backs fold --bleed 2",
                                      "--check @/ --update --dpi 40"};
  for (const cli::Preset& preset : cli::kPresets) {
    const bool table = has(preset.always, "--as=tts") || has(preset.always, "--as=sheets");
    outputs.push_back(fmt::format("-o @/ --for {} {}{}", preset.name, table ? "--max-side 300" : "--dpi 40",
                                  preset.name == "tts" ? " --base-url https://cards.invalid/" : ""));
    if (!preset.for_pdf.empty()) outputs.push_back(fmt::format("-o @/a.pdf --for {} --dpi 40", preset.name));
  }
  return outputs;
}

constexpr const char* kAbroad =
    "LC_ALL=tr_TR.UTF-8 LANGUAGE=de TZ=Asia/Kathmandu FONTCONFIG_FILE=/dev/null MALLOC_PERTURB_=165";

}  // namespace

TEST_CASE_FIXTURE(Project,
                  "every output and preset has the same bytes whatever the threads, place or earlier run") {
  copy("tests/render/pictures", "assets");
  copy("tests/drawing/svg/exports/figma.svg", "assets/figma.svg");
  const std::string face = kPictureFace + "\n" + replace_all(kTextFace, "[a]", "\"Fıfth İ [row] 🐉\"");
  write("deck.goblin",
        replace_all(goblin_deck(face), "width_mm: 20\n  height_mm: 20", "size: poker") + "  Back: F\n");
  write("S.csv", "a\n" + repeated("asset:large\nasset:ring\nasset:lettered\nasset:figma\n", 2));
  write("earlier.csv", "a\n" + repeated("asset:ring\n", 9));
  for (const std::string& output : every_output()) {
    const auto render = [&](const std::string& command, const std::string& folder) {
      check_done(command + " " + replace_all(output, "@", folder));
    };
    check_done("rm -rf one two");
    render("cardrender deck.goblin --jobs 1", "one");
    render("cardrender deck.goblin --sheet S=earlier.csv", "two");
    render(fmt::format("cd / && {} cardrender {} --jobs 5", kAbroad, *this / "deck.goblin"), *this / "two");
    const auto expected = folder_contents(*this / "one");
    CHECK_FALSE(expected.empty());
    CHECK_MESSAGE((folder_contents(*this / "two") == expected), output);
  }
}

TEST_CASE_FIXTURE(Project, "so have reports, card data, the compilers' output and the table") {
  copy("examples/harbor", "harbor");
  copy("examples/lanternfall", "lanternfall");
  write("deck.goblin", goblin_deck(kTextFace));
  for (const std::string command :
       {"tmplc build @harbor/deck.goblin --embed", "tmplc data @harbor/deck.goblin",
        "untapc run @harbor/raid.scenario.json",
        "untapc run @harbor/raid.scenario.json --table | cardrender - --dpi 20 -o -",
        "cardrender @lanternfall/cards.csv --pack builtin --rows 1-4 --dpi 30 -o @a.pdf && cat @a.pdf",
        "mkdir -p @none; cardrender @deck.goblin --dpi 30 --check @none --report @r/; cat @r/*"}) {
    const std::string expected = check_done(replace_all(command, "@", ""));
    CHECK_FALSE(expected.empty());
    const std::string abroad =
        check_done(fmt::format("export {}; cd ..; {}", kAbroad, replace_all(command, "@", "project/")));
    // A place in a source names the file as the command did.
    CHECK_MESSAGE((replace_all(abroad, R"("file":"project/)", R"("file":")") == expected), command);
  }
}

}  // namespace cardlathe::test
