#include <unordered_set>
#include <utility>

#include "solvers/bimatrix/face.hpp"

namespace standoff::bimatrix {

/// A depth-first walk over the bases of a perturbed face, whose vertices cover those of this one.
void Face::for_each_vertex(std::size_t most_bases, const Monitor& monitor,
                           const std::function<void(Strategy)>& visit) {
  const std::vector<Label> perturbed(tableau_.basic().begin(), tableau_.basic().end());
  std::unordered_set<std::vector<bool>> seen;
  const auto arrive = [&] {
    if (seen.size() > most_bases) throw TooLarge("too many ties to list every equilibrium");
    monitor.check_in();
    if (std::optional<Strategy> vertex = strategy()) visit(std::move(*vertex));
  };
  const auto basis = [&] {
    std::vector<bool> is_basic(is_confined_.size());
    for (const Label label : tableau_.basic()) is_basic[label] = true;
    return is_basic;
  };

  std::vector<std::pair<std::size_t, std::size_t>> path;
  seen.insert(basis());
  arrive();
  for (std::size_t column = 0; column < tableau_.columns() || !path.empty();) {
    if (column == tableau_.columns()) {
      tableau_.pivot(path.back().first, path.back().second);
      column = path.back().second + 1;
      path.pop_back();
      continue;
    }
    const std::size_t row = tableau_.leaving_row(column, perturbed);
    std::vector<bool> next = basis();
    next[tableau_.basic()[row]] = false;
    next[tableau_.nonbasic()[column]] = true;
    if (seen.insert(std::move(next)).second) {
      tableau_.pivot(row, column);
      path.emplace_back(row, std::exchange(column, 0));
      arrive();
    } else {
      ++column;
    }
  }
}

}  // namespace standoff::bimatrix
