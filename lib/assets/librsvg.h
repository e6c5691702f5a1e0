// The functions that we use of librsvg and of the libraries that it brings along.
#pragma once

#include <dlfcn.h>

namespace cardlathe::assets {

// Null if it is not installed.
inline void* librsvg() {
  static void* const kLibrary = dlopen("librsvg-2.so.2", RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
  return kLibrary;
}

// Makes SVG text on this thread use the bundled fonts and no others.
void confine_svg_fonts();

}  // namespace cardlathe::assets

// The function `name`, with the type that its header declares.
#define LIBRSVG(name)                                                                                   \
  [] {                                                                                                  \
    static const auto kFunction = reinterpret_cast<decltype(&(name))>(dlsym(assets::librsvg(), #name)); \
    return kFunction;                                                                                   \
  }()
