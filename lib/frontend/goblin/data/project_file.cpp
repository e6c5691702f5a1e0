#include "frontend/goblin/data/project_file.h"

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

Status read_parts(const Json& json, ProjectFile& project) {
  const double* version = json["version"].number();
  if (version == nullptr || (*version != 1 && *version != 2)) return Failure{"its `version` must be 1 or 2"};
  if (json["code"].string() == nullptr) return Failure{"`code` must be a string"};
  project.code = *json["code"].string();
  if (const std::string* title = json["name"].string()) project.title = *title;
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
