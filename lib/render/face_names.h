// The two steps from a card to its job. Each sees every card in order, selected or not, so that a selection
// changes no name.
#pragma once

#include <future>
#include <unordered_map>

#include "render/card_job.h"

namespace cardlathe::render {

class FaceHasher {
 public:
  explicit FaceHasher(const RenderOptions& options) : options_(options) {}

  // What it returns makes the job, with its faces hashed but not named. That reads every picture, and may run
  // on any thread.
  std::function<CardJob()> prepare(ir::Card card);

 private:
  // Copies share their nodes, so they are hashed once.
  struct Last {
    ir::Face nodes;
    ir::Stock stock;
    std::shared_future<Hash> nodes_hash;
    Hash stock_hash;
  };

  std::function<FaceJob()> prepare(const ir::Card& card, bool is_back, const ir::Face& nodes);

  const RenderOptions& options_;
  Last last_front_;
  Last last_back_;
};

class FaceNames {
 public:
  // A face whose name a different face has taken gets another, and an error in `diagnostics`.
  void name(CardJob& job, Diagnostics& diagnostics);

 private:
  struct Taken {
    Hash face;
    Hash spelling;
    int row = 0;
    bool used = false;
  };

  void name(const CardJob& job, FaceJob& face, const std::string& stem, Diagnostics& diagnostics);

  std::unordered_map<Hash, Taken> taken_;  // By name, ignoring case as some file systems do.
};

}  // namespace cardlathe::render
