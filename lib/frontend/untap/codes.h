// The diagnostic codes. An enumerator's value is the number after the `U`.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cardlathe::untap {

enum class Code {
  unexpected = 101,
  unclosed,
  bad_stamp,
  grammar_too_new,
  bitwise,
  no_such_loop,
  no_functions,
  misplaced_body,
  outside_handler,
  foreign_operator,
  foreign_word,
  assigned_member,
  too_deep,
  too_large,

  unknown_name = 201,
  out_of_scope,
  outer_name,
  unknown_handler,
  assigned_builtin,
  name_taken,
  board_only,

  unknown_function = 301,
  unknown_method,
  argument_count,
  unknown_option,
  missing_option,
  clashing_options,
  unknown_zone,
  bad_color,
  out_of_range,
  not_literal,
  counter_arithmetic,
  early_deck_read,
  effect_as_value,

  needs_grammar = 401,
  piece_on_card,
  piece_twice,
  not_plain,
  unknown_setting,
  bad_setting,
  not_a_pile,
  pile_mapped_twice,
  too_many_pieces,
  state_not_plain,
  too_many_states,
  state_name_taken,
  state_text_too_long,

  needs_button = 501,
  do_or_emit,
  not_a_body,
  offer_without_to,
  unused_with,
  unbound_amount,
  offer_effect,
  offer_name,
  offer_too_many_effects,
  offer_too_long,
  amount_too_large,

  malformed_file = 601,
  bad_database,
  bad_deck_list,

  failed_step = 701,
  failed_expectation,
  explored_refusal,
  unexpected_refusal,

  undeclared_meta = 901,
  undeclared_box,
  trailing_gap,
  space_with_overlap,
  writes_own_counter,
  stale_counters,
  self_on_board,
  unknown_member,
  late_button,
  no_faces,
  misspelt_title,
  unheard_emit,
  never_pressed,
  unknown_title,
  unknown_meta_value,
  unknown_label,
  named_counter_arithmetic,
  pivot_tag,
  doubtful_name,
  name_is_gone,
  key_twice,
  computed_options,
  doubtful_setting,
};

constexpr bool is_warning(Code code) { return code >= Code::undeclared_meta; }
inline std::string code_text(Code code) { return "U" + std::to_string(static_cast<int>(code)); }

struct CodeRow {
  Code code;
  std::string_view doc;
};
std::span<const CodeRow> code_rows();

}  // namespace cardlathe::untap
