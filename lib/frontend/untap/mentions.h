// What a script says about things outside itself: the names that it emits and hears, and the titles, meta
// values and counter labels that it spells out. untap/cross_check.h holds them against the rest of the game.
#pragma once

#include <optional>
#include <set>

#include "frontend/untap/syntax.h"

namespace cardlathe::untap {

struct Mention {
  std::string text;
  Place place;
};

struct Mentions {
  // An `emit` call, or the `emit:` of a button, a prompt or a look.
  struct Emit {
    std::optional<Mention> name;  // None if it is worked out while the script runs.
    bool pressed = false;
    std::optional<std::size_t> within;  // The listener whose press it passes on.
  };
  struct Listener {
    std::string filter;
    std::optional<Mention> pressed_effect;  // The first that needs a button.
  };
  struct MetaValue {
    std::string field;
    Mention value;
  };

  std::vector<Emit> emits;
  std::vector<Listener> listeners;
  std::vector<Mention> titles_made;
  std::vector<Mention> titles_compared;
  std::vector<MetaValue> meta_values;
  std::set<std::string> labels_declared;
  std::vector<Mention> labels_written;  // A write makes its counter if need be.
  std::vector<Mention> labels_read;
  bool computes_labels = false;
};

// `syntax` has no errors.
Mentions find_mentions(const Syntax& syntax, const Source& source);

}  // namespace cardlathe::untap
