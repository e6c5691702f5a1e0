#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

Built with_rules(const Studio& studio, const std::string& rules) {
  return studio.sheet("name,type,text\nA,Sorcery,\"" + rules + "\"\n");
}

std::string lines(int count) { return join(Strings(count, "Go on."), "\n"); }

double points(const Json& node) { return *node["size"].number() * kPointsPerMm; }

}  // namespace

TEST_CASE("reminders, ability words, highlights and flavour are styled") {
  const Studio studio;
  CHECK(with_rules(studio, "Deep roots — Pay {1}, (slowly (twice)) [[now]].").styled("Pay") ==
        "/Deep roots/ — Pay {1}, /(slowly (twice))/ <#d9822b>now.");
  CHECK(with_rules(studio, "Pay one of these five — go [[").styled("Pay") == "Pay one of these five — go [[");
  CHECK(studio.sheet("name,flavor\nA,So *very* odd*\n").styled("very") == "/So /very/ odd*/");
}

TEST_CASE("rules take tags and stars, but a star that is a number stays") {
  const Studio studio;
  CHECK(with_rules(studio, "Go <i>far</i>, *very far*.").styled("Go") == "Go /far/, /very far/.");
  CHECK(with_rules(studio, "<I>Go\non</i> now").styled("now") == "/on/ now");
  for (const char* bold : {"<b>Go</b> on", "**Go** on"})
    CHECK(with_rules(studio, bold).node("Go")["spans"].array()->front()["weight"] == Json(700));
  for (const char* kept : {"Go */* or */*.", "Go 1+*/2+*, where * is 2*X or 3*Y.", "Go *+1/*+1 if a <b or *"})
    CHECK(with_rules(studio, kept).styled("Go") == kept);
  CHECK(studio.sheet("name,type,text\nA,Planeswalker,<b>+1:</b> Go *on*.\n").says("+1|Go on."));
}

TEST_CASE("keywords before a dash stay upright, and quotes curl") {
  const Studio studio;
  for (const char* kept : {"Boast — Go.", "Choose one — Go.", "Suspend 4 — Go.", "Max speed — Go."})
    CHECK(with_rules(studio, kept).styled("Go") == kept);
  CHECK(with_rules(studio, R"(It's ""{T}: Go 'far' with 'em, {G}"".)")
            .says("It’s “{T}: Go ‘far’ with ’em, {G}”."));
}

TEST_CASE("every built-in symbol exists, and others show their code") {
  const Studio studio;
  CHECK(with_rules(studio,
                   "{W}{U}{B}{R}{G}{C}{S}{X}{Y}{Z}{T}{Q}{E}{P}{H}{A}{TK}{PW}{L}{D}{CHAOS}{½}{∞}{HW}{HR} "
                   "{0}{1000000}{w/u}{2/G}{C/B}{R/P}{C/P}{G/U/P}")
            .codes.empty());
  const Built unknown = with_rules(studio, "{+1} {W/Q} {+1}");
  CHECK(unknown.codes == Strings{"C007"});
  CHECK(has(unknown.err, "for `{+1}`, `{W/Q}`\""));
  CHECK(unknown.node("{+1}")["spans"].array()->size() == 1);
}

TEST_CASE("the box grows, then the text shrinks in tenths of a point, then it overflows at six") {
  Studio studio;
  studio.use_probe();
  const double full = 1.8 / 0.66 * kPointsPerMm;
  const Built few = with_rules(studio, lines(2));
  const Built several = with_rules(studio, lines(6));
  CHECK(points(several.node("Go")) == doctest::Approx(full));
  // Six lines of 1.06 em, five gaps of 0.32 em and the pads make 23.7 mm, which is rounded up to 24.
  CHECK(*few.node("Sorcery")["y"].number() - *several.node("Sorcery")["y"].number() ==
        doctest::Approx(24 - 14));
  // Nine lines are 12.1 em, and 28 mm of that is 6.56 pt.
  const Built many = with_rules(studio, lines(9));
  CHECK(points(many.node("Go")) == doctest::Approx(full - 1.2));
  CHECK(many.codes.empty());
  const Built too_many = with_rules(studio, lines(20));
  CHECK(points(too_many.node("Go")) == doctest::Approx(6));
  CHECK(too_many.codes == Strings{"C001"});
}

TEST_CASE("a dungeon of many rooms goes under 6 pt rather than overflow, and says so") {
  const Strings rooms(
      19, "Lantern Hall — Return up to two target creature cards from your graveyard to your hand.");
  CHECK(Studio().sheet("name,type,text\nA,Dungeon,\"" + join(rooms, "\n") + "\"\n").codes == Strings{"C019"});
}

TEST_CASE("a last line that would meet the power and toughness lifts the text") {
  const Studio studio;
  const auto top = [&](const std::string& last) {
    return *studio.sheet("name,text,pt\nA,\"" + lines(3) + "\n" + last + "\",1/1\n").node("Go")["y"].number();
  };
  CHECK(top("mmmmmmmmmmmmmmmmmmmmm") < top("m") - 1);
}

TEST_CASE("a title is condensed before it shrinks") {
  const Studio studio;
  const Json fits = studio.sheet("name\nM\n").node("M");
  const Built condensed = studio.sheet("name\n" + std::string(20, 'M'));
  CHECK(condensed.codes.empty());
  CHECK(condensed.node("M")["size"] == fits["size"]);
  CHECK(*condensed.node("M")["squeeze"].number() < 1);
  const Built shrunk = studio.sheet("name\n" + std::string(40, 'M'));
  CHECK(shrunk.codes == Strings{"C002"});
  CHECK(shrunk.node("M")["squeeze"] == Json(0.65));
  CHECK(points(shrunk.node("M")) < points(fits));
}

TEST_CASE("missing glyphs are one error, from the designer alone") {
  const Studio studio;
  const Outcome outcome = cardrender(
      {studio.write("cards.csv", "name,text\n猫,犬 🏮\n"), "--pack", "builtin", "-o", studio / "out/"});
  CHECK(outcome.status == 1);
  CHECK(split(outcome.err, "error[").size() == 2);
  CHECK(has(outcome.err, "C014"));
  CHECK(has(outcome.err, "`犬` (U+72AC), `猫` (U+732B)\n"));
  CHECK(png_names(studio / "out") == Strings{"001-猫-front.png"});
}

TEST_CASE("a pack substitutes characters") {
  Studio studio;
  studio.use_probe({{R"("version": 3)", R"("version": 3, "sustituir": {"猫": "cat"})"}});
  const Built built = with_rules(studio, "A 猫.");
  CHECK(built.codes.empty());
  CHECK(built.says("A cat."));
}

}  // namespace cardlathe::test
