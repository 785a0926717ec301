#include "games/tables/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "games/common/text.hpp"

namespace standoff::tables {

std::string text_of(const Scalar& value) {
  return std::visit([](const auto& content) { return fmt::format("{}", content); }, value);
}

std::string spell(const Scalar& value) {
  std::string text = text_of(value);
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  if (!text.empty() && trim(text) == text && text.find_first_of("#'[") != 0 &&
      std::ranges::none_of(text, is_control)) {
    return text;
  }
  std::string escaped;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    escaped += is_control(byte) || letter == '\\' ? fmt::format("\\x{:02x}", byte)
                                                  : std::string(1, letter);
  }
  return '[' + escaped + ']';
}

Scalar Legend::value_of(std::size_t field, int coordinate) const {
  return is_grid() ? std::int64_t{coordinate} : values[field][static_cast<std::size_t>(coordinate)];
}

std::optional<int> Legend::coordinate_of(std::size_t field, std::string_view text) const {
  const std::vector<Scalar>& known = values[field];
  std::vector<Scalar> readings{std::string(text)};
  if (text.size() >= 2 && text.starts_with('[') && text.ends_with(']')) {
    std::string inner;
    for (std::string_view rest = text.substr(1, text.size() - 2); !rest.empty();) {
      unsigned byte = 0;
      const bool is_escape = rest.size() >= 4 && rest.starts_with("\\x") &&
                             std::from_chars(&rest[2], &rest[3] + 1, byte, 16).ptr == &rest[3] + 1;
      inner += is_escape ? static_cast<char>(byte) : rest.front();
      rest.remove_prefix(is_escape ? 4 : 1);
    }
    readings.emplace(readings.begin(), std::move(inner));
  }
  if (const std::optional<std::int64_t> number = to_integer(text)) readings.emplace_back(*number);
  if (const std::string word = lower_case(text); word == "true" || word == "false") {
    readings.emplace_back(word == "true");
  }
  for (const Scalar& reading : readings) {
    const auto found = std::ranges::lower_bound(known, reading);
    if (found != known.end() && *found == reading) return static_cast<int>(found - known.begin());
  }
  return std::nullopt;
}

bool Legend::holds_integers(std::size_t field) const {
  // Integers sort first.
  return is_grid() || std::holds_alternative<std::int64_t>(values[field].back());
}

std::string Legend::own_column(std::string_view name) const {
  std::string heading(name);
  while (std::ranges::count(fields, heading) > 0) heading.insert(0, "game_");
  return heading;
}

std::string Legend::action_column(std::size_t action) const {
  constexpr std::array<std::string_view, 5> kOwn{"turn", "from_turn", "value", "seat", "action"};
  const std::string& name = actions[action].name;
  const bool is_taken =
      std::ranges::count(fields, name) > 0 || name.starts_with("p(") ||
      std::ranges::any_of(kOwn, [&](auto own) { return own_column(own) == name; });
  return is_taken ? "p(" + name + ")" : name;
}

}  // namespace standoff::tables
