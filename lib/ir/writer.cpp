#include "ir/writer.h"

#include <ostream>
#include <unordered_map>
#include <unordered_set>

#include "base/files.h"
#include "base/json_writer.h"
#include "base/path_data.h"
#include "ir/schema.h"

namespace cardlathe::ir {
namespace {

// Names the things that nodes refer to.
class References {
 public:
  virtual ~References() = default;
  virtual std::string resource(const ResourceRef& resource) = 0;
  virtual std::string font(const FontFamily& font) = 0;
  // 0 leaves it out.
  virtual int origin(const Origin& origin) = 0;
};

class Encoder {
 public:
  Encoder(std::string& out, References& references) : json_(out), references_(references) {}

  JsonWriter& json() { return json_; }

  void operator()(std::string_view key, const auto& value) {
    json_.plain_key(key);
    write(value);
  }
  void operator()(std::string_view key, const auto& value, const auto& fallback) {
    if (!(value == fallback)) (*this)(key, value);
  }
  template <class T>
  void operator()(std::string_view key, const T& value, Empty /*fallback*/) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) (*this)(key, value);
    } else if constexpr (requires { *value; }) {
      if (value) (*this)(key, value);
    } else {
      (*this)(key, value, T{});
    }
  }
  void operator()(std::string_view key, const Origin& origin, Empty /*fallback*/) {
    (*this)(key, origin ? references_.origin(origin) : 0, 0);
  }
  void link(const PictureLink<const ResourceRef>& link) {
    const std::string id = references_.resource(link.picture);
    if (!id.starts_with(link.prefix) || id.compare(link.prefix.size(), id.size(), link.name) != 0)
      (*this)("resource", id);
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      json_.string(word_of(value));
    } else if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string_view>) {
      json_.value(value);
    } else if constexpr (requires { *value; }) {
      write(*value);
    } else if constexpr (requires { value.begin(); }) {
      json_.begin_array();
      for (const auto& item : value) write(item);
      json_.end_array();
    } else {
      json_.begin_object();
      if constexpr (Is<T, Node>) (*this)("kind", kShapeKinds[value.shape.index()]);
      keys(*this, value);
      json_.end_object();
    }
  }
  void write(const Color& color) { json_.string(color.hex()); }
  void write(const NoPaint& /*paint*/) { json_.string("none"); }
  void write(const Paint& paint) {
    std::visit([this](const auto& kind) { this->write(kind); }, paint);
  }
  void write(const Length& length) { length.is_fixed() ? json_.number(length.value) : json_.string("auto"); }
  void write(const Point& point) { write(std::array{point.x, point.y}); }
  void write(const Box& box) { write(std::array{box.x, box.y, box.width, box.height}); }
  void write(const Matrix& m) { write(std::array{m.xx, m.yx, m.xy, m.yy, m.x0, m.y0}); }
  void write(const Outline& outline) { json_.string(to_path_data(outline)); }
  void write(const ResourceRef& resource) { json_.string(references_.resource(resource)); }
  void write(const FontRef& font) { json_.string(font->files.empty() ? font->id : references_.font(*font)); }

 private:
  JsonWriter json_;
  References& references_;
};

class ContentReferences : public References {
 public:
  std::string resource(const ResourceRef& resource) override { return resource->hash().hex(); }
  std::string font(const FontFamily& font) override {
    std::string text;
    Encoder(text, *this).write(font);
    return text;
  }
  int origin(const Origin& /*origin*/) override { return 0; }
};

class SketchReferences : public ContentReferences {
 public:
  explicit SketchReferences(FaceSketch& sketch) : sketch_(sketch) {}

  std::string resource(const ResourceRef& resource) override {
    // Bytes are not worth keeping alive.
    if (resource->kind() == Resource::Kind::file) {
      sketch_.resources.emplace_back(resource);
    } else {
      sketch_.resources.emplace_back(resource->hash());
    }
    return "?";
  }

 private:
  FaceSketch& sketch_;
};

class NamedReferences : public References {
 public:
  std::string resource(const ResourceRef& resource) override { return resource->id(); }
  std::string font(const FontFamily& font) override { return font.id; }
  int origin(const Origin& /*origin*/) override { return 0; }
};

// A record that another refers to is written when it is first met, while that other one is still being put
// together.
class Writer : public Sink, private References {
 public:
  Writer(std::ostream& out, bool embed) : out_(out), embed_(embed) {}
  ~Writer() override { flush(); }

  void diagnostic(const Diagnostic& diagnostic) override {
    record("diagnostic", [&](Encoder& encode) { keys(encode, diagnostic); });
  }
  void project(const Project& project) override {
    Project written = project;
    if (embed_) written.folder.clear();
    folder_ = written.folder;
    record("project", [&](Encoder& encode) {
      encode("ir", kVersion);
      keys(encode, std::as_const(written));
    });
  }
  void deck(const DeckRef& deck) override {
    record("deck", [&](Encoder& encode) {
      encode("ir", kVersion);
      keys(encode, *deck);
    });
  }
  void card(Card card) override {
    // Origins are numbered afresh now and then, so that neither side remembers one per card.
    if (origins_.size() > kMaxOrigins) origins_.clear();
    record("card", [&](Encoder& encode) {
      encode("deck", card.deck->name);
      keys(encode, std::as_const(card));
      write_errors(encode.json(), "error", card.errors, &CardError::code);
      write_errors(encode.json(), "messages", card.errors, &CardError::message);
    });
  }
  void end(const End& end) override {
    record("end", [&](Encoder& encode) { keys(encode, end); });
    flush();
    out_.flush();
  }
  bool closed() const override { return !out_; }

 private:
  static constexpr std::size_t kMaxOrigins = 1 << 14;
  // A file stream makes a system call for each record unless they are batched.
  static constexpr std::size_t kBatchBytes = 1 << 15;

  static void write_errors(JsonWriter& json, std::string_view key, const std::vector<CardError>& errors,
                           std::string CardError::* part) {
    if (errors.empty()) return;
    json.key(key).begin_array();
    for (const CardError& error : errors) json.string(error.*part);
    json.end_array();
  }

  void record(std::string_view type, auto write_members) {
    std::string line;
    line.reserve(longest_line_);
    Encoder encode(line, *this);
    encode.json().begin_object().member("type", type);
    write_members(encode);
    encode.json().end_object();
    line += '\n';
    if (type == "card") longest_line_ = std::max(longest_line_, line.size());
    pending_ += line;
    if (pending_.size() >= kBatchBytes) flush();
  }

  void flush() {
    out_ << pending_;
    pending_.clear();
  }

  void write_content(Encoder& encode, const Resource& resource) const {
    if (resource.kind() == Resource::Kind::file && !embed_) {
      const Path path = resource.detail();
      encode("hash", resource.hash().hex());
      encode(
          "path",
          (!folder_.empty() && is_inside(path, folder_) ? path.lexically_relative(folder_) : path).native());
    } else if (const Result<Bytes> bytes = resource.read()) {
      encode("hash", hash_bytes(bytes->view()).hex());
      encode("bytes", encode_base64(bytes->view()));
    } else {
      encode("missing", bytes.error().message);
    }
  }

  std::string resource(const ResourceRef& resource) override {
    if (resources_.insert(hash_bytes(resource->id())).second) {
      record("resource", [&](Encoder& encode) {
        encode("id", resource->id());
        write_content(encode, *resource);
      });
    }
    return resource->id();
  }
  std::string font(const FontFamily& font) override {
    if (fonts_.insert(font.id).second) {
      record("font", [&](Encoder& encode) {
        encode("id", font.id);
        keys(encode, font);
      });
    }
    return font.id;
  }
  int origin(const Origin& origin) override {
    const auto [entry, added] = origins_.try_emplace(origin, static_cast<int>(origins_.size()) + 1);
    const int id = entry->second;
    if (added) {
      record("place", [&](Encoder& encode) {
        encode("id", id);
        keys(encode, *origin);
      });
    }
    return id;
  }

  std::ostream& out_;
  std::string pending_;
  bool embed_;
  Path folder_;
  std::size_t longest_line_ = 0;
  std::unordered_set<Hash> resources_;
  std::unordered_set<std::string> fonts_;
  std::unordered_map<Origin, int> origins_;
};

}  // namespace

std::unique_ptr<Sink> make_writer(std::ostream& out, bool embed) {
  return std::make_unique<Writer>(out, embed);
}

std::string node_json(const Node& node) {
  std::string text;
  NamedReferences references;
  Encoder(text, references).write(node);
  return text;
}

Hash face_hash(const Nodes& face, const Stock& stock) {
  std::string text;
  ContentReferences references;
  Encoder encode(text, references);
  encode.write(stock);
  encode.write(face);
  return hash_bytes(text);
}

bool FaceSketch::shows_the_same(const FaceSketch& other) const {
  using Use = decltype(resources)::value_type;
  const auto content = [](const Use& use) {
    const auto* file = std::get_if<ResourceRef>(&use);
    return file != nullptr ? (*file)->hash() : std::get<Hash>(use);
  };
  const auto alike = [&](const Use& a, const Use& b) { return a == b || content(a) == content(b); };
  return outline == other.outline && std::ranges::equal(resources, other.resources, alike);
}

FaceSketch sketch_of(const Nodes& face) {
  FaceSketch sketch;
  std::string text;
  SketchReferences references(sketch);
  Encoder(text, references).write(face);
  sketch.outline = hash_bytes(text);
  return sketch;
}

}  // namespace cardlathe::ir
