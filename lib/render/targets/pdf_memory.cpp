#include "render/targets/pdf_memory.h"

#include <utility>

namespace cardlathe::render {
namespace {

// Of one run's faces. The first ones stay, so a larger deck still gains a share.
constexpr std::size_t kMaxFaceBytes = 64 << 20;
constexpr std::size_t kSparePicturesAndFonts = 64;

}  // namespace

std::shared_ptr<PdfMemory> PdfMemory::begin_run(const Plan& plan, const Hash& press_profile) {
  if (!plan.memory) return nullptr;
  std::shared_ptr<PdfMemory>& memory = plan.memory->pdf;
  if (!memory || memory->press_profile_ != press_profile || memory->is_worn_out()) {
    memory = std::make_shared<PdfMemory>();
    memory->press_profile_ = press_profile;
  }
  // A run of a broken source has no faces, and the next will want those from before it.
  if (!memory->current_.empty()) memory->earlier_ = std::exchange(memory->current_, {});
  memory->current_bytes_ = 0;
  if (!memory->library_->begin_again()) memory->earlier_.clear();
  return memory;
}

// The library keeps the pictures and fonts of every version of the deck, so it is dropped once it has
// doubled.
bool PdfMemory::is_worn_out() {
  if (first_library_size_ == 0) first_library_size_ = library_->size();
  return is_spoilt_ || library_->size() > 2 * first_library_size_ + kSparePicturesAndFonts;
}

std::shared_ptr<const PdfMemory::Face> PdfMemory::find(const Hash& hash) {
  const auto found = earlier_.find(hash);
  if (found == earlier_.end()) return nullptr;
  found->second.face->glyphs.replay();
  keep(hash, found->second);
  return found->second.face;
}

void PdfMemory::keep(const Hash& hash, Face face) {
  // What stands in for a file that cannot be read tells why, which the hash does not.
  if (face.facts.has_errors || face.facts.has_decode_errors) return;
  face.glyphs.compact();
  const std::size_t bytes = sizeof face + pdf::bytes_of(face.painted->content) + face.glyphs.bytes();
  keep(hash, Kept{std::make_shared<const Face>(std::move(face)), bytes});
}

void PdfMemory::keep(const Hash& hash, const Kept& kept) {
  const std::scoped_lock lock(mutex_);
  if (current_bytes_ + kept.bytes <= kMaxFaceBytes && current_.emplace(hash, kept).second)
    current_bytes_ += kept.bytes;
}

}  // namespace cardlathe::render
