// What `--for` can name. A preset only sets ordinary flags, and those given beside it win.
#pragma once

#include <string_view>

#include "cli/cardrender/flags.h"

namespace cardlathe::cli {

struct Preset {
  std::string_view name;
  std::string_view always;
  std::string_view for_images;
  std::string_view for_pdf;
};

constexpr std::string_view kShopOptions =
    "--opaque --turn=portrait --min-dpi=200 --omit-errors --designed-backs";
constexpr std::string_view kMpcImages = "--products=mpc --safe=3.048 --default-backs";
constexpr std::string_view kMpcPdf = "--paper=card --bleed=3.048 --safe=3.048";

constexpr Preset kPresets[] = {
    {"screen", "--round-corners"},
    {"tgc", kShopOptions, "--products=tgc --safe=3.175", "--paper=card --bleed=3.175 --safe=3.175"},
    {"mpc", kShopOptions, kMpcImages, kMpcPdf},
    {"printerstudio", kShopOptions, kMpcImages, kMpcPdf},
    {"drivethru", kShopOptions, "--products=drivethru --safe=3.175 --format=jpeg --quality=95",
     "--paper=card --bleed=3.175 --safe=3.175 --order=back-front --default-backs --ink-limit=240"},
    {"tts", "--as=tts --turn=deck"},
    {"cockatrice", "--as=cockatrice --round-corners --omit-errors"},
    {"screentop", "--as=sheets --turn=deck"},
    {"tabletopia", "--max-side=2000 --opaque --turn=deck --default-backs --omit-errors"},
    {"untap", "--as=untap --omit-errors"},
    {"gallery", "--as=gallery --dpi=150 --format=webp --round-corners"},
    {"contact", "--as=contact --dpi=75 --round-corners"},
};

void apply_preset(RenderFlags& flags, render::Destination destination);

}  // namespace cardlathe::cli
