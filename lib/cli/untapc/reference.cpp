#include <ostream>

#include "cli/untapc/untapc.h"
#include "frontend/untap/reference.h"

namespace cardlathe::cli {

Command untapc_reference_command() {
  return {"reference",
          "Prints every handler, read, effect and diagnostic code, as Markdown",
          {"untapc reference | less"},
          {},
          [](Context& context) {
            context.streams.out << untap::reference_page();
            return kExitDone;
          }};
}

}  // namespace cardlathe::cli
