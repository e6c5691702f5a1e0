#pragma once

#include "base/json.h"
#include "base/strings.h"
#include "cli/untapc/untapc.h"
#include "support/support.h"

namespace cardlathe::test {

inline Outcome untapc(const std::vector<std::string>& arguments, const std::string& input = "") {
  return run(cli::untapc_program(), arguments, input);
}

// One player, `one`, with one helper.
inline std::string scenario(const std::string& script, const std::string& steps = "",
                            const std::string& cards = "") {
  return fmt::format(
      R"({{"players": [{{"name": "one", "helpers": [{{"script": {}}}], "cards": {{{}}}}}], "steps": [{}]}})",
      Json(script).dump(), cards, steps);
}

inline Json::Array records(const std::string& trace, const char* type) {
  Json::Array found;
  for (const std::string_view line : split(trim(trace), "\n")) {
    if (Json record = *parse_json(line); record["type"] == type) found.push_back(std::move(record));
  }
  return found;
}

}  // namespace cardlathe::test
