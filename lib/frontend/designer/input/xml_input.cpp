#include <pugixml.hpp>
#include <set>

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/list_lines.h"
#include "frontend/designer/input/typed_cards.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

// Of the element's name.
Span span_of(pugi::xml_node element) {
  const auto begin = static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0));
  return {begin, begin + static_cast<std::uint32_t>(std::string_view(element.name()).size())};
}

// Magic Online's `.dek` and Cockatrice's `.cod`.
std::vector<ListLine> deck_lines(pugi::xml_node root) {
  std::vector<ListLine> lines;
  const auto add = [&](pugi::xml_node card, const char* name, const char* count) -> ListLine& {
    ListLine& line = lines.emplace_back(ListLine{.span = span_of(card)});
    line.query.name = line.whole_name = trim(card.attribute(name).value());
    set_count(line, trim(card.attribute(count).as_string("1")));
    if (line.query.name.empty()) line.problem = fmt::format("this card has no `{}`", name);
    return line;
  };
  for (const pugi::xml_node card : root.children("Cards")) add(card, "Name", "Quantity");
  for (const pugi::xml_node zone : root.children("zone")) {
    for (const pugi::xml_node card : zone.children("card")) {
      ListLine& line = add(card, "name", "number");
      line.query.set = card.attribute("setShortName").value();
      line.query.number = card.attribute("collectorNumber").value();
      if (std::string_view(zone.attribute("name").value()) == "tokens") line.board = Board::tokens;
    }
  }
  return lines;
}

// A `card` of Cockatrice's database. Version 4 keeps under `prop` what version 3 has in the card itself.
class DatabaseCard {
 public:
  explicit DatabaseCard(pugi::xml_node node) : node_(node) {}

  std::string_view operator[](const char* key) const {
    const pugi::xml_node property = node_.child("prop").child(key);
    return trim((property ? property : node_.child(key)).text().get());
  }

  // A double-faced card is two cards, which transform into each other.
  std::string_view other_side() const {
    return trim(node_.find_child_by_attribute("related", "attach", "transform").text().get());
  }

  Entry read() const {
    Entry entry;
    add_faces(entry);
    CardData& card = entry.design.card;
    const pugi::xml_node set = node_.child("set");
    card.set = trim(set.text().get());
    card.collector_number = set.attribute("num").value();
    card.rarity = parse_rarity(set.attribute("rarity").as_string("common")).value_or("special");
    card.layout = layout(entry.design);
    return entry;
  }

  // The halves of a split card or an adventure share each value, as `A // B`.
  void add_faces(Entry& entry) const {
    const std::vector<std::string_view> names = split((*this)["name"], " // ");
    const std::vector<std::string> rules = rules_of_halves(names.size());
    for (std::size_t half = 0; half < names.size(); ++half) {
      const auto part = [&](const char* key, bool shared = false) {
        const std::vector<std::string_view> parts = split((*this)[key], " // ");
        return trim(half < parts.size() ? parts[half] : shared ? parts.front() : "");
      };
      const bool is_split = names.size() > 1 && (*this)["pt"].empty();
      const std::string_view written_cost = part("manacost", is_split);
      const std::optional<std::string> cost = parse_cost(written_cost);
      if (!cost)
        entry.fail(code::kBadValue, "", fmt::format("`{}` is not a mana cost", abbreviate(written_cost)));
      Face face{.name = std::string(trim(names[half])), .mana_cost = cost.value_or("")};
      face.type_line["en"] = with_type_dash(std::string(part("type", true)));
      face.rules["en"] = without_loyalty_brackets(rules[half]);
      face.colors = names.size() > 1 ? colors_of_symbols(face.mana_cost) : colors(face.mana_cost);
      const std::string_view stats = part("pt");
      const std::size_t slash = std::min(stats.find('/'), stats.size());
      face.power = trim(stats.substr(0, slash));
      face.toughness = trim(stats.substr(std::min(slash + 1, stats.size())));
      face.loyalty = part("loyalty");
      face.defense = part("defense");
      entry.design.faces.push_back(std::move(face));
    }
  }

 private:
  std::string colors(std::string_view cost) const {
    std::string letters((*this)["colors"]);
    for (const pugi::xml_node color : node_.children("color")) letters += color.text().get();
    return letters.empty() ? colors_of_symbols(cost) : in_color_order(letters);
  }

  // A line of dashes parts them.
  std::vector<std::string> rules_of_halves(std::size_t count) const {
    std::vector<std::string> rules(1);
    for (const std::string_view line : lines_of((*this)["text"])) {
      if (rules.size() < count && (line.starts_with("---") || line == "//")) {
        rules.emplace_back();
      } else {
        rules.back().append(line).append("\n");
      }
    }
    rules.resize(count);
    return rules;
  }

  std::string layout(const Design& design) const {
    const std::string named = slug((*this)["layout"], "_");
    const std::string by_type = default_layout(design);
    if (design.faces.size() > 1)
      return named == "prepare" || named == "flip" ? named : by_type == "transform" ? "split" : by_type;
    if (by_type == "normal" && (*this)["token"] == "1") return "token";
    constexpr auto kOwnFrames = words("planar", "scheme", "vanguard", "prototype", "mutate");
    return std::ranges::count(kOwnFrames, named) > 0 ? named : by_type;
  }

  pugi::xml_node node_;
};

std::unique_ptr<Input> read_database(pugi::xml_node root, const Source& source) {
  const auto cards = root.child("cards").children("card");
  std::map<std::string_view, pugi::xml_node> backs;
  for (const pugi::xml_node node : cards) {
    if (const DatabaseCard card(node); card["side"] == "back") backs.emplace(card["name"], node);
  }
  const auto back_of = [&](const DatabaseCard& card) {
    const auto found = backs.find(card.other_side());
    return found == backs.end() || card["side"] == "back" || card["layout"] == "meld" ? pugi::xml_node()
                                                                                      : found->second;
  };
  std::set<pugi::xml_node> joined;
  for (const pugi::xml_node node : cards) joined.insert(back_of(DatabaseCard(node)));

  auto list = std::make_unique<EntryList>();
  for (const pugi::xml_node node : cards) {
    if (joined.contains(node)) continue;
    const DatabaseCard card(node);
    Entry entry = card.read();
    if (const pugi::xml_node back = back_of(card)) {
      DatabaseCard(back).add_faces(entry);
      entry.design.card.layout =
          card["layout"] == "modal_dfc" || card["layout"] == "flip" ? card["layout"] : "transform";
    }
    entry.design.card.color_identity = default_color_identity(entry.design);
    list->entries.emplace_back(std::move(entry), source.place(span_of(node)));
  }
  return list;
}

}  // namespace

std::unique_ptr<Input> open_xml(const InputOptions& options, std::string bytes, Diagnostics& diagnostics) {
  std::optional<Source> source = decode_text(options, std::move(bytes), diagnostics);
  if (!source) return nullptr;
  pugi::xml_document document;
  const std::string_view text = source->text();
  if (const auto parsed =
          document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    const auto at = static_cast<std::uint32_t>(std::min<std::size_t>(parsed.offset, text.size()));
    diagnostics.error(code::kInputSyntax, source->place({at, at}), "this is not valid XML: {}",
                      ascii_lower(parsed.description()));
    return nullptr;
  }
  const pugi::xml_node root = document.document_element();
  const std::string_view kind = root.name();
  if (kind == "cockatrice_carddatabase") return read_database(root, *source);
  if (kind == "Deck" || kind == "cockatrice_deck")
    return open_list(options, std::move(*source), deck_lines(root), diagnostics);
  diagnostics
      .error(code::kInputSyntax, source->place(span_of(root)), "`<{}>` starts no known kind of card data",
             abbreviate(kind))
      .hint = "XML must be Cockatrice's cards or deck, or a .dek of Magic Online's";
  return nullptr;
}

}  // namespace cardlathe::designer
