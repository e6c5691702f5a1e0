// A PDF content stream while it is being written, and the resources that it names.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>

#include "base/hash.h"
#include "base/outline.h"
#include "base/result.h"

namespace cardlathe::output {

class PdfFont;
struct PdfResource;
using PdfResourceRef = std::shared_ptr<const PdfResource>;
// By their names, which are hashes of what they hold: any thread can name a resource, and equal ones are one.
using PdfResources = std::map<std::string, PdfResourceRef>;

struct PdfResource {
  // Graphics state or a pattern, in PDF's own syntax.
  struct Dictionary {
    const char* category;
    std::string text;
  };
  struct Form {
    enum class Kind { plain, layer, grey_layer };

    Kind kind;
    Box box;
    std::string deflated;
    PdfResources uses;
  };
  // By the form's alpha, or by the lightness of a grey layer.
  struct Mask {
    std::string name;
    PdfResourceRef form;
  };
  struct Font {
    const PdfFont* font;
  };
  // One of the document's PdfImages.
  struct Image {
    std::string id;
  };
  // The one page of another PDF.
  struct Page {
    Result<std::string> file;
  };

  std::variant<Dictionary, Form, Mask, Font, Image, Page> content;
};

std::string resource_name(const Hash& hash);

// Each call writes operands or an operator, and the space after them.
struct PdfContent {
  PdfContent& number(double value, int decimals = 3);
  PdfContent& point(Point at) { return number(at.x).number(at.y); }
  PdfContent& matrix(const Matrix& m);
  PdfContent& word(std::string_view token);
  PdfContent& path(const Outline& outline);
  PdfContent& clip(const Outline& outline) { return path(outline).word("W n"); }
  PdfContent& resource(const std::string& name, PdfResourceRef resource);
  PdfContent& dictionary(const char* category, std::string entries);
  PdfContent& append(const PdfContent& other);

  std::string text;
  PdfResources uses;
};

}  // namespace cardlathe::output
