#include "library/commands/analyses.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/matrix/files/game_file.hpp"
#include "reports/arena/reports.hpp"

namespace standoff::commands {
namespace {

const Family* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(all_families(), name, &Family::name);
  return found != all_families().end() && found->extensions.empty() ? &*found : nullptr;
}

/// For a file without an extension, such as /dev/stdin. No Lua game can do without these keywords.
std::string extension_for(std::string_view text) {
  const auto holds = [&](std::string_view word) { return text.find(word) != text.npos; };
  if (matrix_game::is_gambit_text(text)) return ".nfg";
  return holds("function") && holds("return") && holds("end") ? ".lua" : ".csv";
}

std::string extension_of(const std::filesystem::path& path, const FileReader& reader) {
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

}  // namespace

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
  job.begin_stage(stage);
  return analyses;
}

void Analyses::refuse() const {
  throw InputError("{} does not apply to {}", job_.command.name,
                   job_.arguments.text("GAME").value_or("this game"));
}

Result Analyses::solve() {
  refuse();
}

Exported Analyses::export_table(const std::string& /*form*/) {
  refuse();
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

Played Analyses::play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
                      const Context& context) {
  const auto& episodes = dynamic_cast<const arena::EpisodeGame&>(game());
  arena::PlayedGame played;
  const arena::ShownGame shown =
      show_game(episodes, entrants, number, context, [&](auto seats, const auto& stream) {
        return episodes.referee(seats, stream, &played.transcript);
      });
  for (const std::size_t entrant : shown.seated) played.players.push_back(entrants[entrant].label);
  played.result = shown.result;
  return {.document = describe(played), .tallies = shown.tallies};
}

reports::Document Analyses::describe(const arena::PlayedGame& played) {
  return reports::report_episode(dynamic_cast<const arena::EpisodeGame&>(game()), played);
}

JsonField Analyses::read_saved_game(const std::vector<std::string>& files) const {
  if (files.size() != 1) throw InputError("replay needs one file, which 'play -o FILE.json' saved");
  JsonField saved = JsonField::read(files.front(), job_.host.reader);
  saved.expect_to_be("a saved game", "players");
  return saved;
}

arena::Transcript Analyses::read_transcript(const JsonField& saved) {
  const auto& episodes = dynamic_cast<const arena::EpisodeGame&>(game());
  arena::Transcript transcript;
  for (const JsonField& draw : saved["draws"].items())
    transcript.draws.push_back(
        static_cast<std::size_t>(draw.integer({0, std::numeric_limits<int>::max()})));
  // An action's number depends on the state, so the names are read as the game goes on.
  const std::vector<JsonField> turns = saved["turns"].items();
  transcript.turns = episodes.read_turns(
      turns.size(), transcript.draws,
      [&](std::size_t turn, std::size_t seat, std::span<const std::string> names) {
        const JsonField named = turns[turn][fmt::format("action_{}", seat + 1)];
        return read_choice(named.place(), named.text(), names);
      });
  return transcript;
}

reports::Document Analyses::replay(const std::vector<std::string>& files) {
  const JsonField saved = read_saved_game(files);
  const auto& episodes = dynamic_cast<const arena::EpisodeGame&>(game());
  const std::size_t seats = episodes.facts().seats;
  arena::PlayedGame played;
  for (const JsonField& player : saved["players"].items({seats, seats}))
    played.players.push_back(player.text());
  played.transcript = read_transcript(saved);
  const std::optional<arena::GameResult> result =
      episodes.replay(played.transcript, [](const auto&...) {});
  if (!result)
    saved.refuse(
        "stops before the game ends, as after a forfeit; only a whole game can be replayed");
  played.result = *result;
  reports::Document document = describe(played);
  document.kind = "replay";
  return document;
}

}  // namespace standoff::commands
