#include "drawing/qr/qr.h"

#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

constexpr int kQuietModules = 4;

// One path, so that no seam shows between neighbours. Its unit is the module.
Outline dark_modules(const qr::Symbol& code) {
  Outline modules;
  for (int y = 0; y < code.size(); ++y) {
    for (int x = 0; x < code.size(); ++x) {
      const int start = x;
      while (code.dark(x, y)) ++x;
      if (x > start) modules.append(Outline::rectangle(Box::between(start, y, x, y + 1)));
    }
  }
  return modules;
}

}  // namespace

Drawing draw(const ir::Qr& qr, const Context& context) {
  Drawing drawing{{qr.size, qr.size}};
  const Box box = Box::of(drawing.box);
  if (box.empty()) return drawing;
  add_fill(drawing.items, Outline::rectangle(box), qr.background, box);
  const std::optional<qr::Symbol> symbol = qr::encode(qr.data, static_cast<qr::Level>(qr.level));
  if (!symbol) {
    context.report(
        code::kBadValue, Severity::error,
        fmt::format("{} bytes are too many for a QR code at level {}", qr.data.size(), word_of(qr.level)));
    return drawing;
  }
  const double module = qr.size / (symbol->size() + 2 * kQuietModules);
  const Matrix frame = Matrix::scale(module, module) * Matrix::translate(kQuietModules, kQuietModules);
  add_fill(drawing.items, dark_modules(*symbol).transformed(frame), qr.color, box);
  drawing.legible.push_back({box.grown(-kQuietModules * module), context.node->origin, false});
  return drawing;
}

}  // namespace cardlathe::layout
