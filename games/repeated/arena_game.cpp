#include "games/repeated/arena_game.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "games/common/json.hpp"
#include "games/common/text.hpp"
#include "games/matrix/arena_game.hpp"
#include "games/repeated/exact.hpp"

namespace standoff::repeated {
namespace {

Bounds total_range(const Game& game, Player seat) {
  const bimatrix::Payoffs& payoffs = game.stage().model.payoffs[seat];
  return {bimatrix::nearest(payoffs.least() * game.rounds()),
          bimatrix::nearest(payoffs.most() * game.rounds())};
}

/// The classic agents go by the order of the actions, which may be at odds with their names.
std::vector<std::string> notes_of(const matrix_game::MatrixGame& stage) {
  std::vector<std::string> notes = stage.notes;
  for (const Player seat : kPlayers) {
    const matrix_game::Names& names = stage.actions[seat];
    if (names.size() < 2) continue;
    const std::string first = fold_case(names[0]);
    const std::string second = fold_case(names[1]);
    if (names.size() == 2 && first != "d" && !first.starts_with("defect") && second != "c" &&
        !second.starts_with("coop"))
      continue;
    notes.push_back(fmt::format(
        "Agents such as tit-for-tat take the first action, {}, for cooperation, and defect by the "
        "second, {}.",
        names[0], names[1]));
    break;
  }
  return notes;
}

arena::GameFacts facts_of(const Game& game) {
  const matrix_game::MatrixGame& stage = game.stage();
  const Bounds first = total_range(game, Player::First);
  const Bounds second = total_range(game, Player::Second);
  std::vector<std::string> field;
  for (const Classic& classic : classics()) field.emplace_back(classic.name);
  field.emplace_back("uniform");
  if (stage.model.constant_sum) field.emplace_back("nash");
  return {.spec = stage.spec,
          .title = fmt::format("{}, {} round{}{}", stage.title,
                               with_commas(static_cast<std::uint64_t>(game.rounds())),
                               game.rounds() == 1 ? "" : "s",
                               game.noise() > 0 ? fmt::format(", noise {}", game.noise()) : ""),
          .rotates_seats = stage.model.is_symmetric(),
          .payoff_range = arena::with_some_width(
              {std::min(first.lower, second.lower), std::max(first.upper, second.upper)}),
          .baselines = field,
          .entrants = field,
          .version = stage.version,
          .is_zero_sum = stage.model.constant_sum == 0,
          .is_constant_sum = stage.model.constant_sum.has_value(),
          .has_evolution = true,
          .read_as = stage.read_as,
          .notes = notes_of(stage)};
}

class Rounds final : public arena::Episode {
 public:
  explicit Rounds(const Game& game) : game_(game), counts_(game.states()) {}

  [[nodiscard]] bool is_over() const override { return round_ == game_.rounds(); }
  [[nodiscard]] arena::View view(std::size_t seat) const override {
    return {
        .seat = seat, .turn = round_, .state = state_, .actions = game_.actions(player_in(seat))};
  }
  void tremble(std::span<std::size_t> actions, arena::Chance& chance) const override {
    for (std::size_t seat = 0; game_.noise() > 0 && seat < 2; ++seat) {
      mix_.assign(game_.actions(player_in(seat)), 0);
      mix_[actions[seat]] = 1;
      game_.add_noise(mix_);
      actions[seat] = chance.draw(mix_);
    }
  }
  void apply(arena::Actions actions, arena::Chance& /*chance*/) override {
    state_ = game_.state_after(Player::First, actions[0], actions[1]);
    ++counts_[state_];
    ++round_;
  }
  /// The totals are exact, so that payoffs such as 0.1 and 0.2 can make a draw.
  [[nodiscard]] arena::GameResult result() const override {
    Both<mpq_class> totals;
    for (State state = 1; state < game_.states(); ++state) {
      for (const Player seat : kPlayers) {
        if (counts_[state] > 0)
          totals[seat] += counts_[state] *
                          game_.stage().model.payoffs[seat](game_.last_action(state, seat),
                                                            game_.last_action(state, other(seat)));
      }
    }
    return arena::result_by_payoffs(
        std::array{bimatrix::nearest(totals.first), bimatrix::nearest(totals.second)});
  }

 private:
  const Game& game_;
  std::vector<int> counts_;
  int round_ = 0;
  State state_ = kStart;
  mutable std::vector<double> mix_;
};

}  // namespace

ArenaGame::ArenaGame(const std::shared_ptr<const repeated::Game>& game, arena::Host host,
                     bimatrix::Settings settings)
    : arena::Game(facts_of(*game), std::move(host)), game_(game), settings_(std::move(settings)) {}

double ArenaGame::security_level(Player seat) const {
  return matrix_game::security_level(game_->with_fixed_mixes(), seat, settings_).estimate();
}

std::unique_ptr<arena::Episode> ArenaGame::start(std::span<const arena::Seat> /*seats*/) const {
  return std::make_unique<Rounds>(*game_);
}

Bounds ArenaGame::payoff_range(std::size_t seat) const {
  return total_range(*game_, player_in(seat));
}

std::string ArenaGame::describe(const arena::View& view) const {
  const int left = game_->rounds() - view.turn;
  return left == 1 ? "the last round"
                   : with_commas(static_cast<std::uint64_t>(left)) + " rounds are left";
}

std::string ArenaGame::options_json() const {
  nlohmann::json options = matrix_game::options_of(game_->stage());
  options["rounds"] = game_->rounds();
  options["noise"] = game_->noise();
  return one_line(options);
}

std::string ArenaGame::state_json(const arena::View& view) const {
  if (view.state == kStart) return R"({"last":null,"opponent_last":null})";
  const auto [own, theirs] = fields_of(*game_, player_in(view.seat), view.state);
  return one_line({{"last", own}, {"opponent_last", theirs}});
}

std::vector<std::pair<std::string, ArenaGame::AgentMaker>> ArenaGame::own_agents() const {
  using matrix_game::Mix;
  const auto nash = [this] {
    const auto [rows, columns] =
        solve(game_->with_fixed_mixes(), {.settings = settings_}).equilibria.front().strategies;
    return arena::enter_policies(policies_of(Mix(std::vector{rows, columns})));
  };
  const auto uniform = [this] {
    return arena::enter_policies(policies_of(
        Mix::uniform(std::array{game_->stage().actions.first, game_->stage().actions.second})));
  };
  std::vector<std::pair<std::string, AgentMaker>> agents{{"nash", nash}, {"uniform", uniform}};
  for (const Classic& classic : classics())
    agents.emplace_back(classic.name, [this, &classic] {
      return arena::enter_policies(policies_of(*game_, classic));
    });
  return agents;
}

arena::Entrant ArenaGame::enter_mix(std::string_view list) const {
  return arena::enter_policies(policies_of(
      matrix_game::Mix(game_->stage(), tables::read_mix(list), tables::name_of_mix(list))));
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  spec.refuse_options();
  arena::Entrant entrant = arena::enter_policies(read_policies(*game_, spec.name, host().reader));
  entrant.version += host().reader.version(spec.name);
  return entrant;
}

arena::Entrant ArenaGame::enter_policy(const arena::AgentSpec& spec) const {
  const auto question = [this](std::size_t seat, const arena::Moment& at) {
    return question_at({seat, at.turn, at.state, game_->actions(player_in(seat))});
  };
  return enter_policy_program(spec, host(), {.at = question, .names_turn = true});
}

std::optional<arena::ExactChances> ArenaGame::evaluate_entrants(const arena::Entrant& first,
                                                                const arena::Entrant& second,
                                                                bool wants_chances) const {
  const std::optional<arena::Policy> rows = policy_of(first, 0);
  const std::optional<arena::Policy> columns = policy_of(second, 1);
  if (!rows || !columns) return std::nullopt;
  try {
    return evaluate(*game_, {*rows, *columns}, wants_chances);
  } catch (const InputError&) {
    return std::nullopt;  // A table may lack rows that are so rare that no game came to them.
  }
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  return evaluate_entrants(first, second, true);
}

std::optional<std::array<double, 2>> ArenaGame::exact_means(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  const std::optional<arena::ExactChances> found = evaluate_entrants(first, second, false);
  if (!found) return std::nullopt;
  return std::array{found->mean, found->opponent_mean.value_or(0)};
}

}  // namespace standoff::repeated
