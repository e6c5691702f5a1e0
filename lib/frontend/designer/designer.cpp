#include "frontend/designer/designer.h"

#include "base/strings.h"
#include "frontend/designer/card_facts.h"
#include "frontend/designer/card_pictures.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/draw/compose.h"
#include "frontend/designer/numbering.h"
#include "frontend/designer/phrases.h"
#include "frontend/designer/project.h"
#include "ir/forecast.h"
#include "ir/side_columns.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kLongestStem = 48;

ir::Stock stock_of(Size size, const Pack& pack, std::optional<double> chosen_radius = {},
                   double style_radius = 3) {
  return {.width_mm = size.width,
          .height_mm = size.height,
          .x_units = size.width,
          .y_units = size.height,
          .radius_mm = chosen_radius.value_or(0),
          .bleed_mm = pack.bleed,
          .screen_radius_mm = chosen_radius.value_or(style_radius)};
}

class Generator {
 public:
  Generator(const Options& options, const Project& project, Files& files, ir::Sink& sink)
      : source_name_(ir::source_label(options.source)),
        project_(project),
        input_(*project.input),
        pictures_(options, project, files),
        sink_(sink),
        symbols_(*project.pack),
        numbering_(input_),
        deck_(std::make_shared<const ir::Deck>(
            ir::Deck{options.source == "-" ? "cards" : Path(options.source).stem(),
                     stock_of(kCardSize, *project.pack), deck_columns()})) {}

  void run() {
    ir::Project head{
        project_.collection && !project_.collection->name.empty() ? project_.collection->name : deck_->name,
        project_.folder};
    head.source = source_name_;
    head.columns = manifest_columns();
    sink_.project(head);
    sink_.deck(deck_);
    for (std::size_t index = 0; index < input_.size(); ++index) {
      if (sink_.closed()) return;
      add(index);
      ir::forecast(sink_, end_.cards, index + 1, input_.size());
    }
    sink_.end(end_);
  }

 private:
  void add(std::size_t index) {
    Entry entry = input_.read(index);
    if (entry.problems.empty() && entry.count == 0) return;
    if (entry.problems.empty()) check_faces(entry);
    ir::Card card{.deck = deck_,
                  .row = static_cast<int>(index) + 1,
                  .fields = std::vector<std::string>(deck_columns().size())};
    if (entry.problems.empty()) {
      entry.problems = draw(entry, card);
    } else {
      if (!entry.design.faces.empty()) card.name = abbreviate(entry.design.faces.front().name);
      for (const Diagnostic& problem : entry.problems) card.errors.push_back({problem.code, problem.message});
    }
    for (Diagnostic& warning : entry.warnings) report(std::move(warning), card, index);
    for (Diagnostic& problem : entry.problems) report(std::move(problem), card, index);
    emit(std::move(card), std::max(entry.count, 1));
  }

  void report(Diagnostic problem, const ir::Card& card, std::size_t index) {
    if (!trim(card.name).empty())
      problem.message = fmt::format("`{}`: {}", abbreviate(card.name), problem.message);
    if (problem.place.line == 0) problem.place = input_.place(index, problem.field);
    problem.row = card.row;
    sink_.diagnostic(problem);
  }

  void emit(ir::Card card, int count) {
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(input_.size()).size());
    const std::string name(first_code_points(slug(card.name, "-"), kLongestStem));
    card.stem = fmt::format("{:0{}}-{}", card.row, digits, name.empty() ? "card" : name);
    if (card.stem.ends_with('-')) card.stem.pop_back();
    for (card.copy = 1; card.copy <= count; ++card.copy) {
      card.number = static_cast<int>(++end_.cards);
      end_.error_cards += card.errors.empty() ? 0 : 1;
      const std::string leading[] = {std::to_string(card.row), std::to_string(card.number),
                                     std::to_string(card.copy), card.name};
      std::ranges::copy(leading, card.fields.begin());
      sink_.card(card);
    }
  }

  Problems draw(Entry& entry, ir::Card& card) {
    Design& design = entry.design;
    Notes notes;
    if (!design.card.meld_result.empty()) find_meld_result(design, notes);
    pictures_.supply_art(design, entry.warnings);
    Effective effective =
        resolve(design, project_.collection ? &*project_.collection : nullptr, project_.language, notes);
    if (effective.footer.number.empty()) effective.footer.number = numbering_.next(design);
    const std::optional<Kind> kind = kind_of(design);
    if (!kind)
      notes.add(code::kUnknownLayout,
                fmt::format("the layout `{}` is unknown, so it is drawn as a normal card",
                            abbreviate(design.card.layout)));

    const StyleChoice style(effective, *project_.pack, notes);
    const Typesetter typesetter(effective, *project_.pack, *project_.fonts, symbols_, notes);
    CardContext context{effective, *project_.pack, style, typesetter, symbols_, notes};
    for (const Face& face : design.faces)
      context.art.push_back(face.art ? pictures_.open(face.art->picture, "art", notes) : std::nullopt);
    if (effective.emblem) context.emblem = pictures_.open(*effective.emblem, "emblem", notes);
    PrintedCard printed = compose(context, kind.value_or(Kind::normal));

    card.name = effective.name();
    card.fields = fields_of(effective, kind.value_or(Kind::normal), printed.faces.size() > 1);
    card.description = ir::field_of(card, "@front_rules");
    if (const ir::Stock stock =
            stock_of(printed.size, *project_.pack, effective.tuning.card_radius, printed.radius);
        stock != deck_->stock)
      card.stock = stock;
    card.front = std::make_shared<const ir::Nodes>(std::move(printed.faces.front()));
    card.own_back = printed.faces.size() > 1;
    card.back = card.own_back ? std::make_shared<const ir::Nodes>(std::move(printed.faces.back()))
                              : back_for(printed.size);
    return notes.diagnostics();
  }

  ir::Face back_for(Size size) {
    ir::Face& back = backs_[{size.width, size.height}];
    if (!back) back = std::make_shared<const ir::Nodes>(common_back(*project_.pack, size));
    return back;
  }

  void find_meld_result(Design& design, Notes& notes) {
    if (!own_cards_) own_cards_.emplace(input_, project_.language);
    const CardQuery query{design.card.meld_result, design.card.set};
    std::optional<Entry> result = own_cards_->find(query);
    if (!result && project_.cards) result = project_.cards->index()->find(query);
    if (result) check_faces(*result);
    if (result && result->problems.empty()) return attach_meld_result(design, std::move(result->design));
    notes.add(
        code::kMeldResultMissing,
        fmt::format("it melds into `{}`, which was not found, so it has no back", abbreviate(query.name)));
  }

  std::string source_name_;
  const Project& project_;
  const Input& input_;
  CardPictures pictures_;
  ir::Sink& sink_;
  Symbols symbols_;
  Numbering numbering_;
  ir::DeckRef deck_;
  std::optional<CardIndex> own_cards_;  // Made for the first meld card.
  std::map<std::pair<double, double>, ir::Face> backs_;
  ir::End end_;
};

}  // namespace

void generate(const Options& options, Files& files, ir::Sink& sink) {
  Diagnostics diagnostics;
  const std::optional<Project> project = open_project(options, files, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all()) sink.diagnostic(diagnostic);
  if (project) Generator(options, *project, files, sink).run();
}

}  // namespace cardlathe::designer
