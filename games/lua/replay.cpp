#include "games/lua/replay.hpp"

#include "games/tabular/exploit/leaks.hpp"

namespace standoff::lua {

std::vector<JudgedTurn> judge_game(const ArenaGame& game, const arena::Transcript& transcript) {
  const stochastic::Game& model = game.model().model();
  const tabular::Equilibrium& equilibrium = game.solved();
  const double rounding = 1e-9 * model.payoff_scale() + 2 * equilibrium.gap();
  std::vector<JudgedTurn> turns;
  game.replay(transcript, [&](const arena::Episode& episode, arena::Actions actions) {
    const arena::Moment moment{.turn = episode.view(0).turn, .state = episode.view(0).state};
    const stochastic::Outcome outcome =
        outcome_of(model, model.stage(moment.state).at(actions[0], actions[1]),
                   transcript.draws[turns.size()]);
    JudgedTurn& turn =
        turns.emplace_back(JudgedTurn{.state = moment.state,
                                      .actions = {actions[0], actions[1]},
                                      .reward = outcome.reward,
                                      .ends_game = outcome.next == stochastic::kEnd});
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto player = player_in(seat);
      const std::span<const double> replies =
          equilibrium.strategy(moment.turn, moment.state, other(player));
      double cost = 0;
      for (std::size_t reply = 0; reply < replies.size(); ++reply) {
        cost +=
            replies[reply] * loss_of_move(model, equilibrium, player, moment, actions[seat], reply);
      }
      turn.costs[seat] = cost > rounding ? cost : 0;
    }
  });
  return turns;
}

arena::Transcript read_transcript(const Model& game, const JsonField& turns) {
  const stochastic::Game& model = game.model();
  const std::vector<JsonField> records = turns.items();
  const auto is_state_of = [&](StateId state, std::size_t turn) {
    if (!stochastic::is_state(state)) return false;
    const tables::Legend& legend = game.legend();
    for (std::size_t field = 0; const int coordinate : game.coordinates(state, Player::First)) {
      if (records[turn][legend.fields[field]].text() !=
          tables::spell(legend.value_of(field, coordinate)))
        return false;
      ++field;
    }
    return true;
  };
  arena::Transcript transcript;
  StateId state = model.terms().start;
  if (!records.empty() && !is_state_of(state, 0))
    records.front().refuse("is not the start of this game");
  for (std::size_t turn = 0; turn < records.size(); ++turn) {
    std::vector<std::size_t>& actions = transcript.turns.emplace_back();
    for (const Player seat : {Player::First, Player::Second}) {
      std::vector<std::string> names;
      while (names.size() < model.stage(state).actions(seat))
        names.push_back(game.action(state, seat, names.size()).name);
      const JsonField named =
          records[turn][game.legend().own_column(fmt::format("action_{}", seat_number(seat)))];
      actions.push_back(read_choice(named.place(), named.text(), names));
    }
    // The record names no outcome, but shows its reward and the state that followed.
    const double reward =
        records[turn][game.legend().own_column("reward")].real({-kInfinity, kInfinity});
    std::size_t index = 0;
    model.for_each_outcome(
        model.stage(state).at(actions[0], actions[1]), [&](const stochastic::Outcome& outcome) {
          const bool fits = outcome.reward == reward &&
                            (turn + 1 == records.size() || is_state_of(outcome.next, turn + 1));
          const bool is_first = transcript.draws.size() == turn;
          // Of the outcomes that fit the last turn, one that ends the game explains why it is the
          // last.
          if (fits && (is_first || outcome.next == stochastic::kEnd)) {
            transcript.draws.resize(turn);
            transcript.draws.push_back(index);
            state = outcome.next;
          }
          ++index;
        });
    if (transcript.draws.size() == turn)
      records[turn].refuse("has a reward or a next state that these rules do not give");
  }
  return transcript;
}

}  // namespace standoff::lua
