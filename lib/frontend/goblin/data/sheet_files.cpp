#include "frontend/goblin/data/sheet_files.h"

#include "base/strings.h"

namespace cardlathe::goblin {

std::optional<Path> file_of(const Sheet& sheet, const Files& files) {
  const Path& folder = sheet.name.site.script->folder;
  if (sheet.file != nullptr) return folder / sheet.file->text;
  for (const char* extension : {".csv", ".xlsx"}) {
    if (Path file = folder / fmt::format("{}{}", sheet.name.text, extension); files.exists(file)) return file;
  }
  return std::nullopt;
}

std::vector<std::string> translation_stems(const Sheet& sheet, const Path& file) {
  std::vector<std::string> stems = {std::string(sheet.name.text)};
  // A workbook may hold several Sheets.
  if (!file.empty() && ascii_lower(file.extension().native()) != ".xlsx") stems.push_back(file.stem());
  return stems;
}

std::vector<Path> translations_of(const Sheet& sheet, const Path& file, Files& files) {
  std::vector<Path> found;
  if (!sheet.key) return found;
  const Path folder = file.empty() ? sheet.name.site.script->folder : file.parent_path();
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
