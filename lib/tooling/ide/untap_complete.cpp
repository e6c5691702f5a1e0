#include "base/number.h"
#include "base/strings.h"
#include "frontend/untap/lexer.h"
#include "frontend/untap/values.h"
#include "tooling/ide/untap_editing.h"

namespace cardlathe::ide {
namespace {

using untap::Builtin;
using untap::Function;
using untap::Owner;
using untap::Parameter;
using untap::Type;
using Kind = UntapFrame::Kind;

std::string snippet_text(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\\", "\\\\"), "$", "\\$"), "}", "\\}");
}

class UntapCompleter {
 public:
  UntapCompleter(const Cursor& cursor, const untap::Game& game, untap::ScriptKind kind)
      : text_(cursor.source->text()),
        context_(untap_context(text_, cursor.offset)),
        frame_(context_.frame),
        game_(game),
        on_card_(kind == untap::ScriptKind::card),
        out_{{context_.text_start.value_or(word_start(text_, cursor.offset)), cursor.offset}} {}

  Completions run() {
    if (context_.in_comment || context_.previous == "let" || context_.previous == "for") return {};
    if (context_.text_start) {
      if (frame_.expected != nullptr) out_.add_all(texts_for(*frame_.expected), Role::string);
    } else if (context_.receiver) {
      members(*context_.receiver);
    } else if (frame_.kind == Kind::script) {
      if (context_.starts_statement) items();
    } else if (frame_.kind == Kind::object && !frame_.in_value) {
      keys();
    } else {
      values(frame_.kind == Kind::block && context_.starts_statement);
    }
    return std::move(out_);
  }

 private:
  // What may stand between the quotes.
  std::vector<std::string> texts_for(const Parameter& row) const {
    std::vector<std::string> texts;
    const auto add = [&](const auto& words) {
      texts.insert(texts.end(), std::begin(words), std::end(words));
    };
    const Type type = row.type;
    if (!row.choices.empty()) add(split(row.choices, " "));
    if (type == Type::box_title || type == Type::box_filter) add(context_.boxes);
    if (type == Type::label || row.name == "emit" || row.name == "name") add(context_.texts);
    if (type == Type::pivot_filter) add(words("0->90", "90->0", "*"));
    if (type == Type::color) {
      add(untap::names_of(untap::board_colors()));
      for (const NamedColor& color : named_colors()) {
        if (untap::find_named(untap::board_colors(), color.name) == nullptr) texts.emplace_back(color.name);
      }
    }
    for (const untap::Zone& zone : game_.zones) {
      if (type == Type::zone_id || type == Type::zone_filter || type == Type::zone_filters ||
          (type == Type::pile_id && zone.kind == untap::ZoneKind::pile))
        texts.push_back(zone.id);
    }
    return texts;
  }

  bool exists(Builtin name) const {
    if (name == Builtin::it) return frame_.has_item;
    if (name == Builtin::amount) return frame_.has_amount;
    if (name == Builtin::self) return on_card_ && frame_.handler != nullptr;
    return name == Builtin::me || name == Builtin::game ||
           (frame_.handler != nullptr && frame_.handler->names.has(name));
  }

  std::string stop(std::string_view text) { return fmt::format("${{{}:{}}}", ++stops_, snippet_text(text)); }
  std::string quoted_stop(std::string_view text) { return '"' + stop(text) + '"'; }

  // A value that the checker accepts here.
  std::string sample(const Parameter& row) {
    switch (row.type) {
      case Type::flag: return stop("true");
      case Type::number: return stop(number_text(std::clamp(6.0, row.min, row.max)));
      case Type::amount: return stop("1");
      case Type::degrees: return stop("90");
      case Type::position:
      case Type::spot: return "[" + stop("30, 60") + "]";
      case Type::counters: return "[{ label: " + quoted_stop("Count") + " }]";
      case Type::item_test: return stop("it.mine");
      case Type::condition: return stop("turn.mine");
      case Type::body:
      case Type::offer: return "() => { " + stop("draw(1);") + " }";
      case Type::any: return sample_by_name(row);
      default: return sample_text(row);
    }
  }

  std::string sample_text(const Parameter& row) {
    const std::vector<std::string> texts = texts_for(row);
    const std::string text = quoted_stop(texts.empty() ? row.name : texts.front());
    return row.type == Type::zone_filters ? "[" + text + "]" : text;
  }

  std::string sample_by_name(const Parameter& row) {
    const std::string_view name = row.name;
    if (name == "cards" || name == "card" || name == "target")
      return stop(exists(Builtin::self) ? "self" : exists(Builtin::card) ? "card" : "me.hand()[0]");
    if (name == "from") return stop("me.hand()");
    if (name == "zone" || name == "place") return "zone(" + sample({"id", Type::zone_id}) + ")";
    if (name == "change" || name == "size" || name == "stats") return "[" + stop("1, 1") + "]";
    if (name == "options") return "[" + stop(R"("One", "Two")") + "]";
    if (row.doc.starts_with("Whether")) return stop("true");
    return name == "n" || name == "count" || name == "value" ? stop("1") : sample_text(row);
  }

  std::string call(std::string_view name, const untap::Parameters& parameters, untap::Keys keys = {}) {
    stops_ = 0;
    std::vector<std::string> arguments;
    for (const Parameter& row : parameters.rows) {
      if (row.required) arguments.push_back(row.type == Type::options ? options(keys) : sample(row));
    }
    return fmt::format("{}({})", name, join(arguments, ", "));
  }

  std::string options(untap::Keys keys) {
    std::vector<std::string> entries;
    for (const Parameter& key : keys) {
      if (key.required || key.type == Type::body)
        entries.push_back(fmt::format("{}: {}", key.name, sample(key)));
    }
    return "{ " + join(entries, ", ") + " }";
  }

  void add_function(const Function& row, bool as_statement) {
    const bool effect = row.is(untap::Trait::effect);
    if (effect && (!as_statement || (row.is(untap::Trait::button_only) && !frame_.pressed) ||
                   (row.is(untap::Trait::not_in_offer) && frame_.handler == nullptr)))
      return;
    const std::string_view after = text_.substr(out_.replaced.end);
    out_.add(row.name, Role::function, row.doc,
             after.starts_with('(') ? "" : call(row.name, row.parameters, row.keys) + (effect ? ";" : ""));
  }

  void items() {
    for (const untap::HandlerRow& row : untap::handler_rows()) {
      if (!on_card_ || row.trigger != untap::Trigger::resource)
        out_.add(row.name, Role::event, row.doc, call(row.name, row.parameters) + " {\n  $0\n}");
    }
    out_.add("state", Role::keyword, "A value that the script remembers.", "state ${1:count} = ${2:0}");
    if (on_card_) return;
    for (const untap::PieceRow& row : untap::piece_rows())
      out_.add(row.name, Role::keyword, row.doc,
               std::string(row.name) + R"( "${1:Title}" { pos: [${2:30, 60}] })");
  }

  void keys() {
    for (const Parameter& key : frame_.keys) {
      stops_ = 0;
      if (std::ranges::count(frame_.given, key.name) == 0)
        out_.add(key.name, Role::property, key.doc, fmt::format("{}: {}", key.name, sample(key)));
    }
  }

  void members(std::string_view receiver) {
    if (receiver == word_of(untap::Member::meta)) {
      for (const std::string& field : game_.meta) {
        if (untap::is_word(field)) out_.add(field, Role::property);
      }
      return;
    }
    const Owner owner = owner_named(receiver);
    std::set<untap::Member> listed;
    for (const untap::Read& row : untap::read_rows()) {
      if (row.owner == Owner::event && (frame_.handler == nullptr || !frame_.handler->event.has(row.member)))
        continue;
      if ((owner == Owner::none || owner == row.owner) && listed.insert(row.member).second)
        out_.add(word_of(row.member), Role::property, row.doc);
    }
    for (const Function& row : untap::function_rows()) {
      if (row.on != Owner::none && (owner == Owner::none || owner == row.on))
        add_function(row, frame_.kind == Kind::block);
    }
  }

  void values(bool as_statement) {
    if (frame_.expected != nullptr) {
      for (const std::string& text : texts_for(*frame_.expected)) out_.add('"' + text + '"', Role::string);
    }
    out_.add_all(context_.locals, Role::variable);
    if (frame_.handler != nullptr) out_.add_all(context_.states, Role::variable);
    for (const untap::BuiltinRow& row : untap::builtin_rows()) {
      if (exists(row.builtin)) out_.add(word_of(row.builtin), Role::parameter, row.doc);
    }
    for (const Function& row : untap::function_rows()) {
      if (row.on == Owner::none) add_function(row, as_statement);
    }
    if (!as_statement) return out_.add_all(words("true", "false", "null"), Role::keyword);
    out_.add("let", Role::keyword, "", "let ${1:name} = ${2:0};");
    out_.add("if", Role::keyword, "", "if (${1:true}) {\n  $0\n}");
    out_.add("for", Role::keyword, "", "for ${1:item} of ${2:me.hand()} {\n  $0\n}");
    out_.add("return", Role::keyword, "", "return;");
  }

  std::string_view text_;
  UntapContext context_;
  const UntapFrame& frame_;
  const untap::Game& game_;
  bool on_card_;
  Completions out_;
  int stops_ = 0;  // In the snippet that is being written.
};

}  // namespace

Completions complete_untap(const Cursor& cursor, const untap::Game& game, untap::ScriptKind kind) {
  return UntapCompleter(cursor, game, kind).run();
}

}  // namespace cardlathe::ide
