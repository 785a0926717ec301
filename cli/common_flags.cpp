#include "cli/common_flags.hpp"

#include <limits>

#include "games/common/input_error.hpp"

namespace standoff::cli {

Parameter game_parameter() {
  return {"GAME", "", "a game and its options, such as duel:turns=37; see 'standoff list'",
          Parameter::Count::Required};
}

Parameter agent_parameter() {
  return {"AGENT", "",
          "a built-in bot, a table, a C++ entry or a command; see 'standoff list GAME'",
          Parameter::Count::Required};
}

Parameter seat_parameter() {
  return {"--seat", "1|2", "whose side to take (default 1)"};
}

Player read_seat(const Arguments& arguments) {
  return arguments.choice("--seat", {"1", "2"}) == 0 ? Player::First : Player::Second;
}

std::vector<Parameter> run_parameters() {
  return {
      {"--seed", "N", "fixes every random draw, on any number of threads (default 1)"},
      {"--threads", "N", "the most threads to use (default: all, within any CPU quota)"},
      {"--encoding", "NAME", "of the text files to read, such as windows-1252 (default UTF-8)"}};
}

std::uint64_t read_seed(const Arguments& arguments) {
  return static_cast<std::uint64_t>(
      arguments.integer("--seed", {0, std::numeric_limits<std::int64_t>::max()}).value_or(1));
}

Threads read_threads(const Arguments& arguments) {
  constexpr std::int64_t kMostThreads = 4096;
  return {static_cast<int>(arguments.integer("--threads", {1, kMostThreads}).value_or(0))};
}

Encoding read_encoding(const Arguments& arguments) {
  return {arguments.text("--encoding").value_or(Encoding().name)};
}

std::vector<Parameter> solver_parameters() {
  return {{"--tolerance", "X",
           "the gap to reach between proven bounds (default 1e-9, scaled to the payoffs)"},
          {"--solver", "fast|glpk", "glpk solves every state as a linear programme"}};
}

stochastic::Settings read_settings(const Arguments& arguments, Monitor monitor) {
  static_cast<void>(read_seed(arguments));  // Solving draws nothing, but a bad seed is an error.
  stochastic::Settings settings{.threads = read_threads(arguments), .monitor = std::move(monitor)};
  if (const std::optional<std::string> text = arguments.text("--tolerance")) {
    settings.tolerance = to_real(*text).value_or(0);
    if (settings.tolerance <= 0.0) {
      throw InputError("--tolerance must be a number above 0, such as 1e-9, not '{}'", *text);
    }
  }
  if (arguments.choice("--solver", {"fast", "glpk"}) == 1) settings.method = matrix::Method::Glpk;
  return settings;
}

std::vector<Parameter> join(std::initializer_list<std::vector<Parameter>> groups) {
  std::vector<Parameter> all;
  for (const auto& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace standoff::cli
