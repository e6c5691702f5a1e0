// A text that users wrote, and places in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::inline base {

// Byte offsets into a Source.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  bool operator==(const Span&) const = default;
};

// What a message needs to point at something, with no further access to the file. Lines and columns count
// from 1, columns in code points, and the end is exclusive; 0 means unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  int end_line = 0;
  int end_column = 0;
  std::string excerpt;     // The text of `line`, or the part of a long line around `column`.
  int excerpt_column = 1;  // The column at which `excerpt` starts.

  bool operator==(const Place&) const = default;
};

class Source {
 public:
  // Drops a byte order mark. Lines end in LF, CRLF or CR.
  Source(std::string name, std::string text);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }
  std::string_view text(Span span) const { return text().substr(span.begin, span.end - span.begin); }

  int line_count() const { return static_cast<int>(line_starts_.size()); }
  int line_of(std::uint32_t offset) const;
  // Without its line end.
  Span line_span(int line) const;
  Place place(Span span) const;

 private:
  int code_points_before(std::uint32_t offset) const;
  int column_of(std::uint32_t offset, int line) const;

  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  // The code points before each block of the text, since one line of JSON may be all of a file.
  std::vector<int> block_starts_;
};

}  // namespace cardlathe::inline base
