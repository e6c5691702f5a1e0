#include "drawing/assets/resample.h"

#include <zimg.h>

#include <numeric>

#include "base/cache.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kFilterCacheBytes = 8 << 20;

// A deck's pictures mostly share their sizes, so the filter weights are kept.
struct Filter {
  Handle<zimg_filter_graph, zimg_filter_graph_free> graph;
  std::size_t scratch_bytes = 0;
  std::size_t bytes = 0;
};

zimg_image_format format_of(const Plane& plane) {
  zimg_image_format format;
  zimg_image_format_default(&format, ZIMG_API_VERSION);
  format.width = plane.width;
  format.height = plane.height;
  format.pixel_type = ZIMG_PIXEL_BYTE;
  format.color_family = ZIMG_COLOR_GREY;
  // Between two limited ranges zimg widens samples by an exact shift, and it clips only at 0 and 255.
  format.pixel_range = ZIMG_RANGE_LIMITED;
  return format;
}

Filter make_filter(const Plane& from, const Box& region, const Plane& to) {
  zimg_image_format source = format_of(from);
  source.active_region = {region.x, region.y, region.width, region.height};
  const zimg_image_format target = format_of(to);
  zimg_graph_builder_params parameters;
  zimg_graph_builder_params_default(&parameters, ZIMG_API_VERSION);
  parameters.resample_filter = ZIMG_RESIZE_LANCZOS;
  // Its AVX-512 code draws a column from the wrong place at some scales.
  parameters.cpu_type = ZIMG_CPU_AUTO;
  Filter filter{.bytes = std::size_t{64} * (from.width + from.height + to.width + to.height)};
  filter.graph.reset(zimg_filter_graph_build(&source, &target, &parameters));
  if (filter.graph) zimg_filter_graph_get_tmp_size(filter.graph.get(), &filter.scratch_bytes);
  return filter;
}

bool scale_smoothly(const Plane& from, const Box& region, Plane& to) {
  static Cache<Filter> cache(kFilterCacheBytes, [](const Filter& filter) { return filter.bytes; });
  const auto filter = cache.get(hash_of(from.width, from.height, region, to.width, to.height),
                                [&] { return make_filter(from, region, to); });
  if (!filter->graph) return false;
  zimg_image_buffer_const source{ZIMG_API_VERSION};
  source.plane[0] = {from.rows[0], static_cast<std::ptrdiff_t>(from.rows.stride()), ZIMG_BUFFER_MAX};
  zimg_image_buffer target{ZIMG_API_VERSION};
  target.plane[0] = {to.rows[0], static_cast<std::ptrdiff_t>(to.rows.stride()), ZIMG_BUFFER_MAX};
  Rows scratch(filter->scratch_bytes, 1);
  return zimg_filter_graph_process(filter->graph.get(), &source, &target, scratch[0], nullptr, nullptr,
                                   nullptr, nullptr) == ZIMG_ERROR_SUCCESS;
}

// For each new sample along an axis, the old ones whose centres it covers, or else the nearest.
std::vector<std::pair<int, int>> covered_samples(double start, double length, int old_count, int new_count) {
  std::vector<std::pair<int, int>> ranges;
  const double step = length / new_count;
  for (int i = 0; i < new_count; ++i) {
    const auto sample_at = [&](double position) { return static_cast<int>(std::floor(position)); };
    const int first = std::clamp(sample_at(start + i * step + std::min(step, 1.0) / 2), 0, old_count - 1);
    ranges.emplace_back(
        first, std::clamp(step > 1 ? sample_at(start + (i + 1) * step + 0.5) : 0, first + 1, old_count));
  }
  return ranges;
}

void scale_by_pixels(const Plane& from, const Box& region, Plane& to) {
  const auto columns = covered_samples(region.x, region.width, from.width, to.width);
  const auto lines = covered_samples(region.y, region.height, from.height, to.height);
  for (int y = 0; y < to.height; ++y) {
    const auto [top, bottom] = lines[y];
    for (int x = 0; x < to.width; ++x) {
      const auto [left, right] = columns[x];
      std::uint64_t sum = 0;
      for (int line = top; line < bottom; ++line)
        sum = std::accumulate(from.rows[line] + left, from.rows[line] + right, sum);
      const std::uint64_t count = static_cast<std::uint64_t>(bottom - top) * (right - left);
      to.rows[y][x] = (sum + count / 2) / count;
    }
  }
}

}  // namespace

Result<Planes> resample(const Planes& source, const Box& crop, int width, int height, Scaling scaling) {
  if (scaling == Scaling::blurred) {
    constexpr double kSamplesAcross = 10;
    const auto samples = [](double share) { return static_cast<int>(std::ceil(share * kSamplesAcross)); };
    const Result<Planes> coarse =
        resample(source, crop, samples(crop.width), samples(crop.height), Scaling::smooth);
    return coarse ? resample(*coarse, {0, 0, 1, 1}, width, height, Scaling::smooth) : coarse.error();
  }
  Planes scaled{source.model};
  for (const Plane& from : source.channels) {
    Plane& to = scaled.channels.emplace_back(width, height);
    const Box region = Matrix::onto(Box::of(from.extent)).bounds(crop);
    if (scaling == Scaling::pixel) {
      scale_by_pixels(from, region, to);
    } else if (!scale_smoothly(from, region, to)) {
      return Failure{"it cannot be scaled to that size"};
    }
  }
  return scaled;
}

}  // namespace cardlathe::assets
