#include "games/jokenpo/bots/scripted.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/tabular/table_reader.hpp"

namespace standoff::jokenpo {
namespace {

class Scripted final : public OpenBot {
 public:
  explicit Scripted(std::shared_ptr<const std::vector<Mix>> script) : script_(std::move(script)) {}

  [[nodiscard]] Habit habit() const override { return Habit::Oblivious; }
  [[nodiscard]] Mix mix(int round) const override {
    return (*script_)[static_cast<std::size_t>(round) % script_->size()];
  }

 private:
  std::shared_ptr<const std::vector<Mix>> script_;
};

std::optional<std::string> only_option(const arena::AgentSpec& spec, const std::string& name) {
  if (!spec.rest.empty() && spec.rest.find('=') == std::string::npos) return spec.rest;
  return Options(spec.name, spec.rest, std::array{OptionHelp{name}}).text(name);
}

/// Three in order, or any by name. Empty unless the text is such a list.
std::optional<PerMove> to_chances(std::string_view text) {
  std::vector<std::string> cells;
  for_each_csv_row(text, ',', [&](const CsvRow& row) {
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    return true;
  });
  const bool by_name = text.find('=') != text.npos;
  if (!by_name && cells.size() != kMoves.size()) return std::nullopt;

  std::array<std::optional<double>, 3> chances;
  for (std::size_t place = 0; const std::string_view cell : cells) {
    const std::size_t sign = cell.find('=');
    const std::optional<Move> move = by_name ? to_move(cell.substr(0, sign)) : kMoves[place++];
    const std::optional<CsvNumber> chance = to_csv_number(cell.substr(sign + 1));
    if (!move || !chance || chance->value < 0 || chances[index_of(*move)]) return std::nullopt;
    chances[index_of(*move)] = chance->value;
  }
  return PerMove{chances[0].value_or(0), chances[1].value_or(0), chances[2].value_or(0)};
}

}  // namespace

arena::Entrant enter_script(std::vector<Mix> script) {
  const auto shared = std::make_shared<const std::vector<Mix>>(std::move(script));
  return {.create = [shared](std::uint32_t) { return std::make_unique<Scripted>(shared); }};
}

arena::Entrant enter_sequence(const Moves& moves) {
  std::vector<Mix> script;
  for (const Move move : moves) script.push_back(always(move));
  return enter_script(std::move(script));
}

Move read_move_option(const arena::AgentSpec& spec, const std::string& name) {
  const std::string text = only_option(spec, name).value_or("rock");
  if (const std::optional<Move> move = to_move(text)) return *move;
  throw InputError("{}: '{}' is no move; {}", spec.name, text, kHowToWriteMoves);
}

Moves read_moves_option(const arena::AgentSpec& spec, std::optional<Moves> usual) {
  const std::optional<std::string> text = only_option(spec, "moves");
  if (std::optional<Moves> moves = text ? to_moves(*text) : std::move(usual)) return *moves;
  if (!text) throw InputError("{0} needs its moves, as in {0}:moves=rrps", spec.name);
  throw InputError("{}: '{}' is not a list of moves; {}", spec.name, *text, kHowToWriteMoves);
}

Mix read_mix(const arena::AgentSpec& spec) {
  constexpr double kSlack = 0.011;  // So that 0.33,0.33,0.33 passes.
  const std::optional<PerMove> stated = to_chances(spec.rest);
  if (!stated) {
    throw InputError(
        "mix needs the chances of rock, paper and scissors, as in mix:0.5,0.3,0.2 or "
        "mix:rock=1/2,paper=1/2, not '{}'",
        spec.rest);
  }
  const PerMove& chances = *stated;
  const double sum = chances[0] + chances[1] + chances[2];
  if (std::abs(sum - 1) > kSlack) {
    throw InputError("mix: the chances '{}' sum to {:g}, not 1; correct them", spec.rest, sum);
  }
  return {chances[0] / sum, chances[1] / sum, chances[2] / sum};
}

arena::Entrant enter_table(const std::string& path, const Encoding& encoding, const Rules& rules) {
  tabular::Legend legend{rules.spec(), rules.title(), {"round"}, {}};
  for (const std::string_view name : kMoveNames) {
    legend.actions.push_back({std::string(name), name.front()});
  }
  tabular::TableFile file = tabular::read_table(path, encoding, legend);
  const auto [first, last] =
      std::ranges::minmax(file.rows, {}, &tabular::TableFile::Row::coordinates);
  const bool covers_all_rounds = file.is_capped.front() && last.coordinates.front() == 0;
  if (first.coordinates.front() == 0 && !covers_all_rounds) {
    throw InputError("{}:{}: there is no round 0; number the rounds from 1", path, first.line);
  }
  const tabular::PolicyTable table(std::move(file), {});
  std::vector<Mix> script;
  for (int round = 1; round <= rules.rounds; ++round) {
    const std::span<const double> chances = table.find(round - 1, std::array{round});
    if (chances.empty()) {
      throw InputError(
          "{} has no row for round {}; add one, or end its last round with +, as in 7+", path,
          round);
    }
    script.push_back({chances[0], chances[1], chances[2]});
  }
  return enter_script(std::move(script));
}

}  // namespace standoff::jokenpo
