// Cuts a font down, or fixes its variable axes, with HarfBuzz's subsetter.
#pragma once

#include <hb-subset.h>

#include <optional>
#include <string>

#include "base/handle.h"

namespace cardlathe::assets {

using SubsetInput = Handle<hb_subset_input_t, hb_subset_input_destroy>;

// The font file that `input` makes of `face`, unless HarfBuzz cannot take it apart.
inline std::optional<std::string> subset_file(hb_face_t* face, const SubsetInput& input) {
  const Handle<hb_face_t, hb_face_destroy> subset(hb_subset_or_fail(face, input.get()));
  if (!subset) return std::nullopt;
  const Handle<hb_blob_t, hb_blob_destroy> blob(hb_face_reference_blob(subset.get()));
  unsigned size = 0;
  const char* data = hb_blob_get_data(blob.get(), &size);
  return std::string(data, size);
}

}  // namespace cardlathe::assets
