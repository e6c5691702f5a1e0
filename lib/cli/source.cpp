#include "cli/source.h"

#include <fstream>
#include <functional>

#include "base/read_input.h"
#include "base/strings.h"
#include "drawing/icons/icon_font.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/designer.h"
#include "frontend/finished/finished.h"
#include "frontend/goblin/compile.h"
#include "ir/provenance.h"
#include "ir/reader.h"
#include "output/print/bleed.h"

namespace cardlathe::cli {
namespace {

// Reads each `NAME=VALUE` of a repeated option.
template <class Map>
Status split_pairs(const std::vector<std::string>& pairs, std::string_view option, std::string_view form,
                   Map& into) {
  for (const std::string& pair : pairs) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos)
      return Failure{fmt::format("{} takes {}, not `{}`", option, form, pair)};
    into[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  return Done();
}

Result<goblin::Options> goblin_options(const SourceOptions& given) {
  goblin::Options options{.encoding = given.encoding, .assets = given.assets, .language = given.language};
  if (!given.where.empty()) options.where = given.where;
  options.decks = given.decks;
  if (given.fetch) options.fetch = std::bind_front(&Downloads::fetch_once, given.downloads);
  options.plain_fields = given.plain_fields;
  options.carried_columns = given.carried_columns;
  options.notes = given.notes;
  if (const Status status = split_pairs(given.sheets, "--sheet", "Name=FILE", options.sheets); !status)
    return status.error();
  if (const Status status = split_pairs(given.settings, "--set", "name=VALUE", options.settings); !status)
    return status.error();
  return options;
}

bool has_goblin_options(const SourceOptions& options) {
  return !options.sheets.empty() || !options.settings.empty() || !options.where.empty();
}

void compile_goblin(const SourceOptions& given, Context& context, ir::Sink& sink) {
  Result<goblin::Options> options = goblin_options(given);
  if (!options) return sink.diagnostic(fatal(code::kUsage, options.error().message));
  options->prepare_picture = [&](const ir::ResourceRef& picture, const auto& fonts, std::string_view part) {
    return svg::make_standalone(picture, context.files, fonts, part);
  };
  goblin::compile(given.source, *options, context.files, sink);
}

void compile_design(const SourceOptions& given, Context& context, ir::Sink& sink) {
  // A shell ends the name of a folder, such as an unpacked set, with a slash.
  const Path source = given.source;
  designer::generate(
      {source.has_filename() ? source : source.parent_path(), given.pack, given.collection, given.cards,
       given.language, given.encoding, given.root, given.fonts, given.art, given.fetch},
      context.files, sink);
}

void compile_pictures(const SourceOptions& given, Context& context, ir::Sink& sink) {
  finished::generate({given.source, given.size, given.picture_bleed.value_or(0), given.back_picture.empty()},
                     context.files, sink);
}

void read_ir(const SourceOptions& options, Context& context, ir::Sink& sink) {
  if (has_goblin_options(options) || !options.language.empty() || options.fetch) {
    return sink.diagnostic(
        fatal(code::kUsage,
              "IR is compiled already, so --sheet, --set, --lang, --where and --fetch cannot change it",
              "give them to `tmplc build`"));
  }
  const auto prepare = [&](const ir::ResourceRef& picture) {
    return svg::make_standalone(picture, context.files, nullptr);
  };
  if (options.source == "-")
    return ir::read(context.streams.in, {"<stdin>", {}, prepare}, context.files, sink);
  std::ifstream in(options.source, std::ios::binary);
  if (!in) return sink.diagnostic(cannot_read(options.source, system_failure().message));
  context.files.note_input(options.source);
  ir::read(in, {options.source, real_path(Path(options.source).parent_path()), prepare}, context.files, sink);
}

Status check_options(const SourceOptions& options) {
  if (ascii_lower(options.language).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") !=
      std::string::npos) {
    return Failure{fmt::format("--lang takes a code such as `de` or `pt-BR`, not `{}`", options.language)};
  }
  if (options.pack.empty() && !(options.collection.empty() && options.cards.empty() &&
                                options.fonts.empty() && options.art.empty())) {
    return Failure{"--collection, --cards, --art and --font are for card data, which needs --pack"};
  }
  if (has_goblin_options(options) && (!options.pack.empty() || options.is_picture_folder())) {
    return Failure{fmt::format("--sheet, --set and --where are for Goblin templates, not for {}",
                               options.pack.empty() ? "a folder of pictures" : "card data with --pack")};
  }
  if (!options.size.empty() && !options.is_picture_folder())
    return Failure{"--size is for a folder of pictures; for other sources, cardrender takes `--size poker`"};
  if (options.picture_bleed && !options.is_picture_folder() && options.back_picture.empty())
    return Failure{"--picture-bleed is for a folder of pictures, or for --back-picture"};
  return Done();
}

Status allow_folders(const SourceOptions& options, Files& files) {
  files.allow(Path(options.source).parent_path());
  for (const std::string& folder : {options.root, options.assets, options.art}) {
    if (folder.empty()) continue;
    if (std::error_code error; !std::filesystem::is_directory(folder, error))
      return Failure{fmt::format("`{}` is not a folder", folder)};
    files.allow(folder);
  }
  return Done();
}

}  // namespace

Result<Settings> SourceOptions::read_settings() const {
  const Result<goblin::Options> options = goblin_options(*this);
  return options ? Result<Settings>(options->settings) : options.error();
}

bool SourceOptions::reads_standard_input() const {
  return source == "-" ||
         std::ranges::any_of(sheets, [](const std::string& sheet) { return sheet.ends_with("=-"); });
}

Option icon_font_option(std::string& folder) {
  return {"--icon-font", "DIR", "Draws icons from your own copy of the Dicier fonts in DIR", &folder};
}

bool SourceOptions::is_picture_folder() const {
  std::error_code error;
  return pack.empty() && source != "-" && std::filesystem::is_directory(source, error);
}

std::vector<Option> SourceOptions::rows() {
  const std::vector<Option> for_any = {
      {.names = "SOURCE",
       .help = "A .goblin file, a .cardgoblin.json project, card data with --pack, a folder of pictures, "
               "or IR: a .jsonl file, or - for standard input",
       .target = &source,
       .required = true},
      {"--encoding", "NAME", "Of CSV files that are not UTF-8, such as windows-1252", &encoding},
      {"--root", "DIR", "A wider folder that paths in the source may lead into", &root},
      icon_font_option(icon_font),
      {"--lang", "CODE", "The language to take from the sheets (default: en)", &language},
      {"--fetch", "",
       "Downloads sheets, pictures and fonts named by URL, and records' art, into fetched/ beside the source",
       &fetch},
      {"--back-picture", "FILE", "The back of every card that has none of its own", &back_picture},
      {"--size", "SIZE",
       "Of a folder's cards, as tarot or WxH in mm. For other sources, poker enlarges 63 x 88 mm cards",
       &size},
      within(0, print::kMaxBleed,
             {"--picture-bleed", "MM",
              "The bleed that a folder's pictures, or the back picture, have already", &picture_bleed}),
  };
  const std::vector<Option> for_goblin = {
      {"--sheet", "Name=FILE",
       "A Sheet's CSV, XLSX or ODS file, or its URL; - is standard input (default: Name.csv, .xlsx or .ods)",
       &sheets},
      {"--assets", "DIR", "Where asset:NAME is found (default: assets beside the source)", &assets},
      {"--set", "name=VALUE", "Overrides a top-level param", &settings},
      {"--where", "EXPR", "Makes only the cards for which this holds, such as '[cost] > 2'", &where},
  };
  const std::vector<Option> for_packs = {
      {"--pack", "PACK",
       "Draws SOURCE as card data (a table, JSON, a set or a decklist) in these frames: builtin, a folder or "
       "a ZIP",
       &pack},
      {"--collection", "FILE", "With --pack: the look and footer that the cards share", &collection},
      {"--cards", "FILE", "With --pack: Scryfall records, or a set, in which names are looked up", &cards},
      {"--art", "DIR", "With --pack: pictures that are named after cards", &art},
      {"--font", "FILE", "With --pack: a font file to name in a collection, or for missing glyphs", &fonts},
  };
  return joined({grouped("Any source", for_any), grouped("Goblin templates", for_goblin),
                 grouped("Card data with a frame pack", for_packs)});
}

namespace {

void run_front_end(const SourceOptions& options, Context& context, ir::Sink& sink) {
  for (const Status& status : {check_options(options), allow_folders(options, context.files)}) {
    if (!status) return sink.diagnostic(fatal(code::kUsage, status.error().message));
  }
  const auto with_back = [&](auto front_end, const SourceOptions& given, ir::Sink& next) {
    finished::with_back_picture(given.back_picture, given.picture_bleed.value_or(0), context.files, next,
                                [&](ir::Sink& first) { front_end(given, context, first); });
  };
  const auto compile = [&](auto front_end) {
    ir::with_provenance(context.files, sink, [&](ir::Sink& next, bool with_filter) {
      SourceOptions all = options;
      all.where.clear();
      all.fetch = false;
      all.notes = nullptr;
      with_back(front_end, with_filter ? options : all, next);
    });
  };
  if (!options.pack.empty()) return compile(compile_design);
  if (options.is_picture_folder()) return compile(compile_pictures);
  const std::string extension = ascii_lower(Path(options.source).extension().native());
  if (options.source == "-" || extension == ".jsonl") return with_back(read_ir, options, sink);
  if (extension == ".goblin" || goblin::is_project_file(options.source)) return compile(compile_goblin);
  sink.diagnostic(
      fatal(code::kUsage, fmt::format("cannot tell what kind of source `{}` is", options.source),
            extension == ".csv" || extension == ".xlsx" || extension == ".ods"
                ? "a sheet needs a template: `tmplc new DIR --from FILE` makes one, and one of your own "
                  "takes it as --sheet Name=FILE. For trading cards, add --pack builtin"
                : "a source ends in .goblin, .cardgoblin.json or .jsonl; card data needs --pack"));
}

}  // namespace

void compile_source(const SourceOptions& options, Context& context, ir::Sink& sink) {
  icons::with_icon_fonts(options.icon_font, context.files, sink,
                         [&](ir::Sink& next) { run_front_end(options, context, next); });
}

}  // namespace cardlathe::cli
