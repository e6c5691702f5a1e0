// Snap rounding, after Greene and Hobby: every end and every crossing makes the unit square round it hot, and
// each edge is bent through the centres of the hot squares that it passes. That never makes a new crossing.
#include "base/polygons/edges.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cardlathe::inline base::polygons {
namespace {

// A product of three lengths must fit in a Wide.
constexpr double kLargestCoordinate = 0x1p38;

bool opposite(Wide a, Wide b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

// Halves go up, as a hot square holds its lesser sides only.
std::int64_t rounded_quotient(Wide dividend, Wide divisor) {
  const Wide raised = (divisor < 0 ? -2 * dividend - divisor : 2 * dividend + divisor);
  const Wide twice = divisor < 0 ? -2 * divisor : 2 * divisor;
  return static_cast<std::int64_t>(raised / twice - (raised % twice < 0 ? 1 : 0));
}

void add_crossing(const Edge& a, const Edge& b, std::vector<Vertex>& hot) {
  const Wide before = b.side_of(a.from);
  const Wide after = b.side_of(a.to);
  if (!opposite(before, after) || !opposite(a.side_of(b.from), a.side_of(b.to))) return;
  hot.push_back({a.from.x + rounded_quotient(before * a.direction().x, before - after),
                 a.from.y + rounded_quotient(before * a.direction().y, before - after)});
}

// `edges` are sorted by `from`.
std::vector<Vertex> ends_and_crossings(const std::vector<Edge>& edges) {
  std::vector<Vertex> hot;
  for (auto a = edges.begin(); a != edges.end(); ++a) {
    hot.insert(hot.end(), {a->from, a->to});
    const auto [top, bottom] = std::minmax(a->from.y, a->to.y);
    for (auto b = a + 1; b != edges.end() && b->from.x < a->to.x; ++b) {
      if (std::max(b->from.y, b->to.y) > top && std::min(b->from.y, b->to.y) < bottom)
        add_crossing(*a, *b, hot);
    }
  }
  std::ranges::sort(hot);
  hot.erase(std::ranges::unique(hot).begin(), hot.end());
  return hot;
}

// For a square whose centre is within the edge's bounds.
bool passes(const Edge& edge, Vertex centre) {
  const Vertex along = edge.direction();
  const Wide side = 2 * edge.side_of(centre);
  const Wide reach = along.x + std::abs(along.y);
  // Of its corners, a square holds only the least.
  return (-reach < side && side < reach) || (side == reach && along.y < 0);
}

// The centres of the hot squares, in upright strips that are each sorted by y.
class HotSquares {
 public:
  explicit HotSquares(std::vector<Vertex> sorted) : centres_(std::move(sorted)) {
    const auto per_strip = static_cast<std::ptrdiff_t>(16 + std::sqrt(centres_.size()));
    for (auto begin = centres_.begin(); begin != centres_.end(); begin = strips_.back().end) {
      const auto end = begin + std::min(per_strip, centres_.end() - begin);
      strips_.push_back({begin->x, end[-1].x, begin, end});
      std::ranges::sort(begin, end, {}, &Vertex::y);
    }
  }

  // Those that `edge` passes, in order from end to end.
  void find_along(const Edge& edge, std::vector<Vertex>& found) const {
    found.clear();
    const auto [top, bottom] = std::minmax(edge.from.y, edge.to.y);
    for (auto strip = std::ranges::lower_bound(strips_, edge.from.x, {}, &Strip::right);
         strip != strips_.end() && strip->left <= edge.to.x; ++strip) {
      for (auto centre = std::ranges::lower_bound(strip->begin, strip->end, top, {}, &Vertex::y);
           centre != strip->end && centre->y <= bottom; ++centre) {
        if (edge.from.x <= centre->x && centre->x <= edge.to.x && passes(edge, *centre))
          found.push_back(*centre);
      }
    }
    std::ranges::sort(found, {}, [&](Vertex v) { return std::pair(v.x, std::abs(v.y - edge.from.y)); });
  }

 private:
  struct Strip {
    std::int64_t left;
    std::int64_t right;
    std::vector<Vertex>::iterator begin;
    std::vector<Vertex>::iterator end;
  };

  std::vector<Vertex> centres_;
  std::vector<Strip> strips_;
};

// Sorted, with edges that coincide made one, and without those that cancel out.
std::vector<Edge> merged(std::vector<Edge> edges) {
  std::ranges::sort(edges, [](const Edge& a, const Edge& b) {
    if (a.from != b.from) return a.from < b.from;
    const Wide turn = a.side_of(b.to);
    return turn != 0 ? turn > 0 : a.to < b.to;
  });
  std::vector<Edge> result;
  result.reserve(edges.size());
  for (const Edge& edge : edges) {
    if (result.empty() || result.back().from != edge.from || result.back().to != edge.to) {
      result.push_back(edge);
    } else {
      result.back().step = result.back().step + edge.step;
    }
  }
  std::erase_if(result, [](const Edge& edge) { return edge.step == Winding(); });
  return result;
}

}  // namespace

Vertex Vertex::near(Point point) {
  const auto whole = [](double value) {
    return std::llround(std::isnan(value) ? 0 : std::clamp(value, -kLargestCoordinate, kLargestCoordinate));
  };
  return {whole(point.x), whole(point.y)};
}

std::vector<Edge> untangled(std::vector<Edge> edges) {
  edges = merged(std::move(edges));
  const HotSquares hot(ends_and_crossings(edges));
  std::vector<Edge> pieces;
  std::vector<Vertex> stops;
  for (const Edge& edge : edges) {
    hot.find_along(edge, stops);
    for (std::size_t i = 1; i < stops.size(); ++i)
      pieces.push_back(Edge::between(stops[i - 1], stops[i], edge.step));
  }
  return merged(std::move(pieces));
}

}  // namespace cardlathe::inline base::polygons
