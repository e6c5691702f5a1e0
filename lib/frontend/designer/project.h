// Everything that a run reads before its first card.
#pragma once

#include "frontend/designer/designer.h"
#include "frontend/designer/draw/fonts.h"
#include "frontend/designer/input/card_index.h"

namespace cardlathe::designer {

struct Project {
  std::string language;
  Path folder;
  std::shared_ptr<const Pack> pack;
  std::optional<Fonts> fonts;
  std::optional<Collection> collection;
  std::unique_ptr<Input> card_file;
  std::unique_ptr<CardIndex> cards;  // Of `card_file`.
  std::unique_ptr<Input> input;
};

// Nothing once it has reported an error.
std::optional<Project> open_project(const Options& options, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::designer
