#include "tooling/preview/preview.h"

#include <ostream>

#include "base/open_browser.h"
#include "tooling/preview/gate.h"
#include "tooling/preview/routes.h"

namespace cardlathe::preview {

void serve(const Options& options, Context& context, const std::function<bool()>& should_stop) {
  LiveSource source(options, context.streams);
  // Most likely the command line is wrong, which no edit mends.
  const std::shared_ptr<const Edition> first = source.edition();
  for (const Diagnostic& diagnostic : first->diagnostics) {
    if (diagnostic.severity == Severity::fatal && diagnostic.place.line == 0)
      context.reporter.report(diagnostic);
  }
  if (context.reporter.exit_status() == kExitUsage) return;

  Gate gate;
  Routes routes(source, options.may_edit);
  HttpServer server([&](const Request& request) {
    return gate.pass(request, [&](const Request& admitted) { return routes.answer(admitted); });
  });
  const Result<int> port = server.listen(options.port);
  if (!port) {
    return context.reporter.report(fatal(code::kUsage, "cannot serve the preview: " + port.error().message,
                                         options.port != 0 ? "leave --port out to take a free one" : ""));
  }
  gate.open(*port);
  context.streams.out << gate.address() << '\n' << std::flush;
  const bool opened = options.opens_browser && open_browser(gate.one_time_address());
  if (context.reporter.format() == DiagnosticFormat::text) {
    context.streams.err << (opened ? "" : "Open that address in a browser. ")
                        << "The page follows each save; Ctrl-C stops.\n"
                        << std::flush;
  }
  source.follow_saves(should_stop);
}

}  // namespace cardlathe::preview
