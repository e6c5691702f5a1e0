// Tells by their content the kinds of file that the tools write, so that a mistyped name never replaces a
// file of another kind.
#pragma once

#include <string_view>

#include "base/files.h"
#include "base/words.h"

namespace cardlathe::folder {

enum class FileKind { other, pdf, png, jpeg, webp, svg, dxf, page, junit, manifest, program, scenario };
constexpr auto words_of(FileKind) {
  return words("file of this kind", "PDF", "PNG", "JPEG", "WebP picture", "SVG", "DXF file", "gallery",
               "JUnit report", "manifest", "built program", "scenario");
}

FileKind kind_of(std::string_view bytes);
// Reads only as much of the file as that needs.
FileKind kind_of_file(const Path& path);

}  // namespace cardlathe::folder
