#include "games/repeated/exact.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "games/common/resources.hpp"

namespace standoff::repeated {
namespace {

using Place = Reply::Place;

/// By state, the first player's lead in whole units. It is empty if those would be too fine.
std::vector<std::int64_t> leads_of(const Game& game) {
  constexpr std::int64_t kLargest = 1'000'000'000'000;
  std::vector<mpq_class> leads(game.states());
  const auto& [first, second] = game.stage().model.payoffs;
  for (State state = 1; state < game.states(); ++state) {
    const std::size_t row = game.last_action(state, Player::First);
    const std::size_t column = game.last_action(state, Player::Second);
    leads[state] = first(row, column) - second(column, row);
  }
  std::vector<std::int64_t> units;
  for (const mpz_class& lead : bimatrix::clear_denominators(leads).numerators) {
    if (abs(lead) > kLargest) return {};
    units.push_back(lead.get_si());
  }
  return units;
}

/// What comes out of a policy's choice.
void outcome_of(const Game& game, const arena::Policy& policy, const arena::Moment& at,
                std::vector<double>& mix) {
  policy.mix(at, mix);
  game.add_noise(mix);
}

struct Position {
  State state = kStart;
  arena::Memory first = 0;
  arena::Memory second = 0;
  std::int64_t lead = 0;
  auto operator<=>(const Position&) const = default;
};

/// Without leads, all results count as draws.
std::optional<arena::ExactChances> follow(const Game& game, const Both<arena::Policy>& policies,
                                          std::span<const std::int64_t> leads) {
  constexpr std::size_t kMostSteps = 5'000'000;
  std::map<Position, double> positions{{{}, 1}};
  Both<long double> totals{0, 0};
  Both<std::vector<double>> mixes;
  std::size_t steps = 0;
  for (int round = 0; round < game.rounds(); ++round) {
    steps += positions.size() * (game.states() - 1);
    if (steps > kMostSteps) return std::nullopt;
    for (const auto& [at, reach] : std::exchange(positions, {})) {
      const Both<arena::Moment> moments{{round, at.state, at.first}, {round, at.state, at.second}};
      for (const Player seat : kPlayers)
        outcome_of(game, policies[seat], moments[seat], mixes[seat]);
      for (State next = 1; next < game.states(); ++next) {
        const std::size_t row = game.last_action(next, Player::First);
        const std::size_t column = game.last_action(next, Player::Second);
        const double chance = reach * mixes.first[row] * mixes.second[column];
        if (chance == 0) continue;
        for (const Player seat : kPlayers)
          totals[seat] += static_cast<long double>(chance) * game.payoffs(next)[seat];
        positions[{next, policies.first.after(moments.first, row, column),
                   policies.second.after(moments.second, column, row),
                   at.lead + (leads.empty() ? 0 : leads[next])}] += chance;
      }
    }
  }
  arena::ExactChances chances{.mean = static_cast<double>(totals.first),
                              .opponent_mean = static_cast<double>(totals.second)};
  for (const auto& [at, reach] : positions)
    (at.lead > 0 ? chances.win : at.lead < 0 ? chances.loss : chances.draw) += reach;
  return chances;
}

/// The rounds of a game against one agent, as the opposite seat sees them.
class Opposition {
 public:
  Opposition(const Game& game, const arena::Policy& agent, Player seat)
      : game_(game), agent_(agent), seat_(seat) {}

  /// Visits each place that may follow if the replier's move comes out as `reply`, with its chance.
  void for_each_next(int round, Place place, std::size_t reply, const auto& visit) {
    const arena::Moment at{round, place.first, place.second};
    if (std::exchange(asked_, {round, place}) != std::pair(round, place))
      outcome_of(game_, agent_, at, mix_);
    for (std::size_t own = 0; own < mix_.size(); ++own) {
      if (mix_[own] > 0)
        visit(Place(game_.state_after(seat_, own, reply), agent_.after(at, own, reply)), mix_[own]);
    }
  }

  /// What comes out of the replier's choice.
  [[nodiscard]] std::vector<double> outcomes_of(std::size_t choice) const {
    std::vector<double> mix(replies());
    mix[choice] = 1;
    game_.add_noise(mix);
    return mix;
  }

  /// The chances of the places one round later, if the reply is followed.
  std::map<Place, double> advance(int round, const std::map<Place, double>& chances,
                                  const Reply& reply) {
    std::map<Place, double> later;
    for (const auto& entry : chances) {
      const std::vector<double> outcomes =
          outcomes_of(reply.actions[static_cast<std::size_t>(round)].at(entry.first));
      for (std::size_t action = 0; action < outcomes.size(); ++action) {
        if (outcomes[action] == 0) continue;
        for_each_next(round, entry.first, action, [&](Place next, double chance) {
          later[next] += entry.second * outcomes[action] * chance;
        });
      }
    }
    return later;
  }

  [[nodiscard]] std::size_t replies() const { return game_.actions(other(seat_)); }

 private:
  const Game& game_;
  const arena::Policy& agent_;
  Player seat_;
  std::pair<int, Place> asked_{-1, {}};
  std::vector<double> mix_;
};

/// The replier's total, and then the agent's.
using Totals = std::array<long double, 2>;

bool is_better(Totals one, Totals other, Aim aim, long double rounding) {
  const long double gain = one[0] - other[0];
  const long double kindness = one[1] - other[1];
  const long double first = aim == Aim::Gain ? gain : -kindness;
  return first > rounding ||
         (first >= -rounding && (aim == Aim::Gain ? kindness : gain) > rounding);
}

/// By round, every place that some reply can lead to.
void find_places(const Game& game, const arena::Policy& agent, Opposition& opposition, Reply& reply,
                 const Monitor& monitor) {
  reply.actions = {{{Place(kStart, 0), 0}}};
  for (int round = 0; round + 1 < game.rounds(); ++round) {
    monitor.check_in();
    std::map<Place, std::size_t> later;
    agent.prepare_for(reply.actions.back(), [&](const auto& entry) {
      return arena::Moment{round, entry.first.first, entry.first.second};
    });
    for (const auto& entry : reply.actions.back()) {
      for (std::size_t action = 0; action < opposition.replies(); ++action)
        opposition.for_each_next(round, entry.first, action,
                                 [&](Place next, double /*chance*/) { later.emplace(next, 0); });
    }
    reply.actions.push_back(std::move(later));
  }
}

std::vector<std::size_t> usual_line_of(const Game& game, Opposition& opposition,
                                       const Reply& reply) {
  std::vector<std::size_t> line;
  Place place(kStart, 0);
  for (int round = 0; round < game.rounds(); ++round) {
    line.push_back(reply.actions[line.size()].at(place));
    const std::map<Place, double> later = opposition.advance(round, {{place, 1}}, reply);
    place =
        std::ranges::max_element(later, {}, [](const auto& entry) { return entry.second; })->first;
  }
  return line;
}

}  // namespace

std::optional<arena::ExactChances> evaluate(const Game& game, const Both<arena::Policy>& policies,
                                            bool wants_chances) {
  const std::vector<std::int64_t> leads =
      wants_chances ? leads_of(game) : std::vector<std::int64_t>();
  std::optional<arena::ExactChances> found =
      leads.empty() ? std::nullopt : follow(game, policies, leads);
  if (found) return found;
  found = follow(game, policies, {});
  if (found) found->win = found->draw = found->loss = std::numeric_limits<double>::quiet_NaN();
  return found;
}

Reply best_reply(const Game& game, const arena::Policy& agent, Player seat, Aim aim,
                 const Monitor& monitor) {
  constexpr double kBytesPerPlace = 64;
  require_memory("the best reply in " + game.stage().spec,
                 2 * kBytesPerPlace * game.states() * game.rounds(), "lower the rounds");
  Opposition opposition(game, agent, seat);
  Reply reply;
  find_places(game, agent, opposition, reply, monitor.part(0, 0));
  double scale = 0;
  for (State state = 0; state < game.states(); ++state)
    scale = std::max(
        {scale, std::abs(game.payoffs(state).first), std::abs(game.payoffs(state).second)});

  std::map<Place, Totals> later;
  for (int round = game.rounds(); round-- > 0;) {
    monitor.report(1 - static_cast<double>(round) / game.rounds());
    const long double rounding = 8 * kRoundoff * scale * (game.rounds() - round);
    std::map<Place, Totals> now;
    for (auto& [place, best] : reply.actions[static_cast<std::size_t>(round)]) {
      std::vector<Totals> by_outcome(opposition.replies());
      for (std::size_t action = 0; Totals & totals : by_outcome) {
        opposition.for_each_next(round, place, action++, [&](Place next, double chance) {
          totals[0] += chance * (game.payoffs(next.first)[other(seat)] + later[next][0]);
          totals[1] += chance * (game.payoffs(next.first)[seat] + later[next][1]);
        });
      }
      for (std::size_t choice = 0; choice < by_outcome.size(); ++choice) {
        Totals mean{};
        for (std::size_t action = 0; const double chance : opposition.outcomes_of(choice)) {
          mean = {mean[0] + chance * by_outcome[action][0],
                  mean[1] + chance * by_outcome[action][1]};
          ++action;
        }
        if (choice > 0 && !is_better(mean, now[place], aim, rounding)) continue;
        now[place] = mean;
        best = choice;
      }
    }
    later = std::move(now);
  }
  reply.payoff = static_cast<double>(later.begin()->second[0]);
  reply.agent_payoff = static_cast<double>(later.begin()->second[1]);
  reply.usual_line = usual_line_of(game, opposition, reply);
  return reply;
}

std::vector<std::vector<std::size_t>> table_of(const Game& game, const Reply& reply,
                                               const arena::Policy& agent, Player seat) {
  Opposition opposition(game, agent, seat);
  std::vector<std::vector<std::size_t>> table;
  std::map<Place, double> chances{{Place(kStart, 0), 1}};
  for (int round = 0; round < game.rounds(); ++round) {
    std::vector<double> likeliest(game.states(), -1);
    std::vector<std::size_t>& row = table.emplace_back(game.states());
    for (const auto& [place, action] : reply.actions[static_cast<std::size_t>(round)]) {
      const double chance = chances.contains(place) ? chances[place] : 0;
      if (chance <= likeliest[place.first]) continue;
      likeliest[place.first] = chance;
      row[place.first] = action;
    }
    chances = opposition.advance(round, chances, reply);
  }
  return table;
}

}  // namespace standoff::repeated
