#pragma once

namespace cardlathe::svg {

// Makes SVG text on this thread use the bundled fonts and no others. False if they cannot be handed over.
bool confine_svg_fonts();

}  // namespace cardlathe::svg
