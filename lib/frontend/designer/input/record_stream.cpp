#include "frontend/designer/input/record_stream.h"

#include <cstring>

#include "base/json_source.h"
#include "base/read_input.h"
#include "base/spool.h"
#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/records.h"
#include "frontend/designer/input/unpacked_stream.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kWindowBytes = std::size_t{1} << 19;
constexpr std::size_t kHeldBytes = std::size_t{32} << 20;

// From a place in a record to the same place in its file.
Place moved(Place place, int line, int column) {
  if (place.line == 0) return place;
  if (place.line == 1) {
    place.column += column - 1;
    place.excerpt_column += column - 1;
  }
  if (place.end_line == 1) place.end_column += column - 1;
  place.line += line - 1;
  place.end_line += line - 1;
  return place;
}

// Slides a window over the file, and skims each record once it lies wholly inside.
class RecordStream {
 public:
  explicit RecordStream(const InputOptions& options) : options_(options) {}

  Checked run(const std::function<void(const SkimmedRecord&)>& visit) {
    if (const Status opened = stream_.open(options_.path, *options_.files); !opened)
      return cannot_read(options_.path, opened.error().message);
    if (Checked filled = refill(); !filled) return filled;
    rest_ = without_byte_order_mark(rest_);
    while (!rest_.empty() || !ended_) {
      const Result<bool, Diagnostic> stepped = step(visit);
      if (!stepped) return stepped.error();
      if (*stepped) continue;
      if (Checked filled = refill(); !filled) return filled;
    }
    if (in_list_) return mistake("this is not valid JSON: the file ends inside a list");
    return Done();
  }

 private:
  // Whether the window held enough to go on.
  Result<bool, Diagnostic> step(const std::function<void(const SkimmedRecord&)>& visit) {
    advance(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
    if (rest_.empty()) return ended_;
    if (rest_.front() == '{') return take_object(visit);
    if (rest_.front() != (in_list_ ? ']' : '[')) return syntax_error();
    in_list_ = !in_list_;
    advance(1);
    // What follows the `data` of a list object holds no cards.
    if (!in_list_ && in_list_object_) {
      rest_ = {};
      ended_ = true;
    }
    return true;
  }

  Result<bool, Diagnostic> take_object(const std::function<void(const SkimmedRecord&)>& visit) {
    const char* at = rest_.data();
    const Skim outcome = skim_record(at, rest_.data() + rest_.size(), record_);
    if (outcome == Skim::cut_short && !ended_) return false;
    record_.text = rest_.substr(0, at - rest_.data());
    if (outcome == Skim::whole) {
      visit(record_);
    } else if (outcome == Skim::opens_list && !in_list_) {
      in_list_ = true;
      in_list_object_ = true;
    } else {
      return syntax_error();
    }
    advance(record_.text.size());
    return true;
  }

  void advance(std::size_t count) {
    std::string_view passed = rest_.substr(0, count);
    for (std::size_t end = passed.find('\n'); end != std::string_view::npos; end = passed.find('\n')) {
      record_.line += record_.line < kFarthest ? 1 : 0;
      record_.column = 1;
      passed.remove_prefix(end + 1);
    }
    record_.column = static_cast<int>(std::min<std::size_t>(record_.column + passed.size(), kFarthest));
    rest_.remove_prefix(count);
  }

  Checked refill() {
    if (rest_.size() >= kMaxRecordBytes)
      return mistake(fmt::format("this record passes the limit of {} MiB", kMaxRecordBytes >> 20));
    std::size_t filled = rest_.size();
    if (filled > 0) std::memmove(window_.data(), rest_.data(), filled);
    window_.resize(std::max({window_.size(), kWindowBytes, std::min(2 * filled, kMaxRecordBytes)}));
    while (filled < window_.size() && !ended_) {
      const Result<std::size_t> count = stream_.read(window_.data() + filled, window_.size() - filled);
      if (!count) return cannot_read(options_.path, count.error().message);
      filled += *count;
      ended_ = *count == 0;
    }
    rest_ = {window_.data(), filled};
    return Done();
  }

  // The parser words it best.
  Diagnostic syntax_error() const {
    const Source source(options_.path, std::string(rest_));
    const Result<Json, Diagnostic> json =
        parse_json_at(source, next_json_value(source.text(), 0), code::kInputSyntax);
    if (json) return mistake("a card must be an object");
    Diagnostic error = json.error();
    error.place = moved(std::move(error.place), record_.line, record_.column);
    return error;
  }

  Diagnostic mistake(std::string message) const {
    return {.code = code::kInputSyntax,
            .message = std::move(message),
            .place = {options_.path, record_.line, record_.column, record_.line, record_.column}};
  }

  static constexpr int kFarthest = 1 << 30;  // Lines and columns stop counting here.

  const InputOptions& options_;
  UnpackedStream stream_;
  std::string window_;
  std::string_view rest_;  // Of the window.
  bool ended_ = false;
  bool in_list_ = false;
  bool in_list_object_ = false;
  SkimmedRecord record_;  // Its place is that of `rest_`.
};

// Those that would crowd memory wait in a temporary file.
class KeptRecords : public Input {
 public:
  explicit KeptRecords(InputOptions options) : options_(std::move(options)) {}

  void keep(const SkimmedRecord& record) {
    const bool spooled = held_.size() + record.text.size() > kHeldBytes;
    if (spooled && !spool_) spool_.emplace();
    records_.push_back({spooled ? spool_->add(record.text) : Spool::Part{held_.size(), record.text.size()},
                        record.line, record.column, spooled});
    if (!spooled) held_ += record.text;
  }

  std::size_t size() const override { return records_.size(); }

  Entry read(std::size_t index) const override {
    const Record& record = records_[index];
    Result<std::string> text = text_of(record);
    if (!text) return {.problems = {cannot_read(options_.path, text.error().message)}};
    const Source source(options_.path, std::move(*text));
    Entry entry = read_record(source, whole_json(source), options_);
    for (Diagnostic& problem : entry.problems)
      problem.place = moved(problem.place, record.line, record.column);
    return entry;
  }

  Place place(std::size_t index, std::string_view field) const override {
    const Record& record = records_[index];
    Result<std::string> text = text_of(record);
    if (!text) return {options_.path};
    const Source source(options_.path, std::move(*text));
    return moved(with_place({.field = std::string(field)}, source, whole_json(source)).place, record.line,
                 record.column);
  }

 private:
  struct Record {
    Spool::Part part;
    int line;
    int column;
    bool spooled;
  };

  Result<std::string> text_of(const Record& record) const {
    if (record.spooled) return spool_->read(record.part);
    return held_.substr(record.part.offset, record.part.size);
  }

  InputOptions options_;
  std::vector<Record> records_;
  std::string held_;
  std::optional<Spool> spool_;
};

}  // namespace

std::unique_ptr<Input> keep_records(const InputOptions& options,
                                    const std::function<bool(const SkimmedRecord&)>& is_wanted,
                                    Diagnostics& diagnostics) {
  auto records = std::make_unique<KeptRecords>(options);
  const Checked read = RecordStream(options).run([&](const SkimmedRecord& record) {
    if (is_wanted(record)) records->keep(record);
  });
  if (read) return records;
  diagnostics.add(read.error());
  return nullptr;
}

}  // namespace cardlathe::designer
