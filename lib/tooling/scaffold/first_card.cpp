#include "tooling/scaffold/first_card.h"

#include <cmath>

#include "tooling/scaffold/first_card_parts.h"
#include "tooling/scaffold/identifiers.h"
#include "tooling/scaffold/phrases.h"

namespace cardlathe::scaffold {
namespace {

std::string indented(std::string_view lines, std::size_t levels) {
  std::string text;
  for (const std::string_view line : split(lines, "\n")) {
    if (!line.empty()) text += std::string(2 * levels, ' ').append(line) + '\n';
  }
  return text;
}

double tenths(double length) { return std::floor(length * 10) / 10; }

// The line that a TextBox needs to hold `amount`, if the Style's `min_size` might not do.
std::string least_size(TextAmount amount, double width, double height) {
  const double least = safe_size(amount, width, height, kLeastLabelPoints);
  return least < kLeastLabelPoints ? fmt::format("min_size: {:g}pt\n", least) : "";
}

std::string label(std::string_view name, const std::string& lines, const Phrase& phrase) {
  return fmt::format("TextBox:{}\n", name.empty() ? "" : ' ' + string_literal(name)) +
         indented(fmt::format("use: Label\n{}{}text: {}", lines, phrase.markup ? "markup: true\n" : "",
                              phrase.expression),
                  1);
}

class Writer {
 public:
  Writer(const std::vector<Field>& fields, const Pictures& pictures, std::string_view font_file)
      : fields_(fields), pictures_(pictures), font_file_(font_file) {}

  std::string source(std::string_view sheet_entries) {
    const std::string above = header();
    const std::string between = line(Role::kind, "type line", kTypeLineHeight, "");
    const std::string below =
        stats() + line(Role::footer, "footer", kFooterHeight, "size: 5pt\nopacity: 0.8\n");
    const std::string face = above + middle(between) + below;
    add_badge();
    if (!font_file_.empty()) templates_ += fmt::format(kOwnFont, string_literal(font_file_));
    const Fields counts = all(Role::count);
    const bool has_labels = (face + templates_).find("use: Label\n") != std::string::npos;
    const std::string style =
        fmt::format(kLabelStyle, fmt::arg("font", font("geist_bold")), fmt::arg("least", kLeastLabelPoints));
    return fmt::format(
               kOpening, fmt::arg("enums", enums()),
               fmt::arg("sheet", std::string(sheet_entries) + columns()),
               fmt::arg("count", counts.empty() ? "" : fmt::format("  count: [{}]\n", counts[0]->name)),
               fmt::arg("accent", accent(fields_)), fmt::arg("lets", lets_),
               fmt::arg("style", has_labels ? style : "")) +
           indented(face, 3) + templates_ + kClosing;
  }

 private:
  Fields all(Role role) const { return with_role(fields_, role); }
  void use_height(double height) { room_ -= height + kGap; }
  std::string_view font(std::string_view bundled) const { return font_file_.empty() ? bundled : "Own"; }

  std::string enums() const {
    std::string text;
    for (const Field& field : fields_) {
      if (field.type != Field::Type::enumeration || field.role == Role::translation) continue;
      text += fmt::format("Enum: {}\n  case {}\n\n", field.type_name, join(field.values, "\n  case "));
    }
    return text;
  }

  std::string columns() const {
    std::string text;
    for (const Field& field : fields_) {
      if (field.role == Role::translation) continue;
      text += fmt::format("  column {}{}: {}{}\n", field.name,
                          field.name == field.header ? "" : ' ' + string_literal(field.header),
                          field.type_name, field.role == Role::count ? " = 1" : "");
    }
    return text;
  }

  std::string header() {
    std::string items;
    for (const Field* title : all(Role::title)) {
      const Phrase words = shown(*title);
      items += label("title",
                     fmt::format("width: fill\nsize: 13pt\nfont: {}\n{}", font("spectral_bold"),
                                 least_size(words.amount, kWidth - kBadgeWidth - kGap, kBadgeHeight)),
                     words);
    }
    const std::string header = fmt::format(kHeader, items.empty() ? "justify: end" : "gap: 1");
    items += calls("Badge", all(Role::cost));
    if (items.empty()) return items;
    use_height(kBadgeHeight);
    return header + indented(items, 1);
  }

  std::string line(Role role, std::string_view name, double height, std::string_view look) {
    if (all(role).empty()) return {};
    use_height(height);
    const Phrase words = joined(all(role), " · ");
    return label(name,
                 fmt::format("height: {:g}\n{}{}", height, look, least_size(words.amount, kWidth, height)),
                 words);
  }

  static std::string calls(std::string_view name, const Fields& fields) {
    std::string text;
    for (const Field* field : fields)
      text += fmt::format("{}:\n  caption: {}\n  figure: {}\n", name, caption(*field), argument(*field));
    return text;
  }

  // A small caption over a figure, for the Template that `fields` are passed to.
  static std::string captioned(const Fields& fields, double width, double height, double scale,
                               std::string_view color, const std::string& look) {
    Phrase words{fmt::format(R"("{{size:{}}}{{color:{}}}[= upper([caption])]{{/color}}{{/size}}\n[figure]")",
                             scale, color),
                 {},
                 true};
    for (const Field* field : fields) {
      const TextAmount figure = shown(*field).amount;
      const auto letters =
          static_cast<std::size_t>(scale * static_cast<double>(count_code_points(caption(*field))));
      words.amount = {std::max(words.amount.characters, letters + figure.characters),
                      std::max(words.amount.paragraphs, 1 + figure.paragraphs)};
    }
    return label("", look + least_size(words.amount, width, height), words);
  }

  void add_badge() {
    Fields fields = all(Role::stat);
    std::ranges::copy(all(Role::cost), std::back_inserter(fields));
    if (fields.empty()) return;
    templates_ +=
        fmt::format(kCaptioned, "Badge") + indented(kBadge, 2) +
        indented(captioned(fields, kBadgeWidth, kBadgeHeight, 0.45, "#f0dca8", "size: 10pt\nalign: center\n"),
                 3);
  }

  std::string stats() {
    if (all(Role::stat).empty()) return {};
    use_height(kBadgeHeight);
    return "Row: \"numbers\"\n  gap: 1\n" + indented(calls("Badge", all(Role::stat)), 1);
  }

  // Adds its height to `used`.
  std::string details(double& used) {
    const Fields details = all(Role::detail);
    if (details.empty()) return {};
    const std::size_t across = details.size() > 9 ? 4 : std::min<std::size_t>(details.size(), 3);
    const double width = tenths((kPanelWidth - (across - 1) * 0.6) / across);
    used += std::ceil(static_cast<double>(details.size()) / across) * (kDetailHeight + 0.6);
    const std::string look =
        fmt::format("size: 6.5pt\nline_height: 1.1\nfont: {}\ncolor: black\n", font("geist"));
    templates_ += fmt::format(kCaptioned, "Detail") +
                  indented(fmt::format("Group:\n  width: {:g}\n  height: {:g}\n", width, kDetailHeight), 2) +
                  indented(captioned(details, width, kDetailHeight, 0.65, "#7a6a45", look), 3);
    return fmt::format("Grid: \"details\"\n  columns: {}\n  gap: 0.6\n", across) +
           indented(calls("Detail", details), 1);
  }

  // The picture takes what the text leaves. Without one, the emblem gives way to long text altogether.
  std::string middle(const std::string& type_line) {
    double used = 2 * kPanelPadding;
    std::string items = details(used);
    const Phrase rules = prose(all(Role::rules), all(Role::flavor));
    const bool has_rules = !rules.expression.empty();
    const double spare = room_ - used - (has_rules ? kLeastRules : 0);
    double art = room_ - used - (has_rules ? likely_height(rules.amount, kPanelWidth, kRulesPoints - 1) : 0);
    if (!all(Role::picture).empty()) art = std::max(art, std::min(spare, 2 * kLeastArt));
    art = std::floor(std::min({art, spare, kMostArt}));
    const bool has_art = art >= kLeastArt || (!all(Role::picture).empty() && art > 0);
    if (has_art) use_height(art);
    if (has_rules) {
      const double least =
          safe_size(rules.amount, kPanelWidth, std::max(room_ - used, 1.0), kRulesPoints * 0.6);
      items = fmt::format(kRules, fmt::arg("height", items.empty() ? "" : "  height: fill\n"),
                          fmt::arg("least", least), fmt::arg("font", font("spectral")),
                          fmt::arg("text", rules.expression)) +
              items;
    }
    const std::string panel =
        fmt::format(kPanel, fmt::arg("height", has_rules || !has_art ? "fill" : "auto"));
    return (has_art ? picture(has_rules ? fmt::format("{:g}", art) : "fill") : "") + type_line +
           (items.empty() ? "" : panel + indented(items, 1));
  }

  std::string picture(const std::string& height) {
    const std::string box = fmt::format(kArt, fmt::arg("height", height));
    const Fields fields = all(Role::picture);
    if (fields.empty()) return box + "  Emblem:\n";
    const std::string cell = fmt::format("trim([{}])", fields[0]->name);

    std::string present = fmt::format("not empty([{}])", fields[0]->name);
    if (pictures_.found.empty()) {
      lets_ +=
          "\n# None of the pictures was found. Make this true once they are there.\nlet draw_pictures: "
          "false\n";
      present += " and [draw_pictures]";
    } else if (!pictures_.missing.empty()) {
      lets_ += fmt::format(
          "\n# These were not found. Take each off the list once it is there.\nlet awaited_pictures: {}\n",
          string_literal('|' + join(pictures_.missing, "|") + '|'));
      present += fmt::format(" and not contains([awaited_pictures], \"|[= {}]|\")", cell);
    }
    std::string source = string_literal(pictures_.prefix);
    source.insert(source.size() - 1, fmt::format("[= {}]", cell));
    if (pictures_.climbs) source = fmt::format(R"(replace({}, "../", ""))", source);
    return box + indented(fmt::format(kPicture, fmt::arg("present", present), fmt::arg("source", source)), 1);
  }

  const std::vector<Field>& fields_;
  const Pictures& pictures_;
  std::string_view font_file_;
  double room_ = kHeight;  // What is left for the picture and the panel.

  std::string lets_;
  std::string templates_;
};

}  // namespace

std::string first_card_source(const std::vector<Field>& fields, const Pictures& pictures,
                              std::string_view sheet_entries, std::string_view font_file) {
  return Writer(fields, pictures, font_file).source(sheet_entries);
}

}  // namespace cardlathe::scaffold
