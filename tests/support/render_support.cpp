#include "support/render_support.h"

#include "cli/cardrender/cardrender.h"
#include "output/folder/folder.h"
#include "output/png/compare.h"

namespace cardlathe::test {

Outcome cardrender(const std::vector<std::string>& arguments, const std::string& input) {
  return run(cli::cardrender_program(), arguments, input);
}

std::string deck_of(const std::vector<std::string>& cards, const std::string& resources) {
  std::string text = resources + R"(
{"type":"place","id":1,"file":"deck.goblin","line":7,"column":3}
{"type":"deck","ir":1,"name":"D","width_mm":25.4,"height_mm":25.4,"x_units":10,"y_units":10}
)";
  for (std::size_t i = 0; i < cards.size(); ++i) {
    text += fmt::format(R"({{"type":"card","deck":"D","row":{0},"copy":1,"number":{0},{1}}})"
                        "\n",
                        i + 1, cards[i]);
  }
  return text + fmt::format(R"({{"type":"end","cards":{},"errors":0}})"
                            "\n",
                            cards.size());
}

std::string plain_front(const std::string& color) {
  return R"("front":[{"kind":"rect","x":0,"y":0,"width":10,"height":10,"color":")" + color + "\"}]";
}

assets::Bitmap decode(const std::string& png) { return std::move(*png::decode_golden(Bytes(png))); }

Color color_at(const assets::Bitmap& bitmap, double x, double y) {
  const std::uint32_t pixel =
      bitmap.row(static_cast<int>(y * bitmap.height))[static_cast<int>(x * bitmap.width)];
  return Color::rgb(pixel, pixel >> 24);
}

bool near(Color a, Color b, int slack) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <=
         slack;
}

assets::Bitmap rasterized(const std::string& pdf, int page, int dpi) {
  return decode(shell(fmt::format("pdftoppm -png -r {} -f {} -singlefile {}", dpi, page, pdf)).out);
}

double worst_block(const assets::Bitmap& face, const assets::Bitmap& page, int left, int top) {
  constexpr int kBlock = 50;
  double worst = 0;
  for (int y = 0; y + kBlock <= face.height; y += kBlock) {
    for (int x = 0; x + kBlock <= face.width; x += kBlock) {
      for (const int shift : {0, 8, 16}) {
        int sum = 0;
        for (int i = 0; i < kBlock * kBlock; ++i) {
          sum += static_cast<int>(face.row(y + i / kBlock)[x + i % kBlock] >> shift & 255) -
                 static_cast<int>(page.row(top + y + i / kBlock)[left + x + i % kBlock] >> shift & 255);
        }
        worst = std::max(worst, std::abs(sum) / (1.0 * kBlock * kBlock));
      }
    }
  }
  return worst;
}

std::map<std::string, std::string> folder_contents(const Path& folder) {
  std::map<std::string, std::string> contents;
  for (const std::string& name : Files().list(folder)) contents[name] = read_text(folder / name);
  // The record's keys depend on the build, and a test program is another build than `cardrender`.
  constexpr std::string_view kKey = R"("key":")";
  if (const auto record = contents.find(folder::kRecordName); record != contents.end()) {
    std::string& text = record->second;
    for (std::size_t at = 0; (at = text.find(kKey, at)) != std::string::npos;) {
      at += kKey.size();
      text.erase(at, text.find('"', at) - at);
    }
  }
  return contents;
}

std::vector<std::string> png_names(const Path& folder) {
  std::vector<std::string> names = Files().list(folder);
  std::erase_if(names, [](const std::string& name) { return !name.ends_with(".png"); });
  return names;
}

}  // namespace cardlathe::test
