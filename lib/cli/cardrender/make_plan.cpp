// From the flags of `cardrender` to the plan that a render follows.
#include "base/platform.h"
#include "base/strings.h"
#include "cli/cardrender/presets.h"
#include "cli/cardrender/print_flags.h"
#include "cli/cardrender/selection_flags.h"
#include "cli/jobs_option.h"
#include "render/targets/cut_files.h"
#include "render/targets/kinds.h"

namespace cardlathe::cli {
namespace {

using render::Destination;
using render::OutputKind;
using render::Plan;

Diagnostic usage(std::string message, std::string hint = {}) {
  return fatal(code::kUsage, std::move(message), std::move(hint));
}

struct Extension {
  std::string_view text;
  Destination destination;
  std::string_view format;
};

constexpr Extension kExtensions[] = {
    {".pdf", Destination::pdf},
    {".html", Destination::page},
    {".png", Destination::image, "png"},
    {".jpg", Destination::image, "jpeg"},
    {".jpeg", Destination::image, "jpeg"},
    {".webp", Destination::image, "webp"},
};

// The output's name may also imply a format or a preset, which are set in `flags`.
Result<Destination, Diagnostic> find_destination(RenderFlags& flags) {
  if (flags.output.empty() && flags.check.empty())
    return usage("nothing says where to write",
                 "add `-o out/` for PNG faces or `-o deck.pdf` for print sheets");
  if (!flags.output.empty() && !flags.check.empty())
    return usage("--check writes no output, so it cannot go with -o");
  if (!flags.check.empty()) return Destination::goldens;
  if (flags.output == "-") return Destination::image;
  const std::string extension = ascii_lower(Path(flags.output).extension().native());
  if (std::error_code error; extension.empty() || std::filesystem::is_directory(flags.output, error))
    return Destination::folder;
  const auto* known = std::ranges::find(kExtensions, extension, &Extension::text);
  if (known == std::end(kExtensions)) {
    return usage(fmt::format("`{}` is not a kind of file that can be written", flags.output),
                 "end it in .pdf, .png, .jpg, .webp or .html, or in / for a folder");
  }
  if (known->destination == Destination::page && flags.preset.empty()) flags.preset = "gallery";
  if (known->format.empty()) return known->destination;
  if (!flags.format.empty() && flags.format != known->format)
    return usage(fmt::format("--format {} does not suit the name `{}`", flags.format, flags.output));
  flags.format = known->format;
  return known->destination;
}

Result<const OutputKind*, Diagnostic> find_kind(const RenderFlags& flags, Destination destination) {
  constexpr auto kSpellings = words("-o DIR/", "-o FILE.png", "-o FILE.pdf", "-o FILE.html", "--check DIR");
  const std::string_view form = flags.as.empty() ? render::output_kinds().front().form : flags.as;
  const std::string asked = flags.cutter == form   ? "--cutter " + flags.cutter
                            : flags.preset.empty() ? fmt::format("--as {}", form)
                                                   : "--for " + flags.preset;
  std::vector<std::string> possible;
  for (const OutputKind& kind : render::output_kinds()) {
    if (kind.form != form) continue;
    for (const Destination taken : kind.destinations)
      possible.push_back(fmt::format("`{}`", kSpellings[static_cast<std::size_t>(taken)]));
    if (std::ranges::count(kind.destinations, destination) == 0) continue;
    if (kind.gathers_cards && !flags.shard.empty())
      return usage(fmt::format("`{}` gathers all cards, so it cannot go with --shard", asked));
    return &kind;
  }
  if (flags.as.empty()) return usage("only a gallery is a web page", "use `--for gallery`");
  return usage(fmt::format("`{}` needs {}", asked, join(possible, " or ")));
}

render::Look read_look(const RenderFlags& flags, const OutputKind& kind) {
  const png::Encoding usual;
  const png::Encoding encoding{from_word<png::ImageFormat>(flags.format).value_or(usual.format),
                               flags.quality.value_or(usual.quality),
                               from_word<PngEffort>(flags.png) == PngEffort::small};
  const bool for_press = !flags.cmyk.empty();
  return {
      .dpi = std::min(flags.dpi.value_or(for_press ? 600 : 300), flags.max_dpi.value_or(HUGE_VAL)),
      .size = from_word<render::CardSize>(flags.size).value_or(render::CardSize::standard),
      .no_art = flags.no_art,
      .round_corners = flags.round_corners,
      .opaque = flags.opaque || kind.is_tabletop || encoding.format == png::ImageFormat::jpeg || for_press,
      .turn = from_word<render::Turn>(flags.turn).value_or(render::Turn::never),
      .bleed = flags.bleed.value_or(0),
      .guides = flags.guides,
      .overlays = *render::parse_overlays(flags.show),
      .safe = flags.safe,
      .min_dpi = flags.min_dpi.value_or(0),
      .encoding = encoding,
      .shop = from_word<print::Shop>(flags.products),
      .max_side = flags.max_side};
}

Result<render::Output, Diagnostic> read_output(const RenderFlags& flags, render::Output output) {
  if (auto* check = std::get_if<render::GoldenCheck>(&output))
    *check = {flags.update, flags.exact, flags.tolerance.value_or(0), flags.report};
  if (auto* save = std::get_if<render::SimulatorSave>(&output)) save->base_url = flags.base_url;
  if (auto* gallery = std::get_if<render::Gallery>(&output)) gallery->cells = flags.cells;
  if (auto* cricut = std::get_if<render::CricutSheets>(&output))
    *cricut = {flags.gap.value_or(cricut->gap), flags.cut_file};
  if (!std::holds_alternative<render::PrintSheets>(output)) return output;
  const Result<render::PrintSheets, Diagnostic> sheets = read_print_flags(flags);
  if (!sheets) return sheets.error();
  return render::Output(*sheets);
}

// Flags that would have no effect are refused, since whoever gave one expects something of it.
Checked check_pairings(RenderFlags& flags, const Plan& plan, const OutputKind& kind) {
  const auto named = [all = flags.rows()](std::initializer_list<std::string_view> names) {
    std::vector<Option> rows;
    std::ranges::copy_if(all, std::back_inserter(rows),
                         [&](const Option& row) { return std::ranges::count(names, row.names) > 0; });
    return rows;
  };
  const auto* sheets = std::get_if<render::PrintSheets>(&plan.output);
  const bool pdf = sheets != nullptr;
  const bool simulator = std::holds_alternative<render::SimulatorSave>(plan.output);
  const auto* cricut = std::get_if<render::CricutSheets>(&plan.output);
  const bool goldens = plan.destination == Destination::goldens;
  const print::PrintOptions print = pdf ? sheets->print : print::PrintOptions();
  const bool card_pages = pdf && !print.paper;
  const bool folds = print.backs == print::Backs::fold;
  std::vector<Option> for_sheets = flags.sheet_rows();
  if (print.marks == print::Marks::none)
    std::erase_if(for_sheets, [](const Option& row) { return row.names == "--marks"; });
  std::vector<Option> for_pdf = joined({flags.pdf_rows(), flags.sheet_rows(), flags.cutter_rows()});
  if (cricut != nullptr) {
    std::erase_if(for_pdf, [&](const Option& row) {
      return row.names == "--gap" || row.names == "--cut-file" ||
             (row.names == "--cutter" && flags.cutter == "cricut");
    });
  }
  const struct {
    bool applies;
    std::vector<Option> rows;
    const char* why;
  } rules[] = {
      {!goldens, flags.check_rows(), "needs --check DIR"},
      {flags.exact, named({"--tolerance"}), "cannot go with --exact, which forgives nothing"},
      {!pdf, for_pdf, "is for PDF output, as with `-o deck.pdf`"},
      {pdf, flags.image_rows(), "is for pictures, not for a PDF"},
      {card_pages, for_sheets, "is for sheets of cards, not for `--paper card`"},
      {card_pages || folds, named({"--cutter"}), "needs whole sheets, not `--paper card` or `--backs fold`"},
      {!flags.cutter.empty() && print.marks != print::Marks::none && print.marked != print::Sides::back,
       named({"--marks"}), "would mislead the cutter's sensor; put them behind with `--marks-on back`"},
      {print.tile, flags.cutter_rows(), "cannot go with --tile; print the large pieces apart, with --deck"},
      {pdf && flags.cutter == "cricut", named({"--cutter"}), "cricut needs `-o DIR/`"},
      {!print.tile, named({"--overlap"}), "needs --tile"},
      {!flags.cut_file.empty() && !render::cut_format_of(flags.cut_file), named({"--cut-file"}),
       "must end in .svg or .dxf"},
      {cricut != nullptr,
       named({"--bleed", "--guides", "--opaque", "--no-art", "--format", "--quality", "--products",
              "--max-side"}),
       "does not apply to a Cricut, which cuts around what a clear PNG shows and adds its own bleed"},
      {cricut != nullptr && cricut->gap < print::kLeastCricutGap, named({"--gap"}),
       "must be at least 1 for a Cricut, which cuts pieces that touch as one"},
      {card_pages && folds, named({"--backs"}), "fold needs a sheet, not `--paper card`"},
      {folds || print.backs == print::Backs::none, named({"--back-offset", "--back-skew"}),
       "needs pages of backs, and --backs leaves none"},
      {goldens && plan.look.encoding.format != png::ImageFormat::png, named({"--format"}),
       "cannot go with --check, since goldens are PNGs"},
      {plan.look.shop.has_value(), named({"--bleed", "--max-side"}),
       "cannot change the size of a shop's product"},
      {kind.is_tabletop, named({"--bleed", "--guides", "--products", "--dpi"}),
       "does not apply to tabletop sheets, whose size --max-side sets"},
      {!simulator, named({"--base-url"}), "needs `--for tts`"},
      {simulator && plan.look.encoding.format == png::ImageFormat::webp, named({"--format"}),
       "must be png or jpeg, since Tabletop Simulator loads no other"},
      {!std::holds_alternative<render::Gallery>(plan.output), named({"--cells"}), "needs `--for gallery`"},
  };
  for (const auto& [applies, rows, why] : rules) {
    for (const Option& row : rows) {
      if (applies && row.given_value()) return usage(fmt::format("{} {}", row.names, why));
    }
  }
  if (!flags.changed_since.empty() &&
      (std::holds_alternative<render::FaceFolder>(plan.output) ||
       std::holds_alternative<render::UntapDeck>(plan.output)) &&
      real_path(flags.changed_since) == real_path(plan.path)) {
    return usage("--changed-since names the folder that is being written",
                 "write the changed cards somewhere else, as with `-o reprint.pdf`");
  }
  return Done{};
}

}  // namespace

Result<Plan, Diagnostic> make_plan(RenderFlags flags) {
  const Result<Destination, Diagnostic> destination = find_destination(flags);
  if (!destination) return destination.error();
  if (flags.omit_errors && flags.keep_errors) return usage("--omit-errors cannot go with --keep-errors");
  if (const auto shown = render::parse_overlays(flags.show); !shown) return usage(shown.error().message);
  apply_preset(flags, *destination);
  if (flags.cutter == "cricut" && flags.as.empty()) flags.as = flags.cutter;
  const Result<const OutputKind*, Diagnostic> found = find_kind(flags, *destination);
  if (!found) return found.error();
  const OutputKind& kind = **found;
  const Result<render::Selection, Diagnostic> selection = read_selection_flags(flags);
  if (!selection) return selection.error();
  const Result<render::Output, Diagnostic> output = read_output(flags, kind.settings);
  if (!output) return output.error();
  const Plan plan{
      .selection = *selection,
      .look = read_look(flags, kind),
      .output = *output,
      .destination = *destination,
      .path = flags.check.empty() ? flags.output : flags.check,
      .omit_errors = !flags.keep_errors && (flags.omit_errors || kind.is_tabletop || flags.as == "cricut" ||
                                            *destination == Destination::pdf || !flags.products.empty()),
      .default_backs = flags.default_backs || kind.is_tabletop,
      .designed_backs = flags.designed_backs,
      .force = flags.force,
      .threads = flags.jobs.value_or(std::min(available_cores(), kMaxJobs))};
  if (const Checked paired = check_pairings(flags, plan, kind); !paired) return paired.error();
  return plan;
}

}  // namespace cardlathe::cli
