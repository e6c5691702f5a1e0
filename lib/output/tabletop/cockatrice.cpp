#include "output/tabletop/cockatrice.h"

#include <fmt/format.h>

#include <set>

#include "base/escape.h"
#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::tabletop {
namespace {

constexpr std::string_view kDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

// By precedence, each with the row of the table that it is played to.
constexpr std::pair<std::string_view, int> kMainTypes[] = {
    {"Planeswalker", 1}, {"Creature", 2}, {"Land", 0},        {"Sorcery", 3},
    {"Instant", 3},      {"Artifact", 1}, {"Enchantment", 1}, {"Battle", 1}};

std::pair<std::string_view, int> main_type_of(std::string_view type_line) {
  const std::string_view types = trim(split(split(type_line, " // ").front(), "—").front());
  for (const auto& type : kMainTypes) {
    if (types.find(type.first) != std::string_view::npos) return type;
  }
  return {types, 1};
}

// `{2}{W/U}{W}` gives `2{W/U}W`.
std::string short_cost(std::string_view cost) {
  std::string text;
  for (const std::string_view part : split(cost, "{")) {
    const std::size_t end = part.find('}');
    const bool simple = end == 1 || (end != std::string_view::npos && parse_number(part.substr(0, end)));
    text += end == std::string_view::npos ? std::string(part)
            : simple                      ? replace_all(part, "}", "")
                                          : fmt::format("{{{}", part);
  }
  return text;
}

double mana_value(std::string_view cost) {
  if (const std::optional<double> number = parse_number(cost)) return *number;
  double value = 0;
  for (const std::string_view part : split(cost, "{")) {
    if (part.find('}') == std::string_view::npos) continue;
    const std::string_view symbol = part.substr(0, part.find_first_of("/}"));
    value += parse_number(symbol).value_or(symbol == "X" || symbol == "Y" || symbol == "Z" ? 0 : 1);
  }
  return value;
}

bool is_token(const CockatriceCard& card) {
  return card.layout.ends_with("token") || card.layout == "emblem";
}

std::string set_of(const CockatriceCard& card, const std::string& title) {
  return to_upper(card.set.empty() ? title : card.set);
}

// Nothing for an empty value.
std::string element(int depth, std::string_view name, std::string_view value) {
  return value.empty() ? ""
                       : fmt::format("{0:{1}}<{2}>{3}</{2}>\n", "", 2 * depth, name, escape_markup(value));
}

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(" {}=\"{}\"", name, escape_markup(value));
}

std::string card_element(const CockatriceCard& card, const std::string& title) {
  const ir::SideFacts& facts = card.facts;
  const auto [main_type, row] = main_type_of(facts.type);
  // The second cost of a card that is not split is for another way to cast it.
  const std::string_view cost = card.layout == "split" ? facts.cost : split(facts.cost, " // ").front();
  std::string xml =
      "    <card>\n" + element(3, "name", facts.name) + element(3, "text", facts.rules) + "      <prop>\n";
  const std::pair<std::string_view, std::string> properties[] = {{"layout", card.layout},
                                                                 {"side", card.is_back ? "back" : "front"},
                                                                 {"type", facts.type},
                                                                 {"maintype", std::string(main_type)},
                                                                 {"manacost", short_cost(facts.cost)},
                                                                 {"cmc", fmt::format("{}", mana_value(cost))},
                                                                 {"colors", facts.colors},
                                                                 {"pt", facts.pt},
                                                                 {"loyalty", facts.loyalty},
                                                                 {"defense", facts.defense}};
  for (const auto& [name, value] : properties) xml += element(4, name, value);
  xml += fmt::format("      </prop>\n      <set{}{}>{}</set>\n", attribute("num", card.number),
                     attribute("rarity", card.rarity), escape_markup(set_of(card, title)));
  if (!card.other_side.empty())
    xml += fmt::format("      <related attach=\"transform\">{}</related>\n", escape_markup(card.other_side));
  return xml + element(3, "token", is_token(card) ? "1" : "") + element(3, "tablerow", std::to_string(row)) +
         "    </card>\n";
}

}  // namespace

std::string cockatrice_picture_stem(std::string_view name) {
  std::string stem;
  for (const char c : replace_all(name, " // ", "")) {
    if (c == '/' || (c >= '\t' && c <= '\x0F')) {
      stem += ' ';
    } else if (static_cast<unsigned char>(c) >= ' ' &&
               std::string_view("*<>:\"\\?").find(c) == std::string_view::npos) {
      stem += c;
    }
  }
  return stem;
}

std::string cockatrice_database(const std::string& title, const std::vector<CockatriceCard>& cards) {
  std::set<std::string> sets;
  for (const CockatriceCard& card : cards) sets.insert(set_of(card, title));
  std::string xml = fmt::format("{}<cockatrice_carddatabase version=\"4\">\n  <sets>\n", kDeclaration);
  for (const std::string& set : sets) {
    xml += "    <set>\n" + element(3, "name", set) + element(3, "longname", sets.size() == 1 ? title : set) +
           element(3, "settype", "Custom") + "    </set>\n";
  }
  xml += "  </sets>\n  <cards>\n";
  for (const CockatriceCard& card : cards) xml += card_element(card, title);
  return xml + "  </cards>\n</cockatrice_carddatabase>\n";
}

std::string cockatrice_deck(const std::string& title, const std::vector<CockatriceCard>& cards) {
  std::string xml =
      fmt::format("{}<cockatrice_deck version=\"1\">\n{}", kDeclaration, element(1, "deckname", title));
  for (const bool tokens : {false, true}) {
    xml += fmt::format("  <zone name=\"{}\">\n", tokens ? "tokens" : "main");
    for (const CockatriceCard& card : cards) {
      if (!card.is_back && is_token(card) == tokens)
        xml += fmt::format("    <card number=\"{}\"{}/>\n", card.copies, attribute("name", card.facts.name));
    }
    xml += "  </zone>\n";
  }
  return xml + "</cockatrice_deck>\n";
}

}  // namespace cardlathe::tabletop
