// The Language Server Protocol's envelope: headers, a blank line, and as many bytes as `Content-Length` says.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"

namespace cardlathe::ide {

constexpr std::size_t kMaxMessageBytes = std::size_t{32} << 20;

// Nothing at the end of the input. After a failure, the next call looks for the next message.
std::optional<Result<std::string>> read_message(std::istream& in);
std::string frame(std::string_view body);

}  // namespace cardlathe::ide
