#include "output/folder.h"

#include <dirent.h>
#include <sys/file.h>

#include <algorithm>
#include <utility>

#include "base/file_name.h"
#include "base/handle.h"
#include "base/hash.h"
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

std::uint64_t key_order(const FolderRecord::Entry* entry) { return entry->key.high; }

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
  const std::string text = record_text();
  earlier_text_ = hash_bytes(text);
  earlier_ = FolderRecord::parse(text);
  for (const Entry& entry : earlier_.entries()) earlier_by_key_.push_back(&entry);
  std::ranges::sort(earlier_by_key_, {},
                    [](const Entry* entry) { return std::pair(key_order(entry), entry->name); });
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

std::optional<EarlierFile> Folder::find_earlier(const Hash& key, const std::string& name) const {
  const auto with_key = std::ranges::lower_bound(earlier_by_key_, key.high, {}, key_order);
  if (with_key == earlier_by_key_.end() || (*with_key)->key != key) return std::nullopt;
  const Entry* found = earlier_.find(name);
  if (found == nullptr || found->key != key) found = *with_key;
  std::optional<std::string> bytes = read_regular_file(path_ / found->name);
  if (!bytes || hash_bytes(*bytes) != found->hash) return std::nullopt;
  return {{std::string(found->name), std::move(*bytes), found->recipe()}};
}

std::optional<Diagnostic> Folder::reuse(const std::string& name, const EarlierFile& file) {
  if (name != file.name) return write(name, file.bytes, file.recipe);
  const std::scoped_lock lock(mutex_);
  written_.add(name, owner_, earlier_.find(name)->hash, file.recipe);
  return std::nullopt;
}

void Folder::keep(const std::string& name, std::string_view bytes, const Recipe& recipe) {
  const Hash hash = hash_bytes(bytes);
  const std::scoped_lock lock(mutex_);
  written_.add(name, owner_, hash, recipe);
}

void Folder::adopt(StagedFile file) {
  const std::scoped_lock lock(mutex_);
  replacements_.push_back(std::move(file));
}

std::string Folder::record_text() const { return read_regular_file(path_ / kRecordName).value_or(""); }

Status Folder::write_record() const {
  Result<StagedFile> file = StagedFile::create(path_ / kRecordName);
  if (!file) return file.error();
  const Status written = written_.write([&](std::string_view text) { return file->append(text); });
  return written ? file->commit() : written;
}

// A source whose folder has been renamed is known by its file name and by writing the same files again.
std::set<std::string> Folder::own_names(const FolderRecord& record) const {
  std::set<std::string> names = {owner_};
  for (const Entry& entry : record.entries()) {
    const bool renamed = entry.owner() != owner_ && Path(entry.owner()).filename() == Path(owner_).filename();
    if (renamed && written_.find(entry.name) != nullptr) names.insert(entry.owner());
  }
  return names;
}

std::set<std::string> Folder::files_of_other_owners() {
  written_.sort();
  const FolderRecord record = FolderRecord::parse(record_text());
  const std::set<std::string> own = own_names(record);
  std::set<std::string> names;
  for (const Entry& entry : record.entries()) {
    if (!own.contains(entry.owner())) names.emplace(entry.name);
  }
  return names;
}

bool Folder::remove_if_unchanged(const Entry& entry) const {
  const Path file = path_ / entry.name;
  const std::optional<std::string> bytes = read_regular_file(file);
  std::error_code error;
  return !bytes || hash_bytes(*bytes) != entry.hash || files_.is_input(file) ||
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
  earlier_by_key_.clear();
  if (const std::string text = record_text(); hash_bytes(text) != earlier_text_)
    earlier_ = FolderRecord::parse(text);
  written_.sort();
  const std::set<std::string> own = own_names(earlier_);
  for (const Entry& entry : earlier_.entries()) {
    if (written_.find(entry.name) != nullptr) continue;
    const bool stale = prune && own.contains(entry.owner());
    if (!stale || !remove_if_unchanged(entry))
      written_.add(entry.name, entry.owner(), entry.hash, entry.recipe());
  }
  written_.sort();
  const Status recorded = written_.entries() == earlier_.entries() ? Done{} : write_record();
  written_ = {};
  return recorded ? std::nullopt : std::optional(cannot_write(path_ / kRecordName, recorded.error()));
}

}  // namespace cardlathe::output
