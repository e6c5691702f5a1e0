// Reads the tables that `embed_folder` in cmake/embed.cmake links into the library.
#pragma once

#include <optional>
#include <string_view>

namespace cardlathe::inline base {

// A table ends with an entry that has no name.
struct EmbeddedFile {
  const char* name;
  const char* begin;
  const char* end;

  std::string_view bytes() const { return {begin, end}; }
};

inline std::optional<std::string_view> find_embedded(const EmbeddedFile* table, std::string_view name) {
  for (; table->name != nullptr; ++table) {
    if (table->name == name) return table->bytes();
  }
  return std::nullopt;
}

}  // namespace cardlathe::inline base
