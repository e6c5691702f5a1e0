#include "output/folder/file_kind.h"

#include <algorithm>
#include <fstream>

namespace cardlathe::folder {
namespace {

constexpr std::size_t kHeadBytes = 1 << 20;

// A file of the kind starts with `start`, and holds `mark` somewhere.
struct Signature {
  FileKind kind;
  std::string_view start;
  std::string_view mark;
};

constexpr Signature kSignatures[] = {
    {FileKind::pdf, "%PDF-"},
    {FileKind::png, "\x89PNG"},
    {FileKind::jpeg, "\xFF\xD8\xFF"},
    {FileKind::webp, "RIFF", "WEBP"},
    // A page that someone wrote is not a gallery.
    {FileKind::page, "<!doctype html>", "Only cards with problems</label>"},
    {FileKind::junit, "<", "<testsuite"},
    {FileKind::svg, "<", "<svg"},
    {FileKind::dxf, "0", "SECTION"},
    {FileKind::program, "{", "\"untap-program\""},
    {FileKind::scenario, "{", "\"steps\""},
    {FileKind::manifest, "", "@front,@back,@key\r\n"},
};

}  // namespace

FileKind kind_of(std::string_view bytes) {
  const std::string_view head = bytes.substr(std::min(bytes.find_first_not_of(" \r\n"), bytes.size()));
  const auto* found = std::ranges::find_if(kSignatures, [&](const Signature& signature) {
    return head.starts_with(signature.start) && head.find(signature.mark) < kHeadBytes;
  });
  return found == std::end(kSignatures) ? FileKind::other : found->kind;
}

FileKind kind_of_file(const Path& path) {
  std::error_code error;
  std::string head(std::min<std::uintmax_t>(std::filesystem::file_size(path, error), kHeadBytes), '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return kind_of(head);
}

}  // namespace cardlathe::folder
