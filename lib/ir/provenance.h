// Completes a front end's end record with what a renderer needs to leave users' files safe and no card stale:
// the files that the source reads, and what each card shows when a filter hides some.
#pragma once

#include <functional>

#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::ir {

// Stands for what is on a face, whatever its ground and corners. `nodes` is the face_hash() of its nodes
// alone.
Hash content_hash(const Hash& nodes, const Stock& stock);

// `compile` streams the source with its filter, or without. The second is asked for only if the project is
// filtered.
void with_provenance(const Files& files, Sink& sink,
                     const std::function<void(Sink&, bool with_filter)>& compile);

}  // namespace cardlathe::ir
