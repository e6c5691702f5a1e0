#include "tooling/ide/framing.h"

#include <fmt/format.h>

#include <charconv>
#include <istream>

#include "base/strings.h"

namespace cardlathe::ide {
namespace {

constexpr std::size_t kKeptLineBytes = 256;
constexpr std::string_view kLengthHeader = "content-length:";

// Of a long line only the end is kept: there the next header follows a body whose length was wrong.
std::optional<std::string> read_line(std::istream& in) {
  std::string line;
  for (char c = 0; in.get(c);) {
    if (c == '\n') return ascii_lower(trim(line));
    if (line.size() == 2 * kKeptLineBytes) line.erase(0, kKeptLineBytes);
    line += c;
  }
  return std::nullopt;
}

Result<std::string> read_body(std::istream& in, std::string_view digits) {
  std::streamsize length = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  if (error != std::errc() || end != digits.data() + digits.size() || length < 0)
    return Failure{"a message needs a Content-Length header with its size in bytes"};
  if (static_cast<std::size_t>(length) > kMaxMessageBytes) {
    in.ignore(length);
    return Failure{fmt::format("the message is larger than the limit of {} MiB", kMaxMessageBytes >> 20)};
  }
  std::string body(length, '\0');
  if (!in.read(body.data(), length)) return Failure{"the input ends inside a message"};
  return body;
}

}  // namespace

std::optional<Result<std::string>> read_message(std::istream& in) {
  std::string length;
  bool begun = false;
  while (const std::optional<std::string> line = read_line(in)) {
    if (line->empty() && begun) return read_body(in, trim(length));
    begun = begun || !line->empty();
    if (const std::size_t at = line->rfind(kLengthHeader); at != std::string::npos)
      length = line->substr(at + kLengthHeader.size());
  }
  return std::nullopt;
}

std::string frame(std::string_view body) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

}  // namespace cardlathe::ide
