// The log of a simulated game. docs/reference/untap-testing.md has their keys.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/json.h"
#include "base/words.h"

namespace cardlathe::simulator {

// clang-format off
enum class RecordType { step, expect, run, effect, log, chat, tip, refused, note, prompt, view, roll, random, offer, measure, final };
constexpr auto words_of(RecordType) {
  return words("step", "expect", "run", "effect", "log", "chat", "tip", "refused", "note", "prompt", "view", "roll",
               "random", "offer", "measure", "final");
}

enum class Refusal {
  step, bad_argument, not_mine, not_pressed, no_stats, no_card, no_box, no_resource, not_reserved, clash, apply,
  effect_cap, step_cap, depth, chat_limit, button_limit, state_limit, text_limit, list_limit, table_limit, work_cap,
};
constexpr auto words_of(Refusal) {
  return words("step", "bad-argument", "not-mine", "not-pressed", "no-stats", "no-card", "no-box", "no-resource",
               "not-reserved", "clash", "apply", "effect-cap", "step-cap", "depth", "chat-limit", "button-limit",
               "state-limit", "text-limit", "list-limit", "table-limit", "work-cap");
}
// clang-format on

enum class Note { skipped, throttled, position, label_cut, kept, token_count, printing };
constexpr auto words_of(Note) {
  return words("skipped", "throttled", "position", "label-cut", "kept", "token-count", "printing");
}

struct Record {
  RecordType type;
  std::int64_t t;
  Json fields;

  // Empty, or 0, if it has no such field.
  const std::string& text(std::string_view key) const;
  int number(std::string_view key) const;
};

using Observer = std::function<void(const Record&)>;

// Appends a line of JSON.
void append_record(std::string& out, const Record& record);

// Builds an object without copying its members.
class Fields {
 public:
  Fields() { members_.reserve(kUsual); }

  template <class T>
  Fields&& add(std::string_view key, T&& value) {
    members_.emplace_back(std::string(key), to_json(std::forward<T>(value)));
    return std::move(*this);
  }
  Json take() { return std::move(members_); }

  template <class T>
  static Json to_json(T&& value) {
    using Plain = std::remove_cvref_t<T>;
    if constexpr (std::is_same_v<Plain, std::size_t>) {
      return static_cast<double>(value);
    } else if constexpr (std::is_same_v<Plain, std::string_view>) {
      return std::string(value);
    } else if constexpr (std::is_same_v<Plain, Fields>) {
      return value.take();
    } else if constexpr (std::is_constructible_v<Json, T>) {
      return Json(std::forward<T>(value));
    } else if constexpr (requires { value.has_value(); }) {
      return value ? to_json(*value) : Json();
    } else {
      return Json::Array(value.begin(), value.end());
    }
  }

 private:
  static constexpr std::size_t kUsual = 8;

  Json::Object members_;
};

}  // namespace cardlathe::simulator
