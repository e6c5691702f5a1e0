#include "cli/command.h"

#include "base/strings.h"

namespace cardlathe::cli {
namespace {

std::optional<std::string> text_of(const auto& value) { return fmt::format("{}", value); }
std::optional<std::string> text_of(bool flag) { return flag ? std::optional("") : std::nullopt; }
std::optional<std::string> text_of(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}
std::optional<std::string> text_of(const std::vector<std::string>& texts) {
  return text_of(join(texts, ","));
}
template <class T>
std::optional<std::string> text_of(const std::optional<T>& value) {
  return value ? text_of(*value) : std::nullopt;
}

}  // namespace

std::optional<std::string> Option::given_value() const {
  return std::visit([](const auto* given) { return text_of(*given); }, target);
}

Option force_option(bool& force) {
  return {"--force", "", "Replaces files that are in the way, whoever made them, but never an input", &force};
}

Option within(double least, double most, Option option) {
  option.range = {least, most};
  return option;
}

std::vector<Option> grouped(const std::string& heading, std::vector<Option> options) {
  for (Option& option : options) option.group = heading;
  return options;
}

std::vector<Option> joined(std::initializer_list<std::vector<Option>> lists) {
  std::vector<Option> all;
  for (const std::vector<Option>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace cardlathe::cli
