#include "games/tabular/shrink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <string>

namespace standoff::tabular {
namespace {

/// Weights stay exact in a double, and so in JavaScript.
constexpr int kMostDigits = 14;

/// States with large coordinates are rare, so their rows may drift further before a new one is
/// due: by one of these factors for each step outwards.
constexpr std::array kLeniencies{1.0, 1.4, 2.0};
constexpr int kMostLenientSteps = 64;

struct Recipe {
  int cap = 0;
  int digits = kMostDigits;
  /// How far a probability may move from its row's before a new row starts.
  double drift = 0;
  double leniency = 1;
};

/// About the characters that the table takes as source code.
std::size_t length_of(const CompactTable& table) {
  const auto length = [](double number) {
    return std::to_string(static_cast<std::int64_t>(number)).size() + 1;
  };
  std::size_t characters = 0;
  for (const auto& rows : table.cells) {
    for (const CompactTable::Row& row : rows) {
      characters += 3 + length(row.from_turn);
      for (const double weight : row.weights) characters += length(weight);
    }
  }
  return characters;
}

class Search {
 public:
  Search(const TabularGame& game, Player seat, const StrategyTable& source, double limit,
         const Judge& judge, const Merit& merit)
      : game_(game),
        judge_(judge),
        merit_(merit),
        best_{.legend = game.legend(seat),
              .seat = seat,
              .has_turns = game.model().terms().turns.has_value(),
              .table = {},
              .exploitability = {},
              .limit = limit} {
    best_.payoff_magnitude = game.model().payoff_magnitude();
    for (const StrategyTable::Layer& layer : source.layers()) {
      for (std::size_t row = 0; row < layer.size(); ++row) {
        const Coordinates coordinates = game.coordinates(layer.state(row), seat);
        most_cap_ = std::max(most_cap_, largest(coordinates));
        histories_[coordinates].push_back({layer.turn(), layer.probabilities(row)});
      }
    }
  }

  ExportedTable run() && {
    if (merit_.of) {
      constexpr double kNoise = 1e-7;
      const double most = merit_.of(build({.cap = most_cap_}));
      least_merit_ = most - merit_.slack * std::abs(most) - kNoise * best_.payoff_magnitude;
    }
    Recipe recipe;
    while (!can_cap_at(recipe.cap) || !passes(recipe)) {
      if (recipe.cap == most_cap_) return std::move(best_);
      recipe.cap = next_cap(recipe.cap);
    }
    // A higher cap has more cells but leaves more of the limit for digits and ranges.
    for (std::size_t before = 0; before != best_length_; recipe.cap = next_cap(recipe.cap)) {
      before = best_length_;
      if (can_cap_at(recipe.cap)) try_digits(recipe.cap);
      if (recipe.cap == most_cap_) break;
    }
    return std::move(best_);
  }

 private:
  struct Entry {
    int turn;
    std::span<const double> probabilities;
  };

  /// Off a grid a cap rarely helps, and there may be thousands to try.
  [[nodiscard]] int next_cap(int cap) const {
    return std::min(most_cap_, cap + 1 + (best_.legend.is_grid() ? 0 : cap / 4));
  }

  [[nodiscard]] Coordinates caps_for(int cap) const {
    Coordinates caps;
    for (const std::vector<tables::Scalar>& values : best_.legend.values) {
      const int last = static_cast<int>(values.size()) - 1;
      caps.push_back(best_.legend.holds_integers(caps.size()) ? std::min(cap, last) : last);
    }
    return caps;
  }

  /// Whether the start is within the cap, and each state beyond it has a stand-in with its actions.
  [[nodiscard]] bool can_cap_at(int cap) const {
    if (best_.legend.is_grid()) return true;
    const Coordinates caps = caps_for(cap);
    const auto actions_in = [&](StateId state) {
      return game_.by_legend(state, best_.seat,
                             std::vector(game_.model().stage(state).actions(best_.seat), 1.0));
    };
    for (StateId state = 0; state < game_.model().state_count(); ++state) {
      const std::optional<StateId> stand_in =
          game_.find(clamped(game_.coordinates(state, best_.seat), caps), best_.seat);
      if (stand_in == state) continue;
      if (!stand_in || state == game_.model().terms().start ||
          actions_in(*stand_in) != actions_in(state)) {
        return false;
      }
    }
    return true;
  }

  void try_digits(int cap) {
    Recipe recipe{.cap = cap, .digits = 1};
    while (recipe.digits < kMostDigits && !passes(recipe)) ++recipe.digits;
    const int most_digits = std::min(recipe.digits + 1, kMostDigits);
    for (; best_.has_turns && recipe.digits <= most_digits; ++recipe.digits) {
      for (const double leniency : kLeniencies) {
        recipe.leniency = leniency;
        widen_ranges(recipe);
      }
    }
  }

  /// Bisects on the logarithm of the drift.
  void widen_ranges(Recipe recipe) {
    constexpr int kSteps = 8;
    double passing = -recipe.digits - 2;
    double failing = 0.5;
    for (int step = 0; step < kSteps; ++step) {
      const double middle = (passing + failing) / 2;
      recipe.drift = std::pow(10, middle);
      CompactTable table = build(recipe);
      // A table that is too long anyway need not be judged: only a larger drift can help.
      const bool go_up = length_of(table) >= best_length_ || passes(std::move(table));
      (go_up ? passing : failing) = middle;
    }
  }

  bool passes(const Recipe& recipe) { return passes(build(recipe)); }

  /// Judges a table, and keeps it if it is the best so far.
  bool passes(CompactTable table) {
    if (merit_.of && merit_.of(table) < least_merit_) return false;
    const Bounds exploitability = judge_(table);
    const bool is_within = exploitability.upper <= best_.limit;
    const std::size_t length = length_of(table);
    if (is_within ? length < best_length_
                  : !best_.is_within_limit() && exploitability.upper < best_.exploitability.upper) {
      best_.table = std::move(table);
      best_.exploitability = exploitability;
      if (is_within) best_length_ = length;
    }
    return is_within;
  }

  [[nodiscard]] CompactTable build(const Recipe& recipe) const {
    CompactTable table{best_.legend.fields.size(), recipe.cap, recipe.digits, {}};
    if (best_.legend.is_grid()) {
      table.cells.resize(table.cell_of(Coordinates(table.fields, recipe.cap)) + 1);
    } else {
      table.caps = caps_for(recipe.cap);
      for (const auto& [key, history] : histories_) {
        if (clamped(key, table.caps) == key) table.keys.push_back(key);
      }
      table.cells.resize(table.keys.size());
    }
    for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
      const Coordinates coordinates = table.coordinates_of(cell);
      const double drift = recipe.drift * std::pow(recipe.leniency, std::min(largest(coordinates),
                                                                             kMostLenientSteps));
      table.cells[cell] = merge_turns(histories_.at(coordinates), drift, table.total());
    }
    return table;
  }

  static std::vector<CompactTable::Row> merge_turns(std::span<const Entry> history, double drift,
                                                    double total) {
    std::vector<CompactTable::Row> rows;
    std::span<const double> current;
    const auto is_near = [drift](double a, double b) { return std::abs(a - b) <= drift; };
    for (const Entry& entry : history) {
      if (!rows.empty() && std::ranges::equal(current, entry.probabilities, is_near)) continue;
      current = entry.probabilities;
      std::vector<double> weights = apportion(current, total);
      if (!rows.empty() && weights == rows.back().weights) continue;
      rows.push_back({rows.empty() ? 0 : entry.turn, std::move(weights)});
    }
    return rows;
  }

  const TabularGame& game_;
  const Judge& judge_;
  const Merit& merit_;
  double least_merit_ = 0;
  /// For each state, its strategy on each turn on which it can occur.
  std::map<Coordinates, std::vector<Entry>> histories_;
  int most_cap_ = 0;
  ExportedTable best_;
  std::size_t best_length_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace

std::vector<double> apportion(std::span<const double> probabilities, double total) {
  std::vector<double> weights;
  for (const double probability : probabilities) weights.push_back(std::floor(probability * total));
  const auto remainder = [&](std::size_t action) {
    return probabilities[action] > 0 ? probabilities[action] * total - weights[action] : -kInfinity;
  };
  for (double sum = std::accumulate(weights.begin(), weights.end(), 0.0); sum < total; ++sum) {
    std::size_t best = 0;
    for (std::size_t action = 1; action < weights.size(); ++action) {
      if (remainder(action) > remainder(best)) best = action;
    }
    ++weights[best];
  }
  return weights;
}

ExportedTable shrink(const TabularGame& game, Player seat, const StrategyTable& source,
                     double limit, const Judge& judge, const Merit& merit) {
  return Search(game, seat, source, limit, judge, merit).run();
}

}  // namespace standoff::tabular
