#include "frontend/simulator/library.h"

#include "base/read_input.h"
#include "frontend/untap/codes.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/program_json.h"

namespace cardlathe::simulator {

using untap::Game;
using untap::ProgramRef;

std::optional<Path> Library::follow(const untap::FileLink& link) {
  const Result<Path> real = files_.resolve(link.folder, link.written);
  if (real) {
    // `..` may lead elsewhere than it seems to, and `-` must not mean standard input.
    const Path shown = (link.folder / link.written).lexically_normal();
    return shown != "-" && real_path(shown) == *real ? shown : *real;
  }
  diagnostics_.add(cannot_read(link.written, real.error().message, link.place));
  return std::nullopt;
}

std::optional<Game> Library::with_database(Game game) {
  if (database_.file.empty() && !game.database) return game;
  const bool linked = database_.file.empty();
  const std::optional<Path> path = linked ? follow(*game.database) : database_.file;
  if (!path) return std::nullopt;
  std::optional<std::string> bytes =
      read_input(*path, files_, diagnostics_, linked ? game.database->place : Place());
  if (!bytes || !read_database(path->string(), std::move(*bytes), database_, game, diagnostics_))
    return std::nullopt;
  return game;
}

std::optional<Game> Library::game_in(JsonFile& file, const Json& game) {
  Game read = untap::read_game(file, game);
  return file.failed() ? std::nullopt : with_database(std::move(read));
}

std::optional<Game> Library::game(const Path& path, Place named) {
  if (path.empty()) return with_database(untap::default_game());
  const std::unique_ptr<JsonFile> file =
      JsonFile::read(path, files_, code_text(untap::Code::malformed_file), diagnostics_, std::move(named));
  return file ? game_in(*file, file->root()) : std::nullopt;
}

const Catalog* Library::catalog(Game game) {
  Catalog& catalog = catalogs_.emplace_back(std::move(game));
  bool sound = true;
  for (const untap::CardEntry& card : catalog.game().cards) {
    ProgramRef script = card.script ? card_script(card, catalog) : nullptr;
    sound = sound && (script || !card.script);
    catalog.add({std::make_shared<const std::string>(card.title), card.set, catalog.meta(card.meta),
                 std::move(script)});
  }
  return sound ? &catalog : nullptr;
}

const Catalog* Library::catalog(JsonFile& file, const Json& game) {
  std::optional<Path> path = Path();
  if (game.string() != nullptr) path = follow({file.folder(), *game.string(), file.place(game)});
  if (!path) return nullptr;
  const bool written_out = game.string() == nullptr && !game.is_null();
  const auto [entry, added] = catalogs_by_key_.try_emplace(written_out ? file.name() + "#" : path->string());
  if (!added) return entry->second;
  std::optional<Game> read =
      written_out ? game_in(file, game) : this->game(*path, path->empty() ? Place() : file.place(game));
  return entry->second = read ? catalog(std::move(*read)) : nullptr;
}

// What is wrong with a script from a sheet also names its row.
ProgramRef Library::card_script(const untap::CardEntry& card, const Catalog& catalog) {
  if (card.row == 0) return script(*card.script, catalog, untap::ScriptKind::card);
  Diagnostics earlier = std::exchange(diagnostics_, {});
  ProgramRef program = script(*card.script, catalog, untap::ScriptKind::card);
  for (Diagnostic& diagnostic : std::exchange(diagnostics_, std::move(earlier)).take()) {
    diagnostic.row = card.row;
    diagnostic.field = card.script_field;
    Place cell = card.place;
    cell.excerpt.clear();
    diagnostic.labels.push_back(
        {std::move(cell), fmt::format("in the script of \"{}\", row {}", card.title, card.row)});
    diagnostics_.add(std::move(diagnostic));
  }
  return program;
}

ProgramRef Library::script(const untap::ScriptLink& link, const Catalog& catalog, untap::ScriptKind kind) {
  std::string key = link.file ? (link.file->folder / link.file->written).lexically_normal().string()
                              : link.name + '\0' + link.text;
  const auto [entry, added] = scripts_by_key_.try_emplace({&catalog, kind, std::move(key)});
  if (!added) return entry->second;
  entry->second = compile(link, catalog.game(), kind);
  if (entry->second) programs_.push_back(entry->second);
  return entry->second;
}

ProgramRef Library::compile(const untap::ScriptLink& link, const Game& game, untap::ScriptKind kind) {
  if (!link.file) return untap::compile(Source(link.name, link.text), game, kind, diagnostics_);
  const std::optional<Path> path = follow(*link.file);
  std::optional<std::string> text =
      path ? read_input(*path, files_, diagnostics_, link.file->place) : std::nullopt;
  if (!text) return nullptr;
  Source source(path->string(), std::move(*text));
  if (!untap::is_built_program(source.text())) return untap::compile(source, game, kind, diagnostics_);
  JsonFile file(std::move(source), code_text(untap::Code::malformed_file), diagnostics_);
  return untap::read_program(file, game, kind);
}

}  // namespace cardlathe::simulator
