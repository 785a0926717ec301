#include "games/board/bidding/tuning.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace standoff::board {
namespace {

// The dials are logarithms. Each situation and each group has one, of a factor on the worth beyond
// the mortgage value; on a large board, groups share theirs. One more gives such a factor for each
// band of cash above the middle, and one is for the least bid as a share of the list price.
constexpr unsigned kTrials = 32;
constexpr std::size_t kCashDial = kSituations.size();
constexpr std::size_t kLeastDial = kCashDial + 1;
constexpr std::size_t kFirstGroupDial = kLeastDial + 1;
using Dials = std::array<double, kTrials - 1>;

/// How far a dial is tried either way, and the most that it moves in a step.
constexpr double stride_of(std::size_t dial) {
  return dial == kCashDial || dial == kLeastDial ? 0.15 : 0.35;
}

constexpr int kStepsAgainstBot = 4;
constexpr int kStepsAgainstTable = 1;
constexpr int kMostResponses = 3;
/// With fewer in a step, a search that finds no response says little.
constexpr std::uint64_t kGamesToFindResponse = 20'000;

class Tuner {
 public:
  Tuner(const Rules& rules, const arena::Entrant& bot, std::span<const FittedRow> rows,
        std::uint64_t games, const Context& context)
      : rules_(rules),
        bot_(bot),
        rows_(rows),
        games_per_step_(games / (kStepsAgainstBot + kStepsAgainstTable + 1)),
        context_(context),
        pool_(context.threads) {}

  TunedRows run() && {
    Dials dials = climb({}, bot_, kStepsAgainstBot);
    for (int round = 1;; ++round) {
      const Tactics table = tactics_at(dials);
      const arena::Entrant rival = with_tactics(bot_, table);
      const Dials response = climb(dials, rival, kStepsAgainstTable);
      const bool has_settled =
          compare(tactics_at(response), table, rival, games_per_step_ / 2).value < kSettledGain;
      if (has_settled || round == kMostResponses)
        return {rows_at(dials), rows_at(response),
                has_settled && games_per_step_ >= kGamesToFindResponse};
      dials = response;
    }
  }

 private:
  [[nodiscard]] std::vector<FittedRow> rows_at(const Dials& dials) const {
    constexpr double kUsualLeast = 0.5;
    std::vector<double> bids;
    for (const FittedRow& row : rows_) {
      const auto floor = static_cast<double>(mortgage_value(rules_.board, row.group));
      const double least = kUsualLeast * std::exp(dials[kLeastDial]) *
                           static_cast<double>(rules_.board.groups[row.group].top_price);
      const double factor =
          std::exp(dials[static_cast<std::size_t>(row.situation)] +
                   dials[kFirstGroupDial + row.group % (dials.size() - kFirstGroupDial)] +
                   dials[kCashDial] * (static_cast<double>(row.band) - 1.5));
      bids.push_back(std::max(least, floor + factor * (static_cast<double>(row.bid) - floor)));
    }
    make_monotone(rows_, bids);
    std::vector<FittedRow> rows(rows_.begin(), rows_.end());
    for (auto bid = bids.begin(); FittedRow & row : rows) {
      const Money most = std::max(row.cash.most, mortgage_value(rules_.board, row.group));
      row.bid = static_cast<Money>(std::min(std::round(*bid++), static_cast<double>(most)));
    }
    return rows;
  }

  [[nodiscard]] Tactics tactics_at(const Dials& dials) const {
    return tactics_of(rules_.board, rows_at(dials));
  }

  /// Both meet the same dice, which no other comparison has.
  statistics::Estimate compare(const Tactics& one, const Tactics& another,
                               const arena::Entrant& rival, std::uint64_t games) {
    Contest contest{rules_, bot_, rival, std::max<std::uint64_t>(games, 1),
                    streams_for(Purpose::Tuning, context_.seed)};
    contest.streams.pairing = comparisons_++;
    const Monitor waiting = context_.monitor.part(0, 0);
    return gain_over(play_series(contest, one, pool_, waiting),
                     play_series(contest, another, pool_, waiting));
  }

  /// Simultaneous perturbation (Spall, 1992), along the rows of a Hadamard matrix so that the
  /// dials' effects stay apart. A dial moves only as far as its effect stands out from the noise.
  Dials climb(Dials dials, const arena::Entrant& rival, int steps) {
    const auto sign = [](unsigned trial, unsigned dial) {
      return std::popcount(trial & (dial + 1)) % 2 == 0 ? 1.0 : -1.0;
    };
    for (int step = 0; step < steps; ++step) {
      std::array<statistics::WeightedSum, std::tuple_size_v<Dials>> effects;
      for (unsigned trial = 0; trial < kTrials; ++trial) {
        std::array<Dials, 2> sides{dials, dials};
        for (unsigned dial = 0; dial < dials.size(); ++dial) {
          sides[0][dial] += sign(trial, dial) * stride_of(dial);
          sides[1][dial] -= sign(trial, dial) * stride_of(dial);
        }
        const statistics::Estimate gain = compare(tactics_at(sides[0]), tactics_at(sides[1]), rival,
                                                  games_per_step_ / kTrials / 2);
        for (unsigned dial = 0; dial < dials.size(); ++dial)
          effects[dial].add(sign(trial, dial), gain);
      }
      for (std::size_t dial = 0; dial < dials.size(); ++dial) {
        const auto [effect, interval] = effects[dial].estimate();
        const double errors = std::abs(effect) / (interval.width() / 4);
        dials[dial] +=
            std::copysign(stride_of(dial) * std::clamp((errors - 1.3) / 3, 0.0, 1.0), effect);
      }
      context_.monitor.report(static_cast<double>(++steps_) /
                              (kStepsAgainstBot + kMostResponses * kStepsAgainstTable));
    }
    return dials;
  }

  const Rules& rules_;
  const arena::Entrant& bot_;
  std::span<const FittedRow> rows_;
  std::uint64_t games_per_step_;
  const Context& context_;
  ThreadPool pool_;
  std::uint32_t comparisons_ = 0;
  int steps_ = 0;
};

}  // namespace

Tactics tactics_of(const Board& board, std::span<const FittedRow> rows,
                   std::span<const Situation> situations) {
  std::vector<BidRow> kept;
  for (const BidRow& row : rows) {
    if (std::ranges::count(situations, row.situation) > 0) kept.push_back(row);
  }
  return {kept.empty() ? nullptr : std::make_shared<BidTable>(board, kept)};
}

TunedRows tune_rows(const Rules& rules, const arena::Entrant& bot, std::span<const FittedRow> rows,
                    std::uint64_t games, const Context& context) {
  return Tuner(rules, bot, rows, games, context).run();
}

}  // namespace standoff::board
