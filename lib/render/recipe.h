// Whether a file from an earlier run is what this run would paint. Only content decides, never a file's time.
#pragma once

#include "output/folder/folder.h"
#include "render/card_job.h"

namespace cardlathe::render {

// A hash of this program and the libraries that were loaded when it was first asked for.
Hash build_fingerprint();

// For a file that shows `content`.
Hash recipe_key(const Look& look, const Hash& content);
folder::Recipe recipe_of(const Hash& key, const FaceFacts& facts);
std::optional<folder::EarlierFile> find_unchanged(const folder::Folder& folder, const Hash& key,
                                                  const std::string& name);

}  // namespace cardlathe::render
