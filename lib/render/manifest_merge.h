// Merges a new manifest.csv with the one already in a folder. A run of some cards leaves the other cards'
// files there, so their records stay too.
#pragma once

#include <functional>
#include <string>

namespace cardlathe::render {

// Records are told apart by `@front`. Those of `selected` take the places of the earlier ones, or come last;
// an earlier one stays if `is_there` says so of its file. Manifests with different columns are not merged.
std::string merge_manifests(std::string_view earlier, std::string_view selected,
                            const std::function<bool(const std::string& file)>& is_there);

}  // namespace cardlathe::render
