// A user's game in the arena.
#pragma once

#include <memory>
#include <mutex>

#include "games/arena/game_entry.hpp"
#include "games/custom/lua/model.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::lua {

class ArenaGame final : public tabular::TabularArena {
 public:
  ArenaGame(const Named& spec, const arena::Host& host);

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] std::shared_ptr<const Model> shared_model() const { return model_; }

  /// See referee.hpp for the histories.
  arena::GameResult play(std::span<const arena::Seat> seats, const statistics::StreamName& stream,
                         arena::Histories* histories) const override;

  [[nodiscard]] const tabular::TabularGame& tabular() const override { return *model_; }
  [[nodiscard]] const tabular::Equilibrium& solved() const override;
  [[nodiscard]] std::unique_ptr<arena::Agent> adopt(
      std::shared_ptr<tabular::ModelAgent> agent) const override;
  [[nodiscard]] std::optional<tabular::StatedPlay> stated(const arena::Entrant& entrant,
                                                          Player seat) const override;

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;

 private:
  ArenaGame(const std::shared_ptr<const Model>& model, std::string_view path, arena::Host host);
  ArenaGame(std::shared_ptr<const Model> model, Bounds totals, std::string_view path,
            arena::Host host);

  [[nodiscard]] arena::AgentForms agent_forms() const override;
  [[nodiscard]] arena::Entrant enter_built_in(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_command(const arena::AgentSpec& spec) const override;

  std::shared_ptr<const Model> model_;
  /// The first seat's worst and best totals, which forfeits pay.
  Bounds totals_;
  arena::Host host_;
  mutable std::once_flag solving_;
  mutable std::unique_ptr<tabular::StoredEquilibrium> equilibrium_;
};

/// The line of Lua games in the registry.
GameEntry entry();

}  // namespace standoff::lua
