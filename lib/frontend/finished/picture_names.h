// What the names of the files in a folder say: the order of the cards, their copies and their backs.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/files.h"

namespace cardlathe::finished {

constexpr int kMaxPictureCopies = 999;

struct NamedCard {
  std::string name;
  std::string front;  // A file's name.
  std::string back;   // Empty without one of its own.
  int count = 1;
};

struct NamedDeck {
  std::vector<NamedCard> cards;  // In natural order: 2 comes before 10.
  std::string back;              // Of every other card; may be empty.
};

NamedDeck read_picture_names(const Path& folder, const Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::finished
