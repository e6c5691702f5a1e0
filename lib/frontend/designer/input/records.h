// The JSON objects that describe cards: Scryfall's, saved designs and collections.
#pragma once

#include "frontend/designer/input/input.h"

namespace cardlathe::designer {

// The record or saved design at `span`.
Entry read_record(const Source& source, Span span, const InputOptions& options);

// Pictures are relative to `folder`.
Design read_scryfall_card(const JsonView& record, const std::string& folder, std::string_view language);
Design read_saved_design(const JsonView& record, const std::string& folder);
Collection read_collection(const JsonView& record, const std::string& folder);

// A path, or an object with one.
std::optional<PicturePath> read_picture(const JsonView& json, const std::string& folder);
// A path, or an object with a picture and its framing.
std::optional<Art> read_art(const JsonView& art, const std::string& folder);
std::string read_cost(const JsonView& cost);
// An array of colour letters.
std::string read_colors(const JsonView& colors);

}  // namespace cardlathe::designer
