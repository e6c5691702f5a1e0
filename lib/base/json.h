// A JSON value that keeps its keys in order. Its parser is heavy to compile, so it stays in json.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.h"

namespace cardlathe::inline base {

class JsonWriter;

constexpr std::size_t kMaxJsonDepth = 400;

class Json {
 public:
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  Json();
  Json(bool value);
  Json(double value);
  Json(int value);
  Json(const char* value);
  Json(std::string value);
  Json(Array value);
  Json(Object value);
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  // Each gives null for a value of another type.
  const bool* boolean() const { return std::get_if<bool>(&value_); }
  const double* number() const { return std::get_if<double>(&value_); }
  const std::string* string() const { return std::get_if<std::string>(&value_); }
  const Array* array() const { return std::get_if<Array>(&value_); }
  const Object* object() const { return std::get_if<Object>(&value_); }
  Array* array() { return std::get_if<Array>(&value_); }
  Object* object() { return std::get_if<Object>(&value_); }
  bool is_null() const { return value_.index() == 0; }
  // "a number", "an object", ... for messages.
  std::string_view type_name() const;

  // The last member of that name, by linear search; null if there is none or this is no object.
  const Json* find(std::string_view key) const;
  // As find(), but a missing member is the null value, so that lookups chain.
  const Json& operator[](std::string_view key) const;

  void write(JsonWriter& writer) const;
  std::string dump() const;
  // Objects are equal whatever the order of their keys.
  bool operator==(const Json& other) const;

 private:
  std::variant<std::monostate, bool, double, std::string, Array, Object> value_;
};

struct Json::Member {
  std::string key;
  Json value;
};

// Clang needs Member complete before any constructor is defined.
inline Json::Json() = default;
inline Json::Json(bool value) : value_(value) {}
inline Json::Json(double value) : value_(value) {}
inline Json::Json(int value) : value_(static_cast<double>(value)) {}
inline Json::Json(const char* value) : value_(std::string(value)) {}
inline Json::Json(std::string value) : value_(std::move(value)) {}
inline Json::Json(Array value) : value_(std::move(value)) {}

struct JsonError {
  std::string message;
  std::uint32_t offset = 0;  // In bytes.
};

Result<Json, JsonError> parse_json(std::string_view text);

}  // namespace cardlathe::inline base
