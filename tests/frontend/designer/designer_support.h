// A scratch folder in which cards are designed, and ways to look at the IR and the pictures that they give.
#pragma once

#include "base/json.h"
#include "support/render_support.h"

namespace cardlathe::test {

using Strings = std::vector<std::string>;

struct Built : Outcome {
  std::vector<Json> cards;
  Strings codes;  // Of the diagnostics, in order.

  Strings names() const;
  // The text nodes of a face, with each symbol as its `{code}`.
  Strings texts(std::size_t card = 0, std::string_view side = "front") const;
  bool says(std::string_view part, std::size_t card = 0, std::string_view side = "front") const;
  // The first text node that holds `part`. Throws if there is none.
  Json node(std::string_view part, std::size_t card = 0) const;
  // The spans of that node, with `/italic/` and `<#colour>` marked.
  std::string styled(std::string_view part) const;
};

class Studio : public Scratch {
 public:
  // `tmplc build` on a file of that name and content.
  Built build(const std::string& name, std::string_view content, Strings options = {}) const;
  Built sheet(std::string_view csv, Strings options = {}) const {
    return build("cards.csv", csv, std::move(options));
  }
  Built json(std::string_view text, Strings options = {}) const {
    return build("cards.json", text, std::move(options));
  }
  // The front of the only card.
  assets::Bitmap paint(const std::string& name, std::string_view content, Strings options = {}) const;

  // Makes later runs use a copy of the probe pack, in whose pack.json each `from` is replaced.
  void use_probe(const std::vector<std::pair<std::string, std::string>>& edits = {});

  std::string pack = "builtin";
};

// At a place on a 63 x 88 mm card.
Color color_at_mm(const assets::Bitmap& bitmap, double x, double y);
// A saved design of a creature, `Ada, the Bold`. The arguments are members for its root and its one face.
std::string saved_design(const std::string& members = "",
                         const std::string& face = R"("texts":{"en":{"name":"Zed"}})");

}  // namespace cardlathe::test
