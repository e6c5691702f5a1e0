#include "frontend/simulator/scenario/trace_filter.h"

#include "base/suggest.h"
#include "frontend/simulator/scenario/step_reader.h"

namespace cardlathe::simulator {

Result<TraceFilter, Diagnostic> TraceFilter::of(const std::vector<std::string>& words, const Cast& cast) {
  TraceFilter filter;
  for (const std::string& word : words) {
    if (const std::optional<RecordType> type = from_word<RecordType>(word)) {
      filter.types_.insert(*type);
    } else if (cast.find_player(word) || cast.find(word) != nullptr || is_token_id(word)) {
      filter.names_.insert(word);
    } else {
      constexpr auto kTypes = words_of(RecordType{});
      std::vector<std::string_view> known(kTypes.begin(), kTypes.end());
      for (const PlayerSetupRef& player : cast.players) known.emplace_back(player->name);
      return fatal(code::kUsage, fmt::format("`{}` is no type of record, player, helper or card's id", word),
                   choice_hint(word, known));
    }
  }
  return filter;
}

bool TraceFilter::concerns_a_name(const Json& value) const {
  if (value.array() == nullptr) return value.string() != nullptr && names_.contains(*value.string());
  return std::ranges::any_of(*value.array(), [&](const Json& item) { return concerns_a_name(item); });
}

bool TraceFilter::keeps(const Record& record) {
  if (types_.empty() && names_.empty()) return true;
  const bool is_heading = record.type == RecordType::step || record.type == RecordType::final;
  if (is_heading || record.type == RecordType::expect || record.fields.find("script") != nullptr)
    script_ = record.text("script");
  if (is_heading) return true;
  if (!types_.empty() && !types_.contains(record.type)) return false;
  const Json& fields = record.fields;
  return names_.empty() || names_.contains(script_) || concerns_a_name(fields["player"]) ||
         concerns_a_name(fields["card"]) || concerns_a_name(fields["cards"]);
}

}  // namespace cardlathe::simulator
