#include "output/folder.h"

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

}  // namespace

std::string safe_file_stem(std::string_view stem) {
  constexpr std::u32string_view kReserved = U"/\\:*?\"<>|";
  std::string safe;
  for (std::size_t offset = 0; offset < stem.size();) {
    // Stems that differ only in the part that is cut off must stay different.
    if (safe.size() + 20 > kMaxStemBytes && stem.size() > kMaxStemBytes)
      return safe + "-" + hash_bytes(stem).hex().substr(0, 12);
    const char32_t c = next_code_point(stem, offset);
    const bool harmful = c < 0x20 || (c >= 0x7F && c < 0xA0) ||
                         kReserved.find(c) != std::u32string_view::npos || (c == '.' && safe.empty());
    append_utf8(safe, harmful ? U'_' : c);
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
  return std::nullopt;
}

std::optional<Diagnostic> Folder::write(const std::string& name, std::string_view bytes) {
  const Path target = path_ / name;
  std::error_code error;
  const bool exists = std::filesystem::exists(std::filesystem::symlink_status(target, error));
  if (!exists || read_regular_file(target) != bytes) {
    Result<StagedFile> file = StagedFile::write(target, bytes);
    const Status written = !file ? file.error() : exists ? Status(Done{}) : file->commit();
    if (!written) return cannot_write(target, written.error());
    if (exists) adopt(std::move(*file));
  }
  keep(name, bytes);
  return std::nullopt;
}

void Folder::keep(const std::string& name, std::string_view bytes) {
  Entry entry{owner_, hash_bytes(bytes).hex()};
  const std::scoped_lock lock(mutex_);
  written_[name] = std::move(entry);
}

void Folder::adopt(StagedFile file) {
  const std::scoped_lock lock(mutex_);
  replacements_.push_back(std::move(file));
}

std::map<std::string, Folder::Entry> Folder::read_record() const {
  std::map<std::string, Entry> entries;
  const std::string record = read_regular_file(path_ / kRecordName).value_or("");
  for (const std::string_view line : split(record, "\n")) {
    const Result<Json, JsonError> json = parse_json(line);
    if (!json) continue;
    const std::string* name = (*json)["file"].string();
    const std::string* owner = (*json)["source"].string();
    const std::string* hash = (*json)["hash"].string();
    // The record may have come with a stranger's repository.
    if (name == nullptr || owner == nullptr || hash == nullptr ||
        name->find_first_of(std::string_view("/\0", 2)) != std::string::npos)
      continue;
    entries[*name] = {*owner, *hash};
  }
  return entries;
}

std::set<std::string> Folder::files_of_other_owners() const {
  std::set<std::string> names;
  for (const auto& [name, entry] : read_record()) {
    if (entry.owner != owner_) names.insert(name);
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
  for (auto& [name, entry] : read_record()) {
    const bool stale = prune && entry.owner == owner_ && !written_.contains(name);
    if (!stale || !remove_if_unchanged(name, entry)) written_.emplace(name, std::move(entry));
  }
  std::string record;
  for (const auto& [name, entry] : written_) {
    JsonWriter(record)
        .begin_object()
        .member("file", name)
        .member("source", entry.owner)
        .member("hash", entry.hash)
        .end_object();
    record += '\n';
  }
  if (read_regular_file(path_ / kRecordName) == record) return std::nullopt;
  const Status recorded = write_file(path_ / kRecordName, record);
  return recorded ? std::nullopt : std::optional(cannot_write(path_ / kRecordName, recorded.error()));
}

}  // namespace cardlathe::output
