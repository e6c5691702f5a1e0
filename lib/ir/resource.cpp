#include "ir/resource.h"

#include <array>
#include <map>

#include "base/cache.h"
#include "base/file_hashes.h"
#include "base/files.h"

namespace cardlathe::ir {
namespace {

constexpr std::array<std::string_view, 5> kBundledFamilies = {"geist", "garamond", "courier", "spectral",
                                                              "montserrat"};
// Indexed by bold + 2 * italic.
constexpr std::array<std::string_view, 4> kStyleSuffixes = {"", "_bold", "_italic", "_bold_italic"};

// A picture is hashed, inspected and decoded in a row, so each thread keeps the file that it read last.
struct LastFile {
  static constexpr std::size_t kMaxBytes = 8 << 20;

  Hash keep(const Bytes& bytes) {
    const Hash found = hash_bytes(bytes.view());
    if (bytes.size() <= kMaxBytes) *this = {found, bytes};
    return found;
  }

  Hash hash;
  Bytes content;
};
thread_local LastFile last_file;

}  // namespace

Resource::Resource(Kind kind, std::string id, std::string detail, Bytes bytes)
    : kind_(kind), id_(std::move(id)), detail_(std::move(detail)), bytes_(std::move(bytes)) {}

ResourceRef Resource::from_file(std::string id, std::string real_path) {
  return std::make_shared<const Resource>(Kind::file, std::move(id), std::move(real_path), Bytes());
}

ResourceRef Resource::from_bytes(std::string id, Bytes bytes) {
  return std::make_shared<const Resource>(Kind::bytes, std::move(id), "", std::move(bytes));
}

ResourceRef Resource::missing(std::string id, std::string reason) {
  return std::make_shared<const Resource>(Kind::missing, std::move(id), std::move(reason), Bytes());
}

Result<Bytes> Resource::read() const {
  if (kind_ == Kind::bytes) return bytes_;
  if (kind_ == Kind::missing) return Failure{detail_};
  // Opening a pipe or a device could wait forever.
  if (std::error_code error; std::filesystem::is_other(detail_, error))
    return Failure{"it is not a regular file"};
  Result<std::string> content = read_file(detail_);
  if (!content) return content.error();
  return Bytes(std::move(*content));
}

Hash Resource::hash() const {
  std::call_once(hashed_, [this] {
    const auto hash_content = [this]() -> Result<Hash> {
      const Result<Bytes> content = read();
      return content ? Result<Hash>(last_file.keep(*content)) : content.error();
    };
    if (const Result<Hash> hash =
            kind_ == Kind::file ? hash_of_file(detail_, hash_content) : hash_content()) {
      hash_ = *hash;
    } else {
      failure_ = hash.error();
    }
  });
  return hash_;
}

Status Resource::check() const {
  hash();
  return failure_ ? Status(*failure_) : Done{};
}

Result<Bytes> Resource::read_as_hashed() const {
  if (const Status readable = check(); !readable) return readable.error();
  if (last_file.hash == hash_) return last_file.content;
  Result<Bytes> content = read();
  if (kind_ != Kind::file || (content && last_file.keep(*content) == hash_)) return content;
  // The failure must not be remembered for this hash, whose content an undo may bring back.
  ++cache_generation;
  return content ? Failure{"it changed while the cards were being drawn"} : content.error();
}

std::optional<BundledFontName> parse_bundled_font_name(std::string_view name) {
  for (const std::string_view family : kBundledFamilies) {
    if (!name.starts_with(family)) continue;
    for (std::size_t style = 0; style < kStyleSuffixes.size(); ++style) {
      if (name.substr(family.size()) == kStyleSuffixes[style]) return {{family, style % 2 == 1, style >= 2}};
    }
  }
  return std::nullopt;
}

std::vector<std::string> bundled_font_names() {
  std::vector<std::string> names;
  for (const std::string_view family : kBundledFamilies) {
    for (const std::string_view suffix : kStyleSuffixes) names.push_back(std::string(family).append(suffix));
  }
  return names;
}

FontRef bundled_font(std::string_view name) {
  static const auto kFonts = [] {
    std::map<std::string, FontRef, std::less<>> fonts;
    for (const std::string& id : bundled_font_names()) {
      fonts[id] = std::make_shared<const FontFamily>(FontFamily{.id = id});
    }
    return fonts;
  }();
  const auto found = kFonts.find(name);
  return found == kFonts.end() ? nullptr : found->second;
}

}  // namespace cardlathe::ir
