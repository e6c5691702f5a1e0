#include "drawing/icons/icon_font.h"

#include "base/strings.h"
#include "ir/font_files.h"
#include "ir/forwarding_sink.h"

namespace cardlathe::icons {
namespace {

std::string letters_of(std::string_view name) {
  std::string letters = ascii_lower(name);
  std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
  return letters;
}

// A file's name ends in its style, as `Dicier-Flat-Dark.otf` does.
bool is_font_for(const Path& name, std::string_view style) {
  return ir::is_font_file(name.native()) && !name.native().starts_with('.') &&
         letters_of(name.stem().native()).ends_with(letters_of(style));
}

std::vector<ir::IconFont> find_icon_fonts(const Path& folder, Files& files) {
  files.allow(folder);
  const std::vector<std::string> names = files.list(folder);
  std::vector<ir::IconFont> fonts;
  for (const std::string_view style : words_of(ir::IconStyle{})) {
    const auto name =
        std::ranges::find_if(names, [&](const std::string& one) { return is_font_for(one, style); });
    if (name == names.end()) continue;
    const std::string id = "icon-font:" + *name;
    const Result<Path> real = files.resolve(folder, *name);
    fonts.push_back(
        {*from_word<ir::IconStyle>(style),
         real ? ir::Resource::from_file(id, *real) : ir::Resource::missing(id, real.error().message)});
  }
  return fonts;
}

class IconFontSink : public ir::ForwardingSink {
 public:
  IconFontSink(ir::Sink& next, std::vector<ir::IconFont> fonts)
      : ForwardingSink(next), fonts_(std::move(fonts)) {}

  void deck(const ir::DeckRef& deck) override {
    ir::Deck changed = *deck;
    changed.stock.icon_fonts = fonts_;
    deck_ = std::make_shared<const ir::Deck>(std::move(changed));
    ForwardingSink::deck(deck_);
  }
  void card(ir::Card card) override {
    card.deck = deck_;
    if (card.stock) card.stock->icon_fonts = fonts_;
    ForwardingSink::card(std::move(card));
  }

 private:
  std::vector<ir::IconFont> fonts_;
  ir::DeckRef deck_;
};

}  // namespace

void with_icon_fonts(const std::string& folder, Files& files, ir::Sink& sink,
                     const std::function<void(ir::Sink&)>& produce) {
  if (folder.empty()) return produce(sink);
  std::vector<ir::IconFont> fonts = find_icon_fonts(folder, files);
  if (fonts.empty()) {
    return sink.diagnostic(
        fatal(code::kUsage, fmt::format("--icon-font: `{}` is not a folder that holds an icon font", folder),
              "each file's name must end in its style, as `Dicier-Flat-Dark.otf` does"));
  }
  IconFontSink adding(sink, std::move(fonts));
  produce(adding);
}

}  // namespace cardlathe::icons
