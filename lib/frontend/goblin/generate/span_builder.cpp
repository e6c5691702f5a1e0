#include "frontend/goblin/generate/span_builder.h"

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/syntax/markers.h"

namespace cardlathe::goblin {
namespace {

using SpanKind = ir::TextSpan::Kind;

constexpr int kBoldWeight = 700;

class SpanBuilder {
 public:
  SpanBuilder(const Draft& draft, Evaluator& evaluator, Resources& resources)
      : draft_(draft),
        site_(draft.text.from->term.site),
        evaluator_(evaluator),
        resources_(resources),
        one_line_(std::holds_alternative<ir::Text>(draft.node.shape)),
        text_(draft.markup ? evaluator.styled().tagged(draft.text.text) : draft.text.text) {}

  std::vector<ir::TextSpan> run() {
    const auto has = [&](char c) { return text_.find(c) != std::string_view::npos; };
    if (std::ranges::none_of(marker_starts(draft_.markup), has)) {
      if (!text_.empty()) add_text(text_, {});
      return std::move(spans_);
    }
    expand_aliases();
    if (one_line_ && has('\n')) text_ = evaluator_.keep(replace_all(text_, "\n", " "), site_);
    const Dialect dialect{draft_.markup,
                          [&](std::string_view code) { return resources_.icon_set_of(code) != nullptr; }};
    for (const Piece& piece : split_markers(text_, dialect)) {
      if (piece.kind == Piece::Kind::text) add_text(piece.content, piece.style);
      if (piece.kind == Piece::Kind::icon) add_icon(piece);
      if (piece.kind == Piece::Kind::asset)
        add(SpanKind::asset, piece.content, piece.style).picture = resources_.asset(piece.content);
    }
    return std::move(spans_);
  }

 private:
  void expand_aliases() {
    std::string expanded;
    std::size_t copied = 0;
    for (auto marker = find_alias(text_, 0); marker && expanded.size() <= kMaxTextBytes;
         marker = find_alias(text_, marker->end)) {
      const auto alias = evaluator_.deck().aliases.find(marker->name);
      if (alias == evaluator_.deck().aliases.end()) {
        warn_of_alias(marker->name);
        continue;
      }
      expanded += text_.substr(copied, marker->begin - copied);
      const std::size_t begin = expanded.size();
      const std::string_view text = evaluator_.evaluate(alias->second).text;
      expanded += draft_.markup ? evaluator_.styled().tagged(text) : text;
      from_aliases_.emplace_back(begin, expanded.size());
      copied = marker->end;
    }
    if (copied > 0) text_ = evaluator_.keep(std::move(expanded.append(text_.substr(copied))), site_);
  }

  void warn_of_alias(std::string_view name) {
    std::vector<std::string_view> names;
    for (const auto& [alias, term] : evaluator_.deck().aliases) names.push_back(alias);
    std::ranges::sort(names);
    evaluator_.warn(
        kBadAlias, site_,
        fmt::format("`{{alias:{}}}` names no global let that is valid Text for this Card", abbreviate(name)),
        did_you_mean(name, names));
  }

  bool is_literal(std::string_view marker) const {
    const auto begin = static_cast<std::size_t>(marker.data() - text_.data());
    return draft_.text.from->literal && std::ranges::none_of(from_aliases_, [&](const auto& range) {
             return range.first < begin + marker.size() && begin < range.second;
           });
  }

  void add_icon(const Piece& piece) {
    const bool known = resources_.has_icon(piece.content);
    const bool literal = !known && is_literal(piece.written);
    IconSet* set = resources_.icon_set_of(piece.content);
    if (known && set != nullptr) {
      ir::TextSpan& span = add(SpanKind::asset, piece.content, piece.style);
      span.picture = set->find(piece.content.substr(piece.content.find(':') + 1));
      span.tint = set->tint;
    } else if (known || (literal && set == nullptr)) {
      add(SpanKind::icon, piece.content, piece.style);
    } else {
      if (!literal) warn_of_computed_icon(piece.content, site_, evaluator_, resources_);
      add_text(piece.written, piece.style);
    }
  }

  void add_text(std::string_view text, const TextStyle& style) {
    const bool continues = !spans_.empty() && spans_.back().kind == SpanKind::text && style == last_style_;
    std::string& content =
        continues ? spans_.back().content.append(text) : add(SpanKind::text, text, style).content;
    if (one_line_)
      std::replace(content.end() - static_cast<std::ptrdiff_t>(text.size()), content.end(), '\n', ' ');
  }

  ir::TextSpan& add(SpanKind kind, std::string_view content, const TextStyle& style) {
    last_style_ = style;
    ir::TextSpan& span = spans_.emplace_back();
    span.kind = kind;
    span.content = content;
    span.color = style.color;
    span.scale = style.scale;
    if (style.bold) span.weight = kBoldWeight;
    if (style.italic) span.italic = true;
    span.underline = style.underline;
    span.strike = style.strike;
    if (!style.font.empty()) span.font = font(style.font);
    return span;
  }

  ir::FontRef font(std::string_view name) {
    ir::FontRef font = resources_.font(name);
    if (!font)
      evaluator_.warn(kUnknownFont, site_, fmt::format("no font `{}`", abbreviate(name)),
                      did_you_mean(name, resources_.font_names()));
    return font;
  }

  const Draft& draft_;
  Site site_;
  Evaluator& evaluator_;
  Resources& resources_;
  bool one_line_;
  std::string_view text_;
  std::vector<std::pair<std::size_t, std::size_t>> from_aliases_;
  std::vector<ir::TextSpan> spans_;
  TextStyle last_style_;
};

}  // namespace

std::vector<ir::TextSpan> build_spans(const Draft& draft, Evaluator& evaluator, Resources& resources) {
  return SpanBuilder(draft, evaluator, resources).run();
}

void warn_of_computed_icon(std::string_view code, Site site, Evaluator& evaluator, Resources& resources) {
  evaluator.warn(kComputedIcon, site, fmt::format("no icon `{}`", abbreviate(code)),
                 resources.icon_hint(code));
}

}  // namespace cardlathe::goblin
