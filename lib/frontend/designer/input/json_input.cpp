#include "base/json_source.h"
#include "base/number.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/records.h"

namespace cardlathe::designer {
namespace {

int read_count(const JsonView& json) {
  const std::optional<int> count = whole_count(parse_number(json.text("1")).value_or(-1));
  if (!count) json.fail(fmt::format("must be a whole number from 0 to {}", kMaxCount));
  return count.value_or(1);
}

class JsonInput : public Input {
 public:
  JsonInput(const InputOptions& options, std::string bytes)
      : source_(options.path, std::move(bytes)), options_(options) {}

  // Finds the records. A mistake inside one is found when it is read.
  Checked split() {
    const Span whole = whole_json(source_);
    const std::string_view text = source_.text(whole);
    const bool one_value = next_json_value(source_.text(), whole.begin).end >= whole.end;
    if (one_value && add_list(whole)) return Done();
    if (looks_like_lines(whole)) {
      add_lines();
      return Done();
    }
    if (!one_value && text.starts_with('{') && add_sequence(whole)) return Done();
    const Result<Json, Diagnostic> json = parse_json_at(source_, whole, code::kInputSyntax);
    if (!json) return json.error();
    records_ = {whole};
    return Done();
  }

  std::size_t size() const override { return records_.size(); }

  Entry read(std::size_t index) const override { return read_record(source_, records_[index], options_); }

  Place place(std::size_t index, std::string_view field) const override {
    return with_place({.field = std::string(field)}, source_, records_[index]).place;
  }

 private:
  // An array, or an object that holds one as `data`.
  bool add_list(Span value) {
    const auto children = json_children(source_.text(), value);
    if (!children) return false;
    if (source_.text(value).starts_with('[')) {
      for (const JsonChild& child : *children) records_.push_back(child.value);
      return true;
    }
    const auto data = std::ranges::find(*children, "data", &JsonChild::key);
    return data != children->end() && source_.text(data->value).starts_with('[') && add_list(data->value);
  }

  // In JSON Lines, the first or the last line is a whole object, whatever is wrong with the others.
  bool looks_like_lines(Span whole) const {
    const int first = source_.line_of(whole.begin);
    const int last = source_.line_of(whole.end);
    return first != last && source_.text(whole).starts_with('{') &&
           (parse_json(source_.text(source_.line_span(first))) ||
            parse_json(source_.text(source_.line_span(last))));
  }

  void add_lines() {
    for (int line = 1; line <= source_.line_count(); ++line) {
      const Span span = source_.line_span(line);
      const Span value = next_json_value(source_.text().substr(0, span.end), span.begin);
      if (value.begin < value.end) records_.push_back({value.begin, span.end});
    }
  }

  // Indented objects one after another, as `jq` prints them.
  bool add_sequence(Span whole) {
    for (std::uint32_t at = whole.begin; at < whole.end; at = records_.back().end) {
      records_.push_back(next_json_value(source_.text(), at));
      if (!source_.text(records_.back()).starts_with('{')) return false;
    }
    return true;
  }

  Source source_;
  InputOptions options_;
  std::vector<Span> records_;
};

}  // namespace

Entry read_record(const Source& source, Span span, const InputOptions& options) {
  Entry entry;
  const Result<Json, Diagnostic> json = parse_json_at(source, span, code::kInputSyntax);
  if (!json) {
    entry.problems.push_back(json.error());
  } else if (json->object() == nullptr) {
    entry.fail(code::kInputSyntax, "", fmt::format("a card must be an object, not {}", json->type_name()));
  } else {
    const JsonView record(*json, entry.problems, code::kBadValue);
    const JsonView card = record.at("card");
    const bool saved = card.json().object() != nullptr || (card && record.at("faces"));
    // Scryfall's records hold much that is not printed, so only a design's keys are watched.
    AskedKeys asked;
    const JsonView design(*json, entry.problems, code::kBadValue, &asked);
    entry.design = saved ? read_saved_design(design, options.folder())
                         : read_scryfall_card(record, options.folder(), options.language);
    entry.count = read_count((saved ? design : record).at("count"));
    if (saved) entry.warnings = asked.warnings(*json, !entry.problems.empty());
  }
  return entry;
}

std::unique_ptr<Input> open_json(const InputOptions& options, std::string bytes, Diagnostics& diagnostics) {
  auto input = std::make_unique<JsonInput>(options, std::move(bytes));
  const Checked split = input->split();
  if (split) return input;
  diagnostics.add(split.error());
  return nullptr;
}

}  // namespace cardlathe::designer
