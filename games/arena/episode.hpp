// Games that are played turn by turn through one referee, for any number of seats.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/arena/bot.hpp"
#include "games/arena/outside/policy_program.hpp"

namespace standoff::arena {

/// Everything that decided a game.
struct Transcript {
  /// For each turn, the action that each seat chose.
  std::vector<std::vector<std::size_t>> turns{};
  /// What chance drew, in order.
  std::vector<std::size_t> draws{};
};

/// A game that is over, with the labels of its players by seat.
struct PlayedGame {
  std::vector<std::string> players;
  Transcript transcript;
  GameResult result;
};

/// Chance's moves, which are drawn in play and read from the transcript in a replay.
class Chance {
 public:
  virtual ~Chance() = default;
  /// Returns an index into `probabilities`.
  virtual std::size_t draw(std::span<const double> probabilities) = 0;
};

/// One game in progress.
class Episode {
 public:
  virtual ~Episode() = default;

  [[nodiscard]] virtual bool is_over() const = 0;
  /// A seat that is not to move has no actions in its view.
  [[nodiscard]] virtual View view(std::size_t seat) const = 0;
  /// Lets chance change the chosen actions, before anyone hears of them.
  virtual void tremble(std::span<std::size_t> /*actions*/, Chance& /*chance*/) const {}
  virtual void apply(Actions actions, Chance& chance) = 0;
  /// Each seat's result and payoff. Ask only once the game is over.
  [[nodiscard]] virtual GameResult result() const = 0;
};

/// The one highest payoff wins; those who share it draw.
GameResult result_by_payoffs(std::span<const double> payoffs);

/// A game of episodes gets the referee, and the agents `human`, `jsonl:` and `uniform`. The words
/// for a seat come from its view alone, so they cannot tell it more.
class EpisodeGame : public virtual Game {
 public:
  /// The agents in the seats are Bots. In a replay there are none.
  [[nodiscard]] virtual std::unique_ptr<Episode> start(std::span<const Seat> seats) const = 0;
  /// The worst and the best that a seat can get, which forfeits pay.
  [[nodiscard]] virtual Bounds payoff_range(std::size_t /*seat*/) const {
    return facts().payoff_range;
  }

  /// As people read and type it.
  [[nodiscard]] virtual std::string action_name(const View& view, std::size_t action) const = 0;
  /// As programs send it.
  [[nodiscard]] virtual std::string action_symbol(const View& view, std::size_t action) const {
    return action_name(view, action);
  }
  /// What a person is told before the list of actions.
  [[nodiscard]] virtual std::string describe(const View& view) const = 0;
  /// Whether a game is a single choice for each seat, so that there are no turns to speak of.
  [[nodiscard]] virtual bool is_one_move() const { return false; }

  /// Whether a seat learns nothing but its views. Nobody then hears the others' actions or the
  /// count of turns, and a program gets `key_of`.
  [[nodiscard]] virtual bool hides_moves() const { return false; }
  [[nodiscard]] virtual std::string key_of(const View& view) const { return describe(view); }

  // These fill the messages of a `jsonl:` bot. The last two are JSON objects on one line.
  [[nodiscard]] virtual std::string protocol_name() const { return facts().spec; }
  [[nodiscard]] virtual std::string options_json() const { return "{}"; }
  [[nodiscard]] virtual std::string state_json(const View& /*view*/) const { return "{}"; }

  [[nodiscard]] GameResult play(std::span<const Seat> seats,
                                const statistics::StreamName& stream) const final {
    return referee(seats, stream, nullptr);
  }
  /// `transcript` may be null.
  GameResult referee(std::span<const Seat> seats, const statistics::StreamName& stream,
                     Transcript* transcript) const;

  /// Goes through a transcript, and shows `visit` the episode before each turn. The result is empty
  /// if the game does not end.
  std::optional<GameResult> replay(const Transcript& transcript,
                                   const std::function<void(const Episode&, Actions)>& visit) const;

  /// Picks an index into the names of the actions that a seat has on a turn.
  using ActionReader =
      std::function<std::size_t(std::size_t turn, std::size_t seat, std::span<const std::string>)>;
  /// The turns of a transcript whose actions are known by name. Throws an InputError if they go on
  /// past the end, or chance cannot draw so.
  [[nodiscard]] std::vector<std::vector<std::size_t>> read_turns(std::size_t count,
                                                                 std::span<const std::size_t> draws,
                                                                 const ActionReader& read) const;

  [[nodiscard]] std::vector<std::string> action_names(const View& view) const;

 protected:
  [[nodiscard]] AgentForms agent_forms() const override;

  using AgentMaker = std::function<Entrant()>;
  /// The agents that take no options, by name, besides `human`. The default has only `uniform`.
  [[nodiscard]] virtual std::vector<std::pair<std::string, AgentMaker>> own_agents() const;
  /// For `mix:LIST`, which a game need not offer.
  [[nodiscard]] virtual Entrant enter_mix(std::string_view list) const;
  [[nodiscard]] Entrant enter_file(const AgentSpec& spec) const override;
  /// For `policy:COMMAND`, which a game need not offer.
  [[nodiscard]] virtual Entrant enter_policy(const AgentSpec& spec) const;
  [[nodiscard]] Question question_at(const View& view) const;

 private:
  [[nodiscard]] Entrant enter_built_in(const AgentSpec& spec) const final;
  [[nodiscard]] Entrant enter_command(const AgentSpec& spec) const final;
};

}  // namespace standoff::arena
