#include "library/commands/analyses.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/matrix/files/game_file.hpp"
#include "games/tabular/tabular_arena.hpp"
#include "library/commands/games/registry.hpp"
#include "reports/arena/reports.hpp"
#include "reports/sharing.hpp"

namespace standoff::commands {
namespace {

const Family* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(all_families(), name, &Family::name);
  return found != all_families().end() && found->extensions.empty() ? &*found : nullptr;
}

/// For a file without an extension, such as /dev/stdin. No Lua game can do without these keywords.
std::string extension_for(std::string_view text) {
  const auto holds = [&](std::string_view word) { return text.find(word) != text.npos; };
  if (matrix_game::is_gambit_text(text)) return trim(text).starts_with("EFG") ? ".efg" : ".nfg";
  return holds("function") && holds("return") && holds("end") ? ".lua" : ".csv";
}

std::string extension_of(const std::filesystem::path& path, const FileReader& reader) {
  if (const Guest* const guest = reader.guest(path.native())) return guest->extension;
  refuse_workbook(path);
  if (path.has_extension()) return lower_case(path.extension().string());
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (is_other(status)) {
    throw InputError("'{}' is a pipe or a device; give its name an extension, or read /dev/stdin",
                     path.string());
  }
  return is_regular_file(status) ? extension_for(reader.text(path)) : "";
}

/// Of a game whose file may be gone or elsewhere: the family of its name, or null.
const Family* kind_of(std::string_view spec) {
  const std::string extension =
      lower_case(std::filesystem::path(split_options(spec).name).extension().string());
  const auto found = std::ranges::find_if(all_families(), [&](const Family& family) {
    return std::ranges::count(family.extensions, extension) > 0;
  });
  return found != all_families().end() ? &*found : find_built_in(split_options(spec).name);
}

arena::GameResult saved_result(const JsonField& saved, std::size_t seats) {
  constexpr Range<double> kAny{-kInfinity, kInfinity};
  std::vector<double> payoffs;
  if (const auto first = saved.find("payoff"); first && !saved.find("payoffs"))
    payoffs = {first->real(kAny), -first->real(kAny)};
  while (payoffs.size() < seats)
    payoffs.push_back(saved["payoffs"].items({seats, seats})[payoffs.size()].real(kAny));
  arena::GameResult result = arena::result_by_payoffs(payoffs);
  const std::vector<JsonField> players = saved["players"].items({seats, seats});
  const std::optional<JsonField> forfeits = saved.find("first_forfeits");
  for (const JsonField& forfeit : forfeits ? forfeits->items() : std::vector<JsonField>()) {
    for (std::size_t seat = 0; seat < seats; ++seat) {
      if (players[seat].text() == forfeit["agent"].text())
        result.forfeits.emplace_back(seat, arena::Forfeit(forfeit["cause"].text()));
    }
  }
  if (!result.forfeits.empty())
    result.results.fill(result.forfeits.size() < seats ? arena::Result::Win : arena::Result::Draw);
  for (const auto& [seat, forfeit] : result.forfeits)
    result.results[seat] =
        result.forfeits.size() < seats ? arena::Result::Loss : arena::Result::Draw;
  return result;
}

}  // namespace

std::span<const Family> all_families() {
  static const std::vector<Family> kFamilies = [] {
    std::vector<Family> families;
    for (const MakeFamily make : registry()) families.push_back(make());
    return families;
  }();
  return kFamilies;
}

Named split_game(std::string_view spec) {
  const Named named = split_options(spec);
  return find_built_in(named.name) != nullptr ? named : split_file(spec).value_or(named);
}

const Family& find_family(std::string_view spec, const FileReader& reader) {
  const std::string_view name = split_game(spec).name;
  if (const Family* game = find_built_in(name)) return *game;

  const std::string extension = extension_of(name, reader);
  std::vector<std::string> names;
  std::vector<std::string> extensions;
  for (const Family& game : all_families()) {
    if (std::ranges::count(game.extensions, extension) > 0) return game;
    if (game.extensions.empty()) names.push_back(game.name);
    extensions.insert(extensions.end(), game.extensions.begin(), game.extensions.end());
  }
  if (extension.empty()) {
    names.push_back("a file that ends in " + list_words(extensions, "or"));
    throw InputError("unknown game '{}'; {}", name, suggest(name, names));
  }
  throw InputError("'{}' is no game; a game's file ends in {}", name, list_words(extensions, "or"));
}

std::unique_ptr<Analyses> open_game(std::string_view spec, Job& job, std::string_view stage) {
  job.begin_stage("Reading");
  std::unique_ptr<Analyses> analyses =
      find_family(spec, job.host.reader).open(split_game(spec), job);
  std::vector<std::string> seats;
  while (seats.size() < analyses->seats_to_choose())
    seats.push_back(std::to_string(seats.size() + 1));
  static_cast<void>(job.arguments.choice("--seat", seats));
  job.begin_stage(stage);
  return analyses;
}

void Analyses::refuse() const {
  throw InputError("{} does not apply to {}", job_.command.name,
                   job_.arguments.text("GAME").value_or("this game"));
}

const arena::EpisodeGame& Analyses::episodes() {
  const auto* const found = dynamic_cast<const arena::EpisodeGame*>(&game());
  if (found == nullptr) refuse();
  return *found;
}

Result Analyses::solve() {
  refuse();
}

Exported Analyses::export_table(const std::string& /*form*/) {
  refuse();
}

std::vector<arena::Entrant> Analyses::enter_field() {
  const std::vector<std::string> specs = job_.arguments.all("--against");
  std::vector<arena::Entrant> field = enter_all(game(), specs);
  const reports::PublicNames names(specs);
  for (arena::Entrant& agent : field) agent.label = names.in(agent.label);
  return field;
}

Exploited Analyses::exploit(const arena::Entrant& /*agent*/, const Context& /*context*/) {
  refuse();
}

reports::Document Analyses::survey(const Context& /*context*/) {
  refuse();
}

reports::Document Analyses::odds() {
  refuse();
}

balance::Balance Analyses::balance(const Context& /*context*/) {
  refuse();
}

balance::Balance Analyses::balance_at(const balance::Setting& setting,
                                      const Context& context) const {
  const std::string typed = job_.arguments.all("GAME").front();
  const auto [name, given] = split_game(typed);
  const std::string options = Options(std::string(name), given).with(setting.option, setting.text);
  const Session quiet{.monitor = context.monitor};
  Job own(job_.command, job_.arguments, quiet);
  own.context = context;
  own.solver.threads = own.host.threads = context.threads;
  own.host.reader = job_.host.reader;
  return find_family(typed, own.host.reader).open({name, options}, own)->balance(context);
}

Played Analyses::play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
                      const Context& context) {
  arena::PlayedGame played;
  const arena::ShownGame shown =
      show_game(game(), entrants, number, context, [&](auto seats, const auto& stream) {
        return episodes().referee(seats, stream, &played.transcript);
      });
  for (const std::size_t entrant : shown.seated) played.players.push_back(entrants[entrant].label);
  played.result = shown.result;
  return {.document = describe(played), .tallies = shown.tallies};
}

reports::Document Analyses::describe(const arena::PlayedGame& played) {
  return reports::report_episode(episodes(), played);
}

JsonField Analyses::read_saved_game(const std::vector<std::string>& files) const {
  if (files.size() != 1) throw InputError("replay needs one file, which 'play -o FILE.json' saved");
  JsonField saved = JsonField::read(files.front(), job_.host.reader);
  saved.expect_to_be("a saved game", "players");
  const std::string spec = saved["game"].text();
  const Family* const kind = kind_of(spec);
  if (kind != nullptr && kind != &find_family(job_.arguments.all("GAME").front(), job_.host.reader))
    saved.refuse(fmt::format("is a record of {}; name that game", spec));
  return saved;
}

arena::Transcript Analyses::read_transcript(const JsonField& saved) {
  arena::Transcript transcript;
  for (const JsonField& draw : saved["draws"].items())
    transcript.draws.push_back(
        static_cast<std::size_t>(draw.integer({0, std::numeric_limits<int>::max()})));
  // An action's number depends on the state, so the names are read as the game goes on.
  const std::vector<JsonField> turns = saved["turns"].items();
  transcript.turns = episodes().read_turns(
      turns.size(), transcript.draws,
      [&](std::size_t turn, std::size_t seat, std::span<const std::string> names) {
        const JsonField named = turns[turn][fmt::format("action_{}", seat + 1)];
        return read_choice(named.place(), named.text(), names);
      });
  return transcript;
}

reports::Document Analyses::replay(const std::vector<std::string>& files) {
  const JsonField saved = read_saved_game(files);
  const std::string typed = job_.arguments.all("GAME").front();
  const std::string options(split_options(saved["game"].text()).options);
  if (options.empty() || !split_game(typed).options.empty()) return replay_episode(saved);
  return open_game(typed + ':' + options, job_, "Solving")->replay_episode(saved);
}

reports::Document Analyses::replay_episode(const JsonField& saved) {
  const std::size_t seats = game().facts().seats;
  arena::PlayedGame played{
      .players = {}, .transcript = read_transcript(saved), .result = saved_result(saved, seats)};
  for (const JsonField& player : saved["players"].items({seats, seats}))
    played.players.push_back(player.text());
  const std::optional<arena::GameResult> result =
      episodes().replay(played.transcript, [](const auto&...) {});
  // A forfeit sets the payoffs, and so may the referee's ruling on a very long game.
  if (played.result.forfeits.empty() &&
      (result || std::ssize(played.transcript.turns) < tabular::kLongestGame)) {
    if (!result)
      saved.refuse(fmt::format("stops before {} ends; name the options that it was played with",
                               game().facts().spec));
    if (result->payoffs != played.result.payoffs)
      saved.refuse(fmt::format(
          "has other payoffs than {} gives for those moves; name the game that was played",
          game().facts().spec));
    played.result = *result;
  }
  reports::Document document = describe(played);
  document.kind = "replay";
  return document;
}

}  // namespace standoff::commands
