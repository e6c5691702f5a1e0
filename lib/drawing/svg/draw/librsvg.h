// The functions that we use of librsvg and of the libraries that it brings along.
#pragma once

#include <string>
#include "base/on_demand.h"

namespace cardlathe::svg {

// Null if it is not installed.
inline void* librsvg() {
  static void* const kLibrary = load_library("librsvg-2.so.2");
  return kLibrary;
}

// On another core, since it takes as long as painting the rest of a card. Call it after layout: a thread's
// first use of a `thread_local` object waits for the loader.
void start_loading_librsvg();
// With Pango's. Asking loads them.
const std::string& librsvg_version();

}  // namespace cardlathe::svg

#define LIBRSVG(name) ON_DEMAND(svg::librsvg(), name)
