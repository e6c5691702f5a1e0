// Libraries that few runs need are loaded on first use: some take longer to load than a card takes to draw.
#pragma once

#include <dlfcn.h>

namespace cardlathe::inline base {

// Null if it is not installed.
inline void* load_library(const char* name) { return dlopen(name, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE); }

}  // namespace cardlathe::inline base

// The function `name` of a loaded library, with the type that its header declares.
#define ON_DEMAND(library, name)                                                              \
  [] {                                                                                        \
    static const auto kFunction = reinterpret_cast<decltype(&(name))>(dlsym(library, #name)); \
    return kFunction;                                                                         \
  }()
