#include "output/folder/folder.h"

#include <algorithm>
#include <utility>

#include "base/file_name.h"
#include "base/hash.h"
#include "base/strings.h"
#include "output/folder/folder_change.h"

namespace cardlathe::folder {
namespace {

// Leaves room for `-front.png` within the 255 bytes of most file systems.
constexpr std::size_t kMaxStemBytes = 230;

// A link is not followed, since it may lead anywhere.
std::optional<std::string> read_regular_file(const Path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error))) return std::nullopt;
  Result<std::string> bytes = read_file(path);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

std::uint64_t key_order(const FolderRecord::Entry* entry) { return entry->key.high; }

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

Folder::~Folder() {
  if (!journal_) return;
  const FolderLock lock = lock_folder(path_);
  if (recover(*journal_)) journal_->remove();
}

// Takes into the record those of its files that arrived.
bool Folder::recover(const Journal& journal) const {
  const FolderRecord noted = FolderRecord::parse(journal.text());
  std::optional<FolderRecord> record;
  for (const Entry& entry : noted.entries()) {
    if (!is_unchanged(entry)) continue;
    if (!record) record = FolderRecord::parse(record_text());
    record->add(entry.name, entry.owner(), entry.hash, entry.recipe());
  }
  if (!record) return true;
  record->sort();
  Result<StagedFile> file = stage_record(*record);
  return file && file->commit();
}

Checked Folder::open(std::string_view shard) {
  if (Checked checked = make_folder(path_); !checked) return checked;
  journal_ = Journal::take(path_, fmt::format("{}\n{}", owner_, shard));
  const FolderLock lock = lock_folder(path_);
  const Journal::Others others = Journal::others(path_, journal_ ? &*journal_ : nullptr);
  if (journal_) recover(*journal_);
  for (const Journal& abandoned : others.abandoned) {
    if (recover(abandoned)) abandoned.remove();
  }
  if (others.alive == 0) remove_abandoned_files(path_);
  remove_twin(path_);
  const std::string text = record_text();
  earlier_text_ = hash_bytes(text);
  earlier_ = FolderRecord::parse(text);
  for (const Entry& entry : earlier_.entries()) earlier_by_key_.push_back(&entry);
  std::ranges::sort(earlier_by_key_, {},
                    [](const Entry* entry) { return std::pair(key_order(entry), entry->name); });
  return Done{};
}

Checked Folder::write(const std::string& name, std::string_view bytes, const Recipe& recipe) {
  const Path target = path_ / name;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::symlink_status(target, error);
  if (std::filesystem::is_directory(status)) return cannot_write(target, {"it is a folder"});
  const bool exists = std::filesystem::exists(status);
  const Hash hash = hash_bytes(bytes);
  if (!exists || read_regular_file(target) != bytes) {
    if (journal_) {
      const FolderRecord::Origin origin{owner_, recipe.svg_renderer, recipe.has_problems};
      journal_->note(Entry{name, hash, recipe.key, &origin}.line());
    }
    const bool waits = exists || all_or_nothing_;
    Result<StagedFile> file = StagedFile::write(target, bytes);
    const Status written = !file ? file.error() : waits ? Status(Done{}) : file->commit();
    if (!written) return cannot_write(target, written.error());
    if (waits) adopt(std::move(*file));
  }
  const std::scoped_lock lock(mutex_);
  written_.add(name, owner_, hash, recipe);
  return Done{};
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

Checked Folder::reuse(const std::string& name, const EarlierFile& file) {
  if (name != file.name) return write(name, file.bytes, file.recipe);
  const std::scoped_lock lock(mutex_);
  written_.add(name, owner_, earlier_.find(name)->hash, file.recipe);
  return Done{};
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

Result<StagedFile> Folder::stage_record(const FolderRecord& record) const {
  Result<StagedFile> file = StagedFile::create(path_ / kRecordName);
  if (!file) return file;
  Status written = record.write([&](std::string_view text) { return file->append(text); });
  if (written) written = file->close();
  if (!written) return written.error();
  return file;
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

bool Folder::holds_from_earlier(const std::string& name) const {
  const Entry* entry = earlier_.find(name);
  return entry != nullptr && entry->owner() == owner_ && files_.exists(path_ / name);
}

bool Folder::is_unchanged(const Entry& entry) const {
  const std::optional<std::string> bytes = read_regular_file(path_ / entry.name);
  return bytes && hash_bytes(*bytes) == entry.hash;
}

// Completes the new record, and returns the files to delete.
std::vector<std::string> Folder::keep_earlier_entries(bool prune) {
  earlier_by_key_.clear();
  if (const std::string text = record_text(); hash_bytes(text) != earlier_text_)
    earlier_ = FolderRecord::parse(text);
  written_.sort();
  const std::set<std::string> own = own_names(earlier_);
  std::vector<std::string> stale;
  for (const Entry& entry : earlier_.entries()) {
    if (written_.find(entry.name) != nullptr) continue;
    if (!prune || !own.contains(entry.owner())) {
      written_.add(entry.name, entry.owner(), entry.hash, entry.recipe());
    } else if (is_unchanged(entry) && !files_.is_input(path_ / entry.name)) {
      stale.emplace_back(entry.name);
    }
  }
  written_.sort();
  return stale;
}

Checked Folder::commit(bool prune) {
  FolderChange change{std::move(replacements_)};
  std::ranges::sort(change.files, {}, &StagedFile::target);
  for (StagedFile& file : change.files) {
    if (Checked checked = refuse_if_input(file.target(), files_); !checked) return checked;
    if (const Status closed = file.close(); !closed) return cannot_write(file.target(), closed.error());
  }
  const FolderLock lock = lock_folder(path_);
  change.deletions = keep_earlier_entries(prune);
  const bool several = change.files.size() + change.deletions.size() > 1;
  if (written_.entries() != earlier_.entries()) {
    Result<StagedFile> file = stage_record(written_);
    if (!file) return cannot_write(path_ / kRecordName, file.error());
    change.files.push_back(std::move(*file));
  }
  written_ = {};
  // Files that another run wrote into a twin would be lost.
  const auto is_alone = [this] { return journal_ && Journal::others(path_, &*journal_).alive == 0; };
  if (!(all_or_nothing_ && several && is_alone() && apply_at_once(change, path_))) {
    changed_one_by_one_ = several;
    if (Checked applied = apply_in_turn(change, path_); !applied) return applied;
  }
  if (journal_) std::exchange(journal_, std::nullopt)->remove();
  return Done{};
}

}  // namespace cardlathe::folder
