// What a chart shows, with no word on size or colour. Every string is plain text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "reports/numbers.hpp"
#include "reports/table.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::reports {

struct NumberAxis {
  /// With the unit.
  std::string label;
  /// Of the values. Ticks take only its style.
  NumberFormat format = NumberFormat::fixed(2);
  /// The axis reaches at least these.
  std::vector<double> includes{};
};

struct NameAxis {
  std::string label;
  std::vector<std::string> names;
  /// Whether a reader can tell the names between two that are shown, as with numbers.
  bool is_ordered = false;

  /// The whole numbers from `first` on.
  static NameAxis counting(std::string label, int first, std::size_t count);
};

/// A number, what is known around it, or both. An infinite end is not known.
struct Reading {
  std::optional<double> value;
  std::optional<Bounds> interval{};
};

/// Readings along one axis, in a row for each name.
struct RangePlot {
  struct Row {
    std::string name;
    /// By series.
    std::vector<Reading> readings;
  };
  struct Reference {
    double value;
    std::string name;
  };

  NumberAxis axis;
  /// What the rows are.
  std::string subject;
  std::vector<Row> rows{};
  /// Needed only for more than one reading in a row.
  std::vector<std::string> series{};
  std::optional<Reference> reference{};
  /// Values are bars from zero, not dots.
  bool has_bars = false;
};

struct LinePlot {
  struct Line {
    std::string name;
    /// By position.
    std::vector<Reading> readings;
  };

  /// Its names are evenly spaced.
  NameAxis positions;
  NumberAxis axis;
  std::vector<Line> lines{};
};

/// Cells, row by row; some may be empty.
template <class Content>
struct CellMap {
  NameAxis rows;
  NameAxis columns;
  std::vector<std::optional<Content>> cells =
      std::vector<std::optional<Content>>(rows.names.size() * columns.names.size());

  std::optional<Content>& at(std::size_t row, std::size_t column) {
    return cells[row * columns.names.size() + column];
  }
};

struct Shade {
  double value = 0;
  std::optional<Bounds> interval{};
  /// In place of the value.
  std::optional<std::string> text{};
  bool is_outlined = false;
};

struct HeatMap : CellMap<Shade> {
  /// Negative values get a colour of their own.
  NumberAxis scale{};
  /// From no shade to the deepest. If empty, from zero to the largest value.
  std::optional<Bounds> shades{};
};

struct MixCell {
  /// A probability for each action.
  std::vector<double> mix;
  /// Another to compare it with, or empty.
  std::vector<double> other_mix{};
};

struct MixMap : CellMap<MixCell> {
  static constexpr std::size_t kMostActions = 8;
  std::vector<std::string> actions{};
  /// What the mixes are, if there are two.
  std::string name{};
  std::string other_name{};
};

/// The squares of a board, clockwise from its bottom right corner.
struct RingMap {
  std::vector<std::string> names;
  std::vector<double> values;
  NumberAxis scale;
};

/// A sequence to read off, in lines of ten.
struct TileMap {
  /// Their first letters differ.
  std::vector<std::string> names;
  std::vector<std::size_t> sequence;
};

using Plot = std::variant<RangePlot, LinePlot, HeatMap, MixMap, RingMap, TileMap>;

struct Chart {
  enum class Numbers : bool {
    /// Formats that cannot draw show a table in its place.
    Own,
    /// The document has a table of them anyway.
    Nearby,
  };

  std::string title;
  Plot plot;
  /// What kind its numbers are, in words that also suit a table of them.
  std::string caption;
  Numbers numbers = Numbers::Own;
  /// That table, which the terminal then shows too. Without it, one is made from the plot.
  std::optional<Table> table{};
  /// What only the drawing needs, such as the meaning of a line or a shade.
  std::string how_to_read{};

  [[nodiscard]] Chart read_as(std::string explanation) &&;
  /// The caption, and how to read it.
  [[nodiscard]] std::string caption_of_drawing() const;
};

/// The plot's numbers.
Table table_of(const Plot& plot);
/// What those numbers measure; empty where the table's headings say so.
std::string unit_of_table(const Plot& plot);

/// For a chart with room for only so many: the places of the largest weights above zero, in order.
std::vector<std::size_t> places_of_largest(std::span<const double> weights, std::size_t most);

/// With three or so digits for numbers up to this size.
NumberFormat format_up_to(double largest);

}  // namespace standoff::reports
