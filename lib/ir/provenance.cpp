#include "ir/provenance.h"

#include "ir/forwarding_sink.h"
#include "ir/ignoring_sink.h"

namespace cardlathe::ir {
namespace {

struct EndHolder : ForwardingSink {
  using ForwardingSink::ForwardingSink;

  void project(const Project& project) override { ForwardingSink::project(head = project); }
  void end(const End& end) override { held = end; }

  Project head;
  std::optional<End> held;
};

struct Census : IgnoringSink {
  void diagnostic(const Diagnostic& /*diagnostic*/) override {}
  void deck(const DeckRef& deck) override { identities.push_back(identity_of(*deck).hex()); }
  void card(Card card) override { identities.push_back(identity_of(card).hex()); }
  void end(const End& /*end*/) override { is_whole = true; }

  std::vector<std::string> identities;
  bool is_whole = false;
};

}  // namespace

void with_provenance(const Files& files, Sink& sink,
                     const std::function<void(Sink&, bool with_filter)>& compile) {
  EndHolder holder(sink);
  compile(holder, true);
  if (!holder.held) return;
  End& end = *holder.held;
  if (holder.head.filtered) {
    Census census;
    compile(census, false);
    if (census.is_whole) end.all_cards = std::move(census.identities);
  }
  for (const Path& input : files.inputs())
    end.inputs.push_back(input.lexically_proximate(holder.head.folder));
  sink.end(end);
}

}  // namespace cardlathe::ir
