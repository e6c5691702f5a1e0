// The printed faces of a deck, for the picture of a table.
#pragma once

#include <map>

#include "frontend/simulator/table.h"
#include "ir/deck.h"

namespace cardlathe::simulator {

// Takes a deck's IR, and keeps the first card that has the title of each card on the table: as its name, or
// in a column `title` or `name`.
class Faces : public ir::Sink {
 public:
  explicit Faces(const Table& table);

  // Null if the deck has none.
  const ir::Card* find(const Card& card) const;
  // Any one that was kept.
  const ir::Card* sample() const;
  // What the faces' files are relative to.
  const std::string& folder() const { return folder_; }
  // Why the IR could not be read. What is wrong with the deck itself is not the table's concern.
  const std::vector<Diagnostic>& problems() const { return ended_ ? kNone : problems_; }

  void diagnostic(const Diagnostic& diagnostic) override { problems_.push_back(diagnostic); }
  void project(const ir::Project& project) override { folder_ = project.folder; }
  void deck(const ir::DeckRef& /*deck*/) override {}
  void card(ir::Card card) override;
  void end(const ir::End& /*end*/) override { ended_ = true; }

 private:
  static inline const std::vector<Diagnostic> kNone;

  std::map<std::string, std::optional<ir::Card>> by_title_;
  std::string folder_;
  std::vector<Diagnostic> problems_;
  bool ended_ = false;
};

}  // namespace cardlathe::simulator
