// Lists of options such as `turns=37,max-ammo=3`, as games, agents and --state take them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/common/text.hpp"

namespace standoff {

struct OptionHelp {
  std::string name;
  std::string default_value{};
  std::string meaning{};
};

/// Every fault throws an InputError.
class Options {
 public:
  /// `owner` is named in messages. A value that holds a comma is quoted with " or '. Names that
  /// are not `known`, and repeated ones, are refused.
  Options(std::string owner, std::string_view text, std::span<const OptionHelp> known);

  /// For an owner that learns its names later, and then calls `require_known`.
  Options(std::string owner, std::string_view text);
  void require_known(std::span<const OptionHelp> known) const;

  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<int> integer(std::string_view name, Range<int> range) const;
  [[nodiscard]] std::optional<double> real(std::string_view name, Range<double> range) const;
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name,
                                                  std::span<const std::string> choices) const;

  /// The list as text, with this option set or replaced.
  [[nodiscard]] std::string with(std::string_view name, std::string_view value) const;

 private:
  [[nodiscard]] std::string place_of(std::string_view name) const;

  std::string owner_;
  std::vector<std::pair<std::string, std::string>> values_;
};

/// `name:options`, split at the first colon.
struct Named {
  std::string_view name;
  std::string_view options;
};
Named split_options(std::string_view text);

/// `path:options`. An existing path is taken whole; otherwise options start at the colon after the
/// extension. Empty if there is no such file.
std::optional<Named> split_file(std::string_view text);

// Options that are on or off.

/// From on, true, yes or 1, or their opposites, in any case.
std::optional<bool> to_on_off(std::string_view text);

/// Throws an InputError that starts with `what`.
bool read_on_off(std::string_view what, std::string_view text);

}  // namespace standoff
