#include "games/matrix/mix.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "solvers/extensive/tree.hpp"

namespace standoff::matrix_game {
namespace {

/// A mix, with the running sums of its probabilities.
struct Sampler {
  explicit Sampler(Mix stated) : mix(std::move(stated)), sums(mix.seats()) {
    for (std::size_t seat = 0; seat < mix.seats(); ++seat) {
      if (!mix.suits(seat)) continue;
      mpq_class sum;
      for (const mpq_class& probability : mix.in_seat(seat)) {
        sums[seat].push_back(bimatrix::nearest(sum += probability));
      }
    }
  }

  Mix mix;
  std::vector<std::vector<double>> sums;
};

class MixBot final : public arena::Bot {
 public:
  explicit MixBot(std::shared_ptr<const Sampler> sampler) : sampler_(std::move(sampler)) {}

  std::size_t act(const arena::View& view, statistics::Random& random) override {
    const std::size_t seat = view.seat;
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

Mix::Mix(std::span<const Names> actions, std::span<const StatedChance> chances,
         const std::string& owner)
    : strategies_(actions.size()) {
  for (const StatedChance& chance : chances) {
    if (chance.seat >= seats())
      throw InputError("{}: the game has {} seats, so there is no seat {}", chance.place, seats(),
                       chance.seat.value_or(0) + 1);
  }
  // If it suits none, the message is about the seat that seems to be meant.
  std::size_t meant = 0;
  const StatedChance& first = chances.front();
  for (std::size_t seat = seats(); seat-- > 0;) {
    try {
      strategies_[seat] = tables::probabilities_of(chances, actions[seat], seat, owner);
    } catch (const InputError& error) {
      obstacles_[seat] = error.what();
    }
    const bool fits = first.action.empty() ? chances.size() == actions[seat].size()
                                           : find_name(first.action, actions[seat]).has_value();
    if (first.seat ? first.seat == seat : fits) meant = seat;
  }
  if (std::ranges::all_of(strategies_, &Strategy::empty)) throw InputError("{}", obstacles_[meant]);
}

Mix::Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner)
    : Mix(std::array{game.actions.first, game.actions.second}, chances, owner) {
  for (std::size_t seat = 0; seat < 2; ++seat) {
    if (suits(seat) || !game.model.is_symmetric()) continue;
    // The other seat's strategy stands in for a missing one, but must not hide a faulty one.
    if (std::ranges::count(chances, std::optional(seat), &StatedChance::seat) > 0) {
      throw InputError("{}", obstacles_[seat]);
    }
    strategies_[seat] = strategies_[1 - seat];
  }
}

Mix::Mix(std::span<const arena::Policy> policies) : strategies_(policies.size()) {
  std::vector<InputError> errors;
  for (std::size_t seat = 0; seat < seats(); ++seat) {
    try {
      std::vector<double> chances;
      policies[seat].mix({}, chances);
      strategies_[seat] = extensive::simplest_distribution(chances);
    } catch (const InputError& error) {
      obstacles_[seat] = errors.emplace_back(error).what();
    }
  }
  if (errors.size() == seats()) throw InputError(errors.front());
}

Mix Mix::uniform(std::span<const Names> actions) {
  std::vector<Strategy> strategies;
  for (const Names& names : actions)
    strategies.emplace_back(names.size(), mpq_class(1, names.size()));
  return Mix(std::move(strategies));
}

const Strategy& Mix::in_seat(std::size_t seat) const {
  if (suits(seat)) return strategies_[seat];
  const auto suited = std::ranges::find_if_not(strategies_, &Strategy::empty) - strategies_.begin();
  throw InputError("{} (or keep it to seat {})", obstacles_[seat], suited + 1);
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

Strategy average_mix(std::span<const arena::Entrant> field, std::size_t seat) {
  Strategy average;
  for (const arena::Entrant& entrant : field) {
    const std::shared_ptr<const Mix> mix = mix_of(entrant);
    if (!mix) {
      throw InputError("the probabilities of '{}' are unknown; state them with mix: or policy:",
                       entrant.label);
    }
    average.resize(mix->in_seat(seat).size());
    for (std::size_t action = 0; action < average.size(); ++action)
      average[action] += mix->in_seat(seat)[action] / field.size();
  }
  return average;
}

}  // namespace standoff::matrix_game
