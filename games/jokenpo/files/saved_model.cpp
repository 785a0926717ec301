#include "games/jokenpo/files/saved_model.hpp"

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/jokenpo/files/json_node.hpp"

namespace standoff::jokenpo {
namespace {

constexpr Range<double> kAmount{0, 1e15};
constexpr Range<std::int64_t> kRoundCount{0, 1'000'000'000'000'000};

using Names = std::array<std::string_view, 3>;
constexpr Names kPageResults{"draw", "win", "lose"};
constexpr std::array<std::string_view, kPredictors> kPagePredictors{
    "freq", "trans1", "trans2", "post", "repeat", "ngram", "pivot", "hover"};

Row read_counts(const JsonNode& row) {
  return Row(row.per_move(kAmount));
}

std::array<Row, 3> read_rows(const JsonNode& table, const Names& keys) {
  return {read_counts(table.at(keys[0])), read_counts(table.at(keys[1])),
          read_counts(table.at(keys[2]))};
}

void read_pairs(const JsonNode& table, SavedModel& model) {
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

PerPredictor read_skills(const JsonNode& skills, std::span<const std::string_view> keys) {
  PerPredictor values{};
  for (std::size_t at = 0; at < kPredictors; ++at) values[at] = skills.at(keys[at]).number({0, 1});
  return values;
}

std::size_t read_word(const JsonNode& node, std::span<const std::string_view> words) {
  return read_choice(node.place(), node.text(),
                     std::vector<std::string>(words.begin(), words.end()));
}

/// `moves` is oldest first. Call it once the rounds are known.
void read_recent(const Moves& moves, const JsonNode& list, ModelState& state) {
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
void read_shared(const JsonNode& node, SavedModel& model) {
  model.state.level = static_cast<std::uint8_t>(node.at("level").whole({0, kLevels - 1}));
  model.state.streak = node.at("streak").whole({0, model.state.rounds});
  if (const std::optional<JsonNode> decay = node.find("decay")) model.decay = decay->number({0, 1});
}

SavedModel read_page_state(const JsonNode& storage) {
  SavedModel model{.is_from_page = true};
  ModelState& state = model.state;
  const JsonNode page = storage.at("jkp_model").unpacked();
  state.rounds = page.at("roundsSeen").whole(kRoundCount);
  read_shared(page, model);
  state.freq = read_counts(page.at("counts"));
  state.markov1 = read_rows(page.at("trans1"), kPortugueseNames);
  read_pairs(page.at("trans2"), model);
  state.post = read_rows(page.at("postRes"), kPageResults);
  state.pivot = read_rows(page.at("hesitation").at("pivot"), kPortugueseNames);
  state.mean_time_ms = page.at("hesitation").at("avgDecisionMs").number(kAmount);
  state.skills = read_skills(page.at("perf"), kPagePredictors);
  if (state.rounds == 0) return model;

  state.last_result = static_cast<Result>(read_word(page.at("lastResult"), kPageResults));
  state.wins = storage.at("jkp_totals").unpacked().at("wins").whole({0, state.rounds});
  const JsonNode history = storage.at("jkp_history").unpacked();
  Moves moves;
  for (const JsonNode& round : history.items()) moves.push_back(round.at("player").move());
  read_recent(moves, history, state);
  return model;
}

SavedModel read_own_file(const JsonNode& file) {
  SavedModel model{.preset = static_cast<Preset>(read_word(file.at("preset"), kPresetNames))};
  ModelState& state = model.state;
  state.rounds = file.at("rounds").whole(kRoundCount);
  read_shared(file, model);
  state.wins = file.at("wins").whole({0, state.rounds});
  state.last_result = static_cast<Result>(read_word(file.at("last_result"), kResultNames));
  Moves moves;
  for (const JsonNode& move : file.at("recent").items()) moves.push_back(move.move());
  read_recent(moves, file.at("recent"), state);
  state.mean_time_ms = file.at("mean_time_ms").number(kAmount);
  state.skills = read_skills(file.at("skills"), kPredictorNames);
  state.freq = read_counts(file.at("freq"));
  state.markov1 = read_rows(file.at("markov1"), kMoveNames);
  read_pairs(file.at("markov2"), model);
  state.post = read_rows(file.at("post"), kResultNames);
  state.pivot = read_rows(file.at("pivot"), kMoveNames);
  return model;
}

}  // namespace

SavedModel read_saved_model(const std::filesystem::path& path) {
  const JsonNode root = JsonNode::parse(read_text(path), path.string()).unpacked();
  if (root.is_kind(kModelKind)) return read_own_file(root);
  if (root.is_object() && root.find("jkp_model")) return read_page_state(root);
  root.refuse_other_kind("a model of the ensemble");
  throw InputError(
      "{} has no 'jkp_model'; save the page's whole localStorage, or use a file of 'play --model'",
      path.string());
}

}  // namespace standoff::jokenpo
