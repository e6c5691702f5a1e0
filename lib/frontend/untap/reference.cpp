#include "frontend/untap/reference.h"

#include "frontend/untap/foreign.h"
#include "frontend/untap/program.h"
#include "frontend/untap/values.h"

namespace cardlathe::untap {
namespace {

std::string code(std::string_view text) { return text == "`" ? "`` ` ``" : "`" + std::string(text) + "`"; }

template <class Enum>
std::string members_of(Set<Enum> set) {
  std::vector<std::string> names;
  for (const std::string_view word : words_of(Enum{})) {
    if (set.has(*from_word<Enum>(word))) names.push_back(code(word));
  }
  return join(names, " ");
}

std::string call_of(const Function& function) {
  return code((function.on == Owner::none ? "" : std::string(word_of(function.on)) + ".") +
              signature(function.name, function.parameters));
}

class Page {
 public:
  std::string write() {
    out_ =
        "# Untap Script reference\n\n`untapc reference` prints this page from the compiler's own tables. "
        "[The language](untap-language.md) explains how the parts fit together.\n";
    handlers();
    reads();
    functions("Functions", "These only read.", [](const Function& row) { return !row.is(Trait::effect); });
    functions("Effects", "`cards` is a card or a list of cards. A `?` marks what may be left out.",
              [](const Function& row) { return row.is(Trait::effect) && !row.is(Trait::button_only); });
    functions("Effects behind a button",
              "These work only in a run that a press, an answer or an offer led to.",
              [](const Function& row) { return row.is(Trait::button_only); });
    options();
    pieces();
    section("What JavaScript has instead", "", {"JavaScript", "Code", "In Untap Script"});
    for (const Foreign& foreign : foreign_rows())
      row({code(foreign.spelling), code_text(foreign.code), foreign.instead});
    section("Diagnostic codes",
            "Those from U901 are warnings. [Diagnostics](diagnostics.md#untap-script) explains each.",
            {"Code", "Meaning"});
    for (const CodeRow& entry : code_rows()) row({code_text(entry.code), entry.doc});
    section("Instructions", "What a [built program](untap-program.md) is made of.",
            {"Instruction", "Meaning"});
    for (const OpRow& op : op_rows()) row({code(op.name), op.doc});
    return std::move(out_);
  }

 private:
  using Cells = std::initializer_list<std::string_view>;

  void row(Cells cells) {
    for (const std::string_view cell : cells) out_ += "| " + replace_all(cell, "|", "\\|") + " ";
    out_ += "|\n";
  }

  void section(std::string_view title, std::string_view lead, Cells header) {
    out_ += fmt::format("\n## {}\n\n{}{}", title, lead, lead.empty() ? "" : "\n\n");
    row(header);
    for (std::size_t i = 0; i < header.size(); ++i) out_ += "|---";
    out_ += "|\n";
  }

  void handlers() {
    section("Handlers", "`me`, `game`, `self` and the script's state exist in all of them.",
            {"Handler", "Names", "`event`", "Runs when"});
    for (const HandlerRow& handler : handler_rows()) {
      row({code(signature(handler.name, handler.parameters)), members_of(handler.names),
           members_of(handler.event), handler.doc});
    }
  }

  void reads() {
    section("Built-in names", "", {"Name", "Meaning"});
    for (const BuiltinRow& builtin : builtin_rows()) row({code(word_of(builtin.builtin)), builtin.doc});
    section("Reads", "A `player` is an entry of `game.players` or `game.opponents`.", {"Read", "Meaning"});
    for (const Read& read : read_rows())
      row({fmt::format("`{}.{}`", word_of(read.owner), word_of(read.member)), read.doc});
  }

  void functions(std::string_view title, std::string_view lead, bool (*belongs)(const Function&)) {
    section(title, lead, {"Call", "Meaning"});
    for (const Function& function : function_rows()) {
      if (belongs(function)) row({call_of(function), function.doc});
    }
  }

  void keys(std::string_view owner, Keys rows) {
    for (const Parameter& key : rows) {
      const std::string choices = key.choices.empty() ? "" : " " + quoted_list(split(key.choices, " ")) + ".";
      row({&key == rows.data() ? owner : "", code(key.name),
           fmt::format("{}{}{}", key.doc, choices, key.required ? " Required." : "")});
    }
  }

  void options() {
    section("Options", "`createBox` takes `title` and the keys of a box.", {"Effect", "Key", "Meaning"});
    for (const Function& function : function_rows()) {
      if (!function.is(Trait::furnishes)) keys(code(function.name), function.keys);
      keys(fmt::format("`{}({{ … }})`", function.name), function.object_form);
    }
  }

  void pieces() {
    section("Pieces", "", {"Piece", "Key", "Meaning"});
    for (const PieceRow& piece : piece_rows())
      keys(fmt::format("`{}`: {}", piece.name, piece.doc), piece.keys);
    keys("An entry of `counters`", counter_keys());
    section("Board colours", "These win over the CSS names, and seats take them in this order.",
            {"Word", "Colour"});
    for (const NamedColor& color : board_colors()) row({code(color.name), code(Color::rgb(color.rgb).hex())});
  }

  std::string out_;
};

}  // namespace

std::string reference_page() { return Page().write(); }

}  // namespace cardlathe::untap
