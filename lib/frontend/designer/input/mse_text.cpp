#include "frontend/designer/input/mse_text.h"

#include <fmt/format.h>

#include <utility>

#include "base/strings.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

std::pair<std::string, std::string> key_and_value(std::string_view line) {
  const std::size_t colon = std::min(line.find(':'), line.size());
  return {replace_all(ascii_lower(trim(line.substr(0, colon))), "_", " "),
          std::string(trim(line.substr(std::min(colon + 1, line.size()))))};
}

std::string_view consume_symbol(std::string_view& text) {
  const std::string_view start = text;
  do {
    if (consume_run(text, "0123456789").empty()) text.remove_prefix(first_code_points(text, 1).size());
  } while (text.size() > 1 && consume(text, "/"));
  return start.substr(0, start.size() - text.size());
}

}  // namespace

std::string_view MseBlock::operator[](const std::string& field) const {
  const auto found = fields.find(field);
  return found == fields.end() ? std::string_view() : trim(found->second);
}

std::vector<MseBlock> read_mse_blocks(const Source& source) {
  std::vector<MseBlock> blocks;
  std::string* field = nullptr;
  for (int number = 1; number <= source.line_count(); ++number) {
    std::string_view line = source.text(source.line_span(number));
    const std::size_t depth = consume_run(line, "\t").size();
    if (depth > 1 && field != nullptr) field->append("\n").append(line);
    if (depth > 1 || trim(line).empty() || line.starts_with('#')) continue;
    auto [key, value] = key_and_value(line);
    if (depth == 0) {
      blocks.push_back({std::move(key), std::move(value), source.line_span(number)});
      field = nullptr;
    } else if (!blocks.empty()) {
      field = &(blocks.back().fields[key] = std::move(value));
    }
  }
  return blocks;
}

std::string mse_symbols(std::string_view written) {
  const std::string upper = to_upper(written);
  std::string symbols;
  for (std::string_view text = upper; !text.empty();) {
    if (const std::size_t length = symbol_length(text)) {
      symbols += text.substr(0, length);
      text.remove_prefix(length);
    } else if (const std::string_view between = consume_run(text, " ,:.\n"); !between.empty()) {
      symbols += between;
    } else {
      std::string_view code = consume_symbol(text);
      const bool phyrexian = consume(code, "H/") || consume(code, "P/");
      symbols += fmt::format("{{{}{}}}", code, phyrexian ? "/P" : "");
    }
  }
  return symbols;
}

std::string mse_text(std::string_view tagged, Emphasis emphasis) {
  std::string text;
  std::string symbols;
  // Tags are counted, so `</sym>X<sym>` keeps a plain X and opens nothing.
  std::map<std::string_view, int> depths;
  while (!tagged.empty()) {
    const std::size_t end = tagged.starts_with('<') ? tagged.find('>') : std::string_view::npos;
    if (end == std::string_view::npos) {
      const std::string_view run =
          tagged.substr(0, tagged.starts_with('<') ? tagged.size() : tagged.find('<'));
      if (depths["soft"] + depths["sep-soft"] <= 0) (depths["sym"] > 0 ? symbols : text) += run;
      tagged.remove_prefix(run.size());
      continue;
    }
    std::string_view tag = tagged.substr(1, end - 1);
    const bool opens = !consume(tag, "/");
    if (tag == "sym-auto") tag = "sym";
    if (tag == "sym") text += mse_symbols(std::exchange(symbols, {}));
    const bool is_outermost = (opens ? depths[tag]++ : --depths[tag]) == 0;
    if ((tag == "i" || tag == "b") && is_outermost && emphasis == Emphasis::kept)
      text += tagged.substr(0, end + 1);
    tagged.remove_prefix(end + 1);
  }
  // U+0001 stands for a `<` that opens no tag.
  return std::string(trim(replace_all(text + mse_symbols(symbols), "\x01", "<")));
}

}  // namespace cardlathe::designer
