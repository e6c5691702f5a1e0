// ZIP archives in memory: workbooks and frame packs.
#pragma once

#include <zip.h>

#include <string_view>

#include "base/handle.h"

namespace cardlathe::inline base {

using ZipArchive = Handle<zip_t, zip_discard>;

// Null if it is broken. `bytes` must outlive the archive.
ZipArchive open_zip(std::string_view bytes);
// `buffer` needs room for one byte more than the entry's stated size. False if the entry is damaged or
// encrypted.
bool unpack_entry(zip_t* archive, const zip_stat_t& entry, char* buffer);

}  // namespace cardlathe::inline base
