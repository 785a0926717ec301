// A value in a user's JSON that knows where it stands, so that every fault names its place.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// Of a list or an object, and the lines of a record.
inline constexpr std::size_t kMostEntries = 5'000'000;

/// Every fault throws an InputError.
class JsonNode {
 public:
  /// `source` names the text in messages, such as "trace.jsonl:7".
  static JsonNode parse(std::string_view text, std::string source);

  /// Such as "state.json: jkp_model.counts.pedra".
  [[nodiscard]] std::string place() const;
  /// Says that this must be `expected`, and what it is instead.
  [[noreturn]] void refuse(std::string_view expected) const;

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;

  /// Of an object. A member that is null counts as missing.
  [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
  [[nodiscard]] JsonNode at(std::string_view key) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonNode>> members() const;
  [[nodiscard]] std::vector<JsonNode> items() const;

  /// A string, number or boolean, as it would be typed.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number(Range<double> range) const;
  [[nodiscard]] std::int64_t whole(Range<std::int64_t> range) const;
  [[nodiscard]] Move move() const;
  /// An object with a number for each move, named in either language. Given `missing`, a move may
  /// be left out.
  [[nodiscard]] PerMove per_move(Range<double> range, std::optional<double> missing = {}) const;

  /// What a string holds as JSON, since a browser stores only strings; any other value as it is.
  [[nodiscard]] JsonNode unpacked() const;

  /// Whether this is an object that standoff wrote, of that kind. Refuses a later format.
  [[nodiscard]] bool is_kind(std::string_view kind) const;
  void require_known_format() const;
  /// Says what this is instead of `wanted`, if it names its kind.
  void refuse_other_kind(std::string_view wanted) const;

 private:
  JsonNode(std::shared_ptr<const nlohmann::json> value, std::string source, std::string path)
      : value_(std::move(value)), source_(std::move(source)), path_(std::move(path)) {}
  [[nodiscard]] JsonNode child(const nlohmann::json& value, std::string_view step) const;
  void require_few_entries() const;

  /// Shares the ownership of the whole document.
  std::shared_ptr<const nlohmann::json> value_;
  std::string source_;
  std::string path_;
};

}  // namespace standoff::jokenpo
