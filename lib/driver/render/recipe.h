// Whether a file from an earlier run is what this run would paint. Only content decides, never a file's time.
#pragma once

#include "driver/render/card_job.h"
#include "output/folder.h"

namespace cardlathe::driver {

// Of this program and the libraries that were loaded when it was first asked for.
Hash build_fingerprint();

// For a file that shows `content`.
Hash recipe_key(const RenderOptions& options, const Hash& content);
output::Recipe recipe_of(const Hash& key, const Drawn& drawn);
std::optional<output::EarlierFile> find_unchanged(const output::Folder& folder, const Hash& key,
                                                  const std::string& name);

// Says what is wrong with a face without painting it. Messages are not kept, since their places may move.
void report_problems(const CardJob& job, const FaceJob& face, const RenderOptions& options,
                     Diagnostics& diagnostics);

}  // namespace cardlathe::driver
