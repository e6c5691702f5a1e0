#include "frontend/sheet/decode.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

#include "base/handle.h"
#include "base/strings.h"
#include "frontend/sheet/codes.h"

namespace cardlathe::sheet {
namespace {

using Converter = Handle<UConverter, ucnv_close>;

// Appends what decodes to `text`, and tells whether that was all.
bool convert(UConverter* converter, std::string_view bytes, std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  std::u16string units;
  std::array<char16_t, 8192> chunk;
  const char* next = bytes.data();
  do {
    status = U_ZERO_ERROR;
    char16_t* end = chunk.data();
    ucnv_toUnicode(converter, &end, chunk.data() + chunk.size(), &next, bytes.data() + bytes.size(), nullptr,
                   true, &status);
    units.append(chunk.data(), end);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  icu::UnicodeString(false, units.data(), static_cast<int32_t>(units.size())).toUTF8String(text);
  return U_SUCCESS(status);
}

// `good` is the text before the fault.
Place place_after(const std::string& file, std::string good) {
  append_utf8(good, kReplacementCharacter);
  const Source source(file, std::move(good));
  const auto end = static_cast<std::uint32_t>(source.text().size());
  return source.place({end - 3, end});
}

}  // namespace

std::optional<Source> decode(const std::string& file, std::string bytes, const std::string& encoding,
                             Diagnostics& diagnostics) {
  UErrorCode status = U_ZERO_ERROR;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()), nullptr, &status);
  const std::string name = marked != nullptr ? marked : encoding.empty() ? "UTF-8" : encoding;
  std::string text;
  std::size_t fault = std::string::npos;
  if (name == "UTF-8") {
    text = std::move(bytes);
    fault = find_invalid_utf8(text).value_or(fault);
  } else if (const Converter converter{ucnv_open(name.c_str(), &status)}) {
    if (!convert(converter.get(), bytes, text)) fault = text.size();
  } else {
    diagnostics.add(fatal(code::kUsage, fmt::format("`--encoding {}` names no known encoding", name),
                          "common ones are windows-1252, macintosh, utf-16le and shift_jis"));
    return std::nullopt;
  }
  // No sheet holds a NUL, while UTF-16 that is read bytewise is full of them.
  fault = std::min(fault, text.find('\0'));
  if (fault == std::string::npos) return Source(file, std::move(text));
  diagnostics
      .error(kUndecodable, place_after(file, text.substr(0, fault)),
             "this is not {} text: save the sheet as UTF-8, or name its encoding with `--encoding`", name)
      .hint = "Excel's plain \"CSV\" is usually `--encoding windows-1252`; its \"CSV UTF-8\" needs no option";
  return std::nullopt;
}

}  // namespace cardlathe::sheet
