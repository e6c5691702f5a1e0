// Writes the IR as JSON Lines. docs/reference/ir.md has the format.
#pragma once

#include <iosfwd>
#include <memory>
#include <variant>

#include "ir/deck.h"

namespace cardlathe::ir {

// With `embed`, every resource travels as bytes rather than as a path.
std::unique_ptr<Sink> make_writer(std::ostream& out, bool embed);

// One node as the IR writes it, with resources and fonts by their names.
std::string node_json(const Node& node);

// Equal for faces that draw alike: resources count by content, and source positions not at all.
Hash face_hash(const Nodes& face, const Stock& stock);

// Tells whether two faces draw alike, without holding their nodes or reading a file before it must.
struct FaceSketch {
  Hash outline;  // Of all but the content of the resources.
  std::vector<std::variant<Hash, ResourceRef>> resources;

  // It reads the files of both, if nothing else tells them apart.
  bool shows_the_same(const FaceSketch& other) const;
};
FaceSketch sketch_of(const Nodes& face);

}  // namespace cardlathe::ir
