#include "render/presets.h"

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::render {
namespace {

void set(const cli::Option& row, std::string_view value) {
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

void apply_preset(RenderOptions& options) {
  const auto* preset = std::ranges::find(kPresets, options.preset, &Preset::name);
  if (preset == std::end(kPresets)) return;
  const std::string_view particular =
      options.destination == Destination::pdf ? preset->for_pdf : preset->for_images;
  const std::string settings = fmt::format("{} {}", preset->always, particular);
  const std::vector<cli::Option> rows = options.rows();
  for (const std::string_view setting : split(trim(settings), " ")) {
    const std::vector<std::string_view> parts = split(setting, "=");
    const cli::Option& row =
        rows.at(std::ranges::find(rows, parts.front(), &cli::Option::names) - rows.begin());
    if (!given_value(row)) set(row, parts.back());
  }
}

}  // namespace cardlathe::render
