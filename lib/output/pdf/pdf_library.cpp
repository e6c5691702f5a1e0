#include "output/pdf/pdf_library.h"

namespace cardlathe::pdf {
namespace {

constexpr std::size_t kCacheBytes = 16 << 20;
constexpr int kLinksMeasured = 4;

// Roughly: what many objects link to counts for each, so the count stops a few links down.
std::size_t size_of(const PdfRef& object, int depth) {
  std::size_t size = sizeof(PdfObject) + object->text.size() + (object->stream ? object->stream->size() : 0);
  if (depth == 0) return size;
  for (const PdfRef& link : object->links) size += size_of(link, depth - 1);
  return size;
}

std::unique_ptr<Cache<PdfRef>> make_cache() {
  return std::make_unique<Cache<PdfRef>>(kCacheBytes,
                                         [](const PdfRef& form) { return size_of(form, kLinksMeasured); });
}

}  // namespace

std::size_t bytes_of(const PdfContent& content) {
  std::size_t size = content.text.capacity();
  for (const auto& [use, object] : content.uses) size += size_of(object, kLinksMeasured);
  return size;
}

PdfLibrary::PdfLibrary(Use use) : images_(use == Use::repeated), use_(use), forms_(make_cache()) {}

bool PdfLibrary::begin_again() {
  for (auto& [id, font] : fonts_) font.forget_shown();
  if (!images_.forget_unusable()) return true;
  forms_ = make_cache();
  return false;
}

PdfRef PdfLibrary::page_stream(const PdfContent& content) {
  const auto make = [&] { return content.stream(); };
  return use_ == Use::once ? make() : *forms_->get(hash_bytes(content.text), make);
}

PdfFont& PdfLibrary::font(const assets::FontHandle& font) {
  const std::scoped_lock lock(mutex_);
  return fonts_.try_emplace(font->id(), font).first->second;
}

PdfRef PdfLibrary::form(FormKind kind, const Box& box, const PdfContent& content) {
  return *forms_->get_if_repeated(hash_of(kind, box, hash_bytes(content.text)),
                                  [&] { return pdf_form(kind, box, content); });
}

PdfRef PdfLibrary::shapes(const Hash& key, const std::function<PdfRef()>& make) {
  return *forms_->get_if_repeated(key, make);
}

PdfRef PdfLibrary::svg(const Hash& key, const std::function<Result<PdfRef>()>& make) {
  return *forms_->get(key, [&] {
    const Result<PdfRef> form = make();
    return form ? *form
                : std::make_shared<const PdfObject>(
                      PdfObject{.key = key, .make_later = [failure = form.error()] { return failure; }});
  });
}

}  // namespace cardlathe::pdf
