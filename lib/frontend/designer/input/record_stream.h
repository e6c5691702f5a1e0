// Passes once over a JSON file of cards that may be gigabytes long, and keeps the wanted records.
#pragma once

#include <functional>

#include "frontend/designer/input/input.h"
#include "frontend/designer/input/record_skimmer.h"

namespace cardlathe::designer {

constexpr std::size_t kMaxRecordBytes = std::size_t{16} << 20;

// The wanted objects of a list, of an object's `data`, or of a sequence such as JSON Lines. The file may be
// gzipped. Null once it has reported an error.
std::unique_ptr<Input> keep_records(const InputOptions& options,
                                    const std::function<bool(const SkimmedRecord&)>& is_wanted,
                                    Diagnostics& diagnostics);

}  // namespace cardlathe::designer
