// The syntax tree. It exists for any text, with `error` nodes where something is missing, and keeps every
// span, so that editors and the formatter can use it too.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "base/source.h"

namespace cardlathe::untap {

// Each comment gives `text`, then the children.
enum class NodeKind : std::uint8_t {
  error,
  null,
  boolean,     // `true` or `false`.
  number,      // As written.
  text,        // The value.
  name,        // The name.
  group,       // The expression in the parentheses.
  list,        // The items.
  object,      // The entries.
  entry,       // The key; the value.
  body,        // The block of `() => { }`.
  call,        // The function; the arguments.
  method,      // The method; the receiver, then the arguments.
  member,      // The member; the receiver.
  index,       // The receiver and the index.
  unary,       // The operator; the operand.
  chain,       // Operands of one precedence, with a `symbol` between each two.
  symbol,      // The operator.
  block,       // The statements. A call or a method is one.
  let,         // The name; the value.
  assignment,  // The name; the value.
  branch,      // A condition and a block for the `if` and each `else if`, then the `else` block, if any.
  loop,        // The name; the list and the block.
  stop,        // `return`.
  handler,     // The handler; the arguments, then the block.
  piece,       // The kind; the title and the object.
  state,       // The keyword; the name and the value.
};

struct Node {
  NodeKind kind = NodeKind::error;
  int id = 0;  // Its index in Syntax::nodes.
  int height = 1;
  Span span;
  Span word;  // Where `text` is written.
  std::string text;
  double number = 0;
  std::vector<const Node*> children;

  const Node& operator[](std::size_t index) const { return *children[index]; }
  std::size_t size() const { return children.size(); }
  bool is(NodeKind wanted, std::string_view spelled) const { return kind == wanted && text == spelled; }
};

// Nodes point to each other, so a tree moves but is not copied.
struct Syntax {
  Syntax() = default;
  Syntax(Syntax&&) noexcept = default;
  Syntax& operator=(Syntax&&) noexcept = default;

  std::optional<int> grammar;
  Span stamp;
  std::vector<const Node*> items;  // Handlers, pieces and states; or the one expression.
  std::vector<Span> comments;
  std::deque<Node> nodes;
};

// Without the parentheses around it.
const Node& bare(const Node& node);
// The last entry of an object with that key, which is the one that counts.
const Node* find_entry(const Node& object, std::string_view key);
// The entries of an object, without those that a later one overrules.
std::vector<const Node*> counting_entries(const Node& object);
// The value of a text literal.
const std::string* text_of(const Node& node);
// The value of a number literal, which may be negative.
std::optional<double> number_of(const Node& node);
// The value of a literal, or of lists and objects of literals.
std::optional<Json> plain_value(const Node& node);

}  // namespace cardlathe::untap
