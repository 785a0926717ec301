#include "games/jokenpo/files/json_node.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "games/common/input_error.hpp"
#include "games/common/json.hpp"

namespace standoff::jokenpo {
namespace {

using nlohmann::json;

std::string describe(const json& value) {
  constexpr std::size_t kShown = 40;
  if (value.is_structured()) return value.is_object() ? "an object" : "a list";
  const std::string text = value.dump(-1, ' ', true, json::error_handler_t::replace);
  return text.size() <= kShown ? text : text.substr(0, kShown) + "...";
}

}  // namespace

JsonNode JsonNode::parse(std::string_view text, std::string source) {
  auto value = std::make_shared<json>(parse_json(text, source));
  return {std::move(value), std::move(source), ""};
}

std::string JsonNode::place() const {
  return path_.empty() ? source_ : fmt::format("{}: {}", source_, path_);
}

void JsonNode::refuse(std::string_view expected) const {
  throw InputError("{} must be {}, not {}", place(), expected, describe(*value_));
}

bool JsonNode::is_object() const {
  return value_->is_object();
}

bool JsonNode::is_list() const {
  return value_->is_array();
}

JsonNode JsonNode::child(const json& value, std::string_view step) const {
  const bool needs_dot = !path_.empty() && !step.starts_with('[');
  return {{value_, &value}, source_, fmt::format("{}{}{}", path_, needs_dot ? "." : "", step)};
}

void JsonNode::require_few_entries() const {
  if (value_->size() <= kMostEntries) return;
  throw InputError("{} has more than the limit of {} entries; leave some out", place(),
                   with_commas(kMostEntries));
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
  if (!is_object()) refuse("an object");
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return child(*found, key);
}

JsonNode JsonNode::at(std::string_view key) const {
  if (std::optional<JsonNode> found = find(key)) return std::move(*found);
  throw InputError("{} lacks '{}'; add it", place(), key);
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
  if (!is_object()) refuse("an object");
  require_few_entries();
  std::vector<std::pair<std::string, JsonNode>> members;
  for (const auto& [key, value] : value_->items()) members.emplace_back(key, child(value, key));
  return members;
}

std::vector<JsonNode> JsonNode::items() const {
  if (!is_list()) refuse("a list");
  require_few_entries();
  std::vector<JsonNode> items;
  for (const json& item : *value_) items.push_back(child(item, fmt::format("[{}]", items.size())));
  return items;
}

std::string JsonNode::text() const {
  if (value_->is_structured() || value_->is_null()) refuse("a word or a number");
  return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

double JsonNode::number(Range<double> range) const {
  std::optional<double> number;
  if (value_->is_number()) number = value_->get<double>();
  if (value_->is_string()) number = to_real(trim(text()));
  if (number && range.least <= *number && *number <= range.most) return *number;
  refuse(fmt::format("a number from {:g} to {:g}", range.least, range.most));
}

std::int64_t JsonNode::whole(Range<std::int64_t> range) const {
  const double value = number({static_cast<double>(range.least), static_cast<double>(range.most)});
  if (value != std::floor(value)) refuse("a whole number");
  return static_cast<std::int64_t>(value);
}

Move JsonNode::move() const {
  if (const std::optional<Move> move = value_->is_string() ? to_move(text()) : std::nullopt) {
    return *move;
  }
  throw InputError("{} is {}, which is no move; {}", place(), describe(*value_), kHowToWriteMoves);
}

PerMove JsonNode::per_move(Range<double> range, std::optional<double> missing) const {
  std::array<std::optional<double>, 3> given;
  for (const auto& [key, value] : members()) {
    const std::optional<Move> move = to_move(key);
    if (!move) throw InputError("{}: '{}' is no move; {}", place(), key, kHowToWriteMoves);
    if (given[index_of(*move)])
      throw InputError("{} has {} twice; keep one", place(), name_of(*move));
    given[index_of(*move)] = value.number(range);
  }
  PerMove numbers{};
  for (std::size_t move = 0; move < 3; ++move) {
    if (!given[move] && !missing) {
      throw InputError("{} lacks a number for {} ({}); add it", place(), kMoveNames[move],
                       kPortugueseNames[move]);
    }
    numbers[move] = given[move].value_or(missing.value_or(0));
  }
  return numbers;
}

JsonNode JsonNode::unpacked() const {
  if (!value_->is_string()) return *this;
  return {parse(text(), place()).value_, source_, path_};
}

bool JsonNode::is_kind(std::string_view kind) const {
  const std::optional<JsonNode> own = is_object() ? find("kind") : std::nullopt;
  require_known_format();
  return own && own->value_->is_string() && own->text() == kind;
}

void JsonNode::require_known_format() const {
  require_known_json_format(*value_, source_);
}

void JsonNode::refuse_other_kind(std::string_view wanted) const {
  standoff::refuse_other_kind(*value_, source_, wanted);
}

}  // namespace standoff::jokenpo
