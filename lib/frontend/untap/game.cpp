#include "frontend/untap/game.h"

#include "base/strings.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {
namespace {

constexpr std::size_t kMaxZones = 100;

constexpr const char* kDefaultGame = R"({
  "code": "demo", "format": "casual", "style": "standard", "life": 20,
  "stats": ["power", "toughness"],
  "meta": ["cmc", "cost", "type", "power", "colors", "traits", "subtypes", "toughness"],
  "lists": ["type", "colors", "traits", "subtypes"],
  "zones": [
    {"id": "play-1", "title": "Play", "kind": "play"},
    {"id": "hand-1", "title": "Hand", "kind": "hand"},
    {"id": "deck-1", "title": "Deck", "kind": "deck"},
    {"id": "pile-discard", "title": "Discard", "kind": "pile"},
    {"id": "pile-expel", "title": "Expel", "kind": "pile"},
    {"id": "pile-facedown", "title": "Facedown", "kind": "pile", "hidden": true},
    {"id": "sideboard-1", "title": "Sideboard", "kind": "side"},
    {"id": "token-1", "title": "Tokens", "kind": "side"}],
  "cards": [
    {"title": "Stone Sentinel", "meta": {"cmc": 5, "type": ["unit"], "power": 2, "colors": ["green", "white"],
                                         "subtypes": ["golem", "guard"], "toughness": 3}},
    {"title": "Ashfen Grove", "meta": {"cmc": 3, "type": ["unit"], "power": 2, "toughness": 3}},
    {"title": "Emberling", "set": "core", "meta": {"cmc": 1, "type": ["unit"], "power": 1, "toughness": 1}},
    {"title": "Hollow Egg", "meta": {"cmc": 2, "type": ["relic", "unit"], "power": 0, "toughness": 2}},
    {"title": "Ember Blade", "meta": {"cmc": 2, "type": ["relic"]}},
    {"title": "Bolt", "meta": {"cmc": 1, "type": ["spell"]}},
    {"title": "Meadow", "meta": {"type": ["resource"]}}]
})";

std::optional<FileLink> read_link(JsonFile& file, const Json& object, std::string_view key) {
  if (object[key].is_null()) return std::nullopt;
  return FileLink{file.folder(), file.required_text(object, key), file.place(object[key])};
}

void read_zones(JsonFile& file, const Json& json, Game& game) {
  game.zones.clear();
  for (const Json& entry : file.at(json, "zones").list()) {
    if (!file.object(entry, "a zone", {"id", "title", "kind", "hidden"})) return;
    const std::string id = file.required_text(entry, "id");
    const std::optional<ZoneKind> kind = from_word<ZoneKind>(file.required_text(entry, "kind"));
    if (!kind) file.fail(entry["kind"], "`kind` must be one of " + quoted_list(words_of(ZoneKind{})));
    if (game.find_zone(id) >= 0) file.fail(entry["id"], fmt::format("two zones have the id `{}`", id));
    if (game.zones.size() == kMaxZones)
      file.fail(entry, fmt::format("a game may have at most {} zones", kMaxZones));
    game.zones.push_back({id, file.at(entry, "title").text(id), kind.value_or(ZoneKind::pile),
                          file.at(entry, "hidden").flag().value_or(false)});
  }
}

void read_cards(JsonFile& file, const Json& json, Game& game) {
  game.cards.clear();
  for (const Json& entry : file.at(json, "cards").list()) {
    if (!file.object(entry, "a card", {"title", "set", "meta", "script", "scriptFile"})) return;
    const std::string title = file.required_text(entry, "title");
    const std::span<const Json::Member> meta = file.at(entry, "meta").object();
    game.cards.push_back({title,
                          file.at(entry, "set").text(),
                          {meta.begin(), meta.end()},
                          read_script_link(file, entry, title)});
  }
}

Game read_over(Game game, JsonFile& file, const Json& json) {
  if (!file.object(
          json, "a game",
          {"code", "format", "style", "life", "stats", "meta", "lists", "zones", "cards", "database"})) {
    return game;
  }
  game.code = file.at(json, "code").text(game.code);
  game.format = file.at(json, "format").text(game.format);
  game.style = file.at(json, "style").text(game.style);
  game.life = file.at(json, "life").number().value_or(game.life);
  game.own_meta = !json["meta"].is_null();
  game.own_cards = !json["cards"].is_null();
  if (game.own_meta) game.meta = file.at(json, "meta").texts();
  if (!json["stats"].is_null()) game.stats = file.at(json, "stats").texts();
  if (!json["lists"].is_null()) game.lists = file.at(json, "lists").texts();
  if (!json["zones"].is_null()) read_zones(file, json, game);
  if (game.own_cards) read_cards(file, json, game);
  game.database = read_link(file, json, "database");
  return game;
}

}  // namespace

int Game::find_zone(std::string_view id) const {
  const auto found = std::ranges::find(zones, id, &Zone::id);
  return found == zones.end() ? -1 : static_cast<int>(found - zones.begin());
}

int Game::first_zone(ZoneKind kind) const {
  const auto found = std::ranges::find(zones, kind, &Zone::kind);
  return found == zones.end() ? -1 : static_cast<int>(found - zones.begin());
}

CardName split_card_name(std::string_view name) {
  name = trim(name);
  if (const std::size_t open = name.rfind('['); name.ends_with(']') && open != std::string_view::npos)
    name = trim(name.substr(0, open));
  const std::size_t close = name.rfind(')');
  const std::size_t open = name.rfind('(', close);
  if (close == std::string_view::npos || open == std::string_view::npos) return {name};
  const std::string_view after = trim(name.substr(close + 1));
  if (!after.empty() && !is_digit(after.front())) return {name};
  return {trim(name.substr(0, open)), trim(name.substr(open + 1, close - open - 1))};
}

const Game& default_game() {
  static const Game kGame = [] {
    Diagnostics none;
    JsonFile file(Source("", kDefaultGame), code_text(Code::malformed_file), none);
    Game game = read_over({}, file, file.root());
    game.own_meta = game.own_cards = false;
    return game;
  }();
  return kGame;
}

Game read_game(JsonFile& file, const Json& json) { return read_over(default_game(), file, json); }

std::optional<ScriptLink> read_script_link(JsonFile& file, const Json& object, std::string_view owner) {
  const Json& script = object["script"];
  if (std::optional<FileLink> link = read_link(file, object, "scriptFile")) {
    if (!script.is_null()) file.fail(script, "give `script` or `scriptFile`, not both");
    return ScriptLink{.file = std::move(link)};
  }
  if (script.is_null()) return std::nullopt;
  return ScriptLink{fmt::format("{}#{}", file.name(), owner),
                    script.array() != nullptr ? join(file.at(object, "script").texts(), "\n")
                                              : file.at(object, "script").text()};
}

}  // namespace cardlathe::untap
