#include "output/folder/ownership.h"

namespace cardlathe::folder {
namespace {

// A label is the source's, then a space and any role. The end of a source's name is told from a role by its
// path, or else by its extension.
std::pair<std::string, std::string> source_and_role(const Owner& owner) {
  const std::string& label = owner.label;
  if (!owner.path.empty() && Path(label).filename() == Path(owner.path).filename()) return {label, ""};
  const std::size_t space = label.rfind(' ');
  const bool has_role = space != std::string::npos && label.find_first_of("./", space) == std::string::npos;
  return has_role ? std::pair(label.substr(0, space), label.substr(space + 1))
                  : std::pair(label, std::string());
}

// Projects may share one template through links, each beside its own sheet.
bool is_same_source(const Path& a, const Path& b) {
  return real_path(a) == real_path(b) && real_path(a.parent_path()) == real_path(b.parent_path());
}

}  // namespace

Ownership::Ownership(Writer writer, const Path& folder)
    : writer_(std::move(writer)),
      folder_(real_path(folder)),
      owner_{writer_.role.empty() ? writer_.label : writer_.label + " " + writer_.role,
             writer_.source.empty() ? Path() : writer_.source.lexically_relative(folder_)} {}

Standing Ownership::standing_of(const Owner& recorded) const {
  if (recorded == owner_) return Standing::own;
  const std::scoped_lock lock(mutex_);
  const auto [slot, added] = known_.try_emplace(recorded);
  return added ? slot->second = look_for(recorded) : slot->second;
}

Standing Ownership::look_for(const Owner& recorded) const {
  if (recorded.label == owner_.label && (recorded.path.empty() || owner_.path.empty())) return Standing::own;
  const auto [label, role] = source_and_role(recorded);
  if (role != writer_.role || writer_.source.empty()) return Standing::other;
  // The path fails if the output folder itself was moved, so the label is tried in the folders around too.
  std::vector<Path> places;
  if (!recorded.path.empty()) places.push_back((folder_ / recorded.path).lexically_normal());
  for (const Path& start : {folder_, writer_.source}) {
    for (Path around = start; around.has_relative_path() && !label.empty();)
      places.push_back((around = around.parent_path()) / label);
  }
  for (const Path& place : places) {
    if (std::error_code error; std::filesystem::exists(place, error))
      return is_same_source(place, writer_.source) ? Standing::own : Standing::other;
  }
  return Standing::gone;
}

}  // namespace cardlathe::folder
