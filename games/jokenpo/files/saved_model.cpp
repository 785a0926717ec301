#include "games/jokenpo/files/record.hpp"

#include "games/common/input_error.hpp"
#include "games/jokenpo/files/record_rows.hpp"

namespace standoff::jokenpo {
namespace {

constexpr Range<double> kAmount{0, 1e15};
constexpr Range<std::int64_t> kRoundCount{0, 1'000'000'000'000'000};

using Names = std::array<std::string_view, 3>;
constexpr Names kPageResults{"draw", "win", "lose"};
constexpr std::array<std::string_view, kPredictors> kPagePredictors{
    "freq", "trans1", "trans2", "post", "repeat", "ngram", "pivot", "hover"};

Row read_counts(const JsonField& row) {
  return Row(per_move_in(row, kAmount));
}

std::array<Row, 3> read_rows(const JsonField& table, const Names& keys) {
  return {read_counts(table[keys[0]]), read_counts(table[keys[1]]), read_counts(table[keys[2]])};
}

void read_pairs(const JsonField& table, SavedModel& model) {
  model.unvisited = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  for (const auto& [key, row] : table.members()) {
    const std::size_t bar = std::min(key.find('|'), key.size());
    const std::optional<Move> older = to_move(key.substr(0, bar));
    const std::optional<Move> newer = to_move(key.substr(std::min(bar + 1, key.size())));
    if (!older || !newer) {
      throw InputError("{}: '{}' must be two moves, as in 'pedra|papel'", table.place(), key);
    }
    const std::size_t index = 3 * index_of(*older) + index_of(*newer);
    model.state.markov2[index] = read_counts(row);
    std::erase(model.unvisited, index);
  }
}

PerPredictor read_skills(const JsonField& skills, std::span<const std::string_view> keys) {
  PerPredictor values{};
  for (std::size_t at = 0; at < kPredictors; ++at) values[at] = skills[keys[at]].real({0, 1});
  return values;
}

/// `moves` is oldest first. Call it once the rounds are known.
void read_recent(const Moves& moves, const JsonField& list, ModelState& state) {
  const std::int64_t needed = std::min<std::int64_t>(state.rounds, RecentMoves::kCount);
  if (std::ssize(moves) < needed) {
    throw InputError("{} has {} moves, but the model needs the last {}; save the whole state again",
                     list.place(), moves.size(), needed);
  }
  for (const Move move : std::span(moves).last(static_cast<std::size_t>(needed))) {
    state.recent.push(move);
  }
}

/// What both layouts name alike.
void read_shared(const JsonField& node, SavedModel& model) {
  model.state.level = static_cast<std::uint8_t>(node["level"].integer({0, kLevels - 1}));
  model.state.streak = node["streak"].integer({0, model.state.rounds});
  if (const std::optional<JsonField> decay = node.find("decay")) model.decay = decay->real({0, 1});
}

SavedModel read_page_state(const JsonField& storage) {
  SavedModel model{.is_from_page = true};
  ModelState& state = model.state;
  const JsonField page = storage["jkp_model"].unpacked();
  state.rounds = page["roundsSeen"].integer(kRoundCount);
  read_shared(page, model);
  state.freq = read_counts(page["counts"]);
  state.markov1 = read_rows(page["trans1"], kPortugueseNames);
  read_pairs(page["trans2"], model);
  state.post = read_rows(page["postRes"], kPageResults);
  state.pivot = read_rows(page["hesitation"]["pivot"], kPortugueseNames);
  state.mean_time_ms = page["hesitation"]["avgDecisionMs"].real(kAmount);
  state.skills = read_skills(page["perf"], kPagePredictors);
  if (state.rounds == 0) return model;

  state.last_result = static_cast<Result>(page["lastResult"].choice(kPageResults));
  state.wins = storage["jkp_totals"].unpacked()["wins"].integer({0, state.rounds});
  const JsonField history = storage["jkp_history"].unpacked();
  Moves moves;
  for (const JsonField& round : history.items()) moves.push_back(move_in(round["player"]));
  read_recent(moves, history, state);
  return model;
}

SavedModel read_own_file(const JsonField& file) {
  SavedModel model{.preset = static_cast<Preset>(file["preset"].choice(kPresetNames))};
  ModelState& state = model.state;
  state.rounds = file["rounds"].integer(kRoundCount);
  read_shared(file, model);
  state.wins = file["wins"].integer({0, state.rounds});
  state.last_result = static_cast<Result>(file["last_result"].choice(kResultNames));
  Moves moves;
  for (const JsonField& move : file["recent"].items()) moves.push_back(move_in(move));
  read_recent(moves, file["recent"], state);
  state.mean_time_ms = file["mean_time_ms"].real(kAmount);
  state.skills = read_skills(file["skills"], kPredictorNames);
  state.freq = read_counts(file["freq"]);
  state.markov1 = read_rows(file["markov1"], kMoveNames);
  read_pairs(file["markov2"], model);
  state.post = read_rows(file["post"], kResultNames);
  state.pivot = read_rows(file["pivot"], kMoveNames);
  return model;
}

}  // namespace

SavedModel read_saved_model(const std::filesystem::path& path, const FileReader& reader) {
  const JsonField root = JsonField::read(path, reader).unpacked();
  if (root.is_kind(kModelKind)) return read_own_file(root);
  if (root.is_object() && root.find("jkp_model")) return read_page_state(root);
  root.refuse_other_kind("a model of the ensemble");
  throw InputError(
      "{} has no 'jkp_model'; save the page's whole localStorage, or use a file of 'play --model'",
      path.string());
}

}  // namespace standoff::jokenpo
