#include "games/hidden/arena_game.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/tables/mix.hpp"
#include "solvers/bimatrix/rational.hpp"
#include "solvers/extensive/proof.hpp"
#include "solvers/extensive/sequence_form.hpp"

namespace standoff::hidden {
namespace {

arena::GameFacts facts_of(const Game& game) {
  const Bounds first = game.tree.payoff_range();
  const Bounds second = game.payoff_range(Player::Second);
  const Bounds range = arena::with_some_width(
      {std::min(first.lower, second.lower), std::max(first.upper, second.upper)});
  return {.spec = game.spec,
          .title = game.title,
          .rotates_seats = false,
          .payoff_range = range,
          .baselines = {"nash", "uniform"},
          .entrants = {"nash", "uniform"},
          .version = game.version,
          .is_zero_sum = !game.is_general_sum() && game.constant_sum == 0,
          .is_constant_sum = !game.is_general_sum()};
}

class TreeEpisode final : public arena::Episode {
 public:
  explicit TreeEpisode(const Game& game)
      : game_(game), nodes_(game.tree.nodes()), node_(nodes_.data()) {}

  [[nodiscard]] bool is_over() const override { return node_->mover == extensive::Mover::Nobody; }

  [[nodiscard]] arena::View view(std::size_t seat) const override {
    if (!node_->is_choice() || seat_of(node_->player()) != seat) return {.seat = seat};
    return {.seat = seat, .state = node_->set, .actions = node_->children};
  }

  void apply(arena::Actions actions, arena::Chance& chance) override {
    if (node_->is_choice()) node_ = &nodes_[node_->first_child + actions[seat_of(node_->player())]];
    while (node_->mover == extensive::Mover::Chance) {
      chances_.clear();
      for (const extensive::Node& child : nodes_.subspan(node_->first_child, node_->children))
        chances_.push_back(child.chance);
      node_ = &nodes_[node_->first_child + chance.draw(chances_)];
    }
  }

  [[nodiscard]] arena::GameResult result() const override {
    return arena::result_by_payoffs(std::array{
        node_->payoff, game_.second_payoff(static_cast<std::size_t>(node_ - nodes_.data()))});
  }

 private:
  const Game& game_;
  std::span<const extensive::Node> nodes_;
  const extensive::Node* node_;
  std::vector<double> chances_;
};

}  // namespace

ArenaGame::ArenaGame(const std::shared_ptr<const hidden::Game>& game, arena::Host host,
                     std::optional<double> tolerance)
    : arena::Game(facts_of(*game), std::move(host)), game_(game), tolerance_(tolerance) {}

std::unique_ptr<arena::Episode> ArenaGame::start(std::span<const arena::Seat> /*seats*/) const {
  return std::make_unique<TreeEpisode>(*game_);
}

const extensive::Solution& ArenaGame::solved() const {
  std::call_once(solving_, [&] {
    solution_ = hidden::solve(*game_, {.settings = {.tolerance = tolerance_,
                                                    .threads = host().threads,
                                                    .monitor = host().monitor,
                                                    .tries_for_exact = true}});
  });
  return solution_;
}

arena::Policy ArenaGame::policy_from(PartialStrategy rows, Player seat,
                                     const std::string& owner) const {
  const auto shared = std::make_shared<const PartialStrategy>(std::move(rows));
  return {
      .mix =
          [game = game_, shared, seat, owner](const arena::Moment& at, std::vector<double>& mix) {
            const extensive::InformationSet& set = game->tree.sets(seat)[at.state];
            if (!shared->has_row[at.state] && set.actions > 1) {
              throw InputError(
                  "{0} has no row for the key {1} of seat {2}, which play can reach; add it, or "
                  "write {0}:beyond=uniform (or nash)",
                  owner, excerpt(game->key(seat, at.state)), seat_number(seat));
            }
            const auto row = set.in(shared->strategy);
            mix.assign(row.begin(), row.end());
          },
      .basis = arena::Basis::State};
}

arena::Entrant ArenaGame::enter_profile(const extensive::Profile& profile) const {
  std::vector<arena::Policy> policies;
  for (const Player seat : kSeats)
    policies.push_back(policy_from(
        {profile[seat_of(seat)], std::vector(game_->tree.sets(seat).size(), true)}, seat, ""));
  return arena::enter_policies(std::move(policies));
}

std::vector<std::pair<std::string, ArenaGame::AgentMaker>> ArenaGame::own_agents() const {
  return {{"nash", [this] { return enter_profile(solved().strategies); }},
          {"uniform", [this] {
             return enter_profile(
                 {game_->tree.uniform(Player::First), game_->tree.uniform(Player::Second)});
           }}};
}

arena::Entrant ArenaGame::enter_mix(std::string_view list) const {
  return arena::enter_by_seat(2, [&](std::size_t place) {
    const Player seat = player_in(place);
    const tables::Legend legend = game_->legend(seat);
    const std::vector<double> chances = tables::read_mix(list, legend, seat);
    const auto columns = game_->columns_in(legend);
    PartialStrategy rows{game_->tree.uniform(seat),
                         std::vector(game_->tree.sets(seat).size(), true)};
    for (const extensive::InformationSet& set : game_->tree.sets(seat)) {
      std::ranges::transform(columns[game_->names[place][set.name].menu],
                             set.in(rows.strategy).begin(),
                             [&](std::size_t column) { return chances[column]; });
      tables::rescale_open_actions(set.in(rows.strategy));
    }
    return policy_from(std::move(rows), seat, "");
  });
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  const Options options(spec.name, spec.rest,
                        std::vector<OptionHelp>{{"beyond"}, {"other-seat"}, {"seat"}});
  const std::vector<std::string> fillers{"error", "uniform", "nash"};
  const std::string& beyond = fillers[options.choice("beyond", fillers).value_or(0)];
  const auto named_seat = options.choice("seat", std::vector<std::string>{"1", "2"});
  TableRows table = read_rows(*game_, spec.name, host().reader,
                              named_seat ? std::optional(player_in(*named_seat)) : std::nullopt);
  // A filler would hide a mistyped key.
  if (beyond != "error" && !table.stray_row.empty())
    throw InputError("{}; correct or remove that row", table.stray_row);
  std::array<std::string, 2> owners{spec.name, spec.name};

  if (const std::optional<std::string> path = options.text("other-seat")) {
    TableRows more = read_rows(*game_, *path, host().reader);
    const Player seat = table.seat ? other(*table.seat) : more.seat.value_or(Player::Second);
    if (more.seat.value_or(seat) != seat)
      throw InputError("{} and {} are for the same seat", spec.name, *path);
    table.rows[seat_of(seat)] = std::move(more.rows[seat_of(seat)]);
    owners[seat_of(seat)] = *path;
  }

  std::vector<arena::Policy> policies;
  for (const Player seat : kSeats) {
    PartialStrategy& rows = table.rows[seat_of(seat)];
    for (std::size_t index = 0; beyond != "error" && index < rows.has_row.size(); ++index) {
      const extensive::InformationSet& set = game_->tree.sets(seat)[index];
      if (beyond == "nash" && !rows.has_row[index])
        std::ranges::copy(set.in(solved().strategies[seat_of(seat)]),
                          set.in(rows.strategy).begin());
      rows.has_row[index] = true;
    }
    policies.push_back(
        options.text("other-seat") || table.seat.value_or(seat) == seat
            ? policy_from(std::move(rows), seat, owners[seat_of(seat)])
            : arena::refusing_policy(InputError(
                  "{0} is a table for seat {1}; give it that seat, or write {0}:other-seat=FILE",
                  spec.name, seat_number(other(seat)))));
  }
  arena::Entrant entrant = arena::enter_policies(std::move(policies));
  if (table.seat) static_cast<void>(strategy_of(entrant, *table.seat));
  for (const std::string& path : owners) entrant.version += host().reader.version(path);
  return entrant;
}

arena::Entrant ArenaGame::enter_policy(const arena::AgentSpec& spec) const {
  const auto question = [this](std::size_t seat, const arena::Moment& at) {
    return question_at({.seat = seat,
                        .state = at.state,
                        .actions = game_->tree.sets(player_in(seat))[at.state].actions});
  };
  return enter_policy_program(spec, host(), {.at = question});
}

std::optional<Strategy> ArenaGame::strategy_of(const arena::Entrant& entrant, Player seat) const {
  const std::optional<arena::Policy> policy = arena::policy_of(entrant, seat_of(seat));
  if (!policy) return std::nullopt;
  Strategy strategy = game_->tree.uniform(seat);
  const extensive::Sets sets = game_->tree.sets(seat);
  // By sequence, the sets that follow it at once.
  std::vector<std::vector<arena::Moment>> sequels(strategy.size());
  for (Index index = 0; index < sets.size(); ++index)
    sequels[sets[index].parent].push_back({.state = index});
  std::vector<double> mix;
  for (std::vector<arena::Moment> reached = sequels[0]; !reached.empty();) {
    if (policy->prepare) policy->prepare(reached);
    for (const arena::Moment& moment : std::exchange(reached, {})) {
      const extensive::InformationSet& set = sets[moment.state];
      policy->mix(moment, mix);
      std::ranges::copy(mix, set.in(strategy).begin());
      for (Index action = set.first; action < set.first + set.actions; ++action) {
        if (strategy[action] > 0) std::ranges::copy(sequels[action], std::back_inserter(reached));
      }
    }
  }
  return strategy;
}

arena::Exploitability ArenaGame::exploitability(const Strategy& strategy, Player seat) const {
  const Bounds value = solved().value.seen_by(seat);
  const Bounds secured = worst_case(game_->tree, seat, strategy);
  const Bounds bounds{std::max(0.0, value.lower - secured.upper), value.upper - secured.lower};
  return {.bounds = bounds,
          .estimate = std::max(0.0, value.middle() - secured.middle()),
          .method = bounds.width() <= 1e-9 * unit_of(game_->tree) ? "exact" : "bracket",
          .payoff_magnitude = game_->magnitude()};
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  constexpr std::size_t kMostLeaves = 20'000;
  const std::optional<Strategy> strategy =
      !game_->is_general_sum() && game_->tree.leaves().size() <= kMostLeaves
          ? strategy_of(entrant, seat)
          : std::nullopt;
  return strategy ? std::optional(exploitability(*strategy, seat)) : std::nullopt;
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  std::optional<Strategy> rows;
  std::optional<Strategy> columns;
  try {
    rows = strategy_of(first, Player::First);
    columns = strategy_of(second, Player::Second);
  } catch (const InputError&) {
    return std::nullopt;  // A table may lack rows that this opponent never leads to.
  }
  if (!rows || !columns) return std::nullopt;
  const extensive::Tree& tree = game_->tree;
  const std::array plans{plan_of(tree.sets(Player::First), *rows),
                         plan_of(tree.sets(Player::Second), *columns)};
  arena::ExactChances chances{.mean = expected_payoff(tree, {*rows, *columns}).middle()};
  long double theirs = 0;
  for (std::size_t node = 0, leaf = 0; node < tree.nodes().size(); ++node) {
    if (tree.nodes()[node].children > 0) continue;
    const auto& [sequences, chance, payoff] = tree.leaves()[leaf++];
    const double reach = chance * plans[0][sequences[0]] * plans[1][sequences[1]];
    const double rival = game_->second_payoff(node);
    (payoff > rival ? chances.win : payoff < rival ? chances.loss : chances.draw) += reach;
    theirs += static_cast<long double>(reach) * rival;
  }
  chances.opponent_mean = game_->is_general_sum() ? static_cast<double>(theirs)
                                                  : game_->constant_sum.get_d() - chances.mean;
  return chances;
}

std::vector<Move> moves_of(const ArenaGame& game, const arena::Transcript& transcript) {
  std::vector<Move> moves;
  game.replay(transcript, [&](const arena::Episode& episode, arena::Actions actions) {
    for (std::size_t seat = 0; seat < actions.size(); ++seat) {
      if (actions[seat] != arena::kNoAction)
        moves.push_back(
            {.seat = player_in(seat), .set = episode.view(seat).state, .action = actions[seat]});
    }
  });
  return moves;
}

}  // namespace standoff::hidden
