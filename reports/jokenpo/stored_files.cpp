#include "reports/jokenpo/reports.hpp"

#include <fmt/format.h>

#include <map>

#include "games/jokenpo/files/record.hpp"
#include "reports/jokenpo/parts.hpp"

namespace standoff::reports {
namespace {

Data rows_data(std::span<const jokenpo::Row> rows, const auto& keys) {
  Data::Object table;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    table.emplace_back(keys[at], per_move_data(rows[at].numbers()));
  }
  return table;
}

}  // namespace

std::string model_file(const jokenpo::Ensemble& model, jokenpo::Preset preset) {
  using namespace jokenpo;
  const ModelState& state = model.state();
  std::vector<std::string> pairs;
  for (const std::string_view older : kMoveNames) {
    for (const std::string_view newer : kMoveNames)
      pairs.push_back(fmt::format("{}|{}", older, newer));
  }
  Data::Array recent;
  for (auto age = std::min(static_cast<std::size_t>(state.rounds), RecentMoves::kCount);
       age-- > 0;) {
    recent.emplace_back(std::string(name_of(state.recent[age])));
  }
  return render_json(
      {.kind = std::string(kModelKind),
       .title = "",
       .data = {{"preset", std::string(kPresetNames[static_cast<std::size_t>(preset)])},
                {"decay", model.parameters().decay},
                {"rounds", state.rounds},
                {"wins", state.wins},
                {"level", state.level},
                {"streak", state.streak},
                {"last_result", std::string(kResultNames[index_of(state.last_result)])},
                {"recent", std::move(recent)},
                {"mean_time_ms", state.mean_time_ms},
                {"skills", per_predictor_data(state.skills)},
                {"freq", per_move_data(state.freq.numbers())},
                {"markov1", rows_data(state.markov1, kMoveNames)},
                {"markov2", rows_data(state.markov2, pairs)},
                {"post", rows_data(state.post, kResultNames)},
                {"pivot", rows_data(state.pivot, kMoveNames)}}});
}

std::string response_file(const jokenpo::Response& response, const jokenpo::Rules& rules) {
  Document file{.kind = std::string(jokenpo::kResponseKind),
                .title = "",
                .data = {{"game", rules.spec()}, {"agent", response.agent}}};
  if (response.habits) {
    Data::Array rows;
    const std::map in_order(response.habits->weights.begin(), response.habits->weights.end());
    for (const auto& [context, weights] : in_order) {
      const auto [rock, paper, scissors] = weights.values;
      rows.emplace_back(Data::Array{context, rock, paper, scissors});
    }
    file.data.emplace_back("weights", std::move(rows));
  }
  return render_json(file);
}

std::string table_file(const Table& table, const jokenpo::Rules& rules, DecimalMark mark) {
  return fmt::format("# standoff table (format 1) for {}\n", rules.spec()) + csv_text(table, mark);
}

}  // namespace standoff::reports
