#include "games/hidden/solution.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/tables/policy_table.hpp"
#include "solvers/bimatrix/rational.hpp"
#include "solvers/extensive/sequence_form.hpp"

namespace standoff::hidden {
namespace {

PartialStrategy without_rows(const Game& game, Player seat) {
  return {.strategy = game.tree.uniform(seat),
          .has_row = std::vector<bool>(game.tree.sets(seat).size())};
}

/// The game in which chance makes the locked choices. Its nodes keep their places, and its sets are
/// named by their places in the whole game.
extensive::Tree with_locks(const extensive::Tree& tree, const std::array<PartialStrategy, 2>& locks,
                           std::optional<extensive::ExactNumbers>& exact) {
  std::vector<extensive::Node> nodes(tree.nodes().begin(), tree.nodes().end());
  for (extensive::Node& node : nodes) {
    if (!node.is_choice() || !locks[seat_of(node.player())].has_row[node.set]) continue;
    const auto row = tree.sets(node.player())[node.set].in(locks[seat_of(node.player())].strategy);
    for (Index action = 0; action < node.children; ++action)
      nodes[node.first_child + action].chance = row[action];
    if (exact)
      std::ranges::move(extensive::simplest_distribution(row),
                        exact->chances.begin() + node.first_child);
    node.mover = extensive::Mover::Chance;
  }
  return extensive::Tree(std::move(nodes), tree.payoff_error());
}

/// Puts the choices of the game with locks into a strategy of the whole game.
template <class Number>
void fill_free_sets(extensive::Sets whole, extensive::Sets free, const std::vector<Number>& choices,
                    std::vector<Number>& strategy) {
  for (const extensive::InformationSet& set : free)
    std::ranges::copy(set.in(choices), whole[set.name].in(strategy).begin());
}

Solution solve_general_sum(const Game& game, const SolveRequest& request) {
  constexpr std::size_t kMostSequences = 1500;
  const extensive::Tree& tree = game.tree;
  const std::size_t sequences =
      tree.count_sequences(Player::First) + tree.count_sequences(Player::Second) - 2;
  const bool is_open = has_perfect_information(tree);
  if (!is_open && sequences > kMostSequences) {
    throw InputError(
        "{} has {} actions over all its information sets, but the limit for a general-sum game "
        "with "
        "hidden information is {}",
        game.spec, with_commas(sequences), with_commas(kMostSequences));
  }
  extensive::NumbersBySeat numbers{game.exact_numbers(), game.exact_numbers()};
  numbers[1].payoffs = game.second_payoffs;
  const extensive::ExactProfile profile =
      is_open ? induce_backward(tree, numbers)
              : follow_lemke_path(tree, numbers, request.settings.monitor);
  const GeneralSumFacts facts{.judgement = judge(tree, numbers, profile),
                              .is_subgame_perfect = is_open};
  const auto& [payoffs, gains] = facts.judgement;
  Solution solution;
  solution.strategies = {bimatrix::nearest(profile[0]), bimatrix::nearest(profile[1])};
  // The width is the regret, so that one above 0 fails the check.
  solution.value = {0, bimatrix::enclose(0, std::ranges::max(gains)).upper};
  solution.general_sum = facts;
  if (request.is_exact) solution.exact = {profile, payoffs[0]};
  return solution;
}

Solution solve_tree(const extensive::Tree& tree,
                    const std::optional<extensive::ExactNumbers>& numbers,
                    const extensive::Settings& settings) {
  if (!numbers) return {extensive::solve(tree, settings)};
  Solution solution{{}, solve_exactly(tree, *numbers, settings.monitor)};
  for (std::size_t seat = 0; seat < 2; ++seat)
    solution.strategies[seat] = bimatrix::nearest(solution.exact->strategies[seat]);
  solution.value = bimatrix::enclose(solution.exact->value, solution.exact->value);
  solution.tolerance = solution.value.width();
  return solution;
}

}  // namespace

TableRows read_rows(const Game& game, const std::string& path, const FileReader& reader,
                    std::optional<Player> seat) {
  const tables::Legend legend = game.legend(kSeats);
  tables::TableFile file = read_table(path, reader, legend);
  if (file.turns != tables::Turns::None)
    throw InputError(
        "{} has a column of turns, but in this game a row is for a key alone; remove it", path);
  TableRows table{.rows = {}, .seat = seat ? seat : file.seat, .keys = 0, .stray_row = {}};
  if (!file.passed_over.empty())
    table.stray_row = fmt::format("{}:{}: the game has no key {}", path, file.passed_over[0].line,
                                  excerpt(file.passed_over[0].value));
  std::set<int> keys;
  for (const tables::TableFile::Row& row : file.rows) keys.insert(row.coordinates[0]);
  table.keys = keys.size();
  const tables::PolicyTable policy(std::move(file), {});
  const auto columns = game.columns_in(legend);

  for (const Player player : kSeats) {
    PartialStrategy& rows = table.rows[seat_of(player)] = without_rows(game, player);
    for (std::size_t index = 0;
         table.seat.value_or(player) == player && index < rows.has_row.size(); ++index) {
      const extensive::InformationSet& set = game.tree.sets(player)[index];
      const auto& [key, menu] = game.names[seat_of(player)][set.name];
      const auto coordinate =
          static_cast<int>(std::ranges::lower_bound(legend.values[0], tables::Scalar(key)) -
                           legend.values[0].begin());
      const std::span<const double> row = policy.find(0, std::array{coordinate});
      if (row.empty()) continue;
      std::vector<double> mix;
      for (const std::size_t column : columns[menu]) mix.push_back(row[column]);
      const auto is_used = [](double probability) { return probability > 0; };
      rows.has_row[index] =
          std::ranges::count_if(mix, is_used) == std::ranges::count_if(row, is_used);
      if (rows.has_row[index]) std::ranges::copy(mix, set.in(rows.strategy).begin());
      // Without a seat, the row may be meant for the other one's set of that key.
      if (rows.has_row[index] || (!table.seat && game.find_set(other(player), key))) continue;
      throw InputError(
          "{}: the row for the key {} plays an action that player {} does not have there; correct "
          "it",
          path, excerpt(key), seat_number(player));
    }
  }
  return table;
}

std::array<PartialStrategy, 2> read_locks(const Game& game, std::span<const std::string> paths,
                                          const FileReader& reader, Player usual_seat) {
  std::array locks{without_rows(game, Player::First), without_rows(game, Player::Second)};
  for (const std::string& path : paths) {
    TableRows table = read_rows(game, path, reader);
    if (!table.stray_row.empty())
      throw InputError("{}; see its keys with 'solve -o FILE.csv'", table.stray_row);
    std::set<std::string_view> taken;
    for (const Player seat : {usual_seat, other(usual_seat)}) {
      const auto& [strategy, has_row] = table.rows[seat_of(seat)];
      PartialStrategy& lock = locks[seat_of(seat)];
      for (std::size_t index = 0; index < has_row.size(); ++index) {
        if (!has_row[index] || !taken.insert(game.key(seat, index)).second) continue;
        if (lock.has_row[index])
          throw InputError("{}: the key {} is locked twice; keep one row", path,
                           excerpt(game.key(seat, index)));
        lock.has_row[index] = true;
        const extensive::InformationSet& set = game.tree.sets(seat)[index];
        std::ranges::copy(set.in(strategy), set.in(lock.strategy).begin());
      }
    }
    if (taken.size() < table.keys)
      throw InputError(
          "{} has a row that suits no set of {}; correct its key or its actions", path,
          table.seat ? fmt::format("seat {}", seat_number(*table.seat)) : "either seat");
  }
  return locks;
}

Solution solve(const Game& game, const SolveRequest& request) {
  constexpr std::size_t kMostExactSequences = 20'000;
  if (game.is_general_sum()) return solve_general_sum(game, request);
  std::optional<extensive::ExactNumbers> numbers;
  if (request.is_exact) {
    const std::size_t sequences =
        game.tree.count_sequences(Player::First) + game.tree.count_sequences(Player::Second);
    if (sequences > kMostExactSequences) {
      throw InputError(
          "{} has {} actions over all its information sets, but the limit for --exact is {}; use a "
          "small --tolerance instead",
          game.spec, with_commas(sequences - 2), with_commas(kMostExactSequences));
    }
    numbers = game.exact_numbers();
  }
  if (!request.locks) return solve_tree(game.tree, numbers, request.settings);

  const extensive::Tree tree = with_locks(game.tree, *request.locks, numbers);
  Solution solution = solve_tree(tree, numbers, request.settings);
  for (const Player player : kSeats) {
    const std::size_t seat = seat_of(player);
    const auto& [locked, has_row] = (*request.locks)[seat];
    const extensive::Sets sets = game.tree.sets(player);
    solution.locked_sets[seat] =
        static_cast<std::size_t>(std::count(has_row.begin(), has_row.end(), true));
    fill_free_sets(sets, tree.sets(player), std::exchange(solution.strategies[seat], locked),
                   solution.strategies[seat]);
    if (!solution.exact) continue;
    std::vector<mpq_class> whole(locked.size(), 1);
    for (const extensive::InformationSet& set : sets)
      std::ranges::move(extensive::simplest_distribution(set.in(locked)), set.in(whole).begin());
    fill_free_sets(sets, tree.sets(player), solution.exact->strategies[seat], whole);
    solution.exact->strategies[seat] = std::move(whole);
  }
  return solution;
}

std::vector<SetInPlay> follow_profile(const Game& game, const extensive::Profile& profile,
                                      Player seat) {
  const extensive::Tree& tree = game.tree;
  const Strategy& own = profile[seat_of(seat)];
  const Strategy& theirs = profile[seat_of(other(seat))];
  const extensive::Sets sets = tree.sets(seat);
  const std::vector<double> values = values_under(
      sets, own,
      immediate_payoffs(form_of(tree)[seat_of(seat)], plan_of(tree.sets(other(seat)), theirs)));
  const extensive::Plan plan = plan_of(sets, own);
  const std::vector<double> reach = tree.reach_by_others(seat, theirs);
  const double offset = seat == Player::Second ? game.constant_sum.get_d() : 0;

  std::vector<SetInPlay> played(sets.size());
  for (std::size_t index = 0; index < sets.size(); ++index) {
    played[index].reach = plan[sets[index].parent] * reach[index];
    if (reach[index] == 0) continue;
    for (const double value : sets[index].in(values))
      played[index].action_values.push_back(offset + value * unit_of(tree) / reach[index]);
  }
  return played;
}

}  // namespace standoff::hidden
