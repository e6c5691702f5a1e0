#include <fmt/format.h>

#include <fstream>

#include "base/escape.h"
#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/links.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/text/outline_text.h"

namespace cardlathe::svg {
namespace {

// Most SVGs need nothing, and this tells so without parsing them.
bool may_need_changes(std::string_view text) {
  if (!looks_like_svg(text)) return false;
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const bool plain = trim(without_byte_order_mark(text)).starts_with('<') && has("<svg");
  return !plain || has("text") || has("flowRoot") || has("image") || has("Image");
}

// Other pictures are left for the worker threads to read.
bool starts_as_svg(const Path& file) {
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) return false;
  std::string start(256, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return looks_like_svg(start);
}

class Embedder {
 public:
  Embedder(const Sources& sources, bool only_links) : sources_(sources), only_links_(only_links) {}

  Result<std::optional<std::string>> rewrite(std::string_view text, const Path& folder, int level) {
    pugi::xml_document document;
    if (!may_need_changes(text) || !load_document(text, document)) return std::optional<std::string>();
    const Element root = document.document_element();
    const bool only_links = only_links_ && level == 0;
    if (const Status removed = only_links ? Done{} : remove_unseen(root); !removed) return removed.error();
    bool changed = false;
    for (const Element& element : elements_of(root)) {
      if (!is_a(element, "image") && !is_a(element, "feImage")) continue;
      const Result<bool> embedded = embed(element, folder, level);
      if (!embedded) return embedded.error();
      changed = changed || *embedded;
    }
    const Result<bool> outlined =
        only_links ? false : outline_text(root, sources_.fonts, [&](std::string_view address) {
          return read(address, folder);
        });
    if (!outlined) return outlined.error();
    return changed || *outlined ? std::optional(print_document(root)) : std::nullopt;
  }

 private:
  static Path path_of(std::string_view address, const Path& folder) {
    if (address.starts_with("file://")) address.remove_prefix(7);
    return folder / replace_all(percent_decode(address), "\\", "/");
  }

  Result<Bytes> read(std::string_view address, const Path& folder) {
    if (address.starts_with("data:")) {
      Result<std::string> bytes = decode_data_url(address);
      return bytes ? Result<Bytes>(Bytes(std::move(*bytes))) : bytes.error();
    }
    const bool remote = address.find("://") != std::string_view::npos && !address.starts_with("file://");
    if (remote || !sources_.read) return leads_outside(address);
    Result<Bytes> bytes = sources_.read(path_of(address, folder));
    if (!bytes) {
      return Failure{fmt::format("it links to `{}`, which cannot be read: {}", abbreviate(address, 120),
                                 bytes.error().message)};
    }
    constexpr std::size_t kLeastBytes = 4096;
    linked_bytes_ += std::max(bytes->size(), kLeastBytes);
    if (linked_bytes_ <= kMaxSvgBytes) return bytes;
    return Failure{fmt::format("what it links to passes the SVG size limit of {} MiB", kMaxSvgBytes >> 20)};
  }

  Result<bool> embed(const Element& image, const Path& folder, int level) {
    pugi::xml_attribute link = link_of(image);
    const std::string_view address = trim(link.value());
    const bool inside = address.starts_with("data:");
    if (address.empty() || address.starts_with('#') || (inside && !address.starts_with("data:image/svg")))
      return false;
    const Result<Bytes> bytes = read(address, folder);
    if (!bytes) return bytes.error();
    // Only a picture is taken in, so that no other file of the project can end up in the IR.
    if (!looks_like_svg(bytes->view())) {
      if (const auto picture = assets::inspect_raster(*bytes); !picture)
        return Failure{fmt::format("of `{}`, {}", abbreviate(address), picture.error().message)};
    } else if (pugi::xml_document inner; !load_document(bytes->view(), inner)) {
      return Failure{fmt::format("it links to `{}`, which is no sound SVG", abbreviate(address))};
    }
    if (level == kMaxSvgNesting)
      return Failure{fmt::format("it passes the limit of {} SVGs within each other", kMaxSvgNesting)};
    const auto standalone =
        rewrite(bytes->view(), inside ? folder : path_of(address, folder).parent_path(), level + 1);
    if (!standalone) return standalone.error();
    link.set_value(data_url("image/*", *standalone ? **standalone : bytes->view()).c_str());
    return true;
  }

  const Sources& sources_;
  bool only_links_;
  std::size_t linked_bytes_ = 0;
};

}  // namespace

Result<std::optional<std::string>> make_standalone(std::string_view bytes, const Sources& sources) {
  return Embedder(sources, false).rewrite(bytes, {}, 0);
}

Result<std::optional<std::string>> embed_links(std::string_view bytes, const Sources& sources) {
  return Embedder(sources, true).rewrite(bytes, {}, 0);
}

ir::ResourceRef make_standalone(const ir::ResourceRef& picture, const Sources& sources) {
  if (picture->kind() == ir::Resource::Kind::file && !starts_as_svg(picture->detail())) return picture;
  const Result<Bytes> bytes = picture->read();
  if (!bytes) return picture;
  Result<std::optional<std::string>> standalone = make_standalone(bytes->view(), sources);
  if (!standalone) return ir::Resource::missing(picture->id(), standalone.error().message);
  return *standalone ? ir::Resource::from_bytes(picture->id(), Bytes(std::move(**standalone))) : picture;
}

ir::ResourceRef make_standalone(const ir::ResourceRef& picture, Files& files,
                                const std::function<std::vector<ir::FontRef>()>& fonts,
                                std::string_view part) {
  Sources sources{.fonts = fonts};
  if (picture->kind() == ir::Resource::Kind::file) {
    sources.read = [&](const Path& path) -> Result<Bytes> {
      const Result<Path> real = files.resolve(Path(picture->detail()).parent_path(), path.native());
      return real ? ir::Resource::from_file("", *real)->read() : real.error();
    };
  }
  if (part.empty()) return make_standalone(picture, sources);
  const std::string id = fmt::format("{}#{}", picture->id(), part);
  const Result<Bytes> bytes = picture->read();
  Result<std::string> alone = bytes ? part_of(bytes->view(), part, sources) : bytes.error();
  return alone ? ir::Resource::from_bytes(id, Bytes(std::move(*alone)))
               : ir::Resource::missing(id, alone.error().message);
}

}  // namespace cardlathe::svg
