#include "reports/chart.hpp"

#include <algorithm>
#include <cmath>
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

Cell reading_cell(const Reading& reading, NumberFormat format) {
  if (!reading.interval) return reading.value ? Cell(*reading.value) : Cell();
  return format_reading(reading.value, reading.interval, format);
}

Table numbers_in(const RangePlot& plot) {
  std::vector<Column> columns{{plot.subject}};
  for (const std::string& name : plot.series) columns.push_back({name, plot.axis.format});
  if (plot.series.empty()) columns.push_back({plot.axis.label, plot.axis.format});
  std::vector<Table::Row> rows;
  for (const auto& [name, readings] : plot.rows) {
    rows.push_back({name});
    for (const Reading& reading : readings) {
      rows.back().push_back(reading_cell(reading, plot.axis.format));
    }
  }
  return {std::move(columns), std::move(rows)};
}

Table numbers_in(const LinePlot& plot) {
  std::vector<Column> columns{{plot.positions.label}};
  std::vector<Table::Row> rows;
  for (const std::string& name : plot.positions.names) rows.push_back({name});
  for (const auto& [name, readings] : plot.lines) {
    columns.push_back({name, plot.axis.format});
    for (std::size_t index = 0; index < readings.size(); ++index) {
      rows[index].push_back(reading_cell(readings[index], plot.axis.format));
    }
  }
  return {std::move(columns), std::move(rows)};
}

/// The longer axis runs down the page.
Table numbers_in(const HeatMap& map) {
  constexpr std::size_t kMostColumns = 12;
  const std::size_t width = map.columns.names.size();
  const bool is_turned = width > std::max(kMostColumns, map.rows.names.size());
  const NameAxis& down = is_turned ? map.columns : map.rows;
  const NameAxis& across = is_turned ? map.rows : map.columns;
  std::vector<Column> columns{
      {down.label.empty() ? across.label : down.label + " \\ " + across.label}};
  for (const std::string& name : across.names) columns.push_back({name, map.scale.format});
  std::vector<Table::Row> rows;
  for (std::size_t row = 0; row < down.names.size(); ++row) {
    rows.push_back({down.names[row]});
    for (std::size_t column = 0; column < across.names.size(); ++column) {
      Cell& cell = rows.back().emplace_back();
      const auto& shade = map.cells[is_turned ? column * width + row : row * width + column];
      if (shade) cell = reading_cell({shade->value, shade->interval}, map.scale.format);
      if (shade && shade->text) cell = *shade->text;
    }
  }
  return {std::move(columns), std::move(rows)};
}

Table numbers_in(const MixMap& map) {
  const bool compares = !map.other_name.empty();
  std::vector<Column> columns{{map.rows.label}, {map.columns.label}};
  if (compares) columns.push_back({"mix"});
  for (const std::string& name : map.actions) {
    columns.push_back({name, NumberFormat::probability(1)});
  }
  const std::size_t width = map.columns.names.size();
  std::vector<Table::Row> rows;
  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const std::optional<MixCell>& cell = map.cells[index];
    if (!cell) continue;
    const auto add = [&](const std::string& name, const std::vector<double>& mix) {
      rows.push_back({map.rows.names[index / width], map.columns.names[index % width]});
      if (compares) rows.back().emplace_back(name);
      rows.back().insert(rows.back().end(), mix.begin(), mix.end());
    };
    add(map.name, cell->mix);
    if (compares) add(map.other_name, cell->other_mix);
  }
  return {std::move(columns), std::move(rows)};
}

Table numbers_in(const RingMap& map) {
  std::vector<Table::Row> rows;
  for (const std::string& name : map.names) {
    rows.push_back({count_cell(rows.size()), name, map.values[rows.size()]});
  }
  return {{{""}, {"square"}, {map.scale.label, map.scale.format}}, std::move(rows)};
}

Table numbers_in(const TileMap& map) {
  std::vector<Table::Row> rows;
  for (const std::size_t item : map.sequence)
    rows.push_back({count_cell(rows.size() + 1), map.names[item]});
  return {{{""}, {"item"}}, std::move(rows)};
}

}  // namespace

NameAxis NameAxis::counting(std::string label, int first, std::size_t count) {
  NameAxis axis{std::move(label), {}, true};
  while (axis.names.size() < count) axis.names.push_back(std::to_string(first++));
  return axis;
}

Chart Chart::read_as(std::string explanation) && {
  how_to_read = std::move(explanation);
  return std::move(*this);
}

std::string Chart::caption_of_drawing() const {
  return caption + (caption.empty() || how_to_read.empty() ? "" : " ") + how_to_read;
}

std::string unit_of_table(const Plot& plot) {
  if (const auto* lines = std::get_if<LinePlot>(&plot)) return lines->axis.label;
  if (const auto* ranges = std::get_if<RangePlot>(&plot)) {
    return ranges->series.empty() ? "" : ranges->axis.label;
  }
  const auto* map = std::get_if<HeatMap>(&plot);
  const auto has_text = [](const std::optional<Shade>& shade) { return shade && shade->text; };
  return map == nullptr || std::ranges::any_of(map->cells, has_text) ? "" : map->scale.label;
}

Table table_of(const Plot& plot) {
  return std::visit([](const auto& content) { return numbers_in(content); }, plot);
}

std::vector<std::size_t> places_of_largest(std::span<const double> weights, std::size_t most) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < weights.size(); ++place) {
    if (weights[place] > 0) places.push_back(place);
  }
  rank_by(places, [&](std::size_t place) { return weights[place]; });
  places.resize(std::min(places.size(), most));
  std::ranges::sort(places);
  return places;
}

NumberFormat format_up_to(double largest) {
  constexpr double kMostDecimals = 20;
  if (largest <= 0 || !std::isfinite(largest)) return NumberFormat::fixed(2);
  const double decimals = 2 - std::floor(std::log10(largest * 1.001));
  return NumberFormat::fixed(static_cast<int>(
      std::clamp(largest < 0.1 ? decimals : std::min(decimals, 2.0), 0.0, kMostDecimals)));
}

}  // namespace standoff::reports
