#include "frontend/simulator/library.h"

#include "base/read_input.h"
#include "base/reporter.h"
#include "base/strings.h"
#include "frontend/sheet/decode.h"
#include "frontend/untap/codes.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/program_json.h"

namespace cardlathe::simulator {

using untap::Game;
using untap::ProgramRef;

namespace {

// Each character of a comment becomes a space, so that lines and columns stay as they are.
std::string without_comments(std::string_view text) {
  std::string plain;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    std::size_t length = 0;
    if (!in_string && rest.starts_with("//")) length = std::min(rest.find_first_of("\r\n"), rest.size());
    if (!in_string && rest.starts_with("/*")) {
      const std::size_t close = rest.find("*/", 2);
      if (close == std::string_view::npos) return plain.append(rest);
      length = close + 2;
    }
    for (std::size_t offset = 0; offset < length;) {
      const char32_t c = next_code_point(rest.substr(0, length), offset);
      plain += c == '\n' || c == '\r' ? static_cast<char>(c) : ' ';
    }
    if (length == 0) {
      length = in_string && rest[0] == '\\' ? 2 : 1;
      in_string = in_string != (rest[0] == '"');
      plain += rest.substr(0, length);
    }
    at += length;
  }
  return plain;
}

std::string key_of(const untap::ScriptLink& link) {
  return link.file ? (link.file->folder / link.file->written).lexically_normal().string()
                   : link.name + '\0' + link.text;
}

}  // namespace

std::optional<Path> Library::follow(const untap::FileLink& link) {
  const Result<Path> real = files_.resolve(link.folder, link.written);
  if (real) {
    // `..` may lead elsewhere than it seems to, and `-` must not mean standard input.
    const Path shown = files_.find(link.folder, link.written)->lexically_normal();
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
  game.has_database = true;
  return game;
}

std::optional<Game> Library::game_in(JsonFile& file, const Json& game) {
  Game read = untap::read_game(file, game);
  return file.failed() ? std::nullopt : with_database(std::move(read));
}

std::unique_ptr<JsonFile> Library::json_file(const Path& path, Place named) {
  const std::optional<std::string> text = read_input(path, files_, diagnostics_, std::move(named));
  if (!text) return nullptr;
  auto file = std::make_unique<JsonFile>(Source(path.string(), without_comments(*text)),
                                         code_text(untap::Code::malformed_file), diagnostics_);
  return file->failed() ? nullptr : std::move(file);
}

std::optional<Game> Library::game(const Path& path, Place named) {
  if (path.empty()) return with_database(untap::default_game());
  const std::unique_ptr<JsonFile> file = json_file(path, std::move(named));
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
  const auto [entry, added] = scripts_by_key_.try_emplace({&catalog, kind, key_of(link)});
  if (!added) return entry->second;
  entry->second = compile(link, catalog.game(), kind);
  if (entry->second) programs_.push_back(entry->second);
  return entry->second;
}

const std::vector<DeckEntry>* Library::deck_list(const untap::ScriptLink& link, const Catalog& catalog) {
  const auto [entry, added] = decks_by_key_.try_emplace({&catalog, key_of(link)});
  if (const std::optional<Source> list = added ? source(link) : std::nullopt) {
    if (const std::optional<Source> text =
            sheet::decode(list->name(), std::string(list->text()), "", diagnostics_))
      entry->second = read_deck_list(*text, catalog, diagnostics_);
  }
  return entry->second ? &*entry->second : nullptr;
}

std::optional<Source> Library::source(const untap::ScriptLink& link) {
  if (!link.file) return Source(link.name, link.text);
  const std::optional<Path> path = follow(*link.file);
  std::optional<std::string> text =
      path ? read_input(*path, files_, diagnostics_, link.file->place) : std::nullopt;
  return text ? std::optional(Source(path->string(), std::move(*text))) : std::nullopt;
}

void Library::cross_check(const untap::GameView& view, const Game& game) {
  Diagnostics found;
  untap::cross_check(view, game, found);
  for (Diagnostic& warning : found.take()) {
    if (warned_.insert(format_diagnostic(warning, DiagnosticFormat::text)).second)
      diagnostics_.add(std::move(warning));
  }
}

std::set<Path> card_script_files(const Game& game) {
  std::set<Path> files;
  for (const untap::CardEntry& card : game.cards) {
    if (card.script && card.script->file)
      files.insert(real_path(card.script->file->folder / card.script->file->written));
  }
  return files;
}

ProgramRef Library::compile(const untap::ScriptLink& link, const Game& game, untap::ScriptKind kind) {
  std::optional<Source> source = this->source(link);
  if (!source) return nullptr;
  if (!untap::is_built_program(source->text())) return untap::compile(*source, game, kind, diagnostics_);
  JsonFile file(std::move(*source), code_text(untap::Code::malformed_file), diagnostics_);
  return untap::read_program(file, game, kind);
}

}  // namespace cardlathe::simulator
