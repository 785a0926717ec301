#include "games/common/json_field.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"

namespace standoff {
namespace {

using nlohmann::json;

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

}  // namespace

JsonField JsonField::read(const std::filesystem::path& path, const FileReader& reader) {
  JsonField root = parse(reader.text(path), path.string());
  require_known_json_format(*root.value_, root.file_name_);
  return root;
}

JsonField JsonField::parse(std::string_view text, std::string file_name) {
  auto root = std::make_shared<const json>(parse_json(text, file_name));
  return {std::move(root), std::move(file_name), ""};
}

JsonField JsonField::unpacked() const {
  if (!value_->is_string()) return *this;
  return {parse(value_->get_ref<const std::string&>(), place()).value_, file_name_, path_};
}

JsonField JsonField::child(const json& value, std::string path) const {
  return {std::shared_ptr<const json>(value_, &value), file_name_, std::move(path)};
}

std::string JsonField::path_to(std::string_view key) const {
  return fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key);
}

const json& JsonField::object() const {
  if (!is_object()) refuse_value("an object in { }");
  return *value_;
}

bool JsonField::is_object() const {
  return value_->is_object();
}

bool JsonField::is_list() const {
  return value_->is_array();
}

bool JsonField::is_kind(std::string_view kind) const {
  require_known_json_format(*value_, file_name_);
  const std::optional<JsonField> own = is_object() ? find("kind") : std::nullopt;
  return own && own->value_->is_string() && own->text() == kind;
}

void JsonField::refuse_other_kind(std::string_view wanted) const {
  standoff::refuse_other_kind(*value_, file_name_, wanted);
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
  const auto found = object().find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return child(*found, path_to(key));
}

JsonField JsonField::operator[](std::string_view key) const {
  if (std::optional<JsonField> member = find(key)) return std::move(*member);
  throw InputError("{}: {} is missing; add it", file_name_, path_to(key));
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
  constexpr std::size_t kMostMembers = 1000;
  if (object().size() > kMostMembers) {
    refuse(fmt::format("has more than the limit of {} keys; leave some out",
                       with_commas(kMostMembers)));
  }
  std::vector<std::pair<std::string, JsonField>> all;
  for (const auto& [key, value] : object().items())
    all.emplace_back(key, child(value, path_to(key)));
  return all;
}

std::vector<JsonField> JsonField::items(Range<std::size_t> count) const {
  if (!value_->is_array()) refuse_value("a list in [ ]");
  if (value_->size() < count.least || value_->size() > count.most) {
    const std::string upper = count.most == count.least ? "" : fmt::format(" to {}", count.most);
    refuse(fmt::format("must have {}{} entries, not {}", count.least, upper, value_->size()));
  }
  std::vector<JsonField> all;
  for (const json& item : *value_)
    all.push_back(child(item, fmt::format("{}[{}]", path_, all.size())));
  return all;
}

void JsonField::expect_keys(std::initializer_list<std::string_view> known) const {
  for (const auto& [key, value] : members()) {
    if (key == "note" || std::ranges::count(known, key) > 0) continue;
    for (const std::string_view absent : known) {
      const std::string advice = suggest(key, std::array{std::string(absent)});
      const bool is_near = advice.ends_with('?') || letters_of(key) == letters_of(absent);
      if (is_near && !value_->contains(absent)) {
        value.refuse(fmt::format("is unknown; did you mean '{}'?", absent));
      }
    }
  }
}

void JsonField::expect_to_be(std::string_view wanted, std::string_view telling_key) const {
  if (!find(telling_key)) refuse_other_kind(wanted);
}

std::int64_t JsonField::integer(Range<std::int64_t> range) const {
  // Every range in use is exact in doubles.
  const std::optional<double> number = value_->is_structured() ? std::nullopt : to_real(text());
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(range.least) ||
      *number > static_cast<double>(range.most)) {
    refuse_value(fmt::format("a whole number from {} to {}", range.least, range.most));
  }
  return static_cast<std::int64_t>(*number);
}

double JsonField::real(Range<double> range) const {
  if (value_->is_structured()) refuse_value("a number");
  if (value_->is_number() && range.least <= *value_ && *value_ <= range.most) return *value_;
  return read_real(place(), text(), range);
}

bool JsonField::flag() const {
  return choice(std::array<std::string_view, 2>{"false", "true"}) == 1;
}

std::string JsonField::text(std::size_t longest) const {
  if (value_->is_structured() || value_->is_null()) refuse_value("text in quotes");

  if (!value_->is_string()) return value_->dump();
  const std::string_view text = trim(value_->get_ref<const std::string&>());
  if (text.size() > longest) {
    refuse(fmt::format("is longer than the limit of {} bytes; shorten it", with_commas(longest)));
  }
  return std::string(text);
}

std::size_t JsonField::choice(std::span<const std::string_view> names) const {
  const auto found = value_->is_structured()
                         ? names.end()
                         : std::ranges::find(names, letters_of(text()), letters_of);
  if (found == names.end()) {
    refuse_value(list_words(std::vector<std::string>(names.begin(), names.end()), "or"));
  }
  return static_cast<std::size_t>(found - names.begin());
}

std::int64_t JsonField::integer_or(std::string_view key, Range<std::int64_t> range,
                                   std::int64_t otherwise) const {
  const std::optional<JsonField> member = find(key);
  return member ? member->integer(range) : otherwise;
}

bool JsonField::flag_or(std::string_view key, bool otherwise) const {
  const std::optional<JsonField> member = find(key);
  return member ? member->flag() : otherwise;
}

std::string JsonField::place() const {
  return path_.empty() ? file_name_ : file_name_ + ": " + path_;
}

void JsonField::refuse(std::string_view complaint) const {
  throw InputError("{} {}", place(), complaint);
}

void JsonField::refuse_value(std::string_view wanted) const {
  constexpr std::size_t kShown = 40;
  const std::string found = value_->is_object()  ? "an object"
                            : value_->is_array() ? "a list"
                                                 : value_->dump().substr(0, kShown);
  refuse(fmt::format("must be {}, not {}", wanted, found));
}

std::string json_string(std::string_view text) {
  return json(text).dump(-1, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace);
}

}  // namespace standoff
