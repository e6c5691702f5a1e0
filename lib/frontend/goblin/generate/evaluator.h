// Evaluates terms for one card at a time. The first fault is kept; after it, values are meaningless but
// harmless.
#pragma once

#include <functional>

#include "frontend/goblin/data/sheet_rows.h"
#include "frontend/goblin/generate/cell_log.h"
#include "frontend/goblin/generate/scan_results.h"
#include "frontend/goblin/generate/styled_texts.h"

namespace cardlathe::goblin {

class OtherCards;

// Which card it is.
struct Position {
  std::size_t row = 0;  // From 0.
  std::vector<int> cases;
  int copy = 1;
  int number = 1;
  int earlier_cards = 0;  // In the decks before.
  int deck_size = 0;
};

// What a result depends on.
struct Reads {
  bool row = false;  // Or a loop's case.
  bool copy = false;
};

// Where a Routine's slots start.
using Frame = std::size_t;

class Evaluator {
 public:
  Evaluator(const Deck& deck, const RowsBySheet& sheets, std::string_view language, DataReport& report,
            OtherCards& others);

  // Forgets every value and the fault. `position` must stay in place.
  void begin(const Position& position);
  Value evaluate(const Term& term, Frame frame = 0) {
    return term.op == Term::Op::constant ? term.value : descend(term, frame);
  }

  Frame push_frame(int slots);
  void pop_frame(Frame frame) { slots_.resize(frame); }
  // A term is evaluated when the slot is first read.
  void bind(std::size_t slot, const Term& term, Frame frame) { slots_[slot] = {&term, frame}; }
  void bind(std::size_t slot, Value value) { slots_[slot] = {.value = value}; }

  void fail(const Code& code, Site site, const std::string& message, std::string hint = {});
  // For a fault that has been reported where it arose.
  void inherit(const ir::CardError& fault) { fault_ = fault; }
  void warn(const Code& code, Site site, const std::string& message, std::string hint = {});
  // Counts towards the text limit.
  std::string_view keep(std::string text, Site site);
  // For the current row: the one being scanned, else the card's.
  Diagnostic describe(const Code& code, Site site, const std::string& message, std::string hint = {}) const;

  const std::optional<ir::CardError>& fault() const { return fault_; }
  Reads reads() const { return reads_; }
  const Deck& deck() const { return deck_; }
  const StyledTexts& styled() const { return styled_; }
  const SheetRows& rows_of(const Sheet* sheet) const { return sheets_.at(sheet); }
  DataReport& report() const { return report_; }
  OtherCards& others() const { return others_; }

  std::array<double, 2> box{};  // What `full` is along each Axis.
  CellLog cell_log;

 private:
  struct Slot {
    const Term* term = nullptr;  // Null for a loop's variable.
    Frame frame = 0;
    std::optional<Value> value;
    int cells = 0;  // In the CellLog.
  };
  struct GlobalSlot {
    std::size_t generation = 0;
    Value value;
    int cells = 0;
  };

  struct ScannedRow {
    const Sheet* sheet = nullptr;
    int row = 0;
  };

  // scans.cpp
  Value all_rows(const Sheet* sheet);
  Value scan(const Term& term, Frame frame);
  std::optional<Hash> key_of_scan(const Term& term, const Value& rows, Frame frame);
  Value run_scan(const Term& term, std::span<const int> rows, Frame frame);
  void for_each_row(const Term& term, std::span<const int> rows, Frame frame,
                    const std::function<void(int, const Value&)>& visit);

  // evaluator.cpp
  Value descend(const Term& term, Frame frame);
  Value compute(const Term& term, Frame frame);
  Value local(std::size_t slot);
  Value global(int index);
  Cell logged_cell(const SheetRows& rows, std::size_t row, std::size_t column);
  Value read_cell(const SheetRows& rows, std::size_t row, const Term& term);
  bool is_blank(const Term& term, Frame frame);
  std::optional<std::size_t> find_row(const Term& cell, Frame frame);
  Value built_in(BuiltIn which);
  Value cell(const Term& term, Frame frame);
  Value length(const Term& term) const;
  Value arithmetic(const Term& term, Frame frame);
  bool equal(const Term& term, Frame frame);
  Value join(const Term& term, Frame frame);
  Value member(const Term& term, Frame frame);
  Value call(const Term& term, Frame frame);
  void call_with_tags(const Term& term, std::span<Value> arguments, std::string_view plain);
  void check_text_limit(std::size_t more, Site site);
  void fail(const Diagnostic& diagnostic, std::string message);
  double mm_per_unit() const { return deck_.stock.width_mm / deck_.stock.x_units; }

  const Deck& deck_;
  const RowsBySheet& sheets_;
  const SheetRows& rows_;
  std::string_view language_;
  DataReport& report_;
  OtherCards& others_;
  const Position* position_ = nullptr;
  std::vector<Slot> slots_;
  std::vector<GlobalSlot> globals_;
  std::size_t generation_ = 0;
  std::vector<Value> arguments_;
  Arena arena_;
  StyledTexts styled_;
  std::size_t text_read_ = 0;  // By functions, since the arena was cleared.
  int depth_ = 0;
  Reads reads_;
  std::optional<ir::CardError> fault_;
  Diagnostic cause_;  // Of the fault.
  ScanResults scans_;
  std::vector<int> scanned_;  // The row that each level of scans has reached.
  ScannedRow innermost_;
  std::size_t rows_scanned_ = 0;
  bool probing_ = false;  // Working out the key of a scan.
};

}  // namespace cardlathe::goblin
