// What a folder's `.cardlathe-files` says of each file. It is packed, since a deck may have a million.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <memory_resource>
#include <set>
#include <string>

#include "base/hash.h"
#include "base/result.h"

namespace cardlathe::folder {

// How a file was made, so that a later run can tell whether it would make the same.
struct Recipe {
  Hash key;                  // Zero if it cannot.
  std::string svg_renderer;  // Its version, if it was used.
  bool has_problems = false;
  // For the picture of one face: which card it is of, and what is on that. They tell whether it is stale.
  Hash card;
  Hash content;
  bool has_errors = false;  // Its card has, so it must not stay where such cards are left out.
};

// A source, as a record names it.
struct Owner {
  std::string label;  // Its file's name after that of its folder, then any role.
  std::string path;   // From the output folder. Empty if it is not known, as in the records of 0.2.0.

  auto operator<=>(const Owner&) const = default;
};

class FolderRecord {
 public:
  // Who wrote a file, with what, and whether all went well. Many files share one.
  struct Origin {
    Owner owner;
    std::string svg_renderer;
    bool has_problems = false;
    bool has_errors = false;

    auto operator<=>(const Origin&) const = default;
  };
  struct Entry {
    std::string_view name;
    Hash hash;
    Hash key;
    Hash card;
    Hash content;
    const Origin* origin = nullptr;
    std::size_t order = 0;  // Of adding.

    const Owner& owner() const { return origin->owner; }
    Recipe recipe() const {
      return {key, origin->svg_renderer, origin->has_problems, card, content, origin->has_errors};
    }
    std::string line() const;
    bool operator==(const Entry& other) const {
      return name == other.name && hash == other.hash && key == other.key && card == other.card &&
             content == other.content && *origin == *other.origin;
    }
  };

  // Lines that make no sense are skipped.
  static FolderRecord parse(std::string_view text);
  Status write(const std::function<Status(std::string_view)>& out) const;

  void add(std::string_view name, const Owner& owner, const Hash& hash, const Recipe& recipe);
  // By name; of equal names, the last one added stays.
  void sort();
  // Among those that were sorted.
  const Entry* find(std::string_view name) const;
  const std::deque<Entry>& entries() const { return entries_; }

 private:
  std::unique_ptr<std::pmr::monotonic_buffer_resource> names_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::set<Origin> origins_;
  std::deque<Entry> entries_;
  std::size_t added_ = 0;
  std::size_t sorted_ = 0;
};

}  // namespace cardlathe::folder
