// Libraries that few runs need are loaded on first use: some take longer to load than a card takes to draw.
#pragma once

#include <dlfcn.h>

#include <string_view>

namespace cardlathe::inline base {

// `name` is one of `on_demand_libraries` in cmake/dependencies.cmake. Null if it is not installed.
void* load_library(std::string_view name);

}  // namespace cardlathe::inline base

// The function `name` of a loaded library, with the type that its header declares.
#define ON_DEMAND(library, name)                                                              \
  [] {                                                                                        \
    static const auto kFunction = reinterpret_cast<decltype(&(name))>(dlsym(library, #name)); \
    return kFunction;                                                                         \
  }()
