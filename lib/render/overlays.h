// What `--show` draws over a face, so that its author sees where things are.
#pragma once

#include "drawing/layout/layout.h"
#include "render/plan.h"

namespace cardlathe::render {

// What a node is called: the label in its source line, else its kind.
std::string node_name(const ir::Node& node);
// Changes with the names and lines that the boxes are tagged with, which a face's own hash leaves out.
Hash hash_of_tags(const ir::Nodes& nodes);

void add_overlays(layout::LaidOut& laid_out, const ir::Stock& stock, Overlays shown);

}  // namespace cardlathe::render
