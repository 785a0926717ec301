#include "library/commands/job.hpp"

#include <algorithm>
#include <limits>

#include "games/common/input_error.hpp"

namespace standoff::commands {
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

std::size_t read_seat(const Arguments& arguments) {
  constexpr std::int64_t kMostPlayers = 100;
  const std::int64_t number = to_integer(arguments.text("--seat").value_or("")).value_or(0);
  return number > 2 && number <= kMostPlayers ? static_cast<std::size_t>(number - 1)
                                              : arguments.choice("--seat", {"1", "2"});
}

Context read_context(const Arguments& arguments, const Monitor& monitor) {
  constexpr std::int64_t kMostThreads = 4096;
  return {
      .seed = static_cast<std::uint64_t>(
          arguments.integer("--seed", {0, std::numeric_limits<std::int64_t>::max()}).value_or(1)),
      .effort = arguments.real("--effort", {1e-4, 100}).value_or(1),
      .threads = {static_cast<int>(arguments.integer("--threads", {1, kMostThreads}).value_or(0))},
      .monitor = monitor};
}

stochastic::Settings read_solver(const Arguments& arguments, const Context& context) {
  stochastic::Settings settings{.threads = context.threads, .monitor = context.monitor};
  if (const std::optional<std::string> text = arguments.text("--tolerance")) {
    settings.tolerance = to_real(*text).value_or(0);
    if (settings.tolerance <= 0.0) {
      throw InputError("--tolerance must be a number above 0, such as 1e-9, not '{}'", *text);
    }
  }
  if (arguments.choice("--solver", {"fast", "glpk"}) == 1) settings.method = matrix::Method::Glpk;
  return settings;
}

arena::Host read_host(const Arguments& arguments, const Context& context, const Session& session) {
  arena::Host host{.threads = context.threads,
                   .monitor = context.monitor,
                   .tell = session.tell,
                   .listen = session.listen};
  host.move_time = read_duration(arguments, "--move-time").value_or(host.move_time);
  host.start_time = read_duration(arguments, "--start-time").value_or(host.start_time);
  arena::ScriptLimits& limits = host.script_limits;
  limits.states = arguments.integer("--max-states", {1, 2'000'000'000}).value_or(limits.states);
  limits.instructions = arguments.integer("--max-instructions", {1, 1'000'000'000'000'000})
                            .value_or(limits.instructions);
  limits.megabytes =
      arguments.integer("--max-memory", {1, 1'000'000'000}).value_or(limits.megabytes);
  host.reader.encoding = arguments.text("--encoding").value_or(host.reader.encoding);
  host.reader.guests = session.guests;
  host.decimal_comma = arguments.has("--decimal-comma");
  return host;
}

}  // namespace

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
  return {"--seat", "1|2", "whose side to take (default 1); a game of more players has more seats"};
}

Parameter effort_parameter() {
  return {"--effort", "X", "multiply the games played and the work of searching (default 1)"};
}

Parameters run_parameters() {
  return {
      {"--seed", "N", "fixes every random draw, on any number of threads (default 1)"},
      {"--threads", "N", "the most threads to use (default: all, within any CPU quota)"},
      {"--encoding", "NAME", "of the text files to read, such as windows-1252 (default UTF-8)"}};
}

Parameters solver_parameters() {
  return {
      {"--tolerance", "X",
       "the gap to reach between proven bounds (default 1e-9 of the payoffs; 1e-6 in a tree)"},
      {"--solver", "fast|glpk", "glpk solves every state, or a whole tree, as a linear programme"}};
}

Parameters script_parameters() {
  return {
      {"--max-states", "N", "the most states of a Lua game (default 2,000,000)"},
      {"--max-instructions", "N", "the most that one call into Lua may run (default 100,000,000)"},
      {"--max-memory", "MB", "the most memory for Lua itself (default 256)"}};
}

Parameters host_parameters() {
  return {{"--move-time", "SECONDS", "an outside bot's deadline for each move (default 1)"},
          {"--start-time", "SECONDS", "added to that for its first move (default 10)"}};
}

Parameters journal_parameters() {
  return {
      {"--journal", "FILE", "record finished units, and skip those recorded; repeat to read more",
       Parameter::Count::Any},
      {"--shard", "I/N", "play only the Ith of N shares of the units, into the journal"}};
}

Parameters output_parameters(std::string file_help) {
  return {{"--output", "FILE", std::move(file_help), Parameter::Count::Any, "-o"},
          {"--json", "", "print one JSON object instead of the screen"},
          {"--decimal-comma", "", "CSV has decimal commas, and semicolons between cells"}};
}

Job::Job(Command described, Arguments given, const Session& front_end)
    : command(std::move(described)),
      arguments(std::move(given)),
      session(front_end),
      context(read_context(arguments, session.monitor)),
      seat_index(read_seat(arguments)),
      seat(seat_index == 1 ? Player::Second : Player::First),
      solver(read_solver(arguments, context)),
      host(read_host(arguments, context, session)),
      decimal_mark(host.decimal_comma ? reports::DecimalMark::Comma : reports::DecimalMark::Point) {
  host.reader.on_input = [this](const std::filesystem::path& path) { files.add_input(path); };
}

void Job::refuse_flags(std::initializer_list<std::string_view> flags,
                       std::string_view reason) const {
  for (const std::string_view flag : flags) {
    if (arguments.has(flag))
      throw InputError("{}: {} {}; leave it out", command.name, flag, reason);
  }
}

std::string Job::choice(std::string_view flag) const {
  const Parameter* const parameter = command.find(flag);
  if (parameter == nullptr) return "";
  const std::vector<std::string> choices = split(parameter->value_name, '|');
  return choices[arguments.choice(flag, choices)];
}

arena::RunSettings Job::run_settings() const {
  arena::RunSettings settings{.context = context};
  for (const std::string& path : arguments.all("--journal"))
    host.reader.announce(settings.journals.emplace_back(path));
  if (const std::optional<std::string> shard = arguments.text("--shard")) {
    settings.shard = read_shard(*shard);
    if (settings.journals.empty())
      throw InputError("--shard needs --journal FILE to keep its results in");
  }
  return settings;
}

arena::Stopping Job::stopping() const {
  return {.precision = arguments.has("--games") ? 0 : context.effort,
          .limit = arguments.real("--fail-above", {0, kInfinity}),
          .keeps_partial_answer = command.name == "exploit"};
}

arena::ExploitRequest Job::exploit_request(const Context& part) const {
  return {.seat = seat,
          .black_box = arguments.has("--black-box"),
          .games = arguments.integer("--games", kGames),
          .match_length = arguments.integer("--match-length", {1, 1'000'000}),
          .needs_table = arguments.has("--save-response"),
          .stopping = stopping(),
          .context = part};
}

std::vector<std::string> Job::host_flags() const {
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

}  // namespace standoff::commands
