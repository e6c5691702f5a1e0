// The schema's own list of keys makes the random cards and takes them apart again, so no key is left out.
#include <doctest/doctest.h>

#include <random>
#include <sstream>

#include "base/number.h"
#include "base/path_data.h"
#include "cli/tmplc/tmplc.h"
#include "ir/reader.h"
#include "ir/schema.h"
#include "ir/writer.h"

namespace cardlathe::test {
namespace {

using namespace ir;

class Inventor {
 public:
  explicit Inventor(unsigned seed) : random_(seed) {}

  void operator()(std::string_view /*key*/, auto& value) { invent(value); }
  void operator()(std::string_view /*key*/, auto& value, const auto& /*fallback*/) {
    if (pick(2) == 0) invent(value);
  }
  void link(const PictureLink<ResourceRef>& link) { invent(link.picture); }

  template <class T>
  void invent(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(pick(words_of(value).size()));
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(pick(3) * 400);
    } else {
      keys(*this, value);
    }
  }

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }

  void invent(double& value) {
    const double scales[] = {1, -0.1, 1.0 / 3, 1e-9, 1e25};
    value = static_cast<double>(pick(20)) * scales[pick(5)] + 0.0;
  }
  void invent(std::string& text) {
    const char* pieces[] = {"a", "none", "\"", "\\", "\n", "\x01", "é", "\u2028", "\U0001F3EE"};
    text.clear();
    for (std::size_t count = pick(4); count > 0; --count) text += pieces[pick(9)];
  }
  void invent_all(auto&... values) { (invent(values), ...); }
  void invent(Color& color) { color = *color_from_hex(fmt::format("#{:08x}", random_())); }
  void invent(Point& point) { invent_all(point.x, point.y); }
  void invent(Box& box) { invent_all(box.x, box.y, box.width, box.height); }
  void invent(Matrix& m) { invent_all(m.xx, m.yx, m.xy, m.yy, m.x0, m.y0); }
  void invent(Length& length) { pick(2) == 0 ? invent(length.value) : void(length = Length::automatic()); }
  void invent(NoPaint& /*paint*/) {}
  void invent(Outline& outline) {
    Point a, b, c;
    invent_all(a, b, c);
    outline.move_to(a).line_to(b).curve_to(a, b, c).close();
  }
  void invent(ResourceRef& resource) {
    const std::string id = std::to_string(pick(4));
    resource = Resource::from_bytes(id, Bytes(id + (id < "2" ? "\xFF" : "")));
  }
  void invent(FontRef& font) {
    FontFamily own{"font" + std::to_string(++fonts_), {{}}};
    invent(own.files.front());
    font = pick(2) == 0 ? bundled_font("courier_bold") : std::make_shared<const FontFamily>(own);
  }
  template <class T>
  void invent(std::shared_ptr<const T>& shared) {
    T value;
    invent(value);
    shared = std::make_shared<const T>(std::move(value));
  }
  template <class T>
  void invent(std::optional<T>& value) {
    invent(value.emplace());
  }
  template <class T>
  void invent(std::vector<T>& items) {
    items.resize(pick(4));
    for (T& item : items) invent(item);
  }
  template <class... Kinds>
  void choose(std::variant<Kinds...>& value) {
    value = std::array{std::variant<Kinds...>(Kinds{})...}[pick(sizeof...(Kinds))];
  }
  void invent(Paint& paint) {
    choose(paint);
    std::visit([&](auto& kind) { invent(kind); }, paint);
  }
  void invent(TextSpan& span) {
    invent(span.kind);
    keys(*this, span);
  }
  void invent(Node& node) {
    choose(node.shape);
    keys(*this, node);
  }

  std::mt19937 random_;
  int fonts_ = 0;
};

// Says every value, also those at their defaults.
struct Describer {
  void operator()(std::string_view key, const auto& value, const auto&... /*fallback*/) {
    text += fmt::format(" {}=", key);
    say(value);
  }
  void link(const auto& link) { say(link.picture); }

  template <class T>
  void say(const T& value) {
    if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>) {
      text += number_text(static_cast<double>(value)) + ",";
    } else if constexpr (requires { *value; }) {
      value ? say(*value) : void(text += "null");
    } else {
      keys(*this, value);
    }
  }
  void say_all(const auto&... values) { (say(values), ...); }
  void say(const std::string& value) { text += value; }
  void say(const Color& color) { text += color.hex(); }
  void say(const Point& point) { say_all(point.x, point.y); }
  void say(const Box& box) { say_all(box.x, box.y, box.width, box.height); }
  void say(const Matrix& m) { say_all(m.xx, m.yx, m.xy, m.yy, m.x0, m.y0); }
  void say(const Length& length) { say_all(length.kind, length.value); }
  void say(const Outline& outline) { text += to_path_data(outline); }
  void say(const Resource& resource) { text += resource.hash().hex(); }
  void say(const NoPaint& /*paint*/) {}
  void say(const Paint& paint) {
    std::visit([&](const auto& kind) { say(kind); }, paint);
  }
  void say(const Node& node) {
    text += kShapeKinds[node.shape.index()];
    keys(*this, node);
  }
  template <class T>
  void say(const std::vector<T>& items) {
    say(items.size());
    for (const T& item : items) say(item);
  }

  std::string text;
};

std::string described(const Face& face) {
  Describer describer;
  describer.say(face);
  return describer.text;
}

struct Fronts : cli::ReportingSink {
  using ReportingSink::ReportingSink;
  void card(Card card) override { all.push_back(card.front); }

  std::vector<Face> all;
};

}  // namespace

TEST_CASE("any face comes back from its IR with every value and its hash") {
  constexpr int kCards = 300;
  const auto deck = std::make_shared<const Deck>(Deck{"D", {10, 10, 1, 1}});
  Inventor inventor(5);
  std::vector<Face> faces;
  std::stringstream text;
  const std::unique_ptr<Sink> writer = make_writer(text, true);
  writer->deck(deck);
  for (int number = 1; number <= kCards; ++number) {
    Card card{.deck = deck, .number = number};
    inventor("front", card.front);
    faces.push_back(card.front);
    writer->card(card);
  }
  writer->end({kCards});

  std::ostringstream messages;
  Reporter reporter(messages, DiagnosticFormat::text, false);
  Fronts fronts(reporter);
  Files files;
  read(text, {"deck"}, files, fronts);
  INFO(messages.str());
  REQUIRE(fronts.all.size() == kCards);
  for (int i = 0; i < kCards; ++i) {
    REQUIRE(described(fronts.all[i]) == described(faces[i]));
    REQUIRE(face_hash(*fronts.all[i], deck->stock) == face_hash(*faces[i], deck->stock));
  }
}

}  // namespace cardlathe::test
