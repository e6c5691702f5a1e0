// Compiles small programs in memory.
#pragma once

#include "ir/deck.h"
#include "support/support.h"

namespace cardlathe::test {

Outcome tmplc(const std::vector<std::string>& arguments, const std::string& input = "");

struct Compiled : ir::Sink {
  std::vector<Diagnostic> diagnostics;
  std::vector<ir::Card> cards;

  void diagnostic(const Diagnostic& diagnostic) override { diagnostics.push_back(diagnostic); }
  void project(const ir::Project& /*project*/) override {}
  void deck(const ir::DeckRef& /*deck*/) override {}
  void card(ir::Card card) override { cards.push_back(std::move(card)); }
  void end(const ir::End& /*end*/) override {}

  // Between spaces.
  std::string codes() const;
};

// As if it lay in tests/frontend/goblin/pictures, with `csv` as `Items.csv`.
Compiled compile(const std::string& code, const std::string& csv = "");
// A poker card, 20 units wide, of the Sheet `Items` and the Template `Face`. `entries` are further lines.
std::string card_block(const std::string& entries = "");
// A whole program around the nodes of `Face`. Its Sheet has no columns.
std::string program_with(const std::string& nodes, const std::string& entries = "");
// `Kind:` and its properties, from "Kind | x: 1 | y: 2".
std::string node(std::string_view line, int depth = 1);
std::string repeated(std::string_view text, int times);

}  // namespace cardlathe::test
