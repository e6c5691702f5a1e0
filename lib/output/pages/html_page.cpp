#include "output/pages/html_page.h"

#include <fmt/format.h>

#include "base/escape.h"

namespace cardlathe::pages {
namespace {

constexpr const char* kStyle = R"(
:root { color-scheme: light dark; --page: #f3f1ec; --panel: #fff; --ink: #1f2328; --soft: #656d76; --line: #d8d4cb;
  --error: #b42318; --warning: #9a6700; }
@media (prefers-color-scheme: dark) {
  :root { --page: #17191c; --panel: #22262b; --ink: #e8eaed; --soft: #9aa4af; --line: #3a4048;
    --error: #ff8a80; --warning: #e3b341; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 20px; align-items: center;
  padding: 12px 24px; background: var(--panel); border-bottom: 1px solid var(--line); }
h1 { margin: 0; font-size: 20px; }
h2, h3 { margin: 0; font-size: 15px; }
main { padding: 24px; }
img { max-width: 100%; height: auto; box-shadow: 0 1px 4px #0005; }
small, figcaption { color: var(--soft); }
ul { margin: 6px 0; padding: 0; list-style: none; font-size: 13px; }
li { margin-top: 4px; padding-left: 8px; border-left: 3px solid var(--error); }
li.warning { border-color: var(--warning); }
)";

}  // namespace

std::string page_start(std::string_view title, std::string_view more_style) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}{}</style>
<body>
)",
                     escape_markup(title), kStyle, more_style);
}

}  // namespace cardlathe::pages
