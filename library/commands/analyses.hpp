// What a family of games tells the commands about itself, and what they can ask of its games.
#pragma once

#include <memory>

#include "games/arena/episode.hpp"
#include "games/arena/game.hpp"
#include "games/balance/balance.hpp"
#include "games/common/json_field.hpp"
#include "library/commands/job.hpp"
#include "reports/figures.hpp"

namespace standoff::commands {

struct Exported {
  /// Gives the contents of a file that is no page. It is empty if no table met the limit.
  std::function<std::string(const OutputFile&)> render;
  std::function<reports::Document(std::span<const reports::WrittenFile>)> describe;
};

struct Exploited {
  reports::Document document;
  arena::Exploitability exploitability;
};

struct Played {
  reports::Document document;
  /// Of that game alone, by entrant.
  std::vector<arena::Tally> tallies;
};

/// What can be done with one opened game. Each method reads the flags that its family adds to the
/// command from the job, and by default says that the command does not apply.
class Analyses {
 public:
  explicit Analyses(Job& job) : job_(job) {}
  Analyses(const Analyses&) = delete;
  Analyses& operator=(const Analyses&) = delete;
  virtual ~Analyses() = default;

  /// The game as the arena plays it. Since `solve` needs none, it may be made on the first call.
  virtual const arena::Game& game() = 0;
  /// `play` calls this before `game`, for rules that take their number of seats from the agents.
  virtual void expect_players(std::size_t /*count*/) {}

  /// How many seats --seat can name.
  [[nodiscard]] virtual std::size_t seats_to_choose() const { return 2; }

  virtual Result solve();
  /// `form` is the value of --as, or empty where there is no such flag.
  virtual Exported export_table(const std::string& form);
  virtual Exploited exploit(const arena::Entrant& agent, const Context& context);
  /// The whole analysis, for `report`.
  virtual reports::Document survey(const Context& context);
  virtual reports::Document odds();
  virtual balance::Balance balance(const Context& context);
  /// For one setting of a sweep, on any thread. By default it opens the game again with that
  /// option.
  [[nodiscard]] virtual balance::Balance balance_at(const balance::Setting& setting,
                                                    const Context& context) const;

  // A game of episodes needs neither of these two, but may replace the two below them.

  /// Shows a game of `eval`, with the entrants in the seats of its match's first game.
  virtual Played play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
                      const Context& context);
  /// `files` are the arguments after GAME.
  virtual reports::Document replay(const std::vector<std::string>& files);

 protected:
  virtual reports::Document describe(const arena::PlayedGame& played);
  /// From what `describe` gave as JSON.
  virtual arena::Transcript read_transcript(const JsonField& saved);

  /// Reads the only one of `files`, which must be a game of this family that `play` saved.
  [[nodiscard]] JsonField read_saved_game(const std::vector<std::string>& files) const;
  /// The agents of `export --against`. Exported files are handed in, so their labels hide commands.
  [[nodiscard]] std::vector<arena::Entrant> enter_field();
  [[nodiscard]] Job& job() const { return job_; }

 private:
  [[noreturn]] void refuse() const;
  const arena::EpisodeGame& episodes();
  reports::Document replay_episode(const JsonField& saved);

  Job& job_;
};

/// What a family adds to one command that applies to it.
struct Usage {
  std::string command;
  std::vector<std::string> examples{};
  /// One with the name of a flag of the command's replaces that flag.
  Parameters flags{};
  /// If it differs from the command's.
  std::string summary{};
  /// Extensions that -o takes besides the command's.
  std::vector<std::string> formats{};
};

/// A built-in game, or a kind of file that holds users' games.
struct Family {
  /// What the user types or, for files, what kind they are.
  std::string name;
  std::string summary;
  std::vector<OptionHelp> options{};
  std::vector<arena::AgentHelp> agents;
  /// `eval`, `tournament` and `list` apply to every family, and need no entry here.
  std::vector<Usage> usages;
  /// `spec` holds the name or the path, and the options. What the file holds may decide the class.
  std::unique_ptr<Analyses> (*open)(const Named& spec, Job& job);

  /// For games in files: in lower case, with the dot.
  std::vector<std::string> extensions{};
  /// Where a file declares its own options.
  std::vector<OptionHelp> (*options_of)(const Named& spec, const FileReader& reader) = nullptr;
  /// What `list` adds about one file.
  void (*add_to_list)(const Named& spec, Job& job, reports::Document& document) = nullptr;
};

template <class Kind>
std::unique_ptr<Analyses> open_as(const Named& spec, Job& job) {
  return std::make_unique<Kind>(spec, job);
}

/// Those of the registry.
std::span<const Family> all_families();

/// The name or the path, and the options. Built-in names win over files.
Named split_game(std::string_view spec);
/// Finds users' games by their files' extensions, or else by their text. Throws an InputError if
/// `spec` names no game.
const Family& find_family(std::string_view spec, const FileReader& reader = {});
/// Opens the game, and then begins a stage of that name.
std::unique_ptr<Analyses> open_game(std::string_view spec, Job& job, std::string_view stage);

}  // namespace standoff::commands
