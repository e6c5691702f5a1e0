// A base class for readers of the IR stream that want only some kinds of record.
#pragma once

#include "ir/deck.h"

namespace cardlathe::ir {

// Drops whatever a subclass does not take. Diagnostics must be taken.
class IgnoringSink : public Sink {
 public:
  void project(const Project& /*project*/) override {}
  void deck(const DeckRef& /*deck*/) override {}
  void card(Card /*card*/) override {}
  void end(const End& /*end*/) override {}
};

}  // namespace cardlathe::ir
