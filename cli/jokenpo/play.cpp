#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/shown_game.hpp"
#include "games/common/input_error.hpp"
#include "reports/arena/parts.hpp"
#include "reports/jokenpo/game_reports.hpp"
#include "reports/jokenpo/stored_files.hpp"

namespace standoff::cli {
namespace {

/// The file of --model, which is read before the game and replaced after it.
class KeptModel {
 public:
  KeptModel(const std::string& path, std::span<arena::Entrant> entrants) : file_(path) {
    file_.require_apart_from(inputs_of(entrants));
    setup_ = jokenpo::continue_model(entrants, path);
  }

  /// A new one for each sitting, or a person would meet the same random draws every time.
  [[nodiscard]] std::int64_t match() const {
    return 1 + (setup_.saved ? setup_.saved->state.rounds : 0);
  }

  void save(const jokenpo::Exhibition& exhibition) {
    file_.write(reports::model_file(*exhibition.model(), setup_.preset));
    file_.commit();
  }

 private:
  AtomicFile file_;
  jokenpo::EnsembleSetup setup_;
};

ExitStatus run_play(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  const jokenpo::ArenaGame game(read_jokenpo(arguments), host);
  const std::vector<std::string> specs = arguments.all("AGENT");
  if (specs.size() != game.facts().seats) {
    throw InputError("{} needs 2 agents, not {}, as in 'standoff play jokenpo human ensemble'",
                     game.facts().spec, specs.size());
  }

  const auto number =
      static_cast<std::uint64_t>(arguments.integer("--game", kGames).value_or(1) - 1);
  std::vector<arena::Entrant> entrants = enter_all(game, specs);
  output.protect(inputs_of(entrants));
  std::optional<KeptModel> kept;
  if (const std::optional<std::string> path = arguments.text("--model")) {
    output.protect({*path});
    kept.emplace(*path, entrants);
  }

  const auto match = static_cast<std::uint32_t>(
      arguments.integer("--match", kRepeats).value_or(kept ? kept->match() : 1) - 1);
  jokenpo::Exhibition exhibition(game, entrants, read_seed(arguments), match);
  jokenpo::Showing showing;
  try {
    showing = exhibition.show(number, host.monitor);
  } catch (...) {
    // A person who leaves early has still played those rounds.
    if (kept) kept->save(exhibition);
    throw;
  }
  if (kept) kept->save(exhibition);
  bar.clear();
  reports::Document document = reports::report_showing(showing);
  document.data.emplace_back("seed", read_seed(arguments));
  reports::add_forfeits(document, entrants, showing.tallies);
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace

Command jokenpo_play_command() {
  Command command = play_command(
      "also write a .md or .csv file, or a .json for 'replay'",
      {"play jokenpo human ensemble --model me.json", "play jokenpo informed ensemble"}, run_play);
  command.parameters.push_back(
      {"--model", "FILE", "keep the ensemble's model in this file from game to game"});
  return command;
}

}  // namespace standoff::cli
