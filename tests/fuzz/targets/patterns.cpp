// A file of hyphenation patterns.
#include "drawing/text/patterns.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const Result<text::Patterns> patterns = text::Patterns::read(input);
  if (!patterns) return;
  for (const std::u32string_view word : {U"a", U"understanding", U"sch\u00F6ne-enchantment"})
    require(patterns->breaks(word).size() == word.size(), "there is an answer for each letter");
}

Inputs seeds() {
  return texts_under("tests/frontend/goblin/pictures", ".dic") +
         Inputs{
             "ISO8859-1\nCOMPOUNDLEFTHYPHENMIN 2\nNOHYPHEN -\nr1st\nNEXTLEVEL\n.un1\n\xF6"
             "1n\nc1h/k=k,1,2\n"};
}

const Registration kTarget({"patterns", run, seeds});

}  // namespace
}  // namespace cardlathe::fuzz
