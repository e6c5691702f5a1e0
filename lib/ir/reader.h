// Reads the IR from JSON Lines, a record at a time.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::ir {

struct ReadOptions {
  std::string name;  // For messages.
  // The project folder of an IR file, which may name only what `files` allows. Absent for standard input: the
  // user's own command made that, so it may name any path.
  std::optional<Path> folder;
  // Each resource passes through it, if it is not null.
  std::function<ResourceRef(const ResourceRef&)> prepare_resource;
};

// The first malformed record is reported to `sink` and ends the stream, as does a missing end record.
void read(std::istream& in, const ReadOptions& options, Files& files, Sink& sink);

}  // namespace cardlathe::ir
