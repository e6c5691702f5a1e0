#include "output/png/png_small.h"

#include <array>
#include <optional>
#include <unordered_map>

#include "output/png/deflate.h"
#include "output/png/png_encoder.h"
#include "output/png/row_filter.h"

namespace cardlathe::png {
namespace {

constexpr int kTrialLevel = 4;
constexpr int kFinalLevel = 11;
constexpr int kFilters = 5;
constexpr std::size_t kPaletteSize = 256;

// Rows of samples before filtering.
struct Raw {
  PngBody body;
  int channels = 1;
  std::string samples;
};

std::optional<Raw> indexed(const assets::Bitmap& bitmap) {
  Raw raw{{PngColor::indexed}};
  std::unordered_map<std::uint32_t, char> indices;
  for (int y = 0; y < bitmap.height; ++y) {
    const std::uint32_t* row = bitmap.row(y);
    for (int x = 0; x < bitmap.width; ++x) {
      if (x > 0 && row[x] == row[x - 1]) {
        raw.samples += raw.samples.back();
        continue;
      }
      const auto [entry, added] = indices.try_emplace(row[x], static_cast<char>(indices.size()));
      raw.samples += entry->second;
      if (!added) continue;
      if (indices.size() > kPaletteSize) return std::nullopt;
      const std::uint32_t color = assets::unpremultiply(row[x]);
      raw.body.palette +=
          {static_cast<char>(color >> 16), static_cast<char>(color >> 8), static_cast<char>(color)};
      raw.body.palette_alpha += static_cast<char>(color >> 24);
    }
  }
  raw.body.palette_alpha.erase(raw.body.palette_alpha.find_last_not_of('\xFF') + 1);
  return raw;
}

Raw true_color(const assets::Bitmap& bitmap) {
  const Samples samples = bitmap.opaque ? Samples::rgb : Samples::rgba;
  Raw raw{{bitmap.opaque ? PngColor::rgb : PngColor::rgba}, channels_of(samples)};
  const std::size_t size = static_cast<std::size_t>(raw.channels) * bitmap.width;
  assets::Rows row(size + kRowPadding, 1);
  for (int y = 0; y < bitmap.height; ++y) {
    pack_row(bitmap.row(y), bitmap.width, samples, bitmap.opaque, row[0]);
    raw.samples.append(reinterpret_cast<const char*>(row[0]), size);
  }
  return raw;
}

// In the order of PNG's filter types.
int predict(int filter, int left, int up, int corner) {
  if (filter < 4) return std::array{0, left, up, (left + up) / 2}[filter];
  const int from_left = std::abs(up - corner);
  const int from_up = std::abs(left - corner);
  if (std::min(from_left, from_up) > std::abs(left + up - 2 * corner)) return corner;
  return from_left <= from_up ? left : up;
}

std::string filtered(const Raw& raw, std::size_t row_size, int filter) {
  const auto* samples = reinterpret_cast<const std::uint8_t*>(raw.samples.data());
  std::string out(raw.samples.size() + raw.samples.size() / row_size, '\0');
  char* next = out.data();
  for (std::size_t start = 0; start < raw.samples.size(); start += row_size) {
    *next++ = static_cast<char>(filter);
    for (std::size_t i = start; i < start + row_size; ++i) {
      const bool has_left = i >= start + raw.channels;
      *next++ = static_cast<char>(samples[i] -
                                  predict(filter, has_left ? samples[i - raw.channels] : 0,
                                          start > 0 ? samples[i - row_size] : 0,
                                          has_left && start > 0 ? samples[i - row_size - raw.channels] : 0));
    }
  }
  return out;
}

// Each row from the filter that leaves it the smallest differences.
std::string mixed(const std::vector<std::string>& by_filter, std::size_t line_size) {
  std::string out;
  for (std::size_t start = 0; start < by_filter.front().size(); start += line_size) {
    const auto cost = [&](const std::string& lines) {
      std::size_t sum = 0;
      for (std::size_t i = start + 1; i < start + line_size; ++i)
        sum += std::abs(static_cast<signed char>(lines[i]));
      return sum;
    };
    std::array<std::size_t, kFilters> costs{};
    std::ranges::transform(by_filter, costs.begin(), cost);
    out.append(by_filter[std::ranges::min_element(costs) - costs.begin()], start, line_size);
  }
  return out;
}

}  // namespace

std::string encode_small_png(const assets::Bitmap& bitmap, double dpi) {
  std::optional<Raw> raw = indexed(bitmap);
  if (!raw) raw = true_color(bitmap);
  const std::size_t row_size = static_cast<std::size_t>(raw->channels) * bitmap.width;
  std::vector<std::string> candidates(kFilters);
  for (int filter = 0; filter < kFilters; ++filter) candidates[filter] = filtered(*raw, row_size, filter);
  candidates.push_back(mixed(candidates, row_size + 1));
  std::array<std::size_t, kFilters + 1> sizes{};
  std::ranges::transform(candidates, sizes.begin(),
                         [](const std::string& lines) { return deflate_bytes(lines, kTrialLevel).size(); });
  raw->body.deflated =
      deflate_bytes(candidates[std::ranges::min_element(sizes) - sizes.begin()], kFinalLevel);
  return frame_png(bitmap.width, bitmap.height, dpi, raw->body);
}

}  // namespace cardlathe::png
