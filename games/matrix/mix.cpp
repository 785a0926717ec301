#include "games/matrix/mix.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "solvers/extensive/tree.hpp"

namespace standoff::matrix_game {
namespace {

/// A mix, with the running sums of its probabilities.
struct Sampler {
  explicit Sampler(Mix stated) : mix(std::move(stated)) {
    for (const Player seat : kPlayers) {
      if (!mix.suits(seat)) continue;
      mpq_class sum;
      for (const mpq_class& probability : mix.in_seat(seat)) {
        sums[seat].push_back(bimatrix::nearest(sum += probability));
      }
    }
  }

  Mix mix;
  Both<std::vector<double>> sums;
};

class MixBot final : public arena::Bot {
 public:
  explicit MixBot(std::shared_ptr<const Sampler> sampler) : sampler_(std::move(sampler)) {}

  std::size_t act(const arena::View& view, statistics::Random& random) override {
    const Player seat = player_in(view.seat);
    static_cast<void>(sampler_->mix.in_seat(seat));  // Refuses a seat that it does not suit.
    const std::vector<double>& sums = sampler_->sums[seat];
    return static_cast<std::size_t>(std::ranges::upper_bound(sums, random.uniform()) -
                                    sums.begin());
  }

  [[nodiscard]] std::shared_ptr<const Mix> mix() const { return {sampler_, &sampler_->mix}; }

 private:
  std::shared_ptr<const Sampler> sampler_;
};

}  // namespace

Mix::Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner) {
  for (const Player seat : kPlayers) {
    try {
      strategies_[seat] = tables::probabilities_of(chances, game.actions[seat], seat, owner);
    } catch (const InputError& error) {
      obstacles_[seat] = error.what();
    }
  }
  if (!suits(Player::First) && !suits(Player::Second)) {
    // Speak of the seat that seems to be meant.
    const StatedChance& first = chances.front();
    const auto fits = [&](Player seat) {
      if (first.seat) return first.seat == seat;
      return first.action.empty() ? chances.size() == game.actions[seat].size()
                                  : find_name(first.action, game.actions[seat]).has_value();
    };
    throw InputError(
        "{}", !fits(Player::First) && fits(Player::Second) ? obstacles_.second : obstacles_.first);
  }
  for (const Player seat : kPlayers) {
    if (suits(seat) || !game.model.is_symmetric()) continue;
    // The other seat's strategy stands in for a missing one, but must not hide a faulty one.
    if (std::ranges::count(chances, std::optional(seat), &StatedChance::seat) > 0) {
      throw InputError("{}", obstacles_[seat]);
    }
    strategies_[seat] = strategies_[other(seat)];
  }
}

Mix::Mix(std::span<const arena::Policy> policies) {
  std::vector<InputError> errors;
  for (const Player seat : kPlayers) {
    try {
      std::vector<double> chances;
      policies[seat_of(seat)].mix({}, chances);
      strategies_[seat] = extensive::simplest_distribution(chances);
    } catch (const InputError& error) {
      obstacles_[seat] = errors.emplace_back(error).what();
    }
  }
  if (errors.size() == kPlayers.size()) throw InputError(errors.front());
}

Mix Mix::uniform(const MatrixGame& game) {
  const auto even = [](const Names& names) {
    return Strategy(names.size(), mpq_class(1, names.size()));
  };
  return Mix({even(game.actions.first), even(game.actions.second)});
}

const Strategy& Mix::in_seat(Player seat) const {
  if (!suits(seat)) {
    throw InputError("{} (or keep it to seat {})", obstacles_[seat], seat_number(other(seat)));
  }
  return strategies_[seat];
}

arena::Entrant enter_mix(Mix mix) {
  return {.create = [sampler = std::make_shared<const Sampler>(std::move(mix))](std::uint32_t) {
    return std::make_unique<MixBot>(sampler);
  }};
}

std::shared_ptr<const Mix> mix_of(const arena::Entrant& entrant) {
  if (entrant.recall != arena::Recall::None) return nullptr;
  const std::unique_ptr<arena::Agent> agent = entrant.create(0);
  const auto* const bot = dynamic_cast<const MixBot*>(agent.get());
  return bot == nullptr ? nullptr : bot->mix();
}

}  // namespace standoff::matrix_game
