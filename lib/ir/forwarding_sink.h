// A base class for filters of the IR stream: it passes on whatever a subclass does not change.
#pragma once

#include "ir/forecast.h"

namespace cardlathe::ir {

class ForwardingSink : public Sink, public ForecastListener {
 public:
  explicit ForwardingSink(Sink& next) : next_(next) {}

  void diagnostic(const Diagnostic& diagnostic) override { next_.diagnostic(diagnostic); }
  void project(const Project& project) override { next_.project(project); }
  void deck(const DeckRef& deck) override { next_.deck(deck); }
  void card(Card card) override { next_.card(std::move(card)); }
  void end(const End& end) override { next_.end(end); }
  bool closed() const override { return next_.closed(); }
  void expect(std::size_t cards) override { forecast(next_, cards); }

 private:
  Sink& next_;
};

}  // namespace cardlathe::ir
