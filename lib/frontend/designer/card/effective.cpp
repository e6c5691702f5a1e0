#include "frontend/designer/card/effective.h"

#include "base/strings.h"
#include "frontend/designer/card/markup.h"
#include "frontend/designer/card/thematic_names.h"
#include "frontend/designer/codes.h"

namespace cardlathe::designer {
namespace {

std::string first_written(std::initializer_list<std::string_view> choices) {
  const auto* found =
      std::ranges::find_if(choices, [](std::string_view text) { return !trim(text).empty(); });
  return found == choices.end() ? "" : std::string(*found);
}

std::string rarity_letter(std::string_view rarity) {
  constexpr auto kLettered = words("common", "uncommon", "rare", "mythic", "bonus");
  return std::ranges::count(kLettered, rarity) > 0 ? to_upper(rarity.substr(0, 1)) : "S";
}

Footer resolve_footer(const Footer& own, const Footer& shared, const CardData& card) {
  return {.number = first_written({own.number, card.collector_number}),
          .rarity = first_written({own.rarity, shared.rarity, rarity_letter(card.rarity)}),
          .set = first_written({own.set, shared.set, to_upper(card.set)}),
          .artist = first_written({own.artist, shared.artist, card.artist}),
          .credit = first_written({own.credit, shared.credit}),
          .universe = first_written({own.universe, shared.universe}),
          .year = first_written({own.year, shared.year})};
}

void resolve_style(Effective& effective) {
  const Design& design = effective.design;
  const bool chosen = design.look.style || !design.look.pack_style.empty();
  const Look& shared = effective.collection.look;
  const bool playtest = shared.style == StandardStyle::playtest;
  if (!chosen && !playtest && !design.saved &&
      design.faces.front().english_type().starts_with("Basic Land")) {
    effective.style = StandardStyle::full_art;
    return;
  }
  effective.style = design.look.style.value_or(shared.style.value_or(StandardStyle::borderless));
  effective.pack_style = chosen ? design.look.pack_style : shared.pack_style;
}

void resolve_look(Effective& effective) {
  const Look& own = effective.design.look;
  const Look& shared = effective.collection.look;
  resolve_style(effective);
  effective.frame = own.frame.value_or(shared.frame.value_or(Frame{}));
  effective.tuning = own.fine_tuning.value_or(shared.fine_tuning.value_or(FineTuning{}));
  effective.footer = resolve_footer(own.footer, shared.footer, effective.design.card);
  for (const OriginalName choice : {shared.original_name, own.original_name}) {
    if (choice != OriginalName::automatic) effective.original_name = choice;
  }
  effective.squeeze_min = own.squeeze_min.value_or(shared.squeeze_min.value_or(effective.squeeze_min));
  effective.squeeze_base =
      std::max(own.squeeze_base.value_or(shared.squeeze_base.value_or(1)), effective.squeeze_min);
  effective.emblem = effective.design.emblem == EmblemKind::inherit ? shared.emblem : own.emblem;
}

// A saved design has texts for each language, where a row has one for all.
std::string_view thematic_name(const Design& design, const Face& face, std::string_view language) {
  return design.saved ? exactly_in(face.thematic_name, language) : text_in(face.thematic_name, language);
}

std::vector<Renaming> renamings_of(const Design& design, std::string_view language) {
  std::vector<Renaming> renamings;
  for (const Face& face : design.faces) {
    const std::string thematic(thematic_name(design, face, language));
    if (thematic.empty()) continue;
    renamings.push_back({face.name, thematic});
    for (const auto& [code, printed] : face.printed_names) renamings.push_back({printed, thematic});
  }
  return renamings;
}

void resolve_texts(Effective& effective, Notes& notes) {
  const Design& design = effective.design;
  const std::string& language = effective.language;
  const bool untranslated = std::ranges::count(design.card.untranslated, language) > 0;
  if (untranslated)
    notes.add(code::kNoOfficialText, fmt::format("it has no text in `{}`, so the English is used", language));
  const std::vector<Renaming> renamings = renamings_of(design, language);
  std::vector<std::string_view> originals;
  for (const Face& face : design.faces) {
    const std::string_view thematic = thematic_name(design, face, language);
    const auto edited = face.rules_override.find(language);
    const bool is_edited = edited != face.rules_override.end();
    const std::size_t number = effective.texts.size() + 1;
    if (design.saved && thematic.empty()) {
      notes.add(code::kMissingName, fmt::format("face {} has no name of its own in `{}`", number, language));
    }
    if (is_edited) notes.add(code::kRulesEdited, fmt::format("the rules of face {} were edited", number));
    effective.texts.push_back(
        {first_written({thematic, exactly_in(face.printed_names, language), face.name}),
         std::string(text_in(face.type_line, language)),
         with_tags_by_line(
             rename(is_edited ? edited->second : text_in(face.rules, language), renamings, language == "es")),
         with_tags_by_line(design.show_flavor ? exactly_in(face.flavor, language) : "")});
    originals.emplace_back(face.name);
  }
  if (!renamings.empty()) effective.original = join(originals, " // ");
}

const Collection& applicable(const Design& design, const Collection* collection, Notes& notes) {
  static const Collection kNone;
  if (collection != nullptr &&
      (!design.saved || (!design.collection.empty() && collection->id == design.collection))) {
    return *collection;
  }
  if (!design.collection.empty()) {
    notes.add(code::kCollectionMissing,
              fmt::format("its collection `{}` is not loaded", abbreviate(design.collection)));
  }
  return kNone;
}

}  // namespace

std::string Effective::name() const {
  std::vector<std::string_view> names;
  for (const FaceText& text : texts) {
    if (names.empty() || (text.name != names.back() && design.card.layout != "meld"))
      names.emplace_back(text.name);
  }
  return join(names, " // ");
}

Effective resolve(const Design& design, const Collection* collection, const std::string& language,
                  Notes& notes) {
  Effective effective{design, applicable(design, collection, notes), language};
  resolve_look(effective);
  resolve_texts(effective, notes);
  return effective;
}

}  // namespace cardlathe::designer
