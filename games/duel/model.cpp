#include "games/duel/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solvers/stochastic/builder.hpp"

namespace standoff::duel {
namespace {

using stochastic::StateId;
using stochastic::Transition;

stochastic::Game build(Rules rules, int top) {
  const bool is_truncated = top < most_ammo(rules);
  // What is loaded on the last turn makes no difference, so it needs no state.
  if (!is_truncated) rules.max_ammo = top;
  stochastic::GameBuilder builder(
      {.turns = rules.turns, .unfinished = rules.draw_value, .beyond = {-1, 1}});
  const std::array endings{Transition(), builder.add_ending(1),
                           builder.add_ending(rules.draw_value), builder.add_ending(-1)};
  const stochastic::Outcome leave{.next = stochastic::kBeyond};
  const Transition beyond = is_truncated ? builder.add_lottery({&leave, 1}) : Transition();

  const StateId states = Model::state_of(top, top) + 1;
  std::array<Transition, kActionCount * kActionCount> cells;
  std::vector<StateId> mirrors;
  builder.reserve(states, states * cells.size());
  for (StateId state = 0; state < states; ++state) {
    const auto [first, second] = Model::ammo_of(state);
    const Verdicts& verdicts = kVerdicts[ammo_class(first, second)];
    std::array<int, kActionCount> first_after{};
    std::array<int, kActionCount> second_after{};
    for (const Action action : kActions) {
      first_after[index_of(action)] = rules.ammo_after(first, action);
      second_after[index_of(action)] = rules.ammo_after(second, action);
    }
    std::size_t cell = 0;
    for (const int a : first_after) {
      for (const int b : second_after) {
        cells[cell] = endings[static_cast<std::size_t>(verdicts[cell])];
        if (verdicts[cell] == Verdict::Undecided) {
          cells[cell] = std::max(a, b) > top ? beyond : Transition::to_state(Model::state_of(a, b));
        }
        ++cell;
      }
    }
    builder.add_state(kActionCount, kActionCount, cells);
    mirrors.push_back(Model::state_of(second, first));
  }
  if (rules.draw_value == 0) builder.declare_symmetric(std::move(mirrors));
  return std::move(builder).build();
}

class ModelBot final : public Bot {
 public:
  ModelBot(std::unique_ptr<arena::Bot> agent, int top_ammo)
      : agent_(std::move(agent)), top_ammo_(top_ammo) {}

  void begin(const Opening& opening, Random& random) override {
    seat_ = opening.seat;
    agent_->begin(seat_of(seat_), {}, random);
  }
  Action act(const View& view, Random& random) override {
    return kActions[agent_->act(on_model(view), random)];
  }
  void observe(const View& before, Action own, Action theirs) override {
    std::array actions{index_of(own), index_of(theirs)};
    if (seat_ == Player::Second) std::swap(actions[0], actions[1]);
    agent_->observe(on_model(before), actions);
  }
  void end(const View& /*after*/, arena::Result result, double payoff) override {
    agent_->end(result, payoff);
  }

 private:
  [[nodiscard]] arena::View on_model(const View& view) const {
    const int own = std::min(view.ammo, top_ammo_);
    const int theirs = std::min(view.opponent_ammo, top_ammo_);
    return {.seat = seat_of(seat_),
            .turn = view.turn,
            .state = seat_ == Player::First ? Model::state_of(own, theirs)
                                            : Model::state_of(theirs, own),
            .actions = kActionCount};
  }

  std::unique_ptr<arena::Bot> agent_;
  int top_ammo_;
  Player seat_ = Player::First;
};

}  // namespace

tables::Legend legend_of(const Rules& rules) {
  tables::Legend legend{rules.spec(), rules.title(), {"ammo", "opponent_ammo"}, {}};
  for (std::size_t action = 0; action < kActionCount; ++action) {
    legend.actions.push_back(
        {std::string(kActionNames[action]), std::string(1, kActionSymbols[action])});
  }
  return legend;
}

int most_ammo(const Rules& rules) {
  return rules.turns ? std::min(rules.max_ammo, *rules.turns - 1) : rules.max_ammo;
}

Model::Model(const Rules& rules, int truncation)
    : TabularGame({legend_of(rules), legend_of(rules)},
                  build(rules, std::min(truncation, most_ammo(rules)))),
      top_(std::min(truncation, most_ammo(rules))),
      is_truncated_(top_ < most_ammo(rules)) {}

std::pair<int, int> Model::ammo_of(StateId state) {
  const auto larger = static_cast<StateId>(std::sqrt(static_cast<double>(state)));
  const StateId place = state - larger * larger;
  const std::pair ammo(static_cast<int>(larger), static_cast<int>(place / 2));
  return place % 2 == 0 ? ammo : std::pair(ammo.second, ammo.first);
}

tables::Coordinates Model::coordinates(StateId state, Player seat) const {
  const auto [first, second] = ammo_of(state);
  if (seat == Player::First) return {first, second};
  return {second, first};
}

std::optional<StateId> Model::find(std::span<const int> coordinates, Player seat) const {
  const auto [least, most] = std::ranges::minmax(coordinates);
  if (least < 0 || most > top_) return std::nullopt;
  return seat == Player::First ? state_of(coordinates[0], coordinates[1])
                               : state_of(coordinates[1], coordinates[0]);
}

arena::Policy play_on_model(const std::shared_ptr<const OpenBot>& bot, Player seat) {
  return {[bot, seat](const arena::Moment& at, std::vector<double>& probabilities) {
            const Mix mix = bot->mix(seat, view_of(at.turn, at.state, seat), at.memory);
            probabilities.assign(mix.begin(), mix.end());
          },
          bot->basis(),
          [bot, seat](const arena::Moment& at, std::size_t own, std::size_t theirs) {
            return bot->remember(view_of(at.turn, at.state, seat), at.memory, kActions[own],
                                 kActions[theirs]);
          },
          {},
          bot->preparer(seat)};
}

arena::Policy play_on_model(const std::shared_ptr<const SecretiveBot>& bot, Player seat) {
  const auto forks = [bot, seat](const arena::Moment& at) {
    return bot->forks(view_of(at.turn, at.state, seat), at.memory);
  };
  return {.mix =
              [forks](const arena::Moment& at, std::vector<double>& probabilities) {
                probabilities.assign(kActionCount, 0);
                for (const arena::Fork& fork : forks(at)) probabilities[fork.action] += fork.chance;
              },
          .basis = arena::Basis::History,
          .forks = forks};
}

std::unique_ptr<Bot> bot_of(std::unique_ptr<arena::Bot> agent, int top_ammo) {
  return std::make_unique<ModelBot>(std::move(agent), top_ammo);
}

}  // namespace standoff::duel
