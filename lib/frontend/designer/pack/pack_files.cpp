#include "frontend/designer/pack/pack_files.h"

#include "base/embedded.h"
#include "base/loose_name.h"
#include "base/strings.h"
#include "base/zip_archive.h"
#include "frontend/designer/codes.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_pack[];

namespace cardlathe::designer {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLeavesPack = "it lies outside the pack";

// What archivers and file managers leave behind.
bool is_clutter(std::string_view path) {
  return path.starts_with("__MACOSX/") || path.starts_with('.') || path.find("/.") != std::string_view::npos;
}

class BuiltinFiles : public PackFiles {
 public:
  BuiltinFiles() : PackFiles("builtin") {}

  std::vector<std::string> paths() const override {
    std::vector<std::string> all;
    for (const EmbeddedFile* file = cardlathe_embedded_pack; file->name != nullptr; ++file)
      all.emplace_back(file->name);
    return all;
  }

 private:
  Result<ir::ResourceRef> find_inside(const std::string& path) override {
    const std::optional<std::string_view> bytes = find_embedded(cardlathe_embedded_pack, path);
    return bytes ? ir::Resource::from_bytes("builtin:" + path, Bytes::borrow(*bytes)) : nullptr;
  }
};

class FolderFiles : public PackFiles {
 public:
  FolderFiles(const Path& folder, Files& files)
      : PackFiles(folder), root_(real_path(folder.empty() ? "." : folder)), files_(files) {}

  std::vector<std::string> paths() const override {
    std::vector<std::string> all;
    std::error_code error;
    fs::recursive_directory_iterator entry(root_, fs::directory_options::skip_permission_denied, error);
    for (; entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      std::string path = entry->path().lexically_relative(root_);
      if (is_clutter(path)) {
        entry.disable_recursion_pending();
      } else {
        all.push_back(std::move(path));
      }
    }
    std::ranges::sort(all);
    return all;
  }

 private:
  Result<ir::ResourceRef> find_inside(const std::string& path) override {
    const Path real = real_path(root_ / path);
    if (!is_inside(real, root_)) return Failure{kLeavesPack};
    if (!files_.exists(real)) return ir::ResourceRef();
    files_.note_input(real);
    return ir::Resource::from_file("pack:" + path, real);
  }

  Path root_;
  Files& files_;
};

class ZipFiles : public PackFiles {
 public:
  ZipFiles(std::string name, std::string bytes) : PackFiles(std::move(name)), bytes_(std::move(bytes)) {}

  Status open() {
    archive_ = ZipArchive::open(bytes_);
    if (!archive_) return Failure{"it is not a folder, and " + archive_.error().message};
    const std::vector<std::string> names = archive_->names();
    for (ZipArchive::Index index = 0; index < names.size(); ++index) {
      const std::string path = Path(replace_all(names[index], "\\", "/")).lexically_normal();
      if (!path.empty() && !is_clutter(path)) entries_.emplace(path, index);
    }
    if (entries_.contains("pack.json")) return Done{};
    for (const auto& [path, index] : entries_) {
      if (!path.ends_with("/pack.json") || std::ranges::count(path, '/') != 1) continue;
      if (!top_.empty()) return Failure{"it holds more than one pack"};
      top_ = path.substr(0, path.find('/') + 1);
    }
    return Done{};
  }

  std::vector<std::string> paths() const override {
    std::vector<std::string> all;
    for (const auto& [path, index] : entries_) {
      if (path.starts_with(top_)) all.push_back(path.substr(top_.size()));
    }
    return all;
  }

 private:
  Result<ir::ResourceRef> find_inside(const std::string& path) override {
    const auto entry = entries_.find(top_ + path);
    if (entry == entries_.end()) return ir::ResourceRef();
    const std::uint64_t size = archive_->size_of(entry->second);
    if (size > kMaxUnpackedBytes - unpacked_) {
      return Failure{
          fmt::format("the pack unpacks to more than the limit of {} MiB", kMaxUnpackedBytes >> 20)};
    }
    unpacked_ += size;
    std::string content(size + 1, '\0');
    if (!archive_->unpack(entry->second, content.data())) {
      return Failure{"its entry in the ZIP file is damaged or encrypted"};
    }
    content.pop_back();
    return ir::Resource::from_bytes("pack:" + path, Bytes(std::move(content)));
  }

  std::string bytes_;
  Result<ZipArchive> archive_ = Failure{};
  std::map<std::string, ZipArchive::Index> entries_;
  std::string top_;
  std::size_t unpacked_ = 0;
};

}  // namespace

std::unique_ptr<PackFiles> PackFiles::builtin() { return std::make_unique<BuiltinFiles>(); }

Result<std::unique_ptr<PackFiles>, Diagnostic> PackFiles::open(const std::string& name, Files& files) {
  const Path path = name;
  const bool names_json = path.filename() == "pack.json";
  if (std::error_code error; names_json || fs::is_directory(path, error)) {
    return std::unique_ptr<PackFiles>(
        std::make_unique<FolderFiles>(names_json ? path.parent_path() : path, files));
  }
  Result<std::string> bytes = files.read(path);
  if (!bytes) {
    return fatal(base::code::kCannotRead,
                 fmt::format("cannot read the pack `{}`: {}", name, bytes.error().message),
                 "a pack is `builtin`, a folder or a ZIP file");
  }
  auto zip = std::make_unique<ZipFiles>(name, std::move(*bytes));
  if (const Status opened = zip->open(); !opened) {
    return Diagnostic{.code = code::kPackBadAsset,
                      .message = "cannot read this pack: " + opened.error().message,
                      .place = {.file = name}};
  }
  return std::unique_ptr<PackFiles>(std::move(zip));
}

Result<ir::ResourceRef> PackFiles::find(std::string_view written) {
  const Path path = Path(tidy_path(written)).lexically_normal();
  if (path.empty()) return ir::ResourceRef();
  if (path.is_absolute() || *path.begin() == ".." || written.find(':') != std::string_view::npos) {
    return Failure{kLeavesPack};
  }
  if (Result<ir::ResourceRef> exact = find_inside(path); !exact || *exact) return exact;
  if (by_loose_name_.empty()) {
    for (const std::string& own : paths()) by_loose_name_[loose_name(own)].push_back(own);
  }
  const auto found = by_loose_name_.find(loose_name(path.native()));
  if (found == by_loose_name_.end()) return ir::ResourceRef();
  return found->second.size() == 1 ? find_inside(found->second[0]) : fits_several(found->second);
}

}  // namespace cardlathe::designer
