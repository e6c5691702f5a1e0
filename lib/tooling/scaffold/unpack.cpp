#include "tooling/scaffold/unpack.h"

#include "base/file_name.h"
#include "base/read_input.h"
#include "frontend/goblin/check/checker.h"
#include "frontend/goblin/compile.h"
#include "frontend/goblin/data/project_file.h"
#include "frontend/goblin/data/sheet_files.h"
#include "frontend/goblin/syntax/lexer.h"
#include "frontend/sheet/csv.h"
#include "ir/font_files.h"
#include "ir/ignoring_sink.h"
#include "tooling/scaffold/identifiers.h"
#include "tooling/scaffold/unique_names.h"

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

bool has_hidden_part(const Path& name) {
  return std::any_of(name.begin(), name.end(),
                     [](const Path& part) { return part.native().starts_with('.'); });
}

// Only for people and their programs: Cardlathe tells pictures apart by content.
std::string_view extension_of(std::string_view picture) {
  if (picture.starts_with("\xFF\xD8")) return ".jpg";
  if (picture.starts_with("RIFF")) return ".webp";
  if (picture.starts_with("GIF8")) return ".gif";
  if (picture.starts_with("II") || picture.starts_with("MM")) return ".tif";
  if (picture.substr(0, 8).ends_with("ftyp")) return ".avif";
  return trim(without_byte_order_mark(picture)).starts_with('<') ? ".svg" : ".png";
}

std::string_view extension_of_font(std::string_view font) {
  if (font.starts_with("wOF")) return font.starts_with("wOF2") ? ".woff2" : ".woff";
  return font.starts_with("OTTO") ? ".otf" : font.starts_with("ttcf") ? ".ttc" : ".ttf";
}

struct Discard final : ir::IgnoringSink {
  void diagnostic(const Diagnostic& /*diagnostic*/) override {}
};

class Unpacker {
 public:
  Unpacker(const goblin::ProjectFile& project, Files& files)
      : project_(project), files_(files), folder_(Path(project.file).parent_path()) {}

  Result<NewProject> run() {
    const Headers declared = check_code();
    find_files_beside();
    add_assets();
    add_fonts();
    add_sheets(declared);
    result_.files.insert(result_.files.begin(), {kSourceName, with_new_names(project_.code)});
    for (const NewFile& file : result_.files) {
      if (beside_.contains(file.name))
        return Failure{
            fmt::format("it reads `{}`, and unpacking makes another file of that name", file.name.native())};
    }
    for (auto& [name, bytes] : beside_) result_.files.push_back({name, std::move(bytes)});
    return std::move(result_);
  }

 private:
  using Headers = std::map<std::string, std::vector<std::string>>;  // By sheet.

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

  void add_fonts() {
    for (const auto& [name, font] : project_.fonts) {
      if (font.url.empty()) {
        const std::string_view bytes = font.bytes.view();
        result_.files.push_back(
            {fmt::format("assets/{}{}", name, extension_of_font(bytes)), std::string(bytes)});
      } else if (const Result<Path> own = files_.resolve_stem(folder_ / "assets", name, ir::kFontExtensions);
                 !own || own->empty()) {
        font_urls_["font:" + name] = font.url;
        result_.notes.push_back(
            fmt::format("The font `{}` is now named by its URL, which --fetch downloads.", name));
      }
    }
    if (!project_.malformed_fonts.empty())
      result_.notes.push_back(
          fmt::format("Malformed fonts are left out: {}.", quoted_list(project_.malformed_fonts)));
  }

  // A name is all of the text, or all of a string.
  std::string with_new_names(std::string_view text) const {
    if (const auto found = font_urls_.find(std::string(text)); found != font_urls_.end())
      return found->second;
    std::string changed = with_new_assets(text);
    for (const auto& [name, url] : font_urls_)
      changed = replace_all(changed, string_literal(name), string_literal(url));
    return changed;
  }

  // An asset's name may also be in a marker.
  std::string with_new_assets(std::string_view text) const {
    constexpr std::string_view kPrefix = "asset:";
    std::string changed;
    std::size_t done = 0;
    for (std::size_t at = text.find(kPrefix); at != std::string_view::npos && !renamed_.empty();
         at = text.find(kPrefix, at + 1)) {
      const bool is_marker = at > 0 && text[at - 1] == '{';
      if (at < done || (at > 0 && !is_marker && text[at - 1] != '"')) continue;
      const std::size_t begin = at + kPrefix.size();
      const std::size_t end = at == 0     ? text.size()
                              : is_marker ? begin + goblin::name_length(text.substr(begin))
                                          : text.find('"', begin);
      if (end == std::string_view::npos ||
          (is_marker && (end == begin || !text.substr(end).starts_with('}'))))
        continue;
      const auto found = renamed_.find(std::string(text.substr(begin, end - begin)));
      if (found == renamed_.end()) continue;
      changed.append(text.substr(done, begin - done)).append(found->second);
      done = end;
    }
    return changed.append(text.substr(done));
  }

  // A project's rows may lack a declared column, or a whole sheet, but a CSV file may not.
  Headers check_code() {
    const goblin::Options options;
    goblin::Resources resources(files_, folder_, options, &project_);
    goblin::Program program;
    Diagnostics mistakes;
    goblin::check({Source(project_.file, project_.code), folder_}, options, resources, program, mistakes);
    if (mistakes.has_errors())
      result_.notes.emplace_back(
          "The code has errors, which `tmplc check` lists. Pictures and sheets beside the project are not "
          "copied.");
    Headers headers;
    for (const goblin::Sheet& sheet : program.sheets) {
      const Path file = sheet.file != nullptr ? *goblin::file_of(sheet, files_) : Path();
      for (const Path& translation : goblin::translations_of(sheet, file, files_))
        files_.note_input(translation);
      if (sheet.file != nullptr) continue;
      std::vector<std::string>& own = headers[std::string(sheet.name.text)];
      for (const goblin::Column& column : sheet.columns) own.push_back(column.header);
    }
    return headers;
  }

  void add_sheets(const Headers& declared) {
    Headers sheets = declared;
    for (const auto& [name, rows] : project_.sheets) sheets[name];
    // Rows that no Sheet reads give way to a file that one does.
    const auto is_usable = [&](const std::string& name) {
      return goblin::is_name(name) && name.size() <= kMaxNameBytes &&
             (declared.contains(name) || !beside_.contains(name + ".csv"));
    };
    UniqueNames names;
    for (const auto& [name, bytes] : beside_) {
      if (name.extension() == ".csv") names.reserve(name.stem().native());
    }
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
    std::string text = sheet::csv_record(headers);
    std::size_t number = 0;
    for (const Json& row : rows) {
      std::vector<std::string> cells(headers.size());
      for (const Json::Member& cell : *row.object())
        cells[positions.at(cell.key)] = with_new_names(*cell.value.string());
      if (numbered) cells.back() = std::to_string(++number);
      text += sheet::csv_record(cells);
    }
    return text;
  }

  // A project may also read pictures, fonts, sheets and imports that lie beside it.
  void find_files_beside() {
    Discard sink;
    goblin::compile(project_.file, {}, files_, sink);
    const Path folder = real_path(folder_);
    std::vector<std::string> copied;
    std::vector<std::string> hidden;
    for (const Path& input : files_.inputs()) {
      if (real_path(input) == real_path(project_.file) || !is_inside(input, folder)) continue;
      const Path name = input.lexically_relative(folder);
      Result<std::string> bytes = files_.read_named(folder, name.native());
      if (!bytes) continue;
      // A stranger's project must not carry off what is private.
      const bool is_hidden =
          has_hidden_part(name) || has_hidden_part(real_path(input).lexically_relative(folder));
      (is_hidden ? hidden : copied).push_back(name);
      if (!is_hidden) beside_[name] = std::move(*bytes);
    }
    if (!copied.empty())
      result_.notes.push_back(fmt::format("Copied from beside the project: {}.", quoted_list(copied)));
    if (!hidden.empty())
      result_.notes.push_back(fmt::format("Hidden, so not copied: {}.", quoted_list(hidden)));
  }

  inline static const Json::Array kNoRows;

  const goblin::ProjectFile& project_;
  Files& files_;
  Path folder_;
  std::map<std::string, std::string> renamed_;
  std::map<std::string, std::string> font_urls_;  // By `font:Name`.
  std::map<Path, std::string> beside_;
  NewProject result_;
};

}  // namespace

std::optional<NewProject> unpack(const Path& file, Files& files, Diagnostics& diagnostics) {
  if (!goblin::is_project_file(file)) {
    diagnostics.add(fatal(code::kUsage, fmt::format("`{}` is not named like a project", file.native()),
                          "a project's name ends in .cardgoblin.json"));
    return std::nullopt;
  }
  std::optional<std::string> text = read_input(file, files, diagnostics);
  if (!text) return std::nullopt;
  const std::optional<goblin::ProjectFile> project =
      goblin::read_project_file(Source(file, std::move(*text)), diagnostics);
  if (!project) return std::nullopt;
  files.allow(file.parent_path());
  Result<NewProject> unpacked = Unpacker(*project, files).run();
  if (unpacked) return std::move(*unpacked);
  diagnostics.add(fatal(code::kCannotWrite,
                        fmt::format("cannot unpack `{}`: {}", file.native(), unpacked.error().message),
                        "rename that file, in the code too"));
  return std::nullopt;
}

}  // namespace cardlathe::scaffold
