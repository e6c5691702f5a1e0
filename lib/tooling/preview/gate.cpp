#include "tooling/preview/gate.h"

#include <fmt/format.h>
#include <random>

#include "base/hash.h"

namespace cardlathe::preview {
namespace {

// As the first step of a path: `/`, 128 random bits in hex, and `/`.
std::string new_token() {
  std::random_device random;
  return fmt::format("/{:08x}{:08x}{:08x}{:08x}/", random(), random(), random(), random());
}

// Digests are compared, so that the time taken says nothing of the token.
bool holds(const Request& request, const std::string& token) {
  return sha256_hex(request.path.substr(0, token.size())) == sha256_hex(token);
}

Response with_safeguards(Response response) {
  response.headers.insert(
      response.headers.end(),
      {{"Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  return response;
}

}  // namespace

Gate::Gate() : token_(new_token()), one_time_token_(new_token()) {}

std::string Gate::address() const { return fmt::format("http://127.0.0.1:{}{}", port_.load(), token_); }

std::string Gate::one_time_address() const {
  return fmt::format("http://127.0.0.1:{}{}", port_.load(), one_time_token_);
}

bool Gate::is_from_page(const Request& request) const {
  const auto host = request.headers.find("host");
  const auto origin = request.headers.find("origin");
  if (host == request.headers.end()) return false;
  const std::string port = port_ == 80 ? "" : fmt::format(":{}", port_.load());
  return (host->second == "127.0.0.1" + port || host->second == "localhost" + port) &&
         (origin == request.headers.end() || origin->second == "http://" + host->second);
}

Response Gate::pass(Request request, const HttpServer::Handler& serve) {
  if (is_from_page(request) && holds(request, token_)) {
    request.path.erase(0, token_.size());
    return with_safeguards(serve(request));
  }
  if (is_from_page(request) && holds(request, one_time_token_) && !one_time_token_is_spent_.exchange(true))
    return with_safeguards({.status = HttpStatus::see_other, .headers = {{"Location", token_}}});
  return with_safeguards({.status = HttpStatus::forbidden,
                          .body = "Open the whole address that `cardrender preview` printed.\n"});
}

}  // namespace cardlathe::preview
