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

struct Lettering {
  std::string_view label;
  double width = 0;
  double height = 0;
  std::string_view fills;  // The side that takes the room that is left, if one does.
  double points = 0;
  std::string_view font;
  std::string_view color;
  std::string_view align;
  std::string_view valign = "middle";
};

class Writer {
 public:
  Writer(const std::vector<Field>& fields, const Pictures& pictures, std::string_view font_file)
      : fields_(fields), pictures_(pictures), font_file_(font_file) {}

  std::string source(std::string_view sheet_entries) {
    const std::string above = header();
    const std::string between = type_line();
    const std::string below = stats() + footer();
    const std::string face = above + middle(between) + below;
    if (!font_file_.empty()) templates_ += fmt::format(kOwnFont, string_literal(font_file_));
    const Fields counts = all(Role::count);
    return fmt::format(
               kOpening, fmt::arg("enums", enums()),
               fmt::arg("sheet", std::string(sheet_entries) + columns()),
               fmt::arg("count", counts.empty() ? "" : fmt::format("  count: [{}]\n", counts[0]->name)),
               fmt::arg("accent", accent(fields_)), fmt::arg("lets", lets_)) +
           indented(face, 2) + templates_ + (has_art_ ? kEmblem : "") + kBack;
  }

 private:
  Fields all(Role role) const { return with_role(fields_, role); }
  void use_height(double height) { room_ -= height + kGap; }

  Phrase use(Phrase phrase) {
    lets_ += phrase.lets;
    return phrase;
  }

  // It shrinks as far as the sheet's longest text may need.
  std::string text_box(const Lettering& look, const Phrase& phrase) const {
    const auto side = [&](std::string_view name, double length) {
      return look.fills == name ? std::string("fill") : fmt::format("{:g}", length);
    };
    const double least = safe_size(phrase.amount, look.width, look.height, look.points * 0.6);
    std::string text = fmt::format(
        "TextBox: \"{}\"\n  width: {}\n  height: {}\n  size: pt({:g})\n  min_size: pt({:g})\n  font: {}\n  "
        "color: {}\n",
        look.label, side("width", look.width), side("height", look.height), look.points, least,
        font_file_.empty() ? look.font : "Own", look.color);
    if (!look.align.empty()) text += fmt::format("  align: {}\n", look.align);
    if (!look.valign.empty()) text += fmt::format("  valign: {}\n", look.valign);
    if (phrase.markup) text += "  markup: true\n";
    return text + fmt::format("  text: {}\n", phrase.expression);
  }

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
      items += text_box({"title", kWidth - 9, kHeaderHeight, "width", 13, "spectral_bold", "white"},
                        shown(*title));
    }
    for (const Field* cost : all(Role::cost)) {
      const Phrase figure = shown(*cost);
      items += fmt::format(kCost, fmt::arg("name", cost->name)) +
               indented(text_box({"figure", 8, 8, "", 12, "geist_bold", "#23201c", "middle"}, figure), 2);
    }
    if (items.empty()) return items;
    use_height(kHeaderHeight);
    return fmt::format("Row: \"header\"\n  width: full\n  height: {}\n  gap: 1\n  justify: end\n",
                       kHeaderHeight) +
           indented(items, 1);
  }

  std::string type_line() {
    if (all(Role::kind).empty()) return {};
    use_height(kTypeLineHeight);
    return text_box({"type line", kWidth, kTypeLineHeight, "", 7.5, "geist_bold", "white"},
                    use(joined(all(Role::kind), " · ", false)));
  }

  // Declares a Template that shows a caption over a figure, and calls it for each field that is filled.
  std::string labelled(const Fields& fields, std::string_view name, Lettering caption_look,
                       Lettering figure_look, std::string_view style) {
    Phrase captions{.expression = "upper([caption])"};
    Phrase figures{.expression = "[figure]"};
    std::string calls;
    for (const Field* field : fields) {
      Field filled = *field;
      filled.has_blanks = false;
      const Phrase figure = shown(filled);
      captions.amount.characters = std::max(captions.amount.characters, count_code_points(caption(*field)));
      figures.amount = {std::max(figures.amount.characters, figure.amount.characters),
                        std::max(figures.amount.paragraphs, figure.amount.paragraphs)};
      calls += fmt::format("If: not empty([{}])\n  {}:\n    caption: {}\n    figure: {}\n", field->name, name,
                           caption(*field), figure.expression);
    }
    templates_ +=
        fmt::format(kLabelled, fmt::arg("name", name), fmt::arg("width", figure_look.width),
                    fmt::arg("height", caption_look.height + figure_look.height)) +
        indented(std::string(style) + text_box(caption_look, captions) + text_box(figure_look, figures), 2);
    return indented(calls, 1);
  }

  std::string stats() {
    const Fields stats = all(Role::stat);
    if (stats.empty()) return {};
    use_height(kStatHeight);
    const double width = stats.size() < kMaxStats ? 18 : 13.2;
    return "Row: \"numbers\"\n  width: full\n  gap: 1\n  justify: middle\n" +
           labelled(stats, "Stat",
                    {"caption", width, 2.75, "", 4.5, "geist_bold", "#f0dca8", "middle", "bottom"},
                    {"figure", width, 4.75, "", 10, "geist_bold", "white", "middle"},
                    "radius: 1.5\ncolor: alpha(black, 0.3)\n");
  }

  std::string footer() {
    if (all(Role::footer).empty()) return {};
    use_height(kFooterHeight);
    return text_box({"footer", kWidth, kFooterHeight, "", 5, "geist", "alpha(white, 0.8)"},
                    use(joined(all(Role::footer), " · ", false)));
  }

  // Adds its height to `used`.
  std::string details(double& used) {
    const Fields details = all(Role::detail);
    if (details.empty()) return {};
    const std::size_t across = details.size() > 9 ? 4 : std::min<std::size_t>(details.size(), 3);
    const double width = tenths((kPanelWidth - (across - 1) * 0.6) / across);
    used += std::ceil(static_cast<double>(details.size()) / across) * (kDetailHeight + 0.6) + kGap;
    return fmt::format("Grid: \"details\"\n  columns: {}\n  gap: 0.6\n", across) +
           labelled(details, "Detail", {"caption", width, 2, "", 4, "geist_bold", "[accent]"},
                    {"figure", width, 3, "", 6.5, "geist", "#23201c"}, "");
  }

  std::string flavor(double& used) {
    const Fields flavors = all(Role::flavor);
    if (flavors.empty()) return {};
    const Phrase words = shown(*flavors[0]);
    const double most = all(Role::detail).size() > 12 ? 4 : 13;
    const double height = std::ceil(std::min(likely_height(words.amount, kPanelWidth, 7), most));
    used += height + kGap;
    return fmt::format("If: not empty([{}])\n", flavors[0]->name) +
           indented(
               text_box({"flavour", kPanelWidth, height, "", 7, "spectral_italic", "#5d564b", "", "bottom"},
                        words),
               1);
  }

  // The picture takes what the text leaves. Without one, the emblem gives way to long text altogether.
  std::string middle(const std::string& type_line) {
    double used = 2 * kPanelPadding;
    std::string items = flavor(used);
    items += details(used);
    const bool has_rules = !all(Role::rules).empty();
    const Phrase rules = has_rules ? use(joined(all(Role::rules), "\n", true)) : Phrase();
    const double spare = room_ - used - (has_rules ? kLeastRules : 0);
    double art = room_ - used - (has_rules ? likely_height(rules.amount, kPanelWidth, kRulesPoints - 1) : 0);
    if (!all(Role::picture).empty()) art = std::max(art, std::min(spare, 2 * kLeastArt));
    art = std::floor(std::min({art, spare, kMostArt}));
    has_art_ = art >= kLeastArt || (!all(Role::picture).empty() && art > 0);
    if (has_art_) use_height(art);
    if (has_rules) {
      items.insert(0, text_box({"rules", kPanelWidth, std::max(room_ - used, 1.0), "height", kRulesPoints,
                                "spectral", "#23201c", "", ""},
                               rules));
    }
    const std::string panel =
        fmt::format(kPanel, fmt::arg("height", has_rules || !has_art_ ? "fill" : "auto"));
    return (has_art_ ? picture(has_rules ? fmt::format("{:g}", art) : "fill") : "") + type_line +
           (items.empty() ? "" : panel + indented(items, 1));
  }

  std::string picture(const std::string& height) {
    const std::string box = fmt::format(kArt, fmt::arg("height", height));
    const Fields fields = all(Role::picture);
    if (fields.empty()) return box + "  Emblem:\n";
    const std::string cell = fmt::format("trim([{}])", fields[0]->name);
    lets_ += fmt::format("let {}_shown: {}\n", fields[0]->name, cell);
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
      present += fmt::format(" and not contains([awaited_pictures], \"|[{}_shown]|\")", fields[0]->name);
    }
    std::string source = string_literal(pictures_.prefix);
    source.insert(source.size() - 1, fmt::format("[{}_shown]", fields[0]->name));
    if (pictures_.climbs) source = fmt::format(R"(replace({}, "../", ""))", source);
    return box + indented(fmt::format(kPicture, fmt::arg("present", present), fmt::arg("source", source)), 1);
  }

  const std::vector<Field>& fields_;
  const Pictures& pictures_;
  std::string_view font_file_;
  double room_ = kHeight;  // What is left for the picture and the panel.
  bool has_art_ = false;
  std::string lets_;
  std::string templates_;
};

}  // namespace

std::string first_card_source(const std::vector<Field>& fields, const Pictures& pictures,
                              std::string_view sheet_entries, std::string_view font_file) {
  return Writer(fields, pictures, font_file).source(sheet_entries);
}

}  // namespace cardlathe::scaffold
