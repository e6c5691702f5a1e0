#include "output/folder/folder_record.h"

#include <algorithm>

#include "base/json.h"
#include "base/json_writer.h"
#include "base/strings.h"

namespace cardlathe::folder {
namespace {

constexpr std::size_t kPieceBytes = 64 << 10;

std::string text_of(const Json& json) { return json.string() != nullptr ? *json.string() : ""; }

}  // namespace

FolderRecord FolderRecord::parse(std::string_view text) {
  FolderRecord record;
  for (const std::string_view line : split(text, "\n")) {
    const Result<Json, JsonError> json = parse_json(line);
    if (!json) continue;
    const std::string* name = (*json)["file"].string();
    const std::string* owner = (*json)["source"].string();
    const std::string* hash = (*json)["hash"].string();
    // The record may have come with a stranger's repository.
    if (name == nullptr || owner == nullptr || hash == nullptr ||
        name->find_first_of(std::string_view("/\0", 2)) != std::string::npos)
      continue;
    const auto hash_at = [&](const char* key) { return Hash::from_hex(text_of((*json)[key])); };
    record.add(*name, {*owner, text_of((*json)["path"])}, hash_at("hash"),
               {hash_at("key"), text_of((*json)["svg"]), json->find("problems") != nullptr, hash_at("card"),
                hash_at("content"), json->find("errors") != nullptr});
  }
  record.sort();
  return record;
}

std::string FolderRecord::Entry::line() const {
  std::string text;
  JsonWriter json(text);
  json.begin_object().member("file", name).member("source", owner().label);
  if (!owner().path.empty()) json.member("path", owner().path);
  json.member("hash", hash.hex());
  for (const auto& [word, value] : {std::pair{"key", key}, {"card", card}, {"content", content}}) {
    if (value != Hash()) json.member(word, value.hex());
  }
  if (!origin->svg_renderer.empty()) json.member("svg", origin->svg_renderer);
  if (origin->has_problems) json.member("problems", true);
  if (origin->has_errors) json.member("errors", true);
  json.end_object();
  return text + '\n';
}

Status FolderRecord::write(const std::function<Status(std::string_view)>& out) const {
  std::string text;
  for (const Entry& entry : entries_) {
    text += entry.line();
    if (text.size() < kPieceBytes) continue;
    if (Status written = out(text); !written) return written;
    text.clear();
  }
  return out(text);
}

void FolderRecord::add(std::string_view name, const Owner& owner, const Hash& hash, const Recipe& recipe) {
  char* kept = static_cast<char*>(names_->allocate(name.size() + 1, 1));
  std::ranges::copy(name, kept);
  const Origin& origin =
      *origins_.insert({owner, recipe.svg_renderer, recipe.has_problems, recipe.has_errors}).first;
  entries_.push_back({{kept, name.size()}, hash, recipe.key, recipe.card, recipe.content, &origin, added_++});
}

void FolderRecord::sort() {
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.name, entry.order); });
  const auto first_kept = std::unique(entries_.rbegin(), entries_.rend(),
                                      [](const Entry& a, const Entry& b) { return a.name == b.name; });
  entries_.erase(entries_.begin(), first_kept.base());
  sorted_ = entries_.size();
}

const FolderRecord::Entry* FolderRecord::find(std::string_view name) const {
  const auto end = entries_.begin() + static_cast<std::ptrdiff_t>(sorted_);
  const auto found = std::ranges::lower_bound(entries_.begin(), end, name, {}, &Entry::name);
  return found != end && found->name == name ? &*found : nullptr;
}

}  // namespace cardlathe::folder
