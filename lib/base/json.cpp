#include "base/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/json_writer.h"
#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

// Receives nlohmann's SAX events.
class TreeBuilder {
 public:
  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::Object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::Array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    Json::Object& members = *open_.back().object();
    if (members.empty()) members.reserve(8);
    members.push_back({name, {}});
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    // The library's text is "[id] parse error at ...: syntax error while ... - CAUSE".
    std::string_view cause = error.what();
    for (const std::string_view lead : {"] ", " - "}) {
      if (const std::size_t at = cause.find(lead); at != std::string_view::npos)
        cause.remove_prefix(at + lead.size());
    }
    error_ = {abbreviate(cause, 160), static_cast<std::uint32_t>(position > 0 ? position - 1 : 0)};
    return false;
  }

  Json take_root() { return std::move(root_); }
  const JsonError& error() const { return error_; }

 private:
  bool add(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Json::Array* array = open_.back().array()) {
      array->push_back(std::move(value));
    } else {
      open_.back().object()->back().value = std::move(value);
    }
    return true;
  }
  bool open(Json container) {
    if (open_.size() == kMaxJsonDepth) {
      error_.message = fmt::format("values nest deeper than the limit of {}", kMaxJsonDepth);
      return false;
    }
    open_.push_back(std::move(container));
    return true;
  }
  bool close() {
    Json container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  std::vector<Json> open_;
  Json root_;
  JsonError error_;
};

}  // namespace

Json::Json(Object value) : value_(std::move(value)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

std::string_view Json::type_name() const {
  constexpr std::array kNames = {"null", "true or false", "a number", "a string", "a list", "an object"};
  return kNames[value_.index()];
}

const Json* Json::find(std::string_view key) const {
  const Object* members = object();
  if (members == nullptr) return nullptr;
  const auto found =
      std::find_if(members->rbegin(), members->rend(), [&](const Member& m) { return m.key == key; });
  return found == members->rend() ? nullptr : &found->value;
}

const Json& Json::operator[](std::string_view key) const {
  static const Json kNull;
  const Json* found = find(key);
  return found != nullptr ? *found : kNull;
}

void Json::write(JsonWriter& writer) const {
  if (const Array* items = array()) {
    writer.begin_array();
    for (const Json& item : *items) item.write(writer);
    writer.end_array();
  } else if (const Object* members = object()) {
    writer.begin_object();
    for (const Member& member : *members) member.value.write(writer.key(member.key));
    writer.end_object();
  } else if (string() != nullptr) {
    writer.value(*string());
  } else if (number() != nullptr) {
    writer.value(*number());
  } else if (boolean() != nullptr) {
    writer.value(*boolean());
  } else {
    writer.null();
  }
}

std::string Json::dump() const {
  std::string text;
  JsonWriter writer(text);
  write(writer);
  return text;
}

bool Json::operator==(const Json& other) const {
  if (value_.index() != other.value_.index()) return false;
  if (const Object* members = object()) {
    return members->size() == other.object()->size() &&
           std::ranges::all_of(*members, [&](const Member& member) {
             const Json* twin = other.find(member.key);
             return twin != nullptr && *twin == member.value;
           });
  }
  if (array() != nullptr) return *array() == *other.array();
  if (string() != nullptr) return *string() == *other.string();
  if (number() != nullptr) return *number() == *other.number();
  return is_null() || *boolean() == *other.boolean();
}

Result<Json, JsonError> parse_json(std::string_view text) {
  TreeBuilder builder;
  if (!nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder)) return builder.error();
  return builder.take_root();
}

}  // namespace cardlathe::inline base
