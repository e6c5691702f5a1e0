#include "cli/cardrender/presets.h"

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::cli {
namespace {

void set(const Option& row, std::string_view value) {
  std::visit(
      [&]<class T>(T* target) {
        if constexpr (std::is_same_v<T, bool>) {
          *target = true;
        } else if constexpr (std::is_assignable_v<T&, std::string>) {
          *target = std::string(value);
        } else if constexpr (std::is_assignable_v<T&, double>) {
          *target = parse_number(value).value_or(0);
        }
      },
      row.target);
}

}  // namespace

void apply_preset(RenderFlags& flags, render::Destination destination) {
  const auto* preset = std::ranges::find(kPresets, flags.preset, &Preset::name);
  if (preset == std::end(kPresets)) return;
  const std::string_view particular =
      destination == render::Destination::pdf ? preset->for_pdf : preset->for_images;
  const std::string settings = fmt::format("{} {}", preset->always, particular);
  const std::vector<Option> rows = flags.rows();
  for (const std::string_view setting : split(trim(settings), " ")) {
    const std::vector<std::string_view> parts = split(setting, "=");
    const Option& row = rows.at(std::ranges::find(rows, parts.front(), &Option::names) - rows.begin());
    if (!row.given_value()) set(row, parts.back());
  }
}

}  // namespace cardlathe::cli
