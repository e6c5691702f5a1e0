// The PNGs that nearly all programs write: eight bits of RGB or RGBA, not interlaced. Inflating one with
// ISA-L and unfiltering it in vectors takes a fraction of libpng's time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

// For a file whose header libpng has accepted. Nothing if it is of another kind or in any way damaged: then
// libpng reads it, or says what is wrong.
std::optional<Planes> decode_plain_png(std::string_view file, int width, int height);
// Whether that would succeed.
bool is_sound_plain_png(std::string_view file, int width, int height);

// Whether it is a plain PNG without alpha, whose compressed rows a PDF can hold as they are. One that is
// damaged or hardly compressed is not.
bool has_rgb_stream(std::string_view file, int width, int height);
// Those rows, of a file that has them.
std::string rgb_stream_of(std::string_view file);

// Of any PNG whose header libpng has accepted. It tells a damaged file far sooner than decoding would.
bool has_sound_chunks(std::string_view file);

}  // namespace cardlathe::assets
