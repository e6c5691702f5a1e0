#include "base/strings.h"
#include "bench/photograph.h"
#include "inputs.h"
#include "output/png/png_encoder.h"

namespace cardlathe::test {
namespace {

std::string once(const Scratch& folder, const std::string& name, const std::function<std::string()>& make) {
  if (!std::filesystem::exists(folder / name)) folder.write(name, make());
  return name;
}

// Bytes after the end of a picture make it another file, which no cache can know to be the same.
std::string copy_of(const Scratch& folder, const std::string& name, int card,
                    const std::function<std::string()>& make) {
  return once(folder, fmt::format("{}-{}", card, name),
              [&] { return read_text(folder / once(folder, name, make)) + std::to_string(card); });
}

assets::Bitmap painting(int width, int height, unsigned seed) {
  assets::Bitmap bitmap(width, height);
  std::minstd_rand grain(seed + 1);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const auto level = [&](unsigned slope) {
        const unsigned wave = (x / 9 * slope + y / 4 + seed * 37) % 400;
        return std::min(wave, 400 - wave) + grain() % 8;
      };
      bitmap.row(y)[x] = assets::pack_pixel(level(1), level(2), level(3));
    }
  }
  return bitmap;
}

std::string avif(const Scratch& folder, int card, unsigned width, unsigned height) {
  return copy_of(folder, "art.avif", card, [&] {
    const Outcome made =
        shell(fmt::format("{} --speed 10 {} {}", kAvifMaker,
                          folder.write("art.jpg", photograph(0, width, height)), folder / "made.avif"));
    if (made.status != 0) throw std::runtime_error(made.err);
    return read_text(folder / "made.avif");
  });
}

}  // namespace

std::string small_photograph(const Scratch& folder, int card) {
  return once(folder, fmt::format("{}.jpg", card), [&] { return photograph(card); });
}

std::string huge_photograph(const Scratch& folder, int card) {
  return copy_of(folder, "huge.jpg", card, [] { return photograph(0, 5656, 4243); });
}

std::string large_png(const Scratch& folder, int card) {
  return copy_of(folder, "large.png", card, [] {
    assets::Bitmap bitmap = painting(3000, 2250, 0);
    bitmap.opaque = true;
    return png::encode_png(bitmap, 300);
  });
}

std::string cmyk_tiff(const Scratch& folder, int card) {
  return copy_of(folder, "cmyk.tif", card, [] {
    constexpr std::uint32_t kWidth = 1600;
    constexpr std::uint32_t kHeight = 1200;
    constexpr std::uint32_t kBytes = 4 * kWidth * kHeight;
    std::string tiff("II*\0", 4);
    const auto add = [&](std::uint32_t number, int bytes) {
      for (int i = 0; i < bytes; ++i) tiff += static_cast<char>(number >> 8 * i);
    };
    add(8 + kBytes, 4);
    const assets::Bitmap bitmap = painting(kWidth, kHeight, 0);
    for (int y = 0; y < bitmap.height; ++y) {
      for (int x = 0; x < bitmap.width; ++x) add(~bitmap.row(y)[x], 4);
    }
    // Width, height, bits, inks, the pixels' offset, channels and the pixels' length.
    constexpr std::uint32_t kTags[][2] = {{256, kWidth}, {257, kHeight}, {258, 8},     {262, 5},
                                          {273, 8},      {277, 4},       {279, kBytes}};
    add(std::size(kTags), 2);
    for (const auto& [tag, value] : kTags) {
      for (const std::uint32_t word : {tag | 4U << 16, 1U, value}) add(word, 4);
    }
    add(0, 4);
    return tiff;
  });
}

std::string small_avif(const Scratch& folder, int card) { return avif(folder, card, 1200, 900); }
std::string large_avif(const Scratch& folder, int card) { return avif(folder, card, 3000, 2250); }

Picture in_turn(const Picture& picture, int count) {
  return [=](const Scratch& folder, int card) { return picture(folder, card % count); };
}

std::string linked_photograph(const Scratch& folder, int card) {
  std::string name = fmt::format("link-{}.jpg", card);
  std::filesystem::create_hard_link(folder / small_photograph(folder, 0), folder / name);
  return name;
}

std::string loosely_named(const Scratch& folder, int card) {
  return to_upper(small_photograph(folder, card));
}

std::string drawing(const Scratch& folder, int card) {
  return once(folder, fmt::format("{}.svg", card), [&] {
    std::minstd_rand random(card + 1);
    const auto below = [&](unsigned limit) { return random() % limit; };
    std::string svg = fmt::format(
        R"x(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"><linearGradient id="sky" x2="0" y2="1">)x"
        R"x(<stop stop-color="#{:06x}"/><stop offset="1" stop-color="#fed"/></linearGradient>)x"
        R"x(<rect width="400" height="300" fill="url(#sky)"/>)x",
        below(1 << 24));
    for (int shape = 0; shape < 30; ++shape) {
      svg += fmt::format(R"(<path id="s{}" d="M{} {}q{} -60 70 0t-20 {}z" fill="#{:06x}" stroke="#222"/>)",
                         shape, below(340), below(260), below(70), below(50), below(1 << 24));
    }
    return svg + "</svg>";
  });
}

std::string drawing_part(const Scratch& folder, int card) { return drawing(folder, card) + "#s7"; }

std::string png_frame(unsigned seed) {
  assets::Bitmap frame = painting(1488, 2079, seed);
  for (int y = 240; y < 1130; ++y) std::fill(frame.row(y) + 100, frame.row(y) + 1388, 0);
  return png::encode_png(frame, 600);
}

}  // namespace cardlathe::test
