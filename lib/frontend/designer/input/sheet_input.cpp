#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/input/card_file.h"
#include "frontend/designer/input/sheet_columns.h"
#include "frontend/designer/input/typed_cards.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"
#include "frontend/sheet/codes.h"

namespace cardlathe::designer {
namespace {

std::string with_paragraphs(std::string text) {
  for (const std::string_view mark : {"\\n", "<br>", "<br/>", "<br />", "<BR>"})
    text = replace_all(text, mark, "\n");
  return text;
}

std::string with_name(const std::string& text, std::string_view name) {
  if (text.size() > kMaxTextBytes || name.size() > kMaxTextBytes) return text;  // Refused later.
  return replace_all(replace_all(text, "CARDNAME", "~"), "~", name);
}

std::optional<PaletteId> palette_named(std::string_view text) {
  const std::optional<std::string> letters = parse_colors(text);
  if (!letters || letters->size() > 1) return from_word<PaletteId>(ascii_lower(trim(text)));
  if (letters->empty()) return slug(text, "").empty() ? std::nullopt : std::optional(PaletteId::colorless);
  return from_word<PaletteId>(*letters);
}

std::optional<FrameColor> parse_frame_color(std::string_view text) {
  using Kind = FrameColor::Kind;
  if (ascii_lower(text) == "auto") return FrameColor{};
  if (const std::optional<Color> color = color_from_hex(text))
    return FrameColor{.kind = Kind::custom, .custom = *color};
  const std::vector<std::string_view> names = split(text, "+");
  const std::optional<PaletteId> first = palette_named(names.front());
  const std::optional<PaletteId> second = palette_named(names.back());
  if (!first || !second || names.size() > 2) return std::nullopt;
  return FrameColor{names.size() == 1 ? Kind::palette : Kind::gradient, *first, *second};
}

std::optional<RulesBox> parse_rules_box(std::string_view text) {
  const std::optional<BoxKind> kind = from_word<BoxKind>(ascii_lower(text));
  return kind && kind != BoxKind::tint ? RulesBox{*kind} : tinted_box(text);
}

std::optional<Crown> parse_crown(std::string_view text) { return from_word<Crown>(ascii_lower(text)); }

// Lays the non-empty cells of one row over an entry.
class RowReader {
 public:
  RowReader(const Table& table, std::size_t row, const InputOptions& options)
      : table_(table), sheet_(table.sheet()), row_(row), options_(options) {}

  // A row without a type line names a card of the card file.
  std::optional<CardQuery> query() const {
    if (options_.cards == nullptr || !cell(Field::type_line).empty() || cell(name_field()).empty())
      return std::nullopt;
    return CardQuery{cell(name_field()), cell(Field::set), cell(Field::collector_number)};
  }

  Entry read() {
    const bool looked_up = look_up();
    if (!entry_.problems.empty()) return std::move(entry_);
    std::vector<Face>& faces = entry_.design.faces;
    const auto filled = [&](Field field) { return is_face_field(field) && !is_blank(field, Side::back); };
    if (faces.empty()) faces.emplace_back();
    if (faces.size() == 1 && std::ranges::any_of(all_fields(), filled)) faces.emplace_back();
    read_face(Side::front, faces[0], looked_up);
    if (faces.size() > 1) read_face(Side::back, faces[1], looked_up);
    read_card(entry_.design.card);
    read_look();
    read_count();
    if (!looked_up) fill_defaults();
    return std::move(entry_);
  }

 private:
  std::string cell(Field field, Side side = Side::front) const { return table_.text(row_, field, side); }

  // Set spreadsheets put a dash where a card has no cost or no stats.
  bool is_blank(Field field, Side side = Side::front) const {
    constexpr auto kBlanks = words("", "-", "–", "—", "n/a");
    return std::ranges::count(kBlanks, ascii_lower(cell(field, side))) > 0;
  }

  void copy(Field field, Side side, std::string& target) const {
    if (!is_blank(field, side)) target = cell(field, side);
  }

  void refuse(Field field, Side side, std::string_view what, std::string hint) {
    const std::string& header = sheet_.header(table_.column(row_, field, side));
    entry_.fail(code::kBadValue, header,
                fmt::format("`{}` in column `{}` is not {}", abbreviate(cell(field, side)), header, what),
                std::move(hint));
  }

  template <class Value>
  void parse(Field field, Side side, Value& target, auto parser, std::string_view what, const char* hint) {
    // A dash for a count could mean none as well as the default.
    if (field == Field::count ? cell(field).empty() : is_blank(field, side)) return;
    if (const auto value = parser(cell(field, side))) {
      target = *value;
    } else {
      refuse(field, side, what, hint);
    }
  }

  void read_number(Field field, Side side, double& target) {
    parse(field, side, target, [&](std::string_view text) { return sheet_.to_number(text); }, "a number", "");
  }

  void read_colors(Field field, Side side, std::string& target) {
    parse(field, side, target, parse_colors, "a list of colours",
          "write letters of `WUBRG`, or English names");
  }

  Field name_field() const { return cell(Field::original_name).empty() ? Field::name : Field::original_name; }

  bool look_up() {
    const std::optional<CardQuery> named = query();
    if (!named) return false;
    entry_ = options_.cards->index()->require(*named,
                                              sheet_.header(table_.column(row_, name_field(), Side::front)));
    // A card under a new name is likely to have a set of its own.
    if (name_field() == Field::original_name) entry_.warnings.clear();
    return true;
  }

  void read_face(Side side, Face& face, bool looked_up) {
    const std::string original = cell(Field::original_name, side);
    const std::string name = cell(Field::name, side);
    if (!looked_up || face.name.empty()) face.name = original.empty() ? name : original;
    if (!original.empty()) face.thematic_name = {{"en", name}};
    parse(Field::mana_cost, side, face.mana_cost, parse_cost, "a mana cost",
          "write it like `{2}{W/U}` or `2WW`");
    if (!looked_up) face.colors = colors_of_symbols(face.mana_cost);
    read_colors(Field::colors, side, face.colors);
    read_texts(side, face);
    read_stats(side, face);
    read_art(side, face);
  }

  void read_texts(Side side, Face& face) const {
    const std::string subtype = cell(Field::subtype, side);
    std::string type = cell(Field::type_line, side);
    if (type.empty() && !subtype.empty() && !has_word(face.english_type(), subtype))
      type = face.english_type();
    type = with_type_dash(type);
    if (!subtype.empty() && !type.empty())
      type += (type.find("—") == std::string::npos ? " — " : " ") + subtype;
    if (type.empty() && face.english_type().empty()) type = subtype;
    if (!type.empty()) face.type_line = {{"en", type}};
    if (const std::string rules = cell(Field::oracle_text, side); !rules.empty()) {
      face.rules = {{"en", with_name(with_paragraphs(rules), face.name)}};
    }
    if (const std::string flavor = cell(Field::flavor_text, side); !flavor.empty()) {
      face.flavor = {{options_.language, with_paragraphs(flavor)}};
    }
  }

  void read_stats(Side side, Face& face) {
    if (const std::string both = cell(Field::pt, side); !is_blank(Field::pt, side)) {
      const std::vector<std::string_view> parts = split(both, "/");
      if (parts.size() != 2)
        refuse(Field::pt, side, "a power and a toughness", "write it like `2/3`, as text and not as a date");
      face.power = trim(parts.front());
      face.toughness = trim(parts.back());
    }
    copy(Field::power, side, face.power);
    copy(Field::toughness, side, face.toughness);
    copy(Field::loyalty, side, face.loyalty);
    copy(Field::defense, side, face.defense);
    // In many games the two stats are called attack and defence.
    if (!face.power.empty() && face.toughness.empty()) face.toughness.swap(face.defense);
  }

  void read_art(Side side, Face& face) {
    if (!is_blank(Field::art, side)) face.art = Art{{cell(Field::art, side), options_.folder()}};
    Art unused;
    Art& art = face.art ? *face.art : unused;
    read_number(Field::art_zoom, side, art.zoom);
    read_number(Field::art_x, side, art.offset_x);
    read_number(Field::art_y, side, art.offset_y);
    read_number(Field::art_rotation, side, art.rotation);
  }

  void read_card(CardData& card) {
    // A face without colours takes the record's, which would undo a cell that says `colorless`.
    if (!is_blank(Field::colors, Side::front)) card.colors.clear();
    read_colors(Field::color_identity, Side::front, card.color_identity);
    parse(Field::rarity, Side::front, card.rarity, parse_rarity, "a rarity",
          "write common, uncommon, rare, mythic, special or bonus, or its initial");
    copy(Field::set, Side::front, card.set);
    copy(Field::collector_number, Side::front, card.collector_number);
    copy(Field::artist, Side::front, card.artist);
    if (!is_blank(Field::layout)) card.layout = slug(cell(Field::layout), "_");
  }

  void read_look() {
    Design& design = entry_.design;
    if (!is_blank(Field::style)) set_style(design.look, cell(Field::style));
    copy(Field::variant, Side::front, design.variant);
    if (is_blank(Field::frame_color) && is_blank(Field::rules_box) && is_blank(Field::crown)) return;
    Frame& frame = design.look.frame.emplace();
    parse(Field::frame_color, Side::front, frame.color, parse_frame_color, "a frame colour",
          "write `auto`, a palette such as `R` or `gold`, two as `W+U`, or `#rrggbb`");
    parse(Field::rules_box, Side::front, frame.rules_box, parse_rules_box, "a rules box",
          "write `auto`, `dark`, `light`, `#rrggbb` or `#rrggbbaa`");
    parse(Field::crown, Side::front, frame.crown, parse_crown, "a crown setting",
          "write `auto`, `on` or `off`");
  }

  void read_count() {
    const auto whole = [&](std::string_view text) {
      return whole_count(sheet_.to_number(text).value_or(-1));
    };
    parse(Field::count, Side::front, entry_.count, whole,
          fmt::format("a whole number from 0 to {}", kMaxCount), "");
  }

  void fill_defaults() {
    Design& design = entry_.design;
    if (is_blank(Field::layout)) design.card.layout = default_layout(design);
    if (cell(Field::colors, Side::back).empty()) inherit_back_colors(design);
    if (cell(Field::color_identity).empty()) design.card.color_identity = default_color_identity(design);
  }

  const Table& table_;
  const sheet::Sheet& sheet_;
  std::size_t row_;
  const InputOptions& options_;
  Entry entry_;
};

class SheetInput : public Input {
 public:
  SheetInput(Table table, InputOptions options) : table_(std::move(table)), options_(std::move(options)) {}

  std::vector<CardQuery> queries() const {
    std::vector<CardQuery> all;
    for (std::size_t row = 0; row < size(); ++row) {
      if (std::optional<CardQuery> query = RowReader(table_, row, options_).query())
        all.push_back(std::move(*query));
    }
    return all;
  }

  std::size_t size() const override { return table_.sheet().row_count(); }
  Entry read(std::size_t index) const override { return RowReader(table_, index, options_).read(); }

  Place place(std::size_t index, std::string_view field) const override {
    const sheet::Sheet& sheet = table_.sheet();
    for (std::size_t column = 0; column < sheet.column_count(); ++column) {
      if (sheet.has_column(column) && sheet.header(column) == field) return sheet.place(index, column);
    }
    return sheet.place(index, table_.column(index, Field::name, Side::front));
  }

 private:
  Table table_;
  InputOptions options_;
};

}  // namespace

std::unique_ptr<Input> open_sheet_input(const InputOptions& options, std::string bytes,
                                        Diagnostics& diagnostics) {
  const sheet::Request request{.columns = sheet_columns(),
                               .spare_columns = true,
                               .matching = sheet::Matching::letters_and_digits,
                               .encoding = options.encoding};
  Diagnostics found;
  std::optional<sheet::Sheet> sheet = sheet::read_sheet(options.path, std::move(bytes), request, found);
  for (Diagnostic& diagnostic : found.take()) {
    if (diagnostic.severity == Severity::error) {
      diagnostic.code = diagnostic.code == sheet::kNoHeader ? code::kNoName : code::kInputSyntax;
    }
    diagnostics.add(std::move(diagnostic));
  }
  if (!sheet) return nullptr;
  Table table(std::move(*sheet));
  table.warn_of_unread_columns(diagnostics);
  auto input = std::make_unique<SheetInput>(std::move(table), options);
  if (options.cards != nullptr && options.cards->search(input->queries(), diagnostics) == nullptr)
    return nullptr;
  return input;
}

}  // namespace cardlathe::designer
