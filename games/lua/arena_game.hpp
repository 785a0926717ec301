// A user's game in the arena. Chance draws once on each turn, among the outcomes of the actions.
#pragma once

#include <memory>
#include <mutex>

#include "games/arena/agent_spec.hpp"
#include "games/arena/episode.hpp"
#include "games/lua/model.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::lua {

class ArenaGame final : public tabular::TabularArena, public arena::EpisodeGame {
 public:
  /// `version` changes when the rules do.
  ArenaGame(const std::shared_ptr<const Model>& model, std::string version, arena::Host host);

  [[nodiscard]] const Model& model() const { return *model_; }

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> seats) const override;
  [[nodiscard]] Bounds payoff_range(std::size_t seat) const override {
    return totals_.seen_by(player_in(seat));
  }
  [[nodiscard]] std::string action_name(const arena::View& view, std::size_t action) const override;
  [[nodiscard]] std::string action_symbol(const arena::View& view,
                                          std::size_t action) const override;
  [[nodiscard]] std::string describe(const arena::View& view) const override {
    return model_->name_of(view.state);
  }
  [[nodiscard]] std::string options_json() const override;
  [[nodiscard]] std::string state_json(const arena::View& view) const override;

  [[nodiscard]] const tabular::TabularGame& tabular() const override { return *model_; }
  [[nodiscard]] const tabular::Equilibrium& solved() const override;
  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;

 private:
  ArenaGame(std::shared_ptr<const Model> model, Bounds totals, std::string version,
            arena::Host host);

  [[nodiscard]] std::vector<std::pair<std::string, AgentMaker>> own_agents() const override;
  [[nodiscard]] arena::Entrant enter_mix(std::string_view list) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_policy(const arena::AgentSpec& spec) const override;

  std::shared_ptr<const Model> model_;
  /// The first seat's worst and best totals.
  Bounds totals_;
  mutable std::once_flag solving_;
  mutable std::unique_ptr<tabular::StoredEquilibrium> equilibrium_;
};

arena::Policy uniform_play(const stochastic::Game& game, Player seat);

/// An agent that plays from a probability table. Throws an InputError if some opponent could lead
/// it into a state that the table lacks, or a row gives a chance to an action that is not open.
arena::Entrant enter_table(const arena::AgentSpec& spec, const FileReader& reader,
                           const ArenaGame& game);

}  // namespace standoff::lua
