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
    project_.input = open_input(input_options(options_.source), diagnostics_);
    if (!project_.input) return std::nullopt;
    // Any input may have cards that meld.
    if (project_.cards && project_.cards->index() == nullptr &&
        project_.cards->search({}, diagnostics_) == nullptr)
      return std::nullopt;
    if (!options_.art.empty()) project_.art.emplace(options_.art, files_);
    return std::move(project_);
  }

 private:
  static Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

  std::optional<std::string> read(const std::string& path) { return read_input(path, files_, diagnostics_); }

  InputOptions input_options(const std::string& path) const {
    return {path, project_.language, options_.encoding, project_.cards.get(), &files_};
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
    files_.allow(folder_of(options_.cards));
    project_.cards = std::make_unique<CardFile>(input_options(options_.cards));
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
