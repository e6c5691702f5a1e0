// `cardrender preview`: a page on this machine that shows a source's cards, and follows every save.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/context.h"
#include "ir/deck.h"
#include "ir/source_notes.h"

namespace cardlathe::preview {

// What the page may change about how the source is compiled.
struct Switches {
  std::string language;
  std::map<std::string, std::string, std::less<>> settings;  // Of params.
};

using Compile = std::function<void(const Switches&, Context&, ir::SourceNotes&, ir::Sink&)>;

struct Options {
  Compile compile;
  Switches switches;
  std::set<Path> folders;  // Where a file that is missing now may appear.
  int port = 0;            // 0 takes any that is free.
  bool opens_browser = true;
  bool may_edit = false;
};

// Prints the page's address, and serves it until `should_stop`.
void serve(const Options& options, Context& context, const std::function<bool()>& should_stop);

}  // namespace cardlathe::preview
