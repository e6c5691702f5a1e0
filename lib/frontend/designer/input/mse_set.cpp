#include <set>

#include "base/read_input.h"
#include "base/strings.h"
#include "base/zip_archive.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/mse_card.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kMaxSetPartBytes = std::size_t{64} << 20;

// A set is a ZIP archive, or a folder with the same files.
class Package {
 public:
  Package(std::string path, Files& files) : path_(std::move(path)), files_(files) {}

  Checked open() {
    if (std::error_code error; std::filesystem::is_directory(path_, error)) {
      files_.allow(path_);
      return Done();
    }
    Result<std::string> bytes = files_.read(path_);
    if (!bytes) return cannot_read(path_, bytes.error().message);
    bytes_ = std::move(*bytes);
    Result<ZipArchive> archive = ZipArchive::open(bytes_);
    if (!archive) return refusal(archive.error().message);
    archive_.emplace(std::move(*archive));
    return Done();
  }

  Result<std::string> read(const std::string& name) const {
    if (!archive_) return files_.read_named(path_, name);
    const std::optional<ZipArchive::Index> entry = archive_->find_ignoring_case(name);
    if (!entry) return Failure{"the set has no such file"};
    if (archive_->size_of(*entry) > kMaxSetPartBytes)
      return Failure{fmt::format("it unpacks to more than the limit of {} MiB", kMaxSetPartBytes >> 20)};
    std::string bytes(archive_->size_of(*entry) + 1, '\0');
    if (!archive_->unpack(*entry, bytes.data())) return Failure{"it is damaged"};
    bytes.pop_back();
    return bytes;
  }

  Diagnostic refusal(std::string_view why) const {
    return {.code = code::kInputSyntax,
            .message = fmt::format("this set cannot be read: {}", why),
            .place = {path_}};
  }

 private:
  std::string path_;
  Files& files_;
  std::string bytes_;
  std::optional<ZipArchive> archive_;
};

class SetReader {
 public:
  SetReader(const InputOptions& options, Diagnostics& diagnostics)
      : options_(options),
        diagnostics_(diagnostics),
        package_(std::make_shared<Package>(options.path, *options.files)) {}

  std::unique_ptr<Input> read() {
    if (const Checked opened = package_->open(); !opened) {
      diagnostics_.add(opened.error());
      return nullptr;
    }
    if (!read_part("set")) return nullptr;
    for (auto& [entry, place] : list_->entries) {
      CardData& card = entry.design.card;
      card.set = mse_text(info_["set code"]);
      if (card.artist.empty()) card.artist = mse_text(info_["artist"]);
    }
    return std::move(list_);
  }

 private:
  bool read_part(const std::string& name) {
    if (!parts_.insert(ascii_lower(name)).second) return true;
    Result<std::string> bytes = package_->read(name);
    if (!bytes) {
      diagnostics_.add(package_->refusal(fmt::format("`{}`: {}", abbreviate(name), bytes.error().message)));
      return false;
    }
    const std::optional<Source> source =
        decode_text({Path(options_.path) / name, "", options_.encoding}, std::move(*bytes), diagnostics_);
    if (!source) return false;
    return std::ranges::all_of(read_mse_blocks(*source), [&](const MseBlock& block) {
      // In a folder, each card is a file of its own.
      return block.key == "include file" && name == "set" ? read_part(block.value)
                                                          : read_block(block, *source);
    });
  }

  bool read_block(const MseBlock& block, const Source& source) {
    if (block.key == "game" && !block.value.starts_with("magic")) {
      diagnostics_
          .error(code::kInputSyntax, source.place(block.span),
                 "this set is for the game `{}`, and only `magic` can be read", abbreviate(block.value))
          .hint = "export its cards as pictures, and give their folder as the source";
      return false;
    }
    if (block.key == "stylesheet") stylesheet_ = block.value;
    if (block.key == "set info") info_ = block;
    if (block.key != "card") return true;
    std::optional<Entry> entry = read_mse_card(block, stylesheet_, options_.language);
    if (!entry) return true;
    for (Face& face : entry->design.faces) {
      if (!face.art) continue;
      PicturePath& picture = face.art->picture;
      picture.folder = options_.path;
      picture.unpack = [package = package_, name = picture.written] { return package->read(name); };
    }
    list_->entries.emplace_back(std::move(*entry), source.place(block.span));
    return true;
  }

  const InputOptions& options_;
  Diagnostics& diagnostics_;
  std::shared_ptr<Package> package_;
  std::unique_ptr<EntryList> list_ = std::make_unique<EntryList>();
  std::set<std::string> parts_;
  std::string stylesheet_;
  MseBlock info_;
};

}  // namespace

std::unique_ptr<Input> open_mse_set(const InputOptions& options, Diagnostics& diagnostics) {
  return SetReader(options, diagnostics).read();
}

}  // namespace cardlathe::designer
