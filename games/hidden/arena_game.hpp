// A game with hidden information in the arena.
#pragma once

#include <mutex>

#include "games/arena/episode.hpp"
#include "games/hidden/solution.hpp"

namespace standoff::hidden {

/// One seat moves on each turn, and its view holds only its information set. Chance draws within a
/// turn, so a game that opens with a deal has a first turn on which nobody moves.
class ArenaGame final : public arena::EpisodeGame {
 public:
  /// `tolerance` is for `nash` and for the value.
  ArenaGame(const std::shared_ptr<const hidden::Game>& game, arena::Host host,
            std::optional<double> tolerance = {});

  [[nodiscard]] const hidden::Game& game() const { return *game_; }
  /// Solves the game on the first call.
  [[nodiscard]] const extensive::Solution& solved() const;

  /// Plays these strategies, of which one may be empty if it never gets that seat.
  [[nodiscard]] arena::Entrant enter_profile(const extensive::Profile& profile) const;
  /// Empty unless the entrant states its probabilities. Throws an InputError if it lacks a row that
  /// play can reach.
  [[nodiscard]] std::optional<Strategy> strategy_of(const arena::Entrant& entrant,
                                                    Player seat) const;
  /// Proven bounds on how far the strategy's worst case falls short of the value.
  [[nodiscard]] arena::Exploitability exploitability(const Strategy& strategy, Player seat) const;

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> seats) const override;
  [[nodiscard]] Bounds payoff_range(std::size_t seat) const override {
    return game_->payoff_range(player_in(seat));
  }
  [[nodiscard]] std::string action_name(const arena::View& view,
                                        std::size_t action) const override {
    return game_->menu(player_in(view.seat), view.state)[action].name;
  }
  [[nodiscard]] std::string action_symbol(const arena::View& view,
                                          std::size_t action) const override {
    return tables::text_of(game_->menu(player_in(view.seat), view.state)[action].symbol);
  }
  [[nodiscard]] std::string describe(const arena::View& view) const override {
    return game_->describe(player_in(view.seat), view.state);
  }
  [[nodiscard]] std::string key_of(const arena::View& view) const override {
    return game_->key(player_in(view.seat), view.state);
  }
  [[nodiscard]] bool hides_moves() const override { return true; }

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;
  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 private:
  [[nodiscard]] std::vector<std::pair<std::string, AgentMaker>> own_agents() const override;
  [[nodiscard]] arena::Entrant enter_mix(std::string_view list) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_policy(const arena::AgentSpec& spec) const override;
  /// At a set without a row it throws an InputError that starts with `owner`.
  [[nodiscard]] arena::Policy policy_from(PartialStrategy rows, Player seat,
                                          const std::string& owner) const;

  std::shared_ptr<const hidden::Game> game_;
  std::optional<double> tolerance_;
  mutable std::once_flag solving_;
  mutable Solution solution_;
};

/// One choice of a game that was played.
struct Move {
  Player seat = Player::First;
  std::size_t set = 0;
  std::size_t action = 0;
};

std::vector<Move> moves_of(const ArenaGame& game, const arena::Transcript& transcript);

}  // namespace standoff::hidden
