// Work that is spared, counted; and that sparing it changes no byte.
#include <doctest/doctest.h>

#include <random>
#include <sstream>

#include "cli/cardrender/flags.h"
#include "cli/source.h"
#include "drawing/paint/composite.h"
#include "drawing/pictures/pictures.h"
#include "ir/forecast.h"
#include "ir/ignoring_sink.h"
#include "ir/reader.h"
#include "output/png/band_deflater.h"
#include "output/png/png_encoder.h"
#include "output/print/bleed.h"
#include "render/pipeline.h"
#include "support/inputs.h"
#include "support/press_profile.h"
#include "support/print_support.h"

namespace cardlathe::test {
namespace {

std::string fixture(const std::string& name) { return read_text("tests/render/pictures/" + name); }

struct Bench {
  Scratch folder;
  std::stringstream said;
  Files files;
  Reporter reporter{said, DiagnosticFormat::text, false};
  Context context{{said, said, said}, files, reporter};
};

// Its middle is its own, and may reach the cut.
scene::Face face_with_mark(unsigned color, bool at_edge) {
  scene::Face face{{50, 80}};
  face.items.emplace_back(scene::Fill{Outline::rectangle({0, 0, 49, 79}), Color::rgb(0x336699)});
  scene::Group mark{.opacity = 0.5};
  mark.children.emplace_back(
      scene::Fill{Outline::rectangle({at_edge ? 1.0 : 9, 35, 9, 9}), Color::rgb(color)});
  face.items.emplace_back(std::move(mark)).is_legible = true;
  return face;
}

// Renders under `--watch` after each of the shell commands, and compares each file and its messages with
// those of a fresh run. It gives how many faces each round painted.
std::string painted_by_rounds(const Scratch& folder, const std::string& options, const Strings& edits) {
  std::string script = fmt::format(R"sh(set -e; cd {0}; sleep 0.05
    {1} project/deck.goblin {2} -j 1 -o watched.pdf --watch 2>log &
    trap 'kill $! 2>/dev/null || true' EXIT
    rounds=0
    compare() {{
      rounds=$((rounds + 1))
      for _ in $(seq 1200); do [ "$(grep -c Watching log)" -lt $rounds ] || break; sleep 0.05; done
      {1} project/deck.goblin {2} -o fresh.pdf 2>>fresh.log || true
      cmp watched.pdf fresh.pdf
      sed -e /Watching/d -e /watched.pdf/d log | diff - fresh.log
    }}
    compare
    )sh",
                                   folder / "", tool("cardrender"), options);
  for (const std::string& edit : edits) script += fmt::format("(cd project; {}); compare\n", edit);
  const Outcome outcome = shell(script + R"(grep -o '[0-9]* painted' log | cut -d ' ' -f 1 | xargs)");
  CHECK_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
  return std::string(trim(outcome.out));
}

}  // namespace

TEST_CASE("pictures that the cache cannot hold all at once are not decoded again and again") {
  const Scratch folder;
  std::vector<assets::PictureHandle> pictures;
  for (int i = 0; i < 25; ++i) {
    const std::string name = fmt::format("art/{}.png", i);
    const std::string bytes = fixture(i % 2 == 0 ? "ring.png" : "quarters.png") + name;
    pictures.push_back(*pictures::open(ir::Resource::from_file(name, folder.write(name, bytes))));
  }
  // A hundred megabytes in all.
  const auto cycle = [&] {
    std::vector<Hash> seen;
    for (const assets::PictureHandle& picture : pictures) {
      const auto sprite = pictures::find_sprite(*picture, {1000, 1000});
      REQUIRE(*sprite);
      const auto& [bitmap, left, top] = **sprite;
      Hasher all;
      for (int y = 0; y < bitmap.height; ++y)
        all.add(hash_bytes({reinterpret_cast<const char*>(bitmap.row(y)), std::size_t{4} * bitmap.width}));
      seen.push_back(all.add(left, top, bitmap.opaque).finish());
    }
    return seen;
  };
  const std::vector<Hash> first = cycle();
  CHECK((cycle() == first));
  std::filesystem::remove_all(folder / "art");
  CHECK((cycle() == first));
}

TEST_CASE("faces with bleed share the bands in which they agree") {
  for (const bool at_edge : {false, true}) {
    png::BandDeflater shared;
    for (unsigned card = 0; card < 3; ++card) {
      const print::BledFace face(face_with_mark(card, at_edge), 0, {56, 86}, 200);
      double rows = 0;
      const auto paint = [&](const Box& area, assets::DecodeErrors& found, const paint::TakeStrip& take) {
        rows += area.height;
        return face.paint_strips(area, found, take);
      };
      assets::DecodeErrors none;
      const std::string bytes = *shared.deflate(face.bands(), png::Samples::rgb, paint, none);
      CHECK((card == 0 ? rows == face.pixels().height : rows < face.pixels().height / 4));
      CHECK((bytes == *png::BandDeflater().deflate(face.bands(), png::Samples::rgb, paint, none)));
    }
  }
}

TEST_CASE("a large band that has left the cache is not painted a third time") {
  png::BandDeflater deflater;
  int painted = 0;
  const auto paint = [&](const Box& area, assets::DecodeErrors& /*found*/, const paint::TakeStrip& take) {
    ++painted;
    assets::Bitmap noise(512, 512);
    std::generate_n(noise.row(0), 512 * 512, std::mt19937(static_cast<unsigned>(area.y)));
    noise.opaque = true;
    take(noise);
    return Status(Done{});
  };
  std::vector<paint::Band> bands(20);
  for (int i = 0; i < std::ssize(bands); ++i) bands[i] = {.area = {0, 1.0 * i}, .key = hash_of(i)};
  assets::DecodeErrors none;
  const std::string first = *deflater.deflate(bands, png::Samples::rgba, paint, none);
  for (int round = 0; round < 2; ++round)
    CHECK((*deflater.deflate(bands, png::Samples::rgba, paint, none) == first));
  CHECK(painted == 2 * 20);
}

TEST_CASE_FIXTURE(Bench, "--rows reads only the pictures of its rows, and of cards that the folder holds") {
  std::string resources;
  Strings cards;
  for (const char* name : {"a", "b", "c"}) {
    resources += resource(name, folder / name) + "\n";
    cards.push_back(fmt::format(R"("stem":"{}",{})", name, front({picture_node(name)})));
  }
  const auto read_for = [&](const std::string& rows) {
    for (const char* name : {"a", "b", "c"}) folder.write(name, fixture("quarters.png") + name);
    std::vector<ir::ResourceRef> pictures;
    cli::RenderFlags flags;
    flags.output = folder / "out/";
    flags.row_ranges = rows;
    render::render(*cli::make_plan(flags), context, [&](ir::Sink& sink) {
      std::istringstream ir(deck_of(cards, resources));
      ir::read(ir, {"-", {}, [&](const ir::ResourceRef& picture) { return pictures.emplace_back(picture); }},
               files, sink);
    });
    // A resource that was read remembers its hash.
    std::string read;
    for (const ir::ResourceRef& picture : pictures) {
      std::filesystem::remove(picture->detail());
      if (picture->check()) read += picture->id();
    }
    return read;
  };
  CHECK(read_for("2") == "b");
  CHECK(read_for("3") == "bc");
  CHECK(said.str().empty());
  CHECK(png_names(folder / "out") == Strings{"b-front.png", "c-front.png"});
}

TEST_CASE("cards of one name are told apart by their pictures' content, whichever are selected") {
  const Scratch folder;
  std::string resources;
  Strings cards;
  for (const auto& [name, file] :
       {std::pair{"a", "quarters.png"}, {"b", "quarters.png"}, {"c", "ring.png"}}) {
    resources += resource(name, folder.write(name, fixture(file))) + "\n";
    cards.push_back(R"("stem":"x",)" +
                    front({replace_all(picture_node(name), R"("src")", R"("src":"art","resource")")}));
  }
  const std::string ir = deck_of(cards, resources);
  render(ir, "--dpi 20 -o " + folder / "all/");
  Strings apart;
  for (const std::string row : {"1", "2", "3"}) {
    render(ir, fmt::format("--dpi 20 --rows {} -o {}/", row, folder / row));
    apart.push_back(png_names(folder / row).at(0));
  }
  CHECK(apart[0] == apart[1]);
  CHECK(png_names(folder / "all") == Strings{apart[2], apart[0]});
}

TEST_CASE("a PDF under --watch paints only what changed, and equals a fresh one") {
  const Scratch folder;
  folder.write("project/deck.goblin",
               replace_all(goblin_deck(replace_all(kPictureFace, "[a]", "[art]") + "\n" + kTextFace),
                           "  column a: Text\n", "  column a: Text\n  column art: Text\n"));
  folder.write("project/S.csv", "a,art\nfix,a.jpg\nQuiz,b.jpg\nfar too long for it,c.png\nend,b.jpg\n");
  folder.write("project/a.jpg", fixture("quarters.jpg"));
  folder.write("project/b.jpg", fixture("quarters.jpg"));
  folder.write("project/c.png", fixture("ring.png"));
  folder.write("other.jpg", fixture("gray.jpg"));
  // The first edit takes letters out of the font. The second changes a file whose old content is still
  // drawn.
  const Strings edits = {"sed -i s/Quiz/fen/ S.csv", "mv ../other.jpg a.jpg", "sed -i 2d S.csv"};
  SUBCASE("in vectors") { CHECK(painted_by_rounds(folder, "", edits) == "4 1 4 0"); }
  SUBCASE("in inks") {
    folder.write("project/press.icc", press_profile(2.1));
    CHECK(painted_by_rounds(folder, "--dpi 60 --bleed 2 --cmyk project/press.icc", edits) == "4 1 1 0");
  }
}

TEST_CASE("a PNG that is replaced under --watch has only its own card painted again") {
  const Scratch folder;
  folder.write("project/deck.goblin", goblin_deck(kPictureFace));
  folder.write("project/S.csv", "a\na.png\nb.png\nc.png\n");
  const auto write_filled = [&](const std::string& name, Color color) {
    folder.write(name, png::encode_png(paint::filled_bitmap({64, 64}, color), 300));
  };
  write_filled("project/a.png", kBlack);
  write_filled("project/b.png", kWhite);
  write_filled("project/c.png", Color::rgb(0x336699));
  write_filled("other.png", Color::rgb(0x996633));
  CHECK(painted_by_rounds(folder, "", {"mv ../other.png a.png"}) == "3 1");
}

TEST_CASE("a file that is saved while it is drawn leaves nothing wrong in the caches") {
  const Scratch folder;
  // The ending makes its content one that no other test has drawn.
  const std::string first = fixture("quarters.png") + "saved twice";
  const auto open = [&] {
    return *pictures::open(ir::Resource::from_file("art", folder.write("art", first)));
  };
  const assets::PictureHandle picture = open();
  REQUIRE(pictures::open(ir::Resource::from_file("art", folder.write("art", fixture("ring.png")))));
  for (int use = 0; use < 2; ++use) CHECK_FALSE(*pictures::find_sprite(*picture, {8, 8}));
  const auto undone = pictures::find_sprite(*open(), {8, 8});
  REQUIRE(*undone);
  CHECK((*undone)->bitmap.opaque);
}

TEST_CASE_FIXTURE(Bench, "every kind of source foretells its cards") {
  struct Listener : ir::IgnoringSink, ir::ForecastListener {
    void diagnostic(const Diagnostic& /*diagnostic*/) override {}
    void card(ir::Card /*card*/) override { before_last_card = expected; }
    void expect(std::size_t cards) override { expected = cards; }

    std::size_t expected = 0;
    std::size_t before_last_card = 0;
  };
  folder.write("S.csv", "a\n" + repeated("@\n", 6));
  for (const char name : std::string_view("abcdef"))
    folder.write(fmt::format("pictures/{}.png", name), fixture("quarters.png"));
  const std::string long_card = front(Strings(20, rect(0, 0, 1, 1, "#000000")));
  for (const cli::SourceOptions& source : std::vector<cli::SourceOptions>{
           {.source = folder.write("deck.goblin", goblin_deck(kTextFace))},
           {.source = folder.write("cards.csv", "name,count\nA,2\nB,2\nC,2\n"), .pack = "builtin"},
           {.source = folder / "pictures"},
           {.source = folder.write("deck.jsonl", deck_of(Strings(6, R"("stem":"a",)" + long_card)))}}) {
    Listener listener;
    cli::compile_source(source, context, listener);
    CHECK_MESSAGE((listener.before_last_card == 5 || listener.before_last_card == 6), source.source);
  }
}

}  // namespace cardlathe::test
