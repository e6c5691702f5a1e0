#include "frontend/designer/card/notes.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kMaxListed = 8;

struct Wording {
  std::string_view code;
  Severity severity = Severity::warning;
  std::string_view hint;
  std::string_view list_lead;
};

constexpr Wording kWordings[] = {
    {code::kTextOverflow, Severity::warning, "shorten the text, or pick a style with a larger box"},
    {code::kFlavorDropped, Severity::warning, "shorten the text, or pick a style with a larger box"},
    {code::kFontNotFound, Severity::warning, "load it with `--font FILE`"},
    {code::kMissingSymbols, Severity::warning, "a pack can add its own under `symbols`",
     "there is no symbol for "},
    {code::kCollectionMissing, Severity::warning, "name its file with `--collection`"},
    {code::kMeldResultMissing, Severity::warning, "add that card to the input or to `--cards`"},
    {code::kFacesDropped, Severity::error},
    {code::kMissingGlyphs, Severity::error, "add a font that has them with `--font FILE`", "no font has "},
    {code::kBadArt, Severity::error},
};

}  // namespace

void Notes::add(const char* code, std::string detail) {
  std::vector<std::string>& details = details_[code];
  if (details.size() <= kMaxListed && std::ranges::count(details, detail) == 0)
    details.push_back(std::move(detail));
}

std::vector<Diagnostic> Notes::diagnostics() const {
  std::vector<Diagnostic> all;
  for (auto [code, details] : details_) {
    const auto* found = std::ranges::find(kWordings, code, &Wording::code);
    const Wording wording = found == std::end(kWordings) ? Wording{} : *found;
    if (details.size() > kMaxListed) details.back() = "and more";
    all.push_back(
        {.code = std::string(code),
         .severity = wording.severity,
         .message = std::string(wording.list_lead) + join(details, wording.list_lead.empty() ? "; " : ", "),
         .hint = std::string(wording.hint)});
  }
  return all;
}

}  // namespace cardlathe::designer
