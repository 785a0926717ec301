// A value in a user's JSON file that knows its place, so that every refusal names the field. Keeps
// nlohmann-json, which is slow to compile, in one file.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "games/common/files.hpp"
#include "games/common/text.hpp"

namespace standoff {

/// Every fault throws an InputError.
class JsonField {
 public:
  static constexpr std::size_t kMostItems = 5'000'000;
  static constexpr std::size_t kLongestText = 10'000;

  /// Refuses a later `format`.
  static JsonField read(const std::filesystem::path& path, const FileReader& reader);
  /// `file_name` may name a line too, as in "trace.jsonl:7".
  static JsonField parse(std::string_view text, std::string file_name);

  /// What a string holds as JSON, since a browser stores only strings; any other value as it is.
  [[nodiscard]] JsonField unpacked() const;

  /// A member that is null counts as absent.
  [[nodiscard]] std::optional<JsonField> find(std::string_view key) const;
  [[nodiscard]] JsonField operator[](std::string_view key) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonField>> members() const;
  [[nodiscard]] std::vector<JsonField> items(Range<std::size_t> count = {0, kMostItems}) const;

  /// Refuses a key that looks like a misspelling of an absent one. Others, such as notes, may stay.
  void expect_keys(std::initializer_list<std::string_view> known) const;
  /// Refuses a file that lacks the key and says that it is of some other kind than `wanted`.
  void expect_to_be(std::string_view wanted, std::string_view telling_key) const;

  /// Says what this is instead of `wanted`, if it names its kind.
  void refuse_other_kind(std::string_view wanted) const;
  /// Whether this is an object that standoff wrote, of that kind. Refuses a later `format`.
  [[nodiscard]] bool is_kind(std::string_view kind) const;

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;
  /// Numbers may be quoted, and whole ones may end in .0.
  [[nodiscard]] std::int64_t integer(Range<std::int64_t> range) const;
  [[nodiscard]] double real(Range<double> range) const;
  [[nodiscard]] bool flag() const;
  /// A string, trimmed, or a number as written.
  [[nodiscard]] std::string text(std::size_t longest = kLongestText) const;
  /// Case, spaces, hyphens and underscores do not matter.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

  [[nodiscard]] std::int64_t integer_or(std::string_view key, Range<std::int64_t> range,
                                        std::int64_t otherwise) const;
  [[nodiscard]] bool flag_or(std::string_view key, bool otherwise) const;

  /// Such as "mine.json: squares[3].price".
  [[nodiscard]] std::string place() const;
  /// `complaint` follows the place.
  [[noreturn]] void refuse(std::string_view complaint) const;
  /// Says that this must be `wanted`, and what it is instead.
  [[noreturn]] void refuse_value(std::string_view wanted) const;

 private:
  JsonField(std::shared_ptr<const nlohmann::json> value, std::string file_name, std::string path)
      : value_(std::move(value)), file_name_(std::move(file_name)), path_(std::move(path)) {}

  [[nodiscard]] JsonField child(const nlohmann::json& value, std::string path) const;
  [[nodiscard]] std::string path_to(std::string_view key) const;
  [[nodiscard]] const nlohmann::json& object() const;

  std::shared_ptr<const nlohmann::json> value_;
  std::string file_name_;
  std::string path_;
};

/// With its quotes.
std::string json_string(std::string_view text);

}  // namespace standoff
