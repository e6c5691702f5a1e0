#include "frontend/designer/draw/scenery.h"

#include <random>

#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

enum class Terrain { plains, sea, marsh, peaks, forest, towers };
constexpr int kTerrains = 6;

// Words of a type line or a name that tell the terrain.
constexpr std::pair<std::string_view, Terrain> kTerrainWords[] = {
    {"plains", Terrain::plains},  {"island", Terrain::sea},    {"swamp", Terrain::marsh},
    {"mountain", Terrain::peaks}, {"forest", Terrain::forest}, {"desert", Terrain::plains},
    {"sea", Terrain::sea},        {"merfolk", Terrain::sea},   {"pirate", Terrain::sea},
    {"zombie", Terrain::marsh},   {"dragon", Terrain::peaks},  {"elf", Terrain::forest},
    {"tower", Terrain::towers},   {"city", Terrain::towers},   {"battle", Terrain::towers},
    {"artifact", Terrain::towers}};
constexpr auto kWalkers = words("planeswalker", "human", "wizard", "shaman", "cleric", "druid", "warlock",
                                "rogue", "knight", "soldier", "warrior");

constexpr Color kNight = Color::rgb(0x0B0920);
constexpr Color kGlow = Color::rgb(0xFFC98A);
// A pale frame would give a grey scene, so it gets a blue sky over ripe fields.
constexpr Color kClearSky = Color::rgb(0x6FA6DC);
constexpr Color kWheat = Color::rgb(0xE6BE5C);
constexpr double kHaloScale = 1.65;
constexpr double kRingScale = 2.1;
constexpr int kRidges = 4;
// Bounds the points of a ridge, however wide and low the stage is.
constexpr double kMostUnitsAcross = 100;

bool is_pale(Color color) { return std::min({color.r, color.g, color.b}) > 170; }

// Flat shapes, since they are quick to paint and to compress. Lengths are in units of about a millimetre.
class Landscape {
 public:
  Landscape(const Face& face, const Coloring& coloring, const Box& stage, const Box& reach)
      : face_(face),
        random_(static_cast<std::uint32_t>(hash_of(face.name, face.english_type()).low >> 33) | 1U),
        stage_(stage),
        reach_(reach),
        unit_(std::max(std::min(stage.height, 1.3 * stage.width) / 44, reach.width / kMostUnitsAcross)) {
    auto [sky, land] = coloring.svg.two_colors.value_or(std::pair(coloring[Tone::mid], coloring[Tone::mid]));
    if (is_pale(sky)) sky = kClearSky;
    if (is_pale(land)) land = kWheat;
    choose_terrain(coloring.letters);
    hour_ = static_cast<Hour>(between(0, 3));
    zenith_ = mix(sky, kNight, hour_ == Hour::day ? 0.15 : hour_ == Hour::dusk ? 0.62 : 0.86);
    haze_ = hour_ == Hour::day    ? mix(land, kWhite, 0.72)
            : hour_ == Hour::dusk ? mix(land, kGlow, 0.68)
                                  : mix(land, kWhite, 0.22);
    soil_ = mix(land, kNight, 0.86);
    hill_ = mix(land, kNight, hour_ == Hour::night ? 0.5 : 0.3);
    horizon_ = stage.y + stage.height * between(0.6, 0.7);
    const double side = between(0.2, 0.8);
    orb_ = {stage.x + stage.width * side, stage.y + stage.height * between(0.22, 0.42)};
  }

  ir::Nodes draw() {
    draw_sky();
    draw_sign();
    for (int ridge = 0; ridge < kRidges; ++ridge) draw_ridge(ridge);
    if (is("creature") && !walks()) draw_birds();
    return std::move(nodes_);
  }

 private:
  enum class Hour { day, dusk, night };

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_() % 1024) / 1024;
  }
  bool is(std::string_view type) const { return has_word(face_.english_type(), type); }
  bool walks() const {
    return std::ranges::any_of(kWalkers, [&](std::string_view type) { return is(type); });
  }
  bool has_water() const { return terrain_ == Terrain::sea || terrain_ == Terrain::marsh; }

  // Where no word tells, a card's colour makes the terrain of its basic land the likeliest.
  void choose_terrain(std::string_view colors) {
    const bool usual = !colors.empty() && between(0, 1) < 0.55;
    terrain_ =
        static_cast<Terrain>(usual ? std::string_view("WUBRG").find(colors.back()) : random_() % kTerrains);
    const std::string words = ascii_lower(fmt::format("{} {}", face_.english_type(), face_.name));
    const auto* told = std::ranges::find_if(
        kTerrainWords, [&](const auto& row) { return find_word(words, row.first) != std::string::npos; });
    if (told != std::end(kTerrainWords)) terrain_ = told->second;
  }

  // Held within the picture, which is much cheaper than a clip. Short numbers keep the IR and the PDF small.
  Point rounded(Point point) const {
    return {std::clamp(std::round(point.x * 10) / 10, reach_.x, reach_.right()),
            std::clamp(std::round(point.y * 10) / 10, reach_.y, reach_.bottom())};
  }

  void add(Outline& outline, Point origin, double scale, std::initializer_list<Point> corners) const {
    std::vector<Point> placed;
    for (const Point corner : corners) placed.push_back(rounded(origin + corner * (scale * unit_)));
    outline.append(Outline::polygon(placed));
  }

  void fill(Outline outline, Color color) {
    if (!outline.empty()) nodes_.push_back({ir::PathShape{.d = std::move(outline), .color = color}});
  }

  void disc(Point center, double radius, ir::Paint paint, ir::Stroke stroke = {}) {
    const Point corner = rounded(center - Point{radius, radius} * unit_);
    const double side = std::round(20 * radius * unit_) / 10;
    nodes_.push_back({ir::Ellipse{side, side, std::move(paint), std::move(stroke)}, corner.x, corner.y});
  }

  Point in_sky() {
    const double x = between(stage_.x, stage_.right());
    return {x, between(stage_.y - 8 * unit_, horizon_ - 10 * unit_)};
  }

  void draw_sky() {
    const Box sky = Box::between(reach_.x, reach_.y, reach_.right(), std::min(horizon_ + 1, reach_.bottom()));
    const double glow = std::clamp((horizon_ - 3 * unit_ - sky.y) / sky.height, 0.1, 1.0);
    nodes_.push_back(
        rectangle(sky, ir::Gradient{.stops = {{0.1 * glow, zenith_}, {glow, haze_}}, .to = {0, 1}}));
    Outline specks;
    for (int i = 0; hour_ == Hour::night && i < 12; ++i) {
      const Point at = in_sky();
      add(specks, at, between(0.15, 0.45), {{0, -1}, {0.7, 0}, {0, 1}, {-0.7, 0}});
    }
    for (int i = 0; hour_ != Hour::night && i < 3; ++i) {
      const Point at = in_sky();
      add(specks, at, between(0.6, 1.3),
          {{-12, 0}, {-5, -0.7}, {-2, -1.7}, {3, -1.3}, {5, -0.6}, {12, 0}, {2, 0.5}});
    }
    fill(std::move(specks), kWhite.with_opacity(hour_ == Hour::night ? 0.8 : 0.2));
  }

  // The sun or moon, in the guise that the card's type gives it.
  void draw_sign() {
    const Color light = mix(haze_, kWhite, 0.85);
    const double room =
        std::min({orb_.x - reach_.x, reach_.right() - orb_.x, orb_.y - reach_.y, reach_.bottom() - orb_.y});
    const double radius = std::min(between(3.2, 5.8), 0.95 * room / unit_ / kRingScale);
    if (is("sorcery")) draw_rays(12, 0.09, 3, 26, light.with_opacity(0.16));
    disc(orb_, radius * kHaloScale, light.with_opacity(0.14));
    if (is("artifact")) draw_rays(10, 0.17, 0, radius * 1.3, light);
    disc(orb_, radius, light);
    if (is("artifact")) disc(orb_, radius * 0.45, mix(zenith_, haze_, 0.6));
    if (is("enchantment") || is("planeswalker")) {
      disc(orb_, radius * kRingScale, {}, {light.with_opacity(0.6), 0.2 * unit_});
      draw_rays(is("planeswalker") ? 5 : 8, 0.025, radius * 1.85, radius * 2.6, light);
    }
    if (!is("instant")) return;
    Outline comet;
    const double way = orb_.x > stage_.center().x ? -1 : 1;
    for (int i = 0; i < 3; ++i) {
      const Point head{orb_.x + way * between(10, 26) * unit_,
                       stage_.y + stage_.height * between(0.15, 0.45)};
      add(comet, head, between(0.5, 1.2), {{-0.7, -0.3}, {16, -13}, {0.5, 0.6}, {-0.5, 0.6}});
    }
    fill(std::move(comet), light);
  }

  void draw_rays(int count, double spread, double from, double to, Color color) {
    Outline rays;
    const double first = between(0, 1);
    for (int i = 0; i < count; ++i) {
      const double angle = first + radians(360) * i / count;
      const Point left{std::cos(angle - spread), std::sin(angle - spread)};
      const Point right{std::cos(angle + spread), std::sin(angle + spread)};
      add(rays, orb_, 1, {left * from, left * to, right * to, right * from});
    }
    fill(std::move(rays), color);
  }

  // No ridge's crest dips below its base, so each need reach only to the base of the next.
  double base_of(int ridge) const {
    constexpr double kDepths[kRidges] = {0, 0.28, 0.62, 1.05};
    return ridge < kRidges ? horizon_ + kDepths[ridge] * (stage_.bottom() - horizon_)
                           : std::max(reach_.bottom(), stage_.bottom() + 9);
  }

  std::vector<Point> crest_of(int ridge) {
    const bool jagged = terrain_ == Terrain::peaks || (ridge == 0 && terrain_ != Terrain::plains);
    const bool level = has_water() && ridge == 1;
    const double height = level ? 0 : terrain_ == Terrain::peaks ? 17 - 4 * ridge : ridge == 0 ? 8 : 4;
    const double step = level ? kMostUnitsAcross : jagged ? 5.5 : 4.5;
    const double phase = between(0, 7);
    const double pace = between(0.07, 0.14) * (jagged ? 1.6 : 1);
    std::vector<Point> crest;
    for (double x = reach_.x; crest.size() < 2 || crest.back().x < reach_.right(); x += step * unit_) {
      double swell = 0.5 + 0.5 * std::sin(phase + pace * x / unit_);
      if (jagged) swell = 0.6 * swell + between(0, 0.2) + (crest.size() % 2 == 0 ? 0.2 : 0);
      // Open water has only islands on its far side.
      if (terrain_ == Terrain::sea && ridge == 0) swell = std::max(1.6 * swell - 0.7, 0.0);
      crest.push_back(rounded({x, base_of(level ? 0 : ridge) - height * swell * unit_}));
    }
    return crest;
  }

  void draw_ridge(int ridge) {
    if (terrain_ == Terrain::sea && ridge == 2) return;
    const bool water = has_water() && ridge == 1;
    const double depth = static_cast<double>(ridge) / (kRidges - 1);
    const Color color = water         ? mix(haze_, zenith_, 0.5)
                        : depth < 0.5 ? mix(haze_, hill_, 0.42 + 1.3 * depth)
                                      : mix(hill_, soil_, 1.6 * depth - 0.6);
    const std::vector<Point> crest = crest_of(ridge);
    std::vector<Point> corners = crest;
    const double foot = std::min(std::ceil(base_of(water && terrain_ == Terrain::sea ? 3 : ridge + 1) + 0.3),
                                 reach_.bottom());
    corners.insert(corners.end(), {{crest.back().x, foot}, {crest.front().x, foot}});
    Outline outline = Outline::polygon(corners);
    for (std::size_t i = 0; !water && ridge > 0 && i < crest.size(); ++i)
      add_growth(outline, crest[i], ridge);
    if (ridge == kRidges - 1 && walks()) add_walker(outline, crest);
    fill(std::move(outline), color);
    if (water) draw_glints();
    if (terrain_ == Terrain::peaks && ridge < 2) draw_lit_slopes(crest, mix(color, haze_, 0.45));
  }

  // Every shape runs clockwise, like the ridge, so that they merge.
  void add_growth(Outline& outline, Point at, int ridge) {
    const double chance = between(0, 1);
    const double size = between(0.6, 1.1) * (0.25 + 0.3 * ridge);
    if (terrain_ == Terrain::forest && chance < 1.3 - 0.34 * ridge) {
      add(outline, at, size * 1.3,
          {{0, -14},
           {2, -8},
           {1.1, -8},
           {3, -3},
           {2, -3},
           {4, 2},
           {-4, 2},
           {-2, -3},
           {-3, -3},
           {-1.1, -8},
           {-2, -8}});
    } else if (terrain_ == Terrain::marsh && chance < 0.25) {
      add(outline, at, size * 1.3,
          {{-1.2, 2},
           {-0.5, -6},
           {-3.5, -9},
           {-4.5, -13},
           {-2.9, -9.5},
           {-0.4, -7.8},
           {0.8, -16},
           {0.6, -10},
           {4, -13},
           {0.6, -8.6},
           {0.5, -4},
           {1.4, 2}});
    } else if (terrain_ == Terrain::towers && ridge < 3 && chance < 0.5) {
      const double top = -between(8, 22);
      add(outline, at, size,
          {{-2.4, 3},
           {-2, top + 2},
           {-2.8, top},
           {-1.8, top},
           {0, top - 7},
           {1.8, top},
           {2.8, top},
           {2, top + 2},
           {2.2, -4},
           {6, -4},
           {6, 3}});
    } else if (terrain_ == Terrain::plains && chance < 0.15) {
      add(outline, at, size,
          {{0, -13},
           {1.1, -10},
           {1.6, -5},
           {1.2, -1.6},
           {0.3, -1},
           {0.3, 2},
           {-0.3, 2},
           {-0.3, -1},
           {-1.2, -1.6},
           {-1.6, -5},
           {-1.1, -10}});
    }
  }

  // A cloaked figure with a staff, on a rock, facing the light.
  void add_walker(Outline& outline, const std::vector<Point>& crest) const {
    const double x = stage_.x + stage_.width * (orb_.x > stage_.center().x ? 0.28 : 0.72);
    const Point at = *std::ranges::min_element(crest, {}, [&](Point point) {
      return std::abs(point.x - x);
    }) - Point{0, 3.5 * unit_};
    add(outline, at, 1, {{-9, 8}, {-5, 1.6}, {-3.4, -0.1}, {3.8, -0.1}, {5, 2.4}, {9, 8}});
    add(outline, at, 1,
        {{-3.4, 0},
         {-2, -3.6},
         {-1.5, -7.4},
         {-0.7, -8.1},
         {-1, -9.2},
         {-0.1, -10.4},
         {0.8, -9.4},
         {0.7, -8.1},
         {1.4, -7.4},
         {2.9, -6.4},
         {2.9, -5.7},
         {1.3, -6},
         {1.7, 0}});
    add(outline, at, 1,
        {{2.6, 0}, {2.8, -10.6}, {2.4, -11.3}, {3, -12.3}, {3.5, -11.3}, {3.1, -10.6}, {2.95, 0}});
  }

  void draw_lit_slopes(const std::vector<Point>& crest, Color color) {
    Outline slopes;
    for (std::size_t i = 1; i + 1 < crest.size(); ++i) {
      const Point peak = crest[i];
      if (peak.y > std::min(crest[i - 1].y, crest[i + 1].y)) continue;
      const Point lit = crest[peak.x < orb_.x ? i + 1 : i - 1];
      slopes.append(Outline::polygon({peak, lit, rounded({(peak.x + lit.x) / 2, lit.y + 3 * unit_}),
                                      rounded({peak.x, (peak.y + lit.y) / 2 + unit_})}));
    }
    fill(std::move(slopes), color);
  }

  void draw_glints() {
    Outline glints;
    for (int i = 1; i <= 7; ++i) {
      const double half = between(2, 4) + 0.6 * i;
      const Point at{orb_.x + between(-2, 2) * unit_, horizon_ + (stage_.bottom() - horizon_) * i / 9};
      add(glints, at, 1, {{-half, 0}, {0, -0.25}, {half, 0}, {0, 0.25}});
    }
    fill(std::move(glints), mix(haze_, kWhite, 0.6));
  }

  void draw_birds() {
    Outline birds;
    const int count = static_cast<int>(between(2, 6));
    for (int i = 0; i < count; ++i) {
      const Point at = orb_ + Point{between(-14, 14), between(-5, 7)} * unit_;
      const double lift = between(-2.6, -0.8);
      add(birds, at, i == 0 ? 1.2 : between(0.35, 0.7),
          {{-4, lift},
           {-1.8, lift * 0.7 - 0.3},
           {0, -0.3},
           {1.8, lift * 0.7 - 0.3},
           {4, lift},
           {1.7, lift * 0.4},
           {0, 0.7},
           {-1.7, lift * 0.4}});
    }
    fill(std::move(birds), soil_);
  }

  const Face& face_;
  std::minstd_rand random_;
  Box stage_;
  Box reach_;
  double unit_;
  Terrain terrain_ = Terrain::plains;
  Hour hour_ = Hour::day;
  Color zenith_, haze_, hill_, soil_;
  double horizon_ = 0;
  Point orb_;
  ir::Nodes nodes_;
};

}  // namespace

ir::Node scenery(const Face& face, const Coloring& coloring, const Box& stage, const Box& reach) {
  return group({}, {.children = Landscape(face, coloring, stage, reach).draw()});
}

}  // namespace cardlathe::designer
