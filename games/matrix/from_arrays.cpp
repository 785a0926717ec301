#include "games/matrix/from_arrays.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/input_error.hpp"

namespace standoff::matrix_game {

// It tries the convergents of the continued fraction. Doubles serve, since each is checked.
std::optional<std::pair<double, double>> simple_fraction_of(double number) {
  if (number == std::floor(number)) return std::pair(number, 1.0);
  constexpr double kMostDenominator = 1e6;
  // Beyond this, a fraction would often round to a double by chance.
  constexpr double kMostProduct = 1e14;
  std::array<double, 2> numerators{1, std::floor(number)};
  std::array<double, 2> denominators{0, 1};
  for (double rest = number - numerators[1];
       denominators[1] <= kMostDenominator &&
       std::abs(numerators[1]) * denominators[1] < kMostProduct;) {
    if (numerators[1] / denominators[1] == number) return std::pair(numerators[1], denominators[1]);
    const double whole = std::floor(1 / rest);
    rest = 1 / rest - whole;
    numerators = {numerators[1], whole * numerators[1] + numerators[0]};
    denominators = {denominators[1], whole * denominators[1] + denominators[0]};
  }
  return std::nullopt;
}

void read_double(double number, bool prefers_simple, mpq_class& payoff) {
  if (const auto simple = prefers_simple ? simple_fraction_of(number) : std::nullopt) {
    payoff.get_num() = simple->first;
    payoff.get_den() = simple->second;
    return;
  }
  // GMP's own conversion would allocate both parts anew, with room to spare.
  constexpr int kDigits = std::numeric_limits<double>::digits;
  int exponent = 0;
  const auto digits = static_cast<long>(std::frexp(number, &exponent) * 0x1p53);
  const int zeros = std::countr_zero(static_cast<unsigned long>(digits));
  const int twos = kDigits - exponent - zeros;
  if (digits == 0 || twos < 0 || twos >= std::numeric_limits<unsigned long>::digits) {
    payoff = number;
    return;
  }
  payoff.get_num() = digits >> zeros;
  payoff.get_den() = 1UL << twos;
}

AnyGame game_from_arrays(std::span<const std::size_t> shape, std::size_t arrays,
                         std::vector<Names> labels,
                         const std::function<void(std::size_t, std::size_t, mpq_class&)>& read) {
  const std::size_t count = shape.size();
  if (count < 2 || std::ranges::count(shape, 0) > 0 ||
      (arrays != count && (arrays != 1 || count != 2))) {
    throw InputError(
        "a game is one array of 2 dimensions, or a tuple of an array for each player with a "
        "dimension for each; this has {} of {}, or an empty one",
        arrays, count);
  }
  if (count == 2)
    require_room("the array", static_cast<double>(shape[0]), static_cast<double>(shape[1]));
  if (count > 2) require_room("the array", shape);
  labels.resize(count);
  Names players;
  for (std::size_t player = 0; player < count; ++player) {
    labels[player] = name_actions(labels[player], shape[player]);
    players.push_back(fmt::format("Player {}", player + 1));
  }
  if (count == 2) {
    Both<bimatrix::ExactMatrix> payoffs;
    for (std::size_t array = 0; array < arrays; ++array) {
      bimatrix::ExactMatrix& own = payoffs[player_in(array)];
      own.reshape(shape[0], shape[1]);
      for (std::size_t cell = 0; cell < own.entries().size(); ++cell)
        read(array, cell, own(cell / shape[1], cell % shape[1]));
    }
    return MatrixGame{.model = arrays == 1 ? bimatrix::Game::zero_sum(std::move(payoffs.first))
                                           : bimatrix::Game::general(std::move(payoffs.first),
                                                                     std::move(payoffs.second)),
                      .actions = {std::move(labels[0]), std::move(labels[1])}};
  }
  normal_form::Game model({shape.begin(), shape.end()});
  for (std::size_t outcome = 0; outcome < model.outcomes(); ++outcome) {
    std::size_t cell = 0;
    for (std::size_t player = 0; player < count; ++player)
      cell = cell * shape[player] + model.action_in(outcome, player);
    for (std::size_t player = 0; player < count; ++player)
      read(player, cell, model.payoff(player, outcome));
  }
  return StrategicGame{std::move(model), std::move(labels), std::move(players)};
}

}  // namespace standoff::matrix_game
