// A set of Magic Set Editor's: the part `set` and any others, which are zipped here.
#include "fuzz/harness/readers.h"
#include "support/workbook.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  draw_designs({.source = "a.mse-set", .pack = "builtin"},
               {{"a.mse-set", test::zipped(split_parts(input, "set"), test::Packing::stored)}});
}

Inputs seeds() {
  const std::string head = "game: magic\nstylesheet: m15\nset info:\n\tset code: FEN\n";
  return {
      head +
          "card:\n\tname: Cat\n\tcasting cost: 1G/UH/W\n\trule text:\n\t\t<sym>T</sym>: <i>Purr</i>.\n\tname "
          "2: Dog\n\timage: image1\n",
      head + "card:\n\tname: Ada\n\tsuper type: Planeswalker\n\tloyalty cost 1: +1\n\tlevel 1 text: Scry.\n",
      head + "include file: a\n" +
          part("a", "card:\n\tname: Tale\n\tsub type: Saga\n\tlevel 1 text: Begin.\n"),
      head +
          "card:\n\tname: Pupil\n\trule text: Level up 1\n\tlevel 1: 1-2\n\tpower 2: 3\n\tlevel 2 text: "
          "Haste\n"};
}

const Registration kTarget({"mse_set",
                            run,
                            seeds,
                            {},
                            {"\n\t", "<soft>", "</sym-auto>", "\x01",
                             "\tlevel 9 text: ", "\tsub type 2: Saga\n"}});

}  // namespace
}  // namespace cardlathe::fuzz
