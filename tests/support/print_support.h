// Decks of any size as IR text, and independent readers of what they are rendered to.
#pragma once

#include "base/json.h"
#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {

using Strings = std::vector<std::string>;

constexpr Size kPoker{63.5, 88.9};

// As deck_of(), on cards of `size`; `more` holds further keys of the deck.
std::string deck_sized(Size size, const Strings& cards, const std::string& more = "",
                       const std::string& resources = "");
std::string rect(double x, double y, double width, double height, const std::string& color);
// A card's keys.
std::string front(const Strings& nodes);
std::string front_and_back(const Strings& front_nodes, const Strings& back_nodes);
// Cards whose fronts all differ: card `i` is #ii8000.
Strings distinct_cards(int count);
std::string picture_node(const std::string& id);
std::string resource(const std::string& id, const std::string& path);

// Renders `ir` with the options, which are split at spaces.
Outcome render(const std::string& ir, const std::string& options);
// The same, where it must succeed without a word.
void render_cleanly(const std::string& ir, const std::string& options);

assets::Bitmap picture(const Path& file);
Size size_of(const assets::Bitmap& bitmap);
bool is_all(const assets::Bitmap& bitmap, Color color);
Json json_of(const std::string& text);

// As poppler sees a PDF.
int page_count(const std::string& pdf);
std::string page_box(const std::string& pdf, const std::string& box);
class PageImage {
 public:
  PageImage(const std::string& pdf, int page);

  const assets::Bitmap& bitmap() const { return bitmap_; }
  // Places are millimetres.
  std::string at(double x, double y) const;
  // Around all that has this colour.
  Box extent(const std::string& color) const;
  bool is_blank(const Box& area) const;

 private:
  assets::Bitmap bitmap_;
};

bool near(const Box& a, const Box& b);

}  // namespace cardlathe::test
