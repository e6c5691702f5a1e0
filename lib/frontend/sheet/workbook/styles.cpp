#include "frontend/sheet/workbook/styles.h"

namespace cardlathe::sheet {

Emphasis emphasis_of(pugi::xml_node font) {
  const auto is_on = [&](std::string_view name) {
    const pugi::xml_node flag = child(font, name);
    return flag && (attribute(flag, "val").empty() || is_true(attribute(flag, "val")));
  };
  return {is_on("b"), is_on("i")};
}

void Styles::read(pugi::xml_node style_sheet) {
  std::map<std::uint32_t, std::string_view> codes;
  for_each_child(child(style_sheet, "numFmts"), "numFmt", [&](pugi::xml_node format) {
    codes[parse_count(attribute(format, "numFmtId"))] = attribute(format, "formatCode");
  });
  std::vector<Emphasis> fonts;
  for_each_child(child(style_sheet, "fonts"), "font",
                 [&](pugi::xml_node font) { fonts.push_back(emphasis_of(font)); });
  for_each_child(child(style_sheet, "cellXfs"), "xf", [&](pugi::xml_node style) {
    const std::uint32_t id = parse_count(attribute(style, "numFmtId"));
    const std::uint32_t font = parse_count(attribute(style, "fontId"));
    const NumberFormat& format =
        formats_.try_emplace(id, codes.contains(id) ? codes[id] : built_in_format(id)).first->second;
    styles_.push_back({format.is_general() && !format.changes_text() ? nullptr : &format,
                       font < fonts.size() ? fonts[font] : Emphasis()});
  });
}

}  // namespace cardlathe::sheet
