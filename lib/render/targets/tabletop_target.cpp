#include <span>

#include "base/escape.h"
#include "base/strings.h"
#include "drawing/paint/raster.h"
#include "ir/side_columns.h"
#include "render/manifest.h"
#include "render/targets/sheet_painter.h"
#include "render/targets/table_piece.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

constexpr std::size_t kSheetCells = std::size_t{tabletop::kMaxSheetColumns} * tabletop::kMaxSheetRows;

// Hides double-faced cards in a pile where no other card has a back to lend.
FaceJob plain_back(const CardJob& job) {
  constexpr Color kCharcoal{38, 40, 48};
  const ir::Stock& stock = job.card.effective_stock();
  const ir::Node fill{ir::Rect{.width = stock.x_units, .height = stock.y_units, .color = kCharcoal}};
  return {.side = "back",
          .nodes = std::make_shared<const ir::Nodes>(1, fill),
          .hash = hash_of(kCharcoal, job.size()),
          .turn = job.back->turn};
}

// Sheets of faces, and what tells a virtual table which cell is which card. A sheet's grid depends on how
// many faces it has, so they wait until it is full, and double-faced cards until the common back is known.
class TabletopTarget : public Target {
 public:
  TabletopTarget(const Plan& plan, Context& context)
      : plan_(plan), context_(context), tts_(std::holds_alternative<SimulatorSave>(plan.output)) {}

  void begin(const ir::Project& project) override {
    project_ = project;
    folder_ = folder_for(project, plan_.path, tts_ ? "tts" : "sheets", plan_, context_);
    succeeded(folder_->open(), context_.reporter);
    painter_.emplace(plan_, *folder_, context_.reporter);
  }

  bool holds_earlier_cards() const override {
    return context_.files.exists(plan_.path / folder::kRecordName);
  }
  // A card must be known to be sound before it gets a cell.
  Work work_for(CardJob& /*job*/, FaceJob& face) override {
    return face.first_use ? Work::verify : Work::none;
  }
  void write(const CardJob& job) override {
    CardJob placed = job;
    // An error card that is kept has only its placeholder.
    if (!placed.back) placed.back = job.front;
    place(placed);
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    for (OpenPile& pile : piles_) {
      if (!pile.common_back && !pile.waiting.empty()) pile.common_back = plain_back(pile.waiting.front());
      paint_waiting(pile);
    }
    if (context_.reporter.exit_status() == kExitUsage) return {};
    const std::string index = tts_ ? folder::safe_file_stem(title_of(project_)) + ".json" : "sheets.csv";
    if (succeeded(folder_->write(index, tts_ ? saved_object() : list_of_cells()), context_.reporter))
      commit(*folder_, context_.reporter);
    return fmt::format("{} and {} in {}, {} painted", index, counted(painter_->files(), "picture"),
                       plan_.path.native(), painter_->painted());
  }

 private:
  struct OpenPile {
    tabletop::Pile pile;
    std::unordered_map<Hash, tabletop::TabletopCard> places;  // By both faces, so that copies share a cell.
    std::vector<CardJob> waiting;                             // The cells of its last sheets.
    std::vector<ir::Card> listed;                             // Without their faces.
    std::optional<FaceJob> common_back;
  };

  void place(const CardJob& job) {
    const tabletop::Pile like = tts_ ? pile_for(job) : tabletop::Pile{job.card.deck->name, job.size()};
    auto open = std::ranges::find_if(piles_, [&](const OpenPile& other) {
      const tabletop::Pile& pile = other.pile;
      return pile.name == like.name && pile.size == like.size && pile.kind == like.kind &&
             pile.form == like.form;
    });
    if (open == piles_.end()) open = piles_.insert(open, {like});
    if (!job.card.own_back && job.card.errors.empty() && !open->common_back) open->common_back = job.back;
    tabletop::TabletopCard card = cell_for(job, *open);
    const std::string& name = job.card.name.empty() ? job.card.stem : job.card.name;
    card.name = job.card.title.empty() ? name : job.card.title;
    card.description = job.card.description;
    if (has_two_states(job, open->pile)) {
      CardJob turned_over = job;
      std::swap(turned_over.front, *turned_over.back);
      const ir::SideFacts facts = ir::side_facts(job.card, ir::kBackPrefix);
      const tabletop::TabletopCard cell = cell_for(turned_over, *open);
      card.states.push_back({facts.name, cell.sheet, cell.cell, facts.rules});
    }
    open->pile.cards.push_back(std::move(card));
    if (!tts_) open->listed.push_back({.deck = job.card.deck, .fields = job.card.fields});
  }

  // Both faces of such a card get the common back, so that it stays hidden in a deck or a hand.
  bool has_two_states(const CardJob& job, const tabletop::Pile& pile) const {
    return tts_ && pile.kind == tabletop::Kind::cards && ir::is_double_faced(job.card);
  }

  tabletop::TabletopCard cell_for(const CardJob& job, OpenPile& open) {
    const auto [known, added] = open.places.try_emplace(hash_of(job.front.hash, job.back->hash));
    if (!added) return known->second;
    const std::size_t cell = open.waiting.size() % kSheetCells;
    if (cell == 0) open.pile.sheets.push_back({++sheets_});
    known->second = {"", open.pile.sheets.size() - 1, static_cast<int>(cell)};
    open.waiting.push_back(job);
    const auto lacks_back = [&](const CardJob& one) {
      return !open.common_back && has_two_states(one, open.pile);
    };
    if (open.pile.kind != tabletop::Kind::cards ||
        (cell + 1 == kSheetCells && std::ranges::none_of(open.waiting, lacks_back)))
      paint_waiting(open);
    return known->second;
  }

  void paint_waiting(OpenPile& open) {
    const std::vector<CardJob> jobs = std::exchange(open.waiting, {});
    std::size_t sheet = open.pile.sheets.size() - (jobs.size() + kSheetCells - 1) / kSheetCells;
    for (std::size_t first = 0; first < jobs.size(); first += kSheetCells) {
      paint_sheet(std::span(jobs).subspan(first, std::min(kSheetCells, jobs.size() - first)), open,
                  open.pile.sheets[sheet++]);
    }
  }

  void paint_sheet(std::span<const CardJob> jobs, const OpenPile& open, tabletop::TabletopSheet& sheet) {
    const int max_side = plan_.look.max_side.value_or(tabletop::kSheetSide);
    if (open.pile.kind != tabletop::Kind::cards) return paint_piece(jobs.front(), open.pile, max_side, sheet);
    sheet.grid = tabletop::plan_sheet(static_cast<int>(jobs.size()), tts_ ? 2 : 1, open.pile.size, max_side);
    std::vector<SheetPainter::Cell> fronts;
    std::vector<SheetPainter::Cell> backs;
    for (const CardJob& job : jobs) {
      fronts.push_back({&job, job.front, static_cast<int>(fronts.size())});
      const FaceJob& back = has_two_states(job, open.pile) ? *open.common_back : *job.back;
      backs.push_back({&job, back, static_cast<int>(backs.size())});
      sheet.unique_backs = sheet.unique_backs || back.hash != backs.front().face.hash;
    }
    // Other tables show a piece's shape by its picture alone.
    const Framing framing{.clear = !tts_ && jobs.front().cut()->is_shaped()};
    const auto stem = [&](const char* side) {
      return fmt::format("{}-{}-{}-{}x{}", open.pile.name, sheet.key, side, sheet.grid.columns,
                         sheet.grid.rows);
    };
    sheet.face_file = painter_->write(stem("fronts"), sheet.grid, fronts, framing);
    sheet.back_file = sheet.unique_backs
                          ? painter_->write(stem("backs"), sheet.grid, backs, framing)
                          : painter_->write(open.pile.name + "-back", lone_cell(open.pile.size, max_side),
                                            {backs.front()}, framing);
  }

  void paint_piece(const CardJob& job, const tabletop::Pile& pile, int max_side,
                   tabletop::TabletopSheet& sheet) {
    const bool square = pile.kind == tabletop::Kind::tile && pile.form == tabletop::Form::hex;
    const double longer = std::max(pile.size.width, pile.size.height);
    const auto write = [&](FaceJob face, int turn) {
      if (pile.turned) face.turn = face.turn == 0 ? turn : 0;
      return painter_->write(fmt::format("{}-{}", pile.name, face.side),
                             lone_cell(square ? Size{longer, longer} : pile.size, max_side), {{&job, face}},
                             {.clear = pile.kind == tabletop::Kind::token, .square = square});
    };
    sheet.face_file = write(job.front, 90);
    if (job.card.own_back) sheet.back_file = write(*job.back, -90);
  }

  tabletop::SheetGrid lone_cell(Size card, int max_side) const {
    const tabletop::SheetGrid largest = tabletop::plan_sheet(1, 1, card, max_side);
    const Size usual = paint::pixel_size(card, plan_.look.dpi);
    return usual.width < largest.cell.width ? tabletop::SheetGrid{.cell = usual} : largest;
  }

  std::string saved_object() const {
    std::vector<const tabletop::Pile*> piles(piles_.size());
    std::ranges::transform(piles_, piles.begin(), [](const OpenPile& open) { return &open.pile; });
    const std::string& base_url = std::get<SimulatorSave>(plan_.output).base_url;
    return tabletop::saved_object(
        piles, base_url.empty() ? "file://" + percent_encode(real_path(plan_.path).native()) : base_url);
  }

  std::string list_of_cells() const {
    Manifest manifest(project_, {"@front", "@back", "@columns", "@rows", "@cell"}, false);
    std::string csv = manifest.header();
    for (const OpenPile& open : piles_) {
      for (std::size_t i = 0; i < open.listed.size(); ++i) {
        const tabletop::TabletopCard& card = open.pile.cards[i];
        const tabletop::TabletopSheet& sheet = open.pile.sheets[card.sheet];
        csv += manifest.record(open.listed[i],
                               {{sheet.face_file, sheet.back_file, std::to_string(sheet.grid.columns),
                                 std::to_string(sheet.grid.rows), std::to_string(card.cell + 1)}});
      }
    }
    return csv;
  }

  const Plan& plan_;
  Context& context_;
  bool tts_;
  ir::Project project_;
  std::unique_ptr<folder::Folder> folder_;
  std::optional<SheetPainter> painter_;
  std::vector<OpenPile> piles_;
  int sheets_ = 0;
};

}  // namespace

TargetOrUsage tabletop_target(const Plan& plan, Context& context) {
  return {std::make_unique<TabletopTarget>(plan, context)};
}

}  // namespace cardlathe::render
