#include "frontend/simulator/library.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/lexer.h"
#include "tooling/ide/format.h"
#include "tooling/ide/languages.h"
#include "tooling/ide/untap_editing.h"

namespace cardlathe::ide {
namespace {

using untap::ScriptKind;

struct LoadedGame {
  untap::Game game = untap::default_game();
  std::set<Path> card_scripts;
  bool sound = true;
};
using GameRef = std::shared_ptr<const LoadedGame>;

class UntapLanguage : public Language {
 public:
  explicit UntapLanguage(Settings settings) : settings_(std::move(settings)) {}

  std::string_view name() const override { return "untap"; }
  Formatter formatter() const override { return format_untap; }
  bool is_name(std::string_view text) const override { return untap::is_word(text); }

  std::vector<Diagnostic> check(const Workspace& workspace, const std::vector<SourceRef>& sources,
                                const std::atomic<bool>&) override {
    Diagnostics diagnostics;
    std::map<Path, GameRef> games;
    for (const SourceRef& source : sources) {
      const Path file = game_file(workspace, *source);
      GameRef& loaded = games[file];
      if (!loaded) loaded = load(workspace, file, diagnostics);
      // Against the wrong game, every zone would be a mistake.
      if (loaded->sound) untap::check_script(*source, loaded->game, kind_of(*source, *loaded), diagnostics);
    }
    return diagnostics.take();
  }

  Completions complete(const Cursor& cursor) override {
    const GameRef loaded = game_at(cursor);
    return complete_untap(cursor, loaded->game, kind_of(*cursor.source, *loaded));
  }

  Index index(const Cursor& cursor) override {
    const GameRef loaded = game_at(cursor);
    return index_untap(cursor.source, loaded->game, kind_of(*cursor.source, *loaded));
  }

 private:
  ScriptKind kind_of(const Source& source, const LoadedGame& loaded) const {
    return settings_.card || loaded.card_scripts.contains(source.name()) ? ScriptKind::card
                                                                         : ScriptKind::board;
  }

  // Empty for the default game.
  Path game_file(const Workspace& workspace, const Source& source) const {
    if (!settings_.game.empty()) return settings_.game;
    for (const Path& folder : workspace.folders_around(source.name())) {
      if (Path file = folder / "game.json"; workspace.buffers.contains(file) || Files().exists(file))
        return file;
    }
    return {};
  }

  GameRef load(const Workspace& workspace, const Path& file, Diagnostics& diagnostics) {
    Files files;
    workspace.overlay(files);
    files.allow(file.parent_path());
    if (!settings_.root.empty()) files.allow(settings_.root);
    Diagnostics own;
    std::optional<untap::Game> game =
        simulator::Library(files, {.encoding = settings_.encoding}, own).game(file);
    for (Diagnostic& diagnostic : own.take()) diagnostics.add(std::move(diagnostic));
    const auto loaded = std::make_shared<LoadedGame>();
    loaded->sound = game.has_value();
    if (game) loaded->game = std::move(*game);
    loaded->card_scripts = simulator::card_script_files(loaded->game);
    const std::scoped_lock lock(mutex_);
    return latest_[file] = loaded;
  }

  // As the last check found it, so that a keystroke does not read a card database.
  GameRef game_at(const Cursor& cursor) {
    const Path file = game_file(cursor.workspace, *cursor.source);
    if (const std::scoped_lock lock(mutex_); latest_.contains(file)) return latest_[file];
    Diagnostics ignored;
    return load(cursor.workspace, file, ignored);
  }

  Settings settings_;
  std::mutex mutex_;
  std::map<Path, GameRef> latest_;
};

}  // namespace

std::unique_ptr<Language> untap_language(Settings settings) {
  return std::make_unique<UntapLanguage>(std::move(settings));
}

}  // namespace cardlathe::ide
