#include "frontend/untap/foreign.h"

namespace cardlathe::untap {
namespace {

using enum Code;

constexpr std::string_view kLoop = "the only loop is `for x of list { … }`";
constexpr std::string_view kShare = "put shared work in an `onEmit(\"name\") { … }` and `emit(\"name\")`";
constexpr std::string_view kAnswer = "nothing waits: an answer arrives in the `onEmit` that `emit:` names";
constexpr std::string_view kLet = "write `let`, or `state` to keep a value between handlers";
constexpr std::string_view kNoErrors =
    "nothing throws: a missing read is `null`, and `return` stops a handler";
constexpr std::string_view kWhere = "narrow a list with `.where(…)`, in which `it` is each item";
constexpr std::string_view kMembership = "`list == item` asks whether the item is in the list";
constexpr std::string_view kCase = "`==` on text already ignores case";
constexpr std::string_view kCut = "`cut(text, n)` gives the first n characters";

// Those that never parse come first.
constexpr Foreign kForeign[] = {
    {bitwise, "&", "write `&&`"},
    {bitwise, "|", "write `||`"},
    {no_such_loop, "while", kLoop},
    {no_such_loop, "do", kLoop},
    {no_such_loop, "break", "narrow the list with `.where(…)`, or `return` from the handler"},
    {no_such_loop, "continue", "put the rest of the loop inside an `if`"},
    {no_functions, "function", kShare},
    {no_functions, "=>", "a body is `() => { … }`, and a filter is `.where(it.mine)`"},
    {foreign_operator, "===", "write `==`"},
    {foreign_operator, "!==", "write `!=`"},
    {foreign_operator, "++", "write `n = n + 1`"},
    {foreign_operator, "--", "write `n = n - 1`"},
    {foreign_operator, "+=", "write `n = n + x`"},
    {foreign_operator, "-=", "write `n = n - x`"},
    {foreign_operator, "*=", "write `n = n * x`"},
    {foreign_operator, "/=", "write `n = n / x`"},
    {foreign_operator, "%=", "write `n = n % x`"},
    {foreign_operator, "**", "write `n * n`"},
    {foreign_operator, "?",
     "write `if (…) { … } else { … }`, or `a || b` for a fallback; `.` is safe on null"},
    {foreign_operator, "...", "write the items out; an effect takes a whole list as it is"},
    {foreign_operator, "`", "join text with `+`, as in `\"life: \" + me.life`"},
    {foreign_word, "var", kLet},
    {foreign_word, "const", kLet},
    {foreign_word, "await", kAnswer},
    {foreign_word, "async", kAnswer},
    {foreign_word, "new", "write a list as `[1, 2]` and an object as `{ a: 1 }`"},
    {foreign_word, "class", "write an object as `{ a: 1 }`"},
    {foreign_word, "switch", "write `if (…) { … } else if (…) { … }`"},
    {foreign_word, "try", kNoErrors},
    {foreign_word, "throw", kNoErrors},
    {foreign_word, "import", "a script is one file; scripts reach each other with `emit` and `onEmit`"},
    {foreign_word, "typeof", "compare with `null` to see whether something is there"},
    {foreign_word, "this", "write `self`"},
    {foreign_word, "undefined", "write `null`"},

    {unknown_name, "Math", "use `+ - * / %` and `if`; `roll` and `randomCard` give chance"},
    {unknown_name, "console", "write `tip(…)` for yourself, or `log(…)` for the table"},
    {unknown_name, "JSON", "`log`, `tip` and `+` print any value"},
    {unknown_name, "Date", "`turn.count` is the only clock"},
    {unknown_function, "alert", "write `tip(…)`"},
    {unknown_function, "print", "write `tip(…)` or `log(…)`"},
    {unknown_function, "prompt", "write `ask({ text: …, emit: … })`"},
    {unknown_function, "confirm", "write `ask({ text: …, emit: … })`"},
    {unknown_function, "setTimeout", "nothing waits: use a handler such as `onTurnEnd()`"},
    {unknown_function, "String", "write `\"\" + x`"},
    {unknown_function, "Number", "write `x * 1`"},
    {unknown_function, "parseInt", "write `x * 1`"},
    {unknown_method, "filter", kWhere},
    {unknown_method, "find", "write `.where(…)[0]`"},
    {unknown_method, "some", "write `.where(…).length > 0`"},
    {unknown_method, "every", "write `.where(!…).length == 0`"},
    {unknown_method, "map", kLoop},
    {unknown_method, "forEach", kLoop},
    {unknown_method, "reduce", kLoop},
    {unknown_method, "push", "a list never changes: narrow one with `.where(…)`"},
    {unknown_method, "join", "`\"\" + list` prints a list"},
    {unknown_method, "includes", kMembership},
    {unknown_method, "indexOf", kMembership},
    {unknown_method, "toLowerCase", kCase},
    {unknown_method, "toUpperCase", kCase},
    {unknown_method, "startsWith", "write `cut(text, 3) == \"abc\"`"},
    {unknown_method, "slice", kCut},
    {unknown_method, "substring", kCut},
    {unknown_method, "toString", "write `\"\" + x`"},
    {unknown_method, "length", "write `.length` without brackets"},
};

}  // namespace

std::span<const Foreign> foreign_rows() { return kForeign; }

const Foreign* find_foreign(std::string_view spelling, Code code) {
  for (const Foreign& row : kForeign) {
    if (row.code == code && row.spelling == spelling) return &row;
  }
  return nullptr;
}

const Foreign* find_foreign_syntax(std::string_view spelling) {
  for (const Foreign& row : kForeign) {
    if (row.code >= unknown_name) break;
    if (row.spelling == spelling) return &row;
  }
  return nullptr;
}

}  // namespace cardlathe::untap
