#include "frontend/goblin/data/project_file.h"

#include "base/address.h"
#include "base/json_source.h"
#include "base/strings.h"

namespace cardlathe::goblin {
namespace {

bool is_row(const Json& row) {
  return row.object() != nullptr && std::ranges::all_of(*row.object(), [](const Json::Member& cell) {
           return cell.value.string() != nullptr;
         });
}

Status read_sheets(const Json& sheets, ProjectFile& project) {
  if (sheets.is_null()) return Done();
  if (sheets.object() == nullptr) return Failure{"`sheets` must be an object"};
  for (const auto& [name, sheet] : *sheets.object()) {
    const Json::Array* rows = sheet["rows"].array();
    if (rows == nullptr)
      return Failure{fmt::format("the sheet `{}` needs a list of `rows`", abbreviate(name))};
    if (const auto bad = std::ranges::find_if_not(*rows, is_row); bad != rows->end()) {
      return Failure{fmt::format("row {} of the sheet `{}` must be an object of strings",
                                 bad - rows->begin() + 1, abbreviate(name))};
    }
    project.sheets[name] = *rows;
  }
  return Done();
}

Status read_assets(const Json& assets, ProjectFile& project) {
  if (assets.object() == nullptr) return Failure{"version 2 needs an `assets` object"};
  for (const auto& [name, asset] : *assets.object()) {
    const std::string* mime = asset["mime"].string();
    if (mime == nullptr || !mime->starts_with("image/")) {
      return Failure{
          fmt::format("the asset `{}` needs a `mime` type that starts with `image/`", abbreviate(name))};
    }
    const std::string* encoded = asset["bytes"].string();
    std::optional<std::string> bytes = encoded != nullptr ? decode_base64(*encoded) : std::nullopt;
    if (!bytes) return Failure{fmt::format("the asset `{}` needs `bytes` in Base64", abbreviate(name))};
    project.assets[name] = Bytes(std::move(*bytes));
  }
  return Done();
}

bool is_font_name(std::string_view name) {
  constexpr std::size_t kLongest = 64;
  return !name.empty() && name.size() <= kLongest && is_ascii_letter(name[0]) &&
         std::ranges::all_of(name, [](char c) { return is_word_character(c) || c == '-'; });
}

std::optional<ProjectFont> read_font(const Json& source) {
  if (const std::string* url = source["url"].string(); url != nullptr && is_url(*url))
    return ProjectFont{*url};
  constexpr std::string_view kEncoding = ";base64,";
  const std::string* data = source["dataUrl"].string();
  const std::size_t at = data != nullptr ? data->find(kEncoding) : std::string::npos;
  if (at == std::string::npos) return std::nullopt;
  std::optional<std::string> bytes = decode_base64(std::string_view(*data).substr(at + kEncoding.size()));
  if (!bytes) return std::nullopt;
  return ProjectFont{.bytes = Bytes(std::move(*bytes))};
}

void read_fonts(const Json& fonts, ProjectFile& project) {
  if (fonts.array() == nullptr) return;
  for (const Json& record : *fonts.array()) {
    const std::string name = record["name"].string() != nullptr ? *record["name"].string() : "";
    if (std::optional<ProjectFont> font = is_font_name(name) ? read_font(record["source"]) : std::nullopt) {
      project.fonts[name] = std::move(*font);
    } else {
      project.malformed_fonts.push_back(name);
    }
  }
}

Status read_parts(const Json& json, ProjectFile& project) {
  const double* version = json["version"].number();
  if (version == nullptr || (*version != 1 && *version != 2)) return Failure{"its `version` must be 1 or 2"};
  if (json["code"].string() == nullptr) return Failure{"`code` must be a string"};
  project.code = *json["code"].string();
  if (const std::string* title = json["name"].string()) project.title = *title;
  read_fonts(json["fonts"], project);
  const Status sheets = read_sheets(json["sheets"], project);
  return sheets && *version == 2 ? read_assets(json["assets"], project) : sheets;
}

}  // namespace

std::optional<ProjectFile> read_project_file(const Source& source, Diagnostics& diagnostics) {
  const Result<Json, Diagnostic> json = parse_json_at(source, whole_json(source), kBadFile.id);
  if (!json) {
    diagnostics.add(json.error());
    return std::nullopt;
  }
  ProjectFile project{source.name()};
  const Status status = read_parts(*json, project);
  if (status) return project;
  diagnostics.add(
      diagnose(kBadFile, {source.name()}, "this is no CardGoblin project: " + status.error().message));
  return std::nullopt;
}

}  // namespace cardlathe::goblin
