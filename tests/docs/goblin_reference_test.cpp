// docs/reference/goblin-reference.md is written from the code's tables. UPDATE_SNAPSHOTS=1 rewrites it.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/goblin/codes.h"
#include "frontend/goblin/functions.h"
#include "frontend/goblin/properties.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

using namespace goblin;

std::string names_in(ShapeSet set) {
  const bool most = std::popcount(set) >= std::popcount(kEveryShape) - 2;
  std::vector<std::string_view> names;
  for (const Shape& shape : shapes()) {
    if (shape.is(set) != most) names.push_back(shape.name);
  }
  return !most ? join(names, ", ") : names.empty() ? "all" : "all but " + join(names, ", ");
}

std::string values_of(const Property& property) {
  if (!property.words.empty()) return "`" + join(property.words, "` `") + "`";
  switch (property.takes) {
    case Property::Takes::ems:
    case Property::Takes::number: {
      const std::string number = std::isinf(property.range.min) ? "Number" : property.range.describe();
      return property.automatic != 0
                 ? fmt::format("{}; `fill`; `auto` on {}", number, names_in(property.automatic))
                 : number;
    }
    case Property::Takes::positive_literal: return "a plain number above 0";
    case Property::Takes::boolean: return "Bool";
    case Property::Takes::color: return "Color";
    case Property::Takes::paint: return "Color, Paint or `none`";
    case Property::Takes::font: return "Font";
    case Property::Takes::style: return "a Style";
    case Property::Takes::deck: return "a Card";
    case Property::Takes::row: return "a Number from 1, a key or a row";
    default: return "Text";
  }
}

std::string shape_tables() {
  std::string text = "## Shapes\n\n| Shape | Draws | Required |\n|---|---|---|\n";
  for (const Shape& shape : shapes()) {
    std::vector<std::string_view> required;
    for (const Property& property : properties()) {
      if (shape.is(property.required) && !(shape.is(kContainers) && property.axis != Axis::none))
        required.push_back(property.name);
    }
    text += fmt::format("| `{}` | {} | {} |\n", shape.name, shape.doc,
                        required.empty() ? "" : "`" + join(required, " ") + "`");
  }
  text +=
      "\n## Properties\n\nThe axis is the one that `full` and `half` measure; without one they are an "
      "error.\n\n"
      "| Property | On | Takes | Default | Axis | Meaning |\n|---|---|---|---|---|---|\n";
  for (const Property& property : properties()) {
    text += fmt::format("| `{}` | {} | {} | {} | {} | {} |\n", property.name, names_in(property.on),
                        values_of(property), property.fallback,
                        property.axis == Axis::none ? ""
                        : property.axis == Axis::x  ? "x"
                                                    : "y",
                        property.doc);
  }
  return text;
}

std::string name_tables() {
  std::string text = "## Functions\n\n| Call | Gives | Meaning |\n|---|---|---|\n";
  for (const Function& function : functions()) {
    text += fmt::format("| `{}({})` | {} | {} |\n", function.name, function.signature,
                        function.result.is_unknown() ? "the column's type" : function.result.name(),
                        function.doc);
  }
  text += "\n## Built-in references\n\n| Reference | Type | Meaning |\n|---|---|---|\n";
  for (const BuiltInRef& ref : built_in_refs())
    text += fmt::format("| `[{}]` | {} | {} |\n", ref.name, ref.type.name(), ref.doc);
  text += "\n## Card sizes\n\n| `size` | Millimetres |\n|---|---|\n";
  for (const CardSize& size : kCardSizes)
    text += fmt::format("| `{}` | {} × {} |\n", size.name, size.width_mm, size.height_mm);
  return text;
}

std::string code_table() {
  std::string text =
      "## Diagnostics\n\nAn E code stops the run before any sheet is opened. A D code is about data: the "
      "other cards are still made. [Diagnostics](diagnostics.md) explains each, with an example.\n\n"
      "| Code | Severity | Meaning |\n|---|---|---|\n";
  for (const Code* code : kCodes) {
    text += fmt::format("| {} | {} | {} |\n", code->id,
                        code->severity == Severity::warning ? "warning" : "error", code->meaning);
  }
  return text;
}

}  // namespace

TEST_CASE("the reference page matches the tables") {
  const std::string opening =
      "# Goblin reference\n\n[The language](goblin-language.md) explains how these fit together. This page "
      "is made from the compiler's tables:\n`UPDATE_SNAPSHOTS=1 build/tests/docs_test` rewrites it.\n";
  check_snapshot("docs/reference/goblin-reference", ".md",
                 join(std::vector{opening, shape_tables(), name_tables(), code_table()}, "\n"));
}

TEST_CASE("the language page names every entry of a block") {
  const std::string page = read_text("docs/reference/goblin-language.md");
  for (const std::span<const std::string_view> entries :
       std::initializer_list<std::span<const std::string_view>>{kCardEntries, kSheetEntries, kFontEntries,
                                                                kIconsEntries}) {
    for (const std::string_view entry : entries)
      CHECK_MESSAGE(has(page, fmt::format("`{}`", entry)), std::string(entry));
  }
}

}  // namespace cardlathe::test
