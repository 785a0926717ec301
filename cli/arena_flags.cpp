#include "cli/arena_flags.hpp"

#include <algorithm>

#include "cli/common_flags.hpp"
#include "cli/interruption.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {
namespace {

std::optional<arena::Seconds> read_duration(const Arguments& arguments, std::string_view name) {
  constexpr double kLongest = 1e6;
  const std::optional<std::string> text = arguments.text(name);
  if (!text) return std::nullopt;
  std::string_view number = *text;
  const double unit = number.ends_with("ms") ? 1e-3 : 1;
  number.remove_suffix(number.ends_with("ms") ? 2 : number.ends_with('s') ? 1 : 0);
  const double seconds = to_real(number).value_or(0) * unit;
  if (seconds <= 0 || seconds > kLongest) {
    throw InputError("{} must be a time above 0 and up to {:.0f} s, such as 0.5 or 200ms, not '{}'",
                     name, kLongest, *text);
  }
  return arena::Seconds(seconds);
}

arena::Shard read_shard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::int64_t index = to_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t count = to_integer(text.substr(std::min(slash + 1, text.size()))).value_or(0);
  if (index < 1 || index > count) {
    throw InputError("--shard must be I/N with I from 1 to N, such as 1/4, not '{}'", text);
  }
  return {static_cast<std::uint64_t>(index - 1), static_cast<std::uint64_t>(count)};
}

}  // namespace

std::vector<Parameter> script_parameters() {
  return {
      {"--max-states", "N", "the most states of a Lua game (default 2,000,000)"},
      {"--max-instructions", "N", "the most that one call into Lua may run (default 100,000,000)"},
      {"--max-memory", "MB", "the most memory for Lua itself (default 256)"}};
}

std::vector<Parameter> host_parameters() {
  return {{"--move-time", "SECONDS", "an outside bot's deadline for each move (default 1)"},
          {"--start-time", "SECONDS", "added to that for its first move (default 10)"}};
}

arena::Host read_host(const Arguments& arguments, ProgressBar& bar) {
  arena::Host host{
      .threads = read_threads(arguments), .monitor = bar.monitor(), .listen = read_line};
  host.move_time = read_duration(arguments, "--move-time").value_or(host.move_time);
  host.start_time = read_duration(arguments, "--start-time").value_or(host.start_time);
  arena::ScriptLimits& limits = host.script_limits;
  limits.states = arguments.integer("--max-states", {1, 2'000'000'000}).value_or(limits.states);
  limits.instructions = arguments.integer("--max-instructions", {1, 1'000'000'000'000'000})
                            .value_or(limits.instructions);
  limits.megabytes =
      arguments.integer("--max-memory", {1, 1'000'000'000}).value_or(limits.megabytes);
  host.encoding = read_encoding(arguments);
  host.decimal_comma = arguments.has("--decimal-comma");
  host.tell = [&bar](std::string_view text) {
    bar.hide();
    print_to_stderr(text);
  };
  return host;
}

std::vector<std::string> host_flags(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const Parameter& parameter : join({host_parameters(), script_parameters()})) {
    if (const auto text = arguments.text(parameter.name))
      words.insert(words.end(), {parameter.name, *text});
  }
  if (const auto name = arguments.text("--encoding"))
    words.insert(words.end(), {"--encoding", *name});
  if (arguments.has("--decimal-comma")) words.emplace_back("--decimal-comma");
  return words;
}

std::vector<Parameter> journal_parameters() {
  return {
      {"--journal", "FILE", "record finished units, and skip those recorded; repeat to read more",
       Parameter::Count::Any},
      {"--shard", "I/N", "play only the Ith of N shares of the units, into the journal"}};
}

arena::RunSettings read_run_settings(const Arguments& arguments, const arena::Host& host) {
  arena::RunSettings settings{
      .seed = read_seed(arguments), .threads = host.threads, .monitor = host.monitor};
  for (const std::string& path : arguments.all("--journal")) settings.journals.emplace_back(path);
  if (const std::optional<std::string> shard = arguments.text("--shard")) {
    settings.shard = read_shard(*shard);
    if (settings.journals.empty())
      throw InputError("--shard needs --journal FILE to keep its results in");
  }
  return settings;
}

std::vector<arena::Entrant> enter_with_opponents(const Arguments& arguments,
                                                 const arena::Game& game,
                                                 const std::string& agent) {
  std::vector<std::string> specs =
      arguments.has("--against") ? arguments.all("--against") : game.facts().baselines;
  specs.insert(specs.begin(), agent);
  return enter_opponents(game, specs);
}

MatchLength usual_length(std::span<const arena::Entrant> entrants) {
  const arena::Pace slowest = std::ranges::max_element(entrants, {}, &arena::Entrant::pace)->pace;
  if (slowest == arena::Pace::Person) return {1, 1};
  // The interval of a user's program narrows only with the number of matches.
  if (slowest == arena::Pace::ProcessPerMove) return {2, 25};
  return {arena::kUsualGames, std::ranges::any_of(entrants, &arena::Entrant::is_foreign) ? 50 : 10};
}

std::function<ExitStatus(const Arguments&)> resumable(ExitStatus (*run)(const Arguments&)) {
  return [run](const Arguments& arguments) {
    try {
      return run(arguments);
    } catch (const Interrupted&) {
      if (!arguments.has("--journal")) throw;
      throw Interrupted("interrupted; the same command resumes the run from its journal");
    }
  };
}

std::vector<std::filesystem::path> inputs_of(std::span<const arena::Entrant> entrants,
                                             std::span<const std::filesystem::path> others) {
  std::vector<std::filesystem::path> paths(others.begin(), others.end());
  for (const arena::Entrant& entrant : entrants) {
    paths.insert(paths.end(), entrant.files.begin(), entrant.files.end());
  }
  return paths;
}

}  // namespace standoff::cli
