// Ending a tool without freeing its caches, which would take as long as drawing several cards.
#pragma once

#include <string>

namespace cardlathe::inline base {

// Deletes the file when the process ends, through end_process() or as usual.
void remove_at_end(std::string path);

[[noreturn]] void end_process(int status);

}  // namespace cardlathe::inline base
