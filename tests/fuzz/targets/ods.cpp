// The content of an OpenDocument spreadsheet, which is zipped here so that no checksum stops it.
#include "fuzz/harness/readers.h"
#include "support/workbook.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  read_sheet(test::zipped(split_parts(input, "content.xml"), test::Packing::stored));
}

Inputs seeds() {
  const std::string styles =
      R"(<style name="T"><text-properties font-weight="bold" font-style="italic"/></style>
<style name="H"><table-properties display="false"/></style>)";
  const std::string tables = R"(<table name="Old" style-name="H"/><table name="Cards">
<table-header-rows><table-row><table-cell><p>name</p></table-cell><table-cell><p>count</p></table-cell></table-row></table-header-rows>
<table-row><table-cell number-rows-spanned="2"><p><span style-name="T">Fly</span><s c="2"/>far<line-break/></p></table-cell>
<table-cell value-type="percentage" value="0.25"><p>25%</p></table-cell></table-row>
<table-row visibility="collapse" number-rows-repeated="2"><covered-table-cell/>
<table-cell value-type="date" date-value="2027-02-02" number-columns-repeated="2"><p>2/2</p></table-cell></table-row>
<table-row><table-cell formula="of:=1/0" value-type="time" time-value="PT01H30M00S"/></table-row></table>)";
  return {test::ods_parts(tables, styles).at("content.xml")};
}

const Registration kTarget({"ods",
                            run,
                            seeds,
                            {"docs/reference/sheet-files.md"},
                            {"1048576", "16384", "boolean", "string", "#DIV/0!", "&#0;", "&#xD800;",
                             "<tab/>"}});

}  // namespace
}  // namespace cardlathe::fuzz
