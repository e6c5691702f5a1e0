// What one run into a PDF leaves for the next with the same plan, so that an edit costs only the faces that
// it changes. All is kept by content, and the file has the bytes of a fresh run.
#pragma once

#include <mutex>
#include <unordered_map>

#include "output/print/inks.h"
#include "render/card_job.h"

namespace cardlathe::render {

class PdfMemory {
 public:
  struct Face {
    pdf::PrintFace painted;
    pdf::GlyphLog glyphs;
    FaceFacts facts;
  };

  // The plan's, ready for another run; null if it has none.
  static std::shared_ptr<PdfMemory> begin_run(const Plan& plan, const Hash& press_profile);

  const std::shared_ptr<pdf::PdfLibrary>& library() const { return library_; }
  std::optional<print::InkProfile>& inks() { return inks_; }
  // After a run that could not write its file, as the cause may lie in what is kept.
  void spoil() { is_spoilt_ = true; }

  // These run on any thread. A face that is found is kept again, and its glyphs count as shown.
  std::shared_ptr<const Face> find(const Hash& hash);
  void keep(const Hash& hash, Face face);

 private:
  struct Kept {
    std::shared_ptr<const Face> face;
    std::size_t bytes = 0;
  };

  bool is_worn_out();
  void keep(const Hash& hash, const Kept& kept);

  Hash press_profile_;
  std::optional<print::InkProfile> inks_;
  std::shared_ptr<pdf::PdfLibrary> library_ =
      std::make_shared<pdf::PdfLibrary>(pdf::PdfLibrary::Use::repeated);
  std::size_t first_library_size_ = 0;
  bool is_spoilt_ = false;
  std::unordered_map<Hash, Kept> earlier_;
  std::mutex mutex_;
  std::unordered_map<Hash, Kept> current_;
  std::size_t current_bytes_ = 0;
};

}  // namespace cardlathe::render
