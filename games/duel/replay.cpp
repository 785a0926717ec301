#include "games/duel/replay.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/common/options.hpp"
#include "games/duel/bots/bots.hpp"
#include "games/duel/referee.hpp"
#include "games/duel/solve.hpp"

namespace standoff::duel {
namespace {

/// About a second of solving.
constexpr double kMostStatesToJudge = 5e7;

std::array<std::string, 2> read_for_both(const nlohmann::json& root, const char* key,
                                         const std::string& name) {
  const auto list = root.find(key);
  if (list == root.end() || !list->is_array() || list->size() != 2 || !list->front().is_string() ||
      !list->back().is_string()) {
    throw InputError("{} is not a game saved by 'play -o FILE.json': {} must be two strings", name,
                     key);
  }
  return {std::string(trim(json_text(list->front()))), std::string(trim(json_text(list->back())))};
}

RecordedGame read_saved_game(const std::string& text, const std::string& name) {
  const nlohmann::json root = parse_json(text, name);
  require_known_json_format(root, name);
  const auto has = [&](const char* key) { return root.contains(key) && !root[key].is_null(); };
  RecordedGame game;
  if (has("game")) game.spec = trim(json_text(root["game"]));
  if (game.spec && split_options(*game.spec).name != "duel") {
    throw InputError("{} is a record of {}, not of the duel; name that game", name, *game.spec);
  }
  if (!has("histories")) refuse_other_kind(root, name, "a saved duel");
  game.histories = read_for_both(root, "histories", name);
  if (has("players")) game.players = read_for_both(root, "players", name);
  return game;
}

/// Histories are the words of nothing but symbols; what else stands around them is passed over.
std::vector<std::string> find_histories(std::string text) {
  std::ranges::replace_if(
      text,
      [](char letter) { return std::string_view(",;:\"'`|").find(letter) != std::string::npos; },
      ' ');
  std::vector<std::string> words;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) {
    if (is_history(word)) words.push_back(word);
  }
  // "Player 1" and "Player 2" are labels if there are longer histories.
  if (words.size() > 2)
    std::erase_if(words, [](const std::string& word) { return word.size() == 1; });
  return words;
}

void check_notation(const RecordedGame& game) {
  constexpr std::size_t kLongestHistory = 1'000'000;
  for (const std::string& history : game.histories) {
    if (history.size() > kLongestHistory) {
      throw InputError("a history has more than the limit of {} moves; replay a shorter game",
                       with_commas(kLongestHistory));
    }
    if (!is_history(history)) {
      throw InputError("'{}' is not a history; write the symbols 0 1 2 - = without spaces",
                       history);
    }
  }
  if (game.histories[0].size() != game.histories[1].size()) {
    throw InputError("the histories have {} and {} moves; both players move on every turn",
                     game.histories[0].size(), game.histories[1].size());
  }
}

Verdict verdict_of(const std::array<Move, 2>& moves) {
  const auto& [first, second] = moves;
  if (first.action && second.action)
    return judge(first.ammo, *first.action, second.ammo, *second.action);
  const auto is_at_fault = [](const Move& move) {
    return !move.action || ammo_cost(*move.action) > move.ammo;
  };
  return verdict_of_faults(is_at_fault(first), is_at_fault(second));
}

View view_in(const Replay& replay, std::size_t turn, Player seat) {
  const auto index = seat_of(seat);
  return {static_cast<int>(turn), replay.turns[turn][index].ammo,
          replay.turns[turn][1 - index].ammo};
}

void judge_moves(Replay& replay, const Equilibrium& equilibrium) {
  for (std::size_t turn = 0; turn < replay.turns.size(); ++turn) {
    for (const Player seat : {Player::First, Player::Second}) {
      Move& move = replay.turns[turn][seat_of(seat)];
      move.advice = equilibrium.mix(seat, view_in(replay, turn, seat));
      if (move.action)
        move.cost = equilibrium.cost(seat, view_in(replay, turn, seat), *move.action);
    }
  }
}

}  // namespace

bool is_history(std::string_view text) {
  return !text.empty() && text.find_first_not_of(std::string(kActionSymbols) + kForfeitSymbol) ==
                              std::string_view::npos;
}

RecordedGame read_recorded_game(const std::filesystem::path& path, const FileReader& reader) {
  constexpr std::size_t kLargestText = 10'000'000;
  const std::string text = reader.text(path);
  // A saved game may have been pasted with a comment or a code fence around it.
  const std::size_t open = text.find('{');
  if (trim(text).starts_with('{') || text.find("\"histories\"", open) != std::string::npos) {
    const std::size_t close = text.rfind('}');
    const bool is_cut_short = close == text.npos || close < open;
    return read_saved_game(text.substr(open, is_cut_short ? text.npos : close + 1 - open),
                           path.string());
  }
  if (text.size() > kLargestText) {
    throw InputError("{} is larger than the limit of 10 MB for two histories; keep only those",
                     path.string());
  }
  const std::vector<std::string> histories = find_histories(with_plain_signs(text));
  if (histories.size() != 2) {
    throw InputError("{} must hold two histories of the symbols 0 1 2 - =, but has {}",
                     path.string(), histories.size());
  }
  return {.histories = {histories[0], histories[1]}};
}

Replay replay(const ArenaGame& game, RecordedGame recorded) {
  check_notation(recorded);
  const Rules& rules = game.rules();
  Replay result{rules.spec(), rules.title(), std::move(recorded), {}};
  const auto& histories = result.game.histories;
  std::array<int, 2> ammo{};
  for (std::size_t turn = 0; turn < histories[0].size(); ++turn) {
    if (result.verdict != Verdict::Undecided) {
      throw InputError("{} ends on turn {}, but the histories go on to turn {}", rules.spec(),
                       turn - 1, histories[0].size() - 1);
    }
    std::array<Move, 2>& moves = result.turns.emplace_back();
    for (std::size_t seat = 0; seat < 2; ++seat) {
      moves[seat] = {ammo[seat], action_of(histories[seat][turn])};
      ammo[seat] = rules.ammo_after(ammo[seat], moves[seat].action.value_or(Action::Metal));
    }
    result.verdict = verdict_of(moves);
    const bool is_last = rules.turns
                             ? std::ssize(result.turns) == *rules.turns
                             : turn + 1 == histories[0].size() && (turn + 1) % kLongestGame == 0;
    if (result.verdict == Verdict::Undecided && is_last) result.verdict = Verdict::Draw;
  }
  if (count_states(rules, {}) <= kMostStatesToJudge) judge_moves(result, game.equilibrium());
  return result;
}

std::vector<Mix> second_guess(const Replay& replay, const arena::Entrant& entrant, Player seat) {
  const std::unique_ptr<arena::Agent> agent = entrant.create(0);
  const auto* const bot = dynamic_cast<const OpenBot*>(agent.get());
  if (bot == nullptr) {
    throw InputError(
        "--agent '{}' cannot state its probabilities; name a table or a bot without secrets",
        entrant.label);
  }
  std::vector<Mix> mixes;
  OpenBot::Memory memory = 0;
  for (std::size_t turn = 0; turn < replay.turns.size(); ++turn) {
    const View view = view_in(replay, turn, seat);
    mixes.push_back(bot->mix(seat, view, memory));
    const std::optional<Action> own = replay.turns[turn][seat_of(seat)].action;
    const std::optional<Action> theirs = replay.turns[turn][seat_of(other(seat))].action;
    if (own && theirs) memory = bot->remember(view, memory, *own, *theirs);
  }
  return mixes;
}

}  // namespace standoff::duel
