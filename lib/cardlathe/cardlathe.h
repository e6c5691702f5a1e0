// Cardlathe for C++ programs: the three tools as functions. This header needs only the standard library.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cardlathe::inline api {

// What a command would have printed and returned.
struct Report {
  int status = 0;      // 0: done. 1: the input has errors, or a check failed. 2: bad usage, or a file failed.
  std::string output;  // Standard output.
  std::string messages;  // Errors and warnings; JSON lines with `--diagnostics json`.

  explicit operator bool() const { return status == 0; }
};

// `cardrender SOURCE -o OUTPUT OPTIONS...`. With the output `-`, one card's PNG comes back in the report.
Report render(const std::filesystem::path& source, const std::filesystem::path& output,
              const std::vector<std::string>& options = {});

// Any command line, without the program's name. `input` is what the path `-` reads.
Report cardrender(const std::vector<std::string>& arguments, const std::string& input = "");
Report tmplc(const std::vector<std::string>& arguments, const std::string& input = "");
Report untapc(const std::vector<std::string>& arguments, const std::string& input = "");

}  // namespace cardlathe::inline api
