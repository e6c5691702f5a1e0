// What a running command works with: its streams, the files that it may read, and where its messages go.
#pragma once

#include <iosfwd>

#include "base/files.h"
#include "base/reporter.h"

namespace cardlathe::inline base {

// The library writes only to the streams that it is handed, so tests run whole commands in-process.
struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool out_is_terminal = false;
  bool err_is_terminal = false;
};

// A command's exit status follows from what it reports.
struct Context {
  Streams streams;
  Files& files;
  Reporter& reporter;

  // Whether a person is watching, for progress and a summary.
  bool interactive() const { return streams.err_is_terminal && reporter.format() == DiagnosticFormat::text; }
};

}  // namespace cardlathe::inline base
