#include "games/custom/matrix/bots.hpp"

#include <algorithm>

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

class MixBot final : public Bot {
 public:
  explicit MixBot(std::shared_ptr<const Sampler> sampler) : sampler_(std::move(sampler)) {}

  std::size_t act(Player seat, Both<int> /*ids*/, statistics::Random& random) override {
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
