#include "frontend/simulator/deck_list.h"

#include <cmath>
#include <set>

#include "base/fold.h"
#include "base/number.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/limits.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {
namespace {

// Looking for the nearest title is slow in a large game.
constexpr std::size_t kMostErrorsShown = 20;

// Such as `deck-2` or `pile-public`.
bool looks_like_zone_id(std::string_view text) {
  return text.find('-') != std::string_view::npos && is_ascii_letter(text.front()) &&
         std::ranges::all_of(text, [](char c) { return is_word_character(c) || c == '-'; });
}

class DeckListReader {
 public:
  DeckListReader(const Source& source, const Catalog& catalog, Diagnostics& diagnostics)
      : source_(source),
        catalog_(catalog),
        diagnostics_(diagnostics),
        zone_(catalog.game().first_zone(untap::ZoneKind::deck)) {}

  std::optional<std::vector<DeckEntry>> read() {
    for (int number = 1; number <= source_.line_count() && errors_.size() < kMostErrorsShown; ++number) {
      const std::string_view line = trim(source_.text(source_.line_span(number)));
      if (line.starts_with("//")) {
        header(trim(line.substr(2)));
      } else if (!line.empty() && !line.starts_with('#')) {
        cards(line);
      }
    }
    if (errors_.empty() && entries_.empty())
      fail(source_.text().substr(0, 0), "the deck list has no cards", "write lines such as `4 Title`");
    return errors_.empty() ? std::optional(std::move(entries_)) : std::nullopt;
  }

 private:
  // `part` is a part of the source. The same message is given once.
  void fail(std::string_view part, std::string message, std::string hint) {
    if (!errors_.insert(message).second) return;
    const auto begin = static_cast<std::uint32_t>(part.data() - source_.text().data());
    const Place place = source_.place({begin, begin + static_cast<std::uint32_t>(part.size())});
    diagnostics_.error(code_text(untap::Code::bad_deck_list), place, "{}", message).hint = std::move(hint);
  }

  bool start_zone(std::string_view name) {
    const std::vector<untap::Zone>& zones = catalog_.game().zones;
    const std::string wanted = fold(name.substr(0, name.size() - (name.ends_with(':') ? 1 : 0)));
    const auto found = std::ranges::find_if(zones, [&](const untap::Zone& zone) {
      return fold(zone.id) == wanted || fold(zone.title) == wanted;
    });
    if (found != zones.end()) zone_ = static_cast<int>(found - zones.begin());
    return found != zones.end();
  }

  // What is no zone, and no slip for one, is a comment.
  void header(std::string_view name) {
    if (name.empty() || start_zone(name)) return;
    std::vector<std::string_view> ids;
    for (const untap::Zone& zone : catalog_.game().zones) ids.emplace_back(zone.id);
    if (looks_like_zone_id(name) || closest(name, ids))
      fail(name, fmt::format("the game has no zone `{}`", abbreviate(name)), choice_hint(name, ids));
  }

  void cards(std::string_view line) {
    std::string_view name = line;
    double count = 1;
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    std::string_view rest = line.substr(digits);
    if (rest.starts_with('x') || rest.starts_with('X')) rest.remove_prefix(1);
    const bool counted = digits > 0 && trim(rest).size() < rest.size();
    // A title may begin with a number too.
    if (counted && (catalog_.find(rest).printing != nullptr || catalog_.find(line).printing == nullptr)) {
      name = trim(rest);
      count = parse_number(line.substr(0, digits)).value_or(HUGE_VAL);
    }
    Catalog::Match card = catalog_.find(name);
    if (card.printing == nullptr) {
      if (counted || !start_zone(name)) unknown_title(name);
    } else if (zone_ < 0) {
      fail(line, "the game has no deck", "put a line such as `//hand-1` above the cards");
    } else if (total_ + count > kMaxCards) {
      fail(line, fmt::format("a table may have {} cards", kMaxCards), "");
    } else {
      total_ += count;
      entries_.push_back({static_cast<std::size_t>(zone_), static_cast<std::size_t>(count), std::move(card)});
    }
  }

  void unknown_title(std::string_view name) {
    std::string message =
        fmt::format("the database has no card `{}`", abbreviate(untap::split_card_name(name).title));
    if (errors_.contains(message)) return;
    std::string hint = catalog_.title_hint(name);
    if (hint.empty() && !catalog_.game().knows_its_cards()) hint = "name the sheet of cards with --database";
    fail(name, std::move(message), std::move(hint));
  }

  const Source& source_;
  const Catalog& catalog_;
  Diagnostics& diagnostics_;
  int zone_;
  double total_ = 0;
  std::vector<DeckEntry> entries_;
  std::set<std::string> errors_;
};

}  // namespace

std::optional<std::vector<DeckEntry>> read_deck_list(const Source& source, const Catalog& catalog,
                                                     Diagnostics& diagnostics) {
  return DeckListReader(source, catalog, diagnostics).read();
}

}  // namespace cardlathe::simulator
