#include "frontend/designer/numbering.h"

#include <utility>
#include "base/number.h"
#include "frontend/designer/card/kind.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {

namespace {

bool is_token(const Design& design) {
  const std::optional<Kind> kind = design.faces.empty() ? std::nullopt : kind_of(design);
  return kind == Kind::token || kind == Kind::emblem;
}

}  // namespace

std::string Numbering::next(const Design& design) {
  if (!std::exchange(scanned_, true)) scan();
  return is_token(design) ? fmt::format("T{:03}", ++tokens_) : fmt::format("{:04}", ++cards_);
}

void Numbering::scan() {
  for (std::size_t index = 0; index < input_.size(); ++index) {
    const Design design = input_.read(index).design;
    std::string_view number =
        design.look.footer.number.empty() ? design.card.collector_number : design.look.footer.number;
    long& highest = consume(number, "T") || is_token(design) ? tokens_ : cards_;
    const double value = parse_number(consume_run(number, "0123456789")).value_or(0);
    highest = std::max(highest, static_cast<long>(std::min(value, 1e9)));
  }
}

}  // namespace cardlathe::designer
