#include "ir/provenance.h"

#include <unordered_set>
#include <utility>

#include "base/path_data.h"
#include "ir/forwarding_sink.h"
#include "ir/ignoring_sink.h"
#include "ir/writer.h"

namespace cardlathe::ir {
namespace {

struct EndHolder : ForwardingSink {
  using ForwardingSink::ForwardingSink;

  void project(const Project& project) override { ForwardingSink::project(head = project); }
  void end(const End& end) override { held = end; }

  Project head;
  std::optional<End> held;
};

// Copies share their nodes, which are hashed once.
class ContentHasher {
 public:
  Hash of(const Face& face, const Stock& stock) {
    if (std::exchange(last_, face) != face) nodes_ = face ? face_hash(*face, {}) : face_hash({}, {});
    return content_hash(nodes_, stock);
  }

 private:
  Face last_;
  Hash nodes_ = face_hash({}, {});
};

// Lists each card, and each back that cards share, as its identity and then its content.
struct Census : IgnoringSink {
  void diagnostic(const Diagnostic& /*diagnostic*/) override {}
  void card(Card card) override {
    if (!card.errors.empty()) return entries.push_back(identity_of(card).hex() + Hash().hex());
    const Hash front = fronts.of(card.front, card.effective_stock());
    const Hash back = backs.of(card.back, card.effective_stock());
    entries.push_back(identity_of(card).hex() + hash_of(front, card.own_back ? back : Hash()).hex());
    const Hash deck = identity_of(*card.deck);
    if ((!card.own_back || card.deck->shared_back) && shared_backs.insert(hash_of(deck, back)).second)
      entries.push_back(deck.hex() + back.hex());
  }
  void end(const End& /*end*/) override { is_whole = true; }

  ContentHasher fronts;
  ContentHasher backs;
  std::unordered_set<Hash> shared_backs;
  std::vector<std::string> entries;
  bool is_whole = false;
};

}  // namespace

Hash content_hash(const Hash& nodes, const Stock& stock) {
  const Hash content = hash_of(nodes, stock.width_mm, stock.height_mm, stock.x_units, stock.y_units);
  return stock.is_shaped() ? hash_of(content, stock.shape, to_path_data(stock.shape_path)) : content;
}

void with_provenance(const Files& files, Sink& sink,
                     const std::function<void(Sink&, bool with_filter)>& compile) {
  EndHolder holder(sink);
  compile(holder, true);
  if (!holder.held) return;
  End& end = *holder.held;
  if (holder.head.filtered) {
    Census census;
    compile(census, false);
    if (census.is_whole) end.all_cards = std::move(census.entries);
  }
  for (const Path& input : files.inputs())
    end.inputs.push_back(input.lexically_proximate(holder.head.folder));
  sink.end(end);
}

}  // namespace cardlathe::ir
