// The cards of a source as they stood after one save. Nothing in it changes, so threads may share it.
#pragma once

#include "tooling/preview/preview.h"

namespace cardlathe::preview {

struct ShownCard {
  ir::Card card;  // The first of its equal copies.
  int copies = 1;
  bool is_stale = false;  // It has errors now, and these are the faces that it had before.
  std::shared_ptr<const ir::SourceNotes> notes;
};

struct Edition {
  int number = 0;
  std::string title;
  Switches switches;
  std::shared_ptr<const ir::SourceNotes> notes;
  std::vector<ShownCard> cards;
  std::vector<Diagnostic> diagnostics;  // The front end's.
  std::vector<Path> inputs;
  std::int64_t read_at = 0;  // By FileWatch's clock.
};

// Whatever no longer compiles keeps the faces that it has in `last`.
Edition compile_edition(const Compile& compile, const Switches& switches, const Edition& last,
                        Streams streams);

}  // namespace cardlathe::preview
