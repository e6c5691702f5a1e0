// Which cards the options ask for.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "render/card_job.h"

namespace cardlathe::render {

class Selection {
 public:
  static Result<Selection, Diagnostic> parse(const RenderOptions& options, Files& files);

  bool filters() const { return !decks_.empty() || !rows_.empty() || earlier_ || shard_.count > 1; }
  // Asked once about each card, in order.
  bool takes(const CardJob& job);
  // Once all cards are seen and none was taken: what to say of that. An empty shard is no mistake.
  std::optional<Diagnostic> explain_no_cards() const;
  void note(const ir::Deck& deck) { seen_decks_.push_back(deck.name); }
  bool has_seen_its_decks() const;
  // Once all decks are noted: a `--deck` that named none of them.
  std::optional<Diagnostic> unknown_deck() const;

 private:
  struct Shard {
    int index = 1;
    int count = 1;
  };

  bool is_named(const ir::Card& card) const;
  bool has_changed(const CardJob& job);
  bool is_in_shard(const ir::Card& card);

  std::vector<std::string> decks_;
  std::vector<std::pair<int, int>> rows_;
  std::vector<std::string> seen_decks_;
  std::optional<std::unordered_map<std::string, int>> earlier_;  // The copies left of each content key.
  Shard shard_;
  std::string last_stem_;
  std::size_t named_ = 0;
  std::size_t dealt_ = 0;
};

// Each shard has its own, so that shards can share a folder.
std::string manifest_name(const RenderOptions& options);

}  // namespace cardlathe::render
