// The parts of Untap Script's language service.
#pragma once

#include "frontend/untap/checker.h"
#include "frontend/untap/language.h"
#include "tooling/ide/language.h"

namespace cardlathe::ide {

Index index_untap(const SourceRef& source, const untap::Game& game, untap::ScriptKind kind);
Completions complete_untap(const Cursor& cursor, const untap::Game& game, untap::ScriptKind kind);

// What a name, a member or a call of that name gives; `none` if its name does not tell.
untap::Owner owner_named(std::string_view name);
// Of an object that is the argument at `position`.
untap::Keys keys_of(const untap::Function& function, std::size_t position);

// A bracket that is open at the cursor, with what the language expects inside it.
struct UntapFrame {
  enum class Kind { script, block, arguments, object, list };

  Kind kind = Kind::script;
  std::string_view callee;
  const untap::Parameters* parameters = nullptr;
  const untap::Function* function = nullptr;
  std::size_t position = 0;  // Among the arguments.
  untap::Keys keys;
  std::vector<std::string_view> given;  // Keys.
  bool in_value = false;                // Of a key.
  const untap::Parameter* expected = nullptr;
  const untap::HandlerRow* handler = nullptr;  // Whose names exist. Null in an offer.
  bool pressed = false;
  bool has_item = false;
  bool has_amount = false;
  std::size_t first_local = 0;  // Earlier ones are out of reach.
  std::size_t outer_locals = 0;
};

// Read from the tokens, since the half-typed statement has no tree.
struct UntapContext {
  UntapFrame frame;
  std::vector<std::string_view> locals;
  std::vector<std::string_view> states;
  std::set<std::string_view> boxes;  // Their titles, as written between the quotes.
  std::set<std::string_view> texts;  // Of `emit` and `label`, as written between the quotes.
  std::string_view previous;
  std::optional<std::string_view> receiver;  // After a dot: its last name.
  std::optional<std::uint32_t> text_start;   // Inside quotes.
  bool starts_statement = false;
  bool in_comment = false;
};

UntapContext untap_context(std::string_view text, std::uint32_t offset);

}  // namespace cardlathe::ide
