// Runs the steps of a face's Template.
#pragma once

#include "frontend/goblin/generate/node_builder.h"
#include "frontend/goblin/generate/note_taker.h"

namespace cardlathe::goblin {

class FaceBuilder {
 public:
  FaceBuilder(Evaluator& evaluator, Resources& resources, const Options& options);

  // `iterations` counts on from the card's other face. The result is of no use if the evaluator has a fault.
  ir::Face build(const Step& face, const Position& position, int& iterations);

 private:
  // Where steps run, and where their nodes go.
  struct Run {
    ir::Nodes& into;
    Frame frame = 0;
    const Step* call = nullptr;  // Null in the face's own Template.
    Enclosure enclosure;
  };

  void block(const Block& block, const Run& run);
  void step(const Step& step, const Run& run);
  void call(const Step& step, const Run& run, const Step* counted_at);
  void repeat(const Step& step, const Run& run);
  void for_each(const Step& step, const Run& run);
  void iterate(const Step& step, const Run& run);
  void shape(const Step& step, const Run& run);
  void count(std::size_t nodes, const Step& call);

  Evaluator& evaluator_;
  NodeBuilder nodes_;
  std::optional<NoteTaker> notes_;
  int iterations_ = 0;
  std::size_t counted_ = 0;
  std::size_t usual_size_ = 0;
};

// For a Card with no `Back:`.
ir::Face plain_back(const ir::Stock& stock);

}  // namespace cardlathe::goblin
