// A value, or the reason why there is none. Bad input never throws.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace cardlathe::inline base {

// The message is a lower-case phrase that a diagnostic can quote.
struct Failure {
  std::string message;
};

template <class T, class Error = Failure>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &std::get<0>(state_); }
  const T* operator->() const { return &std::get<0>(state_); }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

struct Done {};
using Status = Result<Done>;

}  // namespace cardlathe::inline base
