#include "scaffold/unpack.h"

#include <set>

#include "base/cannot_read.h"
#include "base/file_name.h"
#include "goblin/checker.h"
#include "goblin/compile.h"
#include "goblin/lexer.h"
#include "goblin/project_file.h"
#include "scaffold/unique_names.h"

namespace cardlathe::scaffold {
namespace {

// File systems take 255.
constexpr std::size_t kMaxNameBytes = 240;
constexpr std::size_t kMaxAssetFolders = 8;

// One harmless name, with no dot that could make it another sheet's translation.
std::string flattened(std::string_view name) {
  const std::string_view kept = first_code_points(name, kMaxNameBytes / 4 - 4);
  std::string flat;
  for (std::size_t offset = 0; offset < kept.size();)
    append_to_file_name(flat, next_code_point(kept, offset));
  return flat.empty() ? "_" : replace_all(flat, ".", "_");
}

// Whether `assets/NAME.png` is a file that lies where its name says.
bool is_usable_asset_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, "/");
  return parts.size() <= kMaxAssetFolders && std::ranges::none_of(parts, [](std::string_view part) {
           return part.empty() || part.size() > kMaxNameBytes || part.starts_with('.') ||
                  std::ranges::any_of(part, [](unsigned char c) { return c < ' ' || c == '\\'; });
         });
}

// Only for people and their programs: Cardlathe tells pictures apart by content.
std::string_view extension_of(std::string_view picture) {
  if (picture.starts_with("\xFF\xD8")) return ".jpg";
  if (picture.starts_with("RIFF")) return ".webp";
  return trim(without_byte_order_mark(picture)).starts_with('<') ? ".svg" : ".png";
}

class Discard final : public ir::Sink {
 public:
  void diagnostic(const Diagnostic& /*diagnostic*/) override {}
  void project(const ir::Project& /*project*/) override {}
  void deck(const ir::DeckRef& /*deck*/) override {}
  void card(ir::Card /*card*/) override {}
  void end(const ir::End& /*end*/) override {}
};

class Unpacker {
 public:
  Unpacker(const goblin::ProjectFile& project, Files& files)
      : project_(project), files_(files), folder_(Path(project.file).parent_path()) {}

  NewProject run() {
    add_assets();
    add_sheets();
    result_.files.insert(result_.files.begin(), {kSourceName, with_new_names(project_.code)});
    add_files_beside();
    return std::move(result_);
  }

 private:
  void add_assets() {
    UniqueNames names;
    for (const auto& [name, bytes] : project_.assets) {
      if (is_usable_asset_name(name)) names.reserve(name);
    }
    for (const auto& [name, bytes] : project_.assets) {
      const std::string stem = is_usable_asset_name(name) ? name : names.take(flattened(name), "-");
      if (stem != name) {
        renamed_[name] = stem;
        result_.notes.push_back(
            fmt::format("The asset `{}` is now `{}`. Code that puts that name together from parts must be "
                        "changed by hand.",
                        abbreviate(name), stem));
      }
      result_.files.push_back(
          {fmt::format("assets/{}{}", stem, extension_of(bytes.view())), std::string(bytes.view())});
    }
  }

  std::string with_new_names(std::string text) const {
    for (const auto& [before, after] : renamed_) {
      if (text == "asset:" + before) return "asset:" + after;
      text = replace_all(text, fmt::format("\"asset:{}\"", before), fmt::format("\"asset:{}\"", after));
      // With anything but a name, this is no marker.
      if (goblin::is_name(before))
        text = replace_all(text, fmt::format("{{asset:{}}}", before), fmt::format("{{asset:{}}}", after));
    }
    return text;
  }

  // A project's rows may lack a declared column, or a whole sheet, but a CSV file may not.
  std::map<std::string, std::vector<std::string>> declared_headers() {
    const goblin::Options options;
    goblin::Resources resources(files_, folder_, options, &project_);
    goblin::Program program;
    goblin::Findings findings;
    goblin::check({Source(project_.file, project_.code), folder_}, options, resources, program, findings);
    if (findings.failed()) result_.notes.emplace_back("The code has errors, which `tmplc check` lists.");
    std::map<std::string, std::vector<std::string>> headers;
    for (const goblin::Sheet& sheet : program.sheets) {
      if (sheet.file != nullptr) continue;
      std::vector<std::string>& own = headers[std::string(sheet.name.text)];
      for (const goblin::Column& column : sheet.columns) own.push_back(column.header);
    }
    return headers;
  }

  void add_sheets() {
    std::map<std::string, std::vector<std::string>> sheets = declared_headers();
    for (const auto& [name, rows] : project_.sheets) sheets[name];
    const auto is_usable = [](const std::string& name) {
      return goblin::is_name(name) && name.size() <= kMaxNameBytes;
    };
    UniqueNames names;
    for (const auto& [name, headers] : sheets) {
      if (is_usable(name)) names.reserve(name);
    }
    for (const auto& [name, headers] : sheets) {
      const std::string file = (is_usable(name) ? name : names.take(flattened(name), "-")) + ".csv";
      if (!is_usable(name))
        result_.notes.push_back(fmt::format("The sheet `{}` is in `{}`.", abbreviate(name), file));
      const auto rows = project_.sheets.find(name);
      result_.files.push_back(
          {file, csv_of(headers, rows != project_.sheets.end() ? rows->second : kNoRows)});
    }
  }

  // Cells that no column reads are kept too, after the declared ones.
  std::string csv_of(const std::vector<std::string>& declared, const Json::Array& rows) const {
    std::vector<std::string> headers;
    std::map<std::string, std::size_t> positions;
    const auto add = [&](const std::string& header) {
      if (positions.emplace(header, headers.size()).second) headers.push_back(header);
    };
    for (const std::string& header : declared) add(header);
    for (const Json& row : rows) {
      for (const Json::Member& cell : *row.object()) add(cell.key);
    }
    // Without columns every row counts, so none may be blank.
    const bool numbered = declared.empty();
    if (numbered) headers.emplace_back("#");
    std::string text = csv_record(headers);
    std::size_t number = 0;
    for (const Json& row : rows) {
      std::vector<std::string> cells(headers.size());
      for (const Json::Member& cell : *row.object())
        cells[positions.at(cell.key)] = with_new_names(*cell.value.string());
      if (numbered) cells.back() = std::to_string(++number);
      text += csv_record(cells);
    }
    return text;
  }

  // A project may also read pictures, fonts and imports that lie beside it.
  void add_files_beside() {
    Discard sink;
    goblin::compile(project_.file, {}, files_, sink);
    const Path folder = real_path(folder_);
    std::set<Path> names;
    for (const NewFile& file : result_.files) names.insert(file.name);
    for (const Path& input : files_.inputs()) {
      if (input == real_path(project_.file) || !is_inside(input, folder) || !files_.exists(input)) continue;
      const Path name = input.lexically_relative(folder);
      Result<std::string> bytes = files_.read(input);
      if (bytes && !names.contains(name)) result_.files.push_back({name, std::move(*bytes)});
    }
  }

  inline static const Json::Array kNoRows;

  const goblin::ProjectFile& project_;
  Files& files_;
  Path folder_;
  std::map<std::string, std::string> renamed_;
  NewProject result_;
};

}  // namespace

std::optional<NewProject> unpack(const Path& file, Files& files, Diagnostics& diagnostics) {
  if (!goblin::is_project_file(file)) {
    diagnostics.add(fatal(code::kUsage, fmt::format("`{}` is not named like a project", file.native()),
                          "a project's name ends in .cardgoblin.json"));
    return std::nullopt;
  }
  Result<std::string> text = files.read(file);
  if (!text) {
    diagnostics.add(cannot_read(file.native(), text.error().message));
    return std::nullopt;
  }
  goblin::Findings findings;
  const std::optional<goblin::ProjectFile> project =
      goblin::read_project_file(Source(file, std::move(*text)), findings);
  for (Diagnostic& diagnostic : findings.take()) diagnostics.add(std::move(diagnostic));
  if (!project) return std::nullopt;
  files.allow(file.parent_path());
  return Unpacker(*project, files).run();
}

}  // namespace cardlathe::scaffold
