#include "games/jokenpo/bots/built_in.hpp"

#include "games/jokenpo/ensemble/ensemble_bot.hpp"
#include "games/jokenpo/exploit/blind.hpp"
#include "games/jokenpo/exploit/learner.hpp"
#include "games/jokenpo/exploit/search.hpp"

namespace standoff::jokenpo {
namespace {

using Call = BuiltIn::Call;

arena::Entrant without_options(const Call& call, arena::Entrant entrant) {
  call.spec.refuse_options();
  return entrant;
}

arena::Entrant call_uniform(const Call& call) {
  return without_options(call, enter_script({kUniform}));
}

arena::Entrant call_markov(const Call& call) {
  const Options options(call.spec.name, call.spec.rest, std::array{OptionHelp{"order"}});
  return enter_markov(options.integer("order", {0, kHighestOrder}).value_or(1));
}

template <Threat kThreat, Goal kGoal>
arena::Entrant call_exploiter(const Call& call) {
  if (trim(call.spec.rest).empty()) return enter_exploiter(kThreat, kGoal, call.rules);
  return enter_exploiter(
      kThreat, kGoal, call.rules,
      read_ensemble(call.spec.name, call.spec.rest, call.rules, call.host.reader));
}

/// Its search has a seed of its own, so that the name always means the same sequence.
arena::Entrant call_blind(const Call& call) {
  constexpr double kEffort = 0.25;
  const EnsembleSetup setup =
      read_ensemble(call.spec.name, call.spec.rest, call.rules, call.host.reader);
  const SearchContext context{{.seed = 0,
                               .effort = kEffort,
                               .threads = call.host.threads,
                               .monitor = call.host.monitor.part(0, 0)},
                              call.rules};
  arena::Entrant entrant = enter_sequence(find_sequence(setup.target(0), context));

  entrant.version = setup.version;
  return entrant;
}

}  // namespace

std::span<const BuiltIn> built_in_agents() {
  static constexpr std::array<BuiltIn, 18> kAgents{{
      {"ensemble", "JokenpoAI: eight predictors and an ε-greedy reply; its options are below",
       [](const Call& call) {
         return enter_ensemble(
             read_ensemble(call.spec.name, call.spec.rest, call.rules, call.host.reader));
       }},
      {"nash", "the equilibrium, which is uniform", call_uniform},
      {"uniform", "each move with chance 1/3", call_uniform},
      {"mix", "fixed chances of rock, paper and scissors, as in mix:0.5,0.3,0.2",
       [](const Call& call) { return enter_script({read_mix(call.spec)}); }},
      {"constant", "always move=rock",
       [](const Call& call) { return enter_sequence({read_move_option(call.spec, "move")}); }},
      {"cycle", "moves=rps, repeating",
       [](const Call& call) {
         return enter_sequence(read_moves_option(call.spec, Moves(kMoves.begin(), kMoves.end())));
       }},
      {"sequence", "the given moves=, from the start in each game, repeating if need be",
       [](const Call& call) { return enter_sequence(read_moves_option(call.spec, {})); }},
      {"wsls", "first=rock; stays after a win, else moves to what beats its last move",
       [](const Call& call) {
         return enter_win_stay_lose_shift(read_move_option(call.spec, "first"));
       }},
      {"frequency", "beats its opponent's most frequent move",
       [](const Call& call) { return without_options(call, enter_markov(0)); }},
      {"markov", "beats what most often followed its opponent's last order=1 moves", call_markov},
      {"iocaine", "matches history and second-guesses, in the manner of Iocaine Powder",
       [](const Call& call) { return without_options(call, enter_iocaine()); }},
      {"informed", "knows its opponent's model and searches ahead; options name one to assume",
       call_exploiter<Threat::Informed, Goal::Payoff>},
      {"signals", "the same, and fakes hover and hesitation",
       call_exploiter<Threat::Signals, Goal::Payoff>},
      {"informed-win", "as informed, but plays to win the game, by however little",
       call_exploiter<Threat::Informed, Goal::Win>},
      {"signals-win", "the same, and fakes hover and hesitation",
       call_exploiter<Threat::Signals, Goal::Win>},
      {"blind", "a fixed sequence against a fresh ensemble with the given options", call_blind},
      {"learner", "learns what its opponent plays in which context",
       [](const Call& call) { return without_options(call, enter_learner()); }},
      {"human", "you, at the keyboard, with your real decision times",
       [](const Call& call) {
         return without_options(call, enter_human(call.spec.label, call.rules, call.host));
       }},
  }};
  return kAgents;
}

}  // namespace standoff::jokenpo
