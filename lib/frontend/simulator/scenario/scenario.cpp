#include "frontend/simulator/scenario/scenario.h"

#include <cmath>

#include "base/suggest.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/scenario/step_reader.h"
#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kMaxPlayers = 64;
constexpr std::size_t kMaxSuggestions = 20;
constexpr int kMaxTurn = 1'000'000;
// JSON numbers are read as doubles, which would round a larger seed to a neighbour.
constexpr double kSeedRange = 0x1p53;

class ScenarioReader {
 public:
  ScenarioReader(Scenario& scenario, Library& library)
      : scenario_(scenario), file_(*scenario.file), library_(library) {}

  bool read() {
    const Json& root = file_.root();
    if (!file_.object(root, "a scenario", {"game", "seed", "turn", "players", "steps"})) return false;
    scenario_.catalog = library_.catalog(file_, root["game"]);
    if (scenario_.catalog == nullptr) return false;
    read_seed(root);
    scenario_.turn = file_.at(root, "turn").integer(1, 0, kMaxTurn);
    const std::span<const Json> players = file_.at(root, "players").list();
    if (players.empty() || players.size() > kMaxPlayers) {
      file_.fail(players.empty() ? root : root["players"],
                 fmt::format("a scenario needs 1 to {} `players`", kMaxPlayers));
    }
    for (const Json& entry : players) player(entry);
    return !file_.failed() && read_steps(scenario_, cast_, library_);
  }

 private:
  const Catalog& catalog() const { return *scenario_.catalog; }

  void read_seed(const Json& root) {
    const double seed = file_.at(root, "seed").number().value_or(0);
    if (seed != std::trunc(seed) || std::abs(seed) >= kSeedRange) {
      return file_.fail(root["seed"], "`seed` must be a whole number of at most 53 bits");
    }
    scenario_.seed = static_cast<std::uint64_t>(static_cast<std::int64_t>(seed));
  }

  void player(const Json& json) {
    if (!file_.object(
            json, "a player",
            {"name", "life", "otherCounter", "color", "cardScripts", "autoStats", "helpers", "cards"})) {
      return;
    }
    const std::span<const NamedColor> colors = untap::board_colors();
    const std::optional<Color> color = untap::parse_color(
        file_.at(json, "color").text(std::string(colors[scenario_.players.size() % colors.size()].name)));
    if (!color) file_.fail(json["color"], "this is not a colour");
    PlayerSetup setup{.name = file_.required_text(json, "name"),
                      .color = color.value_or(kBlack).hex(),
                      .life = file_.at(json, "life").number().value_or(catalog().game().life),
                      .other_counter = file_.at(json, "otherCounter").number().value_or(0),
                      .card_scripts = file_.at(json, "cardScripts").flag().value_or(true),
                      .auto_stats = file_.at(json, "autoStats").flag().value_or(true)};
    if (!cast_.players.insert(setup.name).second) file_.fail(json["name"], "two players have this name");
    for (const Json& entry : file_.at(json, "helpers").list()) helper(entry, setup);
    for (const auto& [id, cards] : file_.at(json, "cards").object()) {
      check_value(file_, cards, id, {"zone", untap::Type::zone_id}, catalog().game());
      if (&cards != json["cards"].find(id))
        file_.fail(cards, fmt::format("the zone `{}` is listed twice", id));
      for (const Json& entry : file_.at(json["cards"], id).list())
        card(entry, catalog().game().find_zone(id), setup);
    }
    scenario_.players.push_back(std::move(setup));
  }

  untap::ProgramRef script(const Json& json, const std::string& owner, untap::ScriptKind kind) {
    const std::optional<untap::ScriptLink> link = untap::read_script_link(file_, json, owner);
    if (!link || file_.failed()) return nullptr;
    untap::ProgramRef program = library_.script(*link, catalog(), kind);
    cast_.compiled = cast_.compiled && program;
    return program;
  }

  void claim_name(const Json& json, const std::string& name, bool is_card, const untap::ProgramRef& program) {
    const auto [entry, added] = cast_.names.try_emplace(name, Cast::Entry{is_card});
    if (!added)
      file_.fail(json, fmt::format("`{}` is already the id of a card or the name of a helper", name));
    if (program) entry->second.programs.push_back(program.get());
  }

  void helper(const Json& json, PlayerSetup& setup) {
    if (!file_.object(json, "a helper", {"name", "script", "scriptFile"})) return;
    if (setup.helpers.size() == kMaxHelpers)
      file_.fail(json, fmt::format("a player may load {} helpers", kMaxHelpers));
    if (json["script"].is_null() && json["scriptFile"].is_null())
      file_.fail(json, "a helper needs `script` or `scriptFile`");
    const std::string name = file_.at(json, "name").text(fmt::format("helper{}", ++helpers_));
    setup.helpers.push_back({name, script(json, name, untap::ScriptKind::board)});
    claim_name(json, name, false, setup.helpers.back().program);
  }

  // Any title will do for a card, so a slip would silently give one without meta or script.
  void suggest_title(const Json& json, const std::string& title) {
    if (strange_titles_.size() == kMaxSuggestions || !strange_titles_.insert(title).second) return;
    std::vector<std::string_view> titles;
    titles.reserve(catalog().printings().size());
    for (const Printing& printing : catalog().printings()) titles.emplace_back(*printing.title);
    std::string hint = did_you_mean(title, titles);
    if (hint.empty()) return;
    library_.diagnostics()
        .warning(code_text(untap::Code::misspelt_title), file_.place(json), "the database has no card `{}`",
                 abbreviate(title))
        .hint = std::move(hint);
  }

  const Printing* printing(const Json& json, const std::string& owner) {
    const std::string title = json.string() != nullptr ? *json.string() : file_.required_text(json, "title");
    const Printing* known = catalog().find(title);
    const std::span<const Json::Member> meta = file_.at(json, "meta").object();
    untap::ProgramRef own_script = script(json, owner, untap::ScriptKind::card);
    if (known == nullptr && meta.empty()) suggest_title(json, title);
    if (known != nullptr && meta.empty() && !own_script) return known;
    Printing& own = scenario_.printings.emplace_back(
        known != nullptr ? *known : Printing{std::make_shared<const std::string>(title)});
    own.meta = catalog().meta(meta, own.meta);
    if (own_script) own.script = std::move(own_script);
    return &own;
  }

  void marks(const Json& json, Card& card) {
    if (!json["rotation"].is_null())
      check_value(file_, json["rotation"], json["rotation"], {"rotation", untap::Type::degrees},
                  catalog().game());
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
    check_value(file_, json["pos"], json["pos"], {"pos", untap::Type::position}, catalog().game());
    if (!file_.failed()) setup.spot = spot_at(json["pos"]);
  }

  void card(const Json& json, int zone, PlayerSetup& player) {
    static const std::vector<std::string_view> kKeys = {"title",    "id",    "count", "meta",   "tags",
                                                        "rotation", "attr1", "attr2", "attr3",  "stats",
                                                        "notes",    "pos",   "box",   "script", "scriptFile"};
    if (file_.failed() || (json.string() == nullptr && !file_.object(json, "a card", kKeys))) return;
    const auto next_id = [&] { return file_.at(json, "id").text(fmt::format("c{}", cards_ + 1)); };
    CardSetup setup{.card = {.printing = printing(json, next_id())}, .zone = static_cast<std::size_t>(zone)};
    if (json.object() != nullptr) {
      marks(json, setup.card);
      place(json, setup);
    }
    const int count = file_.at(json, "count").integer(1, 0, kMaxCards);
    if (count > 1 && !json["id"].is_null())
      file_.fail(json["id"], "several copies cannot share an `id`", "leave out `id` or `count`");
    if (cards_ + count > kMaxCards) file_.fail(json, fmt::format("a table may have {} cards", kMaxCards));
    for (int i = 0; i < count && !file_.failed(); ++i, ++cards_) {
      setup.card.id = next_id();
      claim_name(json, setup.card.id, true, setup.card.printing->script);
      player.cards.push_back(setup);
    }
  }

  Scenario& scenario_;
  JsonFile& file_;
  Library& library_;
  Cast cast_;
  std::set<std::string> strange_titles_;
  int helpers_ = 0;
  std::size_t cards_ = 0;
};

}  // namespace

std::unique_ptr<Scenario> read_scenario(const Path& path, Library& library) {
  auto scenario = std::make_unique<Scenario>();
  scenario->file =
      JsonFile::read(path, library.files(), code_text(untap::Code::malformed_file), library.diagnostics());
  return scenario->file && ScenarioReader(*scenario, library).read() ? std::move(scenario) : nullptr;
}

}  // namespace cardlathe::simulator
