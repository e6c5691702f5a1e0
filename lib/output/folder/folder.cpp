#include "output/folder/folder.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/file_name.h"
#include "base/hash.h"
#include "base/strings.h"
#include "output/folder/file_kind.h"
#include "output/folder/folder_change.h"
#include "output/folder/respelling.h"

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

bool is_there(const Path& path) {
  std::error_code error;
  return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

// A list of the other files, such as a manifest. Any source may write one of the same name.
bool is_index(std::string_view name) { return name.ends_with(".csv") || name.ends_with(".json"); }

// A picture is named after its deck, where an order or a deck list has a name that any source may give it. A
// page stands for the pictures that it holds.
bool is_picture(std::string_view name) {
  return name.ends_with(".png") || name.ends_with(".jpg") || name.ends_with(".webp") ||
         name.ends_with(".html");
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
  try {
    const FolderLock lock = lock_folder(path_);
    if (recover(*journal_)) journal_->remove();
  } catch (const std::exception&) {
    return;  // The journal stays, and the next run recovers it.
  }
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
  journal_ = Journal::take(path_, fmt::format("{}\n{}", ownership_.owner().label, shard));
  const FolderLock lock = lock_folder(path_);
  const Journal::Others others = Journal::others(path_, journal_ ? &*journal_ : nullptr);
  if (journal_) recover(*journal_);
  for (const Journal& abandoned : others.abandoned) {
    if (recover(abandoned)) abandoned.remove();
  }
  if (others.alive == 0) remove_abandoned_files(path_);
  remove_twin(path_);
  was_empty_ = std::ranges::all_of(files_.list(path_),
                                   [](const std::string& name) { return name.starts_with(".cardlathe-"); });
  const std::string text = record_text();
  earlier_text_ = hash_bytes(text);
  earlier_ = FolderRecord::parse(text);
  for (const Entry& entry : earlier_.entries()) earlier_by_key_.push_back(&entry);
  std::ranges::sort(earlier_by_key_, {},
                    [](const Entry* entry) { return std::pair(key_order(entry), entry->name); });
  return Done{};
}

Result<PendingFile, Diagnostic> Folder::stage(const std::string& name, std::string_view bytes,
                                              const Recipe& recipe) const {
  const Path target = path_ / name;
  PendingFile file{name, hash_bytes(bytes), recipe};
  if (read_regular_file(target) == bytes) return file;
  Result<StagedFile> staged = StagedFile::write(target, bytes);
  if (!staged) return cannot_write(target, staged.error());
  file.staged = std::make_shared<StagedFile>(std::move(*staged));
  return file;
}

Result<PendingFile, Diagnostic> Folder::stage(const std::string& name, const EarlierFile& file) const {
  if (name != file.name) return stage(name, file.bytes, file.recipe);
  return PendingFile{name, earlier_.find(name)->hash, file.recipe};
}

Checked Folder::add(const PendingFile& file) {
  const Recipe& recipe = file.recipe;
  if (file.staged && journal_) {
    const FolderRecord::Origin origin{ownership_.owner(), recipe.svg_renderer, recipe.has_problems,
                                      recipe.has_errors};
    journal_->note(Entry{file.name, file.hash, recipe.key, recipe.card, recipe.content, &origin}.line());
  }
  const bool at_once = file.staged && was_empty_ && !all_or_nothing_ && !is_there(file.staged->target());
  if (const Status placed = at_once ? file.staged->commit() : Done{}; !placed)
    return cannot_write(file.staged->target(), placed.error());
  const std::scoped_lock lock(mutex_);
  if (file.staged && !at_once) waiting_.push_back(std::move(*file.staged));
  written_.add(file.name, ownership_.owner(), file.hash, recipe);
  return Done{};
}

Checked Folder::write(const std::string& name, std::string_view bytes, const Recipe& recipe) {
  const Result<PendingFile, Diagnostic> file = stage(name, bytes, recipe);
  return file ? add(*file) : file.error();
}

Checked Folder::write(StagedFile file) {
  const Status closed = file.close();
  const Result<std::string> bytes = closed ? read_file(file.temporary()) : closed.error();
  if (!bytes) return cannot_write(file.target(), bytes.error());
  PendingFile pending{file.target().filename(), hash_bytes(*bytes)};
  if (read_regular_file(file.target()) != *bytes)
    pending.staged = std::make_shared<StagedFile>(std::move(file));
  return add(pending);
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

void Folder::keep(const std::string& name, std::string_view bytes) {
  static_cast<void>(add({name, hash_bytes(bytes)}));  // With nothing staged, nothing can fail.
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

std::set<std::string> Folder::files_of(Standing standing) const {
  const FolderRecord record = FolderRecord::parse(record_text());
  std::set<std::string> names;
  for (const Entry& entry : record.entries()) {
    if (standing_of(entry) == standing) names.emplace(entry.name);
  }
  return names;
}

std::optional<Recipe> Folder::earlier_recipe(const std::string& name) const {
  const Entry* entry = earlier_.find(name);
  if (entry == nullptr || standing_of(*entry) == Standing::other || !files_.exists(path_ / name))
    return std::nullopt;
  return entry->recipe();
}

bool Folder::is_unchanged(const Entry& entry) const {
  const std::optional<std::string> bytes = read_regular_file(path_ / entry.name);
  return bytes && hash_bytes(*bytes) == entry.hash;
}

// The records of 0.2.0 leave the manifest out. It is the source's if the pictures that it lists are.
bool Folder::is_unrecorded_manifest(const std::string& name) const {
  const std::string text = read_regular_file(path_ / name).value_or("");
  if (kind_of(text) != FileKind::manifest) return false;
  return std::ranges::any_of(split(text, ","), [&](std::string_view cell) {
    const Entry* entry = earlier_.find(cell);
    return entry != nullptr && entry->owner().path.empty() && standing_of(*entry) != Standing::other;
  });
}

// The sources that are gone and that this one was made from, by a move or a rename. A source that cannot be
// found may as well be another project that was moved, so the two must have a picture's name or a card's
// cells in common.
std::set<Owner> Folder::predecessors() const {
  std::set<Owner> gone;
  for (const Entry& entry : earlier_.entries()) {
    if (standing_of(entry) == Standing::gone) gone.insert(entry.owner());
  }
  if (gone.empty()) return gone;
  std::unordered_set<std::uint64_t> cells;
  for (const Entry& entry : written_.entries()) cells.insert(entry.card.low);
  cells.erase(0);
  std::set<Owner> related;
  for (const Entry& entry : earlier_.entries()) {
    if (!is_picture(entry.name)) continue;
    if (written_.find(entry.name) != nullptr || cells.contains(entry.card.low)) related.insert(entry.owner());
  }
  for (const Entry& entry : earlier_.entries()) {
    if (is_picture(entry.name) && !related.contains(entry.owner())) gone.erase(entry.owner());
  }
  return gone;
}

Status Folder::check_replaceable(const std::string& name) const {
  const Entry* entry = earlier_.find(name);
  if (entry == nullptr)
    return is_unrecorded_manifest(name) ? Status(Done{}) : Failure{"not written by Cardlathe"};
  const Standing standing = standing_of(*entry);
  if (standing == Standing::other ||
      (standing == Standing::gone && is_index(name) && !predecessors().contains(entry->owner())))
    return Failure{fmt::format("written by `{}`", abbreviate(entry->owner().label, 100))};
  return is_unchanged(*entry) ? Status(Done{}) : Failure{"changed since it was written"};
}

Checked Folder::check_way(const std::vector<std::string>& more_names) const {
  std::set<std::string> names(more_names.begin(), more_names.end());
  for (const StagedFile& file : waiting_) names.insert(file.target().filename());
  std::map<std::string, std::vector<std::string>> in_the_way;  // By the reason.
  for (const std::string& name : names) {
    const Path target = path_ / name;
    if (!is_there(target)) continue;
    if (Checked spared = refuse_if_input(target, files_); !spared) return spared;
    if (std::error_code error; std::filesystem::is_directory(std::filesystem::symlink_status(target, error)))
      return cannot_write(target, {"it is a folder"});
    if (const Status free = force_ ? Done{} : check_replaceable(name); !free)
      in_the_way[free.error().message].push_back(name);
  }
  if (in_the_way.empty()) return Done{};
  std::vector<std::string> parts;
  parts.reserve(in_the_way.size());
  for (const auto& [reason, files] : in_the_way)
    parts.push_back(fmt::format("{} ({})", some_names(files), reason));
  return fatal(code::kInTheWay,
               fmt::format("nothing is written to `{}`, since that would replace {}", path_.native(),
                           join(parts, "; ")),
               "write to another folder, move those files away, or add --force to replace them");
}

// The record as it will be. Of the source's files that are to go, it lists those that are unchanged, and
// those that are not.
FolderRecord Folder::merge_records(const StaysFilter& stays, std::vector<std::string>& stale,
                                   std::vector<std::string>& edited) {
  const std::set<Owner> succeeded = predecessors();
  FolderRecord merged = std::move(written_);
  for (const Entry& entry : earlier_.entries()) {
    const Entry* written = merged.find(entry.name);
    const Standing standing = standing_of(entry);
    // A file that another source has with the same bytes is still that one's, unless it is taken by force.
    if (written != nullptr && (standing != Standing::other || force_ || written->hash != entry.hash))
      continue;
    if (standing != Standing::own && !succeeded.contains(entry.owner())) {
      merged.add(entry.name, entry.owner(), entry.hash, entry.recipe());
    } else if (stays && stays(entry.name, entry.recipe())) {
      merged.add(entry.name, ownership_.owner(), entry.hash, entry.recipe());
    } else if (is_there(path_ / entry.name) && !files_.is_input(path_ / entry.name)) {
      (is_unchanged(entry) ? stale : edited).emplace_back(entry.name);
    }
  }
  merged.sort();
  return merged;
}

Result<std::vector<std::string>, Diagnostic> Folder::commit(const StaysFilter& stays) {
  const FolderLock lock = lock_folder(path_);
  earlier_by_key_.clear();
  // Another shard may have finished meanwhile, and written a file that they share.
  if (const std::string text = record_text(); hash_bytes(text) != earlier_text_)
    earlier_ = FolderRecord::parse(text);
  written_.sort();
  const Respellings respellings = find_respellings(earlier_, written_, path_);
  if (!respellings.empty()) earlier_ = respell(earlier_, respellings);
  std::erase_if(waiting_, [&](const StagedFile& file) {
    return is_unchanged(*written_.find(file.target().filename().native()));
  });
  if (const Checked clear = check_way(); !clear) return clear.error();
  for (const auto& [old_name, name] : respellings) {
    std::error_code ignored;  // Both names lead to the file all the same.
    std::filesystem::rename(path_ / old_name, path_ / name, ignored);
  }
  FolderChange change{std::move(waiting_)};
  std::ranges::sort(change.files, {}, &StagedFile::target);
  std::vector<std::string> edited;
  const FolderRecord merged = merge_records(stays, change.deletions, edited);
  const bool several = change.files.size() + change.deletions.size() > 1;
  if (merged.entries() != earlier_.entries() || !respellings.empty()) {
    Result<StagedFile> file = stage_record(merged);
    if (!file) return cannot_write(path_ / kRecordName, file.error());
    change.files.push_back(std::move(*file));
  }
  // Files that another run wrote into a twin would be lost.
  const auto is_alone = [this] { return journal_ && Journal::others(path_, &*journal_).alive == 0; };
  if (!(all_or_nothing_ && several && is_alone() && apply_at_once(change, path_))) {
    changed_one_by_one_ = several;
    if (Checked applied = apply_in_turn(change, path_); !applied) return applied.error();
  }
  if (journal_) std::exchange(journal_, std::nullopt)->remove();
  return edited;
}

}  // namespace cardlathe::folder
