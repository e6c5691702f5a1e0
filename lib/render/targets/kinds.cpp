#include "render/targets/kinds.h"

namespace cardlathe::render {

using MakeTarget = TargetOrUsage(const Plan&, Context&);
// Each is in the file of its name.
MakeTarget folder_target, face_target, pdf_target, cricut_target, golden_target, tabletop_target,
    cockatrice_target, gallery_target, contact_target;

const std::vector<OutputKind>& output_kinds() {
  using enum Destination;
  static const std::vector<OutputKind> kKinds = {
      {"faces", {folder}, FaceFolder{}, folder_target},
      {"faces", {image}, OneFace{}, face_target},
      {"faces", {pdf}, PrintSheets{}, pdf_target},
      {"faces", {goldens}, GoldenCheck{}, golden_target},
      {"cricut", {folder}, CricutSheets{}, cricut_target, true},
      {"tts", {folder}, SimulatorSave{}, tabletop_target, true, true},
      {"sheets", {folder}, TabletopSheets{}, tabletop_target, true, true},
      {"cockatrice", {folder}, CockatriceSet{}, cockatrice_target, true},
      {"untap", {folder}, UntapDeck{}, folder_target, true},
      {"gallery", {folder, page}, Gallery{}, gallery_target, true},
      {"contact", {folder, image}, ContactSheet{}, contact_target, true},
  };
  return kKinds;
}

TargetOrUsage make_target(const Plan& plan, Context& context) {
  if (plan.to_standard_output() && context.streams.out_is_terminal)
    return fatal(code::kUsage, "`-o -` would write a picture to the terminal",
                 "pipe it to a program, or name a file");
  const auto kind = std::ranges::find(output_kinds(), plan.output.index(),
                                      [](const OutputKind& row) { return row.settings.index(); });
  return kind->make_target(plan, context);
}

}  // namespace cardlathe::render
