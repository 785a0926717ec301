// Agents for the gun duel: write one, score it against others, and measure its exploitability.
//
// Both seats start without ammo and choose at once on each turn. Load gains 1 ammo. Bullet costs 1
// and kills a player who chose Load or Thermal. Plasma costs 2 and kills one who chose Load, Bullet
// or Metal. Firing without the ammo loses. A win pays +1 and a loss -1.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <standoff/common.hpp>
#include <standoff/random.hpp>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace standoff::v1::duel {

enum class Action : std::uint8_t { Load, Bullet, Plasma, Metal, Thermal };

struct Rules {
  /// Until the game is drawn; empty for no limit.
  std::optional<int> turns = 100;
  /// Loading at the cap is legal and adds nothing.
  std::optional<int> max_ammo{};
  /// What a draw pays the first seat, from -1 to 1.
  double draw_value = 0;
};

/// What a player knows when it chooses.
struct View {
  /// From 0.
  int turn = 0;
  int ammo = 0;
  int opponent_ammo = 0;
  Seat seat = Seat::First;
};

/// A probability for each action, summing to 1 within 1e-9.
struct Mix {
  double load = 0;
  double bullet = 0;
  double plasma = 0;
  double metal = 0;
  double thermal = 0;
};

[[nodiscard]] STANDOFF_API Action draw(const Mix& mix, Random& random);

/// Play that depends on the view alone, so that its exploitability can be proven. It must give the
/// same answer whenever it is asked the same, and may be called on several threads at once. Without
/// a turn limit, `turn` is always 0.
using Strategy = std::function<Mix(const View& view)>;

/// Perfect play. It throws InputError for a view that cannot occur under these rules.
[[nodiscard]] STANDOFF_API Strategy equilibrium(const Rules& rules = {},
                                                const SolveOptions& options = {});

/// Play that may remember and learn. Each match gets its own copy, which plays the games of that
/// match in order against one opponent. Different copies run on different threads.
class STANDOFF_API Agent {
 public:
  virtual ~Agent() = default;

  /// Before each game.
  virtual void begin(Seat /*seat*/) {}
  /// Results are reproducible if all chance comes from `random`.
  virtual Action act(const View& view, Random& random) = 0;
  /// After each turn, the last included.
  virtual void observe(const View& /*before*/, Action /*own*/, Action /*theirs*/) {}
  /// After each game, with the agent's own payoff.
  virtual void end(double /*payoff*/) {}
};

namespace detail {
struct Seating;
}  // namespace detail

/// Anyone who can play. Each kind converts to it, so a call seldom names this class.
class Entrant {
 public:
  /// Makes a fresh agent for each match, perhaps on several threads at once.
  using Factory = std::function<std::unique_ptr<Agent>()>;

  // NOLINTBEGIN(google-explicit-constructor)
  /// As on the command line: "cbeta", "table.csv", "MyPlayer.hpp" or "stdio:python3 bot.py".
  Entrant(std::string name) : source_(std::move(name)) {}
  Entrant(const char* name) : source_(std::string(name == nullptr ? "" : name)) {}

  template <std::convertible_to<Strategy> Function>
  Entrant(Function strategy) : source_(Strategy(std::move(strategy))) {}

  /// Every match starts from a copy of `agent`.
  template <std::derived_from<Agent> Kind>
    requires std::copy_constructible<Kind>
  Entrant(Kind agent)
      : source_(Factory([agent = std::move(agent)] { return std::make_unique<Kind>(agent); })) {}

  /// For agents that cannot be copied.
  template <std::convertible_to<Factory> Function>
  Entrant(Function factory) : source_(Factory(std::move(factory))) {}
  // NOLINTEND(google-explicit-constructor)

 private:
  friend struct detail::Seating;

  std::variant<std::string, Strategy, Factory> source_;
};

/// The names of the 2017 contest's 17 entries, then "uniform" and "nash".
[[nodiscard]] STANDOFF_API std::vector<std::string> baselines();

struct EvaluateOptions {
  Rules rules{};
  /// The agent's in the first game of a match. Seats alternate if a draw pays 0.
  Seat seat = Seat::First;
  /// In each match.
  int games = 100;
  /// Each starts with fresh agents. Only more of these narrow the interval of an agent that
  /// remembers.
  int matches = 10;
  std::uint64_t seed = 1;
  /// The most threads to use; 0 for all. Results do not depend on it.
  int threads = 0;
  Progress progress{};
};

/// The agent's results over all matches.
struct Score {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  /// Games in which an outside program crashed, stalled or gave no action; also counted above.
  std::int64_t forfeits = 0;
  std::int64_t opponent_forfeits = 0;
  /// The payoff per game, with its 95% confidence interval.
  double mean = 0;
  Bounds interval{};
};

[[nodiscard]] STANDOFF_API Score evaluate(const Entrant& agent, const Entrant& opponent,
                                          const EvaluateOptions& options = {});

struct ExploitOptions {
  Rules rules{};
  /// The agent's.
  Seat seat = Seat::First;
  /// For judging from play: the most games in all, and after how many the agent starts afresh.
  /// Left empty, they suit the agent: 150,000 and 100 for an Agent.
  std::optional<int> games{};
  std::optional<int> match_length{};
  std::uint64_t seed = 1;
  /// The most threads to use; 0 for all. Results do not depend on it.
  int threads = 0;
  Progress progress{};
};

/// How much more a best response gets in a game than it would against perfect play.
struct Exploitability {
  double estimate = 0;
  /// The upper end is always proven.
  Bounds bounds{};
  /// Whether the agent was judged from play. The lower end then holds with 95% confidence, and a
  /// better response may exist. Otherwise it is proven.
  bool is_sampled = false;
};

/// Proven for a Strategy, a table and most built-in agents; judged from play for the rest.
[[nodiscard]] STANDOFF_API Exploitability exploit(const Entrant& agent,
                                                  const ExploitOptions& options = {});

}  // namespace standoff::v1::duel
