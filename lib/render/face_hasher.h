// Makes a card into a job whose faces are hashed, so that equal faces are known before any is painted.
#pragma once

#include <functional>
#include <future>

#include "render/card_job.h"

namespace cardlathe::render {

class FaceHasher {
 public:
  explicit FaceHasher(const Plan& plan) : plan_(plan) {}

  // What it returns makes the job, with its faces hashed, if the selection names the card, but not named. It
  // may run on any thread.
  std::function<CardJob()> prepare(ir::Card card);

 private:
  // Copies share their nodes, so they are hashed once.
  struct Last {
    ir::Face nodes;
    ir::Stock stock;
    std::shared_future<Hash> nodes_hash;
    std::shared_future<ir::FaceSketch> sketch;  // Only under a selection that names cards.
    Hash stock_hash;

    // `drawn` stands for the nodes.
    Hash hash_with(const Hash& drawn, const FaceJob& face, bool has_tags) const;
    void set_hashes(FaceJob& face, bool has_tags) const;
  };

  std::function<FaceJob()> prepare(const ir::Card& card, bool is_back, const ir::Face& nodes);

  const Plan& plan_;
  Last last_front_;
  Last last_back_;
};

}  // namespace cardlathe::render
