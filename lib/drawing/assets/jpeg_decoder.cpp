#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
// libjpeg's headers need <cstdio> and this order.
#include <jpeglib.h>
// Its error codes.
#include <jerror.h>

#include "drawing/assets/decoders.h"
#include "drawing/assets/jpeg_scan.h"

namespace cardlathe::assets {
namespace {

// Each scan of a progressive file costs a pass over the picture; encoders write about ten.
constexpr int kMaxScans = 200;
constexpr int kMaxRowsPerPass = MAX_SAMP_FACTOR * 2 * DCTSIZE;

// Cameras pad a scan, or leave a few stray bytes after it. More than that are blocks which the decoder never
// came to, because damage put it out of step.
bool are_lost_blocks(std::span<const JOCTET> unread) {
  constexpr int kMostStrayBytes = 16;
  return std::ranges::count_if(unread, [](JOCTET byte) { return byte != 0 && byte != 0xFF; }) >
         kMostStrayBytes;
}

std::optional<ColorModel> model_of(J_COLOR_SPACE space) {
  switch (space) {
    case JCS_GRAYSCALE: return ColorModel::gray;
    case JCS_RGB: return ColorModel::rgb;
    case JCS_YCbCr: return ColorModel::ycbcr;
    case JCS_CMYK: return ColorModel::cmyk;
    case JCS_YCCK: return ColorModel::ycck;
    default: return std::nullopt;
  }
}

class JpegReader {
 public:
  explicit JpegReader(const Bytes& bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&errors_);
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    jpeg_.client_data = this;
    jpeg_create_decompress(&jpeg_);
    progress_.progress_monitor = on_progress;
    jpeg_.progress = &progress_;
  }
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;

  Result<PictureInfo> header() {
    JOCTET* profile = nullptr;
    unsigned profile_size = 0;
    const bool read = guarded([&] {
      jpeg_mem_src(&jpeg_, bytes_.data(), bytes_.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 2, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
      jpeg_read_icc_profile(&jpeg_, &profile, &profile_size);
    });
    PictureInfo header{PictureFormat::jpeg, {1.0 * jpeg_.image_width, 1.0 * jpeg_.image_height}};
    header.profile.assign(profile, profile + profile_size);
    std::free(profile);
    if (!read) return failure();
    const std::optional<ColorModel> model = model_of(jpeg_.jpeg_color_space);
    if (!model) return Failure{"the JPEG has an unknown colour space"};
    header.orientation = orientation();
    header.jpeg_channels = jpeg_.num_components;
    header.jpeg_is_portable =
        (model == ColorModel::gray || model == ColorModel::ycbcr) && jpeg_.arith_code == 0;
    return header;
  }

  Status start(int reduction) {
    const Result<PictureInfo> info = header();
    if (!info) return info.error();
    if (const Status allowed = check_pixel_limit(info->stored); !allowed) return allowed;
    jpeg_.raw_data_out = TRUE;
    jpeg_.dct_method = JDCT_ISLOW;
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = reduction;
    return guarded([this] { jpeg_start_decompress(&jpeg_); }) ? Status(Done{}) : failure();
  }

  // After start(). Nothing unless all of the picture is in one scan of Huffman codes.
  std::optional<JpegScan> only_scan() {
    if (jpeg_has_multiple_scans(&jpeg_) != 0 || jpeg_.arith_code != 0 || jpeg_.data_precision != 8 ||
        jpeg_.Se != DCTSIZE2 - 1)
      return std::nullopt;
    JpegScan scan{
        .units = std::size_t{jpeg_.MCUs_per_row} * jpeg_.MCU_rows_in_scan,
        .restart_interval = jpeg_.restart_interval,
        .bytes = {reinterpret_cast<const char*>(jpeg_.src->next_input_byte), jpeg_.src->bytes_in_buffer}};
    const auto code_of = [](const JHUFF_TBL* table) {
      return HuffmanCode{std::span(table->bits).subspan<1>(), table->huffval};
    };
    for (const int member : std::span(jpeg_.MCU_membership).first(jpeg_.blocks_in_MCU)) {
      const jpeg_component_info& component = *jpeg_.cur_comp_info[member];
      scan.unit.push_back({code_of(jpeg_.dc_huff_tbl_ptrs[component.dc_tbl_no]),
                           code_of(jpeg_.ac_huff_tbl_ptrs[component.ac_tbl_no])});
    }
    return scan;
  }

  // After start(). The planes stay subsampled: scaling them first leaves fewer pixels to convert.
  Result<Planes> pixels() {
    Planes planes{*model_of(jpeg_.jpeg_color_space)};
    for (int i = 0; i < jpeg_.num_components; ++i) planes.channels.push_back(plane_for(jpeg_.comp_info[i]));
    if (!guarded([&] { read_planes(planes); })) return failure();
    return planes;
  }

 private:
  static int block_size(const jpeg_component_info& component) {
#if JPEG_LIB_VERSION >= 70
    return component.DCT_h_scaled_size;
#else
    return component.DCT_scaled_size;
#endif
  }

  // The decoder writes whole blocks, so the rows reach beyond the picture.
  Plane plane_for(const jpeg_component_info& component) const {
    const int block = block_size(component);
    Plane plane(static_cast<int>(component.width_in_blocks) * block,
                static_cast<int>(jpeg_.total_iMCU_rows) * component.v_samp_factor * block);
    plane.width = static_cast<int>(component.downsampled_width);
    plane.height = static_cast<int>(component.downsampled_height);
    plane.extent = {
        1.0 * jpeg_.image_width * component.h_samp_factor * block / (jpeg_.max_h_samp_factor * DCTSIZE),
        1.0 * jpeg_.image_height * component.v_samp_factor * block / (jpeg_.max_v_samp_factor * DCTSIZE)};
    return plane;
  }

  void read_planes(Planes& planes) {
    std::array<std::array<JSAMPROW, kMaxRowsPerPass>, 4> rows{};
    std::array<JSAMPARRAY, 4> channels = {rows[0].data(), rows[1].data(), rows[2].data(), rows[3].data()};
    for (int pass = 0; jpeg_.output_scanline < jpeg_.output_height; ++pass) {
      for (int i = 0; i < jpeg_.num_components; ++i) {
        const int count = jpeg_.comp_info[i].v_samp_factor * block_size(jpeg_.comp_info[i]);
        for (int row = 0; row < count; ++row) rows[i][row] = planes.channels[i].rows[pass * count + row];
      }
      jpeg_read_raw_data(&jpeg_, channels.data(), kMaxRowsPerPass);
    }
    if (jpeg_has_multiple_scans(&jpeg_) == 0 && jpeg_.unread_marker == 0) check_unread(rest_of_scan());
  }

  std::span<const JOCTET> rest_of_scan() const {
    const std::span rest(jpeg_.src->next_input_byte, jpeg_.src->bytes_in_buffer);
    return {rest.begin(), std::ranges::adjacent_find(
                              rest, [](JOCTET first, JOCTET next) { return first == 0xFF && next != 0; })};
  }

  // What libjpeg has just warned that it passed over.
  std::span<const JOCTET> skipped() const {
    if (ran_out_) return {};
    const auto end = static_cast<std::size_t>(jpeg_.src->next_input_byte - bytes_.data());
    return std::span(bytes_.data(), end).last(std::min<std::size_t>(errors_.msg_parm.i[0], end));
  }

  void check_unread(std::span<const JOCTET> unread) {
    if (!are_lost_blocks(unread)) return;
    std::snprintf(message_.data(), message_.size(), "%zu bytes of its pixels make no sense", unread.size());
    std::longjmp(on_error_, 1);
  }

  int orientation() const {
    for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (marker->marker == JPEG_APP0 + 1 && data.starts_with("Exif")) return exif_orientation(data);
    }
    return 1;
  }

  // libjpeg reports errors by jumping back here, so `step` must own nothing.
  bool guarded(auto step) {
    if (setjmp(on_error_) != 0) return false;
    step();
    return true;
  }
  Failure failure() const {
    return {ran_out_ ? "the JPEG is cut short" : std::string("the JPEG is damaged: ") + message_.data()};
  }

  static JpegReader& reader_of(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }
  static void on_error(j_common_ptr jpeg) {
    jpeg->err->format_message(jpeg, reader_of(jpeg).message_.data());
    std::longjmp(reader_of(jpeg).on_error_, 1);
  }
  // Some warnings mean that pixels were lost. Others, such as a few stray bytes or a missing end mark, are
  // harmless.
  static void on_message(j_common_ptr jpeg, int level) {
    if (level >= 0) return;
    JpegReader& reader = reader_of(jpeg);
    const int code = jpeg->err->msg_code;
    reader.ran_out_ = reader.ran_out_ || code == JWRN_JPEG_EOF;
    const bool scans_lost = reader.ran_out_ && reader.jpeg_.progressive_mode != 0;
    if (scans_lost || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE) on_error(jpeg);
    if (code == JWRN_EXTRANEOUS_DATA && reader.jpeg_.input_scan_number > 0)
      reader.check_unread(reader.skipped());
  }
  static void on_progress(j_common_ptr jpeg) {
    JpegReader& reader = reader_of(jpeg);
    if (reader.jpeg_.input_scan_number <= kMaxScans) return;
    std::snprintf(reader.message_.data(), reader.message_.size(), "it passes the limit of %d scans",
                  kMaxScans);
    std::longjmp(reader.on_error_, 1);
  }

  const Bytes& bytes_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  bool ran_out_ = false;
  std::jmp_buf on_error_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
};

}  // namespace

Result<PictureInfo> inspect_jpeg(const Bytes& bytes) { return JpegReader(bytes).header(); }

Result<Planes> decode_jpeg(const Bytes& bytes, int reduction) {
  JpegReader reader(bytes);
  const Status started = reader.start(reduction);
  return started ? reader.pixels() : started.error();
}

Status check_jpeg(const Bytes& bytes) {
  JpegReader reader(bytes);
  // The smallest size is the cheapest.
  if (Status started = reader.start(DCTSIZE); !started) return started;
  if (const std::optional<JpegScan> scan = reader.only_scan(); scan && is_whole(*scan)) return Done{};
  const Result<Planes> planes = reader.pixels();
  return planes ? Status(Done{}) : planes.error();
}

}  // namespace cardlathe::assets
