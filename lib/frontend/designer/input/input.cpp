#include "frontend/designer/input/input.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/phrases.h"
#include "frontend/sheet/decode.h"

namespace cardlathe::designer {

std::optional<Source> decode_text(const InputOptions& options, std::string bytes, Diagnostics& diagnostics) {
  Diagnostics found;
  std::optional<Source> source = sheet::decode(options.path, std::move(bytes), options.encoding, found);
  for (Diagnostic& diagnostic : found.take()) {
    if (diagnostic.severity == Severity::error) {
      diagnostic = {code::kInputSyntax, Severity::error,
                    fmt::format("this is not {} text", options.encoding.empty() ? "UTF-8" : options.encoding),
                    diagnostic.place,
                    "save it as UTF-8, or name its encoding, as in `--encoding windows-1252`"};
    }
    diagnostics.add(std::move(diagnostic));
  }
  return source;
}

void check_faces(Entry& entry) {
  const std::vector<Face>& faces = entry.design.faces;
  if (faces.empty() || std::ranges::any_of(faces, [](const Face& face) { return trim(face.name).empty(); })) {
    entry.fail(code::kNoName, "",
               faces.size() > 1 ? "one of this card's faces has no name" : "this card has no name");
  }
  if (faces.size() > kMaxFaces)
    entry.fail(code::kBadValue, "", fmt::format("it passes the limit of {} faces", kMaxFaces));
  for (const Face& face : faces) {
    std::size_t longest = std::max(face.name.size(), face.mana_cost.size());
    for (const ByLanguage* texts :
         {&face.type_line, &face.rules, &face.flavor, &face.thematic_name, &face.rules_override}) {
      for (const auto& [language, text] : *texts) longest = std::max(longest, text.size());
    }
    if (longest <= kMaxTextBytes) continue;
    entry.fail(code::kBadValue, "",
               fmt::format("one of its texts passes the limit of {} bytes", kMaxTextBytes));
    return;
  }
}

void set_style(Look& look, std::string_view name) {
  constexpr auto kStandard = words_of(StandardStyle{});
  const auto found = std::ranges::find(kStandard, slug(name, ""), ascii_lower);
  if (found == kStandard.end()) {
    look.pack_style = name;
  } else {
    look.style = static_cast<StandardStyle>(found - kStandard.begin());
  }
}

std::optional<RulesBox> tinted_box(std::string_view hex) {
  const std::optional<Color> color = color_from_hex(hex);
  if (!color) return std::nullopt;
  RulesBox box{BoxKind::tint, {color->r, color->g, color->b}};
  if (hex.size() == std::string_view("#rrggbbaa").size()) box.opacity = color->a / 255.0;
  return box;
}

}  // namespace cardlathe::designer
