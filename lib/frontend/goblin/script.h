// One file of Goblin, and places in it.
#pragma once

#include "base/files.h"
#include "base/source.h"

namespace cardlathe::goblin {

struct Script {
  Source source;
  Path folder;  // What the paths written in it are relative to.
  bool imported = false;
};

struct Site {
  const Script* script = nullptr;
  Span span;

  Place place() const { return script != nullptr ? script->source.place(span) : Place(); }
  std::string_view text() const { return script->source.text(span); }
};

}  // namespace cardlathe::goblin
