// The functions that we use of librsvg and of the libraries that it brings along.
#pragma once

#include "base/on_demand.h"

namespace cardlathe::assets {

// Null if it is not installed.
inline void* librsvg() {
  static void* const kLibrary = load_library("librsvg-2.so.2");
  return kLibrary;
}

}  // namespace cardlathe::assets

#define LIBRSVG(name) ON_DEMAND(assets::librsvg(), name)
