#include "ir/decoder.h"

#include <span>

#include "base/json_reader.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "ir/schema.h"

namespace cardlathe::ir {
namespace {

constexpr double kMaxInteger = 2e9;
constexpr int kMaxNodeDepth = 128;

using Keys = std::initializer_list<std::string_view>;

template <std::size_t Index = 0>
Shape make_shape(std::size_t index) {
  if constexpr (Index + 1 < std::variant_size_v<Shape>) {
    if (index != Index) return make_shape<Index + 1>(index);
  }
  return Shape(std::in_place_index<Index>);
}

// After the first problem it reads nothing more, and each key on the way out adds itself to the path.
class Decoder {
 public:
  Decoder(const Definitions& definitions, Keys own_keys, std::vector<Diagnostic>& unread)
      : definitions_(definitions), asked_(own_keys), unread_(unread) {}

  Status status() const {
    if (problem_.empty()) return Done();
    return Failure{fmt::format("`{}` {}", path_.substr(path_.starts_with('.') ? 1 : 0), problem_)};
  }

  void operator()(std::string_view key, auto& value) {
    if (!problem_.empty()) return;
    asked_.push_back(key);
    const Json* json = object_->find(key);
    json != nullptr ? read(*json, value) : fail("is missing");
    if (!problem_.empty()) path_.insert(0, fmt::format(".{}", key));
  }
  // The structs start out at their defaults.
  void operator()(std::string_view key, auto& value, const auto& /*fallback*/) {
    object_->find(key) != nullptr ? (*this)(key, value) : asked_.push_back(key);
  }
  void link(const PictureLink<ResourceRef>& link) {
    std::string id = std::string(link.prefix) + link.name;
    (*this)("resource", id, kEmpty);
    link.picture = resource(id);
  }

  template <class T>
  void read(const Json& json, T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(choose(json, words_of(value)));
    } else if constexpr (std::is_integral_v<T>) {
      const double* number = json.number();
      if (number == nullptr || !(*number >= 0 && *number <= kMaxInteger) || *number != std::floor(*number)) {
        return fail("must be a whole number, not negative");
      }
      value = static_cast<T>(*number);
    } else {
      if (json.object() == nullptr) return expected("an object", json);
      const Json* outer = std::exchange(object_, &json);
      const std::size_t first = outer == nullptr ? 0 : asked_.size();
      read_members(value);
      if (problem_.empty()) note_unread_keys(json, std::span(asked_).subspan(first), unread_);
      asked_.resize(first);
      object_ = outer;
    }
  }

 private:
  void fail(std::string problem) {
    if (problem_.empty()) problem_ = std::move(problem);
  }
  void expected(std::string_view wanted, const Json& found) {
    fail(fmt::format("must be {}, not {}", wanted, abbreviate(found.dump(), 40)));
  }

  std::size_t choose(const Json& json, std::span<const std::string_view> choices) {
    const auto found = json.string() != nullptr ? std::ranges::find(choices, *json.string()) : choices.end();
    if (found != choices.end()) return found - choices.begin();
    expected("one of " + join(choices, ", "), json);
    return 0;
  }

  ResourceRef resource(const std::string& id) const {
    const auto found = definitions_.resources.find(id);
    return found != definitions_.resources.end() ? found->second
                                                 : Resource::missing(id, "the IR has no such resource");
  }

  void read_members(auto& value) { keys(*this, value); }
  void read_members(Node& node) {
    if (++depth_ > kMaxNodeDepth)
      return fail(fmt::format("nests deeper than the limit of {} groups", kMaxNodeDepth));
    asked_.emplace_back("kind");
    node.shape = make_shape(choose((*object_)["kind"], kShapeKinds));
    if (!problem_.empty()) path_ = ".kind";
    keys(*this, node);
    --depth_;
  }
  void read_members(TextSpan& span) {
    if (object_->find("icon") != nullptr) span.kind = TextSpan::Kind::icon;
    if (object_->find("asset") != nullptr) span.kind = TextSpan::Kind::asset;
    keys(*this, span);
  }
  void read_members(Card& card) {
    keys(*this, card);
    std::vector<std::string> codes;
    std::vector<std::string> messages;
    (*this)("error", codes, kEmpty);
    (*this)("messages", messages, kEmpty);
    for (std::size_t i = 0; i < codes.size(); ++i) {
      card.errors.push_back({codes[i], i < messages.size() ? messages[i] : codes[i]});
    }
    if (object_->find("own_back") == nullptr) card.own_back = card.back && !is_blank(*card.back);
    if (card.errors.empty() && !card.front) (*this)("front", card.front);
    if (card.errors.empty() && card.own_back && !card.back) (*this)("back", card.back);
  }

  template <class T>
  void assign(T& value, const T* found, std::string_view wanted, const Json& json) {
    found != nullptr ? void(value = *found) : expected(wanted, json);
  }
  void read(const Json& json, bool& value) { assign(value, json.boolean(), "true or false", json); }
  void read(const Json& json, double& value) { assign(value, json.number(), "a number", json); }
  void read(const Json& json, std::string& value) { assign(value, json.string(), "a string", json); }

  template <class T>
  void read(const Json& json, std::optional<T>& value) {
    read(json, value.emplace());
  }
  template <class T>
  void read(const Json& json, std::vector<T>& items) {
    if (json.array() == nullptr) return expected("a list", json);
    items.resize(json.array()->size());
    for (std::size_t i = 0; i < items.size() && problem_.empty(); ++i) {
      read((*json.array())[i], items[i]);
      if (!problem_.empty()) path_.insert(0, fmt::format("[{}]", i));
    }
  }
  void read_numbers(const Json& json, std::initializer_list<double*> targets) {
    if (json.array() == nullptr || json.array()->size() != targets.size()) {
      return expected(fmt::format("a list of {} numbers", targets.size()), json);
    }
    const Json* item = json.array()->data();
    for (double* target : targets) read(*item++, *target);
  }
  void read(const Json& json, Point& point) { read_numbers(json, {&point.x, &point.y}); }
  void read(const Json& json, Box& box) { read_numbers(json, {&box.x, &box.y, &box.width, &box.height}); }
  void read(const Json& json, Matrix& m) { read_numbers(json, {&m.xx, &m.yx, &m.xy, &m.yy, &m.x0, &m.y0}); }

  void read(const Json& json, Color& color) {
    const std::optional<Color> parsed =
        json.string() != nullptr ? color_from_hex(*json.string()) : std::nullopt;
    assign(color, parsed ? &*parsed : nullptr, "a colour such as \"#336699\"", json);
  }
  void read(const Json& json, Paint& paint) {
    if (json.object() != nullptr) return read(json, paint.emplace<Gradient>());
    if (json.string() == nullptr || *json.string() != "none") return read(json, paint.emplace<Color>());
    paint = NoPaint{};
  }
  void read(const Json& json, Length& length) {
    if (json.string() == nullptr || *json.string() != "auto") return read(json, length.value);
    length = Length::automatic();
  }
  void read(const Json& json, Outline& outline) {
    if (json.string() == nullptr) return expected("SVG path data", json);
    Result<Outline> parsed = parse_path_data(*json.string());
    parsed ? void(outline = std::move(*parsed)) : fail("is malformed: " + parsed.error().message);
  }
  void read(const Json& json, Face& face) {
    Nodes nodes;
    read(json, nodes);
    face = std::make_shared<const Nodes>(std::move(nodes));
  }
  void read(const Json& json, ResourceRef& found) {
    json.string() != nullptr ? void(found = resource(*json.string())) : expected("a resource's id", json);
  }
  void read(const Json& json, FontRef& font) {
    if (json.string() != nullptr) {
      const auto found = definitions_.fonts.find(*json.string());
      font = found != definitions_.fonts.end() ? found->second : bundled_font(*json.string());
    }
    if (!font) expected("a bundled font or the id of an earlier font record", json);
  }
  void read(const Json& json, Origin& origin) {
    const auto found =
        json.number() != nullptr ? definitions_.places.find(*json.number()) : definitions_.places.end();
    assign(origin, found != definitions_.places.end() ? &found->second : nullptr,
           "the id of an earlier place record", json);
  }

  const Definitions& definitions_;
  std::vector<std::string_view> asked_;  // Of each object that is being read, the innermost last.
  std::vector<Diagnostic>& unread_;
  const Json* object_ = nullptr;
  int depth_ = 0;
  std::string problem_;
  std::string path_;
};

}  // namespace

void note_unread_keys(const Json& object, std::span<const std::string_view> known,
                      std::vector<Diagnostic>& unread) {
  for (const auto& [key, value] : *object.object()) {
    if (std::ranges::find(known, key) == known.end() && !is_note(key))
      unread.push_back(unread_key(key, key, {known.begin(), known.end()}));
  }
}

template <class Record>
Result<Record> decode(const Json& json, const Definitions& definitions, Keys own_keys,
                      std::vector<Diagnostic>& unread) {
  Record record;
  Decoder decoder(definitions, own_keys, unread);
  decoder.read(json, record);
  if (const Status status = decoder.status(); !status) return status.error();
  return record;
}

template Result<Project> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<Deck> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<Card> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<End> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<Diagnostic> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<Place> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);
template Result<FontFamily> decode(const Json&, const Definitions&, Keys, std::vector<Diagnostic>&);

}  // namespace cardlathe::ir
