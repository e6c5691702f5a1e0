#include "frontend/designer/input/mse_card.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/typed_cards.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr int kBoxesOfAFace = 8;
constexpr auto kChapters = words("I", "II", "III", "IV", "V", "VI", "VII", "VIII");

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// `blue, black, multicolor, horizontal`.
std::string colors_named(std::string_view choices) {
  std::string letters;
  for (const std::string_view choice : split(choices, ",")) letters += parse_colors(choice).value_or("");
  return in_color_order(letters);
}

class CardReader {
 public:
  CardReader(const MseBlock& card, std::string_view stylesheet, const std::string& language)
      : card_(card),
        stylesheet_(ascii_lower(card["stylesheet"].empty() ? stylesheet : card["stylesheet"])),
        language_(language) {}

  std::optional<Entry> read() {
    Entry entry;
    Design& design = entry.design;
    const bool two_faces = !text("name 2").empty();
    const int second_boxes = two_faces ? first_box_of_second_face() : kBoxesOfAFace + 1;
    design.faces.push_back(read_face("", 1, second_boxes));
    if (two_faces) design.faces.push_back(read_face(" 2", second_boxes, second_boxes + kBoxesOfAFace));
    const Face& front = design.faces.front();
    if (!two_faces && front.name.empty() && front.english_type().empty() && front.english_rules().empty() &&
        !front.art)
      return std::nullopt;
    inherit_back_colors(design);
    design.card.layout = layout(design);
    design.card.color_identity = default_color_identity(design);
    design.card.rarity = text("rarity").empty() ? "common" : parse_rarity(text("rarity")).value_or("special");
    design.card.collector_number = trim(split(text("custom card number"), "/").front());
    design.card.artist = text("illustrator");
    if (const std::string second = text("illustrator 2");
        two_faces && !second.empty() && second != design.card.artist)
      design.card.artist += (design.card.artist.empty() ? "" : " & ") + second;
    warn_of_unread_text(entry);
    for (const Face& face : design.faces) warn_of_miscounted_chapters(face, entry);
    return entry;
  }

 private:
  std::string text(const std::string& field) const { return mse_text(card_[field]); }
  std::string rules(const std::string& field) const { return mse_text(card_[field], Emphasis::kept); }
  std::string box(int number) const { return rules(fmt::format("level {} text", number)); }
  std::string loyalty_cost(int number) const { return text(fmt::format("loyalty cost {}", number)); }

  // Templates of different ages start the second face's boxes at 9, 5 or 4.
  int first_box_of_second_face() const {
    const std::string type = text("super type 2") + " " + text("sub type 2");
    const bool has_boxes =
        has_word(type, "Planeswalker") || has_word(type, "Saga") || has_word(type, "Class");
    for (const int first : {9, 5, 4}) {
      if (has_boxes && !(box(first) + loyalty_cost(first) + loyalty_cost(first + 1)).empty()) return first;
    }
    return kBoxesOfAFace + 1;
  }

  // `side` ends the names of the face's fields, and its boxes run from `first` to before `end`.
  Face read_face(const std::string& side, int first, int end) const {
    Face face{.name = text("name" + side),
              .mana_cost = replace_all(mse_symbols(text("casting cost" + side)), " ", "")};
    const std::string type = text("super type" + side);
    const std::string subtype = text("sub type" + side);
    face.type_line["en"] = type + (type.empty() || subtype.empty() ? "" : " — ") + subtype;
    if (face.name.empty() && has_word(type, "Token")) face.name = subtype;
    face.rules["en"] =
        replace_all(read_rules(face, side, first, end), "CARDNAME", abbreviate(face.name, 200));
    face.flavor[language_] = text("flavor text" + side);
    face.colors = colors_of_symbols(face.mana_cost);
    if (face.colors.empty() && !has_word(type, "Land"))
      face.colors = colors_named(card_["card color" + side]);
    face.power = text("power" + side);
    face.toughness = text("toughness" + side);
    (has_word(type, "Battle") ? face.defense : face.loyalty) = text("loyalty" + side);
    for (const char* field : {"image", "mainframe image"}) {
      std::string_view file = card_[field + side];
      // Some versions write it as script.
      if (consume(file, "local_image_file(\"")) file = file.substr(0, file.find('"'));
      if (!face.art && !file.empty()) face.art = Art{{std::string(file)}};
    }
    return face;
  }

  std::string read_rules(const Face& face, const std::string& side, int first, int end) const {
    std::string plain = rules("rule text" + side);
    if (has_word(face.english_type(), "Planeswalker")) return loyalty_rules(plain, first, end);
    if (side.empty() && !text("level 1").empty() && mentions(text("rule text") + box(1), "evel up"))
      return leveler_rules(plain);
    const bool is_saga = has_word(face.english_type(), "Saga");
    const bool has_sections =
        is_saga || has_word(face.english_type(), "Class") || has_word(face.english_type(), "Case");
    if (box(first).empty() || (!has_sections && !plain.empty())) return plain;
    // Newer templates save the whole text as they show it.
    if (const std::string whole = rules("special text" + side); !whole.empty())
      return without_loyalty_brackets(whole);
    std::string joined = rules("chapter text" + side);
    // Some templates show the reminder in the first box.
    if (box(first) == joined) ++first;
    for (int number = first; number < end; ++number) {
      const std::string words = box(number);
      if (words.empty()) continue;
      const bool has_numerals = words.starts_with(words.substr(0, words.find_first_not_of("IV, ")) + "— ");
      joined += is_saga && !has_numerals ? fmt::format("\n{} — {}", kChapters[number - first], words)
                                         : "\n" + words;
    }
    return std::string(trim(joined));
  }

  // The abilities are in boxes, or else are the lines of the rules.
  std::string loyalty_rules(const std::string& plain, int first, int end) const {
    std::vector<std::string> abilities;
    for (int number = first; number < end; ++number) abilities.push_back(box(number));
    while (!abilities.empty() && abilities.back().empty()) abilities.pop_back();
    if (abilities.empty() || (abilities.size() == 1 && abilities.front() == plain)) {
      const std::vector<std::string_view> lines = lines_of(plain);
      abilities.assign(lines.begin(), lines.end());
    }
    for (int number = first; number < std::min<int>(end, first + std::ssize(abilities)); ++number) {
      if (const std::string cost = loyalty_cost(number); !cost.empty())
        abilities[number - first].insert(0, cost + ": ");
    }
    return without_loyalty_brackets(join(abilities, "\n"));
  }

  std::string leveler_rules(const std::string& plain) const {
    std::string joined = box(1).empty() ? plain : box(1);
    for (int tier = 2; tier <= kBoxesOfAFace; ++tier) {
      const std::string levels = text(fmt::format("level {}", tier - 1));
      if (levels.empty()) break;
      joined += "\nLEVEL " + levels;
      if (const std::string power = text(fmt::format("power {}", tier)); !power.empty())
        joined += fmt::format("\n{}/{}", power, text(fmt::format("toughness {}", tier)));
      joined += "\n" + (box(tier).empty() ? rules(fmt::format("rule text {}", tier)) : box(tier));
    }
    return std::string(trim(joined));
  }

  std::string layout(const Design& design) const {
    const std::string by_type = default_layout(design);
    if (design.faces.size() == 1)
      return by_type == "normal" && mentions(stylesheet_, "token") ? "token" : by_type;
    constexpr std::pair<std::string_view, const char*> kByTemplate[] = {
        {"split", "split"}, {"aftermath", "split"}, {"adventure", "adventure"}, {"flip", "flip"}};
    for (const auto& [part, named] : kByTemplate) {
      if (mentions(stylesheet_, part)) return named;
    }
    const bool modal = !design.faces.back().mana_cost.empty() || mentions(card_["styling data"], "modal") ||
                       mentions(card_["transformation"], "modal");
    return by_type == "transform" && modal ? "modal_dfc" : by_type;
  }

  // There are hundreds of templates, and some have fields that no frame here has.
  void warn_of_unread_text(Entry& entry) const {
    std::string printed;
    for (const Face& face : entry.design.faces)
      printed += slug(mse_text(face.english_rules()), "") + slug(face.name, "");
    std::vector<std::string> unread;
    for (const auto& [field, value] : card_.fields) {
      const bool holds_words = field.starts_with("rule text") || field.starts_with("name ") ||
                               (field.starts_with("level ") && field.ends_with(" text"));
      if (!holds_words || value.size() > kMaxTextBytes * 8) continue;
      const std::string written = mse_text(value);
      const auto is_lost = [&](std::string_view line) {
        return !mentions(line, "CARDNAME") && !mentions(printed, slug(line, ""));
      };
      if (std::ranges::any_of(lines_of(written), is_lost)) unread.push_back(abbreviate(field));
    }
    if (unread.empty()) return;
    entry.warnings.push_back(
        {.code = code::kUnreadData,
         .severity = Severity::warning,
         .message = fmt::format("the text of {} is not printed", quoted_list(unread, "and")),
         .hint = "if the card should have it, move it to the rules text"});
  }

  // Many templates keep a saga's numerals only as places on the frame, so each box is taken for a chapter.
  static void warn_of_miscounted_chapters(const Face& face, Entry& entry) {
    const std::string_view written = face.english_rules();
    const auto ends_saga = [&](std::string_view numeral) {
      return mentions(written, fmt::format("Sacrifice after {}.", numeral));
    };
    const auto heads_chapter = [&](std::string_view numeral) {
      return mentions(written, fmt::format("\n{} — ", numeral)) ||
             mentions(written, fmt::format(", {} — ", numeral));
    };
    const auto last = std::ranges::find_if(kChapters, ends_saga);
    if (last == kChapters.end() ||
        (heads_chapter(*last) && std::none_of(last + 1, kChapters.end(), heads_chapter)))
      return;
    entry.warnings.push_back(
        {.code = code::kUnreadData,
         .severity = Severity::warning,
         .message =
             fmt::format("its boxes do not count up to chapter {}, so its numerals may be wrong", *last),
         .hint = "start each box with its numerals, as in `I, II — `"});
  }

  const MseBlock& card_;
  std::string stylesheet_;
  const std::string& language_;
};

}  // namespace

std::optional<Entry> read_mse_card(const MseBlock& card, std::string_view stylesheet,
                                   const std::string& language) {
  return CardReader(card, stylesheet, language).read();
}

}  // namespace cardlathe::designer
