// Downloads for `--fetch`. libcurl is loaded by the first one, so no program pays for it at start.
#pragma once

#include <set>
#include <string>

#include "base/files.h"

struct sockaddr;

namespace cardlathe::inline base {

struct FetchLimits {
  std::size_t bytes = std::size_t{64} << 20;
  double seconds = 60;  // For one try, and for one wait that a server asks for.
  long redirects = 5;
  int tries = 4;
  double pace = 0.1;  // Seconds between requests to one host. It trebles before each further try.
};

// HTTP and HTTPS only. The file appears whole or not at all. Any thread may call it: requests to one host
// take turns on one connection, keep the pace, and are tried again while the server is busy, as `Retry-After`
// says.
Status fetch(const std::string& url, const Path& file, const FetchLimits& limits = {});
// The same, into memory.
Result<std::string> download(const std::string& url, const FetchLimits& limits = {});

// Whether fetch() failed as it does for a file that only its owner may see.
bool may_be_private(const Failure& failure);

// The downloads of one command. A file is fetched once, however many Sheets or rounds of `--watch` read it.
class Downloads {
 public:
  Status fetch_once(const std::string& url, const Path& file);

 private:
  std::set<Path> fresh_;
};

// Which addresses one download may connect to. A stranger's sheet must not be able to read what a CI
// machine's link-local services know, nor a public server redirect into the user's own network.
class AddressPolicy {
 public:
  bool admits(const sockaddr& address);

 private:
  bool reached_public_ = false;
};

}  // namespace cardlathe::inline base
