// The table of the kinds of output. A new one is a file with its Target, and a row here with its settings in
// plan.h.
#pragma once

#include "render/targets/target.h"

namespace cardlathe::render {

struct OutputKind {
  std::string_view form;                  // The word for it after `--as`.
  std::vector<Destination> destinations;  // With the form, they choose the row.
  Output settings;                        // As they are unless a flag changes them.
  TargetOrUsage (*make_target)(const Plan&, Context&);
  bool gathers_cards = false;  // Its files each hold many cards, so shards cannot share the work.
  bool is_tabletop = false;    // Faces fill the cells of sheets: opaque, with a back, and without bleed.
};

const std::vector<OutputKind>& output_kinds();
TargetOrUsage make_target(const Plan& plan, Context& context);

}  // namespace cardlathe::render
