#include "output/pdf_objects.h"

#include <fmt/core.h>

#include "output/deflate.h"
#include "output/pdf_font.h"

namespace cardlathe::output {
namespace {

using Object = QPDFObjectHandle;
using FormKind = PdfResource::Form::Kind;

const char* category_of(const PdfResource& resource) {
  if (const auto* dictionary = std::get_if<PdfResource::Dictionary>(&resource.content))
    return dictionary->category;
  if (std::holds_alternative<PdfResource::Mask>(resource.content)) return "/ExtGState";
  return std::holds_alternative<PdfResource::Font>(resource.content) ? "/Font" : "/XObject";
}

const char* color_space(int channels) {
  return channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK";
}

void add_entries(Object dictionary, const std::string& entries) {
  for (const auto& [key, value] : Object::parse("<< " + entries + " >>").getDictAsMap())
    dictionary.replaceKey(key, value);
}

Result<Bytes> read_part(const Spool& spool, Spool::Part part) {
  Result<std::string> bytes = spool.read(part);
  if (!bytes) return bytes.error();
  return Bytes(std::move(*bytes));
}

}  // namespace

Object PdfObjects::dictionary_of(const PdfResources& resources) {
  std::map<std::string, std::map<std::string, Object>> categories;
  for (const auto& [name, resource] : resources)
    categories[category_of(*resource)][name] = object_of(name, *resource);
  Object all = Object::newDictionary();
  for (const auto& [category, objects] : categories) all.replaceKey(category, Object::newDictionary(objects));
  return all;
}

Object PdfObjects::object_of(const std::string& name, const PdfResource& resource) {
  if (const auto known = objects_.find(name); known != objects_.end()) return known->second;
  return objects_[name] = std::visit([this](const auto& kind) { return make(kind); }, resource.content);
}

// Its bytes are fetched only when it is written, one stream at a time.
Object PdfObjects::lazy_stream(const char* filter, std::function<Result<Bytes>()> read) {
  Object stream = Object::newStream(&pdf_);
  const auto provide = [this, read = std::move(read)](Pipeline* out) {
    if (const Result<Bytes> bytes = read()) {
      out->write(bytes->data(), bytes->size());
    } else {
      failure_ = bytes.error();
    }
    out->finish();
  };
  stream.replaceStreamData(provide, Object::newName(filter), Object::newNull());
  return stream;
}

Object PdfObjects::deflated_stream(std::string_view deflated) {
  return lazy_stream("/FlateDecode", [this, part = spool_.add(deflated)] { return read_part(spool_, part); });
}

Object PdfObjects::make(const PdfResource::Dictionary& dictionary) {
  return pdf_.makeIndirectObject(Object::parse(dictionary.text));
}

Object PdfObjects::make(const PdfResource::Form& form) {
  Object stream = deflated_stream(form.deflated);
  PdfContent entries;
  entries.word("/Subtype /Form /BBox [").point({form.box.x, form.box.y});
  entries.point({form.box.right(), form.box.bottom()}).word("]");
  if (form.kind != FormKind::plain) {
    entries.word("/Group << /S /Transparency /I true /CS");
    entries.word(color_space(form.kind == FormKind::grey_layer ? 1 : 3)).word(">>");
  }
  add_entries(stream.getDict(), entries.text);
  stream.getDict().replaceKey("/Resources", dictionary_of(form.uses));
  return stream;
}

Object PdfObjects::make(const PdfResource::Mask& mask) {
  const bool grey = std::get<PdfResource::Form>(mask.form->content).kind == FormKind::grey_layer;
  const Object source = Object::newDictionary(
      {{"/S", Object::newName(grey ? "/Luminosity" : "/Alpha")}, {"/G", object_of(mask.name, *mask.form)}});
  return pdf_.makeIndirectObject(Object::newDictionary({{"/SMask", source}}));
}

Object PdfObjects::make(const PdfResource::Font& font) {
  return fonts_.emplace_back(font.font, pdf_.makeIndirectObject(Object::newDictionary())).second;
}

Object PdfObjects::make(const PdfResource::Image& image) {
  const PdfImage& stored = images_.at(image.id);
  Object stream = image_stream(stored, stored.channels, stored.color);
  if (stored.alpha) stream.getDict().replaceKey("/SMask", image_stream(stored, 1, *stored.alpha));
  return stream;
}

Object PdfObjects::image_stream(const PdfImage& image, int channels, Spool::Part part) {
  Object stream =
      image.jpeg ? lazy_stream("/DCTDecode", [&image] { return image.jpeg->read(); })
                 : lazy_stream("/FlateDecode", [this, part] { return read_part(images_.spool(), part); });
  std::string entries = fmt::format(
      "/Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace {} /Interpolate "
      "{}",
      image.width, image.height, color_space(channels), image.smooth);
  if (!image.jpeg)
    entries += fmt::format(" /DecodeParms << /Predictor 15 /Colors {} /Columns {} >>", channels, image.width);
  add_entries(stream.getDict(), entries);
  return stream;
}

// A page's content stream is a form already, but for a few keys.
Object PdfObjects::make(const PdfResource::Page& page) {
  if (!page.file) {
    failure_ = page.file.error();
    return Object::newNull();
  }
  QPDF other;
  // Cairo repeats a dictionary key for each use of a picture, which libqpdf mends and would complain of.
  other.setSuppressWarnings(true);
  other.setImmediateCopyFrom(true);
  other.processMemoryFile("picture", page.file->data(), page.file->size());
  Object only = other.getAllPages().at(0);
  Object form = only.getKey("/Contents");
  form.getDict().replaceKey("/Subtype", Object::newName("/Form"));
  form.getDict().replaceKey("/BBox", only.getKey("/MediaBox"));
  form.getDict().replaceKey("/Resources", only.getKey("/Resources"));
  return pdf_.copyForeignObject(form);
}

void PdfObjects::embed_fonts() {
  for (auto& [font, object] : fonts_) {
    const EmbeddedFont embedded = font->embed();
    const Object name = Object::newName("/" + embedded.name);
    Object file = deflated_stream(deflate_bytes(embedded.file));
    file.getDict().replaceKey("/Length1", Object::newInteger(std::ssize(embedded.file)));
    Object descriptor = Object::newDictionary({{"/FontName", name}, {"/FontFile2", file}});
    add_entries(descriptor, "/Type /FontDescriptor " + embedded.descriptor);
    Object glyphs = Object::newDictionary(
        {{"/BaseFont", name}, {"/FontDescriptor", pdf_.makeIndirectObject(descriptor)}});
    add_entries(glyphs,
                "/Type /Font /Subtype /CIDFontType2 /CIDToGIDMap /Identity "
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W " +
                    embedded.widths);
    add_entries(object, "/Type /Font /Subtype /Type0 /Encoding /Identity-H");
    object.replaceKey("/BaseFont", name);
    object.replaceKey("/DescendantFonts", Object::newArray({pdf_.makeIndirectObject(glyphs)}));
    object.replaceKey("/ToUnicode", deflated_stream(deflate_bytes(embedded.to_unicode)));
  }
}

}  // namespace cardlathe::output
