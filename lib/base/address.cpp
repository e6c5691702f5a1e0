#include "base/address.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.h"
#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

std::string_view without_query(std::string_view url) { return url.substr(0, url.find_first_of("?#")); }

// Such as `&resourcekey=0-x`, or nothing.
std::string parameter(std::string_view url, std::string_view name) {
  const std::string_view query = url.substr(0, url.find('#')).substr(without_query(url).size());
  for (const std::string_view pair : split(query.substr(query.empty() ? 0 : 1), "&")) {
    if (pair.substr(0, pair.find('=')) == name) return fmt::format("&{}", pair);
  }
  return {};
}

}  // namespace

bool is_url(std::string_view text) { return text.starts_with("http://") || text.starts_with("https://"); }

// The hash tells URLs apart; the end of the URL's path is for people.
std::string fetched_name(std::string_view url) {
  constexpr std::size_t kNameBytes = 60;
  std::string name(split(without_query(url), "/").back());
  std::erase_if(name, [](char c) { return !is_word_character(c) && c != '.' && c != '-'; });
  name.erase(0, name.size() - std::min(name.size(), kNameBytes));
  return fmt::format("fetched/{}-{}", sha256_hex(url).substr(0, 16), name);
}

// The path is /spreadsheets/d/ID/PAGE, with `u/1/` before the `d` for a second account, and `e/` after it for
// a sheet that is published to the web.
std::string sheet_download_url(std::string_view link) {
  link = trim(link);
  const std::vector<std::string_view> parts = split(without_query(link), "/");
  const auto service = std::ranges::find(parts, "spreadsheets");
  auto at = service;
  const auto next = [&] { return at == parts.end() || ++at == parts.end() ? std::string_view() : *at; };
  std::string_view part = next();
  if (part == "u" && !next().empty()) part = next();
  if (part != "d") return std::string(link);
  std::string_view id = next();
  const bool published = id == "e";
  if (published) id = next();
  const std::string_view page = next();
  const bool is_download = page == "export" || page == "gviz" || !parameter(link, "output").empty();
  if (id.empty() || is_download) return std::string(link);
  const std::string_view site = link.substr(0, service->data() - link.data());
  return published ? fmt::format("{}spreadsheets/d/e/{}/pub?output=xlsx", site, id)
                   : fmt::format("{}spreadsheets/d/{}/export?format=xlsx{}", site, id,
                                 parameter(link, "resourcekey"));
}

}  // namespace cardlathe::inline base
