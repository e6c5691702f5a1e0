#include "output/folder.h"

#include <dirent.h>
#include <sys/file.h>

#include <utility>

#include "base/file_name.h"
#include "base/handle.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/json_writer.h"
#include "base/strings.h"

namespace cardlathe::output {
namespace {

// Leaves room for `-front.png` within the 255 bytes of most file systems.
constexpr std::size_t kMaxStemBytes = 230;

std::optional<Diagnostic> refuse_if_input(const Path& path, const Files& files) {
  if (!files.is_input(path)) return std::nullopt;
  return fatal(code::kCannotWrite,
               fmt::format("`{}` is an input of this run, so it is not overwritten", path.string()),
               "write somewhere else");
}

// A link is not followed, since it may lead anywhere.
std::optional<std::string> read_regular_file(const Path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error))) return std::nullopt;
  Result<std::string> bytes = read_file(path);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

void close_folder(DIR* folder) { closedir(folder); }

// Shards that render into one folder take turns at its record.
Handle<DIR, close_folder> lock_folder(const Path& path) {
  Handle<DIR, close_folder> folder(opendir(path.c_str()));
  if (folder) flock(dirfd(folder.get()), LOCK_EX);
  return folder;
}

}  // namespace

std::string safe_file_stem(std::string_view stem) {
  std::string safe;
  for (std::size_t offset = 0; offset < stem.size();) {
    // Stems that differ only in the part that is cut off must stay different.
    if (safe.size() + 20 > kMaxStemBytes && stem.size() > kMaxStemBytes)
      return safe + "-" + hash_bytes(stem).hex().substr(0, 12);
    append_to_file_name(safe, next_code_point(stem, offset));
  }
  return safe;
}

Diagnostic cannot_write(const Path& path, const Failure& cause) {
  return fatal(code::kCannotWrite, fmt::format("cannot write `{}`: {}", path.string(), cause.message));
}

std::optional<Diagnostic> commit_output(StagedFile& file, const Files& files) {
  if (auto refusal = refuse_if_input(file.target(), files)) return refusal;
  const Status renamed = file.commit();
  return renamed ? std::nullopt : std::optional(cannot_write(file.target(), renamed.error()));
}

std::optional<Diagnostic> Folder::open() {
  std::error_code error;
  std::filesystem::create_directories(path_, error);
  if (error) return cannot_write(path_, {ascii_lower(error.message())});
  remove_abandoned_files(path_);
  earlier_text_ = record_text();
  earlier_ = parse_record(earlier_text_);
  for (const auto& [name, entry] : earlier_) earlier_name_of_key_.emplace(entry.recipe.key, name);
  return std::nullopt;
}

std::optional<Diagnostic> Folder::write(const std::string& name, std::string_view bytes,
                                        const Recipe& recipe) {
  const Path target = path_ / name;
  std::error_code error;
  const bool exists = std::filesystem::exists(std::filesystem::symlink_status(target, error));
  if (!exists || read_regular_file(target) != bytes) {
    Result<StagedFile> file = StagedFile::write(target, bytes);
    const Status written = !file ? file.error() : exists ? Status(Done{}) : file->commit();
    if (!written) return cannot_write(target, written.error());
    if (exists) adopt(std::move(*file));
  }
  keep(name, bytes, recipe);
  return std::nullopt;
}

std::optional<EarlierFile> Folder::find_earlier(const std::string& key, const std::string& name) const {
  const auto with_key = earlier_name_of_key_.find(key);
  if (with_key == earlier_name_of_key_.end()) return std::nullopt;
  auto found = earlier_.find(name);
  if (found == earlier_.end() || found->second.recipe.key != key)
    found = earlier_.find(std::string(with_key->second));
  std::optional<std::string> bytes = read_regular_file(path_ / found->first);
  if (!bytes || hash_bytes(*bytes).hex() != found->second.hash) return std::nullopt;
  return {{found->first, std::move(*bytes), found->second.recipe}};
}

std::optional<Diagnostic> Folder::reuse(const std::string& name, const EarlierFile& file) {
  if (name != file.name) return write(name, file.bytes, file.recipe);
  const std::scoped_lock lock(mutex_);
  written_[name] = {owner_, earlier_.at(name).hash, file.recipe};
  return std::nullopt;
}

void Folder::keep(const std::string& name, std::string_view bytes, const Recipe& recipe) {
  Entry entry{owner_, hash_bytes(bytes).hex(), recipe};
  const std::scoped_lock lock(mutex_);
  written_[name] = std::move(entry);
}

void Folder::adopt(StagedFile file) {
  const std::scoped_lock lock(mutex_);
  replacements_.push_back(std::move(file));
}

std::string Folder::record_text() const { return read_regular_file(path_ / kRecordName).value_or(""); }

Folder::Record Folder::parse_record(std::string_view text) {
  Record entries;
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
    Entry& entry = entries[*name] = {*owner, *hash};
    if (const std::string* key = (*json)["key"].string()) entry.recipe.key = *key;
    if (const std::string* svg = (*json)["svg"].string()) entry.recipe.svg_renderer = *svg;
    entry.recipe.has_problems = json->find("problems") != nullptr;
  }
  return entries;
}

std::string Folder::format_record(const Record& record) {
  std::string text;
  for (const auto& [name, entry] : record) {
    JsonWriter json(text);
    json.begin_object().member("file", name).member("source", entry.owner).member("hash", entry.hash);
    if (!entry.recipe.key.empty()) json.member("key", entry.recipe.key);
    if (!entry.recipe.svg_renderer.empty()) json.member("svg", entry.recipe.svg_renderer);
    if (entry.recipe.has_problems) json.member("problems", true);
    json.end_object();
    text += '\n';
  }
  return text;
}

// A source whose folder has been renamed is known by its file name and by writing the same files again.
std::set<std::string> Folder::own_names(const Record& record) const {
  std::set<std::string> names = {owner_};
  for (const auto& [name, entry] : record) {
    const bool renamed = entry.owner != owner_ && Path(entry.owner).filename() == Path(owner_).filename();
    if (renamed && written_.contains(name)) names.insert(entry.owner);
  }
  return names;
}

std::set<std::string> Folder::files_of_other_owners() const {
  const Record record = parse_record(record_text());
  const std::set<std::string> own = own_names(record);
  std::set<std::string> names;
  for (const auto& [name, entry] : record) {
    if (!own.contains(entry.owner)) names.insert(name);
  }
  return names;
}

bool Folder::remove_if_unchanged(const std::string& name, const Entry& entry) const {
  const Path file = path_ / name;
  const std::optional<std::string> bytes = read_regular_file(file);
  std::error_code error;
  return !bytes || hash_bytes(*bytes).hex() != entry.hash || files_.is_input(file) ||
         std::filesystem::remove(file, error);
}

std::optional<Diagnostic> Folder::commit(bool prune) {
  std::ranges::sort(replacements_, {}, &StagedFile::target);
  for (const StagedFile& file : replacements_) {
    if (auto refusal = refuse_if_input(file.target(), files_)) return refusal;
  }
  for (StagedFile& file : replacements_) {
    if (auto failure = commit_output(file, files_)) return failure;
  }
  const auto lock = lock_folder(path_);
  const std::string before = record_text();
  Record earlier = before == earlier_text_ ? std::move(earlier_) : parse_record(before);
  const std::set<std::string> own = own_names(earlier);
  for (auto& [name, entry] : earlier) {
    const bool stale = prune && own.contains(entry.owner) && !written_.contains(name);
    if (!stale || !remove_if_unchanged(name, entry)) written_.emplace(name, std::move(entry));
  }
  const std::string record = format_record(std::exchange(written_, {}));
  if (record == before) return std::nullopt;
  const Status recorded = write_file(path_ / kRecordName, record);
  return recorded ? std::nullopt : std::optional(cannot_write(path_ / kRecordName, recorded.error()));
}

}  // namespace cardlathe::output
