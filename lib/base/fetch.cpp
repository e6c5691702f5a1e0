#include "base/fetch.h"

#include <curl/curl.h>

#include <fmt/core.h>
#include <netinet/in.h>

#include "base/cannot_write.h"
#include "base/handle.h"
#include "base/on_demand.h"
#include "base/staged_file.h"
#include "base/strings.h"
#include "base/version.h"

namespace cardlathe::inline base {
namespace {

// Null if it is not installed.
void* libcurl() {
  static void* const kLibrary = load_library("libcurl.so.4");
  return kLibrary;
}

#define LIBCURL(name) ON_DEMAND(libcurl(), name)

void close_session(CURL* session) { LIBCURL(curl_easy_cleanup)(session); }

enum class Reach { link, local, internet };

Reach reach_of_ipv4(const std::uint8_t* bytes) {
  const int first = bytes[0];
  const int second = bytes[1];
  if (first == 169 && second == 254) return Reach::link;
  const bool local = first == 0 || first == 10 || first == 127 || (first == 172 && second >> 4 == 1) ||
                     (first == 192 && second == 168) || (first == 100 && second >> 6 == 1);
  return local ? Reach::local : Reach::internet;
}

Reach reach_of(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    return reach_of_ipv4(
        reinterpret_cast<const std::uint8_t*>(&reinterpret_cast<const sockaddr_in&>(address).sin_addr));
  }
  const in6_addr& ip = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  if (IN6_IS_ADDR_V4MAPPED(&ip)) return reach_of_ipv4(ip.s6_addr + 12);
  if (IN6_IS_ADDR_LINKLOCAL(&ip)) return Reach::link;
  const bool global_unicast = ip.s6_addr[0] >> 5 == 1;
  return global_unicast ? Reach::internet : Reach::local;
}

class Download {
 public:
  Download(const std::string& url, const FetchLimits& limits) : limits_(limits) {
    set(CURLOPT_URL, replace_all(url, " ", "%20").c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, limits.redirects);
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(limits.bytes));
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(limits.seconds * 1000));
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_USERAGENT, fmt::format("Cardlathe/{}", version()).c_str());
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_OPENSOCKETFUNCTION, &open_socket);
    set(CURLOPT_OPENSOCKETDATA, this);
  }

  Result<std::string> run() {
    if (!configured_) return Failure{"libcurl 7.85 or later is needed"};
    if (const CURLcode code = LIBCURL(curl_easy_perform)(session_.get()); code != CURLE_OK)
      return Failure{explain(code)};
    long status = 0;
    const char* type = nullptr;
    LIBCURL(curl_easy_getinfo)(session_.get(), CURLINFO_RESPONSE_CODE, &status);
    LIBCURL(curl_easy_getinfo)(session_.get(), CURLINFO_CONTENT_TYPE, &type);
    if (status != 200) return Failure{fmt::format("the server answered with status {}", status)};
    // Saved, a sharing or log-in page would stand in for the picture from then on.
    if (type != nullptr && ascii_lower(type).starts_with("text/html"))
      return Failure{"the server sent a web page; use the address of the file itself"};
    return std::move(body_);
  }

 private:
  void set(CURLoption option, auto value) {
    configured_ = configured_ && LIBCURL(curl_easy_setopt)(session_.get(), option, value) == CURLE_OK;
  }

  std::string explain(CURLcode code) const {
    if (code == CURLE_FILESIZE_EXCEEDED || code == CURLE_WRITE_ERROR)
      return fmt::format("it passes the download size limit of {:g} MiB",
                         static_cast<double>(limits_.bytes) / (1 << 20));
    if (code == CURLE_OPERATION_TIMEDOUT)
      return fmt::format("it passes the download time limit of {:g} seconds", limits_.seconds);
    if (code == CURLE_TOO_MANY_REDIRECTS)
      return fmt::format("it passes the limit of {} redirects", limits_.redirects);
    if (code == CURLE_UNSUPPORTED_PROTOCOL) return "only http and https are followed";
    if (code == CURLE_COULDNT_CONNECT && refused_address_)
      return "it leads to a link-local address, or from the internet to a private one";
    return ascii_lower(LIBCURL(curl_easy_strerror)(code));
  }

  // libcurl checks only the size that a server announces.
  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
    auto& download = *static_cast<Download*>(self);
    if (download.body_.size() + size > download.limits_.bytes) return 0;
    download.body_.append(bytes, size);
    return size;
  }

  static curl_socket_t open_socket(void* self, curlsocktype /*purpose*/, curl_sockaddr* address) {
    auto& download = *static_cast<Download*>(self);
    if (download.policy_.admits(address->addr))
      return socket(address->family, address->socktype, address->protocol);
    download.refused_address_ = true;
    return CURL_SOCKET_BAD;
  }

  FetchLimits limits_;
  Handle<CURL, close_session> session_{LIBCURL(curl_easy_init)()};
  bool configured_ = session_ != nullptr;
  AddressPolicy policy_;
  bool refused_address_ = false;
  std::string body_;
};

}  // namespace

bool AddressPolicy::admits(const sockaddr& address) {
  const Reach reach = reach_of(address);
  reached_public_ = reached_public_ || reach == Reach::internet;
  return reach == Reach::internet || (reach == Reach::local && !reached_public_);
}

Status fetch(const std::string& url, const Path& file, const FetchLimits& limits) {
  if (libcurl() == nullptr) return Failure{"libcurl is not installed"};
  const Result<std::string> body = Download(url, limits).run();
  if (!body) return body.error();
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  const Status written = write_file(file, *body);
  return written ? written : Failure{cannot_write(file, written.error()).message};
}

}  // namespace cardlathe::inline base
