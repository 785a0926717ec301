#include "tests/fuzz/targets/workbench.hpp"

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "games/arena/evaluation.hpp"
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "library/commands/analyses.hpp"

namespace standoff::fuzz {

namespace fs = std::filesystem;

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(std::string("this does not hold: ") + what);
}

// A slash may stand only after a digit, as in 1/3, so no path is absolute or climbs through "..".
// JSON could spell one as \u002f.
void require_confined(std::string_view text) {
  for (std::size_t at = text.find('/'); at != text.npos; at = text.find('/', at + 1)) {
    if (at == 0 || text[at - 1] < '0' || text[at - 1] > '9') throw NotConfined();
  }
  if (text.find("\\u") != text.npos) throw NotConfined();
}

void try_all(std::initializer_list<std::function<void()>> readings) {
  std::size_t refusals = 0;
  for (const std::function<void()>& read : readings) {
    try {
      read();
    } catch (const InputError&) {
      if (++refusals == readings.size()) throw;
    }
  }
}

Workbench::Workbench() {
  std::string name = fs::temp_directory_path() / "standoff-fuzz-XXXXXX";
  require(mkdtemp(name.data()) != nullptr, "a scratch folder can be made");
  root_ = fs::absolute(name);
  // One level down, so that a bare ".." is ours too.
  for (const char* folder : {"format_1", "format_1_added"})
    fs::copy(fs::path(STANDOFF_SAMPLES) / folder, root_ / "work");
  setenv("PATH", root_.c_str(), 1);

  host_.threads = {1};
  host_.script_limits = {.instructions = 20'000, .megabytes = 8, .states = 200};
  host_.monitor = Monitor([this](double /*fraction*/) {
    if (--work_left_ < 0) throw OutOfWork();
  });
  host_.tell = [](std::string_view /*text*/) {};
  host_.listen = [] { return std::nullopt; };
}

Workbench::~Workbench() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Workbench::Visit::Visit(Workbench& bench) : earlier_(fs::current_path()) {
  constexpr int kCheckIns = 300;
  bench.work_left_ = kCheckIns;
  fs::current_path(bench.root_ / "work");
}

Workbench::Visit::~Visit() {
  std::error_code ignored;
  fs::current_path(earlier_, ignored);
}

std::string Workbench::put(std::string name, std::string_view contents) {
  std::ofstream file(root_ / "work" / name, std::ios::binary);
  require(static_cast<bool>(file << contents << std::flush), "the input can be written");
  return name;
}

std::string Workbench::put_confined(std::string name, std::string_view contents) {
  const std::string text = FileReader().text(put(name, contents));
  require_confined(text);
  // The ensemble's configuration joins a list with slashes, also where it expects a path.
  if (lower_case(text).find("\"state\"") != text.npos) throw NotConfined();
  return name;
}

std::shared_ptr<const arena::Game> open_with(const std::string& spec, const arena::Host& host) {
  struct Opened {
    commands::Session session;
    commands::Job job{{}, commands::Arguments(), session};
    std::unique_ptr<commands::Analyses> analyses;
  };
  const auto opened = std::make_shared<Opened>();
  opened->job.host = host;
  opened->job.context.monitor = host.monitor;
  opened->analyses = open_game(spec, opened->job, "");
  return {opened, &opened->analyses->game()};
}

const arena::Game& Workbench::game(const std::string& spec) {
  std::shared_ptr<const arena::Game>& game = games_[spec];
  if (!game) game = open_with(spec, host_);
  return *game;
}

void Workbench::play(const arena::Game& game, const std::string& agent) const {
  const std::vector entrants{game.enter(agent), game.enter(game.facts().baselines.front())};
  const arena::RunSettings settings{.context = {.threads = {1}, .monitor = host_.monitor},
                                    .games = 2};
  const arena::Score score = evaluate(game, entrants, 0, settings).scorecards.front().score;
  require(score.total.wins + score.total.draws + score.total.losses == 2, "every game is counted");
  require(std::isfinite(score.mean.value), "the mean is a number");
}

}  // namespace standoff::fuzz
