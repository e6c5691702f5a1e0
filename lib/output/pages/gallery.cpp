#include "output/pages/gallery.h"

#include "base/bytes.h"
#include "base/escape.h"
#include "base/strings.h"
#include "output/pages/html_page.h"

namespace cardlathe::pages {
namespace {

constexpr const char* kStyle = R"(
input[type=search] { flex: 1 1 200px; max-width: 420px; }
input[type=search], select { padding: 6px 10px; font: inherit; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)); gap: 24px; align-items: start; }
main > ul { grid-column: 1 / -1; }
main.both { grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr)); }
.faces { display: flex; gap: 6px; margin-bottom: 6px; align-items: start; }
article p { margin: 4px 0; white-space: pre-line; }
.faces img { width: 100%; min-width: 0; }
.both .faces img { width: calc(50% - 3px); }
main:not(.both) .faces img + img { display: none; }
main.fronts .turned img + img, main.backs article:not(.turned) .faces img + img { display: block; }
main.fronts .turned img:not(:last-child), main.backs article:not(.turned) img:not(:last-child) { display: none; }
main:not(.both) .faces:has(img + img) { cursor: pointer; }
)";

constexpr const char* kScript = R"(</main>
<script>
const [search, side, flawed, count] = ['search', 'side', 'flawed', 'count'].map(id => document.getElementById(id));
const fold = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const cards = [...document.querySelectorAll('article')].map(card =>
  ({card, text: fold(card.textContent + ' ' + card.dataset.words)}));
const pictures = new Map([...document.querySelectorAll('img[src]')].map(image => [image.dataset.face, image.src]));
for (const image of document.querySelectorAll('img:not([src])')) image.src = pictures.get(image.dataset.face) ?? '';
for (const {card} of cards) card.querySelector('.faces').onclick = () => card.classList.toggle('turned');
function show() {
  const words = fold(search.value).split(/\s+/);
  for (const {card, text} of cards)
    card.hidden = !words.every(word => text.includes(word)) || (flawed.checked && !card.querySelector('li'));
  count.textContent = `${cards.filter(({card}) => !card.hidden).length} of ${cards.length} shown`;
  document.querySelector('main').className = side.value;
}
search.value ||= new URLSearchParams(location.search).get('q') ?? '';
search.oninput = side.onchange = flawed.onchange = show;
show();
</script>
)";

std::string header(const Gallery& gallery) {
  const bool has_backs =
      std::ranges::any_of(gallery.cards, [](const GalleryCard& card) { return card.faces.size() > 1; });
  return page_start(gallery.title, kStyle) +
         fmt::format(R"(<header><h1>{}</h1>
<input id="search" type="search" placeholder="Search cards and messages" aria-label="Search">
<select id="side" aria-label="Sides"{}><option value="fronts">Fronts<option value="backs">Backs<option value="both"{}>Both sides</select>
<label><input id="flawed" type="checkbox"> Only cards with problems</label> <small id="count"></small></header>
<main class="{}">{}
)",
                     escape_markup(gallery.title), has_backs ? "" : " hidden", has_backs ? " selected" : "",
                     has_backs ? "both" : "fronts", diagnostics_html(gallery.diagnostics));
}

Result<std::string> article(const Gallery& gallery, const GalleryCard& card) {
  std::string html =
      fmt::format(R"(<article data-words="{}"><div class="faces">)", escape_markup(card.words));
  for (const GalleryFace& face : card.faces) {
    html += fmt::format(R"(<img data-face="{}" alt="{}" width="{:.0f}" height="{:.0f}")",
                        escape_markup(face.name), &face == card.faces.data() ? "Front" : "Back",
                        10 * card.size.width, 10 * card.size.height);
    if (face.file) {
      const Result<std::string> bytes = gallery.files.read(*face.file);
      if (!bytes) return bytes.error();
      html +=
          fmt::format(R"( src="data:image/{};base64,{}")", word_of(gallery.format), encode_base64(*bytes));
    }
    html += '>';
  }
  return html + fmt::format("</div><h3>{}</h3> <small>{}, row {}{}</small> {}{}</article>\n",
                            escape_markup(card.title), escape_markup(card.deck), card.row,
                            card.copies > 1 ? fmt::format(", {} copies", card.copies) : "",
                            card.description.empty() ? "" : "<p>" + escape_markup(card.description) + "</p> ",
                            diagnostics_html(card.diagnostics));
}

}  // namespace

std::string diagnostics_html(const std::vector<Diagnostic>& diagnostics) {
  std::string items;
  for (const Diagnostic& diagnostic : diagnostics) {
    const Place& place = diagnostic.place;
    // Only the file's name: the page may be published.
    const std::string where =
        place.line > 0 ? fmt::format("{}:{}", split(place.file, "/").back(), place.line) : "";
    items +=
        fmt::format(R"(<li class="{0}"><b>{0} {1}</b> {2} <small>{3}</small></li>)",
                    diagnostic.severity == Severity::warning ? "warning" : "error",
                    escape_markup(diagnostic.code), escape_markup(diagnostic.message), escape_markup(where));
  }
  return items.empty() ? items : "<ul>" + items + "</ul>";
}

Status write_gallery(const Gallery& gallery, const std::function<Status(std::string_view)>& out) {
  if (Status written = out(header(gallery)); !written) return written;
  for (const GalleryCard& card : gallery.cards) {
    const Result<std::string> html = article(gallery, card);
    if (Status written = html ? out(*html) : html.error(); !written) return written;
  }
  return out(kScript);
}

}  // namespace cardlathe::pages
