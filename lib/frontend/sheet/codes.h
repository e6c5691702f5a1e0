// The diagnostic codes and limits of the sheet reader.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cardlathe::sheet {

constexpr const char* kUndecodable = "S001";
constexpr const char* kBadQuote = "S002";
constexpr const char* kNoHeader = "S003";
constexpr const char* kAmbiguousHeader = "S004";
constexpr const char* kExtraCell = "S005";
constexpr const char* kBadWorkbook = "S006";
constexpr const char* kNoTab = "S007";
constexpr const char* kNoCellValue = "S008";
constexpr const char* kOverLimit = "S009";
constexpr const char* kSpacedCells = "S010";
constexpr const char* kMisspeltHeader = "S011";
constexpr const char* kRivalTabs = "S012";
constexpr const char* kRivalFiles = "S013";
constexpr const char* kHiddenRows = "S014";
constexpr const char* kTotalRow = "S015";
constexpr const char* kTurnedToDate = "S016";
constexpr const char* kMayBeThousands = "S017";
constexpr const char* kDressedFigure = "S018";
constexpr const char* kUnclearHeader = "S019";
constexpr const char* kErrorsLeftOut = "S020";

constexpr std::size_t kHeaderRecords = 20;
constexpr std::size_t kMaxReportedCells = 20;
constexpr std::size_t kMaxCells = 20'000'000;
// The limits that spreadsheet programs have.
constexpr std::uint32_t kMaxColumns = 16'384;
constexpr std::uint32_t kMaxWorkbookRows = 1'048'576;
// Of one XML file in a workbook, unpacked. Each tag and attribute costs about 50 bytes while it is read.
constexpr std::size_t kMaxPartBytes = std::size_t{256} << 20;
constexpr std::size_t kMaxPartNodes = 25'000'000;
// Of all the parts that are read, since many tabs may be tried.
constexpr std::size_t kMaxUnpackedBytes = std::size_t{1024} << 20;
// Formats make more text than the file holds.
constexpr std::size_t kMaxShownBytes = std::size_t{512} << 20;

}  // namespace cardlathe::sheet
