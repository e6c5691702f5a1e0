// Everything that a run reads before its first card.
#pragma once

#include "frontend/designer/art_folder.h"
#include "frontend/designer/designer.h"
#include "frontend/designer/draw/fonts.h"
#include "frontend/designer/input/card_file.h"

namespace cardlathe::designer {

struct Project {
  std::string language;
  Path folder;
  std::shared_ptr<const Pack> pack;
  std::optional<Fonts> fonts;
  std::optional<Collection> collection;
  std::unique_ptr<CardFile> cards;  // It has been searched.
  std::optional<ArtFolder> art;
  std::unique_ptr<Input> input;
};

// Nothing once it has reported an error.
std::optional<Project> open_project(const Options& options, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::designer
