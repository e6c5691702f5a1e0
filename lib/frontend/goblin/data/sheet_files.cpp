#include "frontend/goblin/data/sheet_files.h"

#include "base/address.h"
#include "base/strings.h"
#include "frontend/goblin/data/fetched_sheet.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::goblin {

std::optional<Path> file_of(const Sheet& sheet, const Files& files) {
  const Path& folder = sheet.name.site.script->folder;
  if (sheet.file != nullptr) {
    if (is_url(trim(sheet.file->text))) return saved_sheet(folder, sheet.file->text);
    const Result<Path> file = files.find(folder, sheet.file->text);
    return file ? *file : folder / sheet.file->text;
  }
  const std::vector<Path> found = namesakes_of(sheet, files);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Path> namesakes_of(const Sheet& sheet, const Files& files) {
  const Path& folder = sheet.name.site.script->folder;
  std::vector<Path> exact;
  std::vector<Path> loose;
  for (const std::string_view extension : sheet::kExtensions) {
    const std::string name = fmt::format("{}{}", sheet.name.text, extension);
    if (files.exists(folder / name)) {
      exact.push_back(folder / name);
    } else if (const Result<Path> file = files.find(folder, name); !file || files.exists(*file)) {
      // Reading a name that fits several files says so.
      loose.push_back(file ? *file : folder / name);
    }
  }
  // A Sheet without columns needs no file, so it takes none on a guess.
  if (exact.empty() && sheet.columns.empty()) return {};
  exact.insert(exact.end(), loose.begin(), loose.end());
  return exact;
}

std::vector<std::string> translation_stems(const Sheet& sheet, const Path& file) {
  std::vector<std::string> stems = {std::string(sheet.name.text)};
  // A workbook may hold several Sheets.
  const std::string extension = ascii_lower(file.extension().native());
  if (!file.empty() && extension != ".xlsx" && extension != ".ods") stems.push_back(file.stem());
  return stems;
}

std::vector<Path> translations_of(const Sheet& sheet, const Path& file, Files& files) {
  std::vector<Path> found;
  if (!sheet.key) return found;
  const bool fetched = sheet.file != nullptr && is_url(trim(sheet.file->text));
  const Path folder = file.empty() || fetched ? sheet.name.site.script->folder : file.parent_path();
  const std::vector<std::string> stems = translation_stems(sheet, file);
  for (const std::string& listed : files.list(folder)) {
    const Path name = listed;
    if (name.extension() == ".csv" && name.stem().has_extension() &&
        std::ranges::count(stems, name.stem().stem().native()) > 0 && files.resolve(folder, listed))
      found.push_back(folder / name);
  }
  return found;
}

}  // namespace cardlathe::goblin
