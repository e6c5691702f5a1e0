// What only laying out every card shows. It is worked out after the cards in view have been drawn.
#pragma once

#include "tooling/preview/edition.h"

namespace cardlathe::preview {

struct Finding {
  Diagnostic diagnostic;
  std::size_t card = 0;
};

struct TextFit {
  double scale = 1;   // The share of its size that the most shrunken text has kept.
  double points = 0;  // The size of the card's longest text, for packs, which fit their text themselves.
};

struct Survey {
  int edition = 0;
  std::vector<Finding> findings;
  std::vector<TextFit> fits;  // For each card.
};

// Nothing if `is_outdated` came true on the way.
std::optional<Survey> survey(const Edition& edition, const std::function<bool()>& is_outdated);

}  // namespace cardlathe::preview
