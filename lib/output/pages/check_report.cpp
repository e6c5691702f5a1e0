#include "output/pages/check_report.h"

#include "base/escape.h"
#include "base/junit.h"
#include "base/strings.h"
#include "output/pages/gallery.h"
#include "output/pages/html_page.h"

namespace cardlathe::pages {
namespace {

constexpr const char* kStyle = R"(
article { margin-bottom: 24px; padding: 16px; background: var(--panel); border: 1px solid var(--line); border-radius: 8px; }
article p { margin: 4px 0 12px; }
article div { display: grid; grid-template-columns: repeat(3, minmax(0, 360px)); gap: 16px; }
figure { margin: 0; }
h2 span { margin-right: 8px; color: var(--error); text-transform: uppercase; }
main > ul { margin-bottom: 24px; }
)";

std::size_t count(const CheckReport& report, Verdict verdict) {
  return std::ranges::count(report.faces, verdict, &CheckedFace::verdict);
}

std::string figure(std::string_view caption, const std::string& file) {
  if (file.empty()) return "<figure></figure>";
  return fmt::format(
      R"(<figure><figcaption>{0}</figcaption><a href="{1}"><img src="{1}" alt="{0}" loading="lazy"></a></figure>)",
      caption, percent_encode(file));
}

}  // namespace

std::string report_html(const CheckReport& report) {
  std::string html = page_start(report.title, kStyle);
  html += fmt::format(
      "<header><h1>{}</h1><span>{} changed, {} new, {} missing, {} the same{}</span></header>\n<main>{}\n",
      escape_markup(report.title), count(report, Verdict::changed), count(report, Verdict::added),
      count(report, Verdict::missing), count(report, Verdict::same),
      report.updated ? "; the goldens were updated" : "", diagnostics_html(report.diagnostics));
  for (const CheckedFace& face : report.faces) {
    if (face.verdict == Verdict::same) continue;
    html += fmt::format("<article><h2><span>{}</span> {}</h2><p>{}</p><div>{}{}{}</div></article>\n",
                        word_of(face.verdict), escape_markup(face.file), escape_markup(face.detail),
                        figure("Before", face.before), figure("After", face.after),
                        figure("Difference", face.difference));
  }
  return html + "</main>\n";
}

std::string report_junit(const CheckReport& report) {
  using enum JunitCase::Outcome;
  std::vector<JunitCase> cases;
  cases.reserve(report.faces.size());
  for (const CheckedFace& face : report.faces) {
    cases.push_back({.group = face.deck.empty() ? report.title : face.deck,
                     .name = face.file,
                     .outcome = face.verdict == Verdict::same || report.updated ? passed : failure,
                     .type = std::string(word_of(face.verdict)),
                     .message = face.detail,
                     .details = face.detail});
  }
  for (const Diagnostic& diagnostic : report.diagnostics) {
    if (diagnostic.severity == Severity::warning) continue;
    cases.push_back({.group = report.title,
                     .name = fmt::format("{} {}", diagnostic.code, abbreviate(diagnostic.message)),
                     .outcome = failure,
                     .type = diagnostic.code,
                     .message = diagnostic.message,
                     .details = diagnostic.message});
  }
  return junit_xml(report.title, cases);
}

}  // namespace cardlathe::pages
