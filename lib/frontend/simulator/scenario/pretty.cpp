#include "base/printable.h"
#include "base/strings.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/verbs.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kMaxListed = 100;

// Without quotes and brackets.
std::string plain(const Json& json) {
  if (json.string() != nullptr) return *json.string();
  if (json.array() == nullptr) return json.dump();
  std::vector<std::string> items;
  std::ranges::transform(*json.array(), std::back_inserter(items), plain);
  return items.empty() ? "none" : abbreviate(join(items, ", "), kMaxListed);
}

std::string step_text(const Record& record) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : *record.fields["step"].object()) {
    if (key == "steps" || (key == "by" && !record.text("player").empty())) continue;
    const bool is_choice = key == "answer" || key == "cardScripts";
    parts.insert(find_verb(key) != nullptr ? parts.begin() : parts.end(),
                 (value == true && !is_choice) || key == "script" ? key
                 : key == "join" && value.object() != nullptr     ? key + " " + plain(value["name"])
                                                                  : key + " " + plain(value));
  }
  const std::string& player = record.text("player");
  return fmt::format("{}. {}{}{}", record.number("index"), player, player.empty() ? "" : ": ",
                     join(parts, ", "));
}

// Effects land after their run, and perhaps after others, so each says whose it is.
std::string author(const Record& record) {
  const std::string& script = record.text("script");
  return record.text("player") + (script.empty() ? "" : "'s " + script);
}

std::string run_text(const Record& record) {
  std::string text = fmt::format("   {} runs {}", author(record), record.text("handler"));
  if (!record.text("subject").empty()) text += fmt::format("(\"{}\")", record.text("subject"));
  if (!record.text("button").empty()) text += fmt::format(" of the button \"{}\"", record.text("button"));
  if (!record.text("card").empty()) text += " for " + record.text("card");
  text += fmt::format(", line {}", record.number("line"));
  return record.number("depth") > 1 ? fmt::format("{}, depth {}", text, record.number("depth")) : text;
}

std::string effect_text(const Record& record) {
  const int asked = record.number("asked");
  const int sent = record.number("sent");
  const std::string& name = record.text("name");
  // These have a record of their own, which says more.
  if (name == "log" || name == "tip" || name == "chat" || name == "roll" || name.starts_with("ask") ||
      name == "target")
    return {};
  std::string text = author(record) + ": " + name;
  if (!record.text("detail").empty()) text += "(" + record.text("detail") + ")";
  if (sent == 0) return text + ": nothing to do";
  if (!record.fields["cards"].is_null()) text += ": " + plain(record.fields["cards"]);
  return sent < asked ? text + fmt::format(" ({} of {})", sent, asked) : text;
}

std::string prompt_text(const Record& record) {
  const std::string& kind = record.text("kind");
  Json::Array offered = *record.fields[kind == "options" ? "options" : "cards"].array();
  std::ranges::copy(*record.fields["players"].array(), std::back_inserter(offered));
  const std::string choices = kind == "confirm"  ? "yes or no"
                              : kind == "number" ? "a number"
                                                 : plain(offered);
  return fmt::format("asks {}: {} [{}]", record.text("player"), record.text("text"), choices);
}

std::string final_text(const Record& record) {
  const Json& turn = record.fields["turn"];
  std::string text = fmt::format("end: turn {}, {}'s", plain(turn["count"]), plain(turn["player"]));
  for (const auto& [name, player] : *record.fields["players"].object()) {
    text += fmt::format("; {} has {} life", name, plain(player["life"]));
  }
  return text;
}

std::string inner_text(const Record& record) {
  const Json& fields = record.fields;
  const std::string& player = record.text("player");
  switch (record.type) {
    case RecordType::effect: return effect_text(record);
    case RecordType::prompt: return prompt_text(record);
    case RecordType::refused:
      return fmt::format("{}: REFUSED [{}] {}", author(record), record.text("code"), record.text("message"));
    case RecordType::note:
      return fmt::format("{}: note [{}] {}", author(record), record.text("code"), record.text("message"));
    case RecordType::view:
      return fmt::format("{} sees in {}: {}", player, record.text("zone"), plain(fields["cards"]));
    case RecordType::offer:
      return fmt::format("{} offers {}: {}", record.text("from"), player, record.text("label"));
    case RecordType::roll:
    case RecordType::random: return {};  // Their log line follows.
    default:
      return fmt::format("{} ({}{}): {}", word_of(record.type), player,
                         record.text("card").empty() ? "" : ", about " + record.text("card"),
                         record.text("text"));
  }
}

}  // namespace

std::string pretty_line(const Record& record) {
  switch (record.type) {
    case RecordType::step: return step_text(record);
    case RecordType::final: return final_text(record);
    case RecordType::expect:
      return record.fields["ok"] == true
                 ? step_text(record) + ": ok"
                 : fmt::format("{}. FAILED: {}", record.number("index"), record.text("message"));
    case RecordType::measure:
      return fmt::format("{}. measure {}: {}", record.number("index"), record.text("name"),
                         plain(record.fields["value"]));
    case RecordType::run: return run_text(record);
    default: {
      const std::string text = inner_text(record);
      return text.empty() ? text : "     " + text;
    }
  }
}

void append_pretty(std::string& out, const Record& record) {
  const std::string line = pretty_line(record);
  if (!line.empty())
    out += fmt::format("{:6.1f}s  {}\n", static_cast<double>(record.t) / kSecond, printable(line));
}

}  // namespace cardlathe::simulator
