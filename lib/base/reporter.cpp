#include "base/reporter.h"

#include <unicode/uchar.h>

#include <ostream>

#include "base/json_writer.h"
#include "base/printable.h"
#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

const char* severity_name(Severity severity) { return severity == Severity::warning ? "warning" : "error"; }

std::size_t terminal_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto c = static_cast<UChar32>(next_code_point(text, offset));
    const int kind = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    if (u_charType(c) != U_NON_SPACING_MARK) width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string location(const Place& place) {
  if (place.file.empty()) return {};
  std::string text = printable(place.file);
  if (place.line > 0) text += fmt::format(":{}", place.line);
  if (place.line > 0 && place.column > 0) text += fmt::format(":{}", place.column);
  return text + ": ";
}

std::string excerpt_with_caret(const Place& place) {
  if (place.excerpt.empty()) return {};
  const std::string line = printable(place.excerpt);
  std::string text = fmt::format("{:>5} | {}\n", place.line, line);
  if (place.column < place.excerpt_column) return text;
  const std::string_view before = first_code_points(line, place.column - place.excerpt_column);
  std::string_view marked = std::string_view(line).substr(before.size());
  if (place.end_line <= place.line) {
    marked = first_code_points(marked, std::max(place.end_column - place.column, 1));
  }
  return text + std::string(std::max<std::size_t>(5, std::to_string(place.line).size()), ' ') + " | " +
         std::string(terminal_width(before), ' ') +
         std::string(std::max<std::size_t>(terminal_width(marked), 1), '^') + "\n";
}

std::string as_text(const Diagnostic& diagnostic) {
  std::string text = fmt::format("{}{}[{}]: {}\n{}", location(diagnostic.place),
                                 severity_name(diagnostic.severity), printable(diagnostic.code),
                                 printable(diagnostic.message), excerpt_with_caret(diagnostic.place));
  for (const Label& label : diagnostic.labels) {
    text += fmt::format("{}note: {}\n{}", location(label.place), printable(label.text),
                        excerpt_with_caret(label.place));
  }
  if (!diagnostic.hint.empty()) text += fmt::format("      = hint: {}\n", printable(diagnostic.hint));
  return text;
}

void write_place(JsonWriter& json, const Place& place) {
  if (!place.file.empty()) json.member("file", place.file);
  if (place.line == 0) return;
  const int column = std::max(place.column, 1);
  json.member("line", place.line).member("column", column);
  json.member("end_line", std::max(place.end_line, place.line));
  json.member("end_column", place.end_column > 0 ? place.end_column : column);
}

std::string as_json(const Diagnostic& diagnostic) {
  std::string text;
  JsonWriter json(text);
  json.begin_object().member("code", diagnostic.code).member("severity", severity_name(diagnostic.severity));
  json.member("message", diagnostic.message);
  write_place(json, diagnostic.place);
  if (diagnostic.row > 0) json.member("row", diagnostic.row);
  if (!diagnostic.field.empty()) json.member("field", diagnostic.field);
  if (!diagnostic.hint.empty()) json.member("hint", diagnostic.hint);
  if (!diagnostic.labels.empty()) {
    json.key("labels").begin_array();
    for (const Label& label : diagnostic.labels) {
      write_place(json.begin_object().member("message", label.text), label.place);
      json.end_object();
    }
    json.end_array();
  }
  json.end_object();
  return text + "\n";
}

std::string github_message(std::string_view text) { return replace_all(printable(text), "%", "%25"); }

std::string github_property(std::string_view text) {
  return replace_all(replace_all(github_message(text), ":", "%3A"), ",", "%2C");
}

std::string as_github(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  std::string text = fmt::format("::{} ", severity_name(diagnostic.severity));
  if (!place.file.empty()) text += fmt::format("file={},", github_property(place.file));
  if (place.line > 0)
    text += fmt::format("line={},endLine={},", place.line, std::max(place.end_line, place.line));
  // GitHub takes columns only within one line, and counts the last one in.
  if (place.column > 0 && place.end_line <= place.line)
    text += fmt::format("col={},endColumn={},", place.column, std::max(place.end_column - 1, place.column));
  text += fmt::format("title={}::{}", github_property(diagnostic.code), github_message(diagnostic.message));
  for (const Label& label : diagnostic.labels)
    text += "%0A" + github_message(location(label.place) + label.text);
  if (!diagnostic.hint.empty()) text += "%0Ahint: " + github_message(diagnostic.hint);
  return text + "\n";
}

}  // namespace

std::string format_diagnostic(const Diagnostic& diagnostic, DiagnosticFormat format) {
  if (format == DiagnosticFormat::github) return as_github(diagnostic);
  return format == DiagnosticFormat::json ? as_json(diagnostic) : as_text(diagnostic);
}

void Reporter::report(const Diagnostic& diagnostic) {
  out_ << format_diagnostic(diagnostic, format_);
  const bool warning = diagnostic.severity == Severity::warning;
  ++(warning ? warnings_ : errors_);
  if (diagnostic.severity == Severity::fatal) exit_status_ = kExitUsage;
  if (!warning || strict_) exit_status_ = std::max(exit_status_, kExitErrors);
}

void Reporter::report(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics.all()) report(diagnostic);
}

}  // namespace cardlathe::inline base
