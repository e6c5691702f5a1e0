#include "base/strings.h"
#include "cli/cardrender/cardrender.h"
#include "cli/cardrender/print_flags.h"
#include "render/calibration.h"

namespace cardlathe::cli {
namespace {

Checked calibrate(const RenderFlags& flags, const Files& files) {
  if (!ascii_lower(flags.output).ends_with(".pdf"))
    return fatal(code::kUsage, "the calibration page is a PDF", "add `-o test.pdf`");
  const Result<render::PrintSheets, Diagnostic> sheets = read_print_flags(flags);
  return sheets ? render::write_calibration(*sheets, flags.output, files, flags.force) : sheets.error();
}

}  // namespace

Command cardrender_calibrate_command() {
  const auto flags = std::make_shared<RenderFlags>();
  const std::vector<Option> rows = {
      {"-o,--output", "FILE.pdf", "Where to write it", &flags->output},
      {"--paper", "PAPER", "a4 (the default), letter, a3, legal, tabloid, or WxH in mm", &flags->paper},
      force_option(flags->force)};
  return {"calibrate",
          "Writes a test page that measures a printer's back offset and skew",
          {"cardrender calibrate -o test.pdf"},
          joined({rows, flags->printer_rows()}),
          [flags](Context& context) {
            return succeeded(calibrate(*flags, context.files), context.reporter) ? kExitDone : kExitUsage;
          }};
}

}  // namespace cardlathe::cli
