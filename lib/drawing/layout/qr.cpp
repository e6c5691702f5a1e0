#include <qrcodegen.hpp>

#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

using qrcodegen::QrCode;

constexpr int kQuietModules = 4;

std::optional<QrCode> encode(const ir::Qr& qr) {
  constexpr int kBestMask = -1;
  try {
    // The level is never raised, so that the code is the one that the author asked for.
    return QrCode::encodeSegments({qrcodegen::QrSegment::makeBytes({qr.data.begin(), qr.data.end()})},
                                  static_cast<QrCode::Ecc>(qr.level), QrCode::MIN_VERSION,
                                  QrCode::MAX_VERSION, kBestMask, false);
  } catch (const qrcodegen::data_too_long&) {
    return std::nullopt;
  }
}

// One path, so that no seam shows between neighbours. Its unit is the module.
Outline dark_modules(const QrCode& code) {
  Outline modules;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const int start = x;
      while (code.getModule(x, y)) ++x;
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
  const std::optional<QrCode> symbol = encode(qr);
  if (!symbol) {
    context.report(
        code::kBadValue, Severity::error,
        fmt::format("{} bytes are too many for a QR code at level {}", qr.data.size(), word_of(qr.level)));
    return drawing;
  }
  const double module = qr.size / (symbol->getSize() + 2 * kQuietModules);
  const Matrix frame = Matrix::scale(module, module) * Matrix::translate(kQuietModules, kQuietModules);
  add_fill(drawing.items, dark_modules(*symbol).transformed(frame), qr.color, box);
  drawing.legible.push_back({box.grown(-kQuietModules * module), context.node->origin, false});
  return drawing;
}

}  // namespace cardlathe::layout
