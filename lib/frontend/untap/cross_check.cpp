#include "frontend/untap/cross_check.h"

#include <map>
#include <ranges>

#include "base/fold.h"
#include "base/number.h"
#include "base/suggest.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/mentions.h"

namespace cardlathe::untap {
namespace {

// A word's letters times the names that it is compared with. Unbounded, that grows with a script's square.
constexpr std::size_t kMaxLettersSearched = 5'000'000;

std::string hint_of(const std::optional<std::string>& near, std::string_view otherwise) {
  return near ? fmt::format("did you mean `{}`?", *near) : std::string(otherwise);
}

// Each spelling, by its folded form.
using Spellings = std::map<std::string, std::string>;

void add_texts(const Json& value, Spellings& texts) {
  if (const std::string* text = value.string()) texts.try_emplace(fold(*text), *text);
  if (const Json::Array* items = value.array()) {
    for (const Json& item : *items) add_texts(item, texts);
  }
}

// Names that are emitted, or filters that hear them.
struct Names {
  std::set<std::string, std::less<>> known;
  bool any = false;  // One of them is out of view.

  // Whether one of these names fits `filter`.
  bool reach(std::string_view filter) const {
    const auto first = known.lower_bound(filter.substr(0, filter.size() - (filter.ends_with('*') ? 1 : 0)));
    return any || (first != known.end() && matches_filter(filter, *first));
  }
  // Whether one of these filters fits `name`.
  bool hear(const std::string& name) const {
    for (std::size_t length = 0; length <= std::min(name.size(), kLongestPrefix); ++length) {
      if (known.contains(name.substr(0, length) + '*')) return true;
    }
    return known.contains(name);
  }
  void add(const std::optional<Mention>& name) {
    if (name) known.insert(name->text);
    any = any || !name;
  }

  static constexpr std::size_t kLongestPrefix = 1000;
};

class CrossChecker {
 public:
  CrossChecker(const GameView& view, const Game& game, Diagnostics& diagnostics)
      : view_(view), game_(game), diagnostics_(diagnostics) {
    for (const auto* programs : {&view.subjects, &view.others}) {
      for (const Program* program : *programs) survey(*program);
    }
    follow_presses();
  }

  void check(const Mentions& mentions) {
    for (const Mentions::Emit& emit : mentions.emits) {
      if (emit.name) check_heard(*emit.name);
    }
    for (const Mentions::Listener& listener : mentions.listeners) check_pressed(listener);
    for (const Mention& title : mentions.titles_made) check_title(title, split_card_name(title.text).title);
    for (const Mention& title : mentions.titles_compared) check_title(title, title.text);
    for (const auto& [field, value] : mentions.meta_values) check_meta(field, value);
    for (const Mention& label : mentions.labels_written) check_label(label, true);
    for (const Mention& label : mentions.labels_read) check_label(label, false);
    show_in_order(std::exchange(found_, {}), diagnostics_);
  }

 private:
  void survey(const Program& program) {
    for (const Handler& handler : program.handlers) {
      if (handler.trigger == Trigger::emit) heard_.known.insert(handler.filter);
    }
    if (!program.mentions) {
      emitted_.any = pressed_.any = computes_labels_ = true;
      return;
    }
    const Mentions& mentions = *all_.emplace_back(program.mentions.get());
    for (const Mentions::Emit& emit : mentions.emits) emitted_.add(emit.name);
    declared_.insert(mentions.labels_declared.begin(), mentions.labels_declared.end());
    for (const Mention& label : mentions.labels_written) written_.insert(label.text);
    computes_labels_ = computes_labels_ || mentions.computes_labels;
  }

  // What nothing in view emits is for a script out of view, whose button it may be.
  bool may_be_pressed(const Mentions::Listener& listener, const Names& pressed) const {
    return pressed.reach(listener.filter) || (!view_.has_every_script && !emitted_.reach(listener.filter));
  }

  // A press goes no further than handlers may set each other off.
  void follow_presses() {
    for (int depth = 0; depth < kMaxDepth; ++depth) {
      const Names so_far = pressed_;
      for (const Mentions* mentions : all_) {
        for (const Mentions::Emit& emit : mentions->emits) {
          if (emit.pressed || (emit.within && may_be_pressed(mentions->listeners[*emit.within], so_far)))
            pressed_.add(emit.name);
        }
      }
    }
  }

  // Nothing once the searches have cost too much.
  std::optional<std::string> nearest(std::string_view word, const auto& known) {
    letters_searched_ += word.size() * std::ranges::size(known);
    return letters_searched_ <= kMaxLettersSearched ? closest(word, known) : std::nullopt;
  }

  void warn(Code code, const Mention& mention, std::string message, std::string hint) {
    found_.add(diagnose(code, std::move(message), std::move(hint))).place = mention.place;
  }

  void check_heard(const Mention& name) {
    if (heard_.hear(name.text)) return;
    const std::optional<std::string> near = nearest(name.text, heard_.known);
    if (!view_.has_every_script && (!near || emitted_.reach(*near))) return;
    warn(Code::unheard_emit, name, fmt::format("nothing hears `{}`", abbreviate(name.text)),
         hint_of(near, "add an `onEmit` with this name"));
  }

  void check_pressed(const Mentions::Listener& listener) {
    if (!listener.pressed_effect || may_be_pressed(listener, pressed_)) return;
    warn(Code::never_pressed, *listener.pressed_effect,
         fmt::format("`{}` works only behind a button, and no press leads to `{}`",
                     listener.pressed_effect->text, abbreviate(listener.filter)),
         "emit this name from a button, or from the answer to an `ask`");
  }

  // An empty field stands for the title.
  const Spellings& spellings(const std::string& field) {
    const auto [entry, added] = spellings_.try_emplace(field);
    if (!added) return entry->second;
    for (const auto* cards : {&game_.cards, &view_.more_cards}) {
      for (const CardEntry& card : *cards) {
        if (field.empty()) add_texts(card.title, entry->second);
        for (const auto& [key, value] : card.meta) {
          if (key == field) add_texts(value, entry->second);
        }
      }
    }
    return entry->second;
  }

  // The default game only stands in for the real one, so it speaks only of what it nearly has.
  std::optional<std::string> lacks(const std::string& field, std::string_view text) {
    const Spellings& known = spellings(field);
    if (known.contains(fold(text))) return std::nullopt;
    const std::optional<std::string> near = nearest(text, known | std::views::values);
    if (!near && !game_.knows_its_cards()) return std::nullopt;
    return hint_of(near, "");
  }

  void check_title(const Mention& name, std::string_view title) {
    if (spellings("").contains(fold(name.text))) return;
    if (std::optional<std::string> hint = lacks("", title))
      warn(Code::unknown_title, name, fmt::format("the game has no card `{}`", abbreviate(title)), *hint);
  }

  void check_meta(const std::string& field, const Mention& value) {
    if (std::ranges::count(game_.meta, field) == 0) return;
    if (std::optional<std::string> hint = lacks(field, value.text)) {
      warn(Code::unknown_meta_value, value,
           fmt::format("no card of the game has the {} \"{}\"", field, abbreviate(value.text)),
           parse_number(value.text) ? "write a number without quotes" : *hint);
    }
  }

  void check_label(const Mention& label, bool is_write) {
    if (declared_.contains(label.text) || (!is_write && written_.contains(label.text))) return;
    std::optional<std::string> near = nearest(label.text, declared_);
    if (!near && !is_write) near = nearest(label.text, written_);
    const bool knows_all = !computes_labels_ && (view_.has_every_script || !declared_.empty());
    if (!near && (is_write || !knows_all)) return;
    warn(Code::unknown_label, label,
         fmt::format("no counter has the label `{}`{}", abbreviate(label.text),
                     is_write ? ", so this makes a new one" : ""),
         hint_of(near, "declare it in the `counters` of its box"));
  }

  const GameView& view_;
  const Game& game_;
  Diagnostics& diagnostics_;
  Diagnostics found_;
  std::size_t letters_searched_ = 0;
  std::vector<const Mentions*> all_;
  Names heard_;
  Names emitted_;
  Names pressed_;
  std::set<std::string> declared_;
  std::set<std::string> written_;
  bool computes_labels_ = false;
  std::map<std::string, Spellings> spellings_;
};

}  // namespace

void cross_check(const GameView& view, const Game& game, Diagnostics& diagnostics) {
  CrossChecker checker(view, game, diagnostics);
  for (const Program* program : view.subjects) {
    if (program->mentions) checker.check(*program->mentions);
  }
}

}  // namespace cardlathe::untap
