// Paints faces and pages as PDF operators, with live text.
#pragma once

#include "output/pdf/page.h"
#include "output/pdf/pdf_library.h"

namespace cardlathe::pdf {

// For a press, faces are pictures in CMYK, and marks are in black ink, or none if they are white.
enum class PageColors { rgb, inks };

// A face that prepare_for_pdf() has been through, as far as `bleed` past its trim.
PaintedFace paint_pdf_face(const scene::Face& face, double bleed, PageColors colors, PdfLibrary& library,
                           GlyphLog* glyphs = nullptr);
PdfContent paint_page(const Page& page, PageColors colors, PdfLibrary& library);

}  // namespace cardlathe::pdf
