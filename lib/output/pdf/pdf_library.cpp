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

}  // namespace

PdfLibrary::PdfLibrary()
    : forms_(kCacheBytes, [](const PdfRef& form) { return size_of(form, kLinksMeasured); }) {}

PdfFont& PdfLibrary::font(const assets::FontHandle& font) {
  const std::scoped_lock lock(mutex_);
  return fonts_.try_emplace(font->id(), font).first->second;
}

PdfRef PdfLibrary::form(FormKind kind, const Box& box, const PdfContent& content) {
  return *forms_.get_if_repeated(hash_of(kind, box, hash_bytes(content.text)),
                                 [&] { return pdf_form(kind, box, content); });
}

PdfRef PdfLibrary::svg(const Hash& key, const std::function<Result<PdfRef>()>& make) {
  return *forms_.get(key, [&] {
    const Result<PdfRef> form = make();
    return form ? *form
                : std::make_shared<const PdfObject>(
                      PdfObject{.key = key, .make_later = [failure = form.error()] { return failure; }});
  });
}

}  // namespace cardlathe::pdf
