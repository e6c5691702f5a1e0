// The ZIP archive of XML parts that a workbook is. Elements and attributes go by their local names, since
// each writer chooses its own namespace prefixes.
#pragma once

#include <functional>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/result.h"
#include "base/zip_archive.h"

namespace cardlathe::sheet {

// The reader of the workbook adds the file's name to the error.
template <class T>
using Unpacked = Result<T, Diagnostic>;

Diagnostic damaged(std::string_view cause);

struct Relationship {
  std::string id;
  std::string kind;  // The last word of its type, such as `worksheet`.
  std::string part;
};

// The element that holds the bulk of a part: the root or a child of it.
struct List {
  std::string_view name;
  std::string_view item;
  std::function<void(pugi::xml_node)> visit;
};

// Which text of nothing but white space is kept: that which an element holds alone, or all.
enum class Spaces { lone, all };

class Package {
 public:
  // `bytes` must outlive the package.
  static Unpacked<Package> open(std::string_view bytes);

  bool has(const std::string& part) const;
  // The items of `list` are visited in order, and may be absent from the document.
  Unpacked<pugi::xml_document> read(const std::string& part, const List& list = {},
                                    Spaces spaces = Spaces::lone) const;
  // The parts that `part` links to. An empty name means the package itself.
  Unpacked<std::vector<Relationship>> relationships(const std::string& part) const;

 private:
  explicit Package(ZipArchive archive) : archive_(std::move(archive)) {}

  ZipArchive archive_;
  mutable std::uint64_t unpacked_ = 0;
};

inline bool is_named(std::string_view qualified, std::string_view local) {
  return qualified.ends_with(local) &&
         (qualified.size() == local.size() || qualified[qualified.size() - local.size() - 1] == ':');
}

template <class Visit>
void for_each_child(pugi::xml_node parent, std::string_view name, Visit&& visit) {
  for (pugi::xml_node node = parent.first_child(); node; node = node.next_sibling()) {
    if (is_named(node.name(), name)) visit(node);
  }
}

// The first of that name, or an empty node.
pugi::xml_node child(pugi::xml_node parent, std::string_view name);
// Empty if there is none.
std::string_view attribute(pugi::xml_node node, std::string_view name);
// UINT32_MAX for anything but digits that fit.
std::uint32_t parse_count(std::string_view text);
inline bool is_true(std::string_view flag) { return flag == "1" || flag == "true"; }

}  // namespace cardlathe::sheet
