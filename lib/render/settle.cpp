// From options as they were given to options that a render can follow.
#include "base/ordered_jobs.h"
#include "base/strings.h"
#include "output/print/bleed.h"
#include "render/presets.h"

namespace cardlathe::render {
namespace {

bool is_tabletop(const RenderOptions& options) {
  return options.form == Form::tts || options.form == Form::sheets;
}

constexpr double kMaxDpi = 2400;
constexpr int kMaxJobs = 256;
constexpr int kMaxSide = 15'000;

using Problem = std::optional<Diagnostic>;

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

Problem find_destination(RenderOptions& options) {
  if (options.output.empty() && options.check.empty())
    return usage("nothing says where to write",
                 "add `-o out/` for PNG faces or `-o deck.pdf` for print sheets");
  if (!options.output.empty() && !options.check.empty())
    return usage("--check writes no output, so it cannot go with -o");
  options.destination = !options.check.empty()  ? Destination::goldens
                        : options.output == "-" ? Destination::image
                                                : Destination::folder;
  const std::string extension = ascii_lower(Path(options.output).extension().native());
  if (std::error_code error; extension.empty() || std::filesystem::is_directory(options.output, error))
    return {};
  const auto* known = std::ranges::find(kExtensions, extension, &Extension::text);
  if (known == std::end(kExtensions)) {
    return usage(fmt::format("`{}` is not a kind of file that can be written", options.output),
                 "end it in .pdf, .png, .jpg, .webp or .html, or in / for a folder");
  }
  options.destination = known->destination;
  if (known->destination == Destination::page && options.preset.empty()) options.preset = "gallery";
  if (known->format.empty()) return {};
  if (!options.format.empty() && options.format != known->format)
    return usage(fmt::format("--format {} does not suit the name `{}`", options.format, options.output));
  options.format = known->format;
  return {};
}

Problem check_form(const RenderOptions& options) {
  using enum Destination;
  const Form form = options.form;
  const Destination to = options.destination;
  if (form == Form::faces && to == page) return usage("only a gallery is a web page", "use `--for gallery`");
  if (form == Form::faces) return {};
  const std::string asked = options.preset.empty() ? "--as " + options.as : "--for " + options.preset;
  if (to != folder && !(form == Form::gallery && to == page) && !(form == Form::contact && to == image)) {
    return usage(fmt::format("`{}` needs `-o DIR/`{}", asked,
                             form == Form::gallery   ? " or `-o FILE.html`"
                             : form == Form::contact ? " or `-o FILE.png`"
                                                     : ""));
  }
  if (!options.shard.empty())
    return usage(fmt::format("`{}` gathers all cards, so it cannot go with --shard", asked));
  return {};
}

// The first of `rows` that was given is a mistake.
Problem refuse(const std::vector<cli::Option>& rows, std::string_view why) {
  const auto row =
      std::ranges::find_if(rows, [](const cli::Option& option) { return given_value(option).has_value(); });
  return row == rows.end() ? Problem() : usage(fmt::format("{} {}", row->names, why));
}

// Options that would have no effect are refused, since whoever gave one expects something of it.
Problem check_pairings(RenderOptions& options) {
  const auto named = [all = options.rows()](std::initializer_list<std::string_view> names) {
    std::vector<cli::Option> rows = all;
    std::erase_if(rows, [&](const cli::Option& row) { return std::ranges::count(names, row.names) == 0; });
    return rows;
  };
  const bool pdf = options.destination == Destination::pdf;
  const bool card_pages = ascii_lower(options.paper) == "card";
  std::vector<cli::Option> for_sheets = options.sheet_rows();
  if (options.marks == "none")
    std::erase_if(for_sheets, [](const cli::Option& row) { return row.names == "--marks"; });
  const struct {
    bool applies;
    std::vector<cli::Option> rows;
    const char* why;
  } rules[] = {
      {options.check.empty(), options.check_rows(), "needs --check DIR"},
      {!pdf, options.pdf_rows(), "is for PDF output, as with `-o deck.pdf`"},
      {pdf, options.image_rows(), "is for pictures, not for a PDF"},
      {card_pages, for_sheets, "is for sheets of cards, not for `--paper card`"},
      {card_pages && options.backs == "fold", named({"--backs"}), "fold needs a sheet, not `--paper card`"},
      {options.backs == "fold" || options.backs == "none", named({"--back-offset", "--back-skew"}),
       "needs pages of backs, and --backs leaves none"},
      {!options.check.empty() && options.format != "png", named({"--format"}),
       "cannot go with --check, since goldens are PNGs"},
      {!options.products.empty(), named({"--bleed", "--max-side"}),
       "cannot change the size of a shop's product"},
      {is_tabletop(options), named({"--bleed", "--guides", "--products", "--dpi"}),
       "does not apply to tabletop sheets, whose size --max-side sets"},
      {options.form != Form::tts, named({"--base-url"}), "needs `--for tts`"},
  };
  for (const auto& rule : rules) {
    if (Problem problem = rule.applies ? refuse(rule.rows, rule.why) : Problem()) return problem;
  }
  if (!options.changed_since.empty() && options.form == Form::faces && !options.output.empty() &&
      real_path(options.changed_since) == real_path(options.output)) {
    return usage("--changed-since names the folder that is being written",
                 "write the changed cards somewhere else, as with `-o reprint.pdf`");
  }
  return {};
}

Problem check_ranges(const RenderOptions& options) {
  const struct {
    const char* name;
    std::optional<double> value;
    double least;
    double most;
  } ranges[] = {
      {"--dpi", options.given_dpi, 1, kMaxDpi},
      {"--jobs", options.jobs, 1, kMaxJobs},
      {"--bleed", options.bleed, 0, print::kMaxBleed},
      {"--safe", options.safe, 0, 100},
      {"--min-dpi", options.min_dpi, 0, kMaxDpi},
      {"--quality", options.quality, 1, 100},
      {"--max-side", options.max_side, 16, kMaxSide},
      {"--margin", options.margin, 0, 1000},
      {"--gap", options.gap, 0, 1000},
      {"--ink-limit", options.ink_limit, 100, 400},
      {"--tolerance", options.tolerance, 0, 100},
  };
  for (const auto& [name, value, least, most] : ranges) {
    if (value && !(*value >= least && *value <= most))
      return usage(fmt::format("{} must be from {} to the limit of {}", name, least, most));
  }
  return {};
}

Hash look_of(RenderOptions& options) {
  Hasher look;
  for (const auto& group : {options.face_rows(), options.image_rows()}) {
    for (const cli::Option& row : group) look.add(given_value(row).value_or("absent"));
  }
  return look.finish();
}

}  // namespace

int RenderOptions::threads() const { return jobs.value_or(std::min(available_cores(), kMaxJobs)); }

Result<RenderOptions, Diagnostic> settle(RenderOptions options) {
  if (Problem problem = find_destination(options)) return *problem;
  apply_preset(options);
  options.form = from_word<Form>(options.as).value_or(Form::faces);
  for (const Problem& problem : {check_form(options), check_pairings(options), check_ranges(options)}) {
    if (problem) return *problem;
  }
  const bool tabletop = is_tabletop(options);
  const bool pdf = options.destination == Destination::pdf;
  options.default_backs = options.default_backs || tabletop;
  options.omit_errors = options.omit_errors || tabletop;
  options.opaque = options.opaque || tabletop || options.format == "jpeg" || (pdf && !options.cmyk.empty());
  options.dpi = options.given_dpi.value_or(options.cmyk.empty() ? 300 : 600);
  options.given_dpi = options.dpi;
  options.look = look_of(options);
  return options;
}

}  // namespace cardlathe::render
