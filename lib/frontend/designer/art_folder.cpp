#include "frontend/designer/art_folder.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/phrases.h"
#include "ir/picture_files.h"

namespace cardlathe::designer {
namespace {

// File names cannot hold all of a card's punctuation, so none of it counts.
std::string key_of(std::string_view name) { return slug(fold_name(name), ""); }

// What stands outside brackets, and what inside.
std::pair<std::string, std::string> name_and_notes(std::string_view stem) {
  std::string name;
  std::string notes;
  int depth = 0;
  for (const char c : stem) {
    depth += c == '(' || c == '[' || c == '{' ? 1 : 0;
    (depth > 0 ? notes : name) += c;
    depth -= depth > 0 && (c == ')' || c == ']' || c == '}') ? 1 : 0;
  }
  return {name, notes};
}

std::vector<Path> pictures_under(const Path& folder) {
  namespace fs = std::filesystem;
  std::vector<Path> pictures;
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, fs::directory_options::skip_permission_denied, error), end;
       it != end; it.increment(error)) {
    if (it->path().filename().native().starts_with('.')) {
      it.disable_recursion_pending();
    } else if (ir::has_picture_extension(it->path())) {
      pictures.push_back(it->path().lexically_relative(folder));
    }
  }
  std::ranges::sort(pictures);
  return pictures;
}

}  // namespace

ArtFolder::ArtFolder(const Path& folder, Files& files) : folder_(folder) {
  files.allow(folder);
  for (const Path& path : pictures_under(folder)) {
    const auto [name, notes] = name_and_notes(path.stem().native());
    by_name_[key_of(name)].push_back({path, notes});
    // A few cards have brackets in their names.
    if (const std::string whole = key_of(path.stem().native()); whole != key_of(name))
      by_name_[whole].push_back({path, ""});
  }
  by_name_.erase("");
}

std::optional<Art> ArtFolder::find(std::string_view name, const CardData& card, Problems& warnings) const {
  const auto found = by_name_.find(key_of(name));
  if (found == by_name_.end()) return std::nullopt;
  const auto rank = [&](const File& file) {
    const bool same_set = has_word(file.notes, card.set);
    return std::tuple(!same_set, !(same_set && has_word(file.notes, card.collector_number)),
                      !file.notes.empty());
  };
  const File& best = *std::ranges::min_element(found->second, {}, rank);
  if (const auto equal = std::ranges::count(found->second, rank(best), rank); equal > 1) {
    warnings.push_back({.code = code::kArtByName,
                        .severity = Severity::warning,
                        .message = fmt::format("{} pictures have its name, and `{}` is used", equal,
                                               abbreviate(best.path, 120)),
                        .hint = "name the one you want without brackets, or add the card's set in brackets"});
  }
  return Art{{best.path, folder_}};
}

void ArtFolder::supply(Design& design, Problems& warnings) const {
  std::vector<std::string_view> all_names;
  all_names.reserve(design.faces.size());
  for (const Face& face : design.faces) all_names.emplace_back(face.name);
  const std::string whole_name = join(all_names, " // ");
  for (Face& face : design.faces) {
    std::vector<std::string_view> names;
    for (const auto& [language, name] : face.thematic_name) names.emplace_back(name);
    names.emplace_back(face.name);
    for (const auto& [language, name] : face.printed_names) names.emplace_back(name);
    if (&face == &design.faces.front() || design.card.layout == "split") names.emplace_back(whole_name);
    for (const std::string_view name : names) {
      if (!face.art) face.art = find(name, design.card, warnings);
    }
  }
}

}  // namespace cardlathe::designer
