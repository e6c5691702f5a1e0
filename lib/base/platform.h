// What systems do differently. platform/linux.cpp uses the calls that only Linux has, and platform/posix.cpp
// does without them, for macOS. A build takes one of the two.
#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <cstdint>
#include <string>

#include "base/files.h"

namespace cardlathe::inline base {

// The cores that this process may use.
int available_cores();
// Asks the allocator not to hand large blocks back to the system as soon as they are freed.
void keep_freed_memory();
// Lets the main thread's stack grow to `bytes`. False if it cannot.
bool enlarge_main_stack(std::size_t bytes);

// Each gives the descriptor of a new file that vanishes with the process, or -1 where there are no such
// files.
int open_unnamed_file(const Path& folder);
int open_memory_file();
// A path by which this process can open or link such a file.
std::string path_of_descriptor(int descriptor);

// Swaps two files or folders in one step. False, with nothing changed, where that cannot be done.
bool exchange_paths(const Path& a, const Path& b);
// Fails if `to` exists. On a file system that cannot see to that, it is a plain rename.
Status rename_without_replacing(const Path& from, const Path& to);

// Both are nanoseconds since 1970. A file that is changed from now on gets no earlier time than file_clock().
std::int64_t change_time(const struct stat& status);
std::int64_t file_clock();

// The program that opens an address in the user's browser.
const char* address_opener();

// The linker's hashes of this program and of the libraries that it has loaded so far.
std::string loaded_code_ids();

}  // namespace cardlathe::inline base
