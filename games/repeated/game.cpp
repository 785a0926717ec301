#include "games/repeated/game.hpp"

#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::repeated {

std::optional<Terms> read_terms(const Named& spec) {
  constexpr int kMostRounds = 100'000;
  const Options options(std::string(spec.name), spec.options);
  const std::optional<int> rounds = options.integer("rounds", {1, kMostRounds});
  const std::optional<std::string> noise = options.text("noise");
  if (!rounds && noise)
    throw InputError("{}: noise is for a repeated game; add the option rounds", spec.name);
  if (!rounds) return std::nullopt;
  Terms terms{.rounds = *rounds};
  if (noise && (!read_shown_number(*noise, Commas::Absent, terms.noise) || terms.noise < 0 ||
                terms.noise > 1))
    throw InputError("{}: noise must be a chance from 0 to 1, such as 0.05, not {}", spec.name,
                     excerpt(*noise));
  return terms;
}

Game::Game(std::shared_ptr<const matrix_game::MatrixGame> stage, Terms terms)
    : stage_(std::move(stage)),
      terms_(std::move(terms)),
      noise_(bimatrix::nearest(terms_.noise)),
      payoffs_(1) {
  constexpr std::size_t kMostCells = 400;
  const auto& [first, second] = stage_->model.payoffs;
  if (first.size() > kMostCells) {
    throw InputError("{} has {} cells, but a repeated game may have {}; leave out some actions",
                     stage_->spec, with_commas(first.size()), kMostCells);
  }
  for (std::size_t row = 0; row < first.actions(); ++row) {
    for (std::size_t column = 0; column < second.actions(); ++column)
      payoffs_.push_back(
          {bimatrix::nearest(first(row, column)), bimatrix::nearest(second(column, row))});
  }
}

void Game::add_noise(std::span<double> mix) const {
  if (noise_ == 0 || mix.size() == 1) return;
  for (double& chance : mix)
    chance = chance * (1 - noise_) + (1 - chance) * noise_ / static_cast<double>(mix.size() - 1);
}

matrix_game::MatrixGame Game::with_fixed_mixes() const {
  const auto outcome_of = [&](Player seat, std::size_t chosen) {
    const std::size_t count = actions(seat);
    if (count == 1) return bimatrix::Strategy{1};
    bimatrix::Strategy mix(count, terms_.noise / (count - 1));
    mix[chosen] = 1 - terms_.noise;
    return mix;
  };
  const std::size_t rows = actions(Player::First);
  const std::size_t columns = actions(Player::Second);
  Both<bimatrix::ExactMatrix> totals{{rows, columns}, {rows, columns}};
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const Both<mpq_class> means = stage_->model.expected(
          {outcome_of(Player::First, row), outcome_of(Player::Second, column)});
      for (const Player seat : kPlayers) totals[seat](row, column) = means[seat] * rounds();
    }
  }
  matrix_game::MatrixGame game = *stage_;
  game.model = bimatrix::Game::general(std::move(totals.first), std::move(totals.second));
  game.cells = {};
  game.notes.push_back(
      fmt::format("Each player keeps to one mix for all {} rounds here, any mediator draws anew in "
                  "each, and payoffs are totals. An equilibrium of this kind is subgame perfect, "
                  "but a repeated game may have others.",
                  with_commas(static_cast<std::uint64_t>(rounds()))));
  return game;
}

}  // namespace standoff::repeated
