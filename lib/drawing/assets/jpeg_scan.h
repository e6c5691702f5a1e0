// Tells that a plain JPEG's one scan is whole by stepping over its codes, in under half the time of decoding.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cardlathe::assets {

// As the file gives it, once libjpeg has accepted it.
struct HuffmanCode {
  std::span<const std::uint8_t, 16> counts;  // Of the codes of each length.
  const std::uint8_t* symbols;
};

struct JpegScan {
  struct Block {
    HuffmanCode dc;
    HuffmanCode ac;
  };

  std::vector<Block> unit;  // The blocks that repeat.
  std::size_t units = 0;
  std::size_t restart_interval = 0;  // In units; 0 for none.
  std::string_view bytes;            // From its first code to the end of the file.
};

// Whether it holds just its blocks. If not, libjpeg may still be able to read it.
bool is_whole(const JpegScan& scan);

}  // namespace cardlathe::assets
