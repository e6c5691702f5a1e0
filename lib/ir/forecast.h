// How many cards a front end is going to give, for a progress bar. It is no record of the IR.
#pragma once

#include "ir/deck.h"

namespace cardlathe::ir {

// A sink that wants to know is also this.
class ForecastListener {
 public:
  virtual ~ForecastListener() = default;
  // Of the whole source. It may be a guess, which later calls improve.
  virtual void expect(std::size_t cards) = 0;
};

inline void forecast(Sink& sink, std::size_t cards) {
  if (auto* listener = dynamic_cast<ForecastListener*>(&sink)) listener->expect(cards);
}

// For a source that has given `cards` from the first `done` of its `all` entries or bytes, and cannot know
// the rest.
inline void forecast(Sink& sink, std::size_t cards, std::size_t done, std::size_t all) {
  if (done > 0) forecast(sink, cards * all / done);
}

}  // namespace cardlathe::ir
