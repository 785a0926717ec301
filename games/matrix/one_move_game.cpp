#include "games/matrix/one_move_game.hpp"

namespace standoff::matrix_game {

arena::AgentForms OneMoveGame::agent_forms() const {
  arena::AgentForms forms = EpisodeGame::agent_forms();
  if (players_.size() > 2) return forms;
  for (const char* name : {"tit-for-tat", "grim", "pavlov"})
    forms.lacking.emplace_back(name, "to repeat the game, add an option such as :rounds=200 to it");
  return forms;
}

std::vector<std::pair<std::string, OneMoveGame::AgentMaker>> OneMoveGame::own_agents() const {
  return {{"nash", [this] { return matrix_game::enter_mix(Mix(equilibrium_strategies())); }},
          {"uniform", [this] { return matrix_game::enter_mix(Mix::uniform(actions_)); }}};
}

arena::Entrant OneMoveGame::enter_mix(std::string_view list) const {
  return matrix_game::enter_mix(mix_from(tables::read_mix(list), tables::name_of_mix(list)));
}

arena::Entrant OneMoveGame::enter_file(const arena::AgentSpec& spec) const {
  spec.refuse_options();
  arena::Entrant entrant =
      matrix_game::enter_mix(mix_from(read_strategy_file(spec.name, host().reader), spec.name));
  entrant.version += host().reader.version(spec.name);
  return entrant;
}

arena::Entrant OneMoveGame::enter_policy(const arena::AgentSpec& spec) const {
  const auto question = [this](std::size_t seat, const arena::Moment& /*at*/) {
    return question_at(view_of(seat));
  };
  return enter_policy_program(
      spec, host(), {.at = question, .seats = facts().seats},
      [](const auto& policies) { return matrix_game::enter_mix(Mix(std::span(policies))); });
}

}  // namespace standoff::matrix_game
