#include "games/arena/bot.hpp"

#include <memory>

namespace standoff::arena {
namespace {

class PolicyBot final : public Bot {
 public:
  explicit PolicyBot(std::shared_ptr<const std::vector<Policy>> policies)
      : policies_(std::move(policies)) {}

  void begin(std::size_t /*seat*/, std::span<const int> /*ids*/,
             statistics::Random& /*random*/) override {
    memory_ = 0;
  }
  void observe(const View& before, Actions actions) override {
    const Policy& own = *policy(before.seat);
    if (own.basis == Basis::History)
      memory_ = own.remember({before.turn, before.state, memory_}, actions[before.seat],
                             actions[1 - before.seat]);
  }
  std::size_t act(const View& view, statistics::Random& random) override {
    policy(view.seat)->mix({view.turn, view.state, memory_}, mix_);
    assert(mix_.size() == view.actions);
    return draw(mix_, random);
  }
  [[nodiscard]] const Policy* policy(std::size_t seat) const override {
    return &(*policies_)[seat];
  }

 private:
  std::shared_ptr<const std::vector<Policy>> policies_;
  std::vector<double> mix_;
  Memory memory_ = 0;
};

/// Without an action it draws one.
class SimpleBot final : public Bot {
 public:
  explicit SimpleBot(std::optional<std::size_t> action) : action_(action) {}

  std::size_t act(const View& view, statistics::Random& random) override {
    return action_ ? *action_ : random.below(view.actions);
  }

 private:
  std::optional<std::size_t> action_;
};

}  // namespace

Entrant enter_policies(std::vector<Policy> by_seat) {
  const auto shared = std::make_shared<const std::vector<Policy>>(std::move(by_seat));
  return {.create = [shared](std::uint32_t) { return std::make_unique<PolicyBot>(shared); }};
}

std::optional<Policy> policy_of(const Entrant& entrant, std::size_t seat) {
  if (entrant.recall != Recall::None) return std::nullopt;
  const std::unique_ptr<Agent> agent = entrant.create(0);
  const auto* const bot = dynamic_cast<const Bot*>(agent.get());
  if (bot == nullptr || bot->policy(seat) == nullptr) return std::nullopt;
  return *bot->policy(seat);
}

void refuse_secret_opponent(const Entrant& entrant) {
  throw InputError(
      "--against '{}' cannot state its probabilities; name a table, a policy: program or a bot "
      "without secrets, or use 'exploit --save-response'",
      entrant.label);
}

Entrant enter_fixed_action(std::size_t action) {
  return {.create = [action](std::uint32_t) { return std::make_unique<SimpleBot>(action); }};
}

Entrant enter_random_action() {
  return {.create = [](std::uint32_t) { return std::make_unique<SimpleBot>(std::nullopt); }};
}

Policy refusing_policy(const InputError& error) {
  return {.mix = [error](const Moment&, std::vector<double>&) { throw InputError(error); },
          .basis = Basis::State};
}

Entrant enter_by_seat(std::size_t seats, const std::function<Policy(std::size_t seat)>& make) {
  std::vector<Policy> policies;
  std::vector<InputError> errors;
  while (policies.size() < seats) {
    try {
      policies.push_back(make(policies.size()));
    } catch (const InputError& error) {
      policies.push_back(refusing_policy(errors.emplace_back(error)));
    }
  }
  if (errors.size() == seats) throw InputError(errors.front());
  return enter_policies(std::move(policies));
}

}  // namespace standoff::arena
