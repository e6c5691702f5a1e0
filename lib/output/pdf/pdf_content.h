// A PDF content stream while it is being written, and the resources that it names.
#pragma once

#include <map>

#include "base/outline.h"
#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

enum class PdfUse { state, font, pattern, object };

// Each call writes operands or an operator, and the space after them.
struct PdfContent {
  static constexpr int kDecimals = 3;

  PdfContent& number(double value, int decimals = kDecimals);
  PdfContent& point(Point at) { return number(at.x).number(at.y); }
  PdfContent& matrix(const Matrix& m);
  PdfContent& word(std::string_view token);
  PdfContent& path(const Outline& outline, const Matrix& to_device = {});
  // A path whose starting point does not matter, which is shorter for a rectangle.
  PdfContent& area(const Outline& outline, const Matrix& to_device = {});
  PdfContent& clip(const Outline& outline, FillRule rule = FillRule::nonzero) {
    return area(outline).word(rule == FillRule::even_odd ? "W* n" : "W n");
  }
  // The name is the object's key, so it means the same in every stream.
  PdfContent& name(PdfUse kind, const PdfRef& object);
  PdfContent& append(const PdfContent& other);

  // The `Resources` dictionary.
  PdfRef resources() const;
  // The text, compressed, with more `entries` for its dictionary.
  PdfRef stream(const std::string& entries = "", std::vector<PdfRef> links = {}) const;

  std::string text;
  std::map<std::pair<PdfUse, std::string>, PdfRef> uses;
};

// A layer is drawn apart from what lies beneath it.
enum class FormKind { plain, layer, grey_layer };
PdfRef pdf_form(FormKind kind, const Box& box, const PdfContent& content);

}  // namespace cardlathe::pdf
