// The ways into the library that several targets share.
#pragma once

#include "frontend/designer/designer.h"
#include "fuzz/harness/drawing.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {

// Reads it as a few requests would, and asks for every cell and place.
void read_sheet(const std::string& bytes);
// `source` is one of `parts`, which lie among the fonts, icons and pictures of
// tests/frontend/goblin/pictures.
void draw_goblin(const std::string& source, const Parts& parts, Depth depth);
// The paths of `options` are those of `parts`, or of files in examples/lanternfall.
void draw_designs(designer::Options options, const Parts& parts);
// Plays the part `scenario.json` among the files of examples/harbor, then on at random, and reports on it.
void play(const Parts& parts, int random_steps);

}  // namespace cardlathe::fuzz
