#include "tooling/preview/source_editor.h"

#include "base/number.h"
#include "base/staged_file.h"
#include "base/strings.h"

namespace cardlathe::preview {
namespace {

constexpr std::size_t kKeptEdits = 200;

struct Replacement {
  const ir::WrittenNumber* number;
  std::string digits;
};

// A move is rounded to about a tenth of a millimetre. The digits that the author wrote are kept.
std::string moved_number(const ir::WrittenNumber& number, double by, double mm_per_unit) {
  const double steps =
      std::pow(10, std::clamp(std::round(std::log10(number.scale * mm_per_unit)) + 1, 0.0, 6.0));
  constexpr double kNoise = 1e9;
  return number_text(
      std::round((number.value + std::round(by / number.scale * steps) / steps) * kNoise) / kNoise + 0.0);
}

Result<Replacement> replacement_for(const Change& change, const layout::NodeBox& box,
                                    const ir::NodeNote& note) {
  const auto written = std::ranges::find(*note.properties, change.property, &ir::WrittenProperty::name);
  if (written == note.properties->end())
    return Failure{fmt::format("this shape has no `{}` line to change", abbreviate(change.property))};
  if (!written->number) return written->number.error();
  return Replacement{&*written->number,
                     moved_number(*written->number, change.by, box.parent.stretch().width)};
}

Status replace_if_unchanged(const Path& file, std::string_view expected, std::string_view text) {
  const std::string name = file.filename();
  const Result<std::string> now = read_file(file);
  if (!now) return Failure{fmt::format("cannot read `{}`: {}", name, now.error().message)};
  const std::string_view body = without_byte_order_mark(*now);
  if (body != expected)
    return Failure{fmt::format("`{}` has been saved since, so it is left as it is", name)};
  const Status written = replace_file(file, now->substr(0, now->size() - body.size()) + std::string(text));
  return written ? written : Failure{fmt::format("cannot write `{}`: {}", name, written.error().message)};
}

}  // namespace

Status SourceEditor::apply(const layout::NodeBox& box, const ir::NodeNote& note,
                           const std::vector<Change>& changes) {
  // From the end of the file, so that offsets hold.
  std::map<std::uint32_t, Replacement, std::greater<>> replacements;
  const ir::SourceText* source = nullptr;
  for (const Change& change : changes) {
    Result<Replacement> replacement = replacement_for(change, box, note);
    if (!replacement) return replacement.error();
    const ir::WrittenNumber& number = *replacement->number;
    if (source != nullptr && source != number.source.get())
      return Failure{"these numbers are in different files; change one at a time"};
    source = number.source.get();
    if (parse_number(replacement->digits) != number.value)
      replacements.emplace(number.digits.begin, *replacement);
  }
  if (replacements.empty()) return Done{};
  std::string text = source->text;
  for (const auto& [begin, replacement] : replacements)
    text.replace(begin, replacement.number->digits.end - begin, replacement.digits);
  if (Status written = replace_if_unchanged(source->file, source->text, text); !written) return written;
  if (history_.size() == kKeptEdits) history_.erase(history_.begin());
  history_.push_back({source->file, source->text, std::move(text)});
  return Done{};
}

Status SourceEditor::undo() {
  if (history_.empty()) return Failure{"there is nothing to undo"};
  const Edit& edit = history_.back();
  const Status written = replace_if_unchanged(edit.file, edit.after, edit.before);
  if (written) history_.pop_back();
  return written;
}

}  // namespace cardlathe::preview
