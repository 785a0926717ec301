#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/shown_game.hpp"
#include "reports/jokenpo/game_reports.hpp"
#include "reports/jokenpo/stored_files.hpp"

namespace standoff::cli {
namespace {

/// The file of --model, which is read before the game and replaced after it.
class KeptModel {
 public:
  KeptModel(const std::string& path, std::span<arena::Entrant> entrants, const Encoding& encoding)
      : file_(path) {
    file_.require_apart_from(inputs_of(entrants));
    setup_ = jokenpo::continue_model(entrants, path, encoding);
  }

  /// A new one for each sitting, or a person would meet the same random draws every time.
  [[nodiscard]] std::uint32_t match() const {
    return setup_.saved ? static_cast<std::uint32_t>(setup_.saved->state.rounds) : 0;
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
  arena::GameNumber number = read_game_number(arguments);
  std::vector<arena::Entrant> entrants = enter_players(arguments, game, output);
  std::optional<KeptModel> kept;
  if (const std::optional<std::string> path = arguments.text("--model")) {
    output.protect({*path});
    kept.emplace(*path, entrants, host.encoding);
    if (!arguments.has("--match")) number.match = kept->match();
  }

  jokenpo::Exhibition exhibition(game, entrants, read_seed(arguments), number);
  jokenpo::Showing showing;
  try {
    showing = exhibition.show(host.monitor);
  } catch (...) {
    // A person who leaves early has still played those rounds.
    if (kept) kept->save(exhibition);
    throw;
  }
  if (kept) kept->save(exhibition);
  bar.clear();
  return deliver_game(
      arguments, output,
      {std::move(entrants), {.seated = {}, .tallies = showing.tallies, .histories = {}}},
      reports::report_showing(showing));
}

}  // namespace

Command jokenpo_play_command() {
  Command command = play_command(
      {"play jokenpo human ensemble --model me.json", "play jokenpo informed ensemble"}, run_play);
  command.parameters.push_back(
      {"--model", "FILE", "keep the ensemble's model in this file from game to game"});
  return command;
}

}  // namespace standoff::cli
