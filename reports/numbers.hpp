// Numbers as people read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "solvers/vocabulary.hpp"

namespace standoff::reports {

struct NumberFormat {
  enum class Style : std::uint8_t {
    Fixed,
    /// With a plus sign where positive.
    Signed,
    Percent,
    /// A percentage. Zero is a dot, so that the actions in use stand out.
    Probability,
  };
  Style style = Style::Fixed;
  int decimals = 4;

  static constexpr NumberFormat fixed(int decimals) { return {Style::Fixed, decimals}; }
  static constexpr NumberFormat with_sign(int decimals) { return {Style::Signed, decimals}; }
  static constexpr NumberFormat percent(int decimals) { return {Style::Percent, decimals}; }
  static constexpr NumberFormat probability(int decimals) { return {Style::Probability, decimals}; }

  [[nodiscard]] constexpr NumberFormat finer(int more) const { return {style, decimals + more}; }
  /// With as many significant digits for payoffs of that power of ten as this has for ones near 1.
  [[nodiscard]] NumberFormat for_magnitude(double magnitude) const;
};

/// Never "-0.00".
std::string format_number(double number, NumberFormat format);

/// To the digits of that format.
Bounds round_outwards(Bounds interval, NumberFormat format);

/// "[lower, upper]" in that format, rounded outwards.
std::string format_interval(Bounds interval, NumberFormat format);

/// Such as "0.31 [0.29, 0.33]"; either part may be missing.
std::string format_reading(std::optional<double> value, std::optional<Bounds> interval,
                           NumberFormat format);

/// The shortest text that reads back as the same number, such as "1e-9".
std::string format_shortest(double number);

/// Two significant digits, rounded up, so that a bound stays a bound.
std::string format_at_most(double bound);

/// "[lower, upper]", rounded outwards, with enough digits to tell the ends apart. `magnitude` is
/// the power of ten that the game's payoffs are of.
std::string format_bounds(Bounds bounds, double magnitude = 1);

}  // namespace standoff::reports
