// Cockatrice's cards and decks, and Magic Online's decks.
#include "fuzz/harness/readers.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  draw_designs({.source = "set.xml", .pack = "builtin", .cards = "records.json"},
               {{"set.xml", std::string(input)}});
}

Inputs seeds() {
  return {
      R"(<Deck><Cards Quantity="2" Sideboard="false" Name="Unlit Tower"/></Deck>)",
      R"(<cockatrice_deck><zone name="tokens"><card number="1" name="Unlit Tower" setShortName="LNF"/></zone></cockatrice_deck>)",
      R"(<cockatrice_carddatabase><cards><card><name>A // B</name><text>[+1]: Go.
---
Come.</text><prop><type>Creature // Instant - Adventure</type><manacost>1G // U</manacost><pt>1/2</pt></prop>
<set rarity="rare" num="7">FEN</set><related attach="transform">C</related></card>
<card><name>C</name><prop><side>back</side><layout>flip</layout></prop><token>1</token></card></cards></cockatrice_carddatabase>)"};
}

const Registration kTarget({"card_xml", run, seeds, {}, {" // ", "&amp;", "<![CDATA[", "<color>W</color>"}});

}  // namespace
}  // namespace cardlathe::fuzz
