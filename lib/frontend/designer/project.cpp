#include "frontend/designer/project.h"

#include "base/read_input.h"
#include "base/strings.h"
#include "drawing/assets/font_file.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/records.h"

namespace cardlathe::designer {
namespace {

class Opener {
 public:
  Opener(const Options& options, Files& files, Diagnostics& diagnostics)
      : options_(options), files_(files), diagnostics_(diagnostics) {}

  std::optional<Project> open() {
    project_.language = options_.language.empty() ? "en" : ascii_lower(options_.language);
    project_.folder = real_path(options_.root.empty() ? folder_of(options_.source) : Path(options_.root));
    files_.allow(project_.folder);
    project_.pack = load_pack(options_.pack, files_, diagnostics_);
    const std::vector<ir::ResourceRef> fonts = open_fonts();
    if (!options_.collection.empty()) open_collection();
    if (!options_.cards.empty()) open_cards();
    if (diagnostics_.has_errors()) return std::nullopt;
    project_.fonts.emplace(project_.pack->font_files, fonts);
    project_.input = open_input();
    if (!project_.input) return std::nullopt;
    return std::move(project_);
  }

 private:
  static Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

  std::optional<std::string> read(const std::string& path) { return read_input(path, files_, diagnostics_); }

  InputOptions input_options(const std::string& path) const {
    return {path, project_.language, options_.encoding, project_.cards.get()};
  }

  std::vector<ir::ResourceRef> open_fonts() {
    std::vector<ir::ResourceRef> fonts;
    for (const std::string& path : options_.fonts) {
      files_.note_input(path);
      ir::ResourceRef file = ir::Resource::from_file("font:" + path, real_path(path));
      if (const auto font = assets::open_font(*file, 400)) {
        fonts.push_back(std::move(file));
      } else {
        diagnostics_.add(fatal(base::code::kCannotRead,
                               fmt::format("cannot use the font `{}`: {}", path, font.error().message)));
      }
    }
    return fonts;
  }

  void open_collection() {
    std::optional<std::string> bytes = read(options_.collection);
    if (!bytes) return;
    files_.allow(folder_of(options_.collection));
    const Source source(options_.collection, std::move(*bytes));
    const Result<Json, Diagnostic> json = parse_json_at(source, whole_json(source), code::kInputSyntax);
    if (!json) {
      diagnostics_.add(json.error());
      return;
    }
    Problems problems;
    AskedKeys asked;
    project_.collection = read_collection(JsonView(*json, problems, code::kBadValue, &asked),
                                          input_options(options_.collection).folder());
    std::ranges::move(asked.warnings(*json, !problems.empty()), std::back_inserter(problems));
    for (const Diagnostic& problem : problems)
      diagnostics_.add(with_place(problem, source, whole_json(source)));
  }

  void open_cards() {
    std::optional<std::string> bytes = read(options_.cards);
    if (!bytes) return;
    files_.allow(folder_of(options_.cards));
    project_.card_file = open_json(input_options(options_.cards), std::move(*bytes), diagnostics_);
    if (!project_.card_file) return;
    project_.cards = std::make_unique<CardIndex>(*project_.card_file, project_.language);
    if (!project_.cards->problems().empty()) diagnostics_.add(project_.cards->problems().front());
  }

  std::unique_ptr<Input> open_input() {
    std::optional<std::string> bytes = read(options_.source);
    if (!bytes) return nullptr;
    const std::string extension = ascii_lower(Path(options_.source).extension().native());
    const bool is_sheet =
        extension == ".csv" || extension == ".tsv" || extension == ".xlsx" || extension == ".ods";
    // Standard input has no name to go by.
    const std::string_view start = trim(without_byte_order_mark(*bytes));
    const bool piped_json = options_.source == "-" && (start.starts_with('{') || start.starts_with('['));
    const bool json = extension == ".json" || extension == ".jsonl" || piped_json;
    const bool piped_sheet = options_.source == "-" && !piped_json && !project_.cards;
    const auto open = json ? open_json : is_sheet || piped_sheet ? open_sheet_input : open_decklist;
    return open(input_options(options_.source), std::move(*bytes), diagnostics_);
  }

  const Options& options_;
  Files& files_;
  Diagnostics& diagnostics_;
  Project project_;
};

}  // namespace

std::optional<Project> open_project(const Options& options, Files& files, Diagnostics& diagnostics) {
  return Opener(options, files, diagnostics).open();
}

}  // namespace cardlathe::designer
