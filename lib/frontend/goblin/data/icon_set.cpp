#include "frontend/goblin/data/icon_set.h"

#include <fmt/format.h>

#include "base/strings.h"

namespace cardlathe::goblin {
namespace {

constexpr std::size_t kMaxAliasDepth = 32;
constexpr double kDefaultSide = 16;

// `chain` is an alias, its parents, the icon and the file; the first that has `key` gives it.
double inherited(const std::vector<const Json*>& chain, std::string_view key, double fallback) {
  for (const Json* link : chain) {
    if (const double* number = (*link)[key].number()) return *number;
  }
  return fallback;
}

int mirror(const std::vector<const Json*>& chain, std::string_view key) {
  const auto flips =
      std::ranges::count_if(chain, [&](const Json* link) { return (*link)[key] == Json(true); });
  return flips % 2 == 0 ? 1 : -1;
}

int quarter_turns(const std::vector<const Json*>& chain) {
  int turns = 0;
  for (const Json* link : chain) turns += static_cast<int>(std::fmod(inherited({link}, "rotate", 0), 4));
  return turns;
}

}  // namespace

IconSet IconSet::from_folder(std::string name, const Path& folder, Files& files) {
  IconSet set;
  set.name_ = std::move(name);
  set.folder_ = folder;
  set.files_ = &files;
  for (const std::string& file : files.list(folder)) {
    if (ascii_lower(file).ends_with(".svg")) set.entries_[Path(file).stem()].file = file;
  }
  return set;
}

Result<IconSet> IconSet::from_iconify(std::string name, std::string_view json) {
  Result<Json, JsonError> parsed = parse_json(without_byte_order_mark(json));
  if (!parsed) return Failure{parsed.error().message};
  if ((*parsed)["icons"].object() == nullptr) return Failure{"it has no `icons` object"};
  IconSet set;
  set.name_ = std::move(name);
  set.iconify_ = std::make_unique<const Json>(std::move(*parsed));
  for (const char* part : {"aliases", "icons"}) {
    const Json::Object* members = (*set.iconify_)[part].object();
    if (members == nullptr) continue;
    for (const auto& [icon, definition] : *members) set.entries_[icon].definition = &definition;
  }
  return set;
}

std::optional<std::string> IconSet::svg_of(const Entry& entry) const {
  std::vector<const Json*> chain = {entry.definition};
  while (const std::string* parent = (*chain.back())["parent"].string()) {
    const auto found = entries_.find(*parent);
    if (found == entries_.end() || chain.size() > kMaxAliasDepth) return std::nullopt;
    chain.push_back(found->second.definition);
  }
  const std::string* body = (*chain.back())["body"].string();
  if (body == nullptr) return std::nullopt;
  chain.push_back(iconify_.get());
  const Box view{inherited(chain, "left", 0), inherited(chain, "top", 0),
                 inherited(chain, "width", kDefaultSide), inherited(chain, "height", kDefaultSide)};
  const int turns = quarter_turns(chain);
  const Size size = turns % 2 == 0 ? view.size() : Size{view.height, view.width};
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {} {}">)svg"
      R"svg(<g transform="translate({} {}) rotate({}) scale({} {}) translate({} {})">{}</g></svg>)svg",
      size.width, size.height, size.width / 2, size.height / 2, turns * 90, mirror(chain, "hFlip"),
      mirror(chain, "vFlip"), -view.center().x, -view.center().y, *body);
}

ir::ResourceRef IconSet::find(std::string_view icon) {
  const auto found = entries_.find(icon);
  if (found == entries_.end()) return nullptr;
  Entry& entry = found->second;
  if (entry.picture) return entry.picture;
  const std::string id = fmt::format("icons:{}:{}", name_, icon);
  if (entry.definition == nullptr) {
    const Result<Path> path = files_->resolve(folder_, entry.file);
    entry.picture =
        path ? ir::Resource::from_file(id, *path) : ir::Resource::missing(id, path.error().message);
  } else if (std::optional<std::string> svg = svg_of(entry)) {
    entry.picture = ir::Resource::from_bytes(id, Bytes(std::move(*svg)));
  }
  if (entry.picture && prepare_picture) entry.picture = prepare_picture(entry.picture);
  return entry.picture;
}

std::vector<std::string_view> IconSet::names() const {
  std::vector<std::string_view> names;
  names.reserve(entries_.size());
  for (const auto& [name, entry] : entries_) names.push_back(name);
  return names;
}

}  // namespace cardlathe::goblin
