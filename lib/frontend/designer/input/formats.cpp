// Chooses the reader for a file of cards.
#include "base/read_input.h"
#include "base/strings.h"
#include "frontend/designer/input/record_stream.h"

namespace cardlathe::designer {
namespace {

// Up to this size JSON is held whole, so that a broken line spoils only its own card.
constexpr std::uintmax_t kHeldJsonBytes = std::uintmax_t{32} << 20;

constexpr std::pair<std::string_view, Format> kExtensions[] = {
    {".csv", Format::sheet}, {".tsv", Format::sheet},  {".xlsx", Format::sheet},     {".ods", Format::sheet},
    {".json", Format::json}, {".jsonl", Format::json}, {".gz", Format::json},        {".xml", Format::xml},
    {".dek", Format::xml},   {".cod", Format::xml},    {".mse-set", Format::mse_set}};

bool is_bulk_file(const Path& path) {
  std::error_code error;
  return ascii_lower(path.extension().native()) == ".gz" ||
         (std::filesystem::file_size(path, error) > kHeldJsonBytes && !error);
}

// Standard input has no name to go by.
std::optional<Format> format_of_piped(std::string_view bytes, const InputOptions& options) {
  const std::string_view start = trim(without_byte_order_mark(bytes));
  if (start.starts_with('{') || start.starts_with('[')) return Format::json;
  if (start.starts_with('<')) return Format::xml;
  return options.cards == nullptr ? std::optional(Format::sheet) : std::nullopt;
}

}  // namespace

std::optional<Format> format_of(const Path& path) {
  const std::string extension = ascii_lower(path.extension().native());
  const auto* known = std::ranges::find(kExtensions, extension, &std::pair<std::string_view, Format>::first);
  return known == std::end(kExtensions) ? std::nullopt : std::optional(known->second);
}

std::unique_ptr<Input> open_input(const InputOptions& options, Diagnostics& diagnostics) {
  std::optional<Format> format = format_of(options.path);
  if (format == Format::mse_set) return open_mse_set(options, diagnostics);
  if (format == Format::json && is_bulk_file(options.path))
    return keep_records(options, [](const SkimmedRecord&) { return true; }, diagnostics);
  std::optional<std::string> bytes = read_input(options.path, *options.files, diagnostics);
  if (!bytes) return nullptr;
  if (options.path == "-") format = format_of_piped(*bytes, options);
  const auto open = !format                  ? open_decklist
                    : format == Format::json ? open_json
                    : format == Format::xml  ? open_xml
                                             : open_sheet_input;
  return open(options, std::move(*bytes), diagnostics);
}

}  // namespace cardlathe::designer
