#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kCard = "name,type\nBog,Land\n";

Strings example(const std::string& file) {
  return {"examples/lanternfall/" + file, "--pack", "builtin", "--collection",
          "examples/lanternfall/collection.json"};
}

Strings operator+(Strings first, const Strings& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

}  // namespace

TEST_CASE("the example set matches its goldens") {
  for (const auto& [file, folder] :
       {std::pair("cards.csv", "golden/lanternfall"), {"records.json", "golden/lanternfall-records"}}) {
    Strings arguments = example(file) + Strings{"--dpi", "120", "--strict", "--check", folder};
    if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) arguments.emplace_back("--update");
    const Outcome outcome = cardrender(arguments);
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
  }
}

TEST_CASE("neither threads nor the pipe change the bytes") {
  const Scratch out;
  const Strings source = example("deck.txt") + Strings{"--cards", "examples/lanternfall/records.json",
                                                       "--font", "fonts/geist/Geist_400Regular.ttf"};
  for (const std::string target : {"faces/", "deck.pdf"}) {
    std::filesystem::create_directories(out / "piped");
    std::filesystem::create_directories(out / "direct");
    CHECK(cardrender(source + Strings{"--dpi", "60", "-j", "1", "-o", out / ("direct/" + target)}).status ==
          0);
    CHECK(shell(fmt::format("{} build {} | {} - --dpi 60 -j 4 -o {}", tool("tmplc"), join(source, " "),
                            tool("cardrender"), out / ("piped/" + target)))
              .status == 0);
  }
  CHECK(png_names(out / "direct/faces").size() == 5);
  CHECK(folder_contents(out / "direct/faces") == folder_contents(out / "piped/faces"));
  CHECK(read_text(out / "direct/deck.pdf") == read_text(out / "piped/deck.pdf"));
}

TEST_CASE("print output is opaque and square, and screen output has clear corners") {
  const Studio studio;
  CHECK(color_at(studio.paint("cards.csv", kCard), 0, 0).a == 255);
  CHECK(color_at(studio.paint("cards.csv", kCard, {"--for", "screen"}), 0, 0).a == 0);
  CHECK(
      color_at(studio.paint("cards.json", saved_design(R"("options":{"fineTuning":{"cardRadius":4}})")), 0, 0)
          .a == 0);
  CHECK(color_at(studio.paint("cards.json", saved_design(R"("options":{"fineTuning":{"cardRadius":0}})"),
                              {"--for", "screen"}),
                 0, 0)
            .a == 255);
}

TEST_CASE("poker size is the same drawing, stretched") {
  const assets::Bitmap face = Studio().paint("cards.csv", kCard, {"--size", "poker"});
  CHECK(face.width == 375);
  CHECK(face.height == 525);
  CHECK(color_at(face, 0.999, 0.999) == kBlack);
}

TEST_CASE("without art the face is clear where the art goes, and the manifest says where") {
  const Studio studio;
  const std::string cards = studio.write("cards.csv", "name,layout\nBog,\nSky,planar\n");
  CHECK(cardrender({cards, "--pack", "builtin", "--no-art", "--dpi", "60", "-o", studio / "out/"}).status ==
        0);
  const assets::Bitmap face = decode(read_text(studio / "out/001-bog-front.png"));
  CHECK(color_at_mm(face, 30, 30).a == 0);
  CHECK(color_at_mm(face, 30, 8.2).a == 255);
  const std::string manifest = read_text(studio / "out/manifest.csv");
  CHECK(has(manifest, ",@front_art,@back_art,"));
  CHECK(has(manifest, ",0 0 63 81,,"));
  CHECK(has(manifest, ",0.7 0 55.294 88,,"));
}

}  // namespace cardlathe::test
