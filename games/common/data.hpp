// A JSON value whose objects keep their order.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace standoff {

// NOLINTBEGIN(google-explicit-constructor): implicit conversions let documents read like JSON.
class Data {
 public:
  using Array = std::vector<Data>;
  using Object = std::vector<std::pair<std::string, Data>>;
  /// A double that is not finite is written as null: a bound that is not known.
  using Value =
      std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object>;

  Data() = default;
  Data(bool flag) : value_(flag) {}
  Data(std::integral auto number) : value_(static_cast<std::int64_t>(number)) {}
  Data(double number) : value_(number) {}
  Data(const char* text) : value_(std::string(text)) {}
  Data(std::string text) : value_(std::move(text)) {}
  Data(Array items) : value_(std::move(items)) {}
  Data(Object members) : value_(std::move(members)) {}
  template <class T>
  Data(const std::optional<T>& maybe) : Data(maybe ? Data(*maybe) : Data()) {}

  static Data array_of(const auto& items) { return Array(items.begin(), items.end()); }

  [[nodiscard]] const Value& value() const { return value_; }

 private:
  Value value_;
};
// NOLINTEND(google-explicit-constructor)

}  // namespace standoff
