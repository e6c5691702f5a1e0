// The CSS properties of an SVG's elements. librsvg works out its own; these are for what we draw or rewrite.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "drawing/svg/tree/document.h"

namespace cardlathe::svg {

// One that is `!important` is there a second time, with `!` before its name.
using Declarations = std::map<std::string, std::string, std::less<>>;

Declarations parse_declarations(std::string_view block);
// Whether it calls a CSS function that librsvg lacks, such as `oklch` or `calc`.
bool has_unread_function(std::string_view value);
// What stands between the brackets of the first `name(...)`, without quotes; empty if there is none.
std::string_view argument_of(std::string_view name, std::string_view value);
// Splits at commas that are in no brackets or quotes, and trims the parts.
std::vector<std::string_view> split_list(std::string_view value);

// Selectors may use element names, classes, ids, attributes, `*`, and the child and descendant combinators.
class Styles {
 public:
  // Fails if matching the rules would take too long.
  static Result<Styles> of(const Element& root);

  // From its `style`, the style sheets or its attribute; empty if none gives it.
  std::string own(const Element& element, const char* name) const;
  std::string inherited(Element element, const char* name) const;

  // From its `style` and the style sheets.
  const Declarations& declarations(const Element& element) const { return declared(element); }

  // Sets it in the element's `style`, so that it beats the style sheets.
  void set(const Element& element, const char* name, const std::string& value);
  // Copies what the style sheets say of it into its `style`, so that it can be renamed or moved.
  void flatten(const Element& element) const;

  // The element that `#id` or `url(#id)` names.
  Element target(std::string_view reference) const;
  // All that the element may refer to, by a link, an attribute or a rule. It errs on the large side: a rule
  // counts if the last step of its selector suits the element, even if another rule overrides it.
  std::vector<Element> possible_targets(const Element& element) const;
  // An unused id, for an element that is added.
  std::string new_id(std::string_view kind);
  const std::vector<Declarations>& font_faces() const { return font_faces_; }
  bool has_rules() const { return !rules_.empty(); }
  // The heads of the `@` rules that a browser would follow.
  const std::vector<std::string>& skipped_rules() const { return skipped_rules_; }
  // A selector of another kind, which matches nothing here but may match the element when it is drawn.
  std::string_view unsure_selector(const Element& element) const;
  // False if a rule has a selector of another kind, or one of attributes, which rewriting may change.
  bool understands_all() const { return understands_all_; }
  // Whether the style sheets are so plain that declarations() are surely a browser's.
  bool is_exact() const { return exact_; }
  // False if such a rule names a filter.
  bool understands_filters() const { return understands_filters_; }

 private:
  struct Rule {
    std::vector<std::string> steps;  // Compound selectors, and `>`.
    std::size_t block = 0;
    int specificity = 0;
    std::string subject;  // A compound selector that all its matches suit; empty if they could be anything.
    std::string unsure;   // The selector, if it is of another kind.
  };

  void read_sheet(std::string_view sheet);
  void add_rules(std::string_view selectors, std::string_view block);
  Declarations& declared(const Element& element) const;

  bool understands_all_ = true;
  bool exact_ = true;
  bool understands_filters_ = true;
  int added_ids_ = 0;
  std::vector<Declarations> blocks_;
  std::vector<std::vector<std::string>> block_references_;  // Each `#id` that a block names.
  std::vector<Rule> rules_;
  std::vector<std::string> skipped_rules_;
  std::vector<Declarations> font_faces_;
  std::unordered_map<std::string, Element> by_id_;
  mutable std::unordered_map<const void*, Declarations> declared_;
};

}  // namespace cardlathe::svg
