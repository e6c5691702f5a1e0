#include "drawing/svg/text/typeset.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <span>

#include "base/strings.h"
#include "drawing/svg/guard/caveats.h"
#include "drawing/svg/tree/geometry.h"
#include "drawing/text/shape.h"
#include "drawing/text/track.h"
#include "drawing/text/unicode.h"

namespace cardlathe::svg {
namespace {

using Letters = std::span<const Letter>;

// A piece that has no place yet.
struct Shaped : Piece {
  Point shift;
  double rotate = 0;
  std::uint8_t level = 0;
  bool is_space = false;
  bool may_end_line = false;
  bool stays_upright = false;  // In vertical text.
};
using Line = std::span<Shaped>;

double width_of(Line line) {
  double width = 0;
  for (const Shaped& piece : line) width += piece.advance + piece.shift.x;
  return width;
}

// The shape that an element is or uses, under its transform.
Outline placed_shape(const Element& element, const Styles& styles) {
  const Element shape = is_a(element, "use") ? styles.target(link_of(element).value()) : element;
  Matrix transform = parse_transform(shape.attribute("transform").value());
  if (shape != element) transform = parse_transform(element.attribute("transform").value()) * transform;
  return shape_of(shape).transformed(transform);
}

class Typesetter {
 public:
  Typesetter(const Passage& passage, const Styles& styles)
      : passage_(passage), styles_(styles), root_(passage.styles[0].element) {
    const std::string mode = styles.inherited(root_, "writing-mode");
    is_vertical_ = mode.starts_with("tb") || mode.starts_with("vertical");
  }

  Result<std::vector<Piece>> run() {
    const Letters letters = passage_.letters;
    const bool flowed = is_a(root_, "flowRoot");
    const auto parts = [&](const Letter& before, const Letter& letter) {
      const Element& path = style_of(letter).path;
      return before.character == '\n' || path != style_of(before).path ||
             (path.empty() && (letter.x || letter.y));
    };
    if (flowed)
      next_shape_ =
          root_.find_child([](const Element& next) { return is_a(next, "flowRegion"); }).first_child();
    for (auto first = letters.begin(), end = first; first != letters.end(); first = end) {
      end = std::adjacent_find(first, letters.end(), parts);
      if (end != letters.end()) ++end;
      std::vector<Shaped> pieces = shape({first, end});
      if (failure_) return *failure_;
      flowed ? flow(pieces, style_of(*(end - 1)))
             : set_chunk(pieces, *first, end - first == std::ssize(letters));
    }
    return std::move(placed_);
  }

 private:
  const Style& style_of(const Letter& letter) const { return passage_.styles[letter.style]; }

  std::vector<Shaped> shape(Letters letters) {
    ir::StyledText styled;
    std::vector<const Letter*> letter_at;  // For each byte.
    for (const Letter& letter : letters) {
      if (letter.character == '\n') continue;
      if (letter_at.empty() || letter_at.back()->style != letter.style)
        styled.spans.push_back(style_of(letter).span);
      std::string& content = styled.spans.back().content;
      const std::size_t before = content.size();
      append_utf8(content, letter.character);
      letter_at.insert(letter_at.end(), content.size() - before, &letter);
    }
    if (letter_at.empty()) return {};
    const text::ShapedText shaped = text::shape(styled, text::Lines::wrapped);
    if (!shaped.problems.missing_graphemes.empty()) {
      std::size_t offset = 0;
      const char32_t missing = next_code_point(*shaped.problems.missing_graphemes.begin(), offset);
      failure_ = {fmt::format("no font has U+{:04X} of its text; give the project a font that does",
                              static_cast<unsigned>(missing))};
    }
    std::vector<Shaped> pieces;
    for (const text::Cluster& cluster : shaped.clusters) {
      const auto letter = [&](std::size_t byte) { return letter_at[std::min(byte, letter_at.size() - 1)]; };
      pieces.push_back(
          piece_of(shaped, cluster, {letter(cluster.text_begin), letter(cluster.text_end - 1) + 1}));
    }
    return pieces;
  }

  Shaped piece_of(const text::ShapedText& shaped, const text::Cluster& cluster, Letters letters) const {
    const Style& style = style_of(letters.front());
    const text::Run& run = shaped.runs[cluster.run];
    Shaped piece;
    piece.style = &style;
    piece.choice = run.choice;
    piece.advance = cluster.advance + style.letter_spacing + (cluster.is_space ? style.word_spacing : 0);
    piece.rotate = letters.front().rotate.value_or(0);
    piece.level = run.level;
    piece.stays_upright = u_getIntPropertyValue(static_cast<UChar32>(letters.front().character),
                                                UCHAR_VERTICAL_ORIENTATION) == U_VO_UPRIGHT;
    piece.is_space = cluster.is_space;
    piece.may_end_line = cluster.after == text::Break::allowed;
    for (std::uint32_t i = cluster.glyph_begin; i < cluster.glyph_end; ++i)
      piece.glyphs.emplace_back(shaped.glyphs[i].id, shaped.glyphs[i].at);
    for (const Letter& letter : letters)
      piece.shift = piece.shift + Point{letter.dx.value_or(0), letter.dy.value_or(0)};
    return piece;
  }

  // Moves the pen over the line. On a track, x is the distance along it.
  void place(Line line, const text::Track* track = nullptr) {
    std::vector<std::uint8_t> levels;
    for (const Shaped& piece : line) levels.push_back(piece.level);
    for (const std::int32_t index : text::visual_order(levels)) {
      Shaped& piece = line[index];
      pen_ = pen_ + piece.shift;
      const double middle = pen_.x + piece.advance / 2;
      const std::optional<Matrix> frame =
          track != nullptr ? track->frame_at(middle) : Matrix::translate(middle, 0);
      pen_.x += piece.advance;
      if (!frame) continue;
      piece.place = *frame * Matrix::translate(-piece.advance / 2, pen_.y + piece.style->drop) *
                    Matrix::rotate(piece.rotate) * piece.place;
      placed_.push_back(piece);
    }
  }

  // To the `textLength` of the element that holds just this line.
  static void stretch(Line line, const Element& element) {
    const std::optional<double> wanted = parse_length(element.attribute("textLength").value());
    const double width = width_of(line);
    if (!wanted || !(width > 0)) return;
    const bool glyphs = std::string_view(element.attribute("lengthAdjust").value()) == "spacingAndGlyphs";
    for (Shaped& piece : line.subspan(glyphs ? 0 : 1)) {
      if (glyphs) {
        piece.advance *= *wanted / width;
        piece.place = Matrix::scale(*wanted / width, 1);
      } else {
        piece.shift.x += (*wanted - width) / static_cast<double>(line.size() - 1);
      }
    }
  }

  void set_chunk(Line line, const Letter& first, bool whole) {
    const Style& style = style_of(first);
    if (whole && style.element != root_) stretch(line, root_);
    if (whole || style.element != root_) stretch(line, style.element);
    const double lead = style.anchor * width_of(line);
    if (style.path.empty() && is_vertical_)
      return set_downwards(line, {first.x.value_or(pen_.x), first.y.value_or(pen_.y) - lead});
    if (style.path.empty()) {
      pen_ = {first.x.value_or(pen_.x) - lead, first.y.value_or(pen_.y)};
      return place(line);
    }
    const Element path = styles_.target(link_of(style.path).value());
    const bool backwards = std::string_view(style.path.attribute("side").value()) == "right";
    auto known = tracks_.find({path, backwards});
    if (known == tracks_.end()) {
      const Outline shape = placed_shape(path, styles_);
      known = tracks_.emplace(std::pair(path, backwards), backwards ? reversed(shape) : shape).first;
    }
    const text::Track& track = known->second;
    const double start =
        parse_length(style.path.attribute("startOffset").value(), track.length()).value_or(0);
    pen_ = {start + first.x.value_or(0) - lead, 0};
    place(line, &track);
    if (const std::optional<Matrix> end = track.frame_at(pen_.x)) pen_ = end->apply({0, pen_.y});
  }

  // The line is turned, with its middle on `start`, and the letters of East Asian scripts are turned back.
  void set_downwards(Line line, Point start) {
    constexpr double kMiddle = 0.35;  // Ems above the baseline.
    for (Shaped& piece : line) {
      const double middle = kMiddle * piece.style->span.scale;
      const Matrix back = Matrix::translate(piece.advance / 2, 0) * Matrix::rotate(-90) *
                          Matrix::translate(-piece.advance / 2, 0);
      piece.place = (piece.stays_upright ? back : Matrix()) * Matrix::translate(0, middle) * piece.place;
    }
    const std::size_t first = placed_.size();
    pen_ = {};
    place(line);
    const Matrix turned = Matrix::translate(start.x, start.y) * Matrix::rotate(90);
    for (Piece& piece : std::span(placed_).subspan(first)) piece.place = turned * piece.place;
    pen_ = turned.apply(pen_);
  }

  // Goes on to the region's next shape once one is full.
  bool has_room_for(double height) {
    for (; !region_ || !(top_ + height <= region_box_.bottom() + 1e-6);
         next_shape_ = next_shape_.next_sibling()) {
      if (next_shape_.empty()) return false;
      const Outline shape = placed_shape(next_shape_, styles_);
      if (shape.empty()) continue;
      region_box_ = shape.bounds();
      region_.emplace(shape);
      top_ = region_box_.y;
    }
    return true;
  }

  double line_height(const Style& style) const {
    const double size = style.span.scale;
    const std::string height = styles_.inherited(style.element, "line-height");
    const bool factor = height.find_first_not_of("0123456789.") == std::string::npos;
    return parse_length(factor ? height + "em" : height, size, size).value_or(1.25 * size);
  }

  // How many pieces go on a line: none if not even a word fits.
  static std::size_t fitting(Line rest, double room) {
    std::size_t count = 0;
    double width = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      width += rest[i].advance;
      if (width > room && !rest[i].is_space) break;
      if (rest[i].may_end_line || i + 1 == rest.size()) count = i + 1;
    }
    return count;
  }

  // As in Inkscape, what the shape has no room for is not shown.
  void flow(Line rest, const Style& paragraph) {
    constexpr int kMaxLines = 10'000;
    const std::string align = styles_.inherited(paragraph.element, "text-align");
    const double height = line_height(paragraph);
    if (rest.empty() && has_room_for(height)) top_ += height;
    // NOLINTNEXTLINE(bugprone-float-loop-counter): the count of lines bounds it.
    for (; !rest.empty() && has_room_for(height) && ++lines_ < kMaxLines; top_ += height) {
      const auto [top_left, top_right] = region_->span_at(top_ + height / 100);
      const auto [low_left, low_right] = region_->span_at(top_ + height * 0.99);
      if (region_->has_gap_at(top_ + height / 2))
        set_attribute(root_, kInexactMark, "text that flows into a shape with gaps");
      const double left = std::max(top_left, low_left);
      const double room = std::min(top_right, low_right) - left;
      Line line = rest.first(fitting(rest, room));
      rest = rest.subspan(line.size());
      while (!line.empty() && line.back().is_space) line = line.first(line.size() - 1);
      if (line.empty()) continue;
      const double spare = room - width_of(line);
      const auto spaces = static_cast<double>(std::ranges::count_if(line, &Shaped::is_space));
      for (Shaped& piece : line)
        piece.advance += align == "justify" && !rest.empty() && piece.is_space ? spare / spaces : 0;
      const double share = align == "center" ? 0.5 : align == "end" || align == "right" ? 1 : 0;
      pen_ = {left + share * spare,
              top_ + height / 2 + (line[0].choice.font->ascent() - 0.5) * paragraph.span.scale};
      place(line);
    }
  }

  const Passage& passage_;
  const Styles& styles_;
  Element root_;
  bool is_vertical_ = false;
  Point pen_;
  std::vector<Piece> placed_;
  std::optional<Failure> failure_;
  std::map<std::pair<Element, bool>, text::Track> tracks_;
  Element next_shape_;
  std::optional<text::Track> region_;
  Box region_box_;
  double top_ = 0;
  int lines_ = 0;
};

}  // namespace

Result<std::vector<Piece>> typeset(const Passage& passage, const Styles& styles) {
  return Typesetter(passage, styles).run();
}

}  // namespace cardlathe::svg
