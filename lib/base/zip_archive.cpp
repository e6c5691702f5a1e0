#include "base/zip_archive.h"

#include <tuple>

namespace cardlathe::inline base {

ZipArchive open_zip(std::string_view bytes) {
  Handle<zip_source_t, zip_source_free> source(
      zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
  ZipArchive archive(zip_open_from_source(source.get(), ZIP_RDONLY, nullptr));
  if (archive) std::ignore = source.release();  // The archive owns it now.
  return archive;
}

bool unpack_entry(zip_t* archive, const zip_stat_t& entry, char* buffer) {
  const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(archive, entry.index, 0));
  // Asking for one byte more reaches the checksum, and finds out an entry that understates its size.
  return file && zip_fread(file.get(), buffer, entry.size + 1) == static_cast<zip_int64_t>(entry.size) &&
         zip_fread(file.get(), buffer + entry.size, 1) == 0;
}

}  // namespace cardlathe::inline base
