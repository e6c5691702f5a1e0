#include "output/print/cut_file.h"

#include <fmt/format.h>

namespace cardlathe::print {
namespace {

// The hash follows it, and is that of the file without the hash.
constexpr std::string_view kSeal = "Cardlathe cut file ";

struct Layer {
  const char* name;
  const char* color;
  int dxf_color;
  std::vector<Outline> outlines;
};

std::vector<Layer> layers_of(const CutSheet& sheet) {
  // Machines work in this order, and a piece that is cut out may shift.
  Layer folds{"fold", "#0000ff", 5};
  Layer cuts{"cut", "#ff0000", 1};
  for (const PlacedCut& piece : sheet.pieces) {
    const auto add = [&](Layer& layer, const Outline& outline) {
      if (!outline.empty())
        layer.outlines.push_back(outline.transformed(Matrix::translate(piece.corner.x, piece.corner.y)));
    };
    add(folds, piece.cut->folds);
    add(cuts, piece.cut->slits);
    add(cuts, piece.cut->edge);
  }
  if (folds.outlines.empty()) return {cuts};
  return {folds, cuts};
}

// Without an exponent, which some machines' programs do not read.
std::string path_data(const Outline& outline) {
  std::string data;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    data += "MLCZ"[static_cast<int>(verb)];
    for (int i = 0; i < Outline::point_count(verb); ++i)
      data += fmt::format("{:.3f},{:.3f} ", points[i].x, points[i].y);
  });
  return data;
}

std::string svg_file(const CutSheet& sheet) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}mm" height="{1:g}mm" viewBox="0 0 {0:g} {1:g}">)"
      "\n<!-- {2} -->\n",
      sheet.page.width, sheet.page.height, kSeal);
  for (const Layer& layer : layers_of(sheet)) {
    svg += fmt::format("<g id=\"{}\">\n", layer.name);
    for (const Outline& outline : layer.outlines) {
      svg += fmt::format("<path fill=\"none\" stroke=\"{}\" stroke-width=\"0.1\" d=\"{}\"/>\n", layer.color,
                         path_data(outline));
    }
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

// Its y runs up.
std::string dxf_polyline(scene::Polyline line, const Layer& layer, double page_height) {
  const bool closed = line.size() > 2 && line.front() == line.back();
  if (closed) line.pop_back();
  if (line.size() < 2) return {};
  std::string dxf =
      fmt::format("0\nPOLYLINE\n8\n{}\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{:d}\n", layer.name, closed);
  for (const Point point : line)
    dxf +=
        fmt::format("0\nVERTEX\n8\n{}\n10\n{:.3f}\n20\n{:.3f}\n", layer.name, point.x, page_height - point.y);
  return dxf + fmt::format("0\nSEQEND\n8\n{}\n", layer.name);
}

// Release 12 and nothing but polylines, as the simplest readers take it. `$INSUNITS` 4 is millimetres.
std::string dxf_file(const CutSheet& sheet) {
  const std::vector<Layer> layers = layers_of(sheet);
  std::string dxf = fmt::format(
      "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n"
      "9\n$EXTMIN\n10\n0\n20\n0\n9\n$EXTMAX\n10\n{:g}\n20\n{:g}\n0\nENDSEC\n"
      "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLAYER\n70\n{}\n",
      sheet.page.width, sheet.page.height, layers.size());
  for (const Layer& layer : layers)
    dxf += fmt::format("0\nLAYER\n2\n{}\n70\n0\n62\n{}\n6\nCONTINUOUS\n", layer.name, layer.dxf_color);
  dxf += "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
  for (const Layer& layer : layers) {
    for (const Outline& outline : layer.outlines) {
      for (scene::Polyline& line : scene::polylines_of(outline))
        dxf += dxf_polyline(std::move(line), layer, sheet.page.height);
    }
  }
  return dxf + fmt::format("0\nENDSEC\n999\n{}\n0\nEOF\n", kSeal);
}

}  // namespace

Hash CutSheet::hash() const {
  Hasher hasher;
  hasher.add(page);
  for (const PlacedCut& piece : pieces) hasher.add(piece.cut->hash, piece.corner);
  return hasher.finish();
}

std::string cut_file(const CutSheet& sheet, CutFormat format) {
  std::string text = format == CutFormat::svg ? svg_file(sheet) : dxf_file(sheet);
  text.insert(text.find(kSeal) + kSeal.size(), hash_bytes(text).hex());
  return text;
}

bool is_untouched_cut_file(std::string bytes) {
  const std::size_t seal = bytes.find(kSeal);
  if (seal == std::string::npos) return false;
  const std::string hash = bytes.substr(seal + kSeal.size(), Hash().hex().size());
  return hash_bytes(bytes.erase(seal + kSeal.size(), hash.size())).hex() == hash;
}

}  // namespace cardlathe::print
