#include "games/tables/policy_table.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"

namespace standoff::tables {
namespace {

constexpr double kMostCells = 1e8;

}  // namespace

PolicyTable::PolicyTable(TableFile file, Beyond beyond)
    : turns_(file.turns),
      is_capped_(std::move(file.is_capped)),
      beyond_(beyond),
      tops_(is_capped_.size()),
      actions_(file.rows.front().probabilities.size()) {
  for (const TableFile::Row& row : file.rows) {
    std::ranges::transform(tops_, row.coordinates, tops_.begin(), std::ranges::max);
    last_turn_ = std::max(last_turn_, row.turn);
  }
  double cells = 1;
  for (const int top : tops_) cells *= top + 1.0;
  if (cells > kMostCells) {
    throw InputError("{} spans {} states, beyond the limit of {}; look for a mistyped number",
                     file.name, describe_count(cells), describe_count(kMostCells));
  }

  std::ranges::sort(file.rows, {}, [](const TableFile::Row& row) {
    return std::tie(row.coordinates, row.turn, row.line);
  });
  first_rows_.resize(static_cast<std::size_t>(cells) + 1);
  const TableFile::Row* previous = nullptr;
  for (const TableFile::Row& row : file.rows) {
    if (previous != nullptr && previous->coordinates == row.coordinates &&
        previous->turn == row.turn) {
      if (previous->probabilities == row.probabilities) continue;
      throw InputError("{}:{}: line {} has other probabilities for the same state; keep one",
                       file.name, row.line, previous->line);
    }
    previous = &row;
    ++first_rows_[cell_of(row.coordinates).value_or(0) + 1];
    row_turns_.push_back(row.turn);
    probabilities_.insert(probabilities_.end(), row.probabilities.begin(), row.probabilities.end());
  }
  std::partial_sum(first_rows_.begin(), first_rows_.end(), first_rows_.begin());

  if (beyond.kind == Beyond::Kind::Action) {
    fallback_.resize(actions_);
    fallback_[beyond.action] = 1;
  }
}

int PolicyTable::top() const {
  return std::ranges::max(tops_);
}

std::optional<std::size_t> PolicyTable::cell_of(std::span<const int> coordinates) const {
  int excess = 0;
  for (std::size_t field = 0; beyond_.kind == Beyond::Kind::Shift && field < tops_.size();
       ++field) {
    excess = std::max(excess, coordinates[field] - tops_[field]);
  }
  std::size_t cell = 0;
  for (std::size_t field = 0; field < tops_.size(); ++field) {
    const int coordinate = std::max(0, coordinates[field] - excess);
    if (coordinate > tops_[field] && !is_capped_[field] && beyond_.kind != Beyond::Kind::Clamp) {
      return std::nullopt;
    }
    cell = cell * (static_cast<std::size_t>(tops_[field]) + 1) +
           static_cast<std::size_t>(std::min(coordinate, tops_[field]));
  }
  return cell;
}

std::span<const double> PolicyTable::find(int turn, std::span<const int> coordinates) const {
  const std::optional<std::size_t> cell = cell_of(coordinates);
  if (!cell || first_rows_[*cell] == first_rows_[*cell + 1]) return fallback_;
  const auto first = row_turns_.begin() + first_rows_[*cell];
  const auto after = std::upper_bound(first, row_turns_.begin() + first_rows_[*cell + 1], turn);
  const auto row = after == first ? first : after - 1;

  const bool takes_nearest =
      beyond_.kind == Beyond::Kind::Clamp || beyond_.kind == Beyond::Kind::Shift;
  if (!takes_nearest && (turns_ == Turns::Exact ? *row != turn : *row > turn)) return fallback_;
  return std::span(probabilities_)
      .subspan(static_cast<std::size_t>(row - row_turns_.begin()) * actions_, actions_);
}

}  // namespace standoff::tables
