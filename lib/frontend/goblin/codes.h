// The diagnostic codes of Goblin. docs/reference/goblin-reference.md is held to this table.
#pragma once

#include "base/diagnostic.h"

namespace cardlathe::goblin {

struct Code {
  const char* id;
  Severity severity;
  const char* meaning;
};

// clang-format off
constexpr Code kSyntax{"E001", Severity::error, "The text is not Goblin: a stray character, a bad indent, a line that ends too early"};
constexpr Code kUnknownName{"E002", Severity::error, "An unknown name, or a name of the wrong kind"};
constexpr Code kWrongType{"E003", Severity::error, "A value of the wrong type, or the wrong number of function arguments"};
constexpr Code kAmbiguousCase{"E004", Severity::error, "A bare case that several enums have"};
constexpr Code kDuplicate{"E005", Severity::error, "Something is declared or given twice"};
constexpr Code kMisplaced{"E007", Severity::error, "`full`, `half`, `middle`, `auto`, `fill` or `as` where it has no meaning"};
constexpr Code kBadProperty{"E008", Severity::error, "An unknown or missing property or argument, or a word or literal that it does not take"};
constexpr Code kCycle{"E009", Severity::error, "A let, Template, font or deck size that depends on itself"};
constexpr Code kTooLarge{"E010", Severity::error, "Calls, containers, lets or imports beyond a limit"};
constexpr Code kBadFile{"E011", Severity::error, "A project file or an icon set is malformed"};
constexpr Code kSelfCompared{"E012", Severity::error, "A condition on rows compares a column with itself"};
constexpr Code kHidden{"W001", Severity::warning, "A name hides another"};
constexpr Code kUnused{"W002", Severity::warning, "A declaration that nothing uses"};
constexpr Code kStretchedUnits{"W003", Severity::warning, "`y_units` makes units that are not square"};
constexpr Code kUnknownIcon{"W004", Severity::warning, "An unknown icon code in a literal"};
constexpr Code kUnknownAsset{"W005", Severity::warning, "A literal names an asset that the project lacks"};
constexpr Code kRowUnread{"W006", Severity::warning, "What is worked out for each row of a sheet reads none of its cells"};
constexpr Code kBadCase{"D001", Severity::error, "A cell is no case of its enum, or a bad collection"};
constexpr Code kBadCell{"D002", Severity::error, "A cell or a text is not the Number, Bool or Color that it should be"};
constexpr Code kEmptyCell{"D003", Severity::error, "A card reads an empty Number, Color or enum cell that has no default"};
constexpr Code kBadRepeat{"D004", Severity::error, "A negative or fractional `Repeat` count, or too many iterations"};
constexpr Code kComputedIcon{"D005", Severity::warning, "An unknown icon code that came from data"};
constexpr Code kBadCount{"D006", Severity::error, "`count` or `where` fails, or the count is negative or fractional"};
constexpr Code kTooManyCards{"D007", Severity::error, "A deck is cut at the card limit"};
constexpr Code kNotFinite{"D008", Severity::error, "Arithmetic with no finite result"};
constexpr Code kQrTooLong{"D009", Severity::error, "More data than a QR code holds"};
constexpr Code kFaceTooLarge{"D010", Severity::error, "A face runs too many nodes, or computes too much text"};
constexpr Code kBadAlias{"D011", Severity::warning, "`{alias:name}` names no global let of type Text"};
constexpr Code kBadValue{"D012", Severity::error, "A computed value that its property or function does not take"};
constexpr Code kNameClash{"D013", Severity::error, "Cards with different faces have one `name`"};
constexpr Code kBadKey{"D014", Severity::error, "A key is blank or repeated, or `lookup` finds no row"};
constexpr Code kUnknownFont{"D015", Severity::warning, "`{font:Name}` names no font"};
constexpr Code kPlaceholder{"D016", Severity::warning, "A picture is missing, so its `placeholder` is drawn"};
constexpr Code kUntranslated{"D017", Severity::warning, "A translated column falls back, or a translation has an unknown key"};
constexpr Code kNoLanguage{"D018", Severity::error, "No sheet has the language that `--lang` names"};
constexpr Code kNoCards{"D019", Severity::error, "`--where` selects no card"};
constexpr Code kNoSuchCard{"D020", Severity::error, "A `CardFace` names a card that its deck does not have"};
constexpr Code kFaceCycle{"D021", Severity::error, "A `CardFace` leads back to the face that holds it"};
// clang-format on

constexpr const Code* kCodes[] = {
    &kSyntax,      &kUnknownName,    &kWrongType,    &kAmbiguousCase, &kDuplicate,    &kMisplaced,
    &kBadProperty, &kCycle,          &kTooLarge,     &kBadFile,       &kSelfCompared, &kHidden,
    &kUnused,      &kStretchedUnits, &kUnknownIcon,  &kUnknownAsset,  &kRowUnread,    &kBadCase,
    &kBadCell,     &kEmptyCell,      &kBadRepeat,    &kComputedIcon,  &kBadCount,     &kTooManyCards,
    &kNotFinite,   &kQrTooLong,      &kFaceTooLarge, &kBadAlias,      &kBadValue,     &kNameClash,
    &kBadKey,      &kUnknownFont,    &kPlaceholder,  &kUntranslated,  &kNoLanguage,   &kNoCards,
    &kNoSuchCard,  &kFaceCycle};

inline Diagnostic diagnose(const Code& code, Place place, std::string message, std::string hint = {}) {
  return {code.id, code.severity, std::move(message), std::move(place), std::move(hint)};
}

}  // namespace cardlathe::goblin
