// What an SVG says that is not drawn as a browser draws it. The picture is still drawn, with a warning.
#pragma once

#include "drawing/svg/svg.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Text is set when the source is compiled, and its warnings are given at layout. In between they travel in
// these attributes.
constexpr const char* kAbsentFontMark = "data-cardlathe-absent-font";
constexpr const char* kInexactMark = "data-cardlathe-inexact";

// A property of an element of text that neither librsvg nor our outlines follow; empty if there is none.
std::string inexact_in_text(const Element& element, const Styles& styles);

// Only those that the marks carry. An SVG that the scene can say has no others.
Caveats marked_caveats(const Element& root);

// Of the elements that can show, before they are rewritten. Each caveat comes once.
Caveats find_caveats(const Element& root, const Styles& styles);

}  // namespace cardlathe::svg
