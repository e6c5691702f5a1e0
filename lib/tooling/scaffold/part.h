// `tmplc add`: another part of a game, as a source of its own beside the deck's. parts/ has each one's text.
#pragma once

#include "base/words.h"
#include "tooling/scaffold/new_files.h"
#include "tooling/scaffold/tuck_box.h"

namespace cardlathe::scaffold {

enum class Part { tokens, hexes, board, box, list, fan };
constexpr auto words_of(Part) { return words("tokens", "hexes", "board", "box", "list", "fan"); }

struct PartOptions {
  std::string deck;  // Empty for the source's first.
  BoxOptions box;
};

// Its one file is `KIND.goblin`.
std::optional<NewProject> make_part(Part part, const Path& source, const PartOptions& options, Files& files,
                                    Diagnostics& diagnostics);

}  // namespace cardlathe::scaffold
