// The baselines: bots that follow a script, and bots that answer what they have seen.
#include <algorithm>
#include <cmath>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/jokenpo/bots/built_in.hpp"
#include "games/tables/mix.hpp"
#include "games/tables/policy_table.hpp"
#include "solvers/bimatrix/game.hpp"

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

class WinStayLoseShift final : public OpenBot {
 public:
  explicit WinStayLoseShift(Move first) : first_(first), next_(first) {}

  [[nodiscard]] Habit habit() const override { return Habit::Deterministic; }
  [[nodiscard]] Mix mix(int /*round*/) const override { return always(next_); }

  void begin(const Opening& /*opening*/, Random& /*random*/) override { next_ = first_; }
  void observe(int /*round*/, const Choice& own, const Choice& theirs) override {
    next_ = result_of(own.move, theirs.move) == Result::Win ? own.move : beat(own.move);
  }

 private:
  Move first_;
  Move next_;
};

class Markov final : public OpenBot {
 public:
  explicit Markov(int order) : unseen_(order) {
    std::size_t contexts = 1;
    for (int move = 0; move < order; ++move) contexts *= 3;
    counts_.resize(contexts);
  }

  [[nodiscard]] Habit habit() const override { return Habit::Deterministic; }
  [[nodiscard]] Mix mix(int /*round*/) const override {
    return always(beat(largest_of(counts_[context_])));
  }

  void observe(int /*round*/, const Choice& /*own*/, const Choice& theirs) override {
    if (unseen_ == 0) counts_[context_][index_of(theirs.move)] += 1;
    unseen_ = std::max(0, unseen_ - 1);
    context_ = (3 * context_ + index_of(theirs.move)) % counts_.size();
  }

 private:
  /// How many moves the first context still lacks.
  int unseen_;
  std::size_t context_ = 0;
  std::vector<PerMove> counts_;
};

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
  try {
    std::vector<tables::StatedChance> stated = tables::read_mix(spec.rest);
    for (tables::StatedChance& chance : stated) {
      if (const std::optional<Move> move = to_move(chance.action)) chance.action = name_of(*move);
    }
    const std::vector<double> mix = bimatrix::nearest(tables::probabilities_of(
        stated, std::vector<std::string>(kMoveNames.begin(), kMoveNames.end()), 0,
        tables::name_of_mix(spec.rest)));
    return {mix[0], mix[1], mix[2]};
  } catch (const InputError& error) {
    throw InputError("{} (the moves are rock, paper and scissors)", error.what());
  }
}

arena::Entrant enter_table(const std::string& path, const FileReader& reader, const Rules& rules) {
  tables::Legend legend{rules.spec(), rules.title(), {"round"}, {}};
  for (const std::string_view name : kMoveNames) {
    legend.actions.push_back({std::string(name), name.front()});
  }
  tables::TableFile file = tables::read_table(path, reader, legend);
  const auto [first, last] =
      std::ranges::minmax(file.rows, {}, &tables::TableFile::Row::coordinates);
  const bool covers_all_rounds = file.is_capped.front() && last.coordinates.front() == 0;
  if (first.coordinates.front() == 0 && !covers_all_rounds) {
    throw InputError("{}:{}: there is no round 0; number the rounds from 1", path, first.line);
  }
  const tables::PolicyTable table(std::move(file), {});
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

arena::Entrant enter_win_stay_lose_shift(Move first) {
  return {.create = [first](std::uint32_t) { return std::make_unique<WinStayLoseShift>(first); }};
}

arena::Entrant enter_markov(int order) {
  return {.recall = arena::Recall::PerOpponent,
          .create = [order](std::uint32_t) { return std::make_unique<Markov>(order); }};
}

}  // namespace standoff::jokenpo
