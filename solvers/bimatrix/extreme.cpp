#include "solvers/bimatrix/extreme.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/bimatrix/optimal_set.hpp"

namespace standoff::bimatrix {
namespace {

/// A walk over the vertices of a face may pivot on so many cells, which takes a few seconds.
constexpr std::size_t kMostCellsInWalk = 30'000'000;

/// Gathers the pairs of vertices, each once.
class Harvest {
 public:
  using Vertices = std::set<const Strategy*>;

  explicit Harvest(const Game& game)
      : most_(std::min(kMostEquilibria, kMostProbabilities / (game.actions(Player::First) +
                                                              game.actions(Player::Second)))),
        most_bases_(
            std::min<std::size_t>(1'000'000, kMostCellsInWalk / game.payoffs.first.size())) {}

  const Strategy* keep(Strategy vertex) { return &*vertices_.insert(std::move(vertex)).first; }

  Vertices keep_vertices(Face& face, const Monitor& monitor) {
    Vertices found;
    face.for_each_vertex(most_bases_, monitor, [&](Strategy vertex) {
      found.insert(keep(std::move(vertex)));
      require_few(found.size());
    });
    return found;
  }

  void pair_up(const Both<Vertices>& found) {
    require_few(found.first.size() * found.second.size());
    for (const Strategy* row : found.first) {
      for (const Strategy* column : found.second) pairs_.emplace(row, column);
    }
    require_few(pairs_.size());
  }

  [[nodiscard]] std::vector<Profile> sorted() const {
    std::multimap<std::ptrdiff_t, Profile, std::greater<>> by_unused;
    std::vector pairs(pairs_.begin(), pairs_.end());
    std::ranges::sort(pairs, [](const auto& a, const auto& b) {
      return a.first != b.first ? *a.first > *b.first : *a.second > *b.second;
    });
    for (const auto& [row, column] : pairs) {
      by_unused.emplace(
          std::count(row->begin(), row->end(), 0) + std::count(column->begin(), column->end(), 0),
          Profile{*row, *column});
    }
    std::vector<Profile> profiles;
    for (auto& [unused, profile] : by_unused) profiles.push_back(std::move(profile));
    return profiles;
  }

 private:
  void require_few(std::size_t count) const {
    if (count > most_) throw TooLarge("more than " + std::to_string(most_) + " extreme equilibria");
  }

  std::size_t most_;
  std::size_t most_bases_;
  std::set<Strategy> vertices_;
  std::set<std::pair<const Strategy*, const Strategy*>> pairs_;
};

void require_few_cells(const Game& game) {
  if (game.payoffs.first.size() > kMostPayoffsToEnumerate) {
    throw TooLarge("more than 40,000 cells, too many to search for every equilibrium");
  }
}

void harvest_optimal_sets(const Game& game, Settings settings, Harvest& harvest) {
  settings.exact = true;
  const Profile known = solve_minimax(game.payoffs.first, settings).strategies;
  Both<Harvest::Vertices> vertices;
  for (const Player player : kPlayers) {
    if (is_only_optimum(game, known, player, settings.monitor)) {
      vertices[player] = {harvest.keep(known[player])};
    } else {
      require_few_cells(game);
      Face face = optimal_face(game, known, player, settings.monitor);
      vertices[player] = harvest.keep_vertices(face, settings.monitor);
    }
  }
  harvest.pair_up(vertices);
}

/// How often the search may check in, which it does for each pivot. A game with more pairs of
/// supports than one of 30 × 30 ends soon only if it has much structure, so it gets some seconds.
double patience_for(std::size_t rows, std::size_t columns) {
  constexpr double kCellUpdates = 4e7;
  const auto support_pairs = [](std::size_t m, std::size_t n) {
    mpz_class count;
    mpz_bin_uiui(count.get_mpz_t(), m + n, m);
    return count;
  };
  const bool is_large =
      support_pairs(rows, columns) > support_pairs(kAlwaysSearched, kAlwaysSearched);
  return is_large ? kCellUpdates / static_cast<double>(rows * columns) : kInfinity;
}

void harvest_by_search(const Game& game, const Monitor& monitor, Harvest& harvest) {
  require_few_cells(game);
  Both<Face> faces{{game, Player::First}, {game, Player::Second}};
  const auto [rows, columns] = drop_dominated_actions(game, faces, monitor);
  double patience = patience_for(rows, columns);
  const Monitor impatient([&](double fraction) {
    if (--patience < 0) throw TooLarge("too many actions to search for every equilibrium");
    monitor.report(fraction);
  });
  search_labels(std::move(faces), impatient, [&](Both<Face>& leaf) {
    harvest.pair_up(
        {harvest.keep_vertices(leaf.first, monitor), harvest.keep_vertices(leaf.second, monitor)});
  });
}

}  // namespace

std::vector<Profile> extreme_equilibria(const Game& game, const Settings& settings) {
  Harvest harvest(game);
  if (game.constant_sum) {
    harvest_optimal_sets(game, settings, harvest);
  } else {
    harvest_by_search(game, settings.monitor, harvest);
  }
  return harvest.sorted();
}

}  // namespace standoff::bimatrix
