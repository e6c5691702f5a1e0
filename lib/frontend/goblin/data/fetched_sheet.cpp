#include "frontend/goblin/data/fetched_sheet.h"

#include "base/address.h"
#include "base/fetch.h"
#include "base/read_input.h"

namespace cardlathe::goblin {

Path saved_sheet(const Path& folder, std::string_view link) {
  return folder / fetched_name(sheet_download_url(link));
}

Result<Path, Diagnostic> fetch_sheet(const Path& folder, std::string_view link, const Fetch& fetch,
                                     Files& files) {
  Path saved = saved_sheet(folder, link);
  const Result<Path> real = files.resolve({}, saved.native());
  if (!real) return cannot_read(link, real.error().message);
  if (!fetch) {
    if (files.exists(*real)) return saved;
    return cannot_read(link, "it is not downloaded yet; run with --fetch to save it in the project");
  }
  const Status fetched = fetch(sheet_download_url(link), *real);
  if (fetched) return saved;
  Diagnostic failure = cannot_download(link, fetched.error());
  if (failure.hint.empty() && files.exists(*real))
    failure.hint = "without --fetch, the copy from the last download is read";
  return failure;
}

Diagnostic cannot_download(std::string_view link, const Failure& why) {
  Diagnostic failure = cannot_read(link, "the download failed: " + why.message);
  if (may_be_private(why)) {
    failure.hint =
        "if the sheet is private, share it so that it needs no sign-in: in Google Sheets, press Share and "
        "set General access to \"Anyone with the link\"";
  }
  return failure;
}

}  // namespace cardlathe::goblin
