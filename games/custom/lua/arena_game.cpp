#include "games/custom/lua/arena_game.hpp"

#include <algorithm>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/custom/lua/agents.hpp"
#include "games/custom/lua/compile.hpp"
#include "games/custom/lua/referee.hpp"
#include "games/custom/lua/table_agent.hpp"
#include "games/tabular/total_range.hpp"

namespace standoff::lua {
namespace {

arena::GameFacts facts_of(const Model& game, std::string_view path, Bounds range) {
  // A sequential test needs a range that is the same from both seats.
  const double reach = std::max({-range.lower, range.upper, game.model().payoff_scale()});
  return {game.legend().spec,
          game.legend().title,
          2,
          false,
          {-reach, reach},
          {"nash", "uniform"},
          {"nash", "champion", "uniform"},
          {path},
          digest(read_bytes(path))};
}

std::unique_ptr<arena::Game> open(const Named& spec, const arena::Host& host) {
  return std::make_unique<ArenaGame>(spec, host);
}

}  // namespace

ArenaGame::ArenaGame(const Named& spec, const arena::Host& host)
    : ArenaGame(compile(spec,
                        [&] {
                          arena::Host waiting = host;
                          waiting.monitor = host.monitor.part(0, 0);
                          return waiting;
                        }()),
                spec.name, host) {}

ArenaGame::ArenaGame(const std::shared_ptr<const Model>& model, std::string_view path,
                     arena::Host host)
    : ArenaGame(model, tabular::likely_total_range(model->model()), path, std::move(host)) {}

ArenaGame::ArenaGame(std::shared_ptr<const Model> model, Bounds totals, std::string_view path,
                     arena::Host host)
    : TabularArena(facts_of(*model, path, totals)),
      model_(std::move(model)),
      totals_(totals),
      host_(std::move(host)) {}

arena::AgentForms ArenaGame::agent_forms() const {
  return {{"nash", "uniform", "champion", "human"}};
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  const Options none(spec.name, spec.rest, {});
  const stochastic::Game& game = model_->model();
  if (spec.name == "human") return enter_human(spec, *model_, host_);
  if (spec.name == "champion") return enter_champion();
  if (spec.name == "uniform") {
    return enter_stated({uniform_play(game, Player::First), uniform_play(game, Player::Second)});
  }
  return enter_stated(
      {play_of(solved(), game, Player::First), play_of(solved(), game, Player::Second)});
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  return enter_table(spec, host_.encoding, *this);
}

arena::Entrant ArenaGame::enter_command(const arena::AgentSpec& spec) const {
  return enter_jsonl(spec, *model_, host_);
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream,
                                  arena::Histories* histories) const {
  return referee(model_->model(), totals_, seats, stream, histories, host_.monitor);
}

const tabular::Equilibrium& ArenaGame::solved() const {
  std::call_once(solving_, [&] {
    equilibrium_ = std::make_unique<tabular::StoredEquilibrium>(
        *model_,
        stochastic::Settings{.tolerance = 1e-10 * std::min(model_->model().payoff_scale(),
                                                           10 * model_->model().payoff_magnitude()),
                             .threads = host_.threads,
                             .monitor = host_.monitor.part(0, 0)});
  });
  return *equilibrium_;
}

std::unique_ptr<arena::Agent> ArenaGame::adopt(std::shared_ptr<tabular::ModelAgent> agent) const {
  return bot_of(std::move(agent));
}

std::optional<tabular::StatedPlay> ArenaGame::stated(const arena::Entrant& entrant,
                                                     Player seat) const {
  if (entrant.recall != arena::Recall::None) return std::nullopt;
  const std::unique_ptr<arena::Agent> agent = entrant.create(0);
  const tabular::StatedPlay* const play = static_cast<const Bot&>(*agent).stated(seat);
  return play != nullptr ? std::optional(*play) : std::nullopt;
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  // It needs the game solved, which without a turn limit takes about so many sweeps.
  constexpr int kUsualSweeps = 100;
  constexpr double kQuickWork = 5e7;
  const stochastic::Game& game = model_->model();
  double cells = 0;
  for (StateId state = 0; state < game.state_count(); ++state) {
    cells += static_cast<double>(game.stage(state).transitions().size());
  }
  if (cells * game.terms().turns.value_or(kUsualSweeps) > kQuickWork) return std::nullopt;
  return TabularArena::quick_exploitability(entrant, seat);
}

GameEntry entry() {
  return {"lua",
          "your own game, from a .lua file of rules",
          {},
          {{"nash", "the equilibrium"},
           {"champion", "starts from the equilibrium, and learns to exploit each opponent"},
           {"uniform", "any action, at random"},
           {"human", "you, at the keyboard"},
           {"FILE.csv, FILE.json", "a probability table; options beyond=, seat= and other-seat="},
           {"jsonl:COMMAND", "a program that speaks JSON lines"}},
          open,
          {".lua"},
          options_of};
}

}  // namespace standoff::lua
