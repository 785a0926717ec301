#include "games/common/options.hpp"

#include <algorithm>
#include <filesystem>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {

Options::Options(std::string owner, std::string_view text, std::span<const OptionHelp> known)
    : Options(std::move(owner), text) {
  require_known(known);
}

Options::Options(std::string owner, std::string_view text) : owner_(std::move(owner)) {
  for (text = trim(text); !text.empty();) {
    const std::size_t equals = text.find_first_of("=,");
    const std::string_view name = trim(text.substr(0, equals));
    if (equals == std::string_view::npos || text[equals] != '=') {
      throw InputError("{}: '{}' is not an option; write name=value, with commas between options",
                       owner_, name);
    }
    text = trim(text.substr(equals + 1));
    std::size_t end = std::min(text.find(','), text.size());
    std::string_view value = trim(text.substr(0, end));
    if (text.starts_with('"') || text.starts_with('\'')) {
      const std::size_t close = text.find(text.front(), 1);
      if (close == std::string_view::npos) {
        throw InputError("{} lacks its closing quote", place_of(name));
      }
      value = text.substr(1, close - 1);
      end = close + 1;
      if (end < text.size() && text[end] != ',') {
        throw InputError("{} needs a comma after its closing quote", place_of(name));
      }
    }
    if (this->text(name)) throw InputError("{} is given twice; keep one", place_of(name));
    values_.emplace_back(name, value);
    text = trim(text.substr(std::min(end + 1, text.size())));
  }
}

void Options::require_known(std::span<const OptionHelp> known) const {
  for (const auto& [name, value] : values_) {
    if (known.empty()) throw InputError("{} takes no options; remove '{}'", owner_, name);
    if (std::ranges::find(known, name, &OptionHelp::name) != known.end()) continue;
    std::vector<std::string> names;
    for (const OptionHelp& option : known) names.push_back(option.name);
    throw InputError("{}: unknown option '{}'; {}", owner_, name, suggest(name, names));
  }
}

std::string Options::place_of(std::string_view name) const {
  return fmt::format("{}: {}", owner_, name);
}

std::optional<std::string> Options::text(std::string_view name) const {
  for (const auto& [key, value] : values_) {
    if (key == name) return value;
  }
  return std::nullopt;
}

std::optional<int> Options::integer(std::string_view name, Range<int> range) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  return static_cast<int>(read_integer(place_of(name), *value, {range.least, range.most}));
}

std::optional<double> Options::real(std::string_view name, Range<double> range) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  return read_real(place_of(name), *value, range);
}

std::optional<std::size_t> Options::choice(std::string_view name,
                                           std::span<const std::string> choices) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  return read_choice(place_of(name), *value, choices);
}

std::string Options::with(std::string_view name, std::string_view value) const {
  std::string list;
  for (const auto& [key, own] : values_) {
    const bool is_plain = own.find_first_of(",\"'") == own.npos && trim(own) == own;
    const bool has_both = own.find('"') != own.npos && own.find('\'') != own.npos;
    const std::string_view quote = is_plain || has_both        ? ""
                                   : own.find('"') == own.npos ? "\""
                                                               : "'";
    if (key != name) list += fmt::format("{0}={1}{2}{1},", key, quote, own);
  }
  return fmt::format("{}{}={}", list, name, value);
}

std::optional<Named> split_file(std::string_view text) {
  std::error_code ignored;
  if (std::filesystem::exists(text, ignored)) return Named{text, {}};
  for (std::size_t colon = text.find(':'); colon != text.npos; colon = text.find(':', colon + 1)) {
    const std::filesystem::path path = text.substr(0, colon);
    if (path.has_extension() && exists(path, ignored)) {
      return Named{text.substr(0, colon), text.substr(colon + 1)};
    }
  }
  return std::nullopt;
}

Named split_options(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return {text, {}};
  return {text.substr(0, colon), text.substr(colon + 1)};
}

std::optional<bool> to_on_off(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  return std::nullopt;
}

bool read_on_off(std::string_view what, std::string_view text) {
  if (const std::optional<bool> is_on = to_on_off(text)) return *is_on;
  throw InputError("{} must be on or off, not '{}'", what, text);
}

}  // namespace standoff
