// The options that say what to compile, shared by `tmplc` and `cardrender`, and the choice of front end.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/fetch.h"
#include "cli/command.h"
#include "ir/deck.h"
#include "ir/source_notes.h"

namespace cardlathe::cli {

using Settings = std::map<std::string, std::string, std::less<>>;

struct SourceOptions {
  std::string source;
  std::vector<std::string> sheets;  // `Name=FILE`.
  std::string encoding;
  std::string assets;
  std::string root;
  std::string icon_font;
  std::vector<std::string> settings;  // `name=VALUE`.
  std::string language;
  std::string where;
  std::vector<std::string> decks;            // Those that the run selects, if it does.
  bool plain_fields = false;                 // As in goblin::Options.
  std::vector<std::string> carried_columns;  // Likewise.
  std::string pack;
  std::string collection;
  std::string cards;
  std::vector<std::string> fonts;
  std::string art;
  std::string size;
  std::string back_picture;
  std::optional<double> picture_bleed;
  bool fetch = false;
  std::shared_ptr<Downloads> downloads = std::make_shared<Downloads>();
  ir::SourceNotes* notes = nullptr;  // Filled in, if there are any.

  bool is_picture_folder() const;
  std::vector<Option> rows();
  Result<Settings> read_settings() const;
  bool reads_standard_input() const;
};

Option icon_font_option(std::string& folder);

// Streams the source's IR, and every diagnostic about it, into `sink`.
void compile_source(const SourceOptions& options, Context& context, ir::Sink& sink);

}  // namespace cardlathe::cli
