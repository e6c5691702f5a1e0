#include "frontend/simulator/scenario/player_reader.h"

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kMaxSuggestions = 20;

class PlayerReader {
 public:
  explicit PlayerReader(const Reading& reading)
      : reading_(reading), file_(reading.file), cast_(reading.cast), library_(reading.library) {}

  PlayerSetup read(const Json& json) {
    if (json.string() == nullptr && !file_.object(json, "a player",
                                                  {"name", "life", "otherCounter", "color", "cardScripts",
                                                   "autoStats", "helpers", "cards", "deck"})) {
      return {};
    }
    const std::span<const NamedColor> colors = untap::board_colors();
    const std::optional<Color> color = untap::parse_color(
        file_.at(json, "color").text(std::string(colors[cast_.players.size() % colors.size()].name)));
    if (!color) file_.fail(json["color"], "this is not a colour");
    PlayerSetup setup{.name = json.string() != nullptr ? *json.string() : file_.required_text(json, "name"),
                      .color = color.value_or(kBlack).hex(),
                      .life = file_.at(json, "life").number().value_or(catalog().game().life),
                      .other_counter = file_.at(json, "otherCounter").number().value_or(0),
                      .card_scripts = file_.at(json, "cardScripts").flag().value_or(true),
                      .auto_stats = file_.at(json, "autoStats").flag().value_or(true)};
    const Json& name = json.string() != nullptr ? json : json["name"];
    if (setup.name.empty()) file_.fail(name, "a player needs a name");
    if (cast_.find_player(setup.name)) file_.fail(name, "two players have this name");
    if (cast_.players.size() == kMaxPlayers)
      file_.fail(json, fmt::format("a scenario may have {} players", kMaxPlayers));
    for (const Json& entry : file_.at(json, "helpers").list()) helper(entry, setup);
    for (const auto& [id, cards] : file_.at(json, "cards").object()) {
      reading_.check(cards, id, {"zone", untap::Type::zone_id});
      if (&cards != json["cards"].find(id))
        file_.fail(cards, fmt::format("the zone `{}` is listed twice", id));
      for (const Json& entry : file_.at(json["cards"], id).list())
        card(entry, catalog().game().find_zone(id), setup);
    }
    if (!json["deck"].is_null()) deck(json, setup);
    return setup;
  }

 private:
  const Catalog& catalog() const { return reading_.catalog(); }

  untap::ProgramRef script(const Json& json, const std::string& owner, untap::ScriptKind kind) {
    const std::optional<untap::ScriptLink> link = untap::read_script_link(file_, json, owner);
    if (!link || file_.failed()) return nullptr;
    untap::ProgramRef program = library_.script(*link, catalog(), kind);
    cast_.compiled = cast_.compiled && program;
    return program;
  }

  void helper(const Json& json, PlayerSetup& setup) {
    if (!file_.object(json, "a helper", {"name", "script", "scriptFile"})) return;
    if (setup.helpers.size() == kMaxHelpers)
      file_.fail(json, fmt::format("a player may load {} helpers", kMaxHelpers));
    if (json["script"].is_null() && json["scriptFile"].is_null())
      file_.fail(json, "a helper needs `script` or `scriptFile`");
    const std::string name = file_.at(json, "name").text(fmt::format("helper{}", ++cast_.helpers));
    setup.helpers.push_back({name, script(json, name, untap::ScriptKind::board)});
    reading_.claim_name(json, name, false, setup.helpers.back().program);
  }

  // Any title will do for a card, so a slip would silently give one without meta or script.
  void suggest_title(const Json& json, const std::string& title) {
    if (strange_titles_.size() == kMaxSuggestions || !strange_titles_.insert(title).second) return;
    std::string hint = catalog().title_hint(title);
    if (hint.empty()) return;
    library_.diagnostics()
        .warning(code_text(untap::Code::misspelt_title), file_.place(json), "the database has no card `{}`",
                 abbreviate(title))
        .hint = std::move(hint);
  }

  const Printing* printing(const Json& json, const std::string& owner, std::string& note) {
    const std::string title = json.string() != nullptr ? *json.string() : file_.required_text(json, "title");
    const Catalog::Match match = catalog().find(title);
    const Printing* known = match.printing;
    note = match.note;
    const std::span<const Json::Member> meta = file_.at(json, "meta").object();
    untap::ProgramRef own_script = script(json, owner, untap::ScriptKind::card);
    if (known == nullptr && meta.empty()) suggest_title(json, title);
    if (known != nullptr && meta.empty() && !own_script) return known;
    Printing& own = reading_.scenario.printings.emplace_back(
        known != nullptr ? *known : Printing{std::make_shared<const std::string>(title)});
    own.meta = catalog().meta(meta, own.meta);
    if (own_script) own.script = std::move(own_script);
    return &own;
  }

  void marks(const Json& json, Card& card) {
    if (!json["rotation"].is_null())
      reading_.check(json["rotation"], json["rotation"], {"rotation", untap::Type::degrees});
    card.rotation = file_.at(json, "rotation").integer(0, 0, 270);
    for (const std::string& tag : file_.at(json, "tags").texts()) {
      if (const std::optional<int> degrees = pivot_of(tag)) {
        card.rotation = *degrees;
      } else {
        add_mark(card, tag);
      }
    }
    for (std::size_t i = 0; i < card.attrs.size(); ++i) {
      const std::string key = fmt::format("attr{}", i + 1);
      if (!json[key].is_null()) card.attrs[i] = file_.at(json, key).number().value_or(0);
    }
    for (const Json& number : file_.at(json, "stats").list()) {
      if (number.number() == nullptr) return file_.fail(number, "`stats` must hold numbers");
      card.stats.push_back(*number.number());
    }
    card.notes = file_.at(json, "notes").text();
  }

  void place(const Json& json, CardSetup& setup) {
    if (!json["box"].is_null()) setup.box = file_.at(json, "box").text();
    const untap::ZoneKind kind = catalog().game().zones[setup.zone].kind;
    if (setup.box && kind != untap::ZoneKind::play && kind != untap::ZoneKind::pile) {
      file_.fail(json["box"], "a box's cards are in play", "list this card under the play zone");
    }
    if (json["pos"].is_null()) return;
    reading_.check(json["pos"], json["pos"], {"pos", untap::Type::position});
    if (!file_.failed()) setup.spot = spot_at(json["pos"]);
  }

  void card(const Json& json, int zone, PlayerSetup& player) {
    static const std::vector<std::string_view> kKeys = {"title",    "id",    "count", "meta",   "tags",
                                                        "rotation", "attr1", "attr2", "attr3",  "stats",
                                                        "notes",    "pos",   "box",   "script", "scriptFile"};
    if (file_.failed() || (json.string() == nullptr && !file_.object(json, "a card", kKeys))) return;
    CardSetup setup{.zone = static_cast<std::size_t>(zone)};
    setup.card.printing = printing(json, next_id(json), setup.note);
    if (json.object() != nullptr) {
      marks(json, setup.card);
      place(json, setup);
    }
    const int count = file_.at(json, "count").integer(1, 0, kMaxCards);
    if (count > 1 && !json["id"].is_null())
      file_.fail(json["id"], "several copies cannot share an `id`", "leave out `id` or `count`");
    add_copies(json, std::move(setup), count, player);
  }

  void add_copies(const Json& json, CardSetup setup, std::size_t count, PlayerSetup& player) {
    if (cast_.cards + count > kMaxCards)
      file_.fail(json, fmt::format("a table may have {} cards", kMaxCards));
    for (std::size_t i = 0; i < count && !file_.failed(); ++i, ++cast_.cards) {
      setup.card.id = next_id(json);
      reading_.claim_name(json, setup.card.id, true, setup.card.printing->script);
      player.cards.push_back(setup);
      setup.note.clear();
    }
  }

  std::string next_id(const Json& card) {
    return file_.at(card, "id").text(fmt::format("c{}", cast_.cards + 1));
  }

  void deck(const Json& json, PlayerSetup& player) {
    const Json& written = json["deck"];
    const std::string text = written.array() != nullptr ? join(file_.at(json, "deck").texts(), "\n")
                                                        : file_.at(json, "deck").text();
    if (file_.failed()) return;
    untap::ScriptLink link{fmt::format("{}#deck of {}", file_.name(), player.name), text};
    if (names_a_file(written)) link.file = {file_.folder(), text, file_.place(written)};
    const std::vector<DeckEntry>* entries = library_.deck_list(link, catalog());
    if (entries == nullptr) {
      cast_.complete = cast_.compiled = false;
      return;
    }
    for (const auto& [zone, count, card] : *entries)
      add_copies(written, {.card = {.printing = card.printing}, .zone = zone, .note = card.note}, count,
                 player);
  }

  const Reading& reading_;
  JsonFile& file_;
  Cast& cast_;
  Library& library_;
  std::set<std::string> strange_titles_;
};

}  // namespace

void Reading::check(const Json& written, const Json& value, const untap::Parameter& row) const {
  if (const Checked checked = untap::judge(row, value, catalog().game()); !checked)
    file.fail(written, checked.error().message, checked.error().hint);
}

void Reading::claim_name(const Json& written, const std::string& name, bool is_card,
                         const untap::ProgramRef& program) const {
  if (cast.find(name) != nullptr)
    return file.fail(written, fmt::format("`{}` is already the id of a card or the name of a helper", name));
  Cast::Entry& entry = cast.names[name] = {is_card};
  if (program) entry.programs.push_back(program.get());
}

PlayerSetupRef read_player(const Reading& reading, const Json& json) {
  return reading.cast.players.emplace_back(
      std::make_shared<const PlayerSetup>(PlayerReader(reading).read(json)));
}

bool names_a_file(const Json& deck) {
  return deck.string() != nullptr && deck.string()->find('\n') == std::string::npos;
}

}  // namespace cardlathe::simulator
