#include <doctest/doctest.h>

#include "frontend/designer/card/thematic_names.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

Built in_collection(const Studio& studio, const std::string& collection, const std::string& design,
                    Strings options = {}) {
  options.insert(options.end(),
                 {"--collection", studio.write("set.json", R"({"id":"c",)" + collection + "}")});
  return studio.json(saved_design(R"("collection":"c")" + (design.empty() ? "" : "," + design)), options);
}

double number(const Built& built, std::string_view text, std::string_view key) {
  return *built.node(text)[key].number();
}

}  // namespace

TEST_CASE("rules use the thematic name, as whole words and short forms") {
  CHECK(Studio().json(saved_design()).says("Zed attacks. Zed wins, Adam loses."));
  CHECK(designer::rename("Ada, the Bold and Ada, not Ada's.", {{"Ada, the Bold", "Ada Two, Ada"}}, false) ==
        "Ada Two, Ada and Ada Two, not Ada's.");
  CHECK(designer::rename("El Oso, del Oso, al Oso, mal Oso", {{"Oso", "Zed"}}, true) ==
        "Zed, de Zed, a Zed, mal Zed");
  const Built spanish = Studio().json(saved_design("", R"("texts":{"es":{"name":"Zed"}})"), {"--lang", "es"});
  CHECK(spanish.says("Gira a Zed junto a Zed."));
}

TEST_CASE("a saved design warns of what it lacks or changes") {
  const Studio studio;
  CHECK(studio.json(saved_design()).codes.empty());
  CHECK(studio.json(saved_design("", "")).codes == Strings{"C003"});
  CHECK(studio.json(saved_design(R"("collection":"lost")")).codes == Strings{"C011"});
  CHECK(studio.json(saved_design(R"("estiloPack":"none")")).codes == Strings{"C009"});
  CHECK(studio.json(saved_design(R"("style":"odd")")).codes == Strings{"C203"});
  const Built edited = studio.json(
      saved_design("", R"("texts":{"en":{"name":"Zed","rulesOverride":"Ada rests.","flavor":"Hush."}})"));
  CHECK(edited.codes == Strings{"C004"});
  CHECK(edited.status == 0);
  CHECK(edited.says("Zed rests.|2/3"));
}

TEST_CASE("each footer field is the card's, else the collection's, else the data's") {
  const Studio studio;
  CHECK(studio.json(saved_design()).says("0001|R|Ada, the Bold|ABC • EN|brush Card Artist"));
  const Built built =
      in_collection(studio, R"("setCode":"SET","artist":"Shared","year":2030,"universe":"Isles")",
                    R"("footer":{"artist":"{W} Own","number":"7★"})");
  CHECK(built.says("7star|R|Ada, the Bold|Isles · © 2030|SET • EN|brush {W} Own"));
  CHECK(in_collection(studio, R"("footerTemplate":{"en":"★ {year}{>}{set}"},"year":1)", "")
            .says("2/3|ABC|star 1"));
}

TEST_CASE("fine tuning is taken whole, and clamped") {
  const Studio studio;
  const Built plain = studio.json(saved_design());
  const std::string shared = R"("fineTuning":{"title":99,"ptSize":0.1})";
  const Built inherited = in_collection(studio, shared, "");
  CHECK(number(inherited, "Zed", "y") == doctest::Approx(number(plain, "Zed", "y") + 3));
  CHECK(number(inherited, "2/3", "size") == doctest::Approx(number(plain, "2/3", "size") / 2));
  const Built own = in_collection(studio, shared, R"("options":{"fineTuning":{"rulesBoxHeight":4}})");
  CHECK(number(own, "Zed", "y") == number(plain, "Zed", "y"));
  CHECK(number(own, "Legendary", "y") == doctest::Approx(number(plain, "Legendary", "y") - 4));
}

TEST_CASE("the original name goes in the ribbon, the footer or nowhere") {
  Studio studio;
  CHECK(in_collection(studio, R"("originalName":"ribbon")", "").says("Zed|Ada, the Bold|Legendary"));
  CHECK_FALSE(in_collection(studio, R"("originalName":"ribbon")", R"("options":{"originalName":"hidden"})")
                  .says("Ada,"));
  studio.use_probe();
  const Built no_slot = in_collection(studio, R"("originalName":"ribbon")", "");
  CHECK(no_slot.codes == Strings{"C012"});
  CHECK(no_slot.says("R|Ada, the Bold"));
}

TEST_CASE("a collection's font must be loaded") {
  const Studio studio;
  const std::string fonts = R"("fontTitle":"Courier Prime","weightTitle":400,"fontRules":"Nowhere Sans")";
  const Built built =
      in_collection(studio, fonts, "", {"--font", "fonts/courier-prime/CourierPrime_400Regular.ttf"});
  CHECK(built.codes == Strings{"C006"});
  CHECK(built.node("Zed")["font"] == Json("family:courierprime"));
  CHECK(built.node("Zed")["weight"] == Json(400));
  CHECK(studio.json(saved_design(), {"--font", studio.write("bad.ttf", "junk")}).status == 2);
}

}  // namespace cardlathe::test
