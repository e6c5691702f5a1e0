// Reads lines from the terminal, with editing, history and completion. libedit is loaded on first use.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cardlathe::inline base {

// What the end of a line may become.
struct LineEndings {
  std::size_t from = 0;  // The offset at which each of them starts.
  std::vector<std::string> endings;
};

class LineEditor {
 public:
  using Completer = std::function<LineEndings(std::string_view line)>;

  // Null if libedit is not installed.
  static std::unique_ptr<LineEditor> open(const std::string& program, Completer completer);
  virtual ~LineEditor() = default;

  // Nothing at the end of the input. Ctrl-C gives an empty line.
  virtual std::optional<std::string> read(std::string prompt) = 0;
};

}  // namespace cardlathe::inline base
