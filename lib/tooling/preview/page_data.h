// The JSON that the page reads. page/types.js has the same shapes.
#pragma once

#include "drawing/layout/layout.h"
#include "tooling/preview/survey.h"

namespace cardlathe::preview {

std::string edition_json(const Edition& edition, bool may_edit);
std::string survey_json(const Survey& survey);
std::string shapes_json(const std::vector<layout::NodeBox>& boxes, const ir::SourceNotes& notes);

}  // namespace cardlathe::preview
