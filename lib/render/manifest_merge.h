// Merges a new manifest.csv with the one already in a folder. A run of some cards leaves the other cards'
// files there, so their records stay too.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace cardlathe::render {

// The `@front` and `@back` of each card.
std::vector<std::pair<std::string, std::string>> files_of_manifest(std::string_view manifest);

// Records are told apart by `@front`. Those of `selected` take the places of the earlier ones, or come last;
// of the other earlier ones, as many stay as `copies_left` says of their file. Manifests with different
// columns are not merged.
std::string merge_manifests(std::string_view earlier, std::string_view selected,
                            const std::function<std::size_t(const std::string& front)>& copies_left);

}  // namespace cardlathe::render
