#include "base/zip_archive.h"

#include <zip.h>

#include "base/on_demand.h"

namespace cardlathe::inline base {
namespace {

void* libzip() {
  static void* const kLibrary = load_library("zip");
  return kLibrary;
}

#define LIBZIP(name) ON_DEMAND(libzip(), name)

void close_entry(zip_file_t* file) { LIBZIP(zip_fclose)(file); }

}  // namespace

Result<ZipArchive> ZipArchive::open(std::string_view bytes) {
  if (libzip() == nullptr) return Failure{"reading it needs libzip, which is not installed"};
  zip_source_t* source = LIBZIP(zip_source_buffer_create)(bytes.data(), bytes.size(), 0, nullptr);
  if (zip_t* archive = LIBZIP(zip_open_from_source)(source, ZIP_RDONLY, nullptr)) return ZipArchive(archive);
  LIBZIP(zip_source_free)(source);  // An archive would have owned it.
  return Failure{"its ZIP archive is cut short or broken"};
}

void ZipArchive::discard(zip* archive) { LIBZIP(zip_discard)(archive); }

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> all(LIBZIP(zip_get_num_entries)(archive_.get(), 0));
  for (Index entry = 0; entry < all.size(); ++entry) {
    if (const char* name = LIBZIP(zip_get_name)(archive_.get(), entry, 0)) all[entry] = name;
  }
  return all;
}

std::optional<ZipArchive::Index> ZipArchive::find_ignoring_case(const std::string& name) const {
  const zip_int64_t entry = LIBZIP(zip_name_locate)(archive_.get(), name.c_str(), ZIP_FL_NOCASE);
  return entry < 0 ? std::nullopt : std::optional<Index>(entry);
}

std::uint64_t ZipArchive::size_of(Index entry) const {
  zip_stat_t stat{};
  LIBZIP(zip_stat_index)(archive_.get(), entry, 0, &stat);
  return stat.size;
}

bool ZipArchive::unpack(Index entry, char* buffer) const {
  const std::uint64_t size = size_of(entry);
  const Handle<zip_file_t, close_entry> file(LIBZIP(zip_fopen_index)(archive_.get(), entry, 0));
  // Asking for one byte more reaches the checksum, and finds out an entry that understates its size.
  return file && LIBZIP(zip_fread)(file.get(), buffer, size + 1) == static_cast<zip_int64_t>(size) &&
         LIBZIP(zip_fread)(file.get(), buffer + size, 1) == 0;
}

}  // namespace cardlathe::inline base
