// Whether a file from an earlier run is what this run would paint. Only content decides, never a file's time.
#pragma once

#include "output/folder/folder.h"
#include "render/card_job.h"

namespace cardlathe::render {

// Of this program and the libraries that were loaded when it was first asked for.
Hash build_fingerprint();

// For a file that shows `content`.
Hash recipe_key(const RenderOptions& options, const Hash& content);
folder::Recipe recipe_of(const Hash& key, const Drawn& drawn);
std::optional<folder::EarlierFile> find_unchanged(const folder::Folder& folder, const Hash& key,
                                                  const std::string& name);

// Says what is wrong with a face without painting it. Messages are not kept, since their places may move.
void report_problems(const CardJob& job, const FaceJob& face, const RenderOptions& options,
                     Diagnostics& diagnostics);

}  // namespace cardlathe::render
