// The hashes of files, kept for as long as the files are not written to. Under `--watch` and in the preview,
// that spares each run the reading of every picture.
#pragma once

#include <functional>

#include "base/files.h"
#include "base/hash.h"

namespace cardlathe::inline base {

// What `hash_content` gives, or gave for the same file in the same state. Threads may call it.
Result<Hash> hash_of_file(const Path& path, const std::function<Result<Hash>()>& hash_content);

}  // namespace cardlathe::inline base
