// The designer's diagnostic codes. docs/reference/diagnostics.md explains them.
#pragma once

namespace cardlathe::designer::code {

// Warnings.
constexpr const char* kTextOverflow = "C001";
constexpr const char* kLineShrunk = "C002";
constexpr const char* kMissingName = "C003";
constexpr const char* kRulesEdited = "C004";
constexpr const char* kNoOfficialText = "C005";
constexpr const char* kFontNotFound = "C006";
constexpr const char* kMissingSymbols = "C007";
constexpr const char* kPackLacksLayout = "C008";
constexpr const char* kStyleNotInPack = "C009";
constexpr const char* kUnknownLayout = "C010";
constexpr const char* kCollectionMissing = "C011";
constexpr const char* kNoRibbon = "C012";
constexpr const char* kMeldResultMissing = "C015";
constexpr const char* kOtherFrame = "C017";
constexpr const char* kFlavorDropped = "C018";
constexpr const char* kSmallMap = "C019";

// Errors on a card that is still drawn.
constexpr const char* kFacesDropped = "C013";
constexpr const char* kMissingGlyphs = "C014";
constexpr const char* kBadArt = "C206";

// Errors that refuse a pack.
constexpr const char* kPackJson = "C101";
constexpr const char* kPackVersion = "C102";
constexpr const char* kPackMissingFile = "C103";
constexpr const char* kPackMissingSlot = "C104";
constexpr const char* kPackColor = "C105";
constexpr const char* kPackExpression = "C106";
constexpr const char* kPackLayer = "C107";
constexpr const char* kPackBadAsset = "C108";

// Errors in the card data.
constexpr const char* kInputSyntax = "C201";
constexpr const char* kNoName = "C202";
constexpr const char* kBadValue = "C203";
constexpr const char* kCardNotFound = "C204";
constexpr const char* kBadDecklistLine = "C205";

// Warnings about the card data.
constexpr const char* kOtherPrinting = "C207";
constexpr const char* kReadAsHeader = "C208";
constexpr const char* kUnreadData = "C209";
constexpr const char* kArtByName = "C210";

}  // namespace cardlathe::designer::code
