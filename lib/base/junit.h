// Results in the XML that CI systems show.
#pragma once

#include <string>
#include <vector>

namespace cardlathe::inline base {

struct JunitCase {
  // A failure is a check that did not hold; an error, one that could not be made.
  enum class Outcome { passed, failure, error };

  std::string group;
  std::string name;
  std::string file;  // Optional, as is `type`.
  Outcome outcome = Outcome::passed;
  std::string type;
  std::string message;
  std::string details;
};

std::string junit_xml(std::string_view suite, const std::vector<JunitCase>& cases);

}  // namespace cardlathe::inline base
