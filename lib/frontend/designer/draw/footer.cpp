#include "frontend/designer/draw/footer.h"

#include "base/strings.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::string_view kDefaultTemplate = "{num}\t{rarity}\t{original}\n{set} • {lang}\t{brush} {artist}";
constexpr std::string_view kRightMark = "{>}";
constexpr Squeeze kFooterSqueeze{0.5};
constexpr double kColumnGap = 0.4;
constexpr double kRunOnGap = 1.2;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string language_mark(const std::string& language) {
  const ByLanguage marks = {{"ja", "JP"}, {"ko", "KR"}, {"zhs", "CS"}, {"zht", "CT"}};
  return marks.contains(language) ? marks.at(language) : to_upper(language);
}

std::string credits(const Footer& footer) {
  const std::string holder(trim(footer.year + " " + footer.credit));
  if (holder.empty()) return footer.universe;
  return (footer.universe.empty() ? "" : footer.universe + " · ") + "© " + holder;
}

class FooterPainter {
 public:
  FooterPainter(const FooterRequest& request, ir::Nodes& nodes) : request_(request), nodes_(nodes) {
    const Footer& footer = request.card.footer;
    values_ = {{"{num}", footer.number},
               {"{rarity}", footer.rarity},
               {"{original}", std::string(request.original)},
               {"{set}", footer.set},
               {"{artist}", footer.artist},
               {"{lang}", language_mark(request.card.language)},
               {"{credit}", footer.credit},
               {"{year}", footer.year},
               {"{universe}", footer.universe},
               {"{credits}", credits(footer)}};
  }

  void draw() {
    const double pitch = request_.slot.line_pitch * request_.card.tuning.footer_line_spacing.value_or(1);
    Box row{request_.box.x, request_.box.y, request_.box.width, pitch};
    const std::string text = chosen_template();
    for (const std::string_view line : split(text, "\n")) {
      draw_row(line, row);
      row.y += pitch;
    }
  }

 private:
  std::string chosen_template() const {
    std::string text(kDefaultTemplate);
    for (const ByLanguage* own :
         {&request_.pack.footer_template, &request_.card.collection.footer_template}) {
      const std::string_view written = text_in(*own, request_.card.language);
      if (!trim(written).empty())
        text = replace_all(replace_all(written, "{PINCEL}", "{brush}"), "✎", "{brush}");
    }
    const bool credited =
        contains(text, "{credit") || contains(text, "{universe}") || contains(text, "{year}");
    return credited ? text : text.append(kRightMark).append("{credits}");
  }

  // A separator or a brush is not left standing beside an empty value.
  std::string without_orphans(std::string_view column) const {
    std::string text(column);
    for (const auto& [key, value] : values_) {
      if (!value.empty() || !contains(text, key)) continue;
      for (const std::string& orphan : {key + " • ", " • " + key, "{brush} " + key, key})
        text = replace_all(text, orphan, "");
    }
    return std::string(trim(text));
  }

  // Values go in as text, whatever braces they hold.
  Spans spans_of(std::string_view column) const {
    const Typesetter& typesetter = request_.typesetter;
    const std::string kept = without_orphans(column);
    Spans spans;
    for (std::string_view text = kept; !text.empty();) {
      const std::size_t length = symbol_length(text);
      const std::string_view part = text.substr(0, length > 0 ? length : text.find('{', 1));
      text.remove_prefix(part.size());
      const std::string* value = find_by_id(values_, part);
      // Collector numbers may end in a Greek phi, which no font has. The Cyrillic ef looks the same.
      Spans more = value != nullptr ? typesetter.with_icons(replace_all(*value, "\u03A6", "\u0424"))
                                    : typesetter.with_symbols(part);
      std::ranges::move(more, std::back_inserter(spans));
    }
    return spans;
  }

  double put(Spans spans, const Box& room, Alignment align) {
    const Line line = request_.typesetter.line(std::move(spans), request_.style, room.width, kFooterSqueeze);
    nodes_.push_back(line.place(room, align));
    return line.width;
  }

  void draw_row(std::string_view text, Box row) {
    const Box& obstacle = request_.obstacle;
    if (!obstacle.intersected(row).empty() && obstacle.x > row.center().x) row.width = obstacle.x - row.x;
    const std::size_t mark = std::min(text.find(kRightMark), text.size());
    if (Spans right = spans_of(replace_all(text.substr(mark), kRightMark, " ")); !right.empty()) {
      const double share = trim(text.substr(0, mark)).empty() ? 1 : 0.5;
      const Box room{row.right() - row.width * share, row.y, row.width * share, row.height};
      row.width -= put(std::move(right), room, Alignment::end) + kRunOnGap;
    }
    std::vector<Spans> columns;
    for (const std::string_view column : split(text.substr(0, mark), "\t"))
      columns.push_back(spans_of(column));
    draw_columns(columns, row);
  }

  void draw_columns(std::vector<Spans>& columns, const Box& row) {
    const std::vector<double>& tabs = request_.slot.tabs;
    double x = row.x;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (columns[i].empty()) continue;
      if (i > 0 && i <= tabs.size()) x = row.x + tabs[i - 1];
      std::size_t next = i + 1;
      while (next < columns.size() && columns[next].empty()) ++next;
      const bool tabbed = next < columns.size() && next <= tabs.size();
      const double end = tabbed ? row.x + tabs[next - 1] - kColumnGap : row.right();
      const Alignment align = columns.size() == 1 ? request_.slot.align : Alignment::start;
      x += put(std::move(columns[i]), {x, row.y, end - x, row.height}, align) + kRunOnGap;
    }
  }

  const FooterRequest& request_;
  ir::Nodes& nodes_;
  ById<std::string> values_;
};

}  // namespace

void draw_footer(const FooterRequest& request, ir::Nodes& nodes) { FooterPainter(request, nodes).draw(); }

}  // namespace cardlathe::designer
