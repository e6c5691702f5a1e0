#include "frontend/designer/draw/compose.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/draw/art.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr Size kOversized{88.9, 127};
constexpr double kLeft = -90;
constexpr double kRight = 90;
// Of a split card, in the order of its faces.
constexpr Box kHalves[] = {{0, 41.6, 63, 39.2}, {0, 2.2, 63, 39.2}};
constexpr double kStripMargin = 2.4;
constexpr double kWidestStrip = 8;
// Two cards side by side are a little longer than one enlarged, which covers them by losing this at each
// side.
constexpr double kMeldOverhang = 1.2;
constexpr auto kChaosLines =
    words("Whenever chaos ensues", "Siempre que lances caos", "Siempre que se desate el caos");

std::string with_chaos_symbol(std::string_view rules) {
  std::string marked;
  for (const std::string_view line : lines_of(rules)) {
    if (std::ranges::any_of(kChaosLines, [&](std::string_view start) { return line.starts_with(start); }))
      marked += "{CHAOS} ";
    marked.append(line).append("\n");
  }
  return marked;
}

class Composer {
 public:
  explicit Composer(const CardContext& context) : context_(context), faces_(context.card.design.faces) {}

  PrintedCard compose(Kind kind) {
    const bool two = faces_.size() > 1;
    switch (kind) {
      case Kind::fuse:
      case Kind::room:
      case Kind::split: two ? split(kind) : whole({}); break;
      case Kind::aftermath: two ? aftermath() : whole({}); break;
      case Kind::flip: two ? flip() : whole({}); break;
      case Kind::adventure:
      case Kind::prepare: whole({.page_face = other_than(0), .page_on_right = kind == Kind::prepare}); break;
      case Kind::battle: battle(); break;
      case Kind::transform:
        both_sides({.indicator = "sun", .hint_face = other_than(0)}, {.indicator = "moon"});
        break;
      case Kind::mdfc:
        both_sides({.indicator = "up", .strip_face = other_than(0)}, {.indicator = "down", .strip_face = 0});
        break;
      case Kind::meld: meld(); break;
      case Kind::reversible: both_sides({}, {}); break;
      case Kind::token: both_sides({.token = true}, {.token = true}); break;
      case Kind::emblem: whole({.token = true}); break;
      case Kind::plane:
        large({.layout = "plane", .rules = with_chaos_symbol(context_.card.texts[0].rules)}, kLeft);
        break;
      case Kind::scheme:
      case Kind::vanguard: large({.layout = word_of(kind)}); break;
      default: whole({});
    }
    return std::move(card_);
  }

  std::size_t faces_used() const { return used_; }

 private:
  std::optional<std::size_t> other_than(std::size_t face) const {
    return faces_.size() > 1 ? std::optional(1 - face) : std::nullopt;
  }

  void start_face() {
    ir::Node ground = snapped(Box::of(card_.size).grown(context_.pack.bleed), context_.style.ground());
    ground.role = ir::Role::background;
    card_.faces.push_back({std::move(ground)});
  }

  Size size_of(std::string_view layout) const { return context_.style.layout(layout, {}, {}).size; }

  // Whether the second face has no picture of its own, but can borrow the first's.
  bool shares_art() const {
    const std::vector<std::optional<Picture>>& art = context_.art;
    return art[0] && (!art[1] || art[1]->resource == art[0]->resource);
  }

  void put(const PieceRequest& request, const Box& room, double degrees = 0) {
    const Placement placement{card_.size, room, degrees};
    Piece piece = draw_piece(context_, request, placement);
    used_ = std::max({used_, request.face + 1, request.page_face.value_or(0) + 1});
    ir::Nodes& face = card_.faces.back();
    if (card_.faces.size() == 1 && face.size() == 1) card_.radius = piece.radius;
    if (degrees == 0 && room == Box::of(piece.size)) {
      std::ranges::move(piece.nodes, std::back_inserter(face));
      return;
    }
    ir::Node node = group({room.center().x, room.center().y, piece.size.width, piece.size.height},
                          {.scale = placement.scale(piece.size), .children = std::move(piece.nodes)});
    node.pivot = ir::Pivot::center_center;
    node.rotate = degrees;
    face.push_back(std::move(node));
  }

  void whole(const PieceRequest& request, double degrees = 0) {
    start_face();
    put(request, Box::of(card_.size), degrees);
  }

  void back(PieceRequest request) {
    request.face = 1;
    if (faces_.size() > 1) whole(request);
  }

  void both_sides(const PieceRequest& front, const PieceRequest& reverse) {
    whole(front);
    back(reverse);
  }

  void battle() {
    whole({.layout = "battle", .indicator = faces_.size() > 1 ? "sun" : ""}, kLeft);
    back({.indicator = "moon"});
  }

  void large(const PieceRequest& request, double degrees = 0) {
    if (context_.card.design.card.oversized) card_.size = kOversized;
    whole(request, degrees);
  }

  void footer() { put({.layout = "footer", .with_art = false, .words = Words::none}, Box::of(card_.size)); }

  // Takes out what both halves say about being halves, in any language.
  std::string take_shared_line(Kind kind, std::array<std::string, 2>& rules) const {
    std::array<std::vector<std::string_view>, 2> lines = {lines_of(context_.card.texts[0].rules),
                                                          lines_of(context_.card.texts[1].rules)};
    std::string_view shared;
    for (const std::string_view line : lines[0]) {
      const bool general = kind == Kind::fuse ? line == lines[0].back() : line.starts_with('(');
      if (general && std::ranges::count(lines[1], line) > 0) shared = line;
    }
    for (std::size_t half = 0; half < 2; ++half) {
      std::erase_if(lines[half], [&](std::string_view line) {
        const bool fuses = find_word(line, "Fuse") == 0 || find_word(line, "Fusionar") == 0;
        if (kind == Kind::fuse && fuses && shared.empty()) shared = line;
        return line == shared;
      });
      rules[half] = join(lines[half], "\n");
    }
    return std::string(shared.empty() && kind == Kind::fuse ? "Fuse" : shared);
  }

  void split(Kind kind) {
    start_face();
    std::array<std::string, 2> rules = {context_.card.texts[0].rules, context_.card.texts[1].rules};
    const std::string shared = kind == Kind::split ? "" : take_shared_line(kind, rules);
    const double strip = shared.empty() ? 0 : std::min(size_of(word_of(kind)).height, kWidestStrip);
    for (std::size_t half = 0; half < 2; ++half) {
      PieceRequest request{.face = half,
                           .layout = "split",
                           .with_footer = false,
                           .covered = std::max(strip - 1.5, 0.0),
                           .rules = rules[half]};
      if (shares_art()) {
        request.art_face = 0;
        request.art_part = {half == 0 ? 0 : 0.5, 0, 0.5, 1};
      }
      put(request, kHalves[half], kLeft);
    }
    if (strip > 0) {
      const double right = kCardSize.width - kStripMargin;
      put({.layout = word_of(kind),
           .with_art = false,
           .with_footer = false,
           .words = Words::rules,
           .rules = shared,
           .colors = parse_colors(faces_[0].colors + " " + faces_[1].colors)},
          Box::between(right - strip, kHalves[1].y, right, kHalves[0].bottom()), kLeft);
    }
    footer();
  }

  void aftermath() {
    start_face();
    put({.face = 0, .layout = "aftermathTop", .with_footer = false}, {0, 0, 63, 51});
    put({.face = 1, .layout = "aftermathBottom", .with_footer = false, .art_face = shares_art() ? 0 : 1},
        {0, 51, 63, std::min(size_of("aftermathBottom").width, 32.4)}, kRight);
    footer();
  }

  // A layout that is shorter than the card leaves room for the footer.
  void flip() {
    start_face();
    const Box room{0, 0, kCardSize.width, std::min(size_of("flip").height, kCardSize.height)};
    put({.layout = "flip", .with_footer = false}, room);
    put({.face = 1, .layout = "flip", .with_art = false, .with_footer = false}, room, 180);
    footer();
  }

  // The back is one half of a card twice the size, lying on its side.
  void meld() {
    const bool is_part = faces_.size() > 1 || !context_.card.design.card.meld_result.empty();
    whole({.indicator = is_part ? "sun" : ""});
    if (faces_.size() < 2) return;
    start_face();
    const double left = context_.card.design.card.meld_top ? 0 : -kCardSize.width;
    put({.face = 1, .layout = ""},
        {left, -kMeldOverhang, 2 * kCardSize.width, kCardSize.height + 2 * kMeldOverhang}, kLeft);
    ir::Node& half = card_.faces.back().back();
    half = group(Box::of(card_.size),
                 {.clip_path = Outline::rectangle(Box::of(card_.size).grown(context_.pack.bleed)),
                  .children = {std::move(half)}});
  }

  const CardContext& context_;
  const std::vector<Face>& faces_;
  PrintedCard card_;
  std::size_t used_ = 0;
};

}  // namespace

ir::Nodes common_back(const Pack& pack, Size card) {
  ir::Nodes nodes =
      framed_art(pack.back ? *pack.back : *builtin_pack().back, {}, card, Box::of(card).grown(pack.bleed));
  // It is no card's art, so `--no-art` leaves it.
  for (ir::Node& node : nodes) {
    node.role = ir::Role::none;
    if (auto* mirror = std::get_if<ir::Group>(&node.shape)) mirror->children.front().role = ir::Role::none;
  }
  return nodes;
}

PrintedCard compose(const CardContext& context, Kind kind) {
  Composer composer(context);
  PrintedCard card = composer.compose(kind);
  // The back of a dungeon token or of an art card is no part of the game.
  const Design& design = context.card.design;
  const bool back_is_spare =
      design.card.layout == "art_series" || (kind == Kind::dungeon && design.card.layout != "normal");
  if (design.faces.size() > composer.faces_used() && !back_is_spare) {
    context.notes.add(code::kFacesDropped, fmt::format("it has {} faces, but its frame holds {}",
                                                       design.faces.size(), composer.faces_used()));
  }
  return card;
}

}  // namespace cardlathe::designer
