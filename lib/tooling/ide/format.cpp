#include "tooling/ide/format.h"

#include "base/strings.h"

namespace cardlathe::ide {

std::optional<std::string> format_file(Formatter formatter, const std::string& name, const std::string& text,
                                       Diagnostics& diagnostics) {
  const Source source(name, text);
  const std::optional<std::string> formatted = formatter(source, diagnostics);
  if (!formatted) return std::nullopt;
  const bool crlf = source.text().substr(source.line_span(1).end).starts_with("\r\n");
  return text.substr(0, text.size() - source.text().size()) +
         (crlf ? replace_all(*formatted, "\n", "\r\n") : *formatted);
}

}  // namespace cardlathe::ide
