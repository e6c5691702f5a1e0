// Runs through the rows of a sheet, for `rows`, `count`, `sum` and `sorted`.
#include <unicode/unorm2.h>

#include <bit>
#include <numeric>

#include "base/strings.h"
#include "frontend/goblin/generate/evaluator.h"

namespace cardlathe::goblin {
namespace {

std::uintptr_t address_of(const void* pointer) { return std::bit_cast<std::uintptr_t>(pointer); }

// Letter case and accents do not count, so `Élan` sorts among the other words with an E.
std::u32string alphabetical(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* decomposer = unorm2_getNFDInstance(&status);
  const std::string lower = to_lower(trim(text));
  std::u32string key;
  for (std::size_t offset = 0; offset < lower.size();) {
    const char32_t letter = next_code_point(lower, offset);
    std::array<UChar, 8> parts{};
    const int length = unorm2_getDecomposition(decomposer, static_cast<UChar32>(letter), parts.data(),
                                               parts.size(), &status);
    const bool accented = length > 1 && unorm2_getCombiningClass(decomposer, parts[1]) != 0;
    key += accented ? parts[0] : letter;
  }
  return key;
}

}  // namespace

Value Evaluator::all_rows(const Sheet* sheet) {
  const Hash key = hash_of(address_of(sheet));
  if (const ScanResults::Entry* known = scans_.find(key)) return known->value;
  std::vector<int> rows(sheets_.at(sheet).size());
  std::iota(rows.begin(), rows.end(), 0);
  const Value value = scans_.keep(std::move(rows));
  scans_.add(key, {value});
  return value;
}

Value Evaluator::scan(const Term& term, Frame frame) {
  const Value rows = evaluate(term.operands[0], frame);
  const std::optional<Hash> key = fault_ ? std::nullopt : key_of_scan(term, rows, frame);
  if (fault_) return {};
  if (const ScanResults::Entry* known = key ? scans_.find(*key) : nullptr) {
    if (known->fault) fail(known->fault->cause, known->fault->message);
    return known->value;
  }
  const Value value = run_scan(term, rows.rows(), frame);
  if (key && fault_) {
    scans_.add(
        *key,
        {.fault = std::make_unique<const ScanResults::Fault>(ScanResults::Fault{cause_, fault_->message})});
  } else if (key) {
    scans_.add(*key, {value});
  }
  return fault_ ? Value() : value;
}

// Cards that give a scan the same inputs share its result. An input that fails leaves it without a key, but
// is no fault yet: the scan may never read it.
std::optional<Hash> Evaluator::key_of_scan(const Term& term, const Value& rows, Frame frame) {
  const Quiet quiet(report_);
  const bool nested = std::exchange(probing_, true);
  Hasher key;
  const auto add = [&](const Value& value) {
    key.add(value.number, value.text, value.color, address_of(value.first_row));
  };
  key.add(address_of(&term));
  add(rows);
  for (const Term& input : std::span(term.operands).subspan(2)) add(evaluate(input, frame));
  probing_ = nested;
  if (!fault_) return key.finish();
  // Only the outermost goes on, or each link of a chain of lets would try the rest twice.
  if (!nested) fault_.reset();
  return std::nullopt;
}

Value Evaluator::run_scan(const Term& term, std::span<const int> rows, Frame frame) {
  if (term.op == Term::Op::sum) {
    double total = 0;
    for_each_row(term, rows, frame, [&](int /*row*/, const Value& value) { total += value.number; });
    if (!std::isfinite(total)) fail(kNotFinite, term.site, "the total is too large");
    return {total};
  }
  std::vector<int> result;
  if (term.op == Term::Op::select) {
    for_each_row(term, rows, frame, [&](int row, const Value& value) {
      if (value.truth()) result.push_back(row);
    });
    return scans_.keep(std::move(result));
  }
  using SortKey = std::pair<double, std::u32string>;
  std::vector<std::pair<SortKey, int>> keyed;
  const bool by_text = term.operands[1].type == kText;
  for_each_row(term, rows, frame, [&](int row, const Value& value) {
    keyed.emplace_back(by_text ? SortKey(0, alphabetical(value.text)) : SortKey(value.number, {}), row);
  });
  std::ranges::stable_sort(keyed, {}, &std::pair<SortKey, int>::first);
  for (const auto& [key, row] : keyed) result.push_back(row);
  return scans_.keep(std::move(result));
}

void Evaluator::for_each_row(const Term& term, std::span<const int> rows, Frame frame,
                             const std::function<void(int, const Value&)>& visit) {
  rows_scanned_ += rows.size();
  if (rows_scanned_ > kMaxRowsScanned)
    fail(kFaceTooLarge, term.site, fmt::format("this face goes through more than {} rows", kMaxRowsScanned));
  const auto level = static_cast<std::size_t>(term.index);
  scanned_.resize(std::max(scanned_.size(), level + 1));
  // A let that is first read inside another scan starts its levels from 0 again.
  const int outer_row = scanned_[level];
  const ScannedRow outer = innermost_;
  for (const int row : rows) {
    if (fault_) break;
    scanned_[level] = row;
    innermost_ = {term.sheet, row};
    visit(row, evaluate(term.operands[1], frame));
  }
  scanned_[level] = outer_row;
  innermost_ = outer;
}

}  // namespace cardlathe::goblin
